"""An installed drive. Its firmware is joined or compiled, so its source is put beside it."""

import json
import zipfile
import zlib
from pathlib import Path

SOURCE_ARCHIVE = "lib/beadbag/source.zip"
CHECKSUMS = "bytecode.json"  # in the archive: the CRC-32 of each file that was made from it
SOURCES = "sources.json"  # in the archive. As one file, they take a third less of the drive.


def made_files(drive: Path) -> dict[str, int]:
    """Each file that the installer made from the source, and its checksum."""
    try:
        with zipfile.ZipFile(drive / SOURCE_ARCHIVE) as archive:
            return dict(json.loads(archive.read(CHECKSUMS)))
    except (OSError, KeyError, ValueError, zipfile.BadZipFile, zlib.error):
        return {}


def archived_sources(drive: Path) -> dict[str, bytes]:
    """By their paths on a drive with source. A drive that a board could not load is refused."""
    if not (drive / SOURCE_ARCHIVE).exists():
        return {}
    checksums = made_files(drive)
    for name, checksum in checksums.items():
        path = drive / name
        if not path.is_file() or zlib.crc32(path.read_bytes()) != checksum:
            raise ImportError(f"{name} is missing or damaged. `beadbag install` mends it.")
    try:
        with zipfile.ZipFile(drive / SOURCE_ARCHIVE) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        # Earlier releases put each source file in the archive by itself.
        return files | {
            name: text.encode() for name, text in json.loads(files.pop(SOURCES, "{}")).items()
        }
    except (zipfile.BadZipFile, zlib.error):
        raise ImportError(f"{SOURCE_ARCHIVE} is damaged. `beadbag install` mends it.") from None
