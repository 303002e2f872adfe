"""A fight in the dice game."""

import pytest

from beadbag.play import actions, attacks, fight, plans, rage_actions, upkeep
from beadbag.play.catalogue import built_in, sheet_test
from beadbag.play.state import ROLL_TO_SHIFT, SOAK_FIRST
from beadbag.rules import combat
from beadbag.rules.combat import DODGE, INITIATIVE, REGENERATE, REMAIN_ACTIVE, STEP_SIDEWAYS
from beadbag.rules.named import FRENZY_ROLL, SOAK

BITE, CLAW, PUNCH, KICK = (combat.natural_attack(number) for number in range(1, 5))
AXE = {"name": "Axe", "roll": "dexterity + melee", "damage": "strength + 3"}


def attacks_of(table):
    choices = attacks.attack_choices(table.sheet, table.state)
    return [attacks.attack_test(table.sheet, attack) for attack, _ in choices]


def damage_of(table, attack, successes=1, defence=0):
    table.succeed(attack, successes)
    return attacks.damage_test(table.sheet, table.state, defence)


def soak(table, successes):
    return table.succeed(fight.soak_test(table.sheet, table.state), successes)


@pytest.mark.parametrize(
    ("form", "attacks"),
    [
        ("homid", "Punch 6 3 bashing, Kick 7 4 bashing"),
        ("glabro", "Claw 6 6 bashing, Punch 6 5 bashing, Kick 7 6 bashing"),
        ("crinos", "Bite 5 8 aggravated, Claw 6 9 aggravated, Punch 6 7 lethal, Kick 7 8 lethal"),
        ("hispo", "Bite 5 8 aggravated, Claw 6 8 aggravated, Punch 6 6 bashing, Kick 7 7 bashing"),
        ("lupus", "Bite 5 5 aggravated, Claw 6 5 bashing, Punch 6 4 bashing, Kick 7 5 bashing"),
    ],
)
def test_each_forms_attacks_with_their_difficulty_damage_and_harm(reed, form, attacks):
    table, found = reed(form), []
    for attack in attacks_of(table):
        damage = damage_of(table, attack)
        found.append(f"{attack.name} {attack.difficulty} {table.plan(damage).size} {damage.harm}")
    assert ", ".join(found) == attacks


def test_an_attack_cannot_be_repeated_in_a_form_that_lacks_it(reed):
    assert reed().refuses(CLAW).why == "You cannot claw in Homid."


def test_a_weapons_damage_adds_to_strength_or_is_fixed(reed):
    gun = {"name": "Gun", "roll": "dexterity", "damage": 5, "harm": "silver"}
    table = reed("glabro", tests=[{"name": "Stick", "roll": "dexterity"}, AXE, gun])
    axe, gun, *natural = attacks_of(table)
    assert [test.name for test in natural] == ["Claw", "Punch", "Kick"]
    for weapon, size, harm in ((axe, 5 + 3 + 1, "lethal"), (gun, 5 + 1, "silver")):
        damage = damage_of(table, weapon, 2)
        assert (table.plan(damage).size, damage.harm) == (size, harm)


def test_the_sheets_tests_replace_the_built_in_ones_and_do_their_jobs(reed):
    own = [{"name": "claw", "roll": 2}, {"name": "Soak", "roll": "stamina + 2"}]
    table = reed("crinos", tests=[*own, {**AXE, "name": "Bite"}])
    bite, claw, _, _ = attacks_of(table)
    assert table.plan(damage_of(table, bite)).size == 7 + 3
    assert (table.plan(claw).size, table.plan(damage_of(table, claw)).size) == (2, 7 + 2)
    assert table.roll(sheet_test(table.sheet, 1, "dice"), [1] * 8) == (0, "failure")
    table.do(fight.struck, 3, "silver")
    assert table.roll(fight.soak_test(table.sheet, table.state), [9, 1]) == (1, "success")
    assert table.track() == (0, 0, 2)
    assert built_in(table.sheet, DODGE) is DODGE


def test_damage_takes_no_wounds_no_cap_and_no_willpower_and_is_never_critical(reed):
    table = reed(state={"wounds": 2}, rules="house", abilities={"brawl": 7})
    damage = damage_of(table, PUNCH, 7)
    assert table.plan(damage).size == 3 + 6
    assert "Will cannot" in table.refuses(damage, willpower="boost").why
    assert table.roll(damage, [10] * 9, specialty=True) == (9, "success")


