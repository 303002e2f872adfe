"""What `beadbag install` really writes, on real CircuitPython."""

import pytest

from beadbag_emu import Emulator
from beadbag_tools.drive import drive_files
from beadbag_tools.install import installer
from beadbag_tools.install.boards import simulated_board
from buttons.sheets import BEADS

pytestmark = pytest.mark.emulator
TALLY, OPENING = "lib/beadbag/ui/info/tally.py", b"def open_tally(ui: Navigator) -> None:\n"


def test_it_plays_and_a_crash_names_its_own_file_and_line(tmp_path, monkeypatch):
    files = drive_files(BEADS)
    line = files[TALLY][: files[TALLY].index(OPENING)].count(b"\n") + 2
    files[TALLY] = files[TALLY].replace(OPENING, OPENING + b"    {}[7]\n")
    monkeypatch.setattr(installer, "drive_files", lambda *_, **__: files)
    installer.install(simulated_board(tmp_path, "handheld"))
    with Emulator(tmp_path, seed=1) as board:
        board.start()
        board.wait_for("the first screen", lambda: board.player.sees("Ylva"))
        board.player.press("pull")
        board.player.expect("#1 Will")
        board.player.press("menu")
        board.wait_for("the menu", lambda: board.player.sees("Menu"))
        board.player.select("Tally")
        board.wait_for("the fault", lambda: board.player.sees("Sorry: a fault"))
        assert board.player.sees(f"tally:{line}:")
        assert f'File "/{TALLY}", line {line}\n' in board.console()
