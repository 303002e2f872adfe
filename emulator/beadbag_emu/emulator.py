"""A beadbag to press, watch and question."""

import secrets
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, Self

from PIL import Image

from beadbag.parts import DISPLAY_SIZE, ROW_TOPS
from beadbag_emu import boards, screen
from beadbag_emu.fat import DRIVE_BYTES, Form, drive_image
from beadbag_emu.link import EmulatorError, Event, Link
from beadbag_emu.port import serial_port
from beadbag_sim import BUILDS
from beadbag_sim.device import Colour
from beadbag_sim.player import Player
from beadbag_tools.drive import lay_out

Memory = Literal["fram", "nvm", "drive"]
# Each memory's chip, and its start and size there.
MEMORIES = {
    "fram": ("fram", 0, 32768),
    "nvm": ("flash", boards.NVM_START, 4096),
    "drive": ("flash", boards.DRIVE_START, DRIVE_BYTES),
}
STILL_MS = 150  # longer than the board takes to begin drawing
QUIET_MS = 300
PATIENCE_MS = 30_000
PROGRAM_ENDED = b"Press any key to enter the REPL."


class Emulator:
    """A `Device` whose time stands still between calls. A new one is switched off."""

    def __init__(
        self,
        drive: Path,
        build: str = "handheld",
        *,
        seed: int | None = None,
        usb: bool = True,
        fram: bool = True,
        display: int | None = 0x3D,
        form: Form = "bytecode",
    ) -> None:
        if reason := boards.why_unavailable(build):
            raise EmulatorError(reason)
        self.build, self.has_keys = build, BUILDS[build].has_keys
        self.player = Player(self, STILL_MS)
        image = drive_image(drive, form)
        self._link = Link()
        self._ask = self._link.ask
        self._printed_before = 0  # bytes on the console, when it was last switched on or off
        parts = {
            "uf2": boards.uf2(build).hex(),
            "bootrom": boards.bootrom().hex(),
            "flashBytes": boards.FLASH_BYTES[build],
            "wiring": boards.wiring(build),
            "pixels": BUILDS[build].ring_size,
            "displayAddress": display,
            "usb": usb,
            "seed": secrets.token_hex() if seed is None else str(seed),
        }
        self._ask("build", parts)
        self._ask("write", "flash", boards.DRIVE_START, image.hex())
        self.plug("fram", fram)
        if not BUILDS[build].board.display:
            self.plug("display", display is not None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._link.close()

    # Time

    @property
    def ms(self) -> float:
        return self._link.ms

    def events(self, *kinds: str, since: float = 0) -> list[Event]:
        """The events of these kinds, or of every kind, oldest first."""
        found = []
        for event in reversed(self._link.events):
            if event.ms < since:
                break
            if not kinds or event.kind in kinds:
                found.append(event)
        return found[::-1]

    def wait(self, ms: float) -> None:
        self._ask("run", ms)

    def wait_for(self, what: str, happened: Callable[[], object], ms: float = PATIENCE_MS) -> None:
        end = self.ms + ms
        while not happened():
            if self.ms >= end:
                tail = self.console()[-2000:]
                raise EmulatorError(f"Waited {ms:g} ms for {what}. The console has:\n{tail}")
            self.wait(10)

    def settle(self, quiet_ms: float = QUIET_MS) -> None:
        """Wait until nothing is drawn or saved, nor the ring moving while the display is dark."""
        began = self.ms

        def quiet() -> bool:
            recent = {event.kind for event in self.events(since=self.ms - quiet_ms)}
            if self.ms < began + 10 or recent & {"push", "turn", "draw", "light", "fram", "flash"}:
                return False
            return "ring" not in recent or self.brightness() > 0

        self.wait_for("the device to be still", quiet)

    # Power

    def power(self, on: bool) -> None:
        self._ask("power", on)
        self._printed_before = len(self._link.serial)

    def start(self) -> None:
        """Switch on, and wait until the program shows something or ends."""
        self.power(True)
        serial, printed = self._link.serial, self._printed_before

        def shows() -> bool:
            if not self.has_keys:
                return self.brightness() > 0 or any(map(any, self.ring()))
            # CircuitPython itself uses a MacroPad's display and its first light, which blinks
            # yellow before the program, and green or red after it.
            (red, green, _), *others = self.ring()
            return bool(red) != bool(green) or any(map(any, others))

        self.wait_for("the program to start", lambda: shows() or PROGRAM_ENDED in serial[printed:])
        if self.has_keys:  # they light up first, while the display still shows the console
            self.wait(STILL_MS)
        self.settle()

    def power_cycle(self) -> None:
        self.power(False)
        self.start()

    def cut_after(self, memory: Memory, count: int | None) -> None:
        """Cut the power once `count` more bytes are stored. In flash, only changed bytes count."""
        self._ask("cutAfter", MEMORIES[memory][0], count)

    def cut_in_flash(self, share: float, skip: int = 0) -> None:
        """After `skip` more erases or writes of a page, cut the power in the next.

        By then it has reached that `share` of its bytes, and left half of those partly done.
        """
        self._ask("cutIn", skip, share)

    def hard_fault(self) -> None:
        """Crash CircuitPython itself."""
        self._ask("hardFault")

    def battery(self, millivolts: int) -> None:
        self._ask("battery", millivolts)

    def plug(self, part: Literal["fram", "display"], plugged: bool = True) -> None:
        self._ask("plug", part, plugged)

    # Buttons

    def push(self, button: str) -> None:
        self._ask("button", button, True)

    def release(self, button: str) -> None:
        self._ask("button", button, False)

    def turn(self, detents: int) -> None:
        """Turn a MacroPad's knob, clockwise if above zero. Each detent takes a millisecond."""
        self._ask("turn", detents)

    # What it shows

    def brightness(self) -> float:
        """The display's contrast from 0 to 1, and 0 only while it is dark."""
        display = self._ask("display")
        return float(display["lit"] and (display["contrast"] + 1) / 256)

    def pixels(self) -> screen.Pixels:
        """The display's memory, lit or not."""
        return screen.unpack(bytes.fromhex(self._ask("display")["memory"]))

    def screen(self) -> list[str]:
        """The lines that can be seen, which are empty while the display is dark."""
        if not self.brightness():
            return [""] * len(ROW_TOPS)
        return screen.read_lines(self.pixels(), _glyphs(self.build))

    def picture(self) -> Image.Image:
        brightness = self.brightness()
        shade = brightness and 127 + 128 * brightness  # the lowest contrast is still easy to read
        dots = bytes(round(shade) * int(dot) for row in self.pixels() for dot in row)
        return Image.frombytes("L", DISPLAY_SIZE, dots)

    def ring(self) -> list[Colour]:
        frames = (event.value for event in reversed(self._link.events) if event.kind == "ring")
        return list(next(frames, [(0, 0, 0)] * BUILDS[self.build].ring_size))

    # What it keeps

    def read(self, memory: Memory) -> bytes:
        return bytes.fromhex(self._ask("read", *MEMORIES[memory]))

    def load(self, memory: Memory, image: bytes) -> None:
        chip, start, size = MEMORIES[memory]
        if len(image) != size:
            raise EmulatorError(f"An image of the {memory} has {size} bytes, not {len(image)}.")
        self._ask("write", chip, start, image.hex())

    # USB

    def console(self) -> str:
        return self._link.serial.decode(errors="replace").replace("\r\n", "\n")

    def type(self, keys: bytes) -> None:
        self._ask("type", keys.hex())

    def _exchange(self, keys: bytes, ending: bytes, ms: float) -> bytes:
        serial, printed = self._link.serial, len(self._link.serial)
        self.type(keys)
        self.wait_for(f"{ending!r} from the REPL", lambda: ending in serial[printed:], ms)
        return bytes(serial[printed : serial.index(ending, printed)])

    def python(self, source: str, ms: float = PATIENCE_MS) -> str:
        """Run source at the REPL and return what it prints. The first call ends the program."""
        if not self._link.serial.endswith(b"\x04>", self._printed_before):
            for keys in (b"\x03", b"\r"):
                self.type(keys)
                self.wait(500)
            self._exchange(b"\x01", b"CTRL-B to exit\r\n>", PATIENCE_MS)
        reply = self._exchange(source.encode() + b"\x04", b"\x04>", ms)
        printed, error = reply.removeprefix(b"OK").decode().replace("\r\n", "\n").split("\x04")
        if error:
            raise EmulatorError(printed + error)
        return printed

    def serial_port(self) -> AbstractContextManager[str]:
        """The path of a serial port. The board runs by itself inside the block: ask it nothing."""
        return serial_port(self._link)


@cache
def _glyphs(build: str) -> screen.Glyphs:
    with TemporaryDirectory() as folder:
        drive = Path(folder)
        lay_out(drive, None)
        (drive / "code.py").write_text("")
        with Emulator(drive, build, seed=0, form="plain") as board:
            board.start()
            return screen.parse_glyphs(board.python(screen.PRINT_GLYPHS))
