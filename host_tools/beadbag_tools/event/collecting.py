"""The walk that collects the logs, in any order. It reads whatever is plugged in."""

from contextlib import suppress
from datetime import timedelta

import click

from beadbag.play.seal import shown
from beadbag_tools.event.device_sources import DeviceSource
from beadbag_tools.event.event_files import EventFiles, now
from beadbag_tools.event.readings import amend_last_seal, read_log
from beadbag_tools.event.rows import Row, event_of, last_collection
from beadbag_tools.event.steps import step, to_go
from beadbag_tools.link import connect
from beadbag_tools.logs.sources import gather
from beadbag_tools.logs.times import is_past, local_words, utc_now

# A collection that was stopped goes on, unless the break was longer than this.
LONGEST_BREAK = timedelta(hours=3)


def _is_round_over(rows: list[Row]) -> bool:
    """After a long break, or once a device has been set up or updated, play has gone on."""
    seals = [seal for row in rows for seal in row.seals if seal.device]
    collected = [seal.read for seal in seals if seal.read and seal.collection]
    if not collected:
        return False
    handled = [seal.read or seal.made for seal in seals if not seal.collection]
    since = [time for time in handled if time and time > max(collected)]
    return bool(since) or now() - max(collected) > LONGEST_BREAK


class Collecting:
    """The logs are collected in rounds, so that the audit can tell who was left out of the last."""

    def __init__(self, files: EventFiles, source: DeviceSource) -> None:
        self._files, self._source = files, source
        self._read: list[str] = []  # the devices of this run
        self._round = max(1, last_collection(files.rows))
        self._began = utc_now()
        if _is_round_over(files.rows):
            self._begin_round()
        elif self._is_over_for_phones():
            files.change(collected=self._began)

    def _begin_round(self) -> None:
        self._round += 1
        self._files.change(collected=self._began)

    def _is_over_for_phones(self) -> bool:
        """A device shows whether play has gone on. With phones alone, only the organiser knows."""
        collected = event_of(self._files.rows).collected
        if not collected:
            return True
        if self._began - collected > LONGEST_BREAK:
            return not any(row.seals[-1].collection for row in self.with_devices() if row.seals)
        if self.with_devices() or self.phones_due():
            return False
        question = f"Every phone has shared its log since {local_words(collected)}."
        with suppress(click.Abort):
            return click.confirm(f"{question} Has there been play since?")
        return False

    def phones(self) -> list[Row]:
        return [row for row in self._files.rows if row.seal and not row.device]

    def phones_due(self) -> list[Row]:
        """Those with no log that was shared since this collection began."""
        since, folder = event_of(self._files.rows).collected, self._files.logs()
        if not (self.phones() and since and folder.is_dir()):
            return self.phones()
        lines = gather([folder], None, None).lines
        dated = [(line.shared, line.reading.device) for line in lines if line.shared]
        fresh = {device for shared, device in dated if shared >= since and is_past(shared)}
        entries = (line.entry for line in lines if line.reading.device in fresh)
        codes = {shown(entry.state) for entry in entries if entry}
        return [row for row in self.phones() if row.seal not in codes]

    def with_devices(self) -> list[Row]:
        return [row for row in self._files.rows if row.device]

    def missing(self) -> list[Row]:
        """Those with no log at all."""
        paths = [path for path in self._files.logs().glob("*.jsonl") if path.stat().st_size]
        names = " ".join(path.name for path in paths)
        return [row for row in self.with_devices() if f"-{row.device}" not in names]

    def due(self) -> list[Row]:
        """Those who have yet to be read in this round."""
        missing = self.missing()
        return [
            row
            for row in self._unread()
            if row in missing or not row.seals or row.seals[-1].collection < self._round
        ]

    def _unread(self) -> list[Row]:
        return [row for row in self.with_devices() if row.device not in self._read]

    def walk(self) -> None:
        while unread := self._unread():
            if due := self.due():
                question = f"{to_go([row.name for row in due])}. Plug in any device and wake it"
            elif self._read:
                question = "Every device has been read. To read one again, plug it in"
            else:
                question = f"{to_go([row.name for row in unread])}. Plug in any device and wake it"
            step(self._source, question, self._collect)

    def _collect(self) -> None:
        wanted = [row.device for row in self.due() or self._unread()]
        before = {row.device: row.seals[-1] for row in self.with_devices() if row.seals}
        with connect(*self._source.next_to_read(wanted, self._read)) as device:
            reading = read_log(self._files, device)
        device_id, last = reading.dump.device, before.get(reading.dump.device)
        if device_id in self._read:
            click.echo("  That is the same device again.")
        elif last and last.collection == self._round and last.newest != reading.newest:
            self._begin_round()  # play has gone on, so everybody's log is old
        self._read.append(device_id)
        self._files.change(self._in_this_round)

    def _in_this_round(self, rows: list[Row]) -> list[Row]:
        self._round = max(self._round, last_collection(rows))  # another run may have begun one
        for device in self._read:
            rows = amend_last_seal(rows, device, collection=self._round)
        return rows
