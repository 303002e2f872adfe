"""The seal, and every change that it forbids."""

from binascii import crc32

from beadbag.keeper import SEALED, Keeper
from beadbag.play.seal import shown
from beadbag.play.state import Entry, Refusal, State
from beadbag.play.upkeep import follow_sheet
from beadbag.sheet.character import Character
from beadbag.store.setup import (
    LOCK_AT,
    MOST_SHEET_BYTES,
    SHEET_AT,
    decode_setup,
    decode_sheet,
    encode_numbers,
    encode_sheet,
)

CODE_BUTTONS = ("up", "down", "pull")
CODE_PRESSES = 6


def must_be_open(keeper: Keeper) -> None:
    if keeper.state.seal == "sealed":
        raise Refusal(SEALED)


def _amend(keeper: Keeper, entry: Entry, state: State, at: int, data: bytes) -> Entry:
    """Save with a few bytes of the setup changed. If that fails, open() reads it again."""
    setup = keeper.ready().buffer
    setup[at : at + len(data)] = data
    return keeper.save(entry, state, setup)


def _names(sheet: Character) -> tuple[object, ...]:
    lists = sheet.own_abilities, sheet.passions, sheet.kinds, sheet.effects, sheet.weapons
    return sheet.name, lists, id(sheet.tests)


def change_sheet(
    keeper: Keeper,
    sheet: Character,
    text: str,
    mark: "int | None" = None,
    same: "bool | None" = None,
) -> Entry:
    """`mark` is that of the file it came from. `same` says whether it is the same character."""
    must_be_open(keeper)
    for _, why in sheet.clashes():
        raise Refusal(why)
    entry, state = Entry(kind="sheet", text=text), keeper.state.but()
    same = follow_sheet(keeper.sheet, sheet, state, same)
    numbers = encode_numbers(sheet)
    # Its first two bytes are its version and its length.
    fits = bytes(keeper.ready().buffer[SHEET_AT : SHEET_AT + 2]) == numbers[:2]
    if fits and mark is None and _names(sheet) == _names(keeper.sheet):
        # An edit on the device, where the heap has no room to encode it all again.
        _amend(keeper, entry, state, SHEET_AT, numbers)
        keeper.sheet = sheet
        return entry
    setup = decode_setup(keeper.journal.setup)
    setup.sheet = encode_sheet(sheet)
    if len(setup.sheet) > MOST_SHEET_BYTES:
        raise Refusal("The sheet is too large. Shorten some names.")
    if mark is not None:
        setup.sheet_mark = mark
    if not same:  # the moon went with the last character, so its file is read again
        setup.moon_mark = 0
    keeper.save(entry, state, setup.encode())
    keeper.sheet = decode_sheet(setup.sheet)
    return entry


def clear_history(keeper: Keeper) -> Entry:
    must_be_open(keeper)
    return keeper.save(Entry(kind="cleared", text="History cleared"))


def seal(keeper: Keeper, code: list[str]) -> Entry:
    must_be_open(keeper)
    if not keeper.sheet.name:
        raise Refusal("There is no sheet to seal.")
    if len(code) != CODE_PRESSES or any([button not in CODE_BUTTONS for button in code]):
        raise Refusal(f"A code is {CODE_PRESSES} presses of UP, DOWN and PULL.")
    keeper.prove_source()
    number = crc32(keeper.source(8), crc32(memoryview(keeper.journal.buffer)[SHEET_AT:])) & 0xFFFFF
    number ^= number == keeper.state.seal_code  # never the one before
    state = keeper.state.but(seal="sealed", seal_code=number, guesses=0)
    entry = Entry(kind="sealed", text="Sealed: " + shown(state))
    return _amend(keeper, entry, state, LOCK_AT, keeper.lock(code))


def unseal(keeper: Keeper, code: "list[str] | None") -> Entry:
    """With no code the seal is broken, and says so until the device is sealed again."""
    if keeper.state.seal != "sealed":
        raise Refusal("It is not sealed.")
    entry, state = Entry(kind="opened"), keeper.state.but(seal="open", guesses=0)
    if code is None:
        entry.kind = state.seal = "broken"
    entry.text = f"Seal {shown(keeper.state)} {entry.kind}"
    return keeper.save(entry, state, code=code)
