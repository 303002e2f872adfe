import pytest

from beadbag.play.draw import prepare
from beadbag.play.opposed import oppose
from beadbag.play.plans import felt_rage
from beadbag.rules.dice import PRESETS, SWITCHES
from beadbag.rules.named import NAMED_ROLLS

SPEND = {"willpower": "boost"}


def test_the_presets():
    house = {name: getattr(PRESETS["house"], name) for name, _ in SWITCHES}
    assert house == {
        "tens_twice": False,
        "damage_wounds": False,
        "ones_cancel": False,
        "willpower": "dice",
        "willpower_dice": 3,
        "bonus_cap": True,
        "critical_at": 5,
        "frenzy_difficulty": "moon",
        "frenzy_on": "passion",
        "halt": "ends",
        "beast_within": "permanent",
        "damage_ones_cancel": False,
        "gift_willpower": True,
    }
    w20 = {name: getattr(PRESETS["w20"], name) for name in house}
    book = {"ones_cancel": True, "willpower": "success", "bonus_cap": False}
    assert w20 == {**house, **book, "gift_willpower": False}


@pytest.mark.parametrize(
    ("faces", "how", "score"),
    [
        ([5, 6], {}, (1, "success")),
        ([7, 8], {"difficulty": 8}, (1, "success")),
        ([2, 5], {}, (0, "failure")),
        ([1, 5], {}, (0, "botch")),
        ([1, 6], {"needs": 2}, (1, "failure")),
        ([10, 10], {}, (2, "success")),
        ([9, 10], {"specialty": True}, (3, "success")),
        ([6] * 4, {}, (4, "success")),
        ([6] * 5, {}, (5, "critical")),
        ([6] * 5, {"needs": 6}, (5, "failure")),
    ],
)
def test_the_four_outcomes(dice, faces, how, score):
    assert dice().roll(len(faces), faces, **how) == score


@pytest.mark.parametrize(
    ("switch", "faces", "how", "score"),
    [
        ({"ones_cancel": True}, [1, 7, 7], {}, (1, "success")),
        ({"ones_cancel": True}, [1, 1, 1, 7], {}, (0, "failure")),
        ({"critical_at": 2}, [7, 7], {}, (2, "critical")),
        ({"critical_at": 6}, [7] * 5, {}, (5, "success")),
        ({"willpower": "success"}, [1, 2], SPEND, (1, "success")),
        ({"willpower": "success"}, [1, 2], {**SPEND, "needs": 2}, (1, "failure")),
        ({"willpower": "success"}, [], SPEND, (1, "success")),
    ],
)
def test_each_scoring_switch_works_alone(dice, switch, faces, how, score):
    assert dice(rules=switch).roll(len(faces), faces, **how) == score


def test_willpower_dice_cost_a_point_and_can_still_botch(dice):
    table = dice()
    assert table.roll(3, [1, 2, 2, 2, 2, 2], **SPEND) == (0, "botch")
    assert table.state.will == 4


@pytest.mark.parametrize(
    ("switch", "natural", "how", "size"),
    [
        ({}, 3, {"bonus": 3}, 6),
        ({}, 3, {"bonus": 4}, 6),
        ({}, 4, {**SPEND, "bonus": 2}, 8),
        ({}, 0, {"bonus": 2}, 0),
        ({"bonus_cap": False}, 1, {**SPEND, "bonus": 2}, 6),
        ({"willpower_dice": 1}, 5, SPEND, 6),
        ({"willpower": "success"}, 5, SPEND, 5),
    ],
)
def test_bonus_dice(dice, switch, natural, how, size):
    assert dice(rules=switch).plan(natural, **how).size == size


def test_the_form_is_part_of_the_natural_pool(dice):
    table = dice(attributes={"strength": 1}, state={"form": "crinos"})
    assert table.plan("strength", bonus=9).size == 10


def test_the_pool_is_floored_only_at_the_end(dice):
    assert dice(state={"wounds": 6}).plan(3, bonus=3).size == 1


@pytest.mark.parametrize("needs", [0, 1])
def test_an_empty_pool_fails(dice, needs):
    assert dice(state={"wounds": 6}).roll(3, [], needs=needs) == (0, "failure")


def test_a_pool_stops_at_40(dice):
    assert dice().plan(20, bonus=20).size == 40
    assert "the most is 40" in dice().refuses(21, bonus=20).why


@pytest.mark.parametrize(("harder", "difficulty"), [(-9, 2), (9, 10)])
def test_a_computed_difficulty_is_held_to_2_to_10(dice, harder, difficulty):
    assert dice().plan(3, harder=harder).difficulty == difficulty


def test_soak_takes_no_wound_penalty_even_when_incapacitated(dice):
    table = dice(
        attributes={"stamina": 3}, test={"roll": "stamina", "wounds": False}, state={"wounds": 7}
    )
    assert table.roll("own", [6, 6, 6]) == (3, "success")


@pytest.mark.parametrize(
    ("theirs", "defending", "verdict"),
    [(1, False, "won"), (2, False, "lost"), (2, True, "won"), (3, True, "lost")],
)
def test_the_defender_wins_a_tie(dice, theirs, defending, verdict):
    table = dice()
    roll = table.do(prepare, table.test(3)).but(drawn=(2, 7, 8))
    assert verdict in table.do(oppose, roll, theirs, defending).text


def test_the_named_rolls_and_which_are_social(dice):
    table = dice(
        will=5,
        rage=6,
        attributes={"composure": 3, "wits": 3, "charisma": 3, "manipulation": 3},
        abilities={"intimidation": 2, "subterfuge": 2, "empathy": 2},
    )
    assert [("+".join(test.traits), table.plan(test).size) for test in NAMED_ROLLS] == [
        ("composure+wits", 6),
        ("charisma+intimidation", 4),
        ("manipulation+intimidation", 4),
        ("composure+subterfuge", 4),
        ("wits+empathy", 5),
        ("wits+intimidation", 5),
    ]


@pytest.mark.parametrize(("rage", "size"), [(3, 4), (5, 4), (7, 2), (10, 0)])
def test_the_beast_takes_a_die_for_each_point_of_rage_above_will(dice, rage, size):
    table = dice(will=5, rage=rage, attributes={"appearance": 4, "wits": 4}, state={"will": 0})
    assert (table.plan("appearance").size, table.plan("wits").size) == (size, 4)


@pytest.mark.parametrize(("which", "size", "curse"), [("permanent", 5, 6), ("current", 2, 9)])
def test_which_rage_others_sense(dice, which, size, curse):
    table = dice(will=5, rage=6, rules={"beast_within": which}, state={"rage": 9})
    assert table.plan(6, social=True).size == size
    assert felt_rage(table.sheet, table.state) == curse
