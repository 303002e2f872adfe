"""The memories, behaving as the chips do. They need no simulator around them."""

import random
from collections.abc import Callable, Sequence

Bytes = bytes | bytearray | memoryview
BLOCK, SECTOR = 512, 4096
HISTORY_BYTES = 73 * SECTOR  # for 72 whole sectors, wherever on the drive the file begins


class PowerCut(BaseException):
    """The power has gone. Not an Exception, since no program can catch that."""


class Chip:
    size: int
    blank: int

    def __init__(self, image: Bytes | None = None) -> None:
        self.data = bytearray([self.blank]) * self.size if image is None else bytearray(image)
        self.written = 0
        self.on_write: Callable[[int, bytes], None] | None = None
        self._bytes_to_cut: int | None = None

    def __len__(self) -> int:
        return len(self.data)

    def cut_after(self, count: int | None) -> None:
        """Cut the power once `count` more bytes are written. None calls the cut off."""
        self._bytes_to_cut = count

    def _program(self, address: int, data: Bytes) -> None:
        left = self._bytes_to_cut
        landed = bytes(data[:left])
        self._store(address, landed)
        self.written += len(landed)
        if left is not None and data:
            self._bytes_to_cut = left - len(landed) or None
            if self._bytes_to_cut is None:
                raise PowerCut

    def _store(self, address: int, data: bytes) -> None:
        self.data[address : address + len(data)] = data
        if self.on_write:
            self.on_write(address, data)


class Fram(Chip):
    """An MB85RC256V: each byte lands as it arrives, and addresses wrap at the end."""

    size = 32768
    blank = 0x00

    def __init__(self, image: Bytes | None = None) -> None:
        super().__init__(image)
        self.write_protected = False  # with its WP pin high it takes a write and stores nothing
        self._cursor = 0

    def read(self, address: int, count: int) -> bytes:
        start = address % len(self)
        found = bytes(self.data[start : start + count])
        return found if len(found) == count else found + self.read(0, count - len(found))

    def write(self, address: int, data: Bytes) -> None:
        start = address % len(self)
        while data and not self.write_protected:
            room = len(self) - start
            self._program(start, data[:room])
            start, data = 0, data[room:]

    def receive(self, message: bytes) -> None:
        """Take an I2C write: two bytes of address, then any data."""
        if len(message) >= 2:
            address = int.from_bytes(message[:2], "big")
            self._cursor = address + len(message) - 2
            self.write(address, message[2:])

    def send(self, count: int) -> bytes:
        """Answer an I2C read, from where the last transfer ended."""
        self._cursor += count
        return self.read(self._cursor - count, count)


class Flash(Chip):
    """It is erased a sector at a time, which takes long enough for the power to go meanwhile."""

    blank = 0xFF

    def __init__(self, image: Bytes | None = None) -> None:
        super().__init__(image)
        self.erases = 0
        self._erase_to_cut: tuple[int, float] | None = None

    def cut_in_erase(self, share: float, skip: int = 0) -> None:
        """After `skip` more erases, cut the power in the next.

        That `share` of the sector's bytes, from 0 to 1, is left with any value or none.
        """
        self._erase_to_cut = self.erases + skip, share

    def _rewrite(self, start: int, sector: Bytes) -> None:
        number, share = self._erase_to_cut or (None, 0)
        self.erases += 1
        if number == self.erases - 1:
            chance = random.Random(f"{number} {share}")
            left = [
                chance.choice((self.blank, chance.randrange(256)))
                if chance.random() < share
                else byte
                for byte in self.data[start : start + SECTOR]
            ]
            self._store(start, bytes(left))
            raise PowerCut
        self._store(start, bytes([self.blank]) * SECTOR)
        self._program(start, sector)


class History(Flash):
    """The part of the drive's flash in which the history file lies.

    Like most files, it shares its first and last sectors with others. CircuitPython gathers the
    writes to one sector, and then erases and programs all of that sector.
    """

    size = HISTORY_BYTES + SECTOR
    blocks: Sequence[int] = range(3, 3 + HISTORY_BYTES // BLOCK)  # where each of the file's lies

    def __init__(self, image: Bytes | None = None) -> None:
        super().__init__(image)
        self._gathered: tuple[int, bytearray] | None = None

    def read_file(self, start: int, count: int) -> bytes:
        blocks = self.blocks[start // BLOCK : -(-(start + count) // BLOCK)]
        data = b"".join(self.data[block * BLOCK : (block + 1) * BLOCK] for block in blocks)
        return data[start % BLOCK :][:count]

    def write_block(self, number: int, data: Bytes) -> None:
        address = self.blocks[number] * BLOCK
        start = address - address % SECTOR
        if not self._gathered or self._gathered[0] != start:
            self.flush()
            self._gathered = start, self.data[start : start + SECTOR]
        self._gathered[1][address - start : address - start + BLOCK] = data

    def flush(self) -> None:
        gathered, self._gathered = self._gathered, None
        if gathered:
            self._rewrite(*gathered)

    def lose_power(self) -> None:
        self._gathered = None


class Nvm(Flash):
    """The RP2040's `microcontroller.nvm`: one sector of flash.

    A write over anything but 0xFF erases the sector, then programs all 4,096 bytes again.
    """

    size = SECTOR

    def __getitem__(self, index: int | slice) -> int | bytearray:
        if isinstance(index, slice):
            self._span(index)
        return self.data[index]

    def __setitem__(self, index: int | slice, value: int | Bytes) -> None:
        if isinstance(index, slice):
            span = self._span(index)
            if not isinstance(value, Bytes):
                raise NotImplementedError("array/bytes required on right side")
            if len(value) != len(span):
                raise ValueError("Slice and value different lengths.")
            self.write(span.start, value)
        elif isinstance(value, int):
            self.write(range(len(self))[index], bytes([value]))
        else:
            raise TypeError(f"can't convert {type(value).__name__} to int")

    def read(self, address: int, count: int) -> bytes:
        return bytes(self.data[address : address + count])

    def write(self, address: int, data: Bytes) -> None:
        end = address + len(data)
        if not 0 <= address <= end <= len(self):
            raise IndexError("index out of range")
        if self.data.count(self.blank, address, end) == len(data):
            self._program(address, data)
            return
        self._rewrite(0, self.data[:address] + data + self.data[end:])

    def _span(self, index: slice) -> range:
        if index.step not in (None, 1):
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return range(len(self))[index]
