"""What is wrong with a device, and what to do about it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import click

from beadbag import __version__
from beadbag.keeper import SHEET_FILE
from beadbag.keeper.intake import read_sheet_file
from beadbag.parts import HISTORY_FILE
from beadbag.play.state import Refusal
from beadbag_sim.bytecode import SOURCE_ARCHIVE
from beadbag_tools.bytecode import compiler
from beadbag_tools.drive import drive_files
from beadbag_tools.files import read_bytes
from beadbag_tools.install.boards import Board, find_board
from beadbag_tools.install.connection import Connection, connection_to
from beadbag_tools.install.installer import notes_on, why_source
from beadbag_tools.install.plan import LAST, MANIFEST, PACKAGE, library_is_as_listed, plan
from beadbag_tools.install.settings_file import (
    SETTINGS,
    STACK,
    lacks_stack,
    read_settings,
    why_unread,
)
from beadbag_tools.link import Device, connect
from beadbag_tools.link.sealing import describe
from beadbag_tools.words import printable

MEND = "Run `beadbag install`."
ENOUGH_SECTORS = 64  # of the history file. Beside the largest sheet, each adds 8 entries or more.
Verdict = Literal["ok", "note", "fault"]


class Finding(NamedTuple):
    part: str
    verdict: Verdict
    message: str


def examine(drive: Path | None, port: str | None, state: Path | None) -> Iterator[Finding]:
    way: Connection | None = (port, state) if port or state else None
    part = "drive"
    try:
        if drive or not way:
            board = find_board(drive)
            yield Finding(part, "ok", str(board))
            part = "board"
            board.must_be_new_enough()
            yield from (Finding("board", "note", note) for note in notes_on(board))
            yield from _files(board)
            yield from _settings_file(board.drive)
            if lacks_stack(board, read_settings(board.drive)):
                trouble = f"The firmware cannot run without a larger {STACK} in {SETTINGS}."
                yield Finding("settings", "fault", f"{trouble} {MEND}")
            yield from _sheet_file(board)
            if not (board.drive / PACKAGE).is_dir():
                return
            part = "port"
            way = way or connection_to(board)
        elif state:
            yield from _settings_file(state / "drive")
        part = "port"
        if not way:
            yield Finding(part, "note", "Not tried: this is a folder. Give --port to try one.")
            return
        with connect(*way) as device:
            yield from _parts(device, way)
            part = "memory"
            yield from _memory(device)
    except click.ClickException as error:
        yield Finding(part, "fault", error.message)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - 3} more" if len(names) > 3 else ""
    return printable(", ".join(names[:3])) + more


def _kind(drive: Path) -> Literal["bytecode", "source", "plain"]:
    """Plain is the firmware as it is written: a simulator's drive, or a copy made by hand."""
    if any((drive / PACKAGE).glob("*.mpy")):
        return "bytecode"
    return "source" if (drive / SOURCE_ARCHIVE).is_file() else "plain"


