"""Carrying a plan out, so that an interruption loses nothing and a second run mends it."""

import errno
import itertools
import math
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import click
from rich.progress import track

from beadbag.parts import HISTORY_FILE
from beadbag_tools.errors import Failed
from beadbag_tools.install.plan import LAST, Plan
from beadbag_tools.output import console
from beadbag_tools.words import printable

SAVED = "saved"
AGAIN = "Plug the device in again and repeat the command, which mends it."


def carry_out(plan: Plan) -> None:
    drive = plan.drive
    needed, free = plan.room()
    if needed > free:
        raise Failed(
            f"There is not enough free space on {printable(drive)}: {math.ceil(needed / 1024)} KB "
            f"is needed and {free // 1024} KB is free. Nothing was changed. Move some files off "
            "it, and empty the bin."
        )
    try:
        saved = _new_folder(drive)
        # First of all, so that the board cannot start on a library that is half replaced.
        if LAST in plan.write:
            _clear(plan, [LAST], saved)
            _flush_folder(drive)
        _clear(plan, [name for name in plan.remove + plan.save if name != LAST], saved)
        if plan.history_lacks:  # before the firmware, whose first start may already need it
            _add_to_history(drive / HISTORY_FILE, plan.history_lacks)
        for name in _with_progress(list(plan.write)):
            _write(drive / name, plan.write[name])
    except KeyboardInterrupt:
        click.echo("\nThe copy is not finished. Repeat the command, which mends it.", err=True)
        raise
    except OSError as error:
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise Failed(
                f"{printable(drive)} is read-only. Eject it and plug it in again. If it stays so, "
                "a boot.py on it keeps it from the computer, or the drive needs repair."
            ) from None
        raise Failed(f"The copy was interrupted ({error.strerror}). {AGAIN}") from None


def _with_progress(names: list[str]) -> Iterable[str]:
    shown = console(stderr=True)
    return track(names, "Copying", console=shown, transient=True, disable=not shown.is_terminal)


def _new_folder(drive: Path) -> Path:
    folders = (drive / f"{SAVED}-{number}" for number in itertools.count(1))
    return next(folder for folder in folders if not folder.exists())


def _clear(plan: Plan, names: list[str], saved: Path) -> None:
    """Ours are removed. Others are renamed, which takes no room and is never half done."""
    for name in names:
        path = plan.drive / name
        if name in plan.remove:
            path.unlink()
        elif name in plan.save and path.exists():
            (saved / name).parent.mkdir(parents=True, exist_ok=True)
            path.rename(saved / name)
            click.echo(printable(f"Saved your {name} as {saved / name}"))
        # Its folders go too, because CircuitPython would take even an empty one for a package.
        with suppress(OSError):
            for folder in Path(name).parents[:-2]:
                (plan.drive / folder).rmdir()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
        if sys.platform == "linux":  # so that it is read back from the drive, not from a cache
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    path.with_name("._" + path.name).unlink(missing_ok=True)  # macOS's, 4 KB for each file
    _flush_folder(path.parent)
    if path.read_bytes() != content:
        raise Failed(f"{printable(path)} does not read back as it was written. {AGAIN}")


def _add_to_history(path: Path, count: int) -> None:
    with path.open("ab") as file:
        file.write(bytes(count))
        file.flush()
        os.fsync(file.fileno())
    _flush_folder(path.parent)


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open one, and writes it with the file
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