def test_damage_is_rolled_once(reed):
    table = reed()
    damage = damage_of(table, PUNCH, 3)
    table.succeed(damage, 0)
    assert "No damage is owed" in table.refuses(damage).why
    table.succeed(PUNCH, 1)
    assert "earlier attack" in table.refuses(damage).why


@pytest.mark.parametrize(
    "then",
    [
        lambda table: table.do(actions.next_turn),
        lambda table: table.succeed(KICK, 0),
        lambda table: table.do(rage_actions.instant_change, "crinos"),
        lambda table: table.do(actions.end_fight),
    ],
)
def test_damage_that_is_owed_lapses(reed, then):
    table = reed()
    damage = damage_of(table, PUNCH)
    then(table)
    assert "No damage is owed" in table.refuses(damage).why


def test_a_defence_with_as_many_successes_stops_the_attack(reed):
    table = reed()
    table.succeed(PUNCH, 2)
    assert "stops it" in table.refusal(attacks.damage_test, 2).why
    assert (table.plan(DODGE).size, table.plan(DODGE).difficulty) == (3, 5)


@pytest.mark.parametrize(
    ("step", "begins"),
    [
        (lambda table: table.roll(INITIATIVE, [5]), True),
        (lambda table: table.succeed("Axe", 0), True),
        (lambda table: table.succeed(DODGE, 0), True),
        (lambda table: table.do(fight.struck, 1, "lethal"), True),
        (lambda table: table.do(actions.hit, 1), False),
        (lambda table: table.succeed("Stick", 1), False),
        (lambda table: table.succeed(STEP_SIDEWAYS, 1), False),
    ],
)
def test_what_begins_a_fight(reed, step, begins):
    table = reed(tests=[AXE, {"name": "Stick", "roll": "dexterity + melee"}])
    step(table)
    assert table.state.fight == begins


@pytest.mark.parametrize(
    "ending",
    [(actions.end_fight,), (upkeep.new_night,), (upkeep.new_game,), (actions.play, "beads")],
)
def test_what_ends_it(reed, ending):
    table = reed(state={"fight": True, "remained": True})
    table.do(*ending)
    assert not (table.state.fight or table.state.remained)
    assert "not in a fight" in table.refusal(actions.end_fight).why


def test_nothing_comes_between_a_hit_and_its_soak(reed):
    table = reed(state={"wounds": 1, "will": 1})
    table.do(fight.struck, 3, "lethal")
    refusals = [table.refuses(test) for test in (PUNCH, FRENZY_ROLL, "will", REGENERATE)]
    for action in (
        (actions.next_turn,),
        (actions.heal, False),
        (actions.hit, 1),
        (actions.regain, "will"),
        (actions.shift, "homid"),
        (actions.play, "beads"),
        (actions.end_fight,),
        (fight.struck, 1, "bashing"),
        (upkeep.new_night,),
        (upkeep.correct, "wounds", 0),
    ):
        refusals.append(table.refusal(*action))
    assert {refusal.remedy for refusal in refusals} == {SOAK_FIRST}
    table.do(upkeep.prefer, "brightness", 1, "Dim")
    assert table.do(fight.take_unsoaked).text == "Took 3: Wounded"


def test_a_soak_brings_the_wounds_and_the_offer_of_rage_once(reed):
    table = reed()
    table.do(fight.struck, 3, "bashing")
    test = fight.soak_test(table.sheet, table.state)
    table.succeed(test, 1)
    assert (table.track(), table.state.offer, table.state.hit_levels) == ((2, 0, 0), "rage", 0)
    assert "has been soaked" in table.refuses(test).why
    table.do(upkeep.prefer, "brightness", 1, "Dim")
    assert table.state.offer == "rage"
    table.do(actions.next_turn)
    assert not table.state.offer


def test_a_soak_is_of_the_hit_that_is_owed_whatever_is_asked(reed):
    table = reed("crinos")
    table.do(fight.struck, 2, "silver")
    table.roll(SOAK, [], harm="bashing")
    assert table.track() == (0, 0, 2)


def test_a_hit_that_is_all_soaked_gives_no_rage(reed):
    table = reed()
    table.do(fight.struck, 2, "lethal")
    soak(table, 3)
    assert (table.state.wounds, table.state.offer) == (0, "")


