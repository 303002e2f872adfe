"""What an audit can find."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple


class Weight(Enum):
    FAULT = "fault"
    UNSEEN = "unseen"  # a hole in the evidence: nobody is accused, and nobody is cleared
    LOOK = "look"  # allowed, but worth a look


class Kind(NamedTuple):
    weight: Weight
    title: str


FAULT, UNSEEN, LOOK = Weight

# Scripts rely on these.
KindName = Literal[
    "altered", "gap", "damaged", "impossible", "seal-broken", "seal-differs", "bag-differs",
    "missing-device", "unfair", "unread", "unseen", "gave-way", "wiped", "copied", "brought-back",
    "restored", "unlisted", "seal-change", "wrong-code", "cleared", "sheet-change", "file-refused",
    "new-game", "short-night", "correction", "bonus", "adjusted", "repeated-after-failure",
    "repeated", "restart", "not-a-log", "put-back", "sheet-differs", "moon-differs", "away",
    "moon-change", "recovered",
]  # fmt: skip

# In the order of the report.
KINDS: dict[KindName, Kind] = {
    "altered": Kind(FAULT, "Altered entries"),
    "gap": Kind(FAULT, "Missing entries"),
    "damaged": Kind(FAULT, "Damaged entries"),
    "impossible": Kind(FAULT, "What the firmware would not do"),
    "put-back": Kind(FAULT, "Memories that were put back"),
    "seal-broken": Kind(FAULT, "Broken seals"),
    "seal-differs": Kind(FAULT, "Not the list's seal"),
    "bag-differs": Kind(FAULT, "Not the list's bag"),
    "sheet-differs": Kind(FAULT, "Not the roster's sheet"),
    "moon-differs": Kind(FAULT, "Not the event's moon"),
    "missing-device": Kind(FAULT, "No log"),
    "unfair": Kind(FAULT, "Unfair draws"),
    "unread": Kind(UNSEEN, "Files that could not be read"),
    "unseen": Kind(UNSEEN, "Play that is in no log"),
    "away": Kind(UNSEEN, "Play while the FRAM was away"),
    "gave-way": Kind(UNSEEN, "Gave way between readings"),
    "wiped": Kind(LOOK, "Memory wiped"),
    "copied": Kind(LOOK, "Shared saved games"),
    "brought-back": Kind(LOOK, "Brought back from a file"),
    "restored": Kind(LOOK, "Restored from a log"),
    "unlisted": Kind(LOOK, "Not on the list"),
    "seal-change": Kind(LOOK, "Seal changes"),
    "moon-change": Kind(LOOK, "Moons and nights that are not the event's"),
    "wrong-code": Kind(LOOK, "Wrong codes"),
    "cleared": Kind(LOOK, "History cleared"),
    "sheet-change": Kind(LOOK, "Sheet changes"),
    "file-refused": Kind(LOOK, "Files refused"),
    "new-game": Kind(LOOK, "New games"),
    "short-night": Kind(LOOK, "The moon's Rage again"),
    "correction": Kind(LOOK, "Corrections"),
    "bonus": Kind(LOOK, "Large bonuses"),
    "adjusted": Kind(LOOK, "Adjusted tests"),
    "repeated-after-failure": Kind(LOOK, "Tests repeated after a bad result"),
    "repeated": Kind(LOOK, "Repeated tests"),
    "restart": Kind(LOOK, "Faults in the program"),
    "recovered": Kind(LOOK, "Recovered after a power cut"),
    "not-a-log": Kind(LOOK, "Files left out"),
}


@dataclass(frozen=True)
class Finding:
    kind: KindName
    message: str
    device: str = ""
    name: str = ""
    entry: int | None = None

    @property
    def weight(self) -> Weight:
        return KINDS[self.kind].weight


def span(first: int, last: int, mark: str = "") -> str:
    return f"{mark}{first}" + (f" to {mark}{last}" if last > first else "")
