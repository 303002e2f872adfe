"""The MacroPad, by its keys and its knob. Lights are given as in AtTable.beads(), row by row."""

from dataclasses import replace
from random import Random

import pytest

from beadbag_sim import BUILDS
from beadbag_sim.legends import LEGENDS
from beadbag_tools.drive import lay_out
from buttons.sheets import BEADS, DICE, FIGHTER, GEAR

MACROPAD = BUILDS["macropad"]


def rows(player):
    lights = player.beads()
    return " ".join(lights[first : first + 3] for first in range(0, 12, 3))


@pytest.fixture
def with_settings(beads, tmp_path):
    def start(settings, hardware=MACROPAD):
        lay_out(tmp_path, BEADS)
        (tmp_path / "settings.toml").write_text(settings, "utf-8")
        return beads(drive=tmp_path, hardware=hardware)

    return start


def test_one_key_pulls_its_number_and_the_result_outlasts_unplugging(beads):
    player = beads(hardware=MACROPAD)
    assert rows(player)[:7] == "www www"
    player.force_beads(3, 2)
    player.key(5)
    assert (player.headline, rows(player), player.presses) == ("3 SKILL", "GGG ... ... .rr", 1)
    player.power_cycle()
    assert (player.headline, rows(player)) == ("3 SKILL", "GGG ... ... .rr")
    assert player.device.fram.written == 0 < player.device.nvm.written


def test_a_fram_on_its_socket_takes_the_history(beads):
    player = beads(hardware=replace(MACROPAD, fram=True))
    in_nvm, in_fram = player.device.nvm.written, player.device.fram.written
    player.key(2)
    assert player.device.nvm.written == in_nvm and player.device.fram.written > in_fram


def test_the_knob_dials_up_and_scrolls_down_clockwise_and_its_press_is_ok(beads):
    player = beads(hardware=MACROPAD)
    player.press("up")
    player.turn(2)
    player.device.turn(-3)  # quicker than the loop
    player.settle()
    assert player.headline == "2"
    player.pull(1, 1)
    player.press("menu")
    player.press("down", 2)
    third = player.current()
    player.press("up", 2)
    player.turn(2)
    assert player.current() == third


def test_on_a_dial_the_keys_that_fit_are_white_and_enter_their_number(dice):
    player = dice(hardware=MACROPAD)
    player.menu("Correct", "Will")
    lit = DICE["will"]
    assert player.beads()[:9] == "w" * lit + "." * (9 - lit)
    player.key(9)
    assert player.headline == str(lit)
    player.key(2)
    player.expect("Will 2")


@pytest.mark.parametrize(
    ("faces", "lights"),
    [
        ((2, 3, 4), "... ... ... www"),
        ((7, 2, 3, 4, 5, 2, 3, 4, 5), "G.. ... www www"),
        ((7, 7, 7, 7, 2, 2, 2, 2, 2), "GGG G.. ... www"),
        ((7, 7, 7, 7, 7, 7, 7, 2, 2), "RRR RRR R.. ..."),  # a critical is gold
        ((1, 2, 3), "b.b .b. b.b ..."),
    ],
)
def test_only_successes_are_bright_and_a_dark_row_parts_them_from_the_rest(dice, faces, lights):
    player = dice(hardware=MACROPAD)
    player.press("up")
    player.key(len(faces))
    player.roll(*faces)
    assert rows(player) == lights


def test_successes_beyond_twelve_are_on_the_display(dice):
    player = dice(hardware=MACROPAD)
    player.number(14)
    player.roll(*[7] * 14)
    assert player.beads() == "R" * 12  # gold
    assert player.headline.startswith("14") or player.sees("14 of 14")


@pytest.mark.parametrize("game", ["beads", "dice"])
def test_no_light_at_rest_is_as_bright_as_a_success(sit, game):
    lights = sit({**DICE, "game": game}, hardware=MACROPAD).beads()
    assert lights == lights.lower() and lights.count(".") < 4


# What the display says after a press of the key with each legend.
AFTER = {f"Pull {number}": f"#1 Pull {number}" for number in range(1, 7)} | {
    "Initiative": "#1 Initiative", "Attack": ">Punch", "Extra action": "Rage -1: action",
    "Dodge": "Dodge ▲▼", "Gifts": "Gifts and gear", "Frenzy": "Frenzy risk", "Form": ">Crinos",
    "Take a hit": "▲▼ change", "Heal": "Healed", "Next turn": "Next turn",
}  # fmt: skip


@pytest.mark.parametrize("game", ["beads", "dice"])
@pytest.mark.parametrize("key", range(1, 10))
def test_each_key_does_what_its_legend_says_for_the_game(sit, game, key):
    player = sit({**DICE, "game": game}, hardware=MACROPAD)
    legend = getattr(LEGENDS[f"key{key}"], game)
    if legend == "Heal":
        player.hit(1)
    assert not player.sees(AFTER[legend])
    player.key(key)
    player.expect(AFTER[legend])


def test_when_a_frenzy_pull_is_due_its_key_opens_it_and_does_not_pull_six(beads):
    player = beads(hardware=MACROPAD)
    player.key(8)
    player.key(1)
    player.expect("Frenzy pull is due")
    assert rows(player)[:7] == "www wwr"
    player.key(6)
    player.select("Full")
    player.pull(1, 1)
    player.expect("#1 Frenzy")
    player.key(6)
    player.expect("#2 Pull 6")


