"""Where the characters stand in a table.

Nothing is passed over in silence: each filled row is a character, a heading, or named in a note.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, pairwise, zip_longest

from beadbag.rules.traits import TRAITS, key, label
from beadbag.sheet.check import LONGEST_OWN_NAME
from beadbag_tools.sheets import cells
from beadbag_tools.sheets.columns import (
    ABOUT_OTHERS,
    LISTS,
    NUMBERS,
    columns_of,
    letter,
    meaning,
    with_parts,
)
from beadbag_tools.sheets.drafts import Unreadable
from beadbag_tools.sheets.headings import (
    heads_something_else,
    ignored_heading,
    nearly_named,
    twin_headings,
)
from beadbag_tools.sheets.records import Misnamed, Record
from beadbag_tools.spreadsheets import (
    FEWEST_HEADINGS,
    MOST_COLUMNS,
    TITLE_ROWS,
    Row,
    count_headings,
    filled,
    find_headings,
)
from beadbag_tools.words import tidy

MOST_ROWS = 5000
SUMS = ("total", "totals", "subtotal", "grand-total", "sum", "average")
CORNERS = ("", "trait", "traits", "stat", "stats")
EXAMPLE = re.compile(r"\W*(example|sample|e\.g)\b", re.IGNORECASE)
REMARK = re.compile(r"(#|//|\*+) .*|(notes?|source|nb)\s*:.*|.*:", re.IGNORECASE | re.DOTALL)
HINT = re.compile(r"\(.*\)|\[.*\]|[01] ?(-|–|to) ?(5|6|10)")
BOLD = re.compile(r"\*\*([^*]+)\*\*")
MARKDOWN_RULE = re.compile(r"[\s:]*--[-:\s]*")
TOO_FEW_CELLS = "fewer cells than there are headings, so the last columns are taken as empty"
TOO_MANY_CELLS = (
    "has more cells than there are headings."
    " A cell that has the separator in it needs quotation marks round it."
)


@dataclass
class Block:
    """A row of headings, and the rows under it as far as the next."""

    headings: Row
    columns: dict[int, str]
    rows: list[Row] = field(default_factory=list)
    misnamed: list[Misnamed] = field(default_factory=list)

    def cell(self, row: Row, name: str) -> str:
        return next((row.cell(at).strip() for at in self.columns if self.columns[at] == name), "")

    def is_rated(self, row: Row) -> bool:
        """Whether the row has a number under one of the ratings' headings."""
        ratings = (row.cell(at) for at, name in self.columns.items() if name in TRAITS)
        return any(map(cells.is_rating, ratings)) or bool(self.cell(row, "attributes"))


def limited(rows: Iterable[Row]) -> list[Row]:
    """Stops when there are too many, and keeps one column too many, so that both can be told."""
    most = islice(rows, TITLE_ROWS + MOST_ROWS + 1)
    return [row if len(row.cells) <= MOST_COLUMNS else _cut(row) for row in most]


def _cut(row: Row) -> Row:
    beyond = "".join(row.cells[MOST_COLUMNS:]).strip()
    return Row(row.number, [*row.cells[:MOST_COLUMNS], beyond[:1]])


