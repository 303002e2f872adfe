"""What is owed, what follows a result, and what a repeat keeps."""

from beadbag.play.draw import cost
from beadbag.play.state import Entry, State
from beadbag.rules.named import FRENZY_KINDS, LEVEL_KINDS, NAMED_ROLLS, NamedTest, by_traits
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Owed = Literal["", "soak", "frenzy-roll", "frenzy-choice"]
    Step = Literal["", "damage", "their-successes", "round", "again", "frenzy", "frenzy-test"]


def owed(state: State) -> "Owed":
    """What must be settled before any other play."""
    if state.hit_levels:
        return "soak"
    if not state.pending():
        return ""
    return "frenzy-roll" if state.frenzy == "due" else "frenzy-choice"


def next_step(state: State, result: Entry, last_test: "NamedTest | None") -> "Step":
    """What follows this result. `last_test` is the last one that may be repeated."""
    test = result.test
    if state.pending() or (test.kind in FRENZY_KINDS and state.frenzy):
        return "frenzy"
    if test.attack and state.attack:
        return "damage"
    if test.opposed:
        return "their-successes"
    if test.kind == "initiative" or (test.attack and not (last_test and last_test.attack)):
        return "round"
    # A sheet's own Soak or Damage has no levels when it is rolled outside a round.
    if test.repeats() or test.attack or (test.kind in LEVEL_KINDS and not test.levels):
        return "again"
    return "frenzy-test" if test.kind == "frenzy" else ""


def may_oppose(roll: Entry) -> bool:
    return roll.kind == "roll" and roll.test.kind not in FRENZY_KINDS + ("initiative",)


def test_after(result: Entry, last_test: "NamedTest | None") -> NamedTest:
    """The test that the step "again" makes. After damage, it is the attack."""
    test = result.test
    return last_test if last_test and (test.repeats() or test.attack) else test


def test_at_rest(
    sheet: Character, state: State, last_test: "NamedTest | None"
) -> "NamedTest | None":
    """The test that one press makes, with no result on show.

    In a fight or a frenzy with dice that is only ever an attack or an extended roll.
    """
    test = last_test if last_test and last_test.game == state.game else None
    if state.game == "dice" and (state.fight or state.frenzy):
        return test if test and (test.attack or test.goal) else None
    if test:
        return test
    perceives = state.game == "dice" and sheet.has("composure") and sheet.has("wits")
    return NAMED_ROLLS[0] if perceives else by_traits(state.game, "will")


def needs_no_preview(sheet: Character, state: State, test: NamedTest) -> bool:
    """Whether a repeat may be drawn unseen: it uses nothing up, and no split is under way."""
    return not (state.split_used or test.talen or any(test.cost) or any(cost(sheet, state, test)))


def for_a_repeat(test: NamedTest) -> NamedTest:
    """Ignored wounds and a share of a split pool are for one draw only."""
    return test.but(excused=False, split=0) if test.excused or test.split else test


def for_a_new_turn(test: NamedTest) -> NamedTest:
    """The Storyteller's adjustments and a Will point belonged to the turn that has ended."""
    return test.but(excused=False, split=0, adjust=0, harder=0, willpower="")
