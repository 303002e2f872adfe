"""Where a slow start and a slow screen spend their time: loading, file by file.

Every time is emulated, on the handheld. docs/emulator.md says what this needs.
"""

import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parents[1] / "emulator"))

import click
from device_hand import TimedHand
from device_setup import Saved, sample_sheet

from beadbag.device.places import PLACES_FILE
from beadbag_emu import Emulator, probe, why_unavailable
from beadbag_tools.bytecode.compiler import as_bytecode
from beadbag_tools.drive import drive_files
from beadbag_tools.errors import BadInput
from device import running, since_first_line

ROUTES = "down, Will\nmenu, Status\nmenu, Game, Ratings, Rage"
# Prints each module's own time, without that of the modules which it imports.
TIMED = """import builtins, supervisor, sys
inner = [0]
def timed(name, *details, real=builtins.__import__):
    known, began = name in sys.modules, supervisor.ticks_ms()
    inner.append(0)
    try:
        return real(name, *details)
    finally:
        took = supervisor.ticks_ms() - began
        own = took - inner.pop()
        inner[-1] += took
        if own > 1 and not known:
            print("import", name, own)
builtins.__import__ = timed
"""


@cache
def _made_of() -> dict[str, str]:
    """The last source file in each joined one, whose own name says nothing."""
    places = as_bytecode(drive_files(None))[PLACES_FILE].decode()
    return {name: Path(source).stem for name, _, source in map(str.split, places.splitlines())}


def report(board: Emulator, what: str, ms: float, since: float, until: float) -> None:
    lines = [event for event in board.events("console", since=since) if event.ms <= until]
    words = [event.value.split() for event in lines if event.value.startswith("import ")]
    times = sorted(((int(own), name) for _, name, own in words), reverse=True)
    slowest = ", ".join(f"{_made_of().get(name, name)} {own}" for own, name in times[:4])
    click.echo(f"| {what} | {ms:.0f} | {sum(own for own, _ in times)} | {len(times)} | {slowest} |")


@click.command(help=__doc__)
def main() -> None:
    if reason := why_unavailable("handheld"):
        raise BadInput(reason)
    click.echo("| Emulated | In all, ms | Loading, ms | Files | The slowest, ms |")
    click.echo("|---" * 5 + "|")
    with TemporaryDirectory() as scratch:
        saved = Saved(Path(scratch) / "drive", "handheld", sample_sheet(), fram=True)
        with running(saved.drive, saved.board, TIMED + probe.WATCH) as board:
            lit = board.events("draw", "light")[-1].ms
            report(board, "Start-up", since_first_line(board, lit), 0, lit)
            probe.wait_until_idle(board)
            hand = TimedHand(board)
            for place in hand.tour(ROUTES):
                press = hand.presses[-1]
                report(board, place, press.ms, press.edge, press.edge + press.ms)


if __name__ == "__main__":
    main()