class Layout:
    """A table with a character in each row, or turned, with one in each column."""

    def __init__(self, rows: list[Row], file: str) -> None:
        self._file = file
        self._too_long = len(rows) > TITLE_ROWS + MOST_ROWS
        self._too_wide = any(row.cell(MOST_COLUMNS).strip() for row in rows)
        turned = _turned(rows)
        self._is_turned = bool(turned)
        self._along, self._across = ("column", "row") if turned else ("row", "column")
        self._row_numbers = [row.number for row in rows]
        self._titles: list[Row] = []
        self._ignored: set[str] = set()  # the headings that a note has named
        self.blocks: list[Block] = []
        self.notes: list[str] = []
        self._find_blocks(_with_split_headings(turned or _without_markdown(rows)))

    def has_names(self) -> bool:
        return any("name" in block.columns.values() for block in self.blocks)

    def has_characters(self) -> bool:
        return self.has_names() and any(any(map(b.is_rated, b.rows)) for b in self.blocks)

    def records(self) -> list[Record]:
        """At least one, or Unreadable. It also fills `notes`."""
        self._refuse_unreadable()
        found: list[Record] = []
        # Before the first character there may be instructions that look like a table.
        start = next((at for at, b in enumerate(self.blocks) if any(map(b.is_rated, b.rows))), 0)
        first = self.blocks[start]
        titles = self._titles + [r for b in self.blocks[:start] for r in (b.headings, *b.rows)]
        for row in titles:
            name = first.cell(row, "name")
            if name and cells.is_rating(first.cell(row, "will")) and not EXAMPLE.match(name):
                why = "looks like a character, but comes before the headings. Move it after them."
                found.append(self._record(first, row, why))
            else:
                self._pass_over(row, "it comes before the headings")
        for block in self.blocks[start:]:
            self._doubt_headings(block)
            self._refuse_muddled(block)
            self._note_ignored(block)
            characters = list(self._characters(block))
            self._note_short(characters)
            found += characters
        if not found:
            raise Unreadable(f"{self._file} has headings, but no characters under them.")
        return found

    def _find_blocks(self, rows: list[Row]) -> None:
        if not find_headings(rows, meaning):
            return
        for row in rows:
            block = self.blocks[-1] if self.blocks else None
            before = block.rows if block else self._titles
            if not _is_headings(row, block):
                before.append(row)
                continue
            upper = None
            if block and not block.rows:
                upper = self.blocks.pop().headings
            elif before and not (block and block.is_rated(before[-1])):
                upper = before[-1]
            headings = _with_merged(row, upper) if upper else row
            if before and headings != row:
                before.pop()
            self.blocks.append(Block(headings, columns_of(headings.cells[:MOST_COLUMNS])))

    def _refuse_unreadable(self) -> None:
        file = self._file
        if self._is_turned and (self._too_wide or len(self._row_numbers) > MOST_COLUMNS):
            raise Unreadable(
                f"{file} has its characters in columns, and over {MOST_COLUMNS} columns or rows."
                " Give each character a row instead."
            )
        if self._too_wide:
            raise Unreadable(
                f"{file} has over {MOST_COLUMNS} columns, which is the most."
                f" Remove what stands to the right of column {letter(MOST_COLUMNS - 1)}."
            )
        if not self.blocks:
            near_top = f" in its first {TITLE_ROWS} filled rows" * bool(
                self._row_numbers[TITLE_ROWS:]
            )
            raise Unreadable(
                f"{file} has no row of headings{near_top}, such as Name, Will, Rage,"
                ' and no lines such as "Name: Ylva".'
            )
        if self._too_long or sum(len(block.rows) for block in self.blocks) > MOST_ROWS:
            raise Unreadable(f"{file} has over {MOST_ROWS:,} rows, which is the most for a roster.")

    def _doubt_headings(self, block: Block) -> None:
        for at, name in list(block.columns.items()):
            if heads_something_else(name, (row.cell(at) for row in block.rows)):
                del block.columns[at]
        for at, heading in enumerate(block.headings.cells[:MOST_COLUMNS]):
            is_unread = at not in block.columns and heading.strip()
            meant = nearly_named(heading, block.columns) if is_unread else ""
            if meant and any(cells.is_count(row.cell(at)) for row in block.rows):
                place = self._cell_place(self._line(block.headings), at)
                block.misnamed.append(Misnamed(at, tidy(heading[:40]), meant, place))

    def _refuse_muddled(self, block: Block) -> None:
        place = f"{self._file}, {self._line(block.headings)}"
        if "name" not in block.columns.values():
            raise Unreadable(f'{place}: no {self._across} is headed "Name" or "Character".')
        if twins := twin_headings(block.columns):
            both = " and ".join(self._field(at) for at in twins)
            first, second = (tidy(block.headings.cells[at][:40]) for at in twins)
            raise Unreadable(
                f"{place}: {self._across}s {both} are both {label(block.columns[twins[0]])}"
                f' ("{first}" and "{second}"). Rename or remove one.'
            )

    def _note_ignored(self, block: Block) -> None:
        ignored = []
        for at, heading in enumerate(block.headings.cells[:MOST_COLUMNS]):
            if at in block.columns or at in [each.at for each in block.misnamed]:
                continue
            if heading.strip():
                if heading not in self._ignored and len(self._ignored) < MOST_COLUMNS:
                    self._ignored.add(heading)
                    ignored.append(ignored_heading(heading, block.columns))
            elif any(row.cell(at).strip() for row in block.rows):
                ignored.append(f"{self._field(at)} (no heading)")
        if ignored:
            kind = f"{self._across}s" if ignored[1:] else self._across
            self.notes.append(f"{self._file}: ignored the {kind} {', '.join(ignored)}.")

    def _note_short(self, characters: list[Record]) -> None:
        if short := [record.where for record in characters if record.note]:
            more = f" and {len(short) - 1:,} more" if short[1:] else ""
            self.notes.append(f"{self._file}, {short[0]}{more}: {TOO_FEW_CELLS}.")

    def _characters(self, block: Block) -> Iterator[Record]:
        sums_from = len(block.rows)
        while sums_from and key(block.cell(block.rows[sums_from - 1], "name")).rstrip(":") in SUMS:
            sums_from -= 1
        for at, row in enumerate(block.rows):
            if why := "it sums up the others" if at >= sums_from else _no_character(block, row):
                self._pass_over(row, why)
            else:
                overflows = "".join(row.cells[len(block.headings.cells) :]).strip()
                yield self._record(block, row, TOO_MANY_CELLS if overflows else "")

    def _record(self, block: Block, row: Row, fault: str) -> Record:
        where = self._line(row)
        lacking = f"{self._line(block.headings)} (no such {self._across})"
        place = partial(self._cell_place, where)
        # In a file typed by hand, a cell left out of the middle moves the ratings after it.
        is_short = any(block.columns[at] in NUMBERS for at in block.columns if at >= len(row.cells))
        note = TOO_FEW_CELLS if is_short else ""
        return Record(row.cells, block.columns, where, place, lacking, fault, block.misnamed, note)

    def _pass_over(self, row: Row, why: str) -> None:
        start = tidy(next(filter(str.strip, row.cells), "")[:40])
        self.notes.append(f'{self._file}, {self._line(row)} ("{start}"): passed over, as {why}.')

    def _line(self, row: Row) -> str:
        return f"{self._along} {letter(row.number - 1) if self._is_turned else row.number}"

    def _field(self, position: int) -> str:
        return str(self._row_numbers[position]) if self._is_turned else letter(position)

    def _cell_place(self, where: str, position: int) -> str:
        return f"{where}, {self._across} {self._field(position)}"


