"""The journal on FRAM: a ring of records, two heads and two setups.

Nothing in force is ever written over. A record counts once it is whole, and the head that
follows it tells a record that was cut short from one that was damaged later. The overflows of the
newest records lie in the setup slot that is not in force.
"""

from beadbag.loading import seldom
from beadbag.play.state import Entry
from beadbag.store import record
from beadbag.store.journal import HEAD_SIZE, HEADER_SIZE, MAGIC, READY, VERSION, Journal
from beadbag.store.packing import Unreadable
from beadbag.store.tally import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from beadbag.store.journal import Bytes

HEADS = (16, 96)
SETUPS = (176, 2256)
SETUP_SIZE = 2080
RECORDS = 4336
PLACES = 507
OVERFLOW_PLACES = 37
BEGINNING = b"\x5a"


def _place(seq: int) -> int:
    return RECORDS + seq % PLACES * record.SIZE


class FramJournal(Journal):
    name = "FRAM"
    _behind = False  # the newest record has no head yet

    @seldom
    def open(self) -> bool:
        start = self.memory.read(0, SETUPS[0])
        begun = start[:1] == BEGINNING and MAGIC.startswith(start[1:5].rstrip(b"\0\xff"))
        if begun or self._blank(start):
            return False
        self._read_header(self._mended(start[:HEADER_SIZE]))
        heads = [start[at : at + HEAD_SIZE] for at in HEADS]
        heads = [head for head in heads if record.sound(head, self.salt)]
        if not heads:
            raise Unreadable("its checkpoints are damaged")
        self._read_head(max(heads))
        following = self.record(self.seq + 1)
        if record.sound(following, self.salt) and record.seq_of(following) == self.seq + 1:
            self._count(following, self.entry(self.seq + 1))
            self._behind = True
        at = SETUPS[self._slot & 1]
        length = int.from_bytes(self.memory.read(at, 2), "big")
        self._unwrap(self.memory.read(at, min(length + 6, SETUP_SIZE)))
        return True

    @seldom
    def _mended(self, header: bytes) -> bytes:
        """A header that the power cut off on its way from version 1 reads as it was before."""
        if not record.sound(header[1:], 0):
            self.salt = int.from_bytes(header[6:10], "big")
            new, old = READY + self._header(), READY + self._header(1)
            if header in [new[:cut] + old[cut:] for cut in range(HEADER_SIZE)]:
                return old
        return header

    @seldom
    def _blank(self, start: bytes) -> bool:
        """A wiped beginning is not enough: there may be a history behind it."""
        seen = set(start)
        if seen not in ({0}, {0xFF}):
            return False
        return all([set(self.memory.read(at, 16)) == seen for at in SETUPS + (_place(1),)])

    def settle(self) -> None:
        if self._behind:
            self._write(HEADS[self.seq % 2], self._head())
            self._behind = False

    @seldom
    def begin(
        self,
        salt: int,
        setup: "Bytes",
        records: list[bytes],
        counted: Tally,
        earlier: "Iterable[bytes]" = (),
    ) -> None:
        """`earlier` records come before the others, and may be too many to hold at once."""
        self._start(salt, setup, records, counted)
        self._write(0, BEGINNING)
        self._write(1, self._header())
        self._write_setup(0)
        for data in earlier:
            if record.seq_of(data) > self.seq - PLACES:
                self._first = min(self._first, record.seq_of(data))
                self._write_record(data)
        for data in records:
            self._write_record(data)
        self._write(_place(self.seq + 1), bytes(record.SIZE))
        for at in HEADS:
            self._write(at, self._head())
        self._write(0, READY)

    def append(self, data: bytes, entry: Entry, setup: "Bytes") -> None:
        self.settle()
        if record.brings_setup(data):
            overflow = self.whole(self.seq)[record.SIZE :]
            if overflow:  # the setup is about to cover it, so it waits in the older head's place
                self._write(HEADS[entry.seq % 2], overflow)
            self._keep(setup)
            self._write_setup(self._slot ^ 1)
        self._write_record(data)
        self._count(data, entry)
        self._behind = True
        if not entry.plan:  # a draw is shown first, since it is safe without its head
            self.settle()

    @seldom
    def rewrite(self, setup: bytes) -> None:
        self.settle()
        self._keep(setup)
        self._slot ^= 1
        self._write_setup(self._slot)
        for at in HEADS:
            self._write(at, self._head())
        # The header is last, so that after a power cut all this is done again.
        self._write(1, self._header())
        self.version = VERSION

    def tidy(self, idle: bool) -> bool:
        behind = self._behind
        self.settle()
        return behind

    def _write_record(self, data: bytes) -> None:
        seq = record.seq_of(data)
        if len(data) > record.SIZE:
            self._write(self.overflow_places(seq)[0], data[record.SIZE :])
        self._write(_place(seq), data[: record.SIZE])

    def overflow_places(self, seq: int) -> tuple[int, ...]:
        usual = SETUPS[~self._slot & 1] + seq % OVERFLOW_PLACES * record.SIZE
        return usual, HEADS[~seq & 1]

    def _count(self, data: bytes, entry: Entry) -> None:
        self.seq = entry.seq
        self._slot ^= record.brings_setup(data)
        self._tally.add(entry)
        if entry.kind == "cleared":
            self._first = entry.seq

    def _write_setup(self, slot: int) -> None:
        for count, piece in enumerate(self._wrapped()):
            self._write(SETUPS[slot] + count * record.SIZE, piece)

    def record(self, seq: int) -> bytes:
        return self.memory.read(_place(seq), record.SIZE)

    def oldest(self) -> int:
        # The place after the newest may be half written.
        return max(self._first, self.seq - PLACES + 2)
