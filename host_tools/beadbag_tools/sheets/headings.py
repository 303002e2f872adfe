"""Headings that are not taken at their word: misspelt, given twice, or over something else."""

import re
from collections.abc import Iterable
from itertools import islice

from beadbag.rules.traits import POINTS, key, label
from beadbag_character.whole import LONGEST_TRIBE
from beadbag_tools.sheets import cells, entries
from beadbag_tools.sheets.columns import (
    BACKGROUNDS,
    LISTS,
    MEANINGS,
    NUMBERS,
    OWN_NUMBERS,
    RATED_LISTS,
    SPELLINGS,
    STANDING,
)
from beadbag_tools.words import nearest, tidy

AMONG_THE_TESTS = {
    "fetishes": "Owl feather (fetish 4, stealth +2)",
    "talens": "Bear draught (talen 3, strength +2)",
    "effects": "Keen Eyes (alertness +1)",
}
# A sign-up form has these headings too: Health for allergies, Experience for "my first game".
NUMBER_OR_OTHER = frozenset((*STANDING, *BACKGROUNDS, "hide", "senses"))
LIST_OR_OTHER = frozenset(RATED_LISTS) - {"attributes", "abilities"}
MAY_BE_OTHER = (
    NUMBER_OR_OTHER | LIST_OR_OTHER | {"health", "specialties", "tribe", "totem", "soaks"}
)
CELLS_TRIED = 200
NOW = re.compile("^(current|temp|temporary)-")


def heads_something_else(name: str, under: Iterable[str]) -> bool:
    """Whether there are cells under this heading, and none is what a sheet has there."""
    if name not in MAY_BE_OTHER:
        return False
    tried = 0
    for cell in islice(filter(cells.is_filled, under), CELLS_TRIED):
        if isinstance(cell, cells.Formula) or cells.SPREADSHEET_ERROR.fullmatch(cell):
            return False
        if not cells.is_nothing(cell):
            if _suits(name, tidy(cell[:500])):
                return False
            tried += 1
    return tried > 0


def _suits(name: str, cell: str) -> bool:
    if name in NUMBER_OR_OTHER:
        return bool(re.match(r"[-+]?\d+(?! ?[^\W\d])", cell)) or isinstance(cells.number(cell), int)
    if name in LIST_OR_OTHER:
        return any(
            entry.name and entries.rating(entry) is not None for entry in entries.entries(cell, 20)
        )
    if name == "health":
        return isinstance(cells.health(cell), list)
    if name == "specialties":
        return any(entries.specialty(piece)[0] for piece in entries.pieces(cell))
    if name == "soaks":
        return not cells.is_rating(cell)
    return len(cell.partition("(")[0]) <= LONGEST_TRIBE


def twin_headings(columns: dict[int, str]) -> tuple[int, int] | None:
    """The positions of two headings that both claim one value."""
    first: dict[str, int] = {}
    for at, name in columns.items():
        if name not in LISTS and first.setdefault(name, at) != at:
            return first[name], at
    return None


def _misspelt(heading: str, columns: dict[int, str]) -> str:
    """The meaning that no column has, and that this heading was probably meant for."""
    unused = [word for word, name in SPELLINGS.items() if name not in columns.values()]
    letters = re.sub(r"\(.*\)|[\W\d_]", "", heading[:40].lower())
    word = None if letters in SPELLINGS else nearest(letters, unused, closeness=0.8)
    return SPELLINGS[word] if word and len(word) > 3 and SPELLINGS[word] in MEANINGS else ""


def nearly_named(heading: str, columns: dict[int, str]) -> str:
    """The rating that has no column, if this is the likes of "Gnossis" or "Gnosis pool"."""
    meant = _misspelt(heading, columns)
    first = re.split(r"\W", NOW.sub("", key(heading[:40])))[0]
    for name in OWN_NUMBERS:
        is_short_for_it = len(first) > 3 and name.startswith(first)
        if not meant and is_short_for_it and name not in columns.values():
            meant = name
    # Without Will or Rage there is a fault anyway, unless the character needs none.
    return meant if meant in NUMBERS and meant not in POINTS[:2] else ""


def ignored_heading(heading: str, columns: dict[int, str]) -> str:
    heading = tidy(heading[:40])
    if key(heading) in AMONG_THE_TESTS:
        return f'"{heading}" (these go under Tests, like "{AMONG_THE_TESTS[key(heading)]}")'
    name = SPELLINGS.get(re.sub(r"[\W_]", "", heading.lower()), "")
    if name in MAY_BE_OTHER:
        return f'"{heading}" (on a sheet, that is {_example(name)})'
    meant = _misspelt(heading, columns)
    return f'"{heading}"' + (f' (did you mean "{label(meant)}"?)' if meant else "")


def _example(name: str) -> str:
    examples = {
        "backgrounds": 'like "Ancestors 3, Kinfolk 1"',
        "health": 'each level\'s penalty, like "0, 1, 1, 2, 2, 5"',
        "specialties": 'like "Melee (Klaives)"',
        "soaks": "bashing, lethal or aggravated",
    }
    other = 'like "Glory 2, Honor 1"' if name in LIST_OR_OTHER else "a short name"
    return "a number" if name in NUMBER_OR_OTHER else examples.get(name, other)
