"""What has to change on a drive. Nothing here writes."""

import hashlib
import io
import math
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from beadbag.keeper import MOON_FILE, SHEET_FILE
from beadbag.parts import HISTORY_FILE
from beadbag_sim.bytecode import SOURCE_ARCHIVE
from beadbag_tools.drive import history_lacks

MANIFEST = "beadbag.txt"  # each file that was installed, with its checksum
LAST = "code.py"
PACKAGE = "lib/beadbag/"
RUNS_FIRST = "code.txt"  # CircuitPython prefers it to code.py
SECTOR, LARGEST_CLUSTER = 512, 4096
ENTRY_BYTES = 128  # what a long name takes in a FAT folder


@dataclass(frozen=True)
class Plan:
    """In the order to do it. Names are from the drive's root, with forward slashes."""

    drive: Path
    remove: list[str]  # ours, and no longer wanted
    save: list[str]  # not ours, and in the way; some may have gone with what was removed
    write: dict[str, bytes]
    history_lacks: int  # bytes to add to the history file, which is never replaced

    def changes_the_library(self) -> bool:
        return any(name.startswith("lib/") for name in [*self.remove, *self.save, *self.write])

    def room(self) -> tuple[int, int]:
        """The bytes that it needs, and those that are free. FAT gives a file whole clusters."""
        total, _, free = shutil.disk_usage(self.drive)
        cluster = max(SECTOR, math.gcd(total, free, LARGEST_CLUSTER))  # both are whole clusters

        def clusters(size: int) -> int:
            return math.ceil(size / cluster)

        def size(name: str) -> int:
            path = self.drive / name
            return clusters(path.stat().st_size) if path.is_file() else 0

        def held(name: str) -> int:
            return 0 if name in self.save or name in self.remove else size(name)

        grown = sum(max(0, clusters(len(data)) - held(name)) for name, data in self.write.items())
        grown += clusters(self.history_lacks)
        new = [name for name in self.write if not held(name)]
        folders = {folder for name in new + self.save for folder in _folders(name)}
        listed = len(folders) + 2 * bool(self.save) + clusters(len(new) * ENTRY_BYTES)
        return max(0, grown + listed - sum(map(size, self.remove))) * cluster, free


def _sum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _folders(name: str) -> list[str]:
    return [str(folder) for folder in PurePosixPath(name).parents[:-1]]


def _installed(manifest: bytes) -> dict[str, str]:
    lines = [line.partition(" ") for line in manifest.decode(errors="replace").splitlines()]
    return {name: checksum for checksum, _, name in lines if len(checksum) == len(_sum(b""))}


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def library_is_as_listed(drive: Path) -> bool:
    """Whether lib has all that the last install wrote, whichever release that was of."""
    listed = _installed(_content(drive / MANIFEST) or b"")
    names = [name for name in listed if name.startswith("lib/")]
    return bool(names) and all(
        _sum(_content(drive / name) or b"") == listed[name] for name in names
    )


def _same_archive(one: bytes, other: bytes) -> bool:
    """Computers differ in the bytes that they compress the same files to."""
    try:
        archives = [zipfile.ZipFile(io.BytesIO(content)) for content in (one, other)]
        first, second = ({name: each.read(name) for name in each.namelist()} for each in archives)
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        NotImplementedError,
        RuntimeError,
        ValueError,
    ):
        return False
    return first == second


def _library_files(drive: Path) -> list[str]:
    """Not the hidden ones, which a desktop leaves behind."""
    paths = (drive / "lib").rglob("[!.]*")
    return sorted(path.relative_to(drive).as_posix() for path in paths if path.is_file())


def _rivals(drive: Path, files: dict[str, bytes]) -> Iterator[str]:
    """What CircuitPython would load in place of our files, other copies, and what blocks a name."""
    names = {RUNS_FIRST}
    for name in files:
        module, _, ending = name.rpartition(".")
        if name.startswith("lib/") and ending in ("py", "mpy"):
            top = PurePosixPath(module).parts[1]
            names |= {stem + end for stem in (module, top) for end in ("", ".py", ".mpy")}
    yield from (name for name in names - files.keys() if (drive / name).exists())
    yield from (name for name in (*files, HISTORY_FILE) if (drive / name).is_dir())
    yield from (up for name in files for up in _folders(name) if (drive / up).is_file())


def plan(drive: Path, files: dict[str, bytes], sources: Mapping[str, bytes]) -> Plan:
    """`sources` are the files as source, which are ours even if no list on the drive says so."""
    installed = _installed(_content(drive / MANIFEST) or b"")
    archive = _content(drive / SOURCE_ARCHIVE)
    if archive and SOURCE_ARCHIVE in files and _same_archive(archive, files[SOURCE_ARCHIVE]):
        files = files | {SOURCE_ARCHIVE: archive}
    sums = {name: installed[name] for name in (SHEET_FILE, MOON_FILE) if name in installed}
    sums |= {name: _sum(content) for name, content in files.items()}
    manifest = "".join(f"{sums[name]} {name}\n" for name in sorted(sums)).encode()
    # Late, so that after an interruption the old one still tells which files are ours.
    files = {name: files[name] for name in files if name != LAST} | {
        MANIFEST: manifest,
        LAST: files[LAST],
    }

    def ours(name: str, found: bytes) -> bool:
        cut_short = any(kind.get(name, b"").startswith(found) for kind in (files, sources))
        was_installed = _sum(found) == installed.get(name)
        return cut_short or was_installed or (name == MANIFEST and LAST in installed)

    save, remove, write = set(_rivals(drive, files)), [], {}
    for name in _library_files(drive):
        if name not in files and (name in installed or name in sources or name.startswith(PACKAGE)):
            if ours(name, (drive / name).read_bytes()):
                remove.append(name)
            elif name.startswith(PACKAGE):
                save.add(name)
    for name, content in files.items():
        found = _content(drive / name)
        if found != content:
            write[name] = content
            if found is not None and not ours(name, found):
                save.add(name)
    changes = Plan(drive, remove, sorted(save - set(remove)), write, history_lacks(drive))
    if changes.changes_the_library():
        # The board starts code.py whenever the copying pauses, so that is away until the end.
        write[LAST] = files[LAST]
        if (drive / LAST).is_file() and LAST not in save:
            remove.insert(0, LAST)
    return changes
