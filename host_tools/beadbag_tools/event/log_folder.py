"""Where an event's logs lie. The first event has the folder, and each later one a folder in it."""

import re
from collections.abc import Sequence
from pathlib import Path

from beadbag.store.dump import PREFIX
from beadbag_tools.event.rows import EVENT_ID, Row, event_of
from beadbag_tools.logs.sources import SUFFIXES

COLLECTED = re.compile(r".*-([0-9a-f]{16,})(-[0-9]+)?\.jsonl")  # the name holds the device's id


def folder_of(rows: Sequence[Row], folder: Path) -> Path:
    """The folder itself, unless another event has it. What is returned need not exist yet."""
    event = event_of(rows).id
    if event and ((folder / event).is_dir() or _is_anothers(folder, rows)):
        return folder / event
    return folder


def later_events(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if re.fullmatch(EVENT_ID, path.name))


def holds_logs(folder: Path) -> bool:
    """From devices or from phones, of its own event or of later ones."""
    return folder.is_dir() and bool(later_events(folder) or any(map(_is_log, folder.iterdir())))


def _is_log(path: Path) -> bool:
    if not (path.is_file() and path.suffix.lower() in SUFFIXES):
        return False
    with path.open("rb") as file:
        start = file.read(4096)
    return (b"record" in start and b"salt" in start) or PREFIX.encode() in start


def _is_anothers(folder: Path, rows: Sequence[Row]) -> bool:
    """Whether it holds collected logs with seals in them, and none of them is this event's."""
    seals = [seal for row in rows for seal in row.seals]
    codes = {seal.code for seal in seals}
    readings = {(seal.device, str(seal.newest)) for seal in seals if seal.read}
    any_sealed = False
    for path in folder.glob("*.jsonl"):
        if name := COLLECTED.fullmatch(path.name):
            text = path.read_text("ascii", "replace")
            found = set(re.findall(r'"seal": "(\w+)"', text))
            newest = re.search(r'"newest": ([0-9]+)', text)
            if found & codes or (newest and (name[1], newest[1]) in readings):
                return False
            any_sealed = any_sealed or bool(found)
    return any_sealed
