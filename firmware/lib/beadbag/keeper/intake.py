"""Reading a changed sheet or moon from the drive, and handing it to the keeper."""

import json
from binascii import crc32

from beadbag.keeper import MOST_FILE_BYTES, SHEET_FILE, Keeper, sealing
from beadbag.loading import Loader, keep_heap_whole
from beadbag.play.state import Entry, Refusal
from beadbag.play.upkeep import set_moon
from beadbag.rules.moon import PHASES
from beadbag.sheet.character import Character
from beadbag.store.setup import MOST_SHEET_BYTES, decode_setup, encode_sheet

SHEET_FORMAT = 1


def storable(table: object) -> Character:
    """The character, if the sheet is sound and fits the memory. Otherwise Faulty."""
    from beadbag.sheet.check import Faulty, check  # large, and no use to a sealed device
    from beadbag.sheet.fields import Fault

    sheet = check(table)
    why = _too_large(sheet)
    if why:
        raise Faulty([Fault((), why)])
    return sheet


def _too_large(sheet: Character) -> str:
    size = len(encode_sheet(sheet))
    if size > MOST_SHEET_BYTES:
        return f"The sheet takes {size} bytes; the most is {MOST_SHEET_BYTES}. Shorten some names."
    return ""


def read_sheet_file(data: bytes) -> Character:
    return _read_sheet_file(data)[0]


def _read_sheet_file(data: bytes) -> "tuple[Character, bool | None]":
    """And whether it is the same character as the one before, if the file says."""
    loader = Loader()
    sheet, same = _checked(data)
    loader.let_go()  # saving takes large pieces of heap, where the validator and the JSON were
    keep_heap_whole()
    why = _too_large(sheet)
    if why:
        raise Refusal(why)
    return sheet, same


def _checked(data: bytes) -> "tuple[Character, bool | None]":
    from beadbag.sheet.check import Faulty, check

    if len(data) > MOST_FILE_BYTES:
        raise Refusal("It is too large.")
    try:
        wrapped = json.loads(data[3:] if data[:3] == b"\xef\xbb\xbf" else data)
        version, table = wrapped["format"], wrapped["sheet"]
    except (ValueError, KeyError, TypeError, RuntimeError, MemoryError):
        raise Refusal("It is broken or half copied.")
    if version != SHEET_FORMAT:
        raise Refusal("It is for newer firmware.")
    try:
        same = wrapped.get("same")
        return check(table), same if isinstance(same, bool) else None
    except Faulty as faulty:
        raise Refusal(str(faulty.faults[0]))


def _take_sheet(keeper: Keeper, data: bytes, mark: int) -> None:
    sheet, same = _read_sheet_file(data)
    sealing.change_sheet(keeper, sheet, "Sheet: " + sheet.name, mark, same)


def _take_moon(keeper: Keeper, data: bytes, mark: int) -> None:
    phases = [phase for phase in PHASES if data.split()[:1] == [phase.encode()]]
    if not phases:
        raise Refusal("It names no phase.")
    state, setup = keeper.state.but(), decode_setup(keeper.ready().setup)
    setup.moon_mark = mark
    keeper.save(set_moon(keeper.sheet, state, phases[0]), state, setup.encode())


def take_in(keeper: Keeper, files: list[tuple[str, bytes, int]]) -> tuple[bool, str]:
    """Each file comes with its name and its mark. One that was taken before is passed over."""
    marks, refused, message = 1, "", ""
    for name, data, mark in files:
        if decode_setup(keeper.journal.setup).has_taken(name == SHEET_FILE, mark):
            continue
        try:
            sealing.must_be_open(keeper)
            (_take_sheet if name == SHEET_FILE else _take_moon)(keeper, data, mark)
        except Refusal as refusal:
            marks, refused = crc32(data, marks), refused or name
            message += f"{name}: {refusal.why} "
    if not refused or marks == decode_setup(keeper.journal.setup).refused_mark:
        return bool(refused), ""
    setup = decode_setup(keeper.ready().setup)
    setup.refused_mark = marks
    keeper.save(Entry(kind="refused", text=refused + " not used"), None, setup.encode())
    return True, message.strip()
