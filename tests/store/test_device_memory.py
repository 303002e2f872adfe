"""What a player sees when the power, the memory, a file or the program lets them down."""

import pytest

from beadbag.store.fram import HEADS, RECORDS
from beadbag.store.journal import HEADER_SIZE
from store.hands import copy_in, history, kinds, menu, saved, sheet_file
from store.rig import newer


def test_a_result_stays_through_a_power_cut(play, hardware):
    player = play(hardware=hardware)
    player.press("pull", 2)
    shown = player.device.screen(), player.device.ring()
    player.expect("#2")
    player.power_cycle()
    assert (player.device.screen(), player.device.ring()) == shown


def test_nothing_is_shown_before_it_is_saved(play, hardware):
    player = play(hardware=hardware)
    device = player.device
    chip = device.fram if hardware.fram else device.nvm
    resting, moments, at_each_write = (device.screen(), device.ring()), device.record(), []
    chip.on_write = lambda at, _: at_each_write.append(
        (at, len(moments), device.screen(), device.ring())
    )
    player.press("pull")
    player.expect("#1")
    # A FRAM's checkpoint may follow, since the record counts without it.
    saving = [seen for at, *seen in at_each_write if not (hardware.fram and at in HEADS)]
    assert saving and all(seen == [1, *resting] for seen in saving)


@pytest.mark.parametrize("after", [0, 30, 56, 57])
def test_a_cut_in_the_middle_of_a_pull_shows_it_or_forgets_it(play, hardware, after):
    player = play(hardware=hardware)
    device = player.device
    player.press("pull")
    (device.fram if hardware.fram else device.nvm).cut_after(after)
    player.press("pull")
    assert device.state == "off"
    player.power_cycle()
    whole = after >= (56 if hardware.fram else 57)
    player.expect("#2" if whole else "#1")


