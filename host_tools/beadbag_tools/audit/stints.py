"""Which entries are whose play, under which of the list's seals.

A device may be sealed again, replaced or handed on within an event. What the organiser did to it
on each such occasion belongs to nobody's play.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from beadbag.play.seal import shown
from beadbag.play.state import Entry
from beadbag_tools.audit.devices import Device, Game
from beadbag_tools.audit.findings import KindName
from beadbag_tools.event.rows import Row, Seal
from beadbag_tools.web.links import night_text

# What comes before a sealing, where the list does not say when the organiser's work began.
PREPARATIONS = ("start", "opened", "sheet", "refused", "moon", "night")
# So do these, but in a game that was in play under an earlier seal they must be reported.
FRESH_STARTS = ("cleared", "restored", "game")


@dataclass
class Stretch:
    """The entries of one saved game from `first` to `last`, whether or not a log has them."""

    game: Game
    first: int
    last: int

    def entries(self) -> list[Entry]:
        return [entry for entry in self.game.entries if self.first <= entry.seq <= self.last]

    def steps(self) -> Iterator[tuple[Entry, Entry]]:
        """Each entry with the one before it, where a log has both."""
        for before, entry in pairwise(self.game.entries):
            if self.first <= entry.seq <= self.last and before.seq + 1 == entry.seq:
                yield before, entry


@dataclass
class Stint:
    """One character's play on one device, from one sealing to the next."""

    name: str
    device: Device
    row: Row | None = None
    seal: Seal | None = None
    sealed: Stretch | None = None  # the stretch that begins with the sealing, if a log has it
    stretches: list[Stretch] = field(default_factory=list)  # that one, and any after a wipe

    def is_own(self, entry: Entry) -> bool:
        """Whether one of the event's commands or links made it."""
        if not (self.row and self.seal):
            return False
        if entry.kind == "night" and not self.seal.device:
            nights = self.row.event.nights
            return (entry.text, entry.state.moon) in [(night_text(n.began), n.moon) for n in nights]
        return entry.seq in self.seal.own

    def note(self, kind: KindName, message: str, entry: int | None = None) -> None:
        self.device.note(kind, message, entry, self.name)


def stints_of(devices: Sequence[Device], rows: Sequence[Row]) -> list[Stint]:
    """A device that is not on the list, or has no seal there, is one stint from end to end."""
    seals: dict[str, list[tuple[Row, Seal]]] = {}
    phones = _phones(devices, rows)
    for row in rows:
        for seal in row.seals:
            for device_id in [seal.device] if seal.device else phones.get(seal.code, []):
                seals.setdefault(device_id, []).append((row, seal))
    holders = {row.device: row for row in rows}
    stints = []
    for device in devices:
        if device.id in seals:
            stints += _split(device, seals[device.id])
        else:
            holder = holders.get(device.id)
            stints.append(Stint(holder.name if holder else device.name, device, holder))
            stints[-1].stretches = [Stretch(game, 1, game.newest) for game in device.games.values()]
    return stints


def _phones(devices: Sequence[Device], rows: Sequence[Row]) -> dict[str, list[str]]:
    """The list knows a phone only by its seal code."""
    listed = {device_id for row in rows for device_id in row.devices}
    phones: dict[str, list[str]] = {}
    for device in devices:
        if rows and device.id not in listed:
            for code in {shown(entry.state) for entry in device.entries()}:
                phones.setdefault(code, []).append(device.id)
    return phones


def _split(device: Device, seals: list[tuple[Row, Seal]]) -> list[Stint]:
    if all(seal.made for _, seal in seals):  # it may have passed from one character to another
        seals = sorted(seals, key=lambda pair: pair[1].made.timestamp() if pair[1].made else 0)
    stints = [Stint(row.name, device, row, seal) for row, seal in seals]
    unclaimed = dict(device.games)
    for place, stint in enumerate(stints):
        assert stint.seal
        for salt, game in device.games.items():
            if (sealing := _sealing(stint.seal, salt, game)) is None:
                continue
            stint.sealed = Stretch(game, sealing, max(game.newest, sealing))
            stint.stretches.insert(0, stint.sealed)
            kinds = PREPARATIONS + (FRESH_STARTS if salt in unclaimed else ())
            work = stint.seal.first or _preparations_before(sealing, game, kinds)
            if unclaimed.pop(salt, None) and place:
                stints[place - 1].stretches.append(Stretch(game, 1, work - 1))
            for earlier in (each.sealed for each in stints[:place]):
                if earlier and earlier.game is game and earlier.first < sealing:
                    earlier.last = min(earlier.last, work - 1)
            break
    stints[-1].stretches += [Stretch(game, 1, game.newest) for game in unclaimed.values()]
    return stints


def _sealing(seal: Seal, salt: int, game: Game) -> int | None:
    """The entry that put the seal on; or if that has given way, the earliest that it can be."""
    if seal.salt is not None:
        return seal.entry if seal.salt == salt else None
    before = 0
    for entry in game.entries:
        if shown(entry.state) == seal.code:
            return entry.seq if entry.kind == "sealed" else before + 1
        before = entry.seq
    return None


def _preparations_before(sealing: int, game: Game, kinds: Sequence[str]) -> int:
    first = sealing
    while (entry := game.entry(first - 1)) and entry.kind in kinds:
        if entry.state.seal == "sealed":  # that is still play under the seal before
            break
        first -= 1
    return first
