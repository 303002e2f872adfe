"""The parts outside the processor that are not memories: ring, display, random source."""

import hashlib
import os
from collections.abc import Callable

from beadbag.parts import DISPLAY_SIZE
from beadbag_sim.device import Colour
from beadbag_sim.hardware import Hardware
from beadbag_sim.scene import Scene


class Ring:
    """Each pixel keeps the last colour that reached it, for as long as it has power."""

    def __init__(self, hardware: Hardware) -> None:
        self._order = hardware.ring_order
        step, size = 1 if hardware.ring_clockwise else -1, hardware.ring_size
        chain = [(hardware.ring_top + step * place) % size for place in range(size)]
        self._starts = [pixel * len(self._order) for pixel in chain]
        self.data = bytes(size * len(self._order))
        self.powered = False
        self._decoded: tuple[bytes, list[Colour]] = (b"", [])

    def power(self, on: bool) -> None:
        self.powered = on
        if not on:
            self.data = bytes(len(self.data))

    def receive(self, data: bytes) -> None:
        if self.powered:
            self.data = data[: len(self.data)] + self.data[len(data) :]

    def colours(self) -> list[Colour]:
        data = self.data
        if data != self._decoded[0]:
            red, green, blue, white = map(self._order.find, "RGBW")
            colours = [(data[at + red], data[at + green], data[at + blue]) for at in self._starts]
            if white >= 0:
                whites = [data[at + white] for at in self._starts]
                colours = [
                    (min(255, r + w), min(255, g + w), min(255, b + w))
                    for (r, g, b), w in zip(colours, whites, strict=True)
                ]
            self._decoded = (data, colours)
        return list(self._decoded[1])


class Panel:
    """An OLED controller. Commands arrive as bytes; the picture arrives whole, as a Scene."""

    ONE_ARGUMENT = b"\x20\x81\x8d\xa8\xad\xd3\xd5\xd9\xda\xdb"
    TWO_ARGUMENTS = b"\x21\x22"

    def __init__(self, kind: str | None, size: tuple[int, int] = DISPLAY_SIZE) -> None:
        self.kind, self.size = kind, size
        self.reset()

    def reset(self) -> None:
        self.scene = Scene(self.size)
        self.on = self.kind == "builtin"
        self.contrast, self.precharge = 0x7F, 0x22
        self._charge_pump_on = self.kind != "ssd1306"  # only an SSD1306 starts with it off
        self._command = b""

    @property
    def lit(self) -> bool:
        return self.on and self._charge_pump_on

    @property
    def glow(self) -> float:
        """Roughly, from 0 to 1. Contrast alone does little on an SSD1306, unless its pixels are
        also given the shortest time to charge.
        """
        least = 0.3 if self.kind == "ssd1306" and self.precharge >> 4 > 1 else 0
        return max(least, self.contrast / 255)

    def receive(self, message: bytes) -> None:
        """Take an I2C write, where 0x80 leads one byte of command and 0x00 all the rest."""
        while message[:1] == b"\x80":
            self.command(message[1:2])
            message = message[2:]
        if message[:1] == b"\x00":
            self.command(message[1:])

    def send(self, count: int) -> bytes:
        return bytes([0 if self.on else 0x40]) * count

    def command(self, data: bytes) -> None:
        for byte in data:
            self._command += bytes([byte])
            code = self._command[0]
            arguments = 2 if code in self.TWO_ARGUMENTS else 1 if code in self.ONE_ARGUMENT else 0
            if len(self._command) <= arguments:
                continue
            self._command = b""
            if code in (0xAE, 0xAF):
                self.on = code == 0xAF
            elif code == 0x81:
                self.contrast = byte
            elif code == 0xD9:
                self.precharge = byte
            elif code == 0x8D and self.kind == "ssd1306":
                self._charge_pump_on = bool(byte & 4)


class Entropy:
    """What `os.urandom` gives: the computer's own randomness, or a seeded stream."""

    BLOCK = 64

    def __init__(self, seed: int | None = None, position: int = 0) -> None:
        self.seed, self.position = seed, position
        self.stuck_at: int | None = None
        self.on_draw: Callable[[int], None] | None = None
        self._scripted = b""

    def script(self, data: bytes) -> None:
        """Give these bytes next, then go on as before."""
        self._scripted += data

    def draw(self, count: int) -> bytes:
        if self.stuck_at is not None:
            return bytes([self.stuck_at]) * count
        given, self._scripted = self._scripted[:count], self._scripted[count:]
        count -= len(given)
        return given + (os.urandom(count) if self.seed is None else self._stream(count))

    def _stream(self, count: int) -> bytes:
        first, skip = divmod(self.position, self.BLOCK)
        self.position += count
        blocks = range(first, self.position // self.BLOCK + 1)
        data = b"".join(hashlib.blake2b(f"{self.seed} {n}".encode()).digest() for n in blocks)
        if self.on_draw:
            self.on_draw(self.position)
        return data[skip : skip + count]
