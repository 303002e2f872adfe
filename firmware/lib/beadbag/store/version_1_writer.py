"""Writing a sheet as version 1 did. That takes less room for a detailed test than version 2."""

from beadbag.rules.value import Value
from beadbag.sheet.character import Character
from beadbag.store.packing import Packer
from beadbag.store.version_1 import (
    ADDED_RULES,
    OLD_CHARACTER,
    OLD_PULL_TEST,
    OLD_ROLL_TEST,
    OLD_RULES,
    OLD_TEST,
    OLD_TRAITS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.store.version_1 import OldTable


def _put_fields(packer: Packer, value: Value, table: "OldTable") -> None:
    for name, bits, base in table:
        field = getattr(value, name)
        packer.put(field - base if isinstance(base, int) else base.index(field), bits)


def _put_row(packer: Packer, numbers: list[int], count_bits: int, bits: int) -> None:
    packer.put(len(numbers), count_bits)
    for number in numbers:
        packer.put(number, bits)


def write_old_sheet(sheet: Character) -> bytes:
    """Most fields that version 1 lacks are left out. Values that it lacks raise an error."""
    packer, traits = Packer(), OLD_TRAITS + sheet.own_abilities
    test_names = tuple([name for name, _ in sheet.headings()])
    rows = (sheet.name,), sheet.own_abilities, sheet.passions, sheet.kinds, test_names
    packer.packed().extend("\n".join(["\t".join(row) for row in rows]).encode())
    packer.put(0, 8)
    _put_fields(packer, sheet, OLD_CHARACTER)
    _put_fields(packer, sheet.switches, OLD_RULES)
    _put_row(packer, [sheet.ratings.get(trait, 15) for trait in traits], 6, 4)
    for colour in sheet.colours:
        packer.put(colour >> 12, 12)
        packer.put(colour & 0xFFF, 12)
    _put_row(packer, list(sheet.extra_beads), 2, 6)
    for test in sheet.tests:
        packer.packed()  # each test begins on a whole byte
        _put_fields(packer, test, OLD_TEST)
        _put_fields(packer, test, OLD_ROLL_TEST if test.game == "dice" else OLD_PULL_TEST)
        for price in test.cost:
            packer.put(price, 3)
        _put_row(packer, [traits.index(trait) for trait in test.traits], 2, 6)
    # Later releases find these two in a sheet of the first, so they are added at the end.
    packer.packed()
    _put_fields(packer, sheet.switches, ADDED_RULES)
    for test in sheet.tests:
        packer.put(test.power == "rite", 1)
    return bytes(packer.packed())
