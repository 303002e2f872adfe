"""A sheet's own test is found by its name, whether the sheet is packed or not."""

import pytest

from beadbag.keeper.intake import storable
from beadbag.play import catalogue
from beadbag.store.setup import decode_sheet, encode_sheet

TESTS = [
    {"name": "Édda", "roll": "gnosis"},
    {"name": "Step sideways", "pull": "gnosis"},
    {"name": "Step_Sideways", "roll": "rage"},
    {"name": "Razor Claws", "cost": "1 rage"},
]
PLACES = {
    ("dice", "édda"): 0,
    ("beads", "édda"): None,
    ("beads", "Step sideways"): 1,
    ("dice", "Step sideways"): 2,
    ("beads", "razor-claws"): 3,
    ("dice", "razor"): None,
}


@pytest.mark.parametrize("packed", [True, False])
@pytest.mark.parametrize("marks_collide", [True, False])
def test_it_is_found_only_by_its_whole_name_and_in_its_own_game(monkeypatch, packed, marks_collide):
    sheet = storable({"name": "Ylva", "will": 5, "rage": 4, "gnosis": 3, "tests": TESTS})
    if packed:
        sheet = decode_sheet(encode_sheet(sheet))
    if marks_collide:
        monkeypatch.setattr(catalogue, "_mark", lambda name: 1)
    assert {asked: catalogue.own_place(sheet, *asked) for asked in PLACES} == PLACES
    assert sheet.tests[-1].name == "Razor Claws"
