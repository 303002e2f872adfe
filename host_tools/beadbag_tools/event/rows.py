"""What an event knows of each character: the row that people read, and every seal so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from beadbag_tools.sheets.drafts import PlaysWith

EVENT_ID = "[0-9]{4}-[0-9]{2}-[0-9]{2}-[0-9a-f]{4}"


@dataclass(frozen=True)
class Seal:
    """One sealing of one device. For a code that was typed in, only the first four are known."""

    device: str  # its id, or "" for a phone
    code: str
    skill: int  # the bag in Homid
    fire: int

    made: datetime | None = None
    sheet: str = ""  # a fingerprint of the whole character
    stored: bytes = b""  # the whole character, as a device keeps it. Only the last seal has it.
    moon: str = ""
    night: int = 0  # how many of the event's nights the device has begun
    salt: int | None = None  # which of the device's saved games it is in
    first: int = 0  # the entries from `first` to `entry` are the organiser's own work
    entry: int = 0  # the one that sealed it
    restored: bool = False  # the game came from the log of the device before
    own: tuple[int, ...] = ()  # the later entries that the event's commands made

    read: datetime | None = None  # when its log was last saved
    newest: int = 0  # the last entry of that log
    mark: str = ""  # that entry's checksum
    put_back: tuple[int, ...] = ()  # `newest` before and after, when the memory was found put back
    collection: int = 0  # in which round of collecting, from 1; or 0 if `update` saved it


class Night(NamedTuple):
    began: datetime  # in UTC. A phone's link names the night by it.
    moon: str


@dataclass(frozen=True)
class Event:
    """Every row has a copy of this, so that the rows may be sorted or deleted."""

    id: str = ""  # the day that it was begun, and four random digits
    moon: str = ""  # the phase that the devices should have
    nights: tuple[Night, ...] = ()
    collected: datetime | None = None  # when tonight's last collection began, in UTC
    # Lists of format 2 held a checksum of the button code. It is read, and never written.
    old_check: str = ""


NO_EVENT = Event()  # on a row that was typed in, or written by beadbag's first release


@dataclass(frozen=True)
class Row:
    name: str
    device: str  # its id, or "" until the character has one
    skill: int  # the bag in Homid
    fire: int
    seal: str  # the code on its screen, or "" until it is sealed
    others: tuple[tuple[str, str], ...] = ()  # the organiser's own columns: each head and cell
    player: str = ""
    plays_with: PlaysWith = PlaysWith.DEVICE
    sheet: str = ""  # the character's fingerprint, when the roster was last read
    stored: bytes = b""  # the character then, if no device has it. It shows what has changed.
    event: Event = NO_EVENT
    remembered: tuple[Seal, ...] = ()

    @property
    def seals(self) -> tuple[Seal, ...]:
        """Oldest first. The cells have the last word, since the organiser may type in them."""
        if not self.seal:
            return self.remembered
        typed = Seal(self.device, self.seal, self.skill, self.fire)
        if not self.remembered or self.remembered[-1].code != self.seal:
            return (*self.remembered, typed)
        last = replace(self.remembered[-1], device=self.device, skill=self.skill, fire=self.fire)
        return (*self.remembered[:-1], last)

    @property
    def devices(self) -> tuple[str, ...]:
        """Every one that the character has had, oldest first."""
        ids = [*(seal.device for seal in self.seals), self.device]
        return tuple(dict.fromkeys(filter(None, ids)))

    def sealed(self, seal: Seal) -> "Row":
        """With one more seal, which is now the one in force."""
        cells = replace(self, device=seal.device, skill=seal.skill, fire=seal.fire, seal=seal.code)
        earlier = (replace(each, stored=b"") for each in self.seals)  # or the cell grows too long
        return replace(cells, remembered=(*earlier, seal))

    def amended(self, place: int, seal: Seal) -> "Row":
        """With more known about one of its seals."""
        seals = list(self.seals)
        seals[place] = seal
        return replace(self, remembered=tuple(seals))


def event_of(rows: Sequence[Row]) -> Event:
    return next((row.event for row in rows if row.event.id), NO_EVENT)


def last_collection(rows: Sequence[Row]) -> int:
    return max((seal.collection for row in rows for seal in row.remembered), default=0)


def behind(rows: Sequence[Row]) -> list[Row]:
    """Those whose log is old: their device was updated since, or left out of the last round."""
    latest = max(1, last_collection(rows))
    in_force = [(row, row.seals[-1]) for row in rows if row.seal]
    return [row for row, seal in in_force if seal.read and seal.collection < latest]
