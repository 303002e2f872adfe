"""A roster's cells that hold lists: `Klaive +2; Sense Wyrm (1 Gnosis, pull Gnosis)`."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, permutations

from beadbag.rules.dice import PRESETS, SWITCHES
from beadbag.rules.traits import FORMS, HARMS, POINTS, TRAITS, key
from beadbag.sheet.fields import known_as, quoted
from beadbag.sheet.lasting import IGNORES_WOUNDS
from beadbag_tools.sheets import cells
from beadbag_tools.sheets.columns import RATED_LISTS, meaning
from beadbag_tools.sheets.drafts import Sheet
from beadbag_tools.words import did_you_mean, tidy

RATING = re.compile(rf"(?:\+ ?|(?<![^ :=])-?)\d+$|{cells.DOTS}{{1,10}}$")
# What stands between a name and its number, as in "Medic - 3" and "Howl level 2".
LAST_DASH, LAST_LEVEL = re.compile(" [-–—]$"), re.compile(r"(?i) (level|lvl\.?)$")
WITH_A_VALUE = ("pull", "roll", "cost", "difficulty", "needs", "bonus", "counts", "opposed")
ALONE = {
    **{name: {name: True} for name in ("specialty", "social", "opposed")},
    "no-wounds": {"wounds": False},
}
# These are read only in brackets, since after a colon they could begin the next name.
IN_BRACKETS = ("damage", "harm", "skill", "effect", "lasts", "forms", "armour", "fetish", "talen")
LEVEL = re.compile(r"(?i)(?:level|lvl?|rank)[ .:=]*(\d{1,2})")
# As the books list Gifts: "(1) Razor Claws, Sense Wyrm; (2) Spirit of the Fray".
LEVEL_FIRST = re.compile(r"(?i)\((\d)\) ?|(?:level|lvl?|rank) ?(\d) ?[:–-] ?")
HAVE_LEVELS = ("gifts", "rites")
# After a comma these go on with the name before them, as in the books' "Pistol, Heavy".
QUALIFIER = re.compile(
    r"(?i)(silver|iron|steel|wood(en)?|bone|stone|heavy|hvy|light|lt|long|short|large|small|great"
    r"|grand|(one|two)[ -]handed|throw(n|ing)|hunting|sawn[ -]off|sawed[ -]off)\.?"
)
# And these are details of it, as in "Sense Wyrm, 1 Gnosis".
LOOSE_DETAIL = re.compile(
    r"(?i)\+? ?\d+|\d (will(power)?|rage|gnosis)|bashing|lethal|aggravated"
    r"|(difficulty|diff|needs|level) \d+|(?-i:pull|roll|damage) .+"
)
SPECIALTY = re.compile(r"(.+?) ?(?:\((.+)\)|(?:[:=]| [-–]) ?(.+))")
SPAN = re.compile(r"(?:for-)?((?:the-|a-|\d+-)?(?:turn|fights?|scene)|until-ended|always)")
CHANGE = re.compile(r"(?i).+ ?[+-] ?(\d+|successes)|[+-](\d+|successes) .+")
JOINED_BY = {"cost": " + ", "effect": ", ", "forms": ", "}  # the keys that may be given again
BULLET = re.compile(r"^(?:[•◦·] ?|[-*–] |\d{1,2}[.)] )(?=\w)")
# As the books give a weapon's damage. It would otherwise pass for an effect on Strength.
BOOK_DAMAGE = re.compile(r"(?i)str(ength)? ?\+ ?\d+")
MOST_DETAILS = 16  # more than one test has use for
SHORT = {"diff": "difficulty", "need": "needs", "costs": "cost", "spend": "cost"}
# The key that takes the number after a name, as in "Klaive +2" and "Medic 3".
RATED = {"weapons": "weapon", "professions": "profession", "armour": "armour"}
STARTS_WITH: dict[str, Sheet] = {
    "gifts": {"gift": True},
    "rites": {"gift": False},
    "weapons": {"weapon": 0, "gift": False},
    "hobbies": {"hobby": True},
}
Keys = Mapping[str, object]


@dataclass
class Entry:
    name: str
    details: list[str]


def pieces(cell: str, separators: str = ",;\n") -> Iterator[str]:
    """Split, but not inside brackets. One at a time, since a cell may hold far too many."""
    start = depth = 0
    for mark in re.finditer(f"[(){separators}]|\\Z", cell):
        depth = max(0, depth + (mark[0] == "(") - (mark[0] == ")"))
        if not mark[0] or (mark[0] in separators and not depth):
            piece, start = BULLET.sub("", tidy(cell[start : mark.start()])), mark.end()
            if not cells.is_nothing(piece):
                yield piece


def passions(cell: str) -> Iterator[str]:
    """A Passion may have a comma in it, if semicolons or lines part it from the next."""
    return pieces(cell, ";\n" if re.search("[;\n]", cell) else ",")


def entries(cell: str, most: int, column: str = "") -> list[Entry]:
    """Details come in brackets, after a colon, or as a number after the name.

    It stops at one more than `most`.
    """
    found: list[Entry] = []
    level: list[str] = []
    for group in pieces(cell, ";\n"):
        after_colon = False
        for place, piece in enumerate(pieces(group) if "," in group else [group]):
            if column in HAVE_LEVELS and (first := LEVEL_FIRST.match(piece)):
                level, piece = [f"level {first[1] or first[2]}"], piece[first.end() :]
                if not piece:
                    after_colon = False
                    continue
            if place and found and column and _continues(found[-1], piece, column, after_colon):
                continue
            name, _, inside = piece.partition("(")
            in_brackets = pieces(re.sub("[()]", ",", inside)) if inside else ()
            details = list(islice(in_brackets, MOST_DETAILS + 1))
            before, _, after = name.rpartition(":")
            if after_colon := bool(before and _detail(after.strip())):
                name, details = before, [after.strip(), *details]
            elif rating := RATING.search(name.strip()):
                name, details = name.strip()[: rating.start()], [rating[0], *details]
                name = LAST_LEVEL.sub("", name.strip()) if column in HAVE_LEVELS else name.strip()
                name = LAST_DASH.sub("", name)
            found.append(Entry(name.strip(" :="), details + level))
            if len(found) > most:
                return found
    return found


def _continues(entry: Entry, piece: str, column: str, after_colon: bool) -> bool:
    """Adds what follows a comma to the entry before it, if it is no name by itself."""
    if column in RATED_LISTS or column in ("hobbies", "extra-beads"):
        return False
    if (after_colon and _detail(piece)) or LOOSE_DETAIL.fullmatch(piece):
        entry.details.append(piece)
        return True
    rest = entries(piece, 1)[0] if column in ("weapons", "armour") else None
    if not rest or not QUALIFIER.fullmatch(rest.name):
        return False
    if key(rest.name) in HARMS:
        entry.details.append(rest.name)
    else:
        entry.name += ", " + rest.name
    entry.details += rest.details
    return True


def is_detail(text: str) -> bool:
    return bool(_bracket_detail(text) or _detail(text))


def _number(detail: str) -> int | str:
    return cells.number(detail.replace("+ ", "+"))


@lru_cache(maxsize=1024)  # a roster has the same details in many rows
def _detail(text: str) -> Keys:
    """The keys of a test that this stands for, or none."""
    first, rest = [*re.split("[ :=]+", text, maxsplit=1), ""][:2]
    word = SHORT.get(key(first), key(first))
    if known_as(text) in ALONE:
        return dict(ALONE[known_as(text)])
    if word in WITH_A_VALUE and rest:
        return {word: _number(rest)}
    if known_as(first) in POINTS and rest.isdecimal():
        return {"cost": f"{rest} {first}"}
    if first.isdecimal() and rest and rest[0] != "+":
        return {"cost": text}
    return {}


@lru_cache(maxsize=1024)
def _bracket_detail(text: str) -> Keys:
    """The keys for the likes of "damage Strength+2", "silver", "soak +2" and "4 fights"."""
    first, rest = [*re.split("[ :=]+", text, maxsplit=1), ""][:2]
    word, words = known_as(first), key(text)
    if words in HARMS:
        return {"harm": words}
    if level := LEVEL.fullmatch(text):
        return {"level": int(level[1])}
    if words == "rite":
        return {"rite": True}
    if words.removeprefix("in-") in FORMS:
        return {"forms": words.removeprefix("in-")}
    if span := SPAN.fullmatch(words):
        return {"lasts": span[1].replace("-", " ")}
    is_change = word == "damage" and rest.lower().startswith(("+", "-", "diff"))
    if word in IN_BRACKETS and rest and not is_change:
        return {word: _number(rest)}
    if words in IGNORES_WOUNDS or (CHANGE.fullmatch(text) and not _detail(text)):
        return {"effect": text}
    return {}


def named_test(entry: Entry, column: str) -> tuple[Sheet, list[str]]:
    """The test, and why any of its details could not be used."""
    given: Sheet = {}
    muddles = []
    if len(entry.details) > MOST_DETAILS:
        return {"name": entry.name}, [f"has over {MOST_DETAILS} details, more than a test takes."]
    for detail in entry.details:
        if column == "weapons" and BOOK_DAMAGE.fullmatch(detail):
            ways = f'"roll Dexterity+Melee, damage {detail}" or "effect {detail}"'
            muddles.append(f"{quoted(detail)} could be its damage or an effect. Write {ways}.")
            continue
        keys = _bracket_detail(detail) or _detail(detail)
        if isinstance(rating := _number(detail), int) and (column in RATED or detail[0] == "+"):
            keys = {RATED.get(column, "bonus"): rating}
        elif isinstance(rating, int) and column in HAVE_LEVELS:
            keys = {"level": rating}
        if again := keys.keys() & given.keys() & JOINED_BY.keys():
            name = again.pop()
            given[name] = f"{given[name]}{JOINED_BY[name]}{keys[name]}"
        elif twice := keys.keys() & given.keys():
            muddles.append(f"has its {twice.pop()} twice.")
        elif keys:
            given |= keys
        else:
            advice = did_you_mean(detail.split()[0], (*WITH_A_VALUE, *ALONE, *IN_BRACKETS, *HARMS))
            advice = advice or ' Write the likes of "1 Gnosis", "pull Will" or "roll Wits+Occult".'
            muddles.append(f"{quoted(detail)} is not understood.{advice}")
    if column == "professions" and "profession" not in given:
        muddles.append('needs its rating, like "Medic 3".')
    if column == "weapons" and str(given.get("effect")).lower().startswith("damage"):
        muddles.append('needs its damage in full, like "damage Strength+2" or "damage 6".')
    if column == "gifts" and given.keys() & {"rite", "fetish", "talen"}:
        given["gift"] = False
    if column == "rites" and given.keys() <= {"level"}:
        given["rite"] = True
    name = entry.name
    if column == "weapons" and "harm" in given and "roll" not in given:  # beads know no harm
        name += f", {given.pop('harm')}"
    return {"name": name, **STARTS_WITH.get(column, {}), **given}, muddles


def rating(entry: Entry) -> int | None:
    """Of an attribute, an ability or the like."""
    return next((value for value in map(_number, entry.details) if isinstance(value, int)), None)


def specialty(piece: str, own_traits: Container[str] = ()) -> tuple[str, str]:
    """The trait and the name in "Melee (Klaives)", "Melee: Klaives" or "Klaives (Melee)"."""
    if found := SPECIALTY.fullmatch(piece[:200]):
        for trait, name in permutations((found[1], found[2] or found[3])):
            if (known := meaning(trait) or key(trait)) in TRAITS or key(trait) in own_traits:
                return known if known in TRAITS else key(trait), name
    return "", piece


def kind_of_bead(entry: Entry) -> Sheet:
    """From "Wyrm 2 (purple)"."""
    kind: Sheet = {"name": entry.name}
    for value in map(_number, entry.details):
        kind["count" if isinstance(value, int) else "colour"] = value
    return kind


def switch(piece: str) -> tuple[str, object]:
    """From "w20", "ones cancel", "bonus cap = no" or "critical at 4"."""
    words = key(re.sub("[:=]", " ", piece))
    if words in PRESETS:
        return "preset", words
    for name, positions in sorted(SWITCHES, key=lambda switch: -len(switch[0])):
        value, is_flag = words[len(name) + 1 :], isinstance(positions[0], bool)
        if f"{words}-".startswith(key(name) + "-") and (value or is_flag):
            return name, cells.flag(value or "yes") if is_flag else cells.number(value)
    name, *value_given = re.split("[:=]", piece, maxsplit=1)
    return (name.strip(), value_given[0].strip()) if value_given else ("preset", piece)
