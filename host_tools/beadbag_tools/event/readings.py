"""Saving a device's log, and noting in the list that it was."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import click

from beadbag.store import record
from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.event import listing
from beadbag_tools.event.event_files import EventFiles, now
from beadbag_tools.event.rows import Row, Seal, event_of
from beadbag_tools.link import Device, Dump, Status, sealing
from beadbag_tools.words import counted, printable


@dataclass(frozen=True)
class Reading:
    dump: Dump
    path: Path

    @property
    def newest(self) -> int:
        return self.dump.oldest + len(self.dump.records) - 1

    def mark(self, seq: int) -> str:
        """An entry's checksum. Empty if the device no longer holds it whole."""
        held = self.dump.oldest <= seq <= self.newest
        data = self.dump.records[seq - self.dump.oldest] if held else b""
        return data[record.BODY :].hex() if record.sound(data, self.dump.salt) else ""

    def next_entry(self, own: Sequence[int]) -> int:
        """Where the organiser's work begins. An update that was cut short is part of it.

        `own` are the entries that the event's commands made.
        """
        for back, data in enumerate(reversed(self.dump.records)):
            kind = record.kind_of(data) if record.sound(data, self.dump.salt) else None
            if kind == "opened" and self.newest - back in own:
                return self.newest - back
            if kind not in ("sheet", "moon"):
                break
        return self.newest + 1


def holder(rows: Sequence[Row], device: str) -> Row | None:
    """Who has the device now, or else who has had it."""
    has = [row for row in rows if row.device == device]
    return next(iter(has or [row for row in rows if device in row.devices]), None)


def last_seal_on(row: Row, device: str) -> int | None:
    """Its place in the row's seals."""
    return max((at for at, seal in enumerate(row.seals) if seal.device == device), default=None)


def last_seal(rows: Sequence[Row], device: str) -> Seal | None:
    row = holder(rows, device)
    place = last_seal_on(row, device) if row else None
    return row.seals[place] if row and place is not None else None


def amend_last_seal(rows: Sequence[Row], device: str, **facts: object) -> list[Row]:
    row = holder(rows, device)
    place = last_seal_on(row, device) if row else None
    if row is None or place is None:
        return list(rows)
    seal: Seal = replace(row.seals[place], **facts)  # type: ignore[arg-type]
    return [row.amended(place, seal) if other is row else other for other in rows]


def read_log(files: EventFiles, device: Device) -> Reading:
    """It also tells of a wrong seal, now, while the device's player is there to be asked."""
    status = device.status()
    _must_be_this_events(files, status)
    dump = device.dump()
    row = holder(files.rows, dump.device)
    reading = Reading(dump, files.save_log(dump, row.name if row else "unlisted"))
    whose = row.name if row else "a device that is not on the list"
    entries = counted(len(dump.records), "entry", "entries")
    click.echo(printable(f"  Saved {entries} from {whose} as {reading.path}"))
    if row and row.device == dump.device and row.seal not in ("", status.code):
        click.echo(f"  Its seal should be {row.seal}, but: {sealing.describe(status)}.")
    facts: dict[str, object] = {"read": now(), "collection": 0}
    facts |= {"newest": reading.newest, "mark": reading.mark(reading.newest)}
    seal = last_seal(files.rows, dump.device)
    if seal and _was_put_back(seal, status, reading):
        before = max(seal.newest, seal.entry)
        click.echo(
            f"  {put_back_in_words(before, reading.newest)} That is a fault: ask the player."
        )
        facts["put_back"] = seal.put_back or (before, reading.newest)
    files.change(lambda rows: amend_last_seal(rows, dump.device, **facts))
    return reading


def _was_put_back(seal: Seal, status: Status, reading: Reading) -> bool:
    """Whether the saved game that was last read or sealed has lost entries since."""
    if seal.salt != reading.dump.salt and seal.code != status.code:
        return False  # another game: the memory was wiped
    rewritten = bool(seal.mark) and reading.mark(seal.newest) not in ("", seal.mark)
    return rewritten or reading.newest < max(seal.newest, seal.entry)


def put_back_in_words(before: int, after: int) -> str:
    went = f"its newest entry went from {before} to {after}"
    sign = went if after < before else f"its entry {before} is not the one that was read before"
    return f"The memory was put back to an earlier state: {sign}."


def _must_be_this_events(files: EventFiles, status: Status) -> None:
    """A seal that is on a later list in the same folder means that --list was forgotten."""
    ours = [seal for row in files.rows for seal in row.seals]
    if not status.code or status.code in [seal.code for seal in ours]:
        return
    for path in sorted(files.list_path.parent.glob("*.csv")):
        try:
            rows = listing.read(path)
        except BadInput:  # a roster, most likely
            continue
        seals = [(seal.device, seal.code) for row in rows for seal in row.seals]
        if (status.device, status.code) in seals and event_of(rows).id != event_of(files.rows).id:
            raise Failed(f'That device is sealed for another event. Give --list "{path}".')
