"""A hit and its soak in the dice game, and the roll to change form."""

from beadbag.loading import seldom
from beadbag.play.actions import hit
from beadbag.play.catalogue import built_in, can_make
from beadbag.play.moves.move import Draw, Move
from beadbag.play.state import Entry, Refusal, State, must_be_among
from beadbag.rules import combat
from beadbag.rules.named import MOST_HIT, SOAK, NamedTest
from beadbag.rules.traits import HARMS
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.traits import Form, Harm


def struck(sheet: Character, state: State, levels: int, harm: "Harm") -> Entry:
    """Enter a hit before its soak, so that switching off cannot escape it."""
    state.must_be_free()
    if state.game != "dice":
        raise Refusal("Hits are soaked only in the dice game.")
    if not 1 <= levels <= MOST_HIT:
        raise Refusal(f"A hit is from 1 to {MOST_HIT} levels.")
    must_be_among(harm, HARMS, "A hit")
    if not can_make(sheet, built_in(sheet, SOAK)):
        raise Refusal("The sheet has no Stamina.")
    state.fight, state.hit_levels, state.hit_harm = True, levels, harm
    return Entry(kind="struck", text=f"Hit by {levels} {harm}")


def soak_moves(sheet: Character, state: State) -> list[Move]:
    """The ways to settle a hit that waits."""
    if not state.hit_levels:
        return []
    soak = Draw("soak", f"Soak {state.hit_levels} {state.hit_harm}", soak_test)
    return [soak, Move("take-unsoaked", "Take it unsoaked", take_unsoaked)]


def soak_test(sheet: Character, state: State) -> NamedTest:
    """The soak of the hit that is owed."""
    test = built_in(sheet, SOAK)
    harm = state.hit_harm or test.harm
    return test.but(game="dice", kind="soak", attack=0, harm=harm, levels=state.hit_levels)


def take_unsoaked(sheet: Character, state: State) -> Entry:
    levels, harm = state.hit_levels, state.hit_harm
    if not levels:
        raise Refusal("No hit is waiting.")
    state.hit_levels, state.hit_harm = 0, ""
    return hit(sheet, state, levels, harm)


@seldom
def shift_test(sheet: Character, towards: "Form") -> NamedTest:
    return built_in(sheet, combat.SHIFT).but(towards=towards)
