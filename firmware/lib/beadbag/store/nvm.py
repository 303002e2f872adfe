"""The journal in the processor's own flash, which is only appended to between rare erases."""

from beadbag.loading import seldom
from beadbag.play.state import Entry
from beadbag.store import record
from beadbag.store.cells import (
    CELL,
    CELLS,
    CELLS_AT,
    ERASED,
    MORE,
    OVERFLOW,
    RECORD,
    SETUP,
    SIZE,
    cells_for,
    is_record,
)
from beadbag.store.journal import HEADER_SIZE, MAGIC, READY, Journal
from beadbag.store.packing import Unreadable
from beadbag.store.tally import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from beadbag.store.journal import Bytes, Memory, OpenHistory

LENGTH_SIZE = 2  # the setup's length comes before it in its first cell
DRIVE_BLOCK = 512  # the history file takes no fewer bytes at a time
KEPT = 16  # entries, through an erase
KEPT_WHOLE = 4  # of those, with their overflows
RESERVE = 6  # free cells, below which the next idle moment is used to erase


class NvmJournal(Journal):
    name = "nvm"
    _used = 0  # cells
    _counted = 0  # the tally goes up to this entry

    def __init__(
        self, memory: "Memory", open_history: "OpenHistory | None", before: "Journal | None" = None
    ) -> None:
        super().__init__(memory)
        self.open_history = open_history
        # An erase takes one write of the whole sector, and a heap in play has no such hole.
        # Between erases, the end of this image is where the setup is kept.
        self._image: bytearray = getattr(before, "_image", None) or bytearray(SIZE)
        self._block: bytearray = getattr(before, "_block", None) or bytearray(DRIVE_BLOCK)

    @seldom
    def open(self) -> bool:
        read, self._used = self.memory.read, CELLS
        while self._used and not read(CELLS_AT + (self._used - 1) * CELL, CELL).rstrip(ERASED):
            self._used -= 1
        start = read(0, CELLS_AT)
        written = start if self._used else start.rstrip(ERASED)
        if start[:1] == ERASED and MAGIC.startswith(written[1:5]):
            return False  # new, or the power went during an erase
        half_written = start[:1] != ERASED and start[0] & READY[0] == READY[0]
        self._read_header(READY + start[1:] if half_written else start)
        head = start[HEADER_SIZE:]
        if not record.sound(head, self.salt):
            raise Unreadable("its checkpoint is damaged")
        self._read_head(head)
        self._counted = self.seq
        self._read_cells()
        if not self._places or self.seq < self._counted:
            raise Unreadable("entries are missing from it")
        record.must_be_whole(self.whole(self.seq))
        return True

    @seldom
    def recover(self) -> bool:
        from beadbag.store.history import read_newest_copy

        found = self.open_history and read_newest_copy(self.open_history, self.memory, self._image)
        if not found:
            return False
        self._write_image()
        return self.open()

    @seldom
    def _read_cells(self) -> None:
        self._places = bytearray()  # the number of each record's cell
        setup = offered = b""
        for at in range(CELLS_AT, CELLS_AT + self._used * CELL, CELL):
            cell = self.memory.read(at, CELL)
            data, tag = cell[:-1], cell[-1:]
            if tag in (SETUP, MORE):
                offered = data if tag == SETUP else offered + data
            elif is_record(cell, self.salt):
                if self._places and record.seq_of(data) != self.seq + 1:
                    raise Unreadable("an entry in it is damaged")
                if record.brings_setup(data) or not self._places:
                    setup = offered
                self._note(at, data)
            elif tag == RECORD:
                raise Unreadable("an entry in it is damaged")
            elif tag not in (ERASED, OVERFLOW):  # it may have been the beginning of a setup
                offered = b""
        self._unwrap(setup)

    def _note(self, at: int, data: bytes) -> None:
        self.seq = record.seq_of(data)
        self._places.append((at - CELLS_AT) // CELL)
        if record.kind_of(data) == "cleared":
            self._first = self.seq

    @seldom
    def begin(self, salt: int, setup: "Bytes", records: list[bytes], counted: Tally) -> None:
        goes_on = salt == self.salt
        self._start(salt, setup, records, counted)
        image, self._places, self._used, self._counted = self._image, bytearray(), 0, self.seq
        image[:CELLS_AT] = READY + self._header() + self._head()
        # The setup's cells come first, so each piece of it is read before it is written over.
        for cell in self._cells(True, records):
            at = self._next_cell()
            image[at : at + CELL] = cell
            if cell[-1:] == RECORD:
                self._places.append((at - CELLS_AT) // CELL)
        for at in range(CELLS_AT + self._used * CELL, SIZE, CELL):
            image[at : at + CELL] = ERASED * min(CELL, SIZE - at)
        if self.open_history and self.memory.read(0, CELLS_AT).rstrip(ERASED):
            from beadbag.store.history import save_copy

            # A game that is given up must not come back, so then the copy is of the new one.
            read = self.memory.read if goes_on else self._read_image
            save_copy(self.open_history, read, self._block)
        self._write_image()
        self._put_setup_back()

    @seldom
    def _read_image(self, start: int, count: int) -> bytes:
        return bytes(self._image[start : start + count])

    @seldom
    def _write_image(self) -> None:
        """This erases the sector. The first byte comes last, to show that the rest is whole."""
        self._image[:1] = ERASED
        try:
            self.memory.write(0, self._image)  # type: ignore[arg-type]
        finally:  # a USB tool's Ctrl-C, or a reload, may come as the long write ends
            is_whole = self._holds(0, self._image)
            if is_whole:
                self._write(0, READY)
        if not is_whole:
            raise OSError("the memory did not keep it")

    def _keep(self, setup: "Bytes") -> None:
        if setup is not self.buffer:
            at = SIZE - cells_for(setup) * record.SIZE + LENGTH_SIZE
            self.buffer = memoryview(self._image)[at : at + len(setup)]
            self.buffer[:] = setup

    @seldom
    def _put_setup_back(self) -> None:
        """From its cells to the image's end. The last piece goes first, as the two may overlap."""
        image, to = self._image, SIZE
        for cell in range(cells_for(self.buffer) - 1, -1, -1):
            at, to = CELLS_AT + cell * CELL, to - record.SIZE
            image[to : to + record.SIZE] = image[at : at + record.SIZE]

    def append(self, data: bytes, entry: Entry, setup: "Bytes") -> None:
        with_setup = record.brings_setup(data)
        needed = len(data) // record.SIZE + (cells_for(setup) if with_setup else 0)
        if self._used + needed > CELLS:
            self.before_erase()
            counted = self.tally()
            counted.add(entry)
            kept = [] if entry.kind == "cleared" else self._newest()
            self.begin(self.salt, setup or self.buffer, kept + [data], counted)
            return
        self._keep(setup or self.buffer)
        for cell in self._cells(with_setup, [data]):
            at = self._next_cell()
            self._write(at, cell[:-1])
            self._write(at + record.SIZE, cell[-1:])
        self._note(at, data)

    @seldom
    def rewrite(self, setup: bytes) -> None:
        first = max(self.oldest(), self.seq + 1 - CELLS + cells_for(setup))
        kept = [self.record(seq) for seq in range(first, self.seq + 1)]
        self.begin(self.salt, setup, kept, self.tally())

    def _cells(self, with_setup: bool, records: list[bytes]) -> "Iterator[bytes]":
        for count, piece in enumerate(self._wrapped() if with_setup else ()):
            yield piece + bytes(record.SIZE - len(piece)) + (MORE if count else SETUP)
        for data in records:
            if len(data) > record.SIZE:
                yield data[record.SIZE :] + OVERFLOW
            yield data[: record.SIZE] + RECORD

    def _next_cell(self) -> int:
        self._used += 1
        return CELLS_AT + (self._used - 1) * CELL

    @seldom
    def _newest(self) -> list[bytes]:
        # Beside a large sheet fewer are kept, or the erases would come too often.
        room = CELLS - len(self.buffer) // record.SIZE
        first = max(self.oldest(), self.seq - min(KEPT, room // 4) + 1)
        return [
            self.whole(seq) if self.seq - seq < KEPT_WHOLE else self.record(seq)
            for seq in range(first, self.seq + 1)
        ]

    def tidy(self, idle: bool) -> bool:
        if self._counted < self.seq:
            self._counted += 1
            self._tally.add(self.entry(self._counted))
        elif idle and CELLS - self._used < RESERVE:
            self.before_erase()
            self.begin(self.salt, self.buffer, self._newest(), self._tally)
        else:
            return False
        return True

    def tally(self) -> Tally:
        while self.tidy(False):
            pass
        return self._tally

    def record(self, seq: int) -> bytes:
        return self.memory.read(CELLS_AT + self._places[seq - self.seq - 1] * CELL, record.SIZE)

    def overflow_places(self, seq: int) -> tuple[int, ...]:
        return (CELLS_AT + (self._places[seq - self.seq - 1] - 1) * CELL,)

    def oldest(self) -> int:
        return max(self._first, self.seq - len(self._places) + 1)
