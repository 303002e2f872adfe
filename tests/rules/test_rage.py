"""Gaining and spending Rage, and its lock with Gnosis."""

import pytest

from beadbag.play import actions, rage_actions, upkeep
from beadbag.play.state import NEXT_TURN
from beadbag.rules.moon import PHASES

USES = {
    "spend": lambda table, point: table.do(actions.spend, point),
    "roll": lambda table, point: table.roll(point, [2] * 4),
}


@pytest.mark.parametrize(
    ("on", "had", "passion", "has", "forced"),
    [
        ("passion", 3, True, 4, False),
        ("passion", 4, True, 5, True),
        ("passion", 10, True, 10, True),
        ("passion", 4, False, 5, False),
        ("any", 4, False, 5, True),
        ("any", 3, False, 4, False),
    ],
)
def test_which_gains_force_a_frenzy_roll(dice, on, had, passion, has, forced):
    table = dice(rage=4, rules={"frenzy_on": on}, state={"rage": had})
    table.do(rage_actions.gain_rage, "Passion" if passion else "Other", passion)
    assert (table.state.rage, table.state.pending()) == (has, forced)


def test_permanent_rage_of_10_is_never_passed(dice):
    table = dice(rage=10)
    table.do(rage_actions.gain_rage, "Passion", True)
    assert (table.state.rage, table.state.pending()) == (10, False)


def test_a_forced_roll_comes_before_all_else(dice):
    table = dice()
    table.do(rage_actions.gain_rage, "Passion", True)
    for action in ((actions.next_turn,), (actions.shift, "lupus"), (actions.spend, "rage")):
        assert "comes first" in table.refusal(*action).why
    assert "comes first" in table.refuses(3).why
    table.refusal(actions.play, "beads")
    assert table.frenzy(0) == "calm"
    assert table.roll(1, [6]) == (1, "success")


@pytest.mark.parametrize(
    ("phase", "points"), list(zip(PHASES, [1, 3, 3, 3, 4, 2, 3, 2], strict=True))
)
def test_the_first_sight_of_the_moon(dice, phase, points):
    table = dice(state={"rage": 0})
    table.do(rage_actions.see_moon, phase)
    assert table.state.rage == points


def test_the_moon_gives_once_a_night(dice):
    table = dice()
    table.do(rage_actions.see_moon, "full")
    table.do(actions.next_turn)
    assert "tonight" in table.refusal(rage_actions.see_moon, "full").why
    table.do(upkeep.new_night)
    table.do(rage_actions.see_moon, "full")
    assert table.state.rage == 10


@pytest.mark.parametrize(("on", "forced"), [("passion", False), ("any", True)])
def test_whether_the_moon_forces_a_roll(dice, on, forced):
    table = dice(rules={"frenzy_on": on})
    table.do(rage_actions.see_moon, "new")
    assert table.state.pending() == forced


@pytest.mark.parametrize(("rage", "most"), [(1, 1), (4, 2), (5, 3)])
def test_extra_actions_stop_at_half_permanent_rage(dice, rage, most):
    table = dice(rage=rage, state={"rage": 10})
    for _ in range(most):
        table.do(rage_actions.extra_action)
    assert table.refusal(rage_actions.extra_action).remedy == NEXT_TURN
    table.do(actions.next_turn)
    table.do(rage_actions.extra_action)
    assert table.state.rage == 9 - most


def test_a_point_changes_form_at_once(dice):
    table = dice()
    table.do(rage_actions.instant_change, "hispo")
    assert (table.state.form, table.state.rage) == ("hispo", 3)


def test_a_point_shakes_off_pain_for_a_turn(dice):
    table = dice(state={"wounds": 4})
    table.do(rage_actions.shake_off)
    assert (table.plan(5).size, table.state.rage) == (5, 3)
    table.do(actions.next_turn)
    assert table.plan(5).size == 3


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize(("first", "second"), [("rage", "gnosis"), ("gnosis", "rage")])
def test_rage_and_gnosis_never_share_a_turn(dice, use, first, second):
    table = dice()
    USES[use](table, first)
    USES[use](table, first)
    assert table.refusal(actions.spend, second).remedy == NEXT_TURN
    assert table.refuses(second).remedy == NEXT_TURN
    table.do(actions.next_turn)
    USES[use](table, second)


def test_only_a_gift_may_demand_both(dice):
    table = dice(test={"roll": "gnosis", "cost": "1 rage"})
    assert "Only a Gift" in table.refuses("rage+gnosis").why
    assert table.roll("own", [6, 2, 2, 2]) == (1, "success")
    assert table.state.rage == 3


def test_a_frenzy_roll_uses_rage_but_gnosis_cannot_dodge_it(dice):
    table = dice()
    table.do(actions.spend, "gnosis")
    assert table.frenzy(0) == "calm"
    table.do(actions.next_turn)
    table.frenzy(0)
    assert table.refusal(actions.spend, "gnosis").remedy == NEXT_TURN


def test_rage_that_cannot_rise_does_not_say_that_it_did(dice):
    table = dice(state={"rage": 10})
    assert table.do(rage_actions.gain_rage, "Other", False).text == "Rage stays 10: Other"
    table.do(actions.hit, 1)
    assert not table.state.offer
