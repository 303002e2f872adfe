"""Lasting effects, fetishes and talens, and what a change of sheet keeps."""

import pytest

from beadbag.play import actions, attacks, upkeep
from beadbag.play.draw import prepare
from beadbag.play.effect_actions import end_effect
from beadbag.play.effects import running
from beadbag.rules.combat import INITIATIVE, natural_attack
from beadbag.rules.effects import MOST_RUNNING
from beadbag.rules.named import COMBAT, FRENZY_PULL, SOAK
from beadbag.sheet.check import Faulty, check
from beadbag.sheet.identity import same_character
from characters import REED, YLVA

RESIST_PAIN = {"name": "Resist Pain", "cost": "1 will", "effect": "no wound penalty"}
RAZOR_CLAWS = {"name": "Razor Claws", "cost": "1 rage", "effect": "claw damage +2"}
ARMOR = {"name": "Armor", "cost": "1 gnosis", "roll": "stamina", "effect": "soak +successes"}
FRAY = {"name": "Fray", "effect": "initiative +10"}
PLATE = {"name": "Plate", "armour": 1, "effect": "all tests -1", "lasts": "4 fights"}
DRAUGHT = {"name": "Draught", "talen": 1, "effect": "strength +1"}


def names(table):
    return [effect.name for effect, _, _ in running(table.sheet, table.state)]


def test_resist_pain_lifts_the_penalty_for_the_fight(reed):
    table = reed(state={"wounds": 4}, tests=[RESIST_PAIN])
    table.use("Resist Pain")
    assert table.parts("wits") == [(3, ""), (-2, "wound"), (2, "Resist Pain")]
    assert "running already" in table.refuses("Resist Pain").why
    table.do(actions.next_turn)
    assert (table.plan("wits").size, table.state.will) == (3, 4)
    assert table.do(actions.end_fight).text == "Scene is over"
    assert table.plan("wits").size == 1


def test_razor_claws_add_to_claw_damage_alone(reed):
    table, sizes = reed("crinos", tests=[RAZOR_CLAWS]), []
    table.use("Razor Claws")
    for attack in (natural_attack(2), natural_attack(1)):
        assert table.plan(attack).size == 7
        table.succeed(attack, 1)
        sizes.append(table.plan(attacks.damage_test(table.sheet, table.state)).size)
    assert sizes == [7 + 2 + 2, 7 + 1]


def test_an_effect_by_successes_soaks_even_silver(reed):
    table = reed("crinos", tests=[ARMOR], rules="house")
    table.succeed("Armor", 0)
    assert (names(table), table.state.gnosis) == ([], 3)
    table.succeed("Armor", 3)
    assert (table.plan(SOAK).size, table.plan(SOAK, harm="silver").size) == (9, 3)
    table.succeed("Armor", 1)
    assert table.plan(SOAK).size == 7


def test_an_effect_that_is_always_on(reed):
    table = reed(tests=[FRAY], rules="house")
    assert (table.plan(INITIATIVE).plus, table.sheet.tests) == (16, ())
    assert "always on" in table.refusal(end_effect, table.sheet.effects[0]).why


def test_plate_in_the_bead_game(beads):
    table = beads(tests=[PLATE], state={"moon": "full"})
    assert table.use("Plate").kind == "effect"
    assert [table.plan(test).size for test in (COMBAT, 3, FRENZY_PULL)] == [3, 2, 2]
    assert table.do(actions.hit, 2).text == "Took 1: Bruised"
    table.do(actions.shift, "glabro")
    assert table.do(actions.hit, 2).text == "Took 2: Injured"
    for left in (3, 2, 1):
        table.do(actions.end_fight)
        table.do(upkeep.new_night)  # a night with no fight does not wear it
        assert running(table.sheet, table.state)[0][2] == left
        table.do(actions.hit, 1)
    table.do(actions.end_fight)
    assert names(table) == []


def test_all_tests_leaves_out_initiative_and_soak(reed):
    table = reed(tests=[PLATE])
    table.use("Plate")
    assert (table.plan("wits").size, table.plan(SOAK).size) == (2, 4)
    assert table.plan(INITIATIVE).plus == 6


