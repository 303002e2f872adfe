"""What goes on a CIRCUITPY drive. The installer and the simulator both lay it out from here."""

import json
import shutil
from collections.abc import Mapping
from datetime import datetime
from functools import cache
from pathlib import Path

import beadbag
from beadbag.keeper import MOON_FILE, SHEET_FILE
from beadbag.keeper.intake import SHEET_FORMAT
from beadbag.parts import HISTORY_FILE
from beadbag_sim.chips import HISTORY_BYTES

# Fixed, because these packages' own dependencies are the desktop's.
LIBRARIES = {
    "adafruit-circuitpython-display-text": (
        "adafruit_display_text/__init__.py",
        "adafruit_display_text/label.py",
    ),
    "adafruit-circuitpython-neopixel": ("neopixel.py",),
}
PROGRAMS = ("boot.py", "safemode.py", "code.py")


@cache
def _libraries() -> Mapping[str, bytes]:
    from importlib import metadata  # slow to import, and no use to a check of a sheet

    files = {}
    for name, modules in LIBRARIES.items():
        package = metadata.distribution(name)
        for module in modules:
            files[f"lib/{module}"] = Path(str(package.locate_file(module))).read_bytes()
        licence = next(file for file in package.files or () if file.name == "LICENSE")
        files[f"lib/licences/{name}.txt"] = licence.read_binary()
    return files


def sheet_file(
    sheet: Mapping[str, object], *, anew: bool = False, same: bool | None = None
) -> bytes:
    """A device takes a file in when it has changed. `anew` makes sure that this one has, so that
    it replaces what was edited on the device since the same sheet was last installed.

    `same` says whether the character is the one that the device has, whose game then goes on.
    Without it the device compares the two sheets.
    """
    wrapped = {"format": SHEET_FORMAT, "sheet": sheet}
    if anew:
        wrapped["written"] = datetime.now().isoformat(timespec="microseconds")
    if same is not None:
        wrapped["same"] = same
    return json.dumps(wrapped, ensure_ascii=False, sort_keys=True).encode()


def drive_files(
    sheet: Mapping[str, object] | None,
    moon: str | None = None,
    *,
    anew: bool = False,
    same: bool | None = None,
) -> dict[str, bytes]:
    """Each file's place and content, in the order to copy them: code.py comes last."""
    package = Path(beadbag.__file__).parent
    in_wheel = Path(__file__).parent / "firmware"
    programs = in_wheel if in_wheel.is_dir() else package.parents[1]
    files = dict(_libraries())
    for source in sorted(package.rglob("*.py")):
        files[f"lib/beadbag/{source.relative_to(package).as_posix()}"] = source.read_bytes()
    if sheet is not None:
        files[SHEET_FILE] = sheet_file(sheet, anew=anew, same=same)
    if moon:  # with the time, so that the same phase on another night is a changed file
        files[MOON_FILE] = f"{moon} {datetime.now():%Y-%m-%dT%H:%M:%S}\n".encode()
    for name in PROGRAMS:
        files[name] = (programs / name).read_bytes()
    return files


def history_lacks(drive: Path) -> int:
    """How many bytes the history file is short of its full size."""
    path = drive / HISTORY_FILE
    return max(0, HISTORY_BYTES - (path.stat().st_size if path.is_file() else 0))


def lay_out(folder: Path, sheet: Mapping[str, object] | None, moon: str | None = None) -> None:
    """Make a folder into a simulator's drive, with the firmware as it is written.

    With no sheet, one that is already there stays.
    """
    from beadbag_sim.bytecode import SOURCE_ARCHIVE, made_files  # it loads the whole simulator

    # Joined source has some of the same file names, so it cannot stay beside this.
    if any(name.endswith(".py") for name in made_files(folder)):
        shutil.rmtree((folder / SOURCE_ARCHIVE).parent)
    for name, content in drive_files(sheet, moon).items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    if history_lacks(folder):
        with (folder / HISTORY_FILE).open("ab") as history:
            history.truncate(HISTORY_BYTES)
