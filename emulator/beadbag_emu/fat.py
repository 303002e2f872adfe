"""A folder as a CIRCUITPY drive."""

from pathlib import Path, PurePosixPath
from typing import Literal

from fatfs import RamDisk  # type: ignore[import-untyped]
from fatfs.wrapper import Partition  # type: ignore[import-untyped]

from beadbag_emu.link import EmulatorError
from beadbag_sim.bytecode import SOURCE_ARCHIVE
from beadbag_tools.bytecode.compiler import as_bytecode

# As the installer makes it; or unchanged, for a program that imports a few modules.
Form = Literal["bytecode", "plain"]

# All that the Pico has. The Feather mounts the same and leaves the rest of its flash unused.
DRIVE_BYTES = 1 << 20
MAIN_SOURCE = "lib/beadbag/app/main.py"


def drive_image(folder: Path, form: Form = "bytecode") -> bytes:
    """The firmware as it is written goes on in this form. An installed drive goes on as it is."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    if MAIN_SOURCE in files and SOURCE_ARCHIVE not in files and form != "plain":
        files = as_bytecode(files)
    image = bytearray(DRIVE_BYTES)
    drive = Partition(RamDisk(image, sector_size=512))
    drive.mkfs()
    drive.mount()
    made = set()
    try:
        for name, content in files.items():
            if not name.isascii():
                raise EmulatorError(f"{folder / name}: the emulator takes only ASCII names.")
            for inner in PurePosixPath(name).parents[-2::-1]:
                if inner not in made:
                    drive.mkdir(f"/{inner}")
                    made.add(inner)
            file = drive.open(f"/{name}", "w")
            written = file.write(content)
            file.close()
            if written < len(content):
                raise EmulatorError(f"{folder} does not fit on the emulator's 1 MB drive.")
    finally:
        drive.unmount()
    return bytes(image)
