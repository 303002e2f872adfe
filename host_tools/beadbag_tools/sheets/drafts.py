"""What a reader makes of a file, before the validator has seen it."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from beadbag.sheet.fields import Fault
from beadbag_tools.errors import BadInput
from beadbag_tools.words import printable, tidy

Sheet = dict[str, Any]
KeyPath = tuple[str | int, ...]


class Place(NamedTuple):
    order: int  # faults are listed as they stand in the file
    words: str


class PlaysWith(StrEnum):
    DEVICE = "device"
    BEADS = "real beads"
    PHONE = "phone"


@dataclass
class Draft:
    sheet: Sheet
    places: dict[KeyPath, Place]  # the empty path is the character's own place
    faults: list[Fault] = field(default_factory=list)  # those that only the reader can see
    doubts: list[Fault] = field(default_factory=list)  # how it read what could mean two things
    notes: list[str] = field(default_factory=list)  # what bears on it of the whole file's notes
    toml_file: Path | None = None  # if it comes from a TOML sheet
    has_cells: bool = False  # it comes from a roster or a post
    player: str = ""
    plays_with: PlaysWith = PlaysWith.DEVICE

    @property
    def name(self) -> str:
        names = [value for word, value in self.sheet.items() if word.lower() == "name"]
        return tidy(names[0]) if names and isinstance(names[0], str) else ""

    def place(self, path: KeyPath) -> Place:
        """Where this key stands, or else the nearest thing that holds it."""
        while path not in self.places:
            path = path[:-1]
        return self.places[path]


class Reading(NamedTuple):
    drafts: list[Draft]
    notes: list[str]


class Unreadable(BadInput):
    """No draft can be made. Each line may quote the file, so none may steer the terminal."""

    def __init__(self, *lines: str) -> None:
        super().__init__("\n".join(printable(line) for line in lines))
