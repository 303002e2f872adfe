"""What a roster's headings mean."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from beadbag.rules.traits import ABILITIES, ATTRIBUTES, FORMS, POINTS, RATINGS, TRAITS
from beadbag_character.whole import ABOUT_THE_PLAYER, RENOWN
from beadbag_tools.sheets.drafts import KeyPath

ABOUT_OTHERS = (*ABOUT_THE_PLAYER, "pack")  # a pack only says who shares a totem
WORDS = ("name", "game", "garou", "auspice", "breed", "palette", "tribe", "soaks")
OWN_NUMBERS = (*RATINGS, "toughness", "hide", "senses")
STANDING = ("experience", *RENOWN, *(f"temporary-{kind}" for kind in RENOWN))
# Those of the book that a heading could mean nothing else by.
BACKGROUNDS = (
    *("allies", "ancestors", "contacts", "fate", "mentor"),
    *("pure-breed", "resources", "spirit-heritage"),
)
NUMBERS = frozenset((*TRAITS, *OWN_NUMBERS, *STANDING, *BACKGROUNDS))
# Several columns may fill one of these, like "Gift 1" and "Gift 2". Tests come in this order.
TEST_COLUMNS = ("weapons", "gifts", "professions", "hobbies", "rites", "armour", "tests")
RATED_LISTS = ("attributes", "abilities", "backgrounds", "renown", "temporary-renown")
LISTS = (*TEST_COLUMNS, "passions", *RATED_LISTS, "specialties", "rules", "extra-beads")
MEANINGS: dict[str, KeyPath] = {
    **{name: (name,) for name in (*WORDS, *OWN_NUMBERS, "experience", "health", *LISTS, "totem")},
    **{kind: ("renown", kind) for kind in RENOWN},
    **{f"temporary-{kind}": ("temporary-renown", kind) for kind in RENOWN},
    **{name: ("backgrounds", name) for name in BACKGROUNDS},
    **{name: ("attributes", name) for name in ATTRIBUTES},
    **{name: ("abilities", name) for name in ABILITIES},
    **{f"{kind}-colour": ("colours", kind) for kind in ("skill", "fire")},
}
OTHER_NAMES = {
    **dict.fromkeys(("character", "charactername", "charname", "pcname"), "name"),
    **dict.fromkeys(("willpower", "wp"), "will"),
    **{name[:-1]: name for name in ("gifts", "weapons", "professions", "rites", "passions")},
    **{name[:3]: name for name in ATTRIBUTES},
    **{f"{kind}color": f"{kind}-colour" for kind in ("skill", "fire")},
    **dict.fromkeys(("player", "playername", "playersname", "realname", "playedby"), "player"),
    **dict.fromkeys(("playswith", "playwith", "playingwith", "device"), "plays-with"),
    **{"hobby": "hobbies", "namedtests": "tests", "craft": "crafts", "armor": "armour"},
    **dict.fromkeys(("xp", "exp", "experiencepoints"), "experience"),
    **dict.fromkeys(("specialty", "speciality", "specialities"), "specialties"),
    **{"honour": "honor", "background": "backgrounds", "healthlevels": "health"},
    **{"heightenedsenses": "senses", "packtotem": "totem", "pack": "pack", "packname": "pack"},
}
SPELLINGS = {name.replace("-", ""): name for name in MEANINGS} | OTHER_NAMES
# An online form heads each column with its question. The group is what it asks for.
QUESTIONS = [
    re.compile(pattern)
    for pattern in (
        r"(?:please )?(?:(?:what|which)(?:s| is| are) |enter |list |choose |select |give )?"
        r"(?:your |the )?(?:characters? )?(.+?)(?: of (?:your|the) character)?",
        r"(?:what|which|how much|how many(?: dots (?:of|in))?) (.+?) (?:do you|does your character)"
        r" (?:have|know|carry|use)",
        r"(?:what|which) (.+?) (?:are you|is your character)",
        r"(?:are you|is your character) (?:a )?(garou)",
        r"what (?:do|will) you (play with)",
    )
]
# Every row is looked at for headings, and this rules out most cells quickly.
KNOWN_START = re.compile("|".join(sorted({spelling[:4] for spelling in SPELLINGS})))
OF_A_RATING = r"\b(perm|permanent|max|maximum|rating|score|dots)\b"
OF_POINTS_LEFT = r"\b(spent|used|left|remaining|now|lost|boxes|cur|curr|tmp)\b"
OF_TEMPORARY_RENOWN = re.compile(r"(?<![a-z])(temporary|temp|tmp|current|cur|curr|boxes)(?![a-z])")
OF_UNSPENT = re.compile(r"\b(unspent|unused|left|remaining|current|available|banked)\b")
OF_OTHER_EXPERIENCE = re.compile(r"\b(spent|used|total|earned|gained|max|start)")
# What stands under "Willpower" when that heading spans two columns.
PART = re.compile(rf"\W*({OF_A_RATING}|{OF_POINTS_LEFT}|temp|temporary|current)\W*", re.IGNORECASE)
OF_ANOTHER_FORM = "|".join(FORMS[1:])


def letter(position: int) -> str:
    """A column as a spreadsheet names it."""
    return (letter(position // 26 - 1) if position >= 26 else "") + chr(ord("A") + position % 26)


def meaning(heading: str) -> str | None:
    """A key of MEANINGS, or one of ABOUT_OTHERS."""
    return _meaning(heading[:100])


@lru_cache(maxsize=4096)
def _meaning(heading: str) -> str | None:
    words = unicodedata.normalize("NFKC", heading).lower()
    if not KNOWN_START.search(re.sub(r"[\W_]", "", words)):
        return None
    if standing := _standing(words):
        return None if standing == "experience" and OF_OTHER_EXPERIENCE.search(words) else standing
    name = _spelt(words) or _asked_for(words)
    is_points_left = re.search("temp|current", words) or (
        name in POINTS and re.search(OF_POINTS_LEFT, words)
    )
    if is_points_left or (name in ATTRIBUTES and re.search(OF_ANOTHER_FORM, words)):
        return None
    return "player" if name == "name" and re.search("player|real", words) else name


def _standing(words: str) -> str | None:
    """Here "temporary" and "left" tell which number is meant, where elsewhere they rule it out."""
    if _spelt(OF_UNSPENT.sub("", words)) == "experience":
        return "experience"
    kind = _spelt(OF_TEMPORARY_RENOWN.sub("", words))
    if kind in (*RENOWN, "renown") and OF_TEMPORARY_RENOWN.search(words):
        return f"temporary-{kind}"
    return None


def _spelt(words: str) -> str | None:
    bare = re.sub(r"\(.*\)|\bperm(anent)?\b", "", words)
    letters = re.sub(r"[\W_]", "", bare)
    if letters in SPELLINGS:
        return SPELLINGS[letters]
    if (unnumbered := SPELLINGS.get(letters.rstrip("0123456789"))) in LISTS:
        return unnumbered
    rating = SPELLINGS.get(re.sub(rf"{OF_A_RATING}|[\W_]", "", bare.replace("_", " ")))
    return rating if rating in NUMBERS else None


def _asked_for(words: str) -> str | None:
    if grid_row := re.search(r"\[([^\[\]]+)\]\s*$", words):  # as in "Attributes [Wits]"
        trait = _spelt(grid_row[1])
        return (
            trait
            if trait in ATTRIBUTES + POINTS or (trait in TRAITS and "abilit" in words)
            else None
        )
    question = re.sub(r"^\d+[.)]|\(.*\)|\?.*|['’]", "", words, flags=re.DOTALL)
    question = " ".join(re.findall(r"\w+", question))
    asked = (_spelt(found[1]) for form in QUESTIONS if (found := form.fullmatch(question)))
    return next(filter(None, asked), None)


def columns_of(headings: Sequence[str]) -> dict[int, str]:
    """The meaning of each heading that has one, by its position."""
    columns = {at: name for at, cell in enumerate(headings) if cell and (name := meaning(cell))}
    for at in _players_names(headings, columns):
        if "player" in columns.values():
            del columns[at]
        else:
            columns[at] = "player"
    for name in ABOUT_OTHERS:  # a second such column is no reason to refuse a roster
        for at in [at for at in columns if columns[at] == name][1:]:
            del columns[at]
    return columns


def with_parts(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    """Two rows of headings as one, if the lower splits a rating into the likes of Max and Left."""
    if sum(1 for cell in lower if cell and PART.fullmatch(cell[:20])) < 2:
        return []
    headings, spanning, splits_a_rating = [], "", False
    for above, below in zip_longest(upper, lower, fillvalue=""):
        spanning = above.strip() or spanning
        if PART.fullmatch(below[:20]):
            headings.append(f"{spanning} ({below.strip()})")
            splits_a_rating |= meaning(spanning) in NUMBERS
        else:
            headings.append(below if meaning(below) or not above.strip() else above)
    return headings if splits_a_rating else []


def _players_names(headings: Sequence[str], columns: dict[int, str]) -> list[int]:
    """Beside "Character", a plain "Name" is the player's. So is "Your name" beside "Name"."""
    names = {at: headings[at].lower() for at, name in columns.items() if name == "name"}
    characters = [at for at, heading in names.items() if re.search("char|pc", heading)]
    characters = characters or [at for at, heading in names.items() if "your" not in heading]
    return [at for at in names if at not in characters] if len(characters) == 1 else []
