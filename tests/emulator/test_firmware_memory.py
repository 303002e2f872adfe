"""The saved game on real CircuitPython, with its own random source and nothing added to code.py."""

import json
import os
import subprocess
import sys

import pytest

from beadbag.keeper import Keeper
from beadbag.store import record
from beadbag_sim import Player, Simulator, chips
from beadbag_tools.drive import lay_out
from buttons.monkey import Memory
from buttons.sheets import BEADS, LARGEST
from emulator.twins import HARDWARE, MEMORY, board_for, memories

pytestmark = pytest.mark.emulator


def entries(board):
    """All that its memory holds, as the desktop reads it."""
    fram = Memory(chips.Fram(board.read("fram")), HARDWARE[board.build].fram)
    keeper = Keeper(fram, Memory(chips.Nvm(board.read("nvm"))), os.urandom, lambda: 0)
    keeper.open()
    return [keeper.entry(seq) for seq in range(keeper.journal.oldest(), keeper.journal.seq + 1)]


def test_a_pull_outlasts_a_power_cut_in_the_next_save(tmp_path, build):
    lay_out(tmp_path, BEADS)
    with board_for(tmp_path, build) as board:
        board.start()
        board.player.press("pull")
        board.player.expect("#1 Will")
        first = board.screen(), board.ring()
        pushed = board.ms
        board.cut_after(MEMORY[build], record.SIZE // 2)
        board.player.press("pull")
        assert [event.value for event in board.events("power", since=pushed)] == ["off"]
        board.start()
        assert (board.screen(), board.ring()) == first
        board.player.press("pull")
        board.player.expect("#2 Will")
        assert [entry.kind for entry in entries(board)] == ["start", "sheet", "pull", "pull"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_beadbag_log_reads_the_history_through_mpremote(tmp_path, build):
    lay_out(tmp_path, LARGEST)
    with Simulator(tmp_path, HARDWARE[build], seed=1) as simulator:
        Player(simulator).press("pull", 80)
        kept = memories(simulator)
    with board_for(tmp_path, build, kept) as board:
        board.start()
        saved, shown = entries(board), board.screen()
        with board.serial_port() as port:
            command = [sys.executable, "-m", "beadbag_tools", "log", "--port", port, "--json"]
            done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
        assert done.returncode == 0, done.stderr
        lines = [json.loads(line) for line in done.stdout.splitlines()]
        assert [line["entry"] for line in lines] == [entry.seq for entry in saved]
        assert lines[-1]["number"] == 80
        board.wait_for("the game to go on", lambda: board.screen() == shown)


@pytest.mark.parametrize("build", ["breadboard", "macropad"])
@pytest.mark.parametrize("seed", [1, 2], ids=["dice", "both games"])
def test_random_presses_meet_no_fault_in_the_tightest_heap(from_benchmarks, build, seed):
    """benchmarks/random_play.py plays for longer."""
    game = from_benchmarks("random_play").new_game(build, LARGEST, seed, presses=400)
    assert (game.fault, game.presses) == ("", 400)
    assert game.saves > 10


def test_a_cut_in_either_erase_loses_nothing_and_harms_no_file():
    """The benchmark also cuts every write between them."""
    command = [sys.executable, "benchmarks/power_cuts.py", "--only", "full"]
    done = subprocess.run([*command, "--every", "40"], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "3 cuts in an erase of nvm" in done.stdout
