"""Split actions, senses, fetishes, unknown Gifts, and what a repeat keeps, through the buttons."""

import pytest

from buttons.sheets import FIGHTER
from characters import REED

TARN = REED | {"game": "dice", "abilities": {"alertness": 2, "brawl": 3, "athletics": 1}}


def test_a_claw_of_six_and_a_dodge_of_four_share_four_dice_with_no_star(sit):
    player = sit(TARN)
    player.menu("Form", "Glabro")
    player.test("Fight", "Claw", "Split", "3")
    player.expect("-3 split")
    player.roll(2, 2, 2)
    player.power_cycle()
    player.expect("#1 Claw")
    player.rest()
    player.expect("Split: 3 dice left")
    player.test("Dodge")
    player.roll(7)
    assert "Split action: 1 of its dice" in player.history()


def test_a_split_that_is_used_up_is_refused_until_the_turn_ends(sit):
    player = sit(TARN)
    player.test("Fight", "Punch", "Split", "4")
    player.roll(2, 2, 2, 2)
    player.test("Dodge")
    player.shows("no dice left", "PULL: next turn")
    player.press("pull")
    player.roll(7, 7, 7, 7)
    player.rest()
    player.roll(*[2] * 6)


@pytest.mark.parametrize("restart", [False, True])
def test_an_adjustment_is_in_sight_while_it_is_kept_and_ends_with_the_turn(sit, restart):
    player = sit(FIGHTER)
    player.test("Will", "Adjust size", "-4")
    player.roll(7)
    player.menu("Will and Gnosis", "Spend Will")
    player.shows("Will -1", "Keeps size -4")
    player.menu("Next turn")
    if restart:
        player.power_cycle()
    player.roll(*[7] * 5)
    player.expect("#2 Will")


def test_in_a_fight_pull_at_rest_never_rolls_perception(sit):
    player = sit(FIGHTER)
    player.test("Perception", "Roll")
    player.test("Fight", "Initiative", "Roll")
    player.menu("Next turn")
    player.press("pull")
    assert player.current() == "Punch"


def test_in_a_frenzy_pull_at_rest_never_rolls_perception(sit):
    player = sit(FIGHTER)
    player.test("Frenzy")
    player.roll(9, 9, 9, 9)
    player.menu("Berserk: Crinos")
    player.press("pull", 2)
    assert player.current() == "Claw"


def test_a_wolfs_senses_show_in_the_sum_and_lower_the_difficulty_that_is_called(sit):
    player = sit(TARN)
    player.menu("Form", "Lupus")
    player.test("Perception")
    player.shows("Diff 6 -2 Lupus", "5 dice diff 4")
    player.select("Difficulty", "8")
    player.expect("5 dice diff 6")


def test_a_row_at_another_difficulty_shows_its_own_chance(sit):
    player = sit(FIGHTER)
    player.number(1)
    player.press("up")
    player.shows(">Roll at diff 7", "40.0%")
    player.roll(6)
    assert player.headline == "FAILURE"


@pytest.mark.parametrize(("given", "difficulty"), [({}, 7), ({"difficulty": 6}, 6)])
def test_a_fetish_is_woken_at_its_rating_unless_the_sheet_says(sit, given, difficulty):
    player = sit(TARN, tests=[{"name": "Whistle", "fetish": 7, "roll": "gnosis", **given}])
    player.test("Whistle")
    player.expect(f"4 dice diff {difficulty}")


def test_an_effect_on_a_difficulty_is_named(sit):
    player = sit(TARN, tests=[{"name": "Keen", "cost": "1 rage", "effect": "punch difficulty -1"}])
    player.test("Keen")
    player.expect("Punch diff -1")
    player.select("Use it")
    player.test("Fight", "Punch")
    player.shows("Diff 6 -1 Keen", "6 dice diff 5")


@pytest.mark.parametrize(("game", "starts"), [("beads", "Pull 4"), ("dice", "4 dice diff 6")])
def test_a_gift_with_only_a_name_asks_what_it_takes(sit, game, starts):
    player = sit(TARN, game=game, tests=[{"name": "Mindspeak", "gift": True}])
    player.test("Mindspeak")
    player.shows("Gnosis", starts)
    player.select("Will cost", "2", "Roll of" if game == "dice" else "Pull of", "No draw", "Use it")
    player.shows("Used Mindspeak", "Will 3")


def test_a_background_is_rolled_alone_or_in_a_pool(sit):
    player = sit(TARN, backgrounds={"ancestors": 3})
    player.test("Ancestors")
    player.roll(7, 7, 7)
    player.test("Attribute + Ability", "Wits", "Ancestors")
    player.roll(*[7] * 6)
    player.power_cycle()
    player.expect("#2 Wits+Ancestors")


def test_a_wounded_initiative_names_both_its_traits(sit):
    player = sit(FIGHTER, tests=[{"name": "Spirit of the Fray", "effect": "initiative +10"}])
    player.hit(2)
    player.test("Fight", "Initiative")
    player.shows("Dex+Wit: 6", "+10 Spirit", "-1 wound")


def test_status_shows_hide_and_senses_with_their_effects(sit):
    blur = {"name": "Blur", "cost": "1 gnosis", "effect": "hide +2"}
    player = sit(TARN, game="beads", hide=1, senses=2, tests=[blur])
    player.test("Blur", "Use it")
    assert "Hide 3 Heightened Senses 2" in player.status()


def test_a_further_health_level_costs_no_dice(sit):
    player = sit(TARN, health=[0, 0, 1, 1, 2, 2, 5])
    player.hit(2)
    assert "Bruised 2 lethal Levels taken 2 of 8" in player.status()
    player.hit(5)
    player.expect("Crippled -5")


def test_the_next_turn_leads_to_the_gift_that_was_refused_though_the_list_has_changed(sit):
    gifts = [{"name": name, "cost": "1 gnosis", "roll": "wits"} for name in ("First", "Second")]
    player = sit(FIGHTER, tests=gifts)
    player.menu("Spend Rage", "Extra action")
    player.test("Fight", "Punch")
    player.roll(9, 2, 2, 2, 2, 2)
    player.test("First")  # the row for the punch's damage is above it
    player.expect("PULL: next turn")
    player.press("pull")
    assert player.device.screen()[0].startswith("First")
