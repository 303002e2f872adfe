"""When each of a fight's rolls may be made, and what it brings about."""

from beadbag.loading import seldom
from beadbag.play import wounds
from beadbag.play.actions import change_form
from beadbag.play.attacks import must_have_the_form, must_owe_damage
from beadbag.play.state import Entry, Refusal, State
from beadbag.rules import combat
from beadbag.rules.dice import PASSED, Roll
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import HIGHEST, INCAPACITATED, label
from beadbag.sheet.character import Character

MOST_SUCCESSES = 63


def begin_roll(sheet: Character, state: State, test: NamedTest) -> NamedTest:
    """Refuse a fight's roll unless this is the moment for it, and settle what was owed.

    Returns the test to roll: a soak is always of the hit that is owed, whatever was asked.
    """
    kind = test.kind
    if kind == "soak" and state.hit_levels:
        test = test.but(harm=state.hit_harm, levels=state.hit_levels)
        state.hit_levels, state.hit_harm = 0, ""
        return test
    state.must_be_free()
    if kind == "soak":
        if test.levels:
            raise Refusal("That hit has been soaked.")
    elif kind == "damage":
        if test.attack:
            must_owe_damage(state)
            if test.attack != state.attack or test.levels > state.attack_successes:
                raise Refusal("That is the damage of an earlier attack.")
            state.attack = state.attack_successes = 0
    elif kind == "regenerate":
        _must_be_able_to_regenerate(sheet, state)
    elif kind == "remain-active":
        _must_be_able_to_remain(sheet, state)
        state.fight = state.remained = True
    elif kind == "shift":
        if test.towards == state.form:
            raise Refusal(f"You are in {label(state.form)} already.")
        change_form(sheet, state.but(), test.towards or state.form)  # only to see if it refuses
    else:
        if not test.excused:
            state.must_be_able()
        if test.attack:
            must_have_the_form(sheet, state, test)
        if kind != "sideways":
            state.fight = True
    return test


def _must_be_able_to_regenerate(sheet: Character, state: State) -> None:
    if not sheet.garou:
        raise Refusal("Only Garou regenerate.")
    if sheet.in_natural_form(state.form):
        raise Refusal("You cannot regenerate in your breed form.")
    wounds.must_be_mendable(state)


def _must_be_able_to_remain(sheet: Character, state: State) -> None:
    if not (sheet.garou and sheet.rating("rage")):
        raise Refusal("Only a Garou's Rage can do that.")
    if state.wounds < INCAPACITATED:
        raise Refusal("That is only for the Incapacitated.")
    if state.remained:
        raise Refusal("You have tried that in this fight.")


@seldom
def finish_roll(sheet: Character, state: State, entry: Entry) -> None:
    """Apply what the roll brings, so that it is saved in the same entry as the dice."""
    test, roll = entry.test, entry.plan
    assert isinstance(roll, Roll)
    successes, outcome = roll.score(entry.drawn)
    kind, passed = test.kind, outcome in PASSED
    if kind == "soak":
        wounds.wound(sheet, state, max(0, test.levels - successes), test.harm)
    elif test.attack and kind != "damage":
        state.attack = test.attack if passed else 0
        state.attack_successes = min(successes, MOST_SUCCESSES) if passed else 0
    elif kind == "initiative":
        if not state.past_first_turn and wounds.has_room_for_rage(sheet, state):
            state.offer = "first-turn"
        state.past_first_turn = True
    elif not passed:
        return
    elif kind == "regenerate":
        wounds.mend(sheet, state)
    elif kind == "shift" and test.towards:
        state.take_form(combat.shifted(state.form, test.towards, successes))
    elif kind == "remain-active":
        for _ in range(successes):
            wounds.mend(sheet, state, True)
        state.frenzy, state.held, state.may_halt = "berserk", False, False
        state.frenzy_successes = max(state.frenzy_successes, min(successes, HIGHEST))
        state.thrall = state.thrall or roll.fury(successes) == "thrall"
        if state.form != "hispo":
            state.take_form("crinos")
