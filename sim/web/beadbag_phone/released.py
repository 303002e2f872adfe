"""A game as the second release's page kept it: a device's sheet.json, and an image of a FRAM."""

import json

# This port's `binascii` does base 64 in Python, which takes seconds for a whole memory.
from ubinascii import a2b_base64  # type: ignore[import-not-found]

from beadbag.keeper.intake import storable
from beadbag.rules.dice import SWITCHES
from beadbag.rules.traits import ATTRIBUTES, RATINGS
from beadbag.sheet.character import Character
from beadbag.sheet.check import Faulty
from beadbag.store.fram import FramJournal
from beadbag_phone.journal import Chip, PhoneKeeper, as_stored
from beadbag_phone.sheets import take_sheet
from beadbag_phone.status import status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag_character.edits import Edit, Table

SETTINGS = ("garou", "spirit", "auspice", "breed", "toughness")


def _edits_by_buttons(table: "Table", sheet: Character) -> "list[Edit]":
    """That page's buttons changed the sheet in the memory, and not the one in the file."""
    try:
        before = storable(table)
    except Faulty:  # the game plays on from its memory, and the form names the fault
        return []
    edits: list[Edit] = []
    for trait in sheet.ratings:
        if sheet.rating(trait) != before.ratings.get(trait):
            group = "attributes" if trait in ATTRIBUTES else "abilities"
            edits.append(((trait,) if trait in RATINGS else (group, trait), sheet.rating(trait)))
    for name in SETTINGS:
        if getattr(sheet, name) != getattr(before, name):
            edits.append(((name,), None if getattr(sheet, name) == "" else getattr(sheet, name)))
    if sheet.plays != before.plays:
        edits.append((("game",), sheet.plays))
    for name, _ in SWITCHES:
        if getattr(sheet.switches, name) != getattr(before.switches, name):
            edits.append((("rules", name), getattr(sheet.switches, name)))
    return edits


def convert(sheet_file: str, memory: str) -> dict[str, object]:
    """Its journal with every record, its status, and the edits that its sheet lacks."""
    table, fram, stored = (
        json.loads(sheet_file)["sheet"],
        FramJournal(Chip(a2b_base64(memory))),
        None,
    )
    if memory and fram.open():
        kept = range(fram.oldest(), fram.seq + 1)
        stored = as_stored(fram, [fram.whole(seq).hex() for seq in kept])
    keeper = PhoneKeeper(stored)
    if not keeper.sheet.name:  # the page was closed before its first start
        take_sheet(keeper, table)
    return {
        "journal": as_stored(keeper.journal, keeper.journal.records),
        "status": status(keeper),
        "edits": _edits_by_buttons(table, keeper.sheet),
    }