def test_a_trait_raises_the_natural_pool_and_a_test_shares_the_bonus_cap(reed):
    tests = [{"name": "Keen", "effect": "wits +1"}, {"name": "Luck", "effect": "all tests +3"}]
    table = reed(tests=tests, rules="house")
    assert table.parts("wits", bonus=2) == [(3, ""), (1, "Keen"), (3, "Luck"), (1, "capped")]
    entry = table.do(prepare, table.test("wits"))
    assert (entry.from_effects, entry.test.is_overruled()) == (4, False)


def test_an_effect_holds_only_in_its_forms(reed):
    tests = [{"name": "Nose", "effect": "+2 perception", "forms": "Hispo, lupus"}]
    assert [reed(form, tests=tests).plan("perception").size for form in ("homid", "lupus")] == [
        3,
        5,
    ]


def test_a_turns_effect_ends_with_the_turn_or_with_a_pull(dice, beads):
    surge = {"cost": "1 will", "effect": "gnosis +1", "lasts": "a turn"}
    table = dice(test=surge)
    table.use("own")
    table.succeed("gnosis", 5)
    assert names(table) == ["Own"]
    table.do(actions.next_turn)
    assert names(table) == []
    table = beads(test=surge)
    table.use("own")
    table.pull("gnosis", skill=5)
    assert names(table) == []


def test_there_is_room_for_six_and_one_can_be_ended(dice):
    gift = {"cost": "1 will", "effect": "gnosis +1", "lasts": "until ended"}
    table = dice(will=10, tests=[{"name": f"Gift {n}", **gift} for n in range(MOST_RUNNING + 1)])
    for n in range(MOST_RUNNING):
        table.use(f"Gift {n}")
    table.do(upkeep.new_night)
    assert (table.plan("gnosis").size, table.state.will) == (4 + 6, 4)
    assert "End one first" in table.refuses("Gift 6").why
    assert table.do(end_effect, table.sheet.effects[2]).text == "Ended Gift 2"
    table.use("Gift 6")
    assert names(table) == [f"Gift {n}" for n in (0, 1, 3, 4, 5, 6)]


@pytest.mark.parametrize(
    ("rating", "fight", "price"), [(5, False, 1), (4, False, 0), (3, True, 1), (2, True, 0)]
)
def test_what_a_fetish_costs_in_the_bead_game(beads, rating, fight, price):
    table = beads(test={"fetish": rating}, state={"fight": fight})
    table.use("own")
    assert table.state.gnosis == 4 - price


@pytest.mark.parametrize(("more", "left"), [({"roll": 1}, 3), ({"roll": "gnosis"}, 4)])
def test_with_dice_a_fetish_takes_a_point_or_a_roll_of_gnosis(dice, more, left):
    table = dice(test={"fetish": 1, **more})
    table.succeed("own", 1)
    assert (table.state.gnosis, table.state.used_gnosis) == (left, True)


def test_a_talen_is_gone_in_both_games(beads):
    table = beads(
        tests=[{"name": "Dust", "talen": 1, "pull": 1, "roll": 1}, {"name": "Ash", "talen": 1}]
    )
    table.pull("Dust", fire=1)
    table.do(actions.play, "dice")
    assert table.refuses(table.sheet.tests[1]).why == "Dust is used up."
    table.use("Ash")


def test_a_changed_sheet_keeps_effects_and_talens_by_name(reed):
    table = reed(tests=[RESIST_PAIN, ARMOR, PLATE, DRAUGHT])
    table.succeed("Armor", 2)
    for name in ("Resist Pain", "Plate", "Draught"):
        table.use(name)
    tests = [{"name": "Ash", "talen": 1}, FRAY, DRAUGHT, PLATE | {"lasts": "2 fights"}, ARMOR]
    old, table.sheet = table.sheet, check(REED | {"tests": tests})
    assert upkeep.follow_sheet(old, table.sheet, table.state)
    found = [(effect.name, *rest) for effect, *rest in running(table.sheet, table.state)]
    assert found == [("Armor", 2, 0), ("Plate", 1, 2), ("Draught", 1, 0), ("Fray", 1, 0)]
    assert "used up" in table.refuses("Draught").why
    table.use("Ash")


