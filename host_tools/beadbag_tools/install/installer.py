"""One install, from the board that was found to the files on its drive."""

from collections.abc import Mapping
from dataclasses import replace

import click

from beadbag.device.builds import BOARDS
from beadbag.parts import HISTORY_FILE
from beadbag_tools.bytecode import compiler
from beadbag_tools.drive import drive_files
from beadbag_tools.errors import Failed
from beadbag_tools.install.boards import TESTED, Board, dotted
from beadbag_tools.install.copying import carry_out
from beadbag_tools.install.plan import MANIFEST, plan
from beadbag_tools.install.settings_file import SETTINGS, read_settings, settings_for


def why_source(board: Board) -> str:
    """Why this board cannot be given bytecode. Empty if it can."""
    if board.version[0] > compiler.NEWEST_MAJOR:
        return f"bytecode has not been checked for CircuitPython {board.release}"
    if not compiler.find_compiler():
        return "its compiler, mpy-cross, is not installed or does not run on this computer"
    return ""


def install(
    board: Board,
    sheet: Mapping[str, object] | None = None,
    moon: str | None = None,
    build: str | None = None,
    *,
    same: bool | None = None,
    anew: bool = False,
    source: bool = False,
) -> list[str]:
    """The names of the files that were copied. For `anew` and `same`, see drive.sheet_file."""
    board.must_be_new_enough()
    why = "--source was given" if source else why_source(board)
    if why and board.needs_bytecode:
        raise Failed(
            f"This board has too little memory to run beadbag from source, and {why}. Nothing was "
            f"changed. It needs bytecode, for CircuitPython {dotted(TESTED)} or another version "
            f"up to {compiler.NEWEST_MAJOR}, from a computer on which mpy-cross runs."
        )
    sources = drive_files(sheet, moon, anew=anew, same=same)
    prepare = compiler.as_source if why else compiler.as_bytecode
    changes = plan(board.drive, prepare(sources), sources)
    own_settings = read_settings(board.drive)
    new_lines, settings = settings_for(board, build, own_settings)
    if new_lines:
        # The user's own lines stay, and so does the file as it was.
        kept = [SETTINGS] if own_settings.strip() else []
        write = {SETTINGS: settings} | changes.write
        changes = replace(changes, save=changes.save + kept, write=write)
    carry_out(changes)
    for line in new_lines:
        click.echo(f"Set {line} in {SETTINGS}")
    history = [HISTORY_FILE] if changes.history_lacks else []
    return history + [name for name in changes.write if name != MANIFEST]


def notes_on(board: Board) -> list[str]:
    notes = [board.version_note()]
    if board.id not in BOARDS and b"BEADBAG_" not in read_settings(board.drive):
        notes.append(
            f"beadbag does not know how this board is wired. Name its pins in {SETTINGS}, or give "
            "`beadbag install` the --build that it is wired like."
        )
    return [note for note in notes if note]
