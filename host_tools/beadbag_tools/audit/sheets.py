"""The sheet that was sealed, against the roster's."""

from collections.abc import Iterator
from itertools import pairwise

from beadbag.rules.value import Value
from beadbag.sheet.character import Character
from beadbag.store.packing import Unreadable
from beadbag.store.setup import decode_sheet, encode_sheet
from beadbag_tools.audit.stints import Stint, Stretch
from beadbag_tools.event.characters import fingerprint
from beadbag_tools.event.rows import Seal
from beadbag_tools.sheets.differences import fields_of

MOST_NAMED = 8


def check_sheet(stint: Stint, seal: Seal, sealed: Stretch) -> None:
    assert stint.row
    # A code that was typed into the list stands for the roster's sheet as it is now.
    wanted = seal.sheet or (stint.row.sheet if seal.code == stint.row.seal else "")
    found = _sealed_sheets(sealed)
    # The event's commands put a device's sheet on it themselves. A phone's is the player's word,
    # and only a log with a date has a checksum over it.
    dated = {seq for _, seq in sealed.game.times}
    checked = wanted and any(seq in dated for seq, _ in found)
    if not (checked or seal.device) and any(entry.plan for entry in sealed.entries()):
        lacks = "No dated log holds" if wanted else "The list does not know"
        stint.note("unseen", f"{lacks} the sheet under seal {seal.code}.")
    for stored in sorted({stored for _, stored in found if wanted}):
        try:
            sheet = decode_sheet(stored)
            if wanted in (fingerprint(stored), fingerprint(encode_sheet(sheet))):
                continue
            named = list(differences(sheet, decode_sheet(seal.stored))) if seal.stored else []
        except (Unreadable, OverflowError):
            stint.note("altered", "The sheet in its log cannot be read.")
            continue
        listed = "; ".join(named[:MOST_NAMED]) + ("; and more" if named[MOST_NAMED:] else "")
        why = f"The sheet under seal {seal.code} is not the roster's"
        stint.note("sheet-differs", f"{why}: {listed}." if named else f"{why}.")


def _sealed_sheets(sealed: Stretch) -> set[tuple[int, bytes]]:
    """Those of the logs that were made after the sealing, and before the sheet next changed."""
    entries = [entry for entry in sealed.game.entries if entry.seq >= sealed.first]
    last = entries[0].seq if entries else 0
    for before, entry in pairwise(entries):
        same_seal = entry.state.seal == "sealed" and entry.state.seal_code == before.state.seal_code
        if entry.kind == "sheet" or not (entry.seq == before.seq + 1 or same_seal):
            break
        last = entry.seq
    return {(seq, sheet) for seq, sheet in sealed.game.sheets if sealed.first <= seq <= last}


def differences(sheet: Character, right: Character) -> Iterator[str]:
    """Each in a few words. It goes through whatever fields a Character has."""
    has, should = dict(_facts(sheet)), dict(_facts(right))
    for name in should | has:
        one, other = has.get(name), should.get(name)
        if one == other:
            continue
        if all(type(value) in (int, str, type(None)) for value in (one, other)):
            yield f"{name} is {_shown(one)}, not {_shown(other)}"
        else:
            yield f"{name} " + (
                "is added" if other is None else "is missing" if one is None else "differs"
            )


def _shown(value: object) -> object:
    return "blank" if value in (None, "") else value


def _facts(sheet: Character) -> Iterator[tuple[str, object]]:
    for field, value in fields_of(sheet).items():
        if isinstance(value, Value):
            value = fields_of(value)
        elif hasattr(value, "__iter__") and not isinstance(value, (str, dict)):
            parts = list(value)
            named = all(isinstance(part, Value) and hasattr(part, "name") for part in parts)
            value = {_title(part): fields_of(part) for part in parts} if named else parts
        if isinstance(value, dict):
            yield from value.items()
        else:
            yield field, value


def _title(part: Value) -> str:
    fields = fields_of(part)
    return f'"{fields["name"]}"' + (f" for {fields['game']}" if fields.get("game") else "")
