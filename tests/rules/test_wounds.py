"""The three kinds of wound, and dying."""

import contextlib
import random

import pytest

from beadbag.play import actions, upkeep
from beadbag.play.state import END_FIGHT, Refusal


def test_heal_mends_lethal_then_bashing(dice):
    table, tracks = dice(), []
    for harm in ("bashing", "lethal", "aggravated"):
        table.do(actions.hit, 1, harm)
    for aggravated in (False, False, True):
        table.do(actions.heal, aggravated)
        tracks.append(table.track())
    assert tracks == [(1, 0, 1), (0, 0, 1), (0, 0, 0)]
    assert table.state.will == 5


def test_a_days_rest_is_not_had_in_a_fight(dice):
    table = dice(state={"wounds": 1, "aggravated": 1, "fight": True})
    assert table.refusal(actions.heal, True).remedy == END_FIGHT


@pytest.mark.parametrize(
    ("game", "form", "harm", "track"),
    [
        ("beads", "homid", "silver", (0, 0, 2)),
        ("dice", "homid", "silver", (0, 2, 0)),
        ("dice", "glabro", "silver", (0, 0, 2)),
    ],
)
def test_the_kind_that_a_harm_leaves(request, game, form, harm, track):
    table = request.getfixturevalue(game)(state={"form": form})
    table.do(actions.hit, 2, harm)
    assert table.track() == track


def test_damage_past_the_track_is_kept_and_must_be_healed(dice):
    table = dice()
    assert table.do(actions.hit, 9).text == "Hit 9: Dying by 2"
    assert table.do(actions.hit, 1, "bashing").text == "Hit 1: Dying by 3"
    said = [table.do(actions.heal, False).text[8:] for _ in range(4)]
    assert said == ["Dying by 2", "Dying by 1", "Incapacitated", "Crippled"]


def test_aggravated_levels_past_the_track_stay_aggravated(dice):
    table = dice(state={"wounds": 7})
    table.do(actions.hit, 3, "aggravated")
    for _ in range(7):
        table.do(actions.heal, False)
    assert (table.track(), table.state.wounds) == ((0, 0, 3), 3)


@pytest.mark.parametrize(
    ("field", "value", "track"),
    [
        ("bashing", 0, (0, 4, 3)),
        ("lethal", 1, (2, 1, 3)),
        ("aggravated", 5, (2, 4, 5)),
        ("wounds", 7, (2, 2, 3)),
        ("wounds", 4, (1, 0, 3)),
        ("wounds", 0, (0, 0, 0)),
    ],
)
def test_corrections(dice, field, value, track):
    table = dice(state={"wounds": 7, "dying": 2, "bashing": 2, "aggravated": 3})
    table.do(upkeep.correct, field, value)
    assert table.track() == track


def test_the_kinds_always_add_up(dice):
    table, chance = dice(), random.Random(1)
    for _ in range(1500):
        harm = chance.choice(("bashing", "lethal", "aggravated"))
        field = chance.choice((harm, "wounds"))
        steps = [(actions.hit, chance.randint(1, 20), harm), (actions.heal, chance.random() < 0.5)]
        with contextlib.suppress(Refusal):
            table.do(*chance.choice([*steps, (upkeep.correct, field, chance.randint(0, 7))]))
        state = table.state
        assert min(table.track()) >= 0 and state.bashing <= 7
        assert state.wounds == min(sum(table.track()), 7) and state.dying <= 56