def test_the_self_test_lights_the_key_that_it_asks_for(beads):
    player = beads(hardware=MACROPAD)
    player.menu("Device", "Self-test")
    assert (player.sees("the knob"), player.beads()) == (True, "." * 12)
    player.press("pull")
    for _ in range(3):
        player.key(player.beads().index("W") + 1)
    player.device.wait(4000)
    player.select("Yes", "Red", "Green", "Yes")
    player.expect("Self-test passed")


def test_a_key_still_works_at_its_first_press_after_four_minutes(beads):
    player = beads(hardware=MACROPAD)
    bright = player.device.ring()
    player.device.wait(50_000)
    assert player.device.ring() == bright
    player.device.wait(190_000)
    assert player.device.ring() < bright
    player.key(3)
    player.expect("#1 Pull 3")


@pytest.mark.parametrize("game", ["beads", "dice"])
def test_random_keys_and_turns_meet_no_fault(sit, game):
    player, random = sit({**FIGHTER, "tests": GEAR, "game": game}, hardware=MACROPAD), Random(1)
    for _ in range(250):
        move = random.randrange(-4, 19)
        if move < 1:
            player.turn(random.choice((-2, -1, 1, 2)))
        elif move > 12:
            player.press("pull")
        else:
            player.key(move)
        assert not player.sees("a fault"), player.device.screen()
    player.power_cycle()
    assert player.device.nvm.written > 1000


def tap(player, gap, *buttons):
    """Each goes down `gap` milliseconds after the one before."""
    for button in buttons:
        player.device.push(button)
        player.device.wait(30)
        player.device.release(button)
        player.device.wait(gap - 30)


@pytest.mark.parametrize(("second", "gap"), [("key8", 150), ("key5", 50)])
def test_a_slip_on_take_a_hit_does_not_enter_its_levels(dice, second, gap):
    player = dice(hardware=MACROPAD)
    tap(player, gap, "key8", second)
    assert (player.sees("Levels"), player.headline) == (True, "3")


def test_quick_presses_of_different_keys_all_count_but_a_second_tap_does_not(dice):
    player = dice(hardware=MACROPAD)
    tap(player, 250, "key7", "pull", "key9", "key3")
    player.shows("Crinos", "Rage 5")
    player.device.wait(250)
    tap(player, 250, "key3")
    player.expect("Rage 5")


@pytest.mark.parametrize("usb", [True, False])  # a charger is not seen as USB
@pytest.mark.parametrize("wake", [lambda p: p.key(3), lambda p: p.turn(1)], ids=["key", "knob"])
def test_idle_it_is_quite_dark_and_what_wakes_it_does_nothing_else(beads, wake, usb):
    player = beads(hardware=MACROPAD)
    device = player.device
    device.supply(usb=usb)
    before = device.screen(), device.ring()
    device.wait(310_000)
    assert (device.picture().getbbox(), player.beads()) == (None, "." * 12)
    wake(player)
    assert (device.screen(), device.ring()) == before


def test_the_speaker_is_silent_unless_it_is_asked_for(beads, with_settings):
    silent, loud = beads(hardware=MACROPAD), with_settings('BEADBAG_SOUND = "on"')
    for player in (silent, loud):
        for drawn in ((1, 0), (0, 1)):
            player.force_beads(*drawn)
            player.key(1)
        player.power_cycle()
    assert (silent.device.tones, loud.device.tones) == ([], [1760, 440])


def test_one_that_was_set_up_as_four_buttons_goes_on_as_that(with_settings):
    pins = {"pull": "KEY12", "up": "KEY1", "menu": "KEY2", "down": "KEY3", "ring": "NEOPIXEL"}
    lines = [f'BEADBAG_PIN_{part.upper()} = "{pin}"' for part, pin in pins.items()]
    player = with_settings("\n".join([*lines, "BEADBAG_RING_SIZE = 12"]), MACROPAD.rewired(**pins))
    player.press("up")
    player.pull(2, 1)
    assert (player.headline, player.device.read_console()) == ("2 SKILL", "")


def test_a_first_round_of_dice_combat_takes_under_twenty_presses_and_turns(dice):
    player = dice(hardware=MACROPAD, tests=[])
    faces = [7]  # what every die shows, until the soak fails
    player.device.entropy.draw = lambda count: bytes([faces[0] - 1]) * count
    player.key(1)
    player.expect("Initiative")
    player.key(7)
    player.select("Crinos", "At once")
    player.key(3)
    player.shows("Crinos", "Rage 4")
    player.key(2)
    player.select("Claw", "Roll")
    player.press("pull")
    player.select("Roll")
    player.expect("#3 Claw damage")
    player.press("pull", 2)
    player.select("Roll")
    player.expect("#5 Claw damage")
    player.key(8)
    player.key(3)
    player.select("Lethal")
    faces[0] = 2
    player.select("Roll")
    player.press("pull")
    player.select("Gain 1 Rage")
    assert player.sees("Rage 5") and player.sees("Injured")
    assert player.presses == 19
