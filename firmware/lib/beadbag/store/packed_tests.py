"""A sheet's named tests, kept packed: forty of them as objects would take a tenth of the heap."""

from beadbag.loading import seldom
from beadbag.rules.named import NamedTest
from beadbag.store.layout import SAVED_GAMES, unpack_test
from beadbag.store.packing import IMPOSSIBLE, Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class PackedTests:
    @seldom
    def __init__(self, names: str, data: bytes, own_abilities: tuple[str, ...]) -> None:
        """`names` have tabs between them."""
        self._names, self._data, self._own = names.encode(), data, own_abilities
        starts, name_starts, at = [], [0], 0
        for name in self._names.split(b"\t") if names else ():
            starts.append(at)
            name_starts.append(name_starts[-1] + len(name) + 1)
            if data[at] >> 6 >= len(SAVED_GAMES):
                raise ValueError
            at += data[at] & 63
        self._starts, self._name_starts = tuple(starts), tuple(name_starts)

    def name(self, index: int) -> str:
        return self._names[self._name_starts[index] : self._name_starts[index + 1] - 1].decode()

    def games(self) -> list[str]:
        return [SAVED_GAMES[self._data[at] >> 6] for at in self._starts]

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, index: int) -> NamedTest:
        at = self._starts[index]
        try:
            test = unpack_test(self._data, self._own, at)
        except (IndexError, ValueError):
            raise Unreadable(IMPOSSIBLE)
        test.name = self.name(index % len(self._starts))
        return test

    def __iter__(self) -> "Iterator[NamedTest]":
        return (self[index] for index in range(len(self)))
