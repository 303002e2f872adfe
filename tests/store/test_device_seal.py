"""The seal, by the buttons."""

import pytest

from store.hands import copy_in, enter, history, kinds, menu, saved, seal, sheet_file
from store.rig import CODE, WRONG_CODE


def test_the_seal_code_is_on_the_resting_screen_and_on_each_result(play, hardware):
    player = play(hardware=hardware)
    code = seal(player)
    assert history(player)[-1].text == f"Sealed: {code}"
    player.press("pull")
    player.power_cycle()
    player.expect("#1")
    player.expect(code)
    menu(player, "Play dice")
    player.press("pull")
    player.expect("#2")
    player.expect(code)


def test_a_code_must_be_given_twice_alike(play):
    player = play()
    menu(player, "Game", "Seal")
    enter(player, CODE + WRONG_CODE)
    player.expect("Not sealed")
    assert saved(player).state.seal == "open"


@pytest.mark.parametrize(
    "way",
    [
        ("Ratings", "Rage"),
        ("Ratings", "Abilities", "Brawl"),
        ("Ratings", "Auspice"),
        ("Switches", "Preset"),
        ("Switches", "Ones cancel"),
        ("Clear history",),
    ],
    ids=" ".join,
)
def test_the_menus_change_no_sheet_and_clear_no_history(play, way):
    player = play(game="dice")
    seal(player)
    menu(player, "Game", *way)
    player.expect("Sealed")
    assert kinds(player)[-1] == "sealed"


@pytest.mark.parametrize(
    ("name", "content"),
    [("sheet.json", sheet_file(rage=9)), ("moon.txt", b"full")],
    ids=["sheet", "moon"],
)
def test_a_file_changes_nothing(play, own_drive, name, content):
    player = play(drive=own_drive)
    code = seal(player)
    copy_in(player, name, content)
    player.expect("Sealed")
    player.power_cycle()
    player.expect("5 Skill 6 Fire")
    player.expect(code)
    assert (kinds(player)[-1], saved(player).state.moon) == ("refused", "")


def test_deleting_the_sheet_file_changes_nothing(play, own_drive):
    player = play(drive=own_drive)
    code = seal(player)
    copy_in(player, "sheet.json", None)
    player.expect("5 Skill 6 Fire")
    player.expect(code)


@pytest.mark.parametrize("way", [("New game", "Yes, new game"), ("Moon", "Full")], ids=" ".join)
def test_a_new_game_and_the_moon_take_the_code_and_keep_the_seal(play, way):
    player = play()
    code = seal(player)
    menu(player, "Will and Gnosis", "Spend Will")
    menu(player, "Game", *way)
    enter(player, WRONG_CODE)
    player.expect("Wrong code")
    state = saved(player).state
    assert (state.will, state.moon) == (4, "")
    player.power_cycle()
    player.device.wait(6000)
    menu(player, "Game", *way)
    enter(player, CODE)
    player.expect(code)
    state = saved(player).state
    assert (state.will, state.moon) == ((4, "full") if "Moon" in way else (5, ""))
    assert (state.seal, state.guesses) == ("sealed", 0)


def test_opening_and_sealing_again_changes_the_seal_code(play, hardware):
    player = play(hardware=hardware)
    first = seal(player)
    menu(player, "Game", "Open the seal")
    enter(player, CODE)
    assert first not in player.device.screen()[0]
    second = seal(player)
    assert second != first
    assert history(player)[-1].text == f"Sealed: {second}"
    assert kinds(player)[-3:] == ["sealed", "opened", "sealed"]


def test_wiping_loses_the_seal_code(play):
    player = play()
    first = seal(player)
    player.device.fram.data[:] = bytes(len(player.device.fram))
    player.power_cycle()
    player.expect("A new game begins")
    assert not player.sees(first)
    assert seal(player) != first


def test_wrong_guesses_are_logged_and_slowed_across_power_cycles(play, hardware):
    player = play(hardware=hardware)
    seal(player)
    for seconds in (5, 10, 20):
        menu(player, "Game", "Open the seal")
        enter(player, WRONG_CODE)
        player.expect("Wrong code")
        player.power_cycle()
        player.press("menu")
        player.select("Game")
        player.move_to("Open the seal")
        if seconds > 5:  # finding the item takes about that long
            player.press("pull")
            player.expect("Wait")
        player.power_cycle()
        player.device.wait(seconds * 1000)
    assert kinds(player).count("guess") == 3
    menu(player, "Game", "Open the seal")
    enter(player, CODE)
    assert saved(player).state.seal == "open"


def test_a_guess_that_cannot_be_logged_tells_nothing(play):
    screens = []
    for code in (CODE, WRONG_CODE):
        player = play()
        seal(player)
        menu(player, "Game", "Open the seal")
        player.device.fram.write_protected = True
        enter(player, code)
        player.expect("Memory error")
        screens.append(player.device.screen())
    assert screens[0] == screens[1]


def test_a_broken_seal_is_plain_to_see_even_after_the_history_is_cleared(play):
    player = play()
    code = seal(player)
    menu(player, "Game", "Break the seal", "Yes, break it")
    assert history(player)[-1].text == f"Seal {code} broken"
    menu(player, "Game", "Clear history", "Yes, clear it")
    player.power_cycle()
    player.expect("BROKEN")
    player.press("pull")
    player.expect("BROKEN")
    assert kinds(player) == ["cleared", "pull"]


def test_a_correction_is_logged_and_a_draw_cannot_be_undone(play):
    player = play()
    seal(player)
    menu(player, "Will and Gnosis", "Spend Will")
    menu(player, "Correct", "Undo")
    assert (kinds(player)[-2:], saved(player).state.will) == (["spend", "correction"], 5)
    player.press("pull")
    menu(player, "Correct")
    assert not player.sees("Undo")
