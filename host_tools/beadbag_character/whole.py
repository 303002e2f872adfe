"""A whole sheet: the part that play needs, and the part that only matters between evenings."""

from beadbag.keeper.intake import storable
from beadbag.rules.traits import HIGHEST, HIGHEST_RANK, key
from beadbag.rules.value import Value
from beadbag.sheet.character import Character
from beadbag.sheet.check import Faulty
from beadbag.sheet.fields import Fault, Fields, text
from beadbag_character.edits import plain_key, spelt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from beadbag_character.edits import Table

# These keys never reach a board, and neither does a test's `level`.
OFF_BOARD = ("tribe", "totem", "experience", "renown", "temporary-renown")
# Nor do these, which an event reads as it does a roster's columns.
ABOUT_THE_PLAYER = ("player", "plays-with")
RENOWN = ("glory", "honor", "wisdom")
NOT_FOR_PLAY = OFF_BOARD + ABOUT_THE_PLAYER
LONGEST_TRIBE = 40  # and a totem's name
MOST_EXPERIENCE = 9999
MOST_TEMPORARY = 99
HIGHEST_LEVEL = HIGHEST_RANK
POWERS = ("gift", "rite", "fetish", "talen")
NO_LEVEL = ("weapon", "profession", "hobby")
# In TOML, a key that is added at the end falls under the last heading.
NO_BACKGROUNDS = ("experience", "toughness", "hide", "senses") + RENOWN


class Whole(Value):
    table: "Table" = {}  # the sheet as it was given
    play: "Table" = {}  # the part of it that goes into sheet.json
    character: Character = Character()
    tribe: str = ""
    totem: str = ""
    experience: int = 0  # not yet spent
    renown: dict[str, int] = {}  # permanent, for each of RENOWN
    temporary: dict[str, int] = {}
    levels: dict[str, int] = {}  # by the key of a Gift's or Rite's name


def check_whole(table: "Any") -> Whole:
    """Raises Faulty with all that is wrong, in either part."""
    faults: list[Fault] = []
    if not isinstance(table, dict):
        Fields(table, (), faults)
        raise Faulty(faults)
    whole = Whole(table=table, play=for_play(table))
    try:
        whole.character = storable(whole.play)
    except Faulty as faulty:
        faults += [_with_all_keys(fault) for fault in faulty.faults]
    top = Fields({name: table[name] for name in table if name not in whole.play}, (), faults)
    whole.tribe, whole.totem = _name(top, "tribe"), _name(top, "totem")
    whole.experience = top.number("experience", 0, MOST_EXPERIENCE, 0)
    whole.renown = _renown(top, "renown", HIGHEST)
    whole.temporary = _renown(top, "temporary-renown", MOST_TEMPORARY)
    whole.levels = _levels(table, faults)
    backgrounds = spelt(table, "backgrounds")
    for name in table[backgrounds] if isinstance(table.get(backgrounds), dict) else ():
        if plain_key(name) in NO_BACKGROUNDS:
            faults.append(Fault((backgrounds, name), "is not a Background."))
    if faults:
        raise Faulty(faults)
    return whole


def for_play(table: "Table") -> "Table":
    """Without what only matters between evenings, so that an award leaves it the same."""
    play = {name: table[name] for name in table if key(name) not in NOT_FOR_PLAY}
    tests = spelt(table, "tests")
    if isinstance(table.get(tests), list):
        play[tests] = [_without_level(test) for test in table[tests]]
    return play


def _has_level(test: object) -> bool:
    return isinstance(test, dict) and "level" in map(str.lower, test)


def _without_level(test: "Any") -> "Any":
    """A level says that this is a Gift or a Rite, so play is told that in its place."""
    if not _has_level(test):
        return test
    rest = {name: test[name] for name in test if name.lower() != "level"}
    if not {key(name) for name in rest} & set(POWERS + NO_LEVEL + ("cost",)):
        words = key(str(test.get(spelt(test, "name")))).split("-")
        rest["rite" if "rite" in words else "gift"] = True
    return rest


def _with_all_keys(fault: Fault) -> Fault:
    """A key that the board's validator does not know may have been meant for one of these."""
    if len(fault.path) == 1 and "tests" in fault.known:
        fault.known = list(fault.known) + [name.replace("-", "_") for name in OFF_BOARD]
    elif len(fault.path) == 3 and "cost" in fault.known:
        fault.known = list(fault.known) + ["level"]
    return fault


def _name(top: Fields, name: str) -> str:
    if name not in top.given:
        return ""
    return text(top.get(name), LONGEST_TRIBE, top.place(name), top.faults)


def _renown(top: Fields, name: str, most: int) -> dict[str, int]:
    found = {kind: 0 for kind in RENOWN}
    if name in top.given:
        table = top.table(name)
        if "honor" in table.given and "honour" in table.given:
            table.fault("honour", 'is given twice, also as "honor".')
        for given in table.given:
            if plain_key(given) in RENOWN:
                found[plain_key(given)] = table.number(given, 0, most, 0)
            else:
                table.fault(given, "is not Glory, Honor or Wisdom.", given, RENOWN)
    return found


def _levels(table: "Table", faults: list[Fault]) -> dict[str, int]:
    levels, tests = {}, spelt(table, "tests")
    for place, test in enumerate(table[tests] if isinstance(table.get(tests), list) else ()):
        if _has_level(test):
            level = {name: test[name] for name in test if name.lower() == "level"}
            fields = Fields(level, (tests, place), faults)
            name = key(str(test.get(spelt(test, "name"))))
            levels[name] = fields.number("level", 1, HIGHEST_LEVEL, 1)
            given = {key(name) for name in test}
            if given & set(NO_LEVEL) and not [p for p in POWERS if test.get(spelt(test, p))]:
                fields.fault("level", "is for a Gift, a Rite or a fetish.")
    return levels
