"""The tests that a character has: the sheet's own, and the built-in ones that these replace."""

from binascii import crc32

from beadbag.play.state import State
from beadbag.rules.dice import EASIEST, USUAL
from beadbag.rules.named import ATTACK_KEYS, LEVEL_KINDS, NAMED_ROLLS, NamedTest, by_traits
from beadbag.rules.traits import key
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.named import Game

# A cache for own_place(): the last sheet's tests, and a mark of each one's key.
# One screen looks up many names, and making the keys takes a board 10 ms.
_last: "list[tuple[object, list[int]]]" = []


def sheet_test(sheet: Character, index: int, game: "Game") -> NamedTest:
    """One of the sheet's tests, with what the rules add to it.

    Its own Claw is still a claw, its own Regenerate heals, and its own Soak cannot botch.
    """
    test = sheet.tests[index]
    if test.unknown:
        return test.but(game=game, traits=("gnosis",))
    if test.game != "dice":
        return test
    if test.fetish and test.traits == ("gnosis",):
        if test.difficulty == USUAL and not test.own_difficulty:
            return test.but(difficulty=max(EASIEST, test.fetish))
    elif test.kind == "plain" and not test.attack:
        name = key(test.name)
        if name in LEVEL_KINDS or (name == "regenerate" and sheet.garou):
            return test.but(kind=name)
        if name in ATTACK_KEYS and (sheet.garou or name not in ("bite", "claw")):
            return test.but(attack=ATTACK_KEYS.index(name) + 1)
    return test


def _mark(name: bytes) -> int:
    return crc32(name) >> 8  # small enough to take no heap


def own_place(sheet: Character, game: str, name: str) -> "int | None":
    """Where the sheet's test for this game stands, by its key or by a built-in test's name."""
    if not (_last and _last[0][0] is sheet.tests):
        marks = [_mark(key(sheet.test_name(index)).encode()) for index in range(len(sheet.tests))]
        _last[:] = [(sheet.tests, marks)]
    # Such a name is tidy enough to become its key as bytes, which a board makes far quicker.
    wanted, marks, found = name.encode().lower().replace(b" ", b"-"), _last[0][1], None
    mark = _mark(wanted)
    for index, its_game in enumerate(sheet.test_games()) if mark in marks else ():
        may_be = marks[index] == mark and its_game in (game, "")
        if may_be and key(sheet.test_name(index)).encode() == wanted:
            found = index
    return found


def built_in(sheet: Character, test: NamedTest) -> NamedTest:
    """A built-in test, or the sheet's test of the same name, which then does its job in a fight."""
    index = own_place(sheet, test.game, test.name)
    if index is None:
        return test
    own = sheet.tests[index]
    if own.unknown or own.fetish:
        return sheet_test(sheet, index, test.game or "dice")
    if own.kind != "plain" or own.attack or not own.game or test.kind == "initiative":
        return own
    return own.but(kind=test.kind, attack=test.attack, opposed=own.opposed or test.opposed)


def can_make(sheet: Character, test: NamedTest) -> bool:
    """Whether the sheet has every attribute that the test needs."""
    return all([sheet.has(trait) for trait in test.traits])


def named_rolls(sheet: Character) -> list[NamedTest]:
    """The house rules' named rolls, fitted to a sheet that has the book's attributes instead."""
    perception, threaten, hint, bluff, spot, notice = NAMED_ROLLS
    if not sheet.has("composure"):
        sense = "perception" if sheet.has("perception") else "wits"
        perception = perception.but(traits=(sense, "alertness"))
        bluff = bluff.but(traits=("manipulation", "subterfuge"))
    return [perception, threaten, hint, bluff, spot, notice]


def pool_test(sheet: Character, state: State, *traits: str) -> NamedTest:
    """A test of these traits. An empty name stands for no ability."""
    return by_traits(state.game, *[trait for trait in traits if trait])
