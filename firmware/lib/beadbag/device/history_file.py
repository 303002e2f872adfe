"""The history file on the drive, as whole sectors of flash that can be rewritten one at a time.

Writing a file in the usual way also rewrites its folder, and the drive's flash is erased 4 KB at a
time. A power cut could then destroy other files, or the table that lists them. So the file is
opened for reading, and this module reaches into CircuitPython's own record of the open file. That
tells where each block lies, and lets it write the file's contents and nothing else.
"""

import os
import sys

from beadbag.parts import HISTORY_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

CHIPS = ("RP2040", "RP2350")  # whose drive is known to lie in flash as this module expects
BLOCK, SECTOR = 512, 4096
BLOCKS = SECTOR // BLOCK
FIRST_BLOCK = 1  # the drive's block 0 is made up, and is not in the flash
# Where the file object keeps these, in CircuitPython 9.1 to 10.2: see FIL in lib/oofatfs/ff.h.
SIZE_AT, MODE_AT, POSITION_AT, BLOCK_AT, OBJECT_BYTES = 24, 56, 64, 76, 80
READ, WRITE = 1, 2


class HistoryFile:
    """Use it in a `with` block, and not for long: a computer may delete the file at any time.

    OSError means that the file is missing, or that this board cannot write it safely.
    """

    def __init__(self) -> None:
        if sys.platform not in CHIPS:
            raise OSError("this board cannot write it safely")
        from memorymap import AddressRange

        self._file = file = open("/" + HISTORY_FILE, "rb")  # noqa: SIM115
        self._object = AddressRange(start=id(file), length=OBJECT_BYTES)
        self._size = file.seek(0, 2)
        expected = self._size, file.seek(self._size // 2), READ
        if (self._number(SIZE_AT), self._number(POSITION_AT), self._object[MODE_AT]) != expected:
            file.close()
            raise OSError("this CircuitPython cannot write it safely")

    def __enter__(self) -> "HistoryFile":
        return self

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self._file.close()

    def _number(self, at: int) -> int:
        return int.from_bytes(self._object[at : at + 4], "little")

    def _block(self, start: int) -> int:
        """Which block of the flash holds this part of the file."""
        self._file.seek(start + 1)  # a block is only looked up for a position inside it
        return self._number(BLOCK_AT) - FIRST_BLOCK

    def sectors(self) -> "Iterator[int]":
        """Each position in the file at which a sector of flash begins."""
        for near in range(0, self._size - 2 * SECTOR + 1, SECTOR):
            yield near + -self._block(near) % BLOCKS * BLOCK

    def owns(self, start: int) -> bool:
        """Whether a whole sector begins here. A file that lies in pieces shares some of its own."""
        first = self._block(start)
        blocks = [self._block(start + count * BLOCK) - first for count in range(BLOCKS)]
        return not first % BLOCKS and blocks == list(range(BLOCKS))

    def read(self, start: int, count: int) -> bytes:
        self._file.seek(start)
        return self._file.read(count)

    def rewrite(self, start: int, blocks: "Iterable[bytearray]") -> None:
        """Fill a sector that the file owns, with whole blocks."""
        self._file.seek(start)
        try:
            self._object[MODE_AT] = READ | WRITE
            for block in blocks:
                self._file.write(block)
        finally:  # this also forgets that the file was changed, so closing leaves its folder alone
            self._object[MODE_AT] = READ
        os.sync()
