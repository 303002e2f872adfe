"""A workbook's tab, as each format's reader gives it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from beadbag_tools.sheets import cells
from beadbag_tools.sheets.columns import LISTS, meaning
from beadbag_tools.sheets.drafts import Unreadable
from beadbag_tools.spreadsheets import MOST_COLUMNS, Row

MOST_MERGED_CELLS = 400_000
LAST_ROW = 1_048_576  # a spreadsheet's own limit


class Merge(NamedTuple):
    """Counted from 1, with both ends included."""

    left: int
    top: int
    right: int
    bottom: int


class Tab(NamedTuple):
    title: str
    rows: Sequence[Row] = ()  # the filled ones
    merges: Iterable[Merge] = ()
    is_hidden: bool = False


def unmerged(tab: Tab, file: str) -> list[Row]:
    """A merged cell's value is saved only in its first row and column, but is meant for all."""
    numbers = [row.number for row in tab.rows]
    grid = [list(row.cells) for row in tab.rows]
    room = MOST_MERGED_CELLS
    for left, top, right, bottom in tab.merges:
        covered = grid[bisect_left(numbers, top) : bisect_right(numbers, bottom)]
        if not covered or left > MOST_COLUMNS:
            continue
        for row in covered:
            row += [""] * (left - len(row))
        value = covered[0][left - 1]
        # Other text, such as a heading over two columns, would only come to be given twice.
        is_alone = not "".join(covered[0][: left - 1] + covered[0][left:]).strip()
        spreads = is_alone or cells.is_rating(value) or meaning(value) in LISTS
        end = min(right, MOST_COLUMNS) if spreads else left
        room -= 1 + len(covered) * (end - left + 1)
        if room < 0:
            raise Unreadable(f"{file} has far more merged cells than a roster does. Unmerge them.")
        for row in covered:
            row[left - 1 : end] = [value] * (end - left + 1)
    width = 0  # in a workbook no row is too short or too long, so all get that of the widest
    for row in grid:
        while any(row[width:]):
            width += 1
    return [
        Row(number, row[:width] + [""] * (width - len(row)))
        for number, row in zip(numbers, grid, strict=True)
    ]
