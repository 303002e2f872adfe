"""The pulls and rolls that are not a fight's."""

from beadbag.loading import seldom
from beadbag.play.catalogue import can_make, named_rolls, own_place, pool_test
from beadbag.play.moves.move import Draw, Move, Option, draw_of
from beadbag.play.moves.own import own_tests
from beadbag.play.moves.rage import ask_moon
from beadbag.play.state import State
from beadbag.rules import beads, combat, named
from beadbag.rules.named import NamedTest, by_number, by_traits
from beadbag.rules.traits import ABILITIES, HIGHEST, PAPER_ORDER, label
from beadbag.sheet.character import Character


def test_moves(sheet: Character, state: State) -> list[Move]:
    return first_tests(sheet, state) + own_tests(sheet, state) + further_tests(sheet, state)


def _is_offered(sheet: Character, test: NamedTest) -> bool:
    """Whether the sheet can make a built-in test, and has none of its own by that name."""
    return can_make(sheet, test) and own_place(sheet, test.game, test.name) is None


def _built_in(sheet: Character, code: str, test: NamedTest) -> list[Move]:
    return [draw_of(code, test)] if _is_offered(sheet, test) else []


def frenzy_test(sheet: Character, state: State) -> list[Move]:
    """A pull needs the moon. Only the Storyteller sets that on a sealed game, so there it asks."""
    if state.frenzy != "due" and (state.frenzy or not sheet.can_frenzy()):
        return []
    if state.game == "dice":
        return [draw_of("frenzy", named.FRENZY_ROLL)]
    move = Draw("frenzy", named.FRENZY_PULL.name, _frenzy_pull)
    if state.seal == "sealed" and not state.moon:
        move.asking(ask_moon)
    return [move.noting("due" if state.offer == "frenzy" else "")]


def _frenzy_pull(sheet: Character, state: State, moon: str = "") -> NamedTest:
    return named.FRENZY_PULL.but(moon=moon)


def first_tests(sheet: Character, state: State) -> list[Move]:
    """Will, and then a pool of two traits or a combat pull."""
    moves = _built_in(sheet, "will", by_traits(state.game, "will"))
    if state.game == "beads":
        return moves + _built_in(sheet, "combat", named.COMBAT)
    if attributes(sheet):
        moves.append(Draw("pool", "Attribute + Ability", pool_test).asking(_ask_traits))
    return moves


def further_tests(sheet: Character, state: State) -> list[Move]:
    game, dice = state.game, state.game == "dice"
    moves: list[Move] = []
    for test in named_rolls(sheet) if dice else ():
        if _is_offered(sheet, test):
            moves.append(Draw("named", test.name, _as_given, test))
    for trait in ("gnosis", "rage") + (() if dice else ("lore",)) + sheet.backgrounds():
        if sheet.rating(trait) and own_place(sheet, game, trait) is None:
            moves.append(Draw("trait", label(trait), pool_test, trait))
    if not dice:
        moves += _built_in(sheet, "hobby", named.HOBBY)
    if sheet.rating("gnosis") and own_place(sheet, game, named.SIDEWAYS.name) is None:
        moves.append(Draw("sideways", named.SIDEWAYS.name, _sideways).asking(_ask_place))
    if sheet.rating("gnosis") and not dice and own_place(sheet, game, named.ATTUNE.name) is None:
        moves.append(Draw("attune", named.ATTUNE.name, _attune).asking(_ask_rating))
    return moves + [Draw("number", "Any number", _number).asking(_ask_number)]


def attributes(sheet: Character) -> list[str]:
    return [trait for trait in PAPER_ORDER if sheet.has(trait)]


def abilities(sheet: Character) -> list[str]:
    """With the sheet's own, and its Backgrounds."""
    return sorted(ABILITIES + sheet.own_abilities)


def _as_given(sheet: Character, state: State, test: NamedTest) -> NamedTest:
    return test


@seldom
def _ask_traits(sheet: Character, state: State) -> list[Option]:
    first = [(trait, label(trait)) for trait in attributes(sheet)]
    second = [(trait, label(trait)) for trait in abilities(sheet)] + first + [("", "No ability")]
    return [
        Option("attribute", "Attribute", first[0][0], None, first),
        Option("ability", "Ability", "", None, second),
    ]


@seldom
def _sideways(sheet: Character, state: State, place: str, mirror: bool = False) -> NamedTest:
    if state.game == "dice":
        return combat.STEP_SIDEWAYS.but(difficulty=dict(combat.GAUNTLET_DIFFICULTIES)[place])
    return named.SIDEWAYS.but(needs=beads.to_step_sideways(dict(beads.GAUNTLET)[place], mirror))


@seldom
def gauntlets(state: State) -> tuple[tuple[str, int], ...]:
    return combat.GAUNTLET_DIFFICULTIES if state.game == "dice" else beads.GAUNTLET


@seldom
def _ask_place(sheet: Character, state: State) -> list[Option]:
    places = [(place, place) for place, _ in gauntlets(state)]
    asks = [Option("place", "Where?", places[0][0], None, places)]
    if state.game == "beads":
        mirrors = ((False, "No mirror"), (True, "Large mirror"))
        asks.append(Option("mirror", "At a mirror?", False, None, mirrors))
    return asks


@seldom
def _attune(sheet: Character, state: State, rating: int) -> NamedTest:
    return named.ATTUNE.but(needs=beads.to_attune(rating))


@seldom
def _ask_rating(sheet: Character, state: State) -> list[Option]:
    return [Option("rating", "The fetish's rating", 5, (1, HIGHEST))]


def _number(sheet: Character, state: State, number: int) -> NamedTest:
    return by_number(state.game, number)


@seldom
def _ask_number(sheet: Character, state: State) -> list[Option]:
    return [Option("number", f"How many {state.game}?", 3, (1, beads.MOST_BEADS))]
