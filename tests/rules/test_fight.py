"""A round of the dice game, and what a fight changes in the bead game."""

import pytest

from beadbag.play import actions, attacks, fight, plans, rage_actions, upkeep
from beadbag.play.catalogue import built_in, sheet_test
from beadbag.play.moves.tests import further_tests
from beadbag.play.state import ROLL_TO_SHIFT, SOAK_FIRST
from beadbag.rules import combat
from beadbag.rules.combat import DODGE, INITIATIVE, REGENERATE, REMAIN_ACTIVE, STEP_SIDEWAYS
from beadbag.rules.named import COMBAT, FRENZY_PULL, FRENZY_ROLL, SOAK

BITE, CLAW, PUNCH, KICK = (combat.natural_attack(number) for number in range(1, 5))
AXE = {"name": "Axe", "roll": "dexterity + melee", "damage": "strength + 3"}


def attacks_of(table):
    choices = attacks.attack_choices(table.sheet, table.state)
    return [attacks.attack_test(table.sheet, attack) for attack, _ in choices]


def named_rolls_of(table):
    moves = further_tests(table.sheet, table.state)
    return [move.test(table.sheet, table.state) for move in moves if move.code == "named"]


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


def test_the_time_that_stepping_sideways_takes():
    assert [combat.seconds_to_cross(successes) for successes in (1, 2, 3, 7)] == [300, 30, 0, 0]


def test_an_extended_roll_adds_up_until_its_goal_or_a_botch(dice):
    table, totals = dice(), []
    for faces in ([7, 8], [2, 3], [1, 2], [7, 8], [9, 9], [7, 2]):
        table.roll(2, faces, goal=4)
        totals.append(table.state.progress)
        table.roll(3, [9, 9, 9])
    assert totals == [2, 2, 0, 2, 4, 1]
    table.roll(3, [9, 2, 2], goal=4)
    assert table.state.progress == 1


@pytest.mark.parametrize(
    ("test", "starred"), [(PUNCH, False), (combat.SHIFT, False), (SOAK, True), (FRENZY_ROLL, True)]
)
def test_the_storytellers_difficulty_is_starred_only_where_the_rules_fix_it(reed, test, starred):
    table = reed("glabro")
    called = plans.at_difficulty(table.sheet, table.state, test, 9)
    assert (table.plan(called).difficulty, called.is_overruled()) == (9, starred)
    usual = table.plan(test).difficulty
    assert not plans.at_difficulty(table.sheet, table.state, called, usual).is_overruled()


def test_a_sheet_with_the_books_attributes_is_offered_rolls_that_it_can_make(reed, dice):
    table = reed()
    rolls = {test.name: test.traits for test in named_rolls_of(table)}
    assert len(rolls) == 6
    assert rolls["Perception"] == ("perception", "alertness")
    assert rolls["Bluff"] == ("manipulation", "subterfuge")
    bare = dice()
    assert named_rolls_of(bare) == []
    assert attacks_of(bare) == []


def test_appearance_by_form(reed):
    forms = ("homid", "glabro", "crinos", "lupus")
    assert [reed(form).plan("appearance").size for form in forms] == [3, 2, 0, 3]


def test_willpower_helps_a_gift_only_under_the_house_rules(dice):
    gift = {"roll": 4, "gift": True}
    assert dice(test=gift).plan("own", willpower="boost").size == 7
    assert "Gift" in dice(test=gift, rules="w20").refuses("own", willpower="boost").why
    assert dice(test={"roll": 4, "rite": True}, rules="w20").plan("own", willpower="boost").sure


def test_rage_that_cannot_rise_does_not_say_that_it_did(dice):
    table = dice(state={"rage": 10})
    assert table.do(rage_actions.gain_rage, "Other", False).text == "Rage stays 10: Other"
    table.do(actions.hit, 1)
    assert not table.state.offer


def test_the_first_injury_of_each_bead_fight_calls_for_a_frenzy_pull(beads):
    table, offers = beads(toughness=1, state={"moon": "full"}), []
    for step in ((actions.hit, 1), (actions.hit, 2), (actions.hit, 2), (actions.end_fight,)):
        table.do(*step)
        offers.append(table.state.offer)
    assert offers == ["", "frenzy", "", ""]
    table.do(actions.hit, 2)
    assert table.state.offer == "frenzy"
    assert table.pull(1, skill=1) == (1, "success")  # the pull is not forced


@pytest.mark.parametrize(("skill", "added"), [("hobby", 1), ("profession", 2)])
def test_a_combat_skill_adds_to_the_pull_but_not_to_the_damage_or_in_a_frenzy(beads, skill, added):
    table = beads(test={"weapon": 1, "skill": skill}, state={"moon": "full"})
    assert (table.plan("own").size, table.plan("own").damage(2)) == (5 + added, 3)
    table.pull(FRENZY_PULL, fire=2)
    assert table.plan("own").size == 5


def test_a_form_takes_a_round_a_step_in_a_bead_fight_unless_will_hurries_it(beads):
    table = beads()
    assert table.do(actions.shift, "glabro").text == "Now in Glabro"
    table.pull(COMBAT, fire=4)
    assert table.do(actions.shift, "lupus").text == "Lupus in 3 rounds"
    assert "needs no Will" in table.refusal(actions.hurry_shift, "homid").why
    assert table.do(actions.shift, "homid").text == "Homid in 1 round"
    table.do(actions.hurry_shift, "hispo")
    assert (table.state.form, table.state.will) == ("hispo", 3)


def test_spirits_take_no_wound_penalty(beads):
    table = beads(spirit=True, state={"wounds": 6})
    assert (table.plan("will").size, table.sheet.garou) == (5, False)
