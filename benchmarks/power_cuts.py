"""Cut the power in every erase and every write of a save, on real CircuitPython with no FRAM.

After each cut the board is switched on again. It must have the game from just before or just after
the action, and nothing on its drive may have changed but whole sectors of the history file.
docs/emulator.md says what this needs.
"""

import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parents[1] / "emulator"))

import click
from device_setup import largest_sheet

from beadbag.keeper import Keeper, sealing
from beadbag.parts import HISTORY_FILE
from beadbag.rules.named import by_number
from beadbag.store.setup import SHEET_AT, encode_sheet
from beadbag_emu import Emulator, why_unavailable
from beadbag_emu.boards import NVM_START
from beadbag_sim import BUILDS, Simulator, chips
from beadbag_tools.drive import lay_out
from beadbag_tools.errors import BadInput, Failed

VERSION_1 = Path(__file__).parents[1] / "tests/store/version_1/nvm.bin"
FILLING = b"\x5a"  # of the history file, so that its sectors can be told from all others
ERASE_SHARES, WRITE_SHARES = (0.001, 0.5, 1.0), (0.5,)  # of their bytes, reached before the cut


class Nvm(chips.Nvm):
    def fitted(self) -> bool:
        return True


class NoFram(chips.Fram):
    def fitted(self) -> bool:
        return False


def opened(nvm: Nvm) -> Keeper:
    """By the desktop, which has no history file to recover anything from."""
    keeper = Keeper(NoFram(), nvm, os.urandom, lambda: 0)
    keeper.open()
    return keeper


def game(image: bytes) -> tuple[object, ...]:
    """Its sheet, its button code, its seal, and how far play has come."""
    keeper = opened(Nvm(image))
    lock, state = keeper.journal.setup[SHEET_AT - 4 : SHEET_AT], keeper.state
    play = keeper.last.number, state.frenzy, state.wounds
    return encode_sheet(keeper.sheet), lock, state.seal, state.seal_code, play


def full(drive: Path) -> bytes:
    """A sealed game with the largest sheet, whose next test finds no room."""
    lay_out(drive, largest_sheet())
    with Simulator(drive, replace(BUILDS["breadboard"], fram=False), seed=1) as simulator:
        simulator.wait(1000)
        nvm = Nvm(simulator.nvm.data)
    keeper = opened(nvm)
    sealing.seal(keeper, ["up"] * sealing.CODE_PRESSES)
    erases = nvm.erases
    while nvm.erases == erases:
        image = bytes(nvm.data)
        keeper.draw(by_number("beads", 3))
    return image


def in_version_1(drive: Path) -> bytes:
    """A sealed game of the first release, which the next start changes over."""
    lay_out(drive, None)
    return VERSION_1.read_bytes()


CASES: dict[str, Callable[[Path], bytes]] = {"full": full, "version-1": in_version_1}


def _start(board: Emulator) -> None:
    board.power(True)
    board.wait_for("a screen", lambda: re.search("#|PULL", "".join(board.screen())) or _off(board))
    board.settle()


def _off(board: Emulator) -> bool:
    return bool(board.events("power")[-1].value == "off")


def _save(board: Emulator, nvm: bytes, files: bytes) -> None:
    """Switch on with these memories, and make a test unless the start has already erased nvm."""
    board.load("nvm", nvm)
    board.load("drive", files)
    began = board.ms
    _start(board)
    if not board.events("erase", since=began):
        board.player.press("pull")


def _must_keep_the_drive(before: bytes, after: bytes) -> None:
    for at in range(0, len(before), chips.SECTOR):
        was = before[at : at + chips.SECTOR]
        if was != after[at : at + chips.SECTOR] and was != FILLING * chips.SECTOR:
            raise Failed(f"The drive changed at {at}, outside the history file's own sectors.")


def trials(build: str, case: str, every: int = 1) -> Iterator[tuple[str, str]]:
    """For each cut, what it fell in and which game the board then had."""
    with TemporaryDirectory() as folder:
        drive = Path(folder)
        nvm = CASES[case](drive)
        (drive / HISTORY_FILE).write_bytes(FILLING * chips.HISTORY_BYTES)
        with Emulator(drive, build, seed=1, fram=False) as board:
            _start(board)  # in which CircuitPython writes its boot_out.txt
            board.power(False)
            files, began = board.read("drive"), board.ms
            _save(board, nvm, files)
            steps = board.events("erase", "flash", since=began)
            games = {game(nvm): "before"}
            games.setdefault(game(board.read("nvm")), "after")
            if [step.kind for step in steps].count("erase") != 2:
                raise Failed("The save did not erase just the history file and nvm.")
            for skip, step in enumerate(steps):
                erasing = step.kind == "erase"
                for share in ERASE_SHARES if erasing else WRITE_SHARES * (skip % every == 0):
                    board.power(False)
                    board.cut_in_flash(share, skip)
                    _save(board, nvm, files)
                    if not _off(board):
                        raise Failed(f"The power was not cut in step {skip}.")
                    _start(board)
                    _must_keep_the_drive(files, board.read("drive"))
                    place = "nvm" if 0 <= step.value[0] - NVM_START < chips.SECTOR else "the file"
                    what = f"{'an erase of' if erasing else 'a write to'} {place}"
                    yield what, games.get(game(board.read("nvm")), "lost")


@click.command()
@click.option("--build", type=click.Choice(list(BUILDS)), default="macropad", show_default=True)
@click.option("--every", type=click.IntRange(1), default=1, help="Cut only every so many writes.")
@click.option("--only", type=click.Choice(list(CASES)), help="Try just this kind of save.")
def main(build: str, every: int, only: str | None) -> None:
    """Count the cuts. Exit 1 if one loses the game or harms the drive."""
    if reason := why_unavailable(build):
        raise BadInput(reason)
    lost = 0
    for case in [only] if only else CASES:
        counts = Counter(trials(build, case, every))
        for (what, found), count in counts.items():
            click.echo(f"{case}: {count} cuts in {what} left the game: {found}")
            lost += count * (found == "lost")
    if lost:
        raise Failed(f"{lost} cuts lost the game.")


if __name__ == "__main__":
    main()
