"""The I2C bus that the display and the FRAM share, and the two memories."""

import board
import busio
import digitalio
import displayio
import microcontroller

from beadbag.loading import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

FRAM_ADDRESS, DISPLAY_ADDRESSES = 0x50, (0x3C, 0x3D)
NOTHING = b"\x80\xe3"  # a display answers this command, and does nothing


def _unstick(scl: microcontroller.Pin) -> None:
    """A chip that was cut off in mid-byte holds SDA until it has had nine clock pulses."""
    with digitalio.DigitalInOut(scl) as clock:  # type: ignore[call-arg]
        for _ in range(9):
            clock.switch_to_output(False)
            clock.switch_to_input()


class Bus:
    """Every failure of the bus, a missing one included, is an OSError."""

    def __init__(self, pins: dict[str, microcontroller.Pin]) -> None:
        self._scl, self._sda = pins.get("scl"), pins.get("sda")
        self.i2c: busio.I2C | None = None
        self.fault = ""

    @seldom
    def take(self, display: str) -> "BusDisplay | None":
        """Open it, even if a display holds its pins. Gives the board's own display, if used."""
        own = getattr(board, "DISPLAY", None)
        released = own is not None and not hasattr(own, "root_group")  # it only looks like None
        wanted = display in ("auto", "builtin")
        if own and not released and display != "none":
            self.open()
            # Only a restart brings it back, so it is kept unless another display is really there.
            if wanted or not (self.fault or self.display_address()):
                return own  # type: ignore[no-any-return]
        displayio.release_displays()
        self.open()
        if released and wanted:
            self.fault = "BEADBAG_DISPLAY: switch off and on to get the board's own display back."
        return None

    @seldom
    def display_address(self) -> int:
        """0 if no display answers."""
        return ([at for at in DISPLAY_ADDRESSES if self.answers(at, NOTHING)] + [0])[0]

    @seldom
    def open(self) -> None:
        """Start the bus afresh. Any display on it has to be attached again."""
        self.close()
        self.fault = ""
        if self._scl is None or self._sda is None:
            return
        try:
            _unstick(self._scl)
            self.i2c = busio.I2C(self._scl, self._sda, frequency=400_000)
        except (RuntimeError, OSError):
            pass  # no pull-ups: nothing is plugged in, or a line is held low
        except ValueError as error:
            self.fault = f"BEADBAG_PIN_SDA, BEADBAG_PIN_SCL: {error}."

    def close(self) -> None:
        if self.i2c:
            self.i2c.deinit()
            self.i2c = None

    def send(self, address: int, data: bytes, answer: bytearray | None = None) -> None:
        i2c = self.i2c
        if not i2c or not i2c.try_lock():
            raise OSError("no bus")
        try:
            if answer is None:
                i2c.writeto(address, data)
            else:
                i2c.writeto_then_readfrom(address, data, answer)
        finally:
            i2c.unlock()

    def answers(self, address: int, harmless: bytes) -> bool:
        """A real write, because a bare probe takes a stuck line for an answer."""
        try:
            self.send(address, harmless)
        except OSError:
            return False
        return True


class Fram:
    """An MB85RC256V. Adafruit's driver spends a transaction on each byte, so this is our own."""

    size = 32768

    def __init__(self, bus: Bus) -> None:
        self._bus = bus

    def fitted(self) -> bool:
        return self._bus.answers(FRAM_ADDRESS, b"\0\0")

    def read(self, start: int, count: int) -> bytes:
        data = bytearray(count)
        self._bus.send(FRAM_ADDRESS, start.to_bytes(2, "big"), data)
        return bytes(data)

    def write(self, start: int, data: bytes) -> None:
        self._bus.send(FRAM_ADDRESS, start.to_bytes(2, "big") + data)


class Nvm:
    """The processor's own flash sector."""

    def __init__(self) -> None:
        self._bytes = microcontroller.nvm
        self.size = len(self._bytes) if self._bytes else 0

    def fitted(self) -> bool:
        return self.size > 0

    def read(self, start: int, count: int) -> bytes:
        assert self._bytes
        return bytes(self._bytes[start : start + count])

    def write(self, start: int, data: bytes) -> None:
        assert self._bytes
        self._bytes[start : start + len(data)] = data
