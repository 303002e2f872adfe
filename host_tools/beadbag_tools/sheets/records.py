"""A character as a roster or a post has it, before its cells are read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

LONGEST_CELL = 4000


class Misnamed(NamedTuple):
    """A heading that nearly names a rating which has no heading of its own."""

    at: int
    heading: str
    meant: str
    place: str


class Record(NamedTuple):
    """A row, a column, or some lines of a post."""

    cells: Sequence[str]
    columns: dict[int, str]  # what the cell at each position means
    where: str  # such as "row 2"
    cell_place: Callable[[int], str]  # such as "row 2, column B"
    lacking: str  # the place to name for a rating that has no heading
    fault: str = ""  # what is wrong with where it stands
    misnamed: Sequence[Misnamed] = ()
    note: str = ""  # why its ratings may not be what was meant

    def at(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""

    def cell(self, name: str) -> str:
        if name not in self.columns.values():
            return ""
        return next(self.at(at) for at in self.columns if self.columns[at] == name)
