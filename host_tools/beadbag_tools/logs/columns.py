"""A line's fields as the cells of a spreadsheet, and whether a cell still says what it did."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from beadbag_tools.logs.lines import FIRST_STATE_FIELDS, STATE_FIELDS
from beadbag_tools.spreadsheets import GUARD, cell_text, safe_cell, whole_number
from beadbag_tools.words import printable

# What the record decides. The other columns say which device it came from, and when.
FORMAT_1 = (
    *("entry", "event", "number", "text", "test"),
    *("bag.skill", "bag.fire", "pull", "drawn.skill", "drawn.fire", "pool", "difficulty", "dice"),
    *("successes", "outcome", "damage", "frenzy", "target", "willpower", "adjustments", "seal"),
    *(f"state.{name}" for name in FIRST_STATE_FIELDS),
)
SINCE_FORMAT_2 = (
    *(f"state.{name}" for name in STATE_FIELDS if name not in FIRST_STATE_FIELDS),
    *("test_id", "bonus", "weapon", "specialty", "effects", "goal", "plus", "total", "split"),
    "state.levels",
)
WORKED_OUT = FORMAT_1 + SINCE_FORMAT_2
BEAD_COLUMNS = ("bag.", "drawn.")
FIRST = ("device", "firmware", "name")
LAST = (
    "kinds",
    "oldest",
    "newest",
    "format",
    "salt",
    "record",
    "overflow",
    "sheet",
    "shared",
    "shared_sum",
)
# A spreadsheet would make a number or a date of such a code, unless it has the guard before it.
NUMBER_OR_DATE = re.compile(
    r"\d+(e\d+)?|\d*(jan|feb|mar|apr|ma[yj]|sep|dec|dez|fev|avr|mrz|[ap]m)\d*", re.IGNORECASE
)
# A name such as .45, 3/4, 12:30, 50% or May 4 comes back from one as a number, a date or a time.
RETYPED = re.compile(
    r"(?=.*\d)([-+(]?[$€£]? ?[\d.,:/ %$€£)-]|e[-+]?\d|[ap]m\b|T(?=\d)"
    r"|(jan|feb|m[aä]r|apr|ma[yij]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6})++",
    re.IGNORECASE,
)
PLAIN_NUMBER = re.compile(r"\d*[.,]?\d+")


def as_text(name: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, list):
        return (", " if name == "adjustments" else " ").join(map(str, value))
    return "" if value is None else str(value)


def flat(fields: Mapping[str, object]) -> dict[str, str]:
    cells = {}
    for name, value in fields.items():
        if isinstance(value, str):
            cells[name] = value
        elif isinstance(value, dict):
            for part, inner in value.items():
                cells[f"{name}.{part}"] = as_text(part, inner)
        else:
            cells[name] = as_text(name, value)
    return cells


def guarded(cells: Mapping[str, str]) -> dict[str, str]:
    safe = {printable(name): safe_cell(cell) for name, cell in cells.items()}
    for name in ("device", "seal"):
        if NUMBER_OR_DATE.fullmatch(safe.get(name, "")):
            safe[name] = GUARD + safe[name]
    return safe


def heads(rows: Iterable[Mapping[str, str]]) -> list[str]:
    further = {name for row in rows for name in row}.difference(FIRST, WORKED_OUT, LAST)
    return [*FIRST, *WORKED_OUT, *sorted(further), *LAST]


def is_worked_out(name: str) -> bool:
    return name in WORKED_OUT or name.startswith(BEAD_COLUMNS)


def gist(cell: str) -> str:
    """What is left when a spreadsheet has done its worst to case, spaces and foreign letters."""
    text = unicodedata.normalize("NFC", printable(cell_text(cell.strip()))).replace("...", "")
    return re.sub(r"[^!-~]|[?'\"]", "", text).lstrip(GUARD).lower()


def same(cell: str, should: str) -> bool:
    if should.isdecimal() and whole_number(cell) == int(should):
        return True
    return gist(cell) == gist(should)


def same_name(cell: str, should: str) -> bool:
    """For what people chose to call something, which a spreadsheet may have read as a value."""
    one, other = cell_text(cell.strip())[:60], cell_text(should.strip())[:60]
    if PLAIN_NUMBER.fullmatch(one) and PLAIN_NUMBER.fullmatch(other) and "," not in one + other:
        return float(one) == float(other) or same(cell, should)
    return same(cell, should) or bool(RETYPED.fullmatch(one) and RETYPED.fullmatch(other))
