"""How nvm is divided. Each cell is 56 bytes and then a tag, which is written last."""

from beadbag.store import record
from beadbag.store.journal import HEAD_SIZE, HEADER_SIZE

SIZE = 4096
CELLS_AT = HEADER_SIZE + HEAD_SIZE
CELL = record.SIZE + 1
CELLS = 70
ERASED = b"\xff"  # as a tag, it means that the cell is free or was cut short
# No single flipped bit turns one tag into another, or into none.
RECORD, SETUP, MORE, OVERFLOW = b"\x00", b"\x33", b"\x3c", b"\xc3"


def is_record(cell: bytes, salt: int) -> bool:
    """Whether it holds a sound record. That counts even if its tag is only half written."""
    return cell[-1:] not in (ERASED, SETUP, MORE, OVERFLOW) and record.sound(cell[:-1], salt)


def cells_for(setup: "bytes | bytearray | memoryview") -> int:
    """With its length before it, and its checksum after."""
    return -(-(len(setup) + 6) // record.SIZE)
