"""One character's cells, read into a draft."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from beadbag.rules.traits import key
from beadbag.sheet.check import MOST_TESTS
from beadbag.sheet.fields import Fault, quoted
from beadbag_tools.sheets import cells, entries
from beadbag_tools.sheets.columns import ABOUT_THE_PLAYER, LISTS, MEANINGS, TEST_COLUMNS, WORDS
from beadbag_tools.sheets.drafts import Draft, KeyPath, Place
from beadbag_tools.words import tidy

LONGEST_CELL = 4000
LONGEST_PLAYER = 80
MOST_LISTED = 50  # in a list other than the tests: past the validator's limit for any of them
READING_ORDER = {name: turn for turn, name in enumerate((*MEANINGS, *ABOUT_THE_PLAYER))}
SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])|Err:\d+")
# What is left for the name of "Axe +2 and Knife +1", or of "Klaive Str+2".
UNLIKE_A_NAME = re.compile(r"\+ ?\d| str(ength)?$", re.IGNORECASE)
VALUE_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(WORDS, str),
    "garou": cells.flag,
    "rank": cells.rank,
}


class Record(NamedTuple):
    """A character as a file has it: a row, a column, or some lines of a post."""

    cells: Sequence[str]
    columns: dict[int, str]  # what the cell at each position means
    where: str  # such as "row 2"
    cell_place: Callable[[int], str]  # such as "row 2, column B"
    lacking: str  # the place to name for a rating that has no heading
    fault: str = ""  # what is wrong with where it stands


class RowReader:
    """Makes one row's draft, noting the column that each part came from."""

    def __init__(self, record: Record, file: str) -> None:
        self.guessed: list[str] = []  # Gifts and rites with only a name
        self.unknown_way = ""  # what stands under "Plays with", if it was not understood
        self._listed = Counter[str]()
        self._items: list[tuple[Place, str, str | entries.Entry]] = []
        self.draft = Draft({}, {(): Place(0, f"{file}, {record.where}")})
        for name in ("will", "rage"):
            # Without its column it is missing from every row, which is told once.
            self.draft.places[(name,)] = Place(0, f"{file}, {record.lacking}")
        if record.fault:
            self._fault((), record.fault)
        for at, name in sorted(record.columns.items(), key=lambda pair: READING_ORDER[pair[1]]):
            cell = record.cells[at] if at < len(record.cells) else ""
            if name in ABOUT_THE_PLAYER:
                self._read_about_player(name, tidy(cell[:LONGEST_PLAYER]))
            elif name not in LISTS or (cells.is_filled(cell) and self._room(name) >= 0):
                self._place = Place(at, f"{file}, {record.cell_place(at)}")
                self.draft.places[MEANINGS[name]] = self._place
                self._read(name, cell)
        for place, name, item in self._items:
            if self._room(name) >= 0:
                self._place = place
                self._read_item(name, item)

    def _read_about_player(self, name: str, cell: str) -> None:
        if cells.is_nothing(cell):
            return
        if name == "player":
            self.draft.player = cell
        elif way := cells.plays_with(cell):
            self.draft.plays_with = way
        else:
            self.unknown_way = cell

    def _read(self, name: str, whole_cell: str) -> None:
        cell = whole_cell.strip()
        if isinstance(whole_cell, cells.Formula):
            self._fault(MEANINGS[name], whole_cell.why())
        elif len(cell) > LONGEST_CELL:
            self._fault(MEANINGS[name], f"has over {LONGEST_CELL:,} letters, which is the most.")
        elif SPREADSHEET_ERROR.fullmatch(cell):
            self._fault(MEANINGS[name], f"the spreadsheet's formula failed with {cell}.")
        elif not cell or (cells.is_nothing(cell) and name != "name"):
            return
        elif name in TEST_COLUMNS and isinstance(count := cells.number(cell), int):
            self._read_bare_number(name, count)
        elif name in LISTS:
            self._read_list(name, cell)
        else:
            self._put(MEANINGS[name], VALUE_READERS.get(name, cells.number)(tidy(cell)))

    def _read_bare_number(self, name: str, number: int) -> None:
        if name == "rites":
            why = (
                f"a bare {number} is the Rites Background, which is not rolled, so it is left out."
            )
            self._doubt(MEANINGS[name], f"{why} List rites by name.")
        elif name == "armour" and number:
            why = f'a bare {number} is left out. Give it a name, like "Vest +{number}".'
            self._doubt(MEANINGS[name], why)
        elif number:
            self._fault(MEANINGS[name], f"is only the number {number}. List them by name.")

    def _room(self, name: str) -> int:
        """How many more that column may list. The tests' columns share theirs."""
        most = MOST_TESTS if name in TEST_COLUMNS else MOST_LISTED
        return most - self._listed["tests" if name in TEST_COLUMNS else name]

    def _read_list(self, name: str, cell: str) -> None:
        """Only counted for now: to judge thousands of overlong lists would take minutes."""
        room = self._room(name)
        items: Sequence[str | entries.Entry]
        if name in ("passions", "rules"):
            split = entries.passions if name == "passions" else entries.pieces
            items = list(islice(split(cell), room + 1))
        else:
            items = entries.entries(cell, room)
        self._listed["tests" if name in TEST_COLUMNS else name] += len(items)
        self._items += [(self._place, name, item) for item in items]
        if len(items) <= room:
            return
        if name in TEST_COLUMNS:
            self.draft.places[("tests",)] = self._place
            self._fault(("tests",), f"come to over {MOST_TESTS}; the most is {MOST_TESTS}.")
        else:
            self._fault(MEANINGS[name], f"has over {MOST_LISTED}, far more than a sheet takes.")

    def _read_item(self, name: str, item: str | entries.Entry) -> None:
        if isinstance(item, entries.Entry):
            self._read_entry(name, item)
        elif name == "passions":
            self._add("passions", item)
        else:
            switch, position = entries.switch(item)
            self._put(("rules", switch), position)

    def _read_entry(self, column: str, entry: entries.Entry) -> None:
        if column == "extra-beads":
            self._add("beads", entries.kind_of_bead(entry))
        elif column in ("attributes", "abilities"):
            path = (column, key(entry.name))
            self._put(path, rating := entries.rating(entry))
            if rating is None:
                self._fault(path, f'needs its rating, like "{entry.name[:40]} 2".')
        elif column == "armour" and entries.rating(entry) in (None, 0):
            why = f'{quoted(entry.name)} is left out. Give it a rating, like "Vest +1".'
            self._doubt(MEANINGS[column], why)
        else:
            test, muddles = entries.named_test(entry, column)
            if column in ("gifts", "rites") and not entry.details:
                test["pull"] = "gnosis"
                self.guessed.append(entry.name[:40])
            where = self._add("tests", test)
            for why in muddles:
                self._fault(where, why)
            if column == "weapons" and entry.details and entry.details[0].isdecimal():
                name, number = entry.name[:40], entry.details[0]
                why = f'is read as a weapon with a bonus of +{number}. Write "{name} +{number}"'
                self._doubt(where, f'{why} for that, or "{name} {number} +0" if it is all a name.')
            elif column == "weapons" and UNLIKE_A_NAME.search(entry.name):
                why = 'is read as one weapon\'s name. Write weapons like "Axe +2; Knife +1"'
                self._doubt(where, f'{why}, and damage in brackets, like "damage Strength+2".')

    def _put(self, path: KeyPath, value: object) -> None:
        table = self.draft.sheet.setdefault(str(path[0]), {}) if path[1:] else self.draft.sheet
        if path[-1] in table:
            self._fault(path, "is given twice.")
        table[str(path[-1])] = value
        self.draft.places[path] = self._place

    def _add(self, name: str, item: object) -> KeyPath:
        items = self.draft.sheet.setdefault(name, [])
        items.append(item)
        path = (name, len(items) - 1)
        self.draft.places[path] = self._place
        return path

    def _fault(self, path: KeyPath, why: str) -> None:
        self.draft.faults.append(Fault(path, why))

    def _doubt(self, path: KeyPath, why: str) -> None:
        self.draft.doubts.append(Fault(path, why))
