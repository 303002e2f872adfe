"""Finding a board's drive, and what its boot_out.txt says about it."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

import psutil

from beadbag.device.builds import BOARDS
from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.files import read_text
from beadbag_tools.link.ports import WAKE
from beadbag_tools.words import printable

BANNER, BOOTLOADER = "boot_out.txt", "INFO_UF2.TXT"
OLDEST = (9, 1, 0)  # the first whose keypad can debounce
TESTED = (10, 2, 1)
# What Linux, macOS and Windows call FAT. Other drives are left alone: a network's may hang.
FAT = ("vfat", "msdos", "lifs", "fat", "fat12", "fat16", "fat32")
DOWNLOADS = "https://circuitpython.org/downloads"
VERSION = r"CircuitPython (\d{1,4}\.\d{1,4}\.\d{1,4}(?:-[\w.+-]{1,40})?)"


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def download_page(board_id: str) -> str:
    return f"https://circuitpython.org/board/{board_id}/" if board_id else DOWNLOADS


def downloads(build: str | None) -> str:
    """An RP2040's bootloader does not say which board it is on, so with no build this lists all."""
    pages = [
        f"\n  {its}: {download_page(kind)}" for kind, its in BOARDS.items() if build in (its, None)
    ]
    return f"Download the .uf2 file of CircuitPython {dotted(TESTED)} for your build:" + "".join(
        pages
    )


@dataclass(frozen=True)
class Board:
    drive: Path
    id: str  # of its kind, as in circuitpython.org's addresses
    release: str  # CircuitPython's, such as 10.2.1 or 10.3.0-alpha.4
    device: str  # this very chip's id, or ""
    needs_bytecode: bool = False  # an RP2040's heap has no room to compile the firmware

    @property
    def version(self) -> tuple[int, ...]:
        return tuple(map(int, self.release.partition("-")[0].split(".")))

    def __str__(self) -> str:
        kind = self.id or "an unnamed board"
        return f"{printable(self.drive)}: {kind}, CircuitPython {self.release}"

    def must_be_new_enough(self) -> None:
        if self.version < OLDEST:
            raise Failed(
                f"CircuitPython {self.release} is too old: beadbag needs {dotted(OLDEST)}, and is "
                f"tested with {dotted(TESTED)}. Get it from {download_page(self.id)}, hold the "
                "Boot button while you plug the board in, and run "
                "`beadbag install --circuitpython FILE.uf2`."
            )

    def version_note(self) -> str:
        if self.version[0] == TESTED[0]:
            return ""
        return f"beadbag is tested with CircuitPython {dotted(TESTED)}, not {self.release}."


def board_at(drive: Path, build: str | None = None) -> Board:
    place = printable(drive)
    if not drive.is_dir():
        raise BadInput(f"{place} is not a folder. Is the device plugged in and switched on?")
    if not (drive / BANNER).is_file():
        if (drive / BOOTLOADER).is_file():
            raise Failed(
                f"{place} is a board in its bootloader. {downloads(build)}\n"
                "Then run `beadbag install --circuitpython FILE.uf2`. If the board has "
                "CircuitPython already, plug it in without holding Boot."
            )
        # Not even an empty one, which is what a drive's place looks like when it is not mounted.
        raise BadInput(
            f"{place} is not a CircuitPython drive: it has no {BANNER}. To make an empty folder "
            "into a simulator's drive, give `beadbag install` --simulated."
        )
    text = read_text(drive / BANNER)
    version = re.search(VERSION, text, re.ASCII)
    if not version:
        raise BadInput(
            f"{place} is not a CircuitPython drive: its {BANNER} names no version. A board writes "
            "that file again when it is switched off and on."
        )
    kind = re.search(r"Board ID: *([\w.-]+)", text, re.ASCII)
    device = re.search(r"UID: *([0-9A-Fa-f]+)", text)
    chip_id = device[1].lower() if device else ""
    return Board(drive, kind[1] if kind else "", version[1], chip_id, "with rp2040" in text.lower())


def drives_with(sign: str) -> list[Path]:
    # On Windows, asking for all would query each network drive, and wait for any that is away.
    places = {
        Path(part.mountpoint)
        for part in psutil.disk_partitions(all=not psutil.WINDOWS)
        if part.fstype.lower() in FAT or Path(part.mountpoint).name.startswith("CIRCUITPY")
    }
    # Unlike Path's, this isfile is False for a drive that may not be read.
    return sorted(place for place in places if os.path.isfile(place / sign))


def mounted() -> list[Path]:
    """The drives of boards that run CircuitPython, or failing that, of those in a bootloader."""
    if found := drives_with(BANNER) or drives_with(BOOTLOADER):
        return found
    raise Failed(
        "No CIRCUITPY drive was found. Plug the device in with a cable that carries data, and "
        f"switch it on. {WAKE} On Linux, open the drive once in the file manager."
    )


def only_one(drives: list[Path]) -> Path:
    if len(drives) > 1:
        names = ", ".join(map(printable, drives))
        raise Failed(f"Several boards are plugged in: {names}. Pick one with --drive.")
    return drives[0]


def find_board(drive: Path | None, build: str | None = None) -> Board:
    return board_at(drive or only_one(mounted()), build)


def simulated_board(drive: Path, build: str | None, device: str = "") -> Board:
    """Make a new or empty folder look like the drive of a board that is fresh from its box."""
    drive.mkdir(parents=True, exist_ok=True)
    if not any(drive.iterdir()):
        kind = next(kind for kind, its in BOARDS.items() if its == (build or "handheld"))
        banner = f"Simulated CircuitPython {dotted(TESTED)}\nBoard ID:{kind}\nUID:{device}\n"
        (drive / BANNER).write_text(banner, "ascii")
    elif not (drive / BANNER).is_file():
        raise BadInput(f"{printable(drive)} has files in it. --simulated needs an empty folder.")
    return board_at(drive)
