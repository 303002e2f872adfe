"""The history file, and `memorymap`, through which the firmware reaches into the open file."""

import struct
from typing import Self

from beadbag_sim.chips import BLOCK, Bytes
from beadbag_sim.fakes.base import Modules, module
from beadbag_sim.machine import Machine

EACCES = 13
READ, WRITE, MODIFIED = 1, 2, 0x40
# CircuitPython's file object: the file's size, its mode, the position, and the block last used.
OBJECT = struct.Struct("<24xQ24xB7xQ4xI")
MODE_AT = 56
WRITE_US = 200


class OpenHistory:
    """Its contents are in the machine's `history` flash, so the drive's folder stays as it is."""

    def __init__(self, machine: Machine, size: int, opened: dict[int, "OpenHistory"]) -> None:
        self._machine, self._flash, self._opened = machine, machine.history, opened
        self._size = min(size, len(self._flash.blocks) * BLOCK)
        self.mode, self._position, self._block = READ, 0, 0
        opened[id(self)] = self

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def as_object(self) -> bytes:
        return OBJECT.pack(self._size, self.mode, self._position, self._block)

    def seek(self, offset: int, whence: int = 0) -> int:
        self._position = min(offset + (0, self._position, self._size)[whence], self._size)
        if self._position % BLOCK:  # the drive counts its blocks from 1
            self._block = self._flash.blocks[self._position // BLOCK] + 1
        return self._position

    def read(self, count: int) -> bytes:
        self._machine.program(self._flash.flush, 0)
        start, self._position = self._position, min(self._position + count, self._size)
        return self._flash.read_file(start, self._position - start)

    def write(self, data: Bytes) -> int:
        if not self.mode & WRITE:
            raise OSError(EACCES, "Permission denied")
        if self._position % BLOCK or len(data) != BLOCK or self._position + BLOCK > self._size:
            raise NotImplementedError("The simulator only writes whole blocks inside the file.")
        block = self._position // BLOCK
        self._machine.program(lambda: self._flash.write_block(block, data), WRITE_US)
        self.mode, self._position = self.mode | MODIFIED, self._position + BLOCK
        return BLOCK

    def close(self) -> None:
        self._opened.pop(id(self), None)
        if self.mode & MODIFIED:
            raise NotImplementedError("Closing would rewrite the drive's own list of files.")


def modules(opened: dict[int, OpenHistory]) -> Modules:
    class AddressRange:
        def __init__(self, *, start: int, length: int) -> None:
            if start not in opened or length > OBJECT.size:
                raise ValueError("Address range not allowed")
            self._file = opened[start]

        def __getitem__(self, index: int | slice) -> int | bytearray:
            return bytearray(self._file.as_object())[index]

        def __setitem__(self, index: int, value: int) -> None:
            if index != MODE_AT:
                raise NotImplementedError("The simulator only lets a file's mode be changed.")
            self._file.mode = value

    return module("memorymap", AddressRange=AddressRange)