@pytest.mark.parametrize(("same", "kept"), [(None, False), (False, False), (True, True)])
def test_another_character_starts_afresh_unless_the_caller_knows_better(reed, same, kept):
    played = {"wounds": 3, "rage": 9, "will": 1, "moon": "full", "frenzy": "fox", "fresh": False}
    table = reed("lupus", played)
    assert upkeep.follow_sheet(table.sheet, check(YLVA), table.state, same) == kept
    found = [getattr(table.state, name) for name in ("form", *played)]
    afresh = ["homid", 0, 6, 5, "", "", False]
    assert found == (["lupus", *played.values()] if kept else afresh)


@pytest.mark.parametrize(
    ("old", "new", "changes", "same"),
    [
        ("Ylva", "YLVA", {"will": 9, "rage": 1, "gnosis": 8}, True),
        ("Ylva", "Ylav", {}, True),
        ("Asa Gra-Fall", "Åsa Grå-Fall", {}, True),
        ("Ylva", "Ylva Stormfang", {"gnosis": 2}, True),
        ("Ylva", "Bjorn", {}, False),
        ("Ann", "Anna", {"will": 7, "rage": 2}, False),
        ("Tove Lindqvist", "Erik Lindqvist", {}, False),
        ("Gate guard 1", "Gate guard 2", {}, False),
        ("Gate guard A", "Gate guard B", {}, False),
    ],
)
def test_who_is_the_same_character(old, new, changes, same):
    sheet = {"will": 5, "rage": 4}
    assert (
        same_character(check(sheet | {"name": old}), check(sheet | changes | {"name": new})) == same
    )


def faults(*tests):
    with pytest.raises(Faulty) as faulty:
        check(REED | {"tests": [{"name": "A", **test} for test in tests]})
    return [str(fault) for fault in faulty.value.faults]


@pytest.mark.parametrize(
    ("test", "fault"),
    [
        ({"effect": "soak"}, 'effect: should be like "no wound penalty"'),
        ({"effect": "soak +21"}, "up to 20"),
        ({"effect": "sock +1"}, '"sock" is not a trait or a test'),
        ({"effect": "composure +1"}, '"composure" is not a trait'),
        ({"effect": 2}, "effect: should be some text"),
        ({"effect": "soak +successes", "cost": "1 will"}, "needs a pull or a roll"),
        ({"effect": "soak +successes, wits +1", "roll": 1}, "mixes"),
        ({"effect": "soak +1, wits +1, bite +1, kick +1"}, "the most is 3"),
        ({"armour": 1, "lasts": "8 fights"}, 'up to "7 fights"'),
        ({"armour": 1, "lasts": "always", "cost": "1 will"}, "until ended"),
        ({"armour": 1, "forms": "wolf"}, "forms: should be among"),
        ({"roll": 1, "lasts": "turn"}, "lasts: needs an effect"),
        ({"roll": 1, "damage": "dexterity + 1"}, 'damage: should be like "strength + 2"'),
        ({"roll": 1, "damage": -2}, "damage: should be like"),
        ({"roll": 1, "damage": "strength - 1"}, "damage: should be like"),
        ({"roll": 1, "harm": "silver"}, "harm: needs a damage"),
        ({"weapon": 1, "damage": 3}, "damage: needs a roll"),
        ({"pull": 1, "skill": "hobby"}, "skill: needs a weapon"),
        ({"fetish": 2, "gift": True}, "only one of"),
    ],
)
def test_a_faulty_weapon_or_effect_is_told_alone(test, fault):
    (found,) = faults(test)
    assert fault in found


@pytest.mark.parametrize(
    "pair",
    [
        ({"cost": "1 rage"}, {"cost": "1 will"}),
        ({"roll": 1}, {"cost": "1 will", "armour": 1}),
        ({"roll": 1}, {"armour": 1}),
        ({"roll": 1, "pull": 1}, {"roll": 2}),
        ({"roll": 1, "armour": 1}, {"pull": 1, "armour": 1}),
    ],
)
def test_two_tests_of_one_name_are_refused_in_either_order(pair):
    twice = ['tests 2 name: there is a test called "A" already.']
    assert faults(*pair) == faults(*reversed(pair)) == twice
