"""From the contacts to the frame: one press is one pull."""

from itertools import pairwise

import pytest

from beadbag_sim import BUILDS

WRAP_MS = 65_536


def work(player, button, *lengths):
    """Close the contact for the first length, open it for the second, and so on."""
    device = player.device
    for place, ms in enumerate(lengths):
        (device.release if place % 2 else device.push)(button)
        device.wait(ms)
    device.release(button)


def pulls(player):
    player.device.wait(1000)
    title = player.device.screen()[0]
    return int(title.split()[0].removeprefix("#")) if "#" in title else 0


def stay_awake_until(player, ms):
    while player.device.ms < ms - 12_000:
        player.device.wait(10_000)
        player.press("menu", 2)
    player.device.wait(ms - player.device.ms)


@pytest.mark.parametrize("build", BUILDS)
def test_a_press_lights_the_beads_and_the_result_outlasts_a_power_cut(start, build):
    player = start(hardware=BUILDS[build])
    device = player.device
    assert sum(map(any, device.ring())) == 11
    player.press("pull")
    shown = device.screen(), device.ring()
    assert (pulls(player), sum(map(any, device.ring()))) == (1, 5)
    player.power_cycle()
    assert (device.screen(), device.ring()) == shown


@pytest.mark.parametrize("bounce", [0.3, 1, 2.5, 4, 9])
@pytest.mark.parametrize("held", [60, 1500])
def test_a_bouncing_contact_is_one_press(start, bounce, held):
    player = start()
    chatter = [bounce] * 6
    work(player, "pull", *chatter, held, *chatter)
    assert pulls(player) == 1
    player.press("up")
    before = int(player.current())
    work(player, "up", *chatter, 60, *chatter)
    player.settle()
    assert int(player.current()) == before + 1


def test_a_spike_is_no_press(start):
    player = start()
    work(player, "pull", 1)
    assert pulls(player) == 0


def test_a_held_pull_pulls_once_and_a_held_arrow_repeats(start):
    player = start()
    player.hold("pull", 10_000)
    assert pulls(player) == 1
    player.press("up")
    before = int(player.current())
    player.hold("up", 800)
    assert 3 <= int(player.current()) - before <= 6


@pytest.mark.parametrize(("apart", "made"), [(120, 1), (400, 1), (690, 1), (720, 2)])
@pytest.mark.parametrize("first", [1000, WRAP_MS - 300, WRAP_MS - 2])
def test_a_second_tap_counts_only_after_700_ms_also_across_the_wrap(start, first, apart, made):
    player = start()
    stay_awake_until(player, first)
    work(player, "pull", 60, apart - 60, 60)
    assert pulls(player) == made


def test_the_reveal_runs_evenly_through_the_wrap(start):
    player = start()
    stay_awake_until(player, WRAP_MS - 300)
    moments = player.device.record()
    player.press("pull")
    times = [moment.ms for moment in moments if moment.scene is None]
    assert times[0] < WRAP_MS < times[-1] < times[0] + 1000
    assert max(b - a for a, b in pairwise(times) if a < WRAP_MS + 50) < 40
    assert pulls(player) == 1


@pytest.mark.parametrize(("idle", "state"), [(80_000, "light-sleep"), (3_600_000, "deep-sleep")])
def test_a_press_that_wakes_it_only_wakes_it(start, idle, state):
    player = start()
    device = player.device
    device.supply(usb=False)
    player.press("pull")
    shown = device.screen(), device.ring()
    device.wait(idle)
    assert (device.state, any(device.screen()), any(map(any, device.ring()))) == (state, 0, 0)
    work(player, "pull", 4, 4, 4, 4, 80, 4, 4)
    assert pulls(player) == 1
    assert (device.screen(), device.ring()) == shown


def test_a_release_that_a_full_queue_lost_does_not_leave_the_button_held(play):
    player = play(hardware=BUILDS["macropad"])
    player.press("up")
    machine, before = player.device._machine, player.device.screen()
    # The program is busy meanwhile: it does not run, while 26 changes come.
    changes = [("push", "up")]
    changes += [(way, "down") for way in ("push", "release")] * 12 + [("release", "up")]
    for way, button in changes:
        getattr(player.device, way)(button)
        machine.now += 8000
    player.device.wait(300)
    settled = player.device.screen()
    player.device.wait(2000)
    assert player.device.screen() == settled != [""] * len(before)
