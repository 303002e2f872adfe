"""One character's cells, read into a draft."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice

from beadbag.rules.named import MOST_WEAPON
from beadbag.rules.traits import HIGHEST, TRAITS, key, label
from beadbag.sheet.check import MOST_TESTS
from beadbag.sheet.fields import Fault, quoted
from beadbag.sheet.named import LONGEST_NAME
from beadbag_character.edits import plain_key
from beadbag_tools.sheets import cells, entries
from beadbag_tools.sheets.columns import (
    ABOUT_OTHERS,
    LISTS,
    MEANINGS,
    RATED_LISTS,
    TEST_COLUMNS,
    WORDS,
)
from beadbag_tools.sheets.drafts import Draft, KeyPath, Place, Sheet
from beadbag_tools.sheets.records import LONGEST_CELL, Record
from beadbag_tools.sheets.totems import totem_name
from beadbag_tools.words import tidy

LONGEST_PLAYER = 80
MOST_LISTED = 50  # in a list other than the tests: past the validator's limit for any of them
READING_ORDER = {name: turn for turn, name in enumerate((*MEANINGS, *ABOUT_OTHERS))}
# What is left for the name of "Axe +2 and Knife +1", or of "Klaive Str+2".
UNLIKE_A_NAME = re.compile(r"\+ ?\d| str(ength)?$", re.IGNORECASE)
USUAL_BONUS = 5  # after a weapon's name, a larger number is as likely to be its model
MODEL = re.compile(r"[A-Z]{1,3}|\w{1,2}")  # as in "AK 4" and "Mk 2"
VALUE_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(WORDS, str),
    "garou": cells.flag,
    "rank": cells.rank,
    "health": cells.health,
    "experience": cells.experience,
}


class RowReader:
    """Makes one row's draft, noting the column that each part came from."""

    def __init__(
        self,
        record: Record,
        file: str,
        totem_givers: Sequence[Record] = (),
        onto: Sheet | None = None,
    ) -> None:
        """`onto` is a sheet that the cells add to."""
        self.unknown_way = ""  # what stands under "Plays with", if it was not understood
        self._listed = Counter[str]()
        self._items: list[tuple[Place, str, str | entries.Entry]] = []
        self.draft = Draft(onto or {}, {(): Place(0, f"{file}, {record.where}")}, has_cells=True)
        for name in ("will", "rage"):
            # Without its column it is missing from every row, which is told once.
            self.draft.places[(name,)] = Place(0, f"{file}, {record.lacking}")
        if record.fault:
            self._fault((), record.fault)
        for at, name in sorted(record.columns.items(), key=lambda pair: READING_ORDER[pair[1]]):
            cell = record.at(at)
            if name in ABOUT_OTHERS:
                self._read_about_player(name, tidy(cell[:LONGEST_PLAYER]))
                continue
            self._place = Place(at, f"{file}, {record.cell_place(at)}")
            is_read = cells.is_filled(cell) and (name not in LISTS or self._room(name) >= 0)
            if is_read or name not in LISTS or (name,) not in self.draft.places:
                self.draft.places[MEANINGS[name]] = self._place
            if is_read:
                self._read(name, cell)
        for place, name, item in self._items:
            if self._room(name) >= 0:
                self._place = place
                self._read_item(name, item)
        if totem_givers:
            self._read_totem(record, totem_givers)
        for at, heading, meant, place_words in record.misnamed:
            if cells.is_count(record.at(at)):
                self.draft.places[(heading,)] = Place(at, f"{file}, {place_words}")
                advice = (
                    f"Call it {label(meant)}, or if it is something else, give it another name."
                )
                self._fault(
                    (heading,), f"has numbers, but nothing is called {label(meant)}. {advice}"
                )
        if record.note:
            self.draft.notes.append(f"{file}, {record.where}: {record.note}.")

    def _read_totem(self, record: Record, givers: Sequence[Record]) -> None:
        """Its effects become a test that is always on."""
        giver, own = givers[0], self.draft.place(("totem",))
        cell = giver.cell("totem")
        if givers[1:]:
            advice = (
                "Write it out in one row only, or tell the packs apart in a column called Pack."
            )
            self._fault(
                ("totem",), f"differs between {giver.where} and {givers[1].where}. {advice}"
            )
        elif len(cell) <= LONGEST_CELL:
            shared = "" if giver is record else f" (its totem is in {giver.where})"
            self._place = Place(own.order, own.words + shared)
            self._put(("totem",), name := totem_name(cell))
            entry, *more = entries.entries("totem " + "".join(cell.partition("(")[1:]), 1)
            if more or re.search(r"\+ ?\d| -\d", name):
                self._fault(("totem",), 'should be like "Boar (stamina +1, brawl +1)".')
            elif entry.details:
                self._read_test("totem", entries.Entry(name, entry.details))

    def _read_about_player(self, name: str, cell: str) -> None:
        if cells.is_nothing(cell) or name == "pack":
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
        elif cells.SPREADSHEET_ERROR.fullmatch(cell):
            self._fault(MEANINGS[name], f"the spreadsheet's formula failed with {cell}.")
        elif not cell or (cells.is_nothing(cell) and name != "name"):
            return
        elif name in TEST_COLUMNS and isinstance(count := cells.number(cell), int):
            self._read_bare_number(name, count)
        elif name in LISTS:
            self._read_list(name, cell)
        elif name == "totem":  # a name and effects are read last, as another row may give them
            if cells.is_count(cell):
                self._put(("backgrounds", "totem"), cells.number(cell))
        elif name in TRAITS and name != "rank" and cell.endswith(")"):  # as in "4 (Klaives)"
            self._read_rated_cell(name, tidy(cell))
        else:
            self._put(MEANINGS[name], VALUE_READERS.get(name, cells.number)(tidy(cell)))

    def _read_rated_cell(self, name: str, cell: str) -> None:
        rating, _, inside = cell[:-1].partition("(")
        if MEANINGS[name][1:] and _is_specialty(inside):
            self._put(("specialties", name), inside.strip())
            cell = rating.strip()
        self._put(MEANINGS[name], cells.number(cell))

    def _read_bare_number(self, name: str, number: int) -> None:
        if name == "rites" and 0 < number <= HIGHEST:
            self._put(("backgrounds", "rites"), number)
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
        if name in ("passions", "rules", "specialties"):
            split = entries.passions if name == "passions" else entries.pieces
            items = list(islice(split(cell), room + 1))
        else:
            items = entries.entries(cell, room, name)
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
        elif name == "specialties":
            self._read_specialty(item)
        else:
            switch, position = entries.switch(item)
            self._put(("rules", switch), position)

    def _read_entry(self, column: str, entry: entries.Entry) -> None:
        if column == "extra-beads":
            self._add("beads", entries.kind_of_bead(entry))
        elif column in RATED_LISTS:
            self._read_rated(column, entry)
        elif column == "armour" and entries.rating(entry) in (None, 0):
            why = f'{quoted(entry.name)} is left out. Give it a rating, like "Vest +1".'
            self._doubt(MEANINGS[column], why)
        else:
            self._read_test(column, entry)

    def _read_rated(self, column: str, entry: entries.Entry) -> None:
        name = plain_key(entry.name) if column.endswith("renown") else key(entry.name)
        path, rating = (column, name), entries.rating(entry)
        self._put(path, rating)
        if rating is None:
            example = "Glory" if column.endswith("renown") else entry.name[:40]
            self._fault(path, f'needs its rating, like "{example} 2".')
            return
        others = list(entry.details)
        others.remove(
            next(each for each in others if entries.rating(entries.Entry("", [each])) == rating)
        )
        beside = ", ".join(others)
        if column in ("attributes", "abilities") and _is_specialty(beside):
            self._put(("specialties", name), beside)
        elif beside:
            self._doubt(path, f"is {rating}, and the {quoted(beside)} beside it is left out.")

    def _read_specialty(self, piece: str) -> None:
        own = [name for table in RATED_LISTS[1:3] for name in self.draft.sheet.get(table, ())]
        trait, name = entries.specialty(piece, own)
        if not trait:
            self._fault(
                ("specialties",), f'{quoted(piece)} needs its trait, like "Melee (Klaives)".'
            )
            return
        earlier = self.draft.sheet.get("specialties", {}).pop(trait, name)
        self._put(("specialties", trait), name if earlier == name else f"{earlier}, {name}")

    def _read_test(self, column: str, entry: entries.Entry) -> None:
        name, number = entry.name[:40], entry.details[0] if entry.details else ""
        is_bare = column == "weapons" and number.isdecimal() and len(number) < 9
        if is_bare and int(number) > MOST_WEAPON:  # as in "Colt 1911"
            entry, is_bare = entries.Entry(f"{entry.name} {number}", entry.details[1:]), False
        test, muddles = entries.named_test(entry, column)
        where = self._add("tests", test)
        for why in muddles:
            self._fault(where, why)
        if is_bare:
            ways = f'Write "{name} +{number}" for a bonus, or "{name} {number} +0" if it is a name.'
            if int(number) > USUAL_BONUS or MODEL.fullmatch(name):
                self._fault(where, f"its {number} could be a bonus or part of its name. {ways}")
            else:
                self._doubt(where, f"is read as a weapon with a bonus of +{number}. {ways}")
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


def _is_specialty(text: str) -> bool:
    """The books also put a trait's rating in each form in brackets."""
    return 0 < len(text) <= LONGEST_NAME and not re.search(r"\d", text)
