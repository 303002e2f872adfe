"""Values as rows of bits, by the tables of `layout`.

Only the fields that differ from their class's defaults are written. So a table can gain lines at
its end, and what was saved before then reads as the default.
"""

from beadbag.rules.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    # Each line is a field's name, its bits, and its lowest number, its choices or one of the shapes
    # below. The lines run on in one tuple, because a tuple for each would take 2 KB more.
    Table = tuple[Any, ...]

LINE = 3  # values in a line of a table
FLAG = "flag"
ROW = "row"  # a tuple of numbers from 0 up
SIGNED_ROW = "signed row"
TRAIT_ROW = "trait row"
TEXT = "text"
TEXTS = "texts"  # a tuple of them

# A trait is saved as its place here. The sheet's own abilities count down from LAST_TRAIT.
SAVED_TRAITS = tuple(
    "will rage gnosis lore rank strength dexterity stamina charisma manipulation composure"
    " intelligence wits resolve appearance perception alertness athletics brawl empathy expression"
    " intimidation leadership primal-urge streetwise subterfuge animal-ken crafts drive etiquette"
    " firearms larceny melee performance stealth survival academics computer enigmas investigation"
    " law medicine occult rituals science technology".split()
)
LAST_TRAIT = 63
IMPOSSIBLE = "it holds an impossible value"


class Unreadable(Exception):
    """Bytes that are not what was written."""


class Newer(Unreadable):
    """A later release wrote it."""


class Packer:
    def __init__(self, own_abilities: tuple[str, ...] = ()) -> None:
        self._own = own_abilities
        self._data = bytearray()
        self._value = self._bits = 0

    def put(self, number: int, bits: int) -> None:
        if number >> bits:
            raise OverflowError(number)
        # Whole bytes are handed on at once, since a big integer would take from the heap.
        value, bits = self._value << bits | number, self._bits + bits
        while bits > 7:
            bits -= 8
            self._data.append(value >> bits & 255)
        self._value, self._bits = value & ((1 << bits) - 1), bits

    def count(self, number: int) -> None:
        while number >= 15:
            self.put(15, 4)
            number -= 15
        self.put(number, 4)

    def row(self, numbers: "Sequence[int]", bits: int) -> None:
        self.count(len(numbers))
        for number in numbers:
            self.put(number, bits)

    def fields(self, value: Value, table: "Table") -> None:
        """Their count. Then for each, a 0 for every line passed over, a 1, and its value."""
        given, defaults = value.__dict__, type(value)
        places = []
        for at in range(0, len(table), LINE):
            name = table[at]
            if name in given and given[name] != getattr(defaults, name):
                places.append(at // LINE)
        self.count(len(places))
        last = -1
        for place in places:
            at = place * LINE
            name, bits, shape = table[at], table[at + 1], table[at + 2]
            field = given[name]
            if isinstance(shape, str):
                self.put(1, place - last)
                if shape != FLAG:
                    self._several(field, bits, shape)
            else:
                number = field - shape if isinstance(shape, int) else shape.index(field)
                if number >> bits:
                    raise OverflowError(name)
                self.put(1 << bits | number, place - last + bits)
            last = place

    def _several(self, field: "Any", bits: int, shape: str) -> None:
        if shape in (TEXT, TEXTS):
            data = (field if shape == TEXT else "\t".join(field)).encode()
            self.put(len(data), bits)
            self.packed().extend(data)
            return
        if shape == SIGNED_ROW:
            field = [number + (1 << bits - 1) for number in field]
        elif shape == TRAIT_ROW:
            own = self._own
            field = [
                LAST_TRAIT - own.index(trait) if trait in own else SAVED_TRAITS.index(trait)
                for trait in field
            ]
        self.row(field, bits)

    def packed(self) -> bytearray:
        """All so far, filled up to a whole byte."""
        if self._bits:
            self.put(0, 8 - self._bits)
        return self._data


class Unpacker:
    """It raises IndexError or ValueError at bytes that no Packer made."""

    def __init__(self, data: bytes, at: int = 0, own_abilities: tuple[str, ...] = ()) -> None:
        self._data, self._own = data, own_abilities
        self.at = at  # the next whole byte
        self._value = self._bits = 0

    def take(self, bits: int) -> int:
        value, have = self._value, self._bits
        while have < bits:
            value = value << 8 | self._data[self.at]
            self.at += 1
            have += 8
        have -= bits
        self._value, self._bits = value & ((1 << have) - 1), have
        return value >> have

    def count(self) -> int:
        number = self.take(4)
        return number if number < 15 else number + self.count()

    def row(self, bits: int) -> tuple[int, ...]:
        return tuple([self.take(bits) for _ in range(self.count())])

    def fields(self, value: Value, table: "Table") -> None:
        data, place = self._data, -1
        for _ in range(self.count()):
            held, have = self._value, self._bits
            while not held:  # each 0 before the next 1 passes over a line
                place += have
                held, have = data[self.at], 8
                self.at += 1
            while held >> have == 0:
                place, have = place + 1, have - 1
            at = place * LINE
            if at >= len(table):
                raise Newer("it has a field that this release lacks")
            self._value, self._bits = held ^ 1 << have, have
            name, bits, shape = table[at], table[at + 1], table[at + 2]
            field: object
            if isinstance(shape, int):
                field = self.take(bits) + shape
            elif not isinstance(shape, str):
                field = shape[self.take(bits)]
            elif shape == FLAG:
                field = not getattr(type(value), name)
            else:
                field = self._several(bits, shape)
            setattr(value, name, field)

    def _several(self, bits: int, shape: str) -> object:
        if shape in (TEXT, TEXTS):
            text = self.whole_bytes(self.take(bits)).decode()
            return text if shape == TEXT else tuple(text.split("\t"))
        row = self.row(bits)
        if shape == SIGNED_ROW:
            return tuple([number - (1 << bits - 1) for number in row])
        return tuple([self._trait(place) for place in row]) if shape == TRAIT_ROW else row

    def _trait(self, place: int) -> str:
        if place < len(SAVED_TRAITS):
            return SAVED_TRAITS[place]
        # An old entry may name an ability that only an earlier sheet had.
        return self._own[LAST_TRAIT - place] if LAST_TRAIT - place < len(self._own) else "other"

    def whole_bytes(self, count: int) -> bytes:
        """From the next whole byte. There are fewer where the data ends."""
        self._value = self._bits = 0
        self.at += count
        return self._data[self.at - count : self.at]