def _is_headings(row: Row, block: Block | None) -> bool:
    """A character may be called Will and practise Law, so two known words are not enough."""
    if block and cells.is_rating(block.cell(row, "will")):
        return False
    names = {meaning(cell) for cell in row.cells[:MOST_COLUMNS] if cell} - {None}
    if len(names) < FEWEST_HEADINGS:
        return False
    if "name" in names:
        return True
    if any(map(cells.is_rating, row.cells)):
        return False
    # With no name, these are headings only as the first, or with the ratings of another block.
    return (
        block is None
        or not block.rows
        or {"will", "rage"} <= names
        or ("will" in names and meaning(block.cell(row, "name")) != "will")
    )


def _with_merged(row: Row, upper: Row) -> Row:
    """Under a row of group names, a heading that is merged across both stands in the upper one."""
    own = {meaning(cell) for cell in row.cells}
    merged = [
        above if not cell.strip() and meaning(above) not in own | {None} else cell
        for cell, above in zip(row.cells, [*upper.cells, *[""] * len(row.cells)], strict=False)
    ]
    return row if merged == list(row.cells) else Row(row.number, merged)


def _with_split_headings(rows: list[Row]) -> list[Row]:
    kept = rows[:1]
    for upper, row in pairwise(rows):
        headings = with_parts(upper.cells, row.cells) if upper is kept[-1] else []
        if headings and not any(map(cells.is_rating, [*upper.cells, *row.cells])):
            kept[-1] = Row(upper.number, headings)
        else:
            kept.append(row)
    return kept


def _no_character(block: Block, row: Row) -> str:
    """Why this row is not a character; empty if it may be one."""
    if cells.is_rating(block.cell(row, "will")):
        return ""
    own = {at: name for at, name in block.columns.items() if name not in ABOUT_OTHERS}
    given = [(name, row.cell(at).strip()) for at, name in own.items() if row.cell(at).strip()]
    if all(cells.is_nothing(text) for _, text in given):
        return "no character is filled in"
    if all(HINT.fullmatch(text) for _, text in given):
        return "it explains the headings"
    column, text = given[0]
    if given[1:]:  # a title that is merged across the table stands in each of its cells
        is_remark = all(other == block.cell(row, "name") for _, other in given)
    else:
        is_remark = column not in LISTS and bool(text[LONGEST_OWN_NAME:] or REMARK.fullmatch(text))
    return "it is a title or a remark" if is_remark else ""


def _turned(rows: list[Row]) -> list[Row]:
    """The columns as rows, if the headings run down a column; otherwise nothing."""
    top = rows[: MOST_COLUMNS + 1]
    across = find_headings(top, meaning)
    most_across = count_headings(across.cells, meaning) if across else 0
    if across and most_across > FEWEST_HEADINGS and "name" in map(meaning, across.cells):
        return []
    columns = list(filled(zip_longest(*(row.cells for row in top), fillvalue="")))
    down = find_headings(columns[:3], meaning)
    if not down or count_headings(down.cells, meaning) <= most_across:
        return []
    if "name" not in map(meaning, down.cells):
        columns[columns.index(down)] = Row(down.number, _with_corner_as_name(down.cells))
    return columns


def _with_corner_as_name(headings: Sequence[str]) -> Sequence[str]:
    """The names often stand above the first trait with nothing beside them."""
    corner = next(at for at, cell in enumerate(headings) if meaning(cell)) - 1
    if corner < 0 or key(headings[corner]) not in CORNERS:
        return headings
    return [*headings[:corner], "Name", *headings[corner + 1 :]]


def _without_markdown(rows: list[Row]) -> list[Row]:
    """The line of dashes in a Markdown table belongs to its headings, and bold is only a look."""
    kept = [row for row in rows if not MARKDOWN_RULE.fullmatch(" ".join(row.cells))]
    if len(kept) == len(rows):
        return rows
    return [Row(row.number, [_without_bold(cell) for cell in row.cells]) for row in kept]


def _without_bold(cell: str) -> str:
    bold = BOLD.fullmatch(cell.strip())
    return bold[1] if bold else cell
