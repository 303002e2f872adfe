"""One value, as people type it. What makes no sense is passed on, for the validator to refuse."""

import re
import unicodedata
from functools import lru_cache

from beadbag.rules.traits import HIGHEST, key
from beadbag.sheet.fields import quoted
from beadbag_tools.sheets.drafts import PlaysWith
from beadbag_tools.spreadsheets import THOUSANDS, whole_number

FULL_DOTS, EMPTY_DOTS = "•●⬤⚫∙·◉◆★*", "○◯◦⚪◇☆"
FULL_BOXES, EMPTY_BOXES = "■▪◼⬛☑☒", "□▫◻⬜☐"
DOTS = f"[{FULL_DOTS}{EMPTY_DOTS}{FULL_BOXES}{EMPTY_BOXES}]"
# Each mark as one letter: d and o for a full and an empty dot, B and O for the boxes.
MARKS = {
    ord(mark): letter
    for marks, letter in zip((FULL_DOTS, EMPTY_DOTS, FULL_BOXES, EMPTY_BOXES), "doBO", strict=True)
    for mark in marks
}
NOTHING = ("", "–", "—", "n/a", "none")
SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])|Err:\d+")
RANKS = ("cub", "cliath", "fostern", "adren", "athro", "elder", "legend")
FLAGS = {
    **dict.fromkeys(("yes", "y", "true", "on", "x", "1", "✓", "✔", "garou"), True),
    **dict.fromkeys(("no", "n", "false", "off", "0", "kinfolk", "human"), False),
}
PLAYS_WITH = {
    **dict.fromkeys(("device", "beadbag", "handheld", "macropad", "pico"), PlaysWith.DEVICE),
    **dict.fromkeys(("beads", "real-beads", "bag", "cloth-bag", "real-dice"), PlaysWith.BEADS),
    **dict.fromkeys(("phone", "mobile", "tablet", "iphone", "android"), PlaysWith.PHONE),
}


class Formula(str):
    """A workbook's cell that holds a formula but not its result."""

    ADVICE = "Open the file in a spreadsheet, recalculate it (Ctrl+Shift+F9) and save it."

    def why(self) -> str:
        if not self:  # an .xls file keeps no formula as text, and no sign that it was worked out
            return "is a formula with an empty result. Empty the cell, or save the file as .xlsx."
        why = f"needs a value, not {quoted(self)}: that formula was never worked out."
        return f"{why} {self.ADVICE}"


def is_filled(cell: str) -> bool:
    return bool(cell.strip()) or isinstance(cell, Formula)


def is_nothing(text: str) -> bool:
    return text.replace("-", " ").replace("_", " ").strip().lower() in NOTHING


@lru_cache(maxsize=1024)  # a roster has the same few in every row
def number(text: str) -> int | str:
    """From the likes of 3, "3,0" and "•••○○"."""
    if (value := whole_number(text, rating=True)) is not None:
        return value
    marks = re.sub("[\ufe0e\ufe0f]", "", unicodedata.normalize("NFKC", text).strip())
    if re.fullmatch(r"\.\.+", marks.replace(" ", "")):
        return marks.count(".")
    if re.fullmatch(rf"(?:{DOTS}\s*)+", marks) and (dots := _count(marks)) is not None:
        return dots
    return text


def _count(marks: str) -> int | None:
    """On a printed sheet the dots are the rating, and boxes beside them are the points left.

    None if they look like two rows of one kind, since either could be the rating.
    """
    letters = marks.translate(MARKS)
    if "d" in letters or ("o" in letters and "B" not in letters):
        groups = re.sub("[BO]", "", letters).split()
    else:
        groups = letters.replace("B", "d").replace("O", "o").split()
    in_step = all(len(group) == 5 for group in groups[:-1]) or max(map(len, groups)) == 1
    one_row = re.fullmatch("d*o*|o*d*", "".join(groups))
    as_full_and_empty = len(groups) == 2 and "o" not in groups[0] and "d" not in groups[1]
    return "".join(groups).count("d") if one_row and (in_step or as_full_and_empty) else None


def is_rating(text: str) -> bool:
    value = number(text) if len(text) < 50 else text
    return isinstance(value, int) and 0 <= value <= HIGHEST


def is_count(text: str) -> bool:
    """Whether it is a number other than 0."""
    return isinstance(value := number(text[:50]), int) and value != 0


def experience(text: str) -> int | str:
    """It may run to thousands, so "1,000" could be two numbers, and is taken as neither."""
    return text if THOUSANDS.fullmatch(text) else number(text)


def rank(text: str) -> int | str:
    """From 2, "Fostern", or both where they agree: "2 (Fostern)"."""
    parts = [part.strip() for part in re.split("[()]", text) if part.strip()]
    ranks = {RANKS.index(key(part)) if key(part) in RANKS else number(part) for part in parts}
    return ranks.pop() if len(ranks) == 1 else text


def health(text: str) -> list[int] | str:
    """From "0, 1, 1, 2, 2, 5", or as the books have it: "OK, -1, -1, -2, -2, -5, Incapacitated"."""
    levels = re.split(r"[\s,;/]+", text.lower().strip("[] .").replace("ok", "0"))
    levels = levels[:-1] if levels[-1].startswith("incap") else levels
    if len(levels) > 1 and all(re.fullmatch("[-–−]?[0-9]{1,2}", level) for level in levels):
        return [int(level.lstrip("-–−")) for level in levels]
    return text


def plays_with(text: str) -> PlaysWith | None:
    return PLAYS_WITH.get(re.sub("^((a|my|own)-)+", "", key(text)))


def flag(text: str) -> bool | str:
    return FLAGS.get(key(text), text)
