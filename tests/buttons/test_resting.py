"""The pocket lock, sleep and the battery."""

import pytest

from beadbag.parts import BUTTONS
from buttons.table import DARK

MINUTE = 60_000


def shown(player):
    return player.device.screen(), player.device.ring()


def test_locked_it_is_dark_and_deaf_until_menu_is_held_again(beads):
    player = beads()
    player.pull(3, 2)
    result, written = shown(player), player.device.fram.written
    player.hold("menu")
    player.device.supply(usb=False)
    for idle in (0, MINUTE, 20 * MINUTE):
        player.device.wait(idle)
        for button in BUTTONS * 2:
            player.press(button)
        player.shows("LOCKED", "Hold MENU")
        assert set(player.device.ring()) == {DARK}
    assert player.device.fram.written == written
    player.hold("menu")
    assert shown(player) == result


def test_left_alone_it_dims_and_dozes_and_sleeps_deeply_only_on_battery(beads):
    player = beads()
    device = player.device
    bright = max(map(max, device.ring()))
    device.wait(20_000)
    assert 0 < max(map(max, device.ring())) < bright / 2
    player.expect("5 Skill")
    device.wait(60 * MINUTE)
    assert (device.state, device.screen()) == ("light-sleep", [""] * 5)
    assert set(device.ring()) == {DARK}
    device.supply(usb=False)
    device.wait(11 * MINUTE)
    assert device.state == "deep-sleep"


def a_result(player):
    player.press("pull")


def a_dial(player):
    player.menu("Take a hit")
    player.press("up", 2)


def a_changed_preview(player):
    player.test("Attribute + Ability", "Wits", "Occult", "Difficulty", "8", "Willpower")


def a_preview_after_a_new_turn(player):
    player.menu("Spend Rage", "Other")
    player.test("Gnosis")
    player.press("pull")


def an_old_entry(player):
    player.press("pull", 3)
    player.menu("History")
    player.press("up", 2)


@pytest.mark.parametrize(("idle", "state"), [(1, "light-sleep"), (12, "deep-sleep")])
@pytest.mark.parametrize(
    ("go_to", "button"),
    [
        (a_result, "pull"),
        (a_result, "menu"),
        (a_dial, "up"),
        (a_changed_preview, "pull"),
        (a_preview_after_a_new_turn, "down"),
        (an_old_entry, "down"),
    ],
)
def test_a_press_only_wakes_it_and_to_the_same_screen(dice, go_to, button, idle, state):
    player = dice()
    device = player.device
    device.supply(usb=False)
    go_to(player)
    before, written = shown(player), device.fram.written
    device.wait(idle * MINUTE)
    assert device.state == state
    player.press(button)
    device.wait(3000)
    assert (shown(player), device.fram.written) == (before, written)


@pytest.mark.parametrize(("millivolts", "gauge"), [(4200, "100%"), (3830, "50%"), (3600, "10%")])
def test_the_gauge(beads, millivolts, gauge):
    player = beads()
    player.device.supply(usb=False, battery_mv=millivolts)
    player.device.wait(11_000)
    player.menu("Device")
    player.expect(f"Battery {gauge}")


def test_a_low_battery_warns_and_an_empty_one_stops_with_nothing_lost(beads):
    player = beads()
    device = player.device
    player.pull(3, 2)
    player.rest()
    device.supply(usb=False, battery_mv=3500)
    device.wait(11_000)
    player.expect("Battery low")
    player.pull(4, 1)
    result, moments = shown(player), device.record()
    device.supply(usb=False, battery_mv=3300)
    device.wait(15_000)
    assert any(moment.scene and "Battery empty" in moment.scene.lines[0] for moment in moments)
    assert device.state == "deep-sleep"
    device.supply(usb=True)
    player.press("pull")
    device.wait(3000)
    assert shown(player) == result


def test_on_usb_an_empty_battery_stops_nothing(beads):
    player = beads()
    player.device.supply(usb=True, battery_mv=3000)
    player.device.wait(11_000)
    assert not player.sees("Battery")
    player.pull(3, 2)
