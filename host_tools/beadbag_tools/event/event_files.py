"""One run's hold on an event's list and logs. Other runs may be using them at the same time."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import count
from pathlib import Path
from typing import Any

import click

from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.event import code_checks, listing, log_folder
from beadbag_tools.event.rows import Row, event_of
from beadbag_tools.files import decode, file_name, guess_note, read_bytes, write_whole
from beadbag_tools.link import Dump
from beadbag_tools.logs.lines import lines_of
from beadbag_tools.logs.write import as_json
from beadbag_tools.words import printable


def now() -> datetime:
    return datetime.now()


class EventFiles:
    def __init__(self, list_path: Path, logs: Path) -> None:
        self.list_path, self._logs = list_path, logs
        self.rows = listing.read(list_path) if list_path.exists() else []
        if self.rows and (note := guess_note(decode(read_bytes(list_path), list_path), list_path)):
            click.echo(printable(f"Note: {note}"), err=True)

    def must_exist(self) -> None:
        if not self.rows:
            why = "`beadbag event setup` writes it; see --list"
            raise BadInput(f"There is no list {self.list_path}. {why}.")

    def row(self, name: str) -> Row:
        return _named(self.rows, name, self.list_path)

    def change(self, edit: Callable[[list[Row]], list[Row]] = list, **facts: Any) -> None:
        """Edit the list as it is now, since the organiser or another run may have written in it.

        `facts` are new values for the fields of Event.
        """
        ours = event_of(self.rows)

        def edited(rows: list[Row]) -> list[Row]:
            event = event_of(rows)
            if ours.id and event.id not in ("", ours.id):
                raise Failed(f"{self.list_path} has become another event's list. Stop this run.")
            event = event if event.id else ours
            event = replace(event, id=event.id or f"{date.today()}-{secrets.token_hex(2)}")
            if event.old_check:
                code_checks.keep(event.id, event.old_check)
            event = replace(event, old_check="", **facts)
            return [replace(row, event=event) for row in edit(rows or self.rows)]

        self.list_path.parent.mkdir(parents=True, exist_ok=True)
        self.rows = listing.change(self.list_path, edited)

    def change_row(self, name: str, edit: Callable[[Row], Row]) -> None:
        def edited(rows: list[Row]) -> list[Row]:
            new = edit(_named(rows, name, self.list_path))
            return [new if row.name == name else _without(row, new.device) for row in rows]

        self.change(edited)

    def put_away(self) -> Path:
        """Move the list aside, so that a new event can have its name."""
        path = self.list_path
        if event_of(self.rows).old_check:
            self.change()
        stem = f"{path.stem}-{event_of(self.rows).id or 'earlier'}"
        aside = _free(path.parent, stem, path.suffix)
        path.rename(aside)
        self.rows = []
        return aside

    # The button code.

    def remember_code(self, code: Sequence[str]) -> None:
        event = event_of(self.rows).id
        code_checks.keep(event, code_checks.check_of(event, code))

    def has_sealed_devices(self) -> bool:
        return any(seal.device for row in self.rows for seal in row.seals)

    def knows_code(self) -> bool:
        return self.has_sealed_devices() and bool(code_checks.known(event_of(self.rows).id))

    def is_wrong_code(self, code: Sequence[str]) -> bool:
        event = event_of(self.rows).id
        return self.knows_code() and code_checks.known(event) != code_checks.check_of(event, code)

    # The logs.

    def logs(self) -> Path:
        return log_folder.folder_of(self.rows, self._logs)

    def make_logs(self, *, new_event: bool) -> None:
        """Phones' logs are put there by hand, so the folder must exist, as this event's own."""
        if new_event and log_folder.holds_logs(self._logs):
            (self._logs / event_of(self.rows).id).mkdir(exist_ok=True)
        self.logs().mkdir(parents=True, exist_ok=True)

    def save_log(self, dump: Dump, name: str) -> Path:
        """Each reading that differs gets a file of its own, so that none is ever lost."""
        data = as_json(lines_of(dump)).encode()
        folder = self.logs()
        folder.mkdir(parents=True, exist_ok=True)
        stem = f"{file_name(name)}-{file_name(dump.device)}"
        path = _free(folder, stem, ".jsonl", may_hold=(b"", _undated(data)))
        if not (path.exists() and path.stat().st_size):
            write_whole(path, data)
        return path


def _named(rows: Sequence[Row], name: str, path: Path) -> Row:
    for row in rows:
        if row.name == name:
            return row
    raise Failed(f"{name} is not on the list {path}. `beadbag event setup` adds them.")


def _without(row: Row, device: str) -> Row:
    """A device that has changed hands is listed once. The earlier holder's seals are kept."""
    if device and row.device == device:
        return replace(row, remembered=row.seals, device="", seal="")
    return row


def _undated(log: bytes) -> bytes:
    return re.sub(rb', "shared(_sum)?": "[^"]*"', b"", log)


def _free(folder: Path, stem: str, suffix: str, may_hold: Sequence[bytes] = ()) -> Path:
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(
        path for path in paths if not path.exists() or _undated(path.read_bytes()) in may_hold
    )
