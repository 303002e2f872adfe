"""The lines of any number of logs, sorted into devices and saved games, each entry once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import pairwise

from beadbag.play.state import Entry
from beadbag_tools.audit.findings import Finding, KindName, span
from beadbag_tools.event.readings import put_back_in_words
from beadbag_tools.logs.columns import same_name
from beadbag_tools.logs.lines import Line, Reading
from beadbag_tools.words import counted

BROKEN_BY_A_FILE = "Seal broken by a saved file"  # as a phone stores it


@dataclass
class Game:
    """All that a memory held between one wipe and the next."""

    lines: dict[int, Line] = field(default_factory=dict)
    readings: dict[Reading, None] = field(default_factory=dict)
    # What the logs say of the moments at which they were made, each with its newest entry.
    sheets: set[tuple[int, bytes]] = field(default_factory=set)
    times: set[tuple[datetime, int]] = field(default_factory=set)

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for _, line in sorted(self.lines.items()) if (entry := line.entry)]

    @cached_property
    def newest(self) -> int:
        return max(self.entries[-1].seq, *(reading.newest for reading in self.readings))

    def entry(self, seq: int) -> Entry | None:
        return self.lines[seq].entry if seq in self.lines else None

    def is_moved_at(self, seq: int) -> bool:
        """Whether this entry is one that a phone makes when the game comes from a saved file."""
        entry = self.entry(seq)
        if entry and entry.kind == "broken":
            return entry.text == BROKEN_BY_A_FILE
        return bool(entry and entry.kind == "brought-back")


@dataclass
class Device:
    id: str
    name: str = ""
    firmware: str = ""
    games: dict[int, Game] = field(default_factory=dict)  # by salt
    findings: list[Finding] = field(default_factory=list)

    def note(self, kind: KindName, message: str, entry: int | None = None, name: str = "") -> None:
        self.findings.append(Finding(kind, message, self.id, name or self.name, entry))

    def entries(self) -> list[Entry]:
        return [entry for game in self.games.values() for entry in game.entries]

    def last_shared(self) -> datetime | None:
        return max((time for game in self.games.values() for time, _ in game.times), default=None)


def devices_of(lines: Iterable[Line]) -> list[Device]:
    by_id: dict[str, list[Line]] = {}
    for line in lines:
        by_id.setdefault(line.reading.device, []).append(line)
    devices = [_device(*found) for found in by_id.items()]
    owners: dict[int, Device] = {}
    for device in devices:
        for salt in device.games:
            if (owner := owners.setdefault(salt, device)) is not device:
                why = "a memory was moved or copied, or two simulators had one seed"
                device.note("copied", f"It has the saved game of device {owner.id}: {why}.")
    return sorted(devices, key=lambda device: (device.name.casefold(), device.id))


def _device(device_id: str, lines: list[Line]) -> Device:
    latest = max(lines, key=lambda line: line.reading.newest).reading
    device = Device(device_id, latest.name, latest.firmware)
    for line in lines:
        if line.entry:
            game = device.games.setdefault(line.reading.salt, Game())
            game.readings[line.reading] = None
            if line.sheet:
                game.sheets.add((line.seq, line.sheet))
            if line.shared:
                game.times.add((line.shared, line.seq))
            if game.lines.setdefault(line.seq, line).record != line.record:
                why = "The memory was put back to an earlier state, or a log was forged"
                device.note("altered", f"Entry {line.seq} has two versions. {why}.", line.seq)
    for line in lines:
        _note_changes(device, line)
    for game in device.games.values():
        _note_names(device, game)
        _note_going_back(device, game)
        for kind, message, entry in _gaps(game):
            device.note(kind, message, entry)
    if len(device.games) > 1:
        device.note("wiped", f"Its logs hold {len(device.games)} different saved games.")
    return device


def _note_changes(device: Device, line: Line) -> None:
    if line.edits:
        entry = line.entry
        what = f"Test #{entry.number}" if entry and entry.plan else f"Entry {line.seq}"
        device.note("altered", f"{what} ({line.place}): {'; '.join(line.edits)}.", line.seq)
    elif not line.entry:
        device.note("damaged", f"Entry {line.seq} was damaged in the device's memory.", line.seq)
    if not line.entry and line.reading.salt in device.games:  # so that it is no gap as well
        device.games[line.reading.salt].lines.setdefault(line.seq, line)


def _note_names(device: Device, game: Game) -> None:
    """A new name comes with a new sheet, and that is an entry."""
    names: dict[int, str] = {}
    for reading in game.readings:
        name = names.setdefault(reading.newest, reading.name)
        if not same_name(name, reading.name):
            device.note("altered", f'One log has both the names "{name}" and "{reading.name}".')


def _note_going_back(device: Device, game: Game) -> None:
    """A later log never ends earlier, unless it is from a phone that the player has moved from."""
    for (_, before), (_, after) in pairwise(sorted(game.times)):
        if after < before and not game.is_moved_at(after + 1):
            device.note("put-back", put_back_in_words(before, after), before)


def _gaps(game: Game) -> Iterator[tuple[KindName, str, int]]:
    """An entry is missing if the device held it when one of the logs was read."""
    held = sorted((reading.oldest, reading.newest) for reading in game.readings)
    present = sorted(game.lines)
    ends = [min(held[0][0], present[0]) - 1, *present, max(newest for _, newest in held) + 1]
    for before, after in pairwise(ends):
        if after - before < 2:
            continue
        lost = [(max(low, before + 1), min(high, after - 1)) for low, high in held]
        lost = [(low, high) for low, high in lost if low <= high]
        if lost:
            first, last = lost[0][0], max(high for _, high in lost)
            count = counted(last - first + 1, "entry is", "entries are")
            message = f"{count} missing: {span(first, last)}{_tests_in(game, before, after)}."
            yield "gap", message, first
        else:
            where = span(before + 1, after - 1)
            yield "gave-way", f"No log has entry {where}: it was not read in time.", before + 1


def _tests_in(game: Game, before: int, after: int) -> str:
    earlier, later = game.entry(before), game.entry(after)
    if not later:
        return f", at the end, after test #{earlier.number}" if earlier and earlier.number else ""
    if not earlier:
        return ", at the start" if before not in game.lines else ""
    first, last = earlier.number + 1, later.number - bool(later.plan)
    return f", with test {span(first, last, '#')}" if first <= last else ", with no test"
