"""The journal on a phone. The page stores all of it, and hands over as much as a job needs."""

from beadbag.keeper import Keeper
from beadbag.play.state import Entry
from beadbag.store import record
from beadbag.store.journal import Journal
from beadbag.store.packing import Newer, Unreadable
from beadbag.store.tally import Tally
from beadbag_phone import browser
from beadbag_phone.trouble import NEWER, Trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from beadbag.store.journal import Bytes

    Stored = dict[str, Any]  # the salt, and in hex the setup, the tally and the newest records


class Chip:
    """A memory that is only read. With no content, it is one that is not fitted."""

    def __init__(self, content: bytes = b"") -> None:
        self._content, self.size = content, len(content)

    def fitted(self) -> bool:
        return self.size > 0

    def read(self, start: int, count: int) -> bytes:
        return self._content[start : start + count]

    def write(self, start: int, data: bytes) -> None:
        raise OSError("it is only read")


class PhoneJournal(Journal):
    """Each record is kept with its overflow. `unsaved` are those that the page has yet to store."""

    name = "phone"

    def __init__(self, stored: "Stored | None") -> None:
        super().__init__(Chip())
        self.records: list[str] = []
        self.unsaved: list[str] = []
        self.cleared = False  # whether the unsaved records replace all earlier ones
        if stored:
            self.records, self.salt = stored["records"], stored["salt"]
            self._keep(bytes.fromhex(stored["setup"]))
            self._tally = Tally(bytes.fromhex(stored["tally"]))
            self.seq = record.seq_of(bytes.fromhex(self.records[-1]))

    def open(self) -> bool:
        return bool(self.records)

    def begin(self, salt: int, setup: "Bytes", records: list[bytes], counted: Tally) -> None:
        self._start(salt, setup, records, counted)
        self.records = [data.hex() for data in records]
        self.unsaved = list(self.records)

    def append(self, data: bytes, entry: Entry, setup: "Bytes") -> None:
        if record.brings_setup(data):
            self._keep(setup)
        if entry.kind == "cleared":
            self.records, self.unsaved, self.cleared = [], [], True
        self.records.append(data.hex())
        self.unsaved.append(self.records[-1])
        self.seq = entry.seq
        self._tally.add(entry)

    def whole(self, seq: int) -> bytes:
        return bytes.fromhex(self.records[seq - self.seq - 1])

    def record(self, seq: int) -> bytes:
        return self.whole(seq)[: record.SIZE]

    def oldest(self) -> int:
        return self.seq - len(self.records) + 1

    def forget_all_but(self, count: int) -> None:
        self.records, self.unsaved, self.cleared = self.records[-count:], [], False


def as_stored(journal: Journal, records: list[str]) -> "Stored":
    setup, tally = journal.setup.hex(), journal.tally().encode().hex()
    return {"salt": journal.salt, "setup": setup, "tally": tally, "records": records}


class PhoneKeeper(Keeper):
    """It opens the stored game, or with none begins a new one."""

    journal: PhoneJournal

    def __init__(self, stored: "Stored | None") -> None:
        super().__init__(Chip(), Chip(), browser.random, browser.now)
        self.journal = PhoneJournal(stored)
        try:
            self.open()
        except Newer:
            raise Trouble(*NEWER)
        except Unreadable as why:
            raise Trouble("A damaged game", f"It cannot be read: {why}.")
        self.unpack_tests()

    def unpack_tests(self) -> None:
        """A board saves heap by unpacking a test at each use. A phone saves the time."""
        self.sheet.tests = tuple(self.sheet.tests)

    def _choose(self, give_up_fram: bool) -> Journal:
        return self.journal
