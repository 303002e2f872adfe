"""A line of a log: one of the device's records, and what can be worked out from it.

The audit works every line out again, so nothing here may come from words that a screen shows.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from beadbag.play import seal
from beadbag.play.state import Entry, State
from beadbag.rules.beads import Pull
from beadbag.rules.named import COMBAT
from beadbag.rules.traits import key
from beadbag.store import record
from beadbag.store.dump import shared_sum
from beadbag.store.packing import Newer, Unreadable
from beadbag.store.setup import decode_sheet
from beadbag_tools.errors import BadInput
from beadbag_tools.logs.dumps import Dump
from beadbag_tools.logs.times import time_text
from beadbag_tools.rolling import results

FORMAT = 2  # a line that does not say is of format 1
DAMAGED = "damaged"
USUAL_KINDS = ("skill", "fire")
FIRST_STATE_FIELDS = ("game", "form", "will", "rage", "gnosis", "wounds", "moon", "frenzy")
STATE_FIELDS = (*FIRST_STATE_FIELDS, "bashing", "aggravated", "dying", "fight")


class NewerLog(BadInput):
    def __init__(self, place: str) -> None:
        super().__init__(f"{place} is from a newer beadbag. Upgrade beadbag to read it.")


@dataclass(frozen=True)
class Reading:
    """What the lines that were read from a device in one go have in common."""

    device: str
    firmware: str
    name: str
    kinds: tuple[str, ...]  # of bead, beyond Skill and Fire
    salt: int
    oldest: int  # the entries that the device held
    newest: int


class Line:
    __slots__ = (
        "edits",
        "entry",
        "overflow",
        "place",
        "reading",
        "record",
        "seq",
        "shared",
        "sheet",
    )

    def __init__(self, reading: Reading, seq: int, data: bytes, place: str = "") -> None:
        self.reading, self.seq, self.record, self.place = reading, seq, data, place
        # Only a reading's newest line has these three.
        self.overflow = b""  # for restoring the game
        self.sheet = b""  # the one in force, as it is stored
        self.shared: datetime | None = None
        self.edits: list[str] = []  # where a file says other than the record
        self.entry: Entry | None
        try:
            self.entry = record.decode(data, reading.salt, logged_only=True)
        except Newer:
            raise NewerLog(place or "The device's history") from None
        except Unreadable:
            self.entry = None
        if self.entry and self.is_version_1():
            _credit_the_sheet(self.entry)

    def is_version_1(self) -> bool:
        return not self.record[3] & record.VERSION_2

    def shared_sum(self) -> str:
        assert self.shared
        return shared_sum(
            time_text(self.shared), self.reading.newest, self.sheet, self.reading.salt
        )

    def check_shared_sum(self, given: str) -> None:
        """Without the right one, neither the date nor the sheet is believed."""
        if self.shared and given.strip().lower() != self.shared_sum():
            self.edits.append("the log's date, its sheet or its end was changed")
            self.shared, self.sheet = None, b""

    def fields(self) -> dict[str, object]:
        reading, entry = self.reading, self.entry
        found: dict[str, object] = {
            "device": reading.device,
            "firmware": reading.firmware,
            "name": reading.name,
            "entry": self.seq,
            "event": entry.kind if entry else DAMAGED,
        }
        if entry:
            if entry.plan:
                found["number"] = entry.number
            found["text"] = entry.text
            if entry.plan:
                found.update(_test_fields(entry, USUAL_KINDS + reading.kinds))
            found["seal"] = seal.shown(entry.state)
            found["state"] = _state_fields(entry.state)
        if reading.kinds:
            found["kinds"] = list(reading.kinds)
        found["oldest"], found["newest"], found["format"] = reading.oldest, reading.newest, FORMAT
        found["salt"], found["record"] = f"0x{reading.salt:08x}", self.record.hex()
        if self.overflow:
            found["overflow"] = self.overflow.hex()
        if self.sheet:
            found["sheet"] = "0x" + self.sheet.hex()  # so that no spreadsheet reads a number
        if self.shared:
            found["shared"], found["shared_sum"] = time_text(self.shared), self.shared_sum()
        return found


def _state_fields(state: State) -> dict[str, object]:
    found = {name: getattr(state, name) for name in STATE_FIELDS} | {"bashing": state.harms()[0]}
    if state.other_levels:  # on a health track of its own, `wounds` only names the wound
        found["levels"] = state.levels()
    return found


def _credit_the_sheet(entry: Entry) -> None:
    """Version 1 did not say whose a weapon was. One with a name of its own is the sheet's."""
    if entry.test.weapon and entry.test.traits and entry.text != COMBAT.name:
        entry.sheet_weapon = entry.test.weapon


