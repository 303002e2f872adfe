"""Long random play with the largest sheet, on real CircuitPython with no FRAM.

It must meet no fault. docs/emulator.md says what this needs.
"""

import re
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

sys.path.append(str(Path(__file__).parents[1] / "emulator"))

import click
from device_setup import Sheet, largest_sheet

from beadbag.app.loop import TIDY_MS
from beadbag_emu import Emulator, why_unavailable
from beadbag_sim import BUILDS
from beadbag_sim.device import KEYS
from beadbag_sim.player import AFTER_PULL_MS
from beadbag_tools.drive import lay_out
from beadbag_tools.errors import BadInput, Failed

WEIGHTS = {"pull": 300, "up": 130, "down": 170, "menu": 130}
KEY_WEIGHT = 10
PRESS_MS = 40
PAUSE_EVERY, PAUSE_MS = 150, TIDY_MS + 1500  # long enough for it to erase by itself
FAULT = re.compile("(?s)(Traceback|MemoryError).*")


class Game(NamedTuple):
    presses: int
    saves: int  # how many of the presses saved something
    erases: int
    fault: str


def buttons(seed: int, has_keys: bool) -> Iterator[str]:
    """An arrow is pressed up to five times in a row, to get down long lists."""
    random, weights = Random(seed), WEIGHTS | dict.fromkeys(KEYS[:9] * has_keys, KEY_WEIGHT)
    while True:
        (button,) = random.choices(list(weights), list(weights.values()))
        yield from [button] * (random.choice((1, 1, 2, 3, 5)) if button in ("up", "down") else 1)


def press(board: Emulator, button: str) -> None:
    """The next press may come as soon as this one is drawn, which is quicker than any hand."""
    pushed = board.ms
    board.push(button)
    board.wait(PRESS_MS)
    board.release(button)
    board.wait(PRESS_MS)
    while board.ms < pushed + AFTER_PULL_MS and not board.events("draw", since=pushed):
        board.wait(20)


def play(board: Emulator, seed: int, presses: int) -> Game:
    """It ends early at a fault."""
    began, made, saves, fault = board.ms, 0, 0, None
    for button in islice(buttons(seed, board.has_keys), presses):
        pushed = board.ms
        press(board, button)
        made, saves = made + 1, saves + bool(board.events("flash", since=pushed))
        if made % PAUSE_EVERY == 0:
            board.wait(PAUSE_MS)
        if fault := FAULT.search(board.console()):
            break
    board.settle()
    fault = fault or FAULT.search(board.console())
    restarted = "The board restarted." if board.events("power", since=began) else ""
    erases = len(board.events("erase", since=began)) // 2  # of the history file, and then of nvm
    return Game(made, saves, erases, fault[0] if fault else restarted)


def new_game(build: str, sheet: Sheet, seed: int, presses: int, withheld: int = 0) -> Game:
    """Odd seeds play only dice. `withheld` bytes of the heap are kept from the firmware."""
    with TemporaryDirectory() as folder:
        drive = Path(folder)
        lay_out(drive, sheet | {"game": "dice" if seed % 2 else "both"})
        if withheld:
            program, loop = drive / "code.py", "    while True:"
            holding = f"    withheld = bytearray({withheld})\n{loop}"
            program.write_text(program.read_text().replace(loop, holding))
        with Emulator(drive, build, seed=seed, fram=False) as board:
            board.start()
            return play(board, seed, presses)


@click.command()
@click.option("--build", type=click.Choice(list(BUILDS)), default="macropad", show_default=True)
@click.option("--games", type=click.IntRange(1), default=4, show_default=True)
@click.option("--presses", type=click.IntRange(1), default=1500, show_default=True, help="In each.")
@click.option("--seed", type=int, default=1, show_default=True, help="Of the first game.")
@click.option("--withhold", type=click.IntRange(0), default=0, help="Bytes of the heap.")
@click.option(
    "--jobs", type=click.IntRange(1), default=2, show_default=True, help="Boards at once."
)
def main(build: str, games: int, presses: int, seed: int, withhold: int, jobs: int) -> None:
    """Press at random. Exit 1 if the firmware meets a fault."""
    if reason := why_unavailable(build):
        raise BadInput(reason)
    sheet, seeds, faults = largest_sheet(), range(seed, seed + games), 0
    with ThreadPoolExecutor(jobs) as pool:
        played = pool.map(lambda each: new_game(build, sheet, each, presses, withhold), seeds)
        for each, game in zip(seeds, played, strict=True):
            counts = f"{game.presses} presses, {game.saves} saves, {game.erases} erases"
            click.echo(f"Seed {each}: {counts}. {game.fault or 'No fault.'}")
            faults += bool(game.fault)
    if faults:
        raise Failed(f"{faults} of {games} games met a fault.")


if __name__ == "__main__":
    main()
