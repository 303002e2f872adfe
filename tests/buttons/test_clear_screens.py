"""No screen may mislead: each test here is one way in which one could."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beadbag.ui.widgets.ring_patterns import resting
from beadbag.wording.fitting import WIDTH, flow
from buttons.sheets import FIGHTER, GEAR, LARGEST


def test_down_opens_the_tests_after_any_roll(dice):
    player = dice()
    player.number(30)
    player.press("pull")
    player.press("down")
    assert "Attribute + Ability" in player.offered()


def test_pulling_a_refusal_away_hands_out_no_rage(dice):
    player = dice(rage=1)
    player.menu("Gain Rage", "See the moon", "Full")
    player.menu("Gain Rage", "See the moon")
    player.press("pull", 6)
    player.rest()
    player.expect("Rage 5")
    player.menu("Gain Rage", "See the moon")
    player.press("pull")
    player.select("Yes, new night")
    player.shows("New night", "Rage 5")


@pytest.mark.parametrize("sealed", [False, True])
def test_will_gnosis_and_a_new_wound_are_in_sight_before_the_first_test(beads, sealed):
    player = beads()
    if sealed:
        player.menu("Game", "Seal")
        player.press("up", 12)
        player.press("menu", 2)
    assert player.sees("A new game begins") != sealed
    player.hit(2)
    player.shows("Will 5", "Gn 3", "Hurt -1")


def test_the_points_stay_in_sight_on_the_fullest_screen(sit):
    player = sit(LARGEST, tests=[])
    player.menu("Form", "Crinos")
    player.hit(8)
    player.shows("G10", "Crippled")
    assert re.search(r"W(ill )?10", player.device.screen()[2])


def test_a_bonus_that_pull_would_repeat_is_said(dice):
    player = dice()
    player.test("Attribute + Ability", "Manipulation", "Intimidation", "Bonus dice", "2")
    player.press("pull")
    assert player.device.screen()[0].endswith("… +2")
    player.rest()
    assert re.match(r"PULL: \w+… \+2 ", player.device.screen()[3])


def test_a_chance_says_what_it_is_the_chance_of(dice, beads):
    for player, way, aim in [
        (dice(), ("Frenzy",), "Frenzy risk"),
        (dice(), ("Will", "Needs", "2"), "2+ successes"),
        (beads(), ("Frenzy", "Full"), "Frenzy risk"),
    ]:
        player.test(*way)
        assert any(
            re.fullmatch(re.escape(aim) + r" +[\d.]+%", row) for row in player.device.screen()
        )


def test_the_incapacitated_are_offered_a_test_to_heal(beads):
    player = beads()
    player.hit(7)
    player.test("Soothe")
    player.expect("PULL: test to heal")
    player.press("pull")
    player.pull(1, 2)
    player.expect("#1* Soothe")


def test_rage_at_ten_is_not_said_to_rise_by_nothing(dice):
    player = dice(rage=10)
    player.menu("Gain Rage", "Other")
    player.expect("Rage stays 10")


def test_a_rite_is_called_a_rite(beads):
    player = beads(tests=GEAR)
    player.test("Rite of Mist")
    player.pull(0, 2)
    player.expect("Rite fails")


def test_a_weapon_names_the_bead_that_it_counts(beads):
    player = beads(tests=[{"name": "Bow", "weapon": 1, "counts": "skill"}])
    player.test("Bow")
    player.pull(4, 3)
    player.shows("5 DAMAGE", "4 Skill +1 weapon")


def test_an_ability_called_toughness_is_not_the_characters_toughness(dice):
    player = dice(toughness=1, abilities={"toughness": 3})
    player.menu("Game", "Ratings", "Abilities", "Toughness")
    assert player.headline == "3"
    player.select("4")
    assert player.current().split() == ["Toughness", "4"]
    player.press("menu")
    player.move_to("Toughness")
    assert player.current().split() == ["Toughness", "1"]


@settings(max_examples=60)
@given(st.lists(st.text("ab", min_size=1, max_size=20), min_size=1, max_size=3))
def test_no_line_breaks_before_its_colon(names):
    piece = "+".join(names) + ":"
    lines = flow([piece])
    assert "".join(lines) == piece
    assert all(len(line) <= WIDTH and line[0] != ":" for line in lines)


@settings(max_examples=60)
@given(st.integers(0, 10), st.integers(0, 12), st.sampled_from([12, 16, 24]))
def test_the_resting_ring_shows_every_bead_and_none_is_bright(skill, fire, size):
    ring = resting((skill, fire), (0x00FF00, 0xFF0000), size)
    assert len(ring) == size and set(ring) <= {0, 0x003F00, 0x3F0000}
    assert size - ring.count(0) == min(size, skill + fire)
    assert ring[0] == 0 or skill + fire > size - 2


def test_an_effects_amount_stays_beside_what_it_changes(beads):
    player = beads(tests=GEAR)
    player.test("Plate")
    assert player.device.screen()[1:3] == ["Armour +1,", "All tests -1"]
    player.select("Use it")
    player.menu("Effects", "Plate")
    assert player.device.screen()[1:3] == ["Armour +1,", "All tests -1"]


def test_a_sum_names_its_traits_and_a_long_effect_as_far_as_there_is_room(sit):
    player = sit(FIGHTER, tests=[{"name": "Spirit of the Fray", "effect": "initiative +10"}])
    player.test("Fight", "Initiative")
    assert player.device.screen()[1:3] == ["Dexterity+Wits: 6", "+10 Spirit of the F…"]


def test_a_pool_of_long_traits_leaves_no_number_alone_on_a_row(sit):
    player = sit(FIGHTER)
    player.test("Fight", "Dodge")
    assert player.device.screen()[1] == "Dexterity+Athletics"
    assert player.device.screen()[2].startswith("Success")
    player.shows("5 dice diff 5")


def test_a_sum_does_not_credit_a_trait_with_the_number_added_to_it(sit):
    player = sit(FIGHTER)
    player.test("Fight", "Kick")
    player.roll(8, 2, 2, 2, 2, 2)
    player.press("pull")
    player.shows("Kick damage", "Strength+1: 4")


def test_an_incapacitated_character_is_shown_no_chance(beads):
    player = beads()
    assert player.sees("%")
    player.hit(9)
    assert not player.sees("%")


def test_the_resting_screen_says_what_a_repeat_keeps(dice, beads):
    player = dice()
    player.test("Will", "Difficulty", "3", "Specialty", "Roll")
    player.menu("Next turn")
    player.press("menu", 2)
    player.expect("diff 3, specialty")
    player = beads()
    player.test("Combat", "Weapon", "3", "Pull")
    player.rest()
    player.expect("Keeps weapon +3")


def test_the_dial_says_when_armour_shrinks_the_number(beads):
    player = beads(tests=GEAR)
    player.test("Plate", "Use it")
    player.press("up", 2)
    assert (player.headline, player.device.screen()[0]) == ("4", "How many? Draws 3")


def test_the_scene_is_only_offered_an_end_that_would_end_something(beads):
    player = beads(tests=GEAR)
    player.test("Plate", "Use it")
    player.press("menu")
    assert "End the scene" not in player.offered()
