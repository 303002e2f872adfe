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
        # The names are kept as bytes, which split far quicker and need no large copy.
        self._names, self._data, self._own = names.encode(), data, own_abilities
        starts, at = [], 0
        for _ in range(names.count("\t") + 1 if names else 0):
            starts.append(at)
            if data[at] >> 6 >= len(SAVED_GAMES):
                raise ValueError
            at += data[at] & 63
        self._starts = tuple(starts)

    def headings(self) -> list[tuple[str, str]]:
        games = [SAVED_GAMES[self._data[at] >> 6] for at in self._starts]
        return [(name.decode(), game) for name, game in zip(self._names.split(b"\t"), games)]

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, index: int) -> NamedTest:
        at = self._starts[index]
        try:
            test = unpack_test(self._data, self._own, at)
        except (IndexError, ValueError):
            raise Unreadable(IMPOSSIBLE)
        test.name = self._names.split(b"\t")[index].decode()
        return test

    def __iter__(self) -> "Iterator[NamedTest]":
        return (self[index] for index in range(len(self)))
