"""What tells an event's button code from a mistyped one.

There are only 729 codes, so any checksum of one gives it away. It is therefore kept in the
organiser's own configuration folder, and never with the event's files, which get passed round.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click
from platformdirs import user_config_path

from beadbag_tools.words import printable


def _path(event: str) -> Path:
    return user_config_path("beadbag", appauthor=False) / "events" / event


def check_of(event: str, code: Sequence[str]) -> str:
    return hashlib.sha256(" ".join([event, *code]).encode()).hexdigest()[:8]


def known(event: str) -> str:
    """Empty if this user has not given the event's code on this computer."""
    with suppress(OSError):
        return _path(event).read_text("ascii", "replace")
    return ""


def keep(event: str, check: str) -> None:
    path = _path(event)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_text(check, "ascii")
    except OSError as error:
        why = f"{printable(path)} cannot be written ({error.strerror})"
        click.echo(f"Note: {why}, so the button code will be asked for twice.", err=True)
