"""A press too many, a menu gone stale, a device left for days."""

import pytest

from beadbag.keeper import sealing
from beadbag.play.state import Refusal
from beadbag_sim import NotThere
from buttons.sheets import DICE
from characters import YLVA
from store.rig import Rig


def test_pull_is_heard_after_four_days_asleep_on_usb(beads):
    player = beads()
    player.press("pull")
    player.device.wait(4 * 86_400_000)
    player.press("up")
    player.press("pull")
    player.expect("#2")


def test_a_double_tap_on_a_message_draws_nothing(play):
    player = play()
    player.device.hard_fault()
    player.settle()
    player.expect("Sorry")
    for _ in range(2):
        player.device.push("pull")
        player.device.wait(60)
        player.device.release("pull")
        player.device.wait(100)
    player.settle()
    player.expect("PULL: Will")


def test_a_low_battery_is_told_on_waking_once_and_never_over_a_new_result(beads):
    player = beads()
    player.device.supply(usb=False, battery_mv=3450)
    player.press("pull")
    player.device.wait(5000)
    player.expect("#1")
    for seen in ("Battery low", "#1"):
        player.device.wait(60_000)
        player.press("up")
        player.expect(seen)
        player.press("menu", seen != "#1")


def test_an_undone_hit_is_not_announced_as_a_wound(beads):
    player = beads()
    player.press("pull")
    player.hit(3)
    player.menu("Correct", "Undo")
    assert player.device.screen()[4].startswith("Undid")


def test_a_weapon_of_the_sheet_cannot_be_changed_for_one_pull(beads):
    player = beads()
    player.test("Klaive")
    assert "Weapon" not in player.offered()


def test_a_roll_never_needs_less_than_the_sheet_says(sit):
    player = sit(DICE, tests=[{"name": "Rite", "roll": "wits + occult", "needs": 4}])
    player.test("Rite", "Needs")
    with pytest.raises(NotThere):
        player.select("3")


def test_a_boosted_test_is_offered_plain_once_the_will_is_gone(beads):
    player = beads(will=1, attributes={})
    player.test("Will", "Will point", "One success sure", "Pull 1")
    player.press("pull", 2)
    player.expect("#2")


def test_a_menu_that_was_open_drops_a_game_that_the_sheet_has_dropped(sit):
    player = sit(YLVA)
    player.menu("Game", "Ratings", "Plays", "Beads")
    player.press("menu", 2)
    assert "Play dice" not in player.offered()


def test_what_counts_stays_brighter_when_the_lowest_light_dims(beads):
    player = beads()
    player.menu("Device", "Brightness", "Hiding")
    player.rest()
    player.pull(2, 3)
    player.device.wait(20_000)
    lit = [max(colour) for colour in player.device.ring() if any(colour)]
    assert min(lit[:2]) > max(lit[2:])


def test_a_device_with_no_sheet_cannot_be_sealed():
    with pytest.raises(Refusal, match="no sheet"):
        sealing.seal(Rig("fram").start(), ["up"] * sealing.CODE_PRESSES)
