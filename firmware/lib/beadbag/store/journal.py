"""What the journal does on either memory. `fram` and `nvm` say where its bytes go."""

import struct
from binascii import crc32

from beadbag.loading import seldom
from beadbag.play.state import Entry
from beadbag.store import record
from beadbag.store.packing import Newer, Unreadable
from beadbag.store.tally import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Protocol

    Bytes = bytes | bytearray | memoryview

    class Memory(Protocol):
        """Each of its failures is an OSError."""

        size: int

        def fitted(self) -> bool: ...
        def read(self, start: int, count: int) -> bytes: ...
        def write(self, start: int, data: bytes) -> None: ...

    class Sectors(Protocol):
        """The history file, as `device.history_file` opens it."""

        def __enter__(self) -> "Sectors": ...
        def __exit__(self, kind: object, error: object, trace: object) -> None: ...
        def sectors(self) -> Iterator[int]: ...
        def owns(self, start: int) -> bool: ...
        def read(self, start: int, count: int) -> bytes: ...
        def rewrite(self, start: int, blocks: Iterable[bytearray]) -> None: ...

    OpenHistory = Callable[[], Sectors]


VERSION = 2
MAGIC = b"BBAG"
READY = b"\xa5"  # the first byte, written when all the rest is
SALT_AT, HEADER_SIZE = 6, 14
HEAD = ">IIB"
HEAD_SIZE = 77


class Journal:
    name = ""
    version = VERSION  # as its header says
    open_history: "OpenHistory | None" = None  # if its older entries are in the history file

    def __init__(self, memory: "Memory") -> None:
        self.memory = memory
        self.salt = 0
        # The setup, changed in place: in play there is no room for a copy.
        self.buffer: bytearray | memoryview = bytearray()
        self.seq = 0  # the newest entry
        self._first = 1  # the history was last cleared here
        self._tally = Tally()
        self._slot = 0
        self.before_erase: Callable[[], object] = lambda: None

    if TYPE_CHECKING:  # each memory has its own

        def open(self) -> bool:
            """Read it and change nothing. False if it is blank; Unreadable if it is not sound."""

        def begin(self, salt: int, setup: "Bytes", records: list[bytes], counted: Tally) -> None:
            """Replace all that the memory holds."""

        def append(self, data: bytes, entry: Entry, setup: "Bytes") -> None:
            """Save a record and read it back, with the setup if the record brings one."""

        def rewrite(self, setup: bytes) -> None:
            """Write this version's header, and the same setup in other bytes. Keep all else."""

        def record(self, seq: int) -> bytes: ...

        def overflow_places(self, seq: int) -> tuple[int, ...]:
            """Where an entry's overflow may be."""

        def oldest(self) -> int: ...

    @property
    def setup(self) -> bytes:
        return bytes(self.buffer)

    def tally(self) -> Tally:
        return self._tally

    def recover(self) -> bool:
        """After open() has failed: mend what a power cut in an erase left. False if it cannot."""
        return False

    def settle(self) -> None:
        """Finish what was put off, or what a power cut interrupted."""

    def tidy(self, idle: bool) -> bool:
        """Do a little housekeeping, and say whether there was any."""
        return False

    def whole(self, seq: int) -> bytes:
        """The record, followed by its overflow if it has one that is still kept."""
        data = self.record(seq)
        if record.overflows(data):
            for at in self.overflow_places(seq):
                overflow = self.memory.read(at, record.SIZE)
                if record.belongs(overflow, data):
                    return data + overflow
        return data

    def entry(self, seq: int, own_abilities: tuple[str, ...] = (), whole: bool = False) -> Entry:
        """With `whole`, the logged fields alone will not do."""
        data = self.whole(seq)
        entry = record.decode(data, self.salt, own_abilities)
        if whole:
            record.must_be_whole(data)
        if entry.seq != seq:
            raise Unreadable("it is out of its place")
        return entry

    def _write(self, start: int, data: "Bytes") -> None:
        self.memory.write(start, data)  # type: ignore[arg-type]
        if not self._holds(start, data):
            raise OSError("the memory did not keep it")

    def _holds(self, start: int, data: "Bytes") -> bool:
        for at in range(0, len(data), 256):  # in pieces, which the heap always has room for
            piece = data[at : at + 256]
            if self.memory.read(start + at, len(piece)) != piece:
                return False
        return True

    def _header(self, version: int = VERSION) -> bytes:
        """All but the first byte."""
        return record.summed(MAGIC + struct.pack(">BI", version, self.salt), 0)

    @seldom
    def _read_header(self, header: bytes) -> None:
        if header[:5] != READY + MAGIC or not record.sound(header[1:HEADER_SIZE], 0):
            raise Unreadable("it is damaged, or another program's")
        self.version, self.salt = struct.unpack(">BI", header[5:10])
        if self.version > VERSION:
            raise Newer(f"its format is version {self.version}")

    def _head(self) -> bytes:
        """A checkpoint, so that starting takes no longer when the history is long."""
        numbers = struct.pack(HEAD, self.seq, self._first, self._slot)
        return record.summed(numbers + self._tally.encode(), self.salt)

    @seldom
    def _read_head(self, head: bytes) -> None:
        self.seq, self._first, self._slot = struct.unpack(HEAD, head[:9])
        self._tally = Tally(head[9:-4])

    @seldom
    def _start(self, salt: int, setup: "Bytes", records: list[bytes], counted: Tally) -> None:
        self.salt, self._tally, self._slot, self.version = salt, counted, 0, VERSION
        self._keep(setup)
        self._first, self.seq = record.seq_of(records[0]), record.seq_of(records[-1])

    def _keep(self, setup: "Bytes") -> None:
        if setup is not self.buffer:
            self.buffer = bytearray(setup)

    @seldom
    def _wrapped(self) -> "Iterator[bytes]":
        """The setup between its length and its checksum, in pieces of a record's size."""
        piece = len(self.buffer).to_bytes(2, "big")
        checksum = crc32(self.buffer, crc32(piece, self.salt)).to_bytes(4, "big")
        for part in (self.buffer, checksum):
            for at in range(0, len(part), record.SIZE):
                piece += part[at : at + record.SIZE]
                if len(piece) > record.SIZE:
                    yield piece[: record.SIZE]
                    piece = piece[record.SIZE :]
        yield piece

    @seldom
    def _unwrap(self, data: bytes) -> None:
        """Keep the setup that _wrapped() made these bytes of."""
        data = data[: int.from_bytes(data[:2], "big") + 6]
        if not record.sound(data, self.salt):
            raise Unreadable("the sheet in it is damaged")
        self._keep(memoryview(data)[2:-4])