def _files(board: Board) -> Iterator[Finding]:
    if not (board.drive / PACKAGE).is_dir():
        yield Finding("files", "fault", f"beadbag is not installed. {MEND}")
        return
    kind, why = _kind(board.drive), why_source(board)
    if kind == "bytecode" and why:
        verdict: Verdict = "fault" if board.version[0] > compiler.NEWEST_MAJOR else "note"
        advice = "`beadbag install` puts source in its place."
        if board.needs_bytecode:
            advice = "`beadbag install` says what this board needs."
        yield Finding("files", verdict, f"The drive has bytecode, but {why}. {advice}")
        return
    sources = drive_files(None)
    prepare = compiler.as_bytecode if kind == "bytecode" else compiler.as_source
    changes = plan(board.drive, sources if kind == "plain" else prepare(sources), sources)
    # A sound code.py is only in the plan to be kept away while the rest is copied.
    sound = LAST in changes.remove and (board.drive / LAST).read_bytes() == sources[LAST]
    aside = {MANIFEST, LAST} if sound else {MANIFEST}
    wanted = [name for name in changes.write if name not in aside]
    if any(name.startswith(PACKAGE) for name in wanted) and library_is_as_listed(board.drive):
        yield Finding("files", "fault", f"The drive has another release of beadbag. {MEND}")
        return
    missing = [name for name in wanted if not (board.drive / name).is_file()]
    libraries = [name for name in missing if name.startswith("lib/") and PACKAGE not in name]
    others = [name for name in changes.save if name not in changes.write]
    groups = {
        "A library is missing": libraries,
        "Missing": [name for name in missing if name not in libraries],
        "Missing or cut short": [HISTORY_FILE] if changes.history_lacks else [],
        f"Not as in beadbag {__version__}": [name for name in wanted if name not in missing],
        "In the way": others + [name for name in changes.remove if name != LAST],
    }
    for what, names in groups.items():
        if names:
            yield Finding("files", "fault", f"{what}: {_some(names)}. {MEND}")
    if any(groups.values()):
        return
    if kind == "plain":
        trouble = "The firmware is not joined. A simulator runs it, but a board lacks the memory."
        yield Finding("files", "note", f"{trouble} {MEND}")
    else:
        yield Finding("files", "ok", f"beadbag {__version__} and its libraries, as {kind}")


def _settings_file(drive: Path) -> Iterator[Finding]:
    if why := why_unread(drive):
        yield Finding("settings", "fault", why)


def _sheet_file(board: Board) -> Iterator[Finding]:
    path = board.drive / SHEET_FILE
    try:
        if path.is_file():
            read_sheet_file(read_bytes(path))
    except Refusal as refusal:
        advice = "`beadbag install --sheet FILE` writes it again."
        yield Finding("sheet", "fault", printable(f"{SHEET_FILE}: {refusal.why} {advice}"))


def _parts(device: Device, way: Connection) -> Iterator[Finding]:
    parts = device.ask("parts")
    place = printable(way[0] or way[1])
    yield Finding("port", "ok", printable(f"{place}: device {parts['device']} answers"))
    yield from (Finding("settings", "fault", printable(fault)) for fault in parts["faults"])
    if parts["display"]:
        yield Finding("display", "ok", "As set")
    else:
        advice = "None answers, so it plays by the ring alone. If one is fitted, check its cable."
        yield Finding("display", "note", advice)
    if not parts["fram"]:
        advice = "No FRAM answers. If one is fitted, check its cable, and that its address is 0x50."
        # The other builds may go without.
        yield Finding("fram", "fault" if parts["build"] == "handheld" else "note", advice)
        if "history_sectors" in parts:  # earlier releases have no history file
            yield _history(parts["history_sectors"], parts["history_trouble"])


def _history(sectors: int, trouble: str) -> Finding:
    """What the board itself makes of the history file."""
    risk = "Until then the history is short, and a power cut can lose the game."
    if trouble == "missing":
        return Finding("history", "fault", f"{HISTORY_FILE} is missing. {MEND} {risk}")
    if trouble:
        why = f"The board does not use {HISTORY_FILE}: {printable(trouble)}."
        return Finding("history", "fault", f"{why} Fit a FRAM. {risk}")
    if sectors < ENOUGH_SECTORS:
        return Finding(
            "history",
            "fault",
            f"{HISTORY_FILE} is cut short or lies in too many pieces, so it may keep fewer than "
            "500 entries. Save the log, delete that file and any of your own, and install again.",
        )
    return Finding("history", "ok", f"{HISTORY_FILE} has room for {sectors} copies of nvm")


def _memory(device: Device) -> Iterator[Finding]:
    status = device.status()
    yield Finding("memory", "ok", f"{printable(status.memory)}. {describe(status)}")
    if status.sheet_waits:
        why = "the device is sealed. `beadbag seal --open` opens it"
        if status.seal != "sealed":
            why = "it is broken, or new. `beadbag install --sheet FILE` writes it again"
        yield Finding("sheet", "fault", f"The drive's {SHEET_FILE} is not in force: {why}.")
