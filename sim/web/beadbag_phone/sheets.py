"""A whole sheet: checking it, giving it to a game, and saying how two differ."""

from beadbag.keeper import Keeper, sealing
from beadbag.rules.traits import key, label
from beadbag.sheet.check import Faulty
from beadbag.sheet.fields import Fault
from beadbag.store.setup import SHEET_AT, encode_sheet
from beadbag_character.edits import plain_key, value_at, with_numbers
from beadbag_character.whole import Whole, check_whole
from beadbag_phone.journal import PhoneKeeper
from beadbag_phone.trouble import Trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from beadbag_character.edits import Table

UNSPOKEN = ("attributes", "abilities", "tests")  # "Strength" says enough


def as_data(fault: Fault) -> dict[str, object]:
    return {"path": fault.path, "why": fault.why, "whole": str(fault)}


def faults(table: object) -> list[dict[str, object]]:
    try:
        check_whole(table)
    except Faulty as faulty:
        return [as_data(fault) for fault in faulty.faults]
    return []


def checked(table: object) -> Whole:
    try:
        return check_whole(table)
    except Faulty as faulty:
        said = "\n".join([str(fault) for fault in faulty.faults[:8]])
        name = table.get("name") if isinstance(table, dict) else None
        raise Trouble(f"{name[:40] if isinstance(name, str) else 'The sheet'} has a fault", said)


def as_typed(table: "Table") -> object:
    """As on the desktop, `will = "6"` in a TOML sheet is 6."""
    return with_numbers(table)


def name_of(table: object) -> str:
    return checked(table).character.name


def changes_play(keeper: Keeper, table: "Table") -> bool:
    """Experience, Renown and the like do not, so they may change under a seal."""
    return encode_sheet(checked(table).character) != keeper.journal.setup[SHEET_AT:]


def take_sheet(keeper: PhoneKeeper, table: "Table") -> None:
    sheet = checked(table).character
    if encode_sheet(sheet) != keeper.journal.setup[SHEET_AT:]:
        sealing.change_sheet(keeper, sheet, "Sheet: " + sheet.name, 0, True)
        keeper.unpack_tests()


def _flattened(part: "Any", place: str, found: dict[str, str]) -> dict[str, str]:
    """Each value in words, by its place in words. A list's items go by their names."""
    if isinstance(part, dict):
        for name in part:
            step = "" if plain_key(name) in UNSPOKEN else label(plain_key(name))
            _flattened(part[name], f"{place} {step.lower()}".strip() if place else step, found)
    elif isinstance(part, list) and all([isinstance(item, dict) for item in part]):
        for item in part:
            name = str(value_at(item, ("name",)))  # a pull and a roll may share one
            _flattened(item, "The second " + name if name + " name" in found else name, found)
    elif isinstance(part, bool):
        found[place] = "yes" if part else "no"
    else:
        found[place] = ", ".join([str(x) for x in part]) if isinstance(part, list) else str(part)
    return found


def differences(old: "Table", new: "Table") -> list[str]:
    """What taking the new sheet would change, a line each."""
    before, after = _flattened(old, "", {}), _flattened(new, "", {})
    places = sorted(set(before) | set(after))
    items = [p[:-5] for p in places if p.endswith(" name") and (p in before) != (p in after)]
    said = [f"{item} is {'added' if item + ' name' in after else 'removed'}" for item in items]
    for place in places:
        was, now = before.get(place, "none"), after.get(place, "none")
        if key(was) != key(now) and not any([place.startswith(item + " ") for item in items]):
            said.append(f"{place}: {was} → {now}")
    return said
