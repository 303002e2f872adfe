"""The keys, the knob and the speaker, which the walks of every build do not touch."""

import pytest

from buttons.sheets import DICE
from emulator.twins import Rehearsal, perform

BOTH_GAMES = {key: value for key, value in DICE.items() if key != "game"}


class KeyRehearsal(Rehearsal):
    def turn(self, detents):
        self.device.turn(detents)
        self.settle()
        self._note("turn", detents)

    def key(self, number):
        super().key(number)
        self.wait(750)  # until a second press is heard


def walk(drive):
    player = KeyRehearsal(drive, "macropad", BOTH_GAMES)
    player.wait(1000)  # or the check of the random source would take the first draw's typed bytes
    player.key(4)
    player.expect("#1 Pull 4")
    player.turn(-1)
    player.turn(3)
    player.turn(-1)
    player.press("pull")
    player.expect("#2 Pull 6")
    player.menu("Play dice")
    for key in (1, 3, 9, 4, 7):
        player.key(key)
    player.expect("diff 7")  # on a roll's preview, a key sets the difficulty
    player.press("menu")
    player.key(2)
    player.turn(1)
    player.press("pull", 2)
    player.key(8)
    player.key(2)
    player.select("Lethal", "Roll")
    player.power_cycle()
    player.hold("menu")  # locked, it goes dark far sooner
    player.wait(20_000)
    assert not any(player.device.screen())
    player.turn(1)
    player.expect("LOCKED")
    player.wait(500)  # a button that closes at the moment of waking is taken for a bounce
    player.hold("menu")
    player.expect("Soak")
    return player


def test_the_walk_still_finds_its_way_on_the_simulator(tmp_path):
    assert walk(tmp_path).device.crashes == []


@pytest.mark.emulator
def test_the_keys_and_the_knob_match_at_every_step_and_the_speaker_stays_off(tmp_path):
    board = perform(walk(tmp_path))
    assert "Error" not in board.console()
    assert {event.value for event in board.events("amplifier")} == {0}


@pytest.mark.emulator
def test_a_beep_that_was_asked_for_is_short(emulate, tmp_path):
    (tmp_path / "settings.toml").write_text('BEADBAG_SOUND = "on"\n', "utf-8")
    board = emulate(build="macropad", sheet=BOTH_GAMES, fram=False)
    began = board.ms
    board.player.key(3)
    board.wait(1000)
    on, off = board.events("amplifier", since=began)
    assert (on.value, off.value) == (1, 0) and 80 < off.ms - on.ms < 300