@pytest.mark.parametrize(
    ("sheet", "form", "soaked"),
    [
        ({}, "homid", "bashing lethal silver"),
        ({}, "lupus", "bashing lethal aggravated"),
        ({"breed": "lupus"}, "lupus", "bashing lethal silver"),
        ({"breed": "lupus"}, "homid", "bashing lethal aggravated"),
        ({"breed": "metis"}, "crinos", "bashing lethal aggravated"),
        ({"garou": False}, "homid", "bashing"),
    ],
)
def test_what_stamina_soaks(reed, sheet, form, soaked):
    table, harms = reed(form, **sheet), ("bashing", "lethal", "aggravated", "silver")
    assert [harm for harm in harms if table.plan(SOAK, harm=harm).size] == soaked.split()


def test_regenerating(reed):
    table = reed("crinos", {"wounds": 7, "aggravated": 6})
    assert (table.plan(REGENERATE).size, table.plan(REGENERATE).difficulty) == (6, 8)
    table.succeed(REGENERATE, 0)
    assert table.state.wounds == 7
    table.succeed(REGENERATE, 3)
    assert table.track() == (0, 0, 6)
    assert "aggravated" in table.refuses(REGENERATE).why
    assert "breed form" in reed(state={"wounds": 1}).refuses(REGENERATE).why
    assert reed("crinos", {"wounds": 1}, breed="metis").succeed(REGENERATE, 1) == (1, "success")


@pytest.mark.parametrize(("successes", "thrall"), [(1, False), (5, False), (6, True)])
def test_remaining_active_heals_any_wounds_and_goes_berserk(reed, successes, thrall):
    table = reed(state={"wounds": 7, "aggravated": 7, "rage": 2}, rage=6)
    assert (table.plan(REMAIN_ACTIVE).size, table.plan(REMAIN_ACTIVE).difficulty) == (6, 8)
    table.succeed(REMAIN_ACTIVE, successes)
    state = table.state
    assert (state.wounds, state.frenzy, state.thrall) == (7 - successes, "berserk", thrall)
    assert state.form == "crinos"


def test_remaining_active_is_for_the_incapacitated_once_a_fight(reed):
    assert "Incapacitated" in reed(state={"wounds": 6}).refuses(REMAIN_ACTIVE).why
    table = reed(state={"wounds": 7})
    table.succeed(REMAIN_ACTIVE, 0)
    assert not table.state.frenzy
    assert "in this fight" in table.refuses(REMAIN_ACTIVE).why


@pytest.mark.parametrize(
    ("form", "towards", "successes", "difficulty", "reached"),
    [
        ("homid", "crinos", 4, 6, "crinos"),
        ("glabro", "lupus", 2, 7, "hispo"),
        ("hispo", "glabro", 1, 7, "crinos"),
        ("lupus", "crinos", 0, 6, "lupus"),
    ],
)
def test_shifting(reed, form, towards, successes, difficulty, reached):
    table = reed(form)
    test = fight.shift_test(table.sheet, towards)
    assert table.plan(test).difficulty == difficulty
    table.succeed(test, successes)
    assert table.state.form == reached


def test_in_a_dice_fight_only_the_breed_form_and_a_frenzys_are_free(reed):
    table = reed("glabro", {"fight": True}, breed="lupus")
    assert table.refusal(actions.shift, "homid").remedy == ROLL_TO_SHIFT
    table.do(actions.shift, "lupus")
    table.do(rage_actions.instant_change, "crinos")
    table.state.frenzy = "berserk"
    table.do(actions.shift, "hispo")
    assert "frenzy" in table.refuses(fight.shift_test(table.sheet, "homid")).why


@pytest.mark.parametrize(
    ("test", "starred"), [(PUNCH, False), (combat.SHIFT, False), (SOAK, True), (FRENZY_ROLL, True)]
)
def test_the_storytellers_difficulty_is_starred_only_where_the_rules_fix_it(reed, test, starred):
    table = reed("glabro")
    called = plans.at_difficulty(table.sheet, table.state, test, 9)
    assert (table.plan(called).difficulty, called.is_overruled()) == (9, starred)
    usual = table.plan(test).difficulty
    assert not plans.at_difficulty(table.sheet, table.state, called, usual).is_overruled()