def _test_fields(entry: Entry, kinds: tuple[str, ...]) -> dict[str, object]:
    plan, test = entry.plan, entry.test
    assert plan
    found: dict[str, object] = {"test": test.kind, "test_id": f"0x{identity(entry):04x}"}
    found.update(results.fields(plan, entry.drawn, kinds))
    found.update(target=plan.target, willpower=bool(test.willpower), bonus=test.bonus)
    if isinstance(plan, Pull):
        if plan.kind == "combat":
            found["weapon"] = plan.weapon
    elif plan.specialty:
        found["specialty"] = True
    if entry.from_effects:
        found["effects"] = entry.from_effects
    if test.goal:
        found["goal"] = test.goal
    if test.split:
        found["split"] = test.split
    found["adjustments"] = adjustments(entry)
    return found


def identity(entry: Entry) -> int:
    """The same for tests of one name, however much of the name their records had room for."""
    if entry.name_mark is not None:
        return entry.name_mark
    if not entry.text.endswith(record.ELLIPSIS):
        return record.name_mark(entry.text)
    # Version 1 kept no mark of a name that it cut short, but it kept what the test was made of.
    test = entry.test
    parts = entry.text, test.traits, test.number, test.cost, test.needs, test.counts, test.weapon
    return record.name_mark(repr(parts))


def adjustments(entry: Entry) -> list[str]:
    """Where the rules were overruled. Saved logs hold these codes, so they never change."""
    test, found = entry.test, []
    if test.adjust:
        found.append(f"size {test.adjust:+}")
    if test.harder:
        found.append(f"{'difficulty' if test.game == 'dice' else 'needs'} {test.harder:+}")
    if test.excused:
        found.append("wounds ignored")
    if test.moon:
        found.append(test.moon.replace("-", " ") + " moon")
    if test.kind == "frenzy" and test.number:
        found.append("not by the moon")
    return found


def lines_of(dump: Dump) -> list[Line]:
    sheet = decode_sheet(dump.sheet)
    reading = Reading(
        device=dump.device,
        firmware=dump.firmware,
        name=sheet.name,
        kinds=tuple(key(kind) for kind in sheet.kinds[len(USUAL_KINDS) :]),
        salt=dump.salt,
        oldest=dump.oldest,
        newest=dump.oldest + len(dump.records) - 1,
    )
    lines = [Line(reading, seq, data) for seq, data in enumerate(dump.records, dump.oldest)]
    for line in lines:
        if line.entry and line.entry.seq != line.seq:
            line.entry = None  # whole, but in another's place
    newest = lines[-1]
    newest.overflow, newest.sheet, newest.shared = dump.overflow, dump.sheet, dump.shared
    if dump.shared_sum is not None:
        newest.check_shared_sum(dump.shared_sum)
    return lines


def in_order(lines: Iterable[Line]) -> list[Line]:
    """Each saved game's entries together, oldest first, and once each however many logs have them.

    An entry that has two versions comes in both.
    """
    games: dict[tuple[str, int], dict[tuple[int, bytes], Line]] = {}
    for line in lines:
        game = games.setdefault((line.reading.device, line.reading.salt), {})
        known = game.setdefault((line.seq, line.record), line)
        game[line.seq, line.record] = min(known, line, key=_remoteness)
    return [game[at] for game in games.values() for at in sorted(game)]


def _remoteness(line: Line) -> tuple[int, bool, float]:
    """The first reading after an entry has the name and the sheet that go with it."""
    return line.reading.newest, not line.sheet, -line.shared.timestamp() if line.shared else 0