FAULTS = {
    "write-protected": lambda device, on: setattr(device.fram, "write_protected", on),
    "loose": lambda device, on: device.plug("fram", not on),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failed_write_is_an_error_and_play_goes_on_once_it_is_mended(play, fault):
    player = play()
    player.press("pull")
    FAULTS[fault](player.device, True)
    player.press("pull")
    player.expect("Not saved, so no result")
    player.press("pull", 2)
    assert not player.sees("#2")
    FAULTS[fault](player.device, False)
    for _ in range(3):
        if not player.sees("#2"):
            player.press("pull")
    player.expect("#2")
    assert saved(player).last.number == 2
    assert not player.device.crashes


def test_a_hung_bus_gives_no_result_and_play_goes_on_once_it_is_mended(play):
    player = play()
    device = player.device
    player.press("pull")
    ring = device.ring()
    device.hang_bus()
    player.press("pull")
    device.wait(20_000)
    assert device.ring() != ring  # the display is on the same bus, so only the ring can say it
    device.hang_bus(False)
    device.wait(5000)
    player.expect("Memory error")
    player.press("pull")
    assert not player.sees("#1")  # which would pass for the result of the lost pull
    player.press("pull")
    player.expect("#2")
    assert "fault" not in kinds(player)


def test_a_fram_that_is_silent_at_the_start_is_reported_and_nothing_is_written(play):
    player = play()
    device = player.device
    player.press("pull")
    written = device.fram.written, device.nvm.written
    device.plug("fram", False)
    player.power_cycle()
    player.press("pull")
    player.expect("FRAM is silent")
    device.plug("fram")
    player.press("pull")
    player.expect("#1")
    assert (device.fram.written, device.nvm.written) == written


def damaged(image):
    return image[: HEADER_SIZE - 1] + bytes([image[HEADER_SIZE - 1] ^ 1]) + image[HEADER_SIZE:]


@pytest.mark.parametrize(("spoil", "says"), [(damaged, "Memory damaged"), (newer, "Newer")])
def test_unreadable_memory_is_left_until_the_player_wipes_it(play, hardware, spoil, says):
    player = play(hardware=hardware)
    chip = player.device.fram if hardware.fram else player.device.nvm
    player.press("pull")
    chip.data[:] = image = spoil(bytes(chip.data))
    player.power_cycle()
    player.press("pull")
    player.device.wait(12_000)
    player.expect(says)
    menu(player, "No, go back")
    assert chip.data == image
    menu(player, "Yes, wipe it")
    player.expect("No saved game")
    assert history(player)[0].text == "No saved game: wiped"


def test_a_stuck_random_source_stops_play(play):
    player = play()
    player.device.entropy.stuck_at = 0
    player.power_cycle()
    player.press("pull", 2)
    player.expect("Random source stuck")
    assert saved(player).last.number == 0


def test_blank_memory_says_so_until_something_is_played_and_in_the_history(play, hardware):
    player = play(hardware=hardware)
    player.power_cycle()
    player.expect("A new game begins")
    menu(player, "Form", "Crinos")
    player.press("pull")
    menu(player, "Form", "Homid")
    assert not player.sees("A new game begins")
    menu(player, "History")
    player.press("up", 4)
    player.expect("No saved game")


@pytest.mark.parametrize(
    "content",
    [sheet_file(rage=8)[:90], b"", b"\xff" * 512, sheet_file(rage=99), b'{"format":2,"sheet":{}}'],
    ids=["half", "empty", "erased", "faulty", "newer"],
)
def test_a_broken_sheet_file_leaves_the_last_good_one_in_force(play, own_drive, content):
    player = play(drive=own_drive)
    player.press("pull")
    copy_in(player, "sheet.json", content)
    player.expect("File not used")
    player.power_cycle()
    player.press("pull")
    assert saved(player).last.plan.bag == (5, 6)
    assert kinds(player).count("refused") == 1
    copy_in(player, "sheet.json", sheet_file(rage=8))
    player.expect("5 Skill 8 Fire")


def test_a_changed_sheet_or_new_firmware_keeps_the_points_and_the_history(
    play, own_drive, hardware
):
    player = play(drive=own_drive, hardware=hardware)
    player.press("pull")
    menu(player, "Will and Gnosis", "Spend Will")
    copy_in(player, "sheet.json", sheet_file(rage=8))
    copy_in(player, "lib/beadbag/__init__.py", b'__version__ = "9.9.9"\n')
    player.expect("5 Skill 8 Fire")
    player.expect("Will 4")
    assert kinds(player) == ["start", "sheet", "pull", "spend", "sheet"]


def sabotage(player, instead):
    """Make the next pull from the bag do this."""
    pull = player.device.modules["beadbag.rules.beads"].Pull
    draw = pull.draw

    def once(*_):
        pull.draw = draw
        instead()

    pull.draw = once


def test_an_unexpected_exception_is_told_and_logged_and_play_resumes(play, hardware):
    player = play(hardware=hardware)
    player.press("pull")
    sabotage(player, lambda: 1 // 0)
    player.press("pull")
    player.expect("Sorry")
    player.press("pull")
    assert not player.sees("#1")
    player.press("pull")
    player.expect("#2")
    assert history(player)[-2].text.startswith("ZeroDivisionError")
    assert not player.device.crashes


def test_the_watchdog_ends_a_hang(play):
    player = play()
    player.press("pull")
    sleep = player.device.modules["beadbag.device.board"].time.sleep
    sabotage(player, lambda: sleep(3600))
    player.press("pull")
    player.device.wait(12_000)
    player.expect("Watchdog")
    player.press("pull", 2)
    player.expect("#2")
    assert history(player)[-2].text == "Watchdog"


def test_a_hard_fault_restarts_play_but_not_for_ever(play):
    player = play()
    player.press("pull")
    for _ in range(3):
        player.device.hard_fault()
        player.settle()
        player.expect("Hard fault")
    player.device.hard_fault()
    player.device.wait(60_000)
    assert player.device.state == "safe-mode"
    player.power_cycle()
    player.expect("#1")
    assert kinds(player).count("fault") == 3


def test_the_history_pages_back_through_numbered_results(play, hardware):
    player = play(hardware=hardware)
    headlines = []
    for _ in range(3):
        player.press("pull")
        headlines.append(player.device.screen()[1])
    menu(player, "History")
    for number in (3, 2, 1):
        player.expect(f"#{number} ")
        player.expect(headlines[number - 1])
        player.press("up")


def test_the_history_says_which_entry_is_damaged(play):
    player = play()
    player.press("pull", 2)
    player.device.fram.data[RECORDS + 3 * 56 + 20] ^= 4
    menu(player, "History")
    player.press("up")
    player.expect("damaged")
    player.press("up")
    player.expect("Sheet: Ylva")


def test_the_tally_sets_beads_and_faces_against_what_is_fair(play, hardware):
    player = play(hardware=hardware)
    player.press("pull", 11)
    skill = sum(entry.drawn[0] for entry in history(player) if entry.plan)
    menu(player, "Tally")
    player.expect(f"Skill {skill} 25.0")  # 11 pulls of 5, from 5 Skill and 6 Fire
    player.expect(f"Fire {55 - skill} 30.0")
    player.press("menu")
    player.select("Play dice")
    player.press("pull", 2)
    dice = [face for entry in history(player) if entry.kind == "roll" for face in entry.drawn]
    menu(player, "Tally")
    player.expect(f"1s {dice.count(1)} 1.0 2s {dice.count(2)} 1.0")
