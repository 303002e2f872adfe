"""What `event update` says of a changed sheet."""

import pytest

from beadbag.store.setup import decode_sheet, encode_sheet
from beadbag_character.whole import check_whole
from beadbag_tools.sheets import example
from beadbag_tools.sheets.differences import in_words

SIGNE = example("tabletop")
STORED = decode_sheet(encode_sheet(check_whole(SIGNE).character))
YOURS = "The price is yours to set."


def with_test(called, **keys):
    return {"tests": [test | keys if test["name"] == called else test for test in SIGNE["tests"]]}


@pytest.mark.parametrize(
    ("changes", "lines"),
    [
        ({"experience": 9, "tribe": "Uktena"}, []),
        ({"rage": 5, "auspice": "ahroun"}, ["Rage 6 → 5", "A change to the auspice"]),
        (
            {"gnosis": 6, "backgrounds": {"allies": 1}},
            [
                "Allies 0 → 1",
                "Gnosis 4 → 6, for 18",
                "That costs 18 experience, and your price for the rest.",
            ],
        ),
        (with_test("Paramedic", profession=4), ["Paramedic has changed", YOURS]),
        (with_test("Razor Claws", effect="claw damage +3"), ["Razor Claws has changed"]),
        (with_test("Bow", name="Sling"), ["Bow is gone", "Sling is new"]),
        ({"tests": [{"name": "Keen", "effect": "wits +1"}, *SIGNE["tests"]]}, ["Keen is new"]),
    ],
)
def test_each_change_is_named_and_nothing_else(changes, lines):
    assert in_words(STORED, check_whole(SIGNE | changes)) == lines
