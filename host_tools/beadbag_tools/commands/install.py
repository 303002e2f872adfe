"""`beadbag install`: from a character sheet to a ready device."""

import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from beadbag import __version__
from beadbag_tools import options
from beadbag_tools.errors import BadInput
from beadbag_tools.output import print_json
from beadbag_tools.words import counted, printable

if TYPE_CHECKING:
    from beadbag_tools.install.boards import Board

EXAMPLES = """\b
Examples:
  beadbag install --sheet ylva.toml                   the device that is plugged in
  beadbag install --sheet roster.csv --character Ylva
  beadbag install --circuitpython FILE.uf2            a board fresh from its box
  beadbag install --moon tonight                      keeps the sheet that it has
  beadbag install --drive try --simulated             for `beadbag sim --drive try`
"""
SEALED = (
    "The device is sealed, so it will not use the new {} until it is opened: `beadbag seal --open`."
)


@click.command(epilog=EXAMPLES)
@options.sheet_option
@options.character_option
@options.encoding_option
@options.moon_option
@options.drive_option
@options.build_option
@click.option("--simulated", is_flag=True, help="Make --drive, a new folder, a simulator's drive.")
@click.option("--source", is_flag=True, help="Copy the firmware as source. Not for an RP2040.")
@click.option(
    "--circuitpython",
    metavar="FILE.uf2",
    type=click.Path(path_type=Path),
    help="First put this on a board that is in its bootloader.",
)
@options.json_option
def command(
    sheet_file: Path | None,
    character: str | None,
    moon: str | None,
    drive: Path | None,
    build: str | None,
    simulated: bool,
    source: bool,
    circuitpython: Path | None,
    as_json: bool,
) -> None:
    """Put the firmware and a character on a device.

    Its saved game and its settings.toml stay. If it is interrupted, run it again.
    """
    from beadbag.keeper import MOON_FILE, SHEET_FILE
    from beadbag_tools.install.boards import find_board, simulated_board
    from beadbag_tools.install.bootloader import flash
    from beadbag_tools.install.installer import install, notes_on, why_source
    from beadbag_tools.install.settings_file import why_unread
    from beadbag_tools.sheets import read_sheet

    options.must_have_roster(character, sheet_file)
    if simulated and not drive:
        raise BadInput("--simulated needs a folder. Give it with --drive.")
    if simulated and circuitpython:
        raise BadInput("A simulator's drive needs no CircuitPython. Leave --circuitpython out.")
    sheet = read_sheet(sheet_file, character) if sheet_file else None
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        if circuitpython:
            board = flash(circuitpython, drive, build)
        elif drive and simulated:
            board = simulated_board(drive, build)
        else:
            board = find_board(drive, build)
        click.echo(str(board))
        copied = install(board, sheet, moon, build, source=source)
    why = "" if source else why_source(board)
    kind = "source" if source or why else "bytecode"
    notes = notes_on(board)
    if why:
        notes.append(f"It is installed as source, which is slower, because {why}.")
    if unread := why_unread(board.drive):
        notes.append(unread)
    new = [what for what, name in (("sheet", SHEET_FILE), ("moon", MOON_FILE)) if name in copied]
    if new and _sealed(board):
        notes.append(SEALED.format(" and ".join(new)))
    if not (board.drive / SHEET_FILE).is_file():
        notes.append("There is no sheet on the drive. Give one with --sheet, or use the menus.")
    name = str(sheet.get("name", "")) if sheet else ""
    if as_json:
        facts = {"drive": str(board.drive), "board": board.id, "firmware": __version__}
        print_json([{**facts, "name": name, "moon": moon, "as": kind, "copied": copied}])
    else:
        click.echo(_summary(len(copied), kind, name, moon))
    for note in notes:
        click.echo(note, err=True)


def _sealed(board: "Board") -> bool:
    """As far as can be told: a device that cannot be reached has still been installed."""
    from beadbag_tools.install.connection import connection_to
    from beadbag_tools.link import connect

    with suppress(click.ClickException):
        if way := connection_to(board):
            with connect(*way) as device:
                return device.status().seal == "sealed"
    return False


def _summary(copied: int, kind: str, name: str, moon: str | None) -> str:
    what = f"beadbag {__version__}"
    what += f", for {printable(name)}" if name else ""
    what += f", moon {moon}" if moon else ""
    if not copied:
        return f"Up to date already: {what}. It runs as {kind}."
    files = counted(copied, "file", "files")
    return f"Installed {what}. Copied and checked {files}. It runs as {kind}."
