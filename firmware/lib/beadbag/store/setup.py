"""What seldom changes, as bytes: the sheet in force, the files last read, and the seal's lock."""

import struct

from beadbag.loading import seldom
from beadbag.rules.dice import Switches
from beadbag.rules.effects import Effect
from beadbag.rules.traits import small_letters
from beadbag.rules.value import Value
from beadbag.sheet.character import Character
from beadbag.store import layout
from beadbag.store.packed_tests import PackedTests
from beadbag.store.packing import SAVED_TRAITS, Packer, Unpacker, Unreadable

MOST_SHEET_BYTES = 2058  # all that a setup has room for on FRAM
MARKS = ">4I"
LOCK_AT, SHEET_AT = 12, 16
SHEET_VERSION = b"\2"  # a sheet's first byte. In version 1 it began with the name.
SETTINGS_SIZE = 10  # at the least, so that an edit on the device does not move what follows
UNRATED = 15


class Setup(Value):
    sheet = b""
    sheet_mark = 0  # the checksum of the file that it came from
    moon_mark = 0
    refused_mark = 0  # of the files last turned down, which are reported once
    lock = 0

    def has_taken(self, is_sheet: bool, mark: int) -> bool:
        return mark == (self.sheet_mark if is_sheet else self.moon_mark)

    def encode(self) -> bytes:
        marks = struct.pack(MARKS, self.sheet_mark, self.moon_mark, self.refused_mark, self.lock)
        return marks + self.sheet


def decode_setup(data: bytes) -> Setup:
    if len(data) < SHEET_AT:
        raise Unreadable("its setup is too short")
    setup = Setup(sheet=data[SHEET_AT:])
    marks = struct.unpack(MARKS, data[:SHEET_AT])
    setup.sheet_mark, setup.moon_mark, setup.refused_mark, setup.lock = marks
    return setup


def is_old(sheet: bytes) -> bool:
    return sheet[:1] not in (SHEET_VERSION, b"")


def encode_numbers(sheet: Character) -> bytes:
    """A stored sheet's beginning: its version, and all that can be edited on the device."""
    packer = Packer()
    packer.put(SHEET_VERSION[0], 8)
    packer.put(0, 8)  # the length of all this
    packer.fields(sheet, layout.CHARACTER)
    packer.fields(sheet.switches, layout.HOUSE_RULES)
    data = packer.packed()
    data.extend(bytes(max(0, 2 + SETTINGS_SIZE - len(data))))
    for traits in (SAVED_TRAITS, sheet.own_abilities):
        packer.row([sheet.ratings.get(trait, UNRATED) for trait in traits], 4)
    packer.row([part for colour in sheet.colours for part in divmod(colour, 4096)], 12)
    packer.row(sheet.extra_beads, 6)
    data[1] = len(packer.packed())
    return bytes(data)


def _in_version_2(sheet: Character) -> bytes:
    packer, names = Packer(), "\t".join([test.name for test in sheet.tests]).encode()
    packer.fields(sheet, layout.CHARACTER_LISTS)
    packer.count(len(sheet.effects))
    for effect in sheet.effects:
        packer.fields(effect, layout.EFFECT)
    packer.put(len(names), 13)
    data = packer.packed()
    data.extend(names)
    for test in sheet.tests:  # a list of them would be strewn all over a board's heap
        data.extend(layout.pack_test(test, sheet.own_abilities))
    return encode_numbers(sheet) + data


def encode_sheet(sheet: Character) -> bytes:
    """As it is stored. These are more than MOST_SHEET_BYTES if it cannot be made to fit."""
    data = _in_version_2(sheet)
    if len(data) > MOST_SHEET_BYTES:  # the first release's largest sheets only fit in its format
        from beadbag.store.version_1_writer import write_old_sheet

        try:
            old = write_old_sheet(sheet)
        except (OverflowError, ValueError):
            return data
        if len(old) <= MOST_SHEET_BYTES and _in_version_2(decode_sheet(old)) == data:
            return old
    return data


@seldom
def decode_sheet(data: bytes) -> Character:
    """A stored sheet of either version."""
    try:
        if is_old(data):
            from beadbag.store.version_1 import read_old_sheet

            return read_old_sheet(data)
        return _sheet(data) if data else Character()
    except (IndexError, ValueError):
        raise Unreadable("the sheet holds an impossible value")


def _in_small_letters(names: tuple[str, ...]) -> tuple[str, ...]:
    """Earlier releases stored names with their accented capitals still in them."""
    return tuple([small_letters(name) for name in names])


def _sheet(data: bytes) -> Character:
    sheet, numbers, lists = (
        Character(switches=Switches()),
        Unpacker(data, 2),
        Unpacker(data, data[1]),
    )
    lists.fields(sheet, layout.CHARACTER_LISTS)
    sheet.own_abilities = _in_small_letters(sheet.own_abilities)
    for _ in range(lists.count()):
        effect = Effect()
        lists.fields(effect, layout.EFFECT)
        effect.targets = _in_small_letters(effect.targets)
        sheet.effects += (effect,)
    names = lists.whole_bytes(lists.take(13)).decode()
    sheet.tests = PackedTests(names, data[lists.at :], sheet.own_abilities)  # type: ignore[assignment]
    numbers.fields(sheet, layout.CHARACTER)
    numbers.fields(sheet.switches, layout.HOUSE_RULES)
    numbers.whole_bytes(max(0, 2 + SETTINGS_SIZE - numbers.at))
    sheet.ratings = {}
    for traits in (SAVED_TRAITS, sheet.own_abilities):
        for trait, rating in zip(traits, numbers.row(4)):
            if rating != UNRATED:
                sheet.ratings[trait] = rating
    halves, kinds = numbers.row(12), range(len(sheet.kinds))
    sheet.colours = tuple([halves[2 * at] << 12 | halves[2 * at + 1] for at in kinds])
    sheet.extra_beads = numbers.row(6)
    return sheet
