"""The copies of nvm in the history file. One is made before each erase.

The newest copy brings the game back if the power goes in that erase. Together they hold the
entries for which nvm has no more room.
"""

import struct
from binascii import crc32

from beadbag.store import record
from beadbag.store.cells import CELL, CELLS, CELLS_AT, ERASED, SIZE, is_record
from beadbag.store.journal import SALT_AT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from beadbag.store.journal import Journal, Memory, OpenHistory, Sectors

    Read = Callable[[int, int], bytes]  # so many bytes from a place

PIECE = 256  # bytes at a time, because a heap in play has only small holes
# A copy ends with a label, where nvm has no cells: its number, its checksum, and the label's own.
LABEL_AT, LABEL_SIZE = 4084, 12


def _label(file: "Sectors", start: int) -> tuple[int, int]:
    """The copy's number and its checksum. The number is 0 where there is no copy."""
    label = file.read(start + LABEL_AT, LABEL_SIZE)
    return struct.unpack(">II", label[:8]) if record.sound(label, 1) else (0, 0)


def _newest(file: "Sectors") -> tuple[int, int]:
    """The highest number, and where its copy begins. A press may be waiting, so only the label
    that looks highest is checked. If a power cut spoilt that one, the search goes on below it.
    """
    spoilt = ERASED * LABEL_SIZE
    while True:
        highest, where = bytes(LABEL_SIZE), -1
        for start in file.sectors():
            label = file.read(start + LABEL_AT, LABEL_SIZE)
            if highest < label < spoilt:
                highest, where = label, start
        if where < 0 or record.sound(highest, 1):
            return int.from_bytes(highest[:4], "big"), where
        spoilt = highest


def _is_whole(file: "Sectors", start: int) -> bool:
    checksum = 0
    for at in range(0, LABEL_AT, PIECE):
        checksum = crc32(file.read(start + at, min(PIECE, LABEL_AT - at)), checksum)
    number, expected = _label(file, start)
    return number > 0 and checksum == expected


def _labelled(read: "Read", number: int, block: bytearray) -> "Iterator[bytearray]":
    """The copy, in this one block again and again."""
    checksum = 0
    for start in range(0, SIZE, len(block)):
        for at in range(0, len(block), PIECE):
            block[at : at + PIECE] = read(start + at, PIECE)
        checksum = crc32(memoryview(block)[: LABEL_AT - start], checksum)
        if start + len(block) == SIZE:
            block[-LABEL_SIZE:] = record.summed(struct.pack(">II", number, checksum), 1)
        yield block


def save_copy(open_history: "OpenHistory", read: "Read", block: bytearray) -> None:
    """Write it over the oldest. With no file to take it, the erase has to go ahead regardless."""
    try:
        with open_history() as file:
            number, newest = _newest(file)
            for comes_round in (False, True):
                for start in file.sectors():
                    if (start < newest if comes_round else start > newest) and file.owns(start):
                        file.rewrite(start, _labelled(read, number + 1, block))
                        if _is_whole(file, start):
                            return
    except OSError:
        pass


def _records(read: "Read", start: int, salt: int) -> "Iterator[bytes]":
    for at in range(start + CELLS_AT, start + CELLS_AT + CELLS * CELL, CELL):
        cell = read(at, CELL)
        if is_record(cell, salt):
            yield cell[:-1]


def _newest_entry(read: "Read", start: int, salt: int) -> int:
    newest = 0
    for data in _records(read, start, salt):
        newest = max(newest, record.seq_of(data))
    return newest


def _salt(file: "Sectors", start: int) -> int:
    return int.from_bytes(file.read(start + SALT_AT, 4), "big")


def read_newest_copy(open_history: "OpenHistory", nvm: "Memory", image: bytearray) -> bool:
    """Fill the image with it. False if there is none, or if play went on in nvm after it."""
    try:
        with open_history() as file:
            number, start = _newest(file)
            if not (number and _is_whole(file, start)):
                return False
            salt, was_finished = _salt(file, start), nvm.read(0, 1) != ERASED
            newest = _newest_entry(file.read, start, salt)
            if was_finished and _newest_entry(nvm.read, 0, salt) > newest:
                return False
            for at in range(0, SIZE, PIECE):
                image[at : at + PIECE] = file.read(start + at, PIECE)
    except OSError:
        return False
    image[LABEL_AT:] = ERASED * (SIZE - LABEL_AT)
    return True


def _runs(file: "Sectors", journal: "Journal") -> list[tuple[int, int, int]]:
    """Which entries to take from which copy, to reach back from nvm with no gap.

    Each run is its first entry, the entry after its last, and where its copy begins.
    """
    runs: list[tuple[int, int, int]] = []
    oldest = journal.oldest()
    cleared = record.kind_of(journal.record(oldest)) == "cleared"
    copies = [(_label(file, start)[0], start) for start in file.sectors()]
    for _, start in sorted(copies, reverse=True):
        if cleared or not _is_whole(file, start) or _salt(file, start) != journal.salt:
            continue
        first = last = 0
        clears = False
        for data in _records(file.read, start, journal.salt):
            if record.seq_of(data) < oldest:
                last = record.seq_of(data)
                if not first or record.kind_of(data) == "cleared":
                    first, clears = last, record.kind_of(data) == "cleared"
        if last and last == oldest - 1:
            runs.insert(0, (first, oldest, start))
            oldest, cleared = first, clears
    return runs


def earlier_records(journal: "Journal") -> "Iterator[bytes]":
    """Those just before the journal's oldest, which only the history file has. Oldest first."""
    try:
        opened = journal.open_history and journal.open_history()
    except OSError:
        return
    if opened:
        with opened as file:
            for first, end, start in _runs(file, journal):
                for data in _records(file.read, start, journal.salt):
                    if first <= record.seq_of(data) < end:
                        yield data
