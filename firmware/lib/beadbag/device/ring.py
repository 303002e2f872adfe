"""The ring of pixels, its supply, and the cap on its current."""

import time

import digitalio
import microcontroller
import neopixel

from beadbag.loading import seldom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.device.settings import Settings

CAP_MA = 250
FULL_MA = 20  # one colour of one pixel at 255
CAP = CAP_MA * 255 // FULL_MA


def scaled(colour: int, level: int) -> tuple[int, int, int]:
    """The colour at level/256. A lit pixel never goes dark, since it may be a bead."""
    red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
    level = max(level, 255 // max(red, green, blue, 1) + 1)
    return red * level >> 8, green * level >> 8, blue * level >> 8


class Ring:
    @seldom
    def __init__(self, settings: "Settings") -> None:
        self.size = size = settings.ring_size
        step = 1 if settings.clockwise else -1
        self._places = [(settings.ring_top + step * place) % size for place in range(size)]
        self._supply = self._switch(settings.pins.get("ring_power"))
        self._pixels = neopixel.NeoPixel(
            settings.pins["ring"], size, auto_write=False, pixel_order=settings.ring_order
        )

    @staticmethod
    def _switch(pin: microcontroller.Pin | None) -> digitalio.DigitalInOut | None:
        if pin is None:
            return None
        supply = digitalio.DigitalInOut(pin)
        supply.switch_to_output(False)
        return supply

    def show(self, colours: list[int], level: int) -> None:
        """Light 0xRRGGBB colours, clockwise from the top, at level/256 or what the cap allows."""
        shades = set(colours)
        wanted = 0
        for shade in shades:
            wanted += ((shade >> 16) + (shade >> 8 & 255) + (shade & 255)) * colours.count(shade)
        # The margin pays for the pixels that scaled() keeps from going dark.
        level = min(level, (CAP - 3 * self.size) * 256 // max(wanted, 1))
        light = {shade: scaled(shade, level) for shade in shades}
        frame = [light[colours[0]]] * self.size
        for place, colour in zip(self._places, colours):
            frame[place] = light[colour]
        if self._supply and not self._supply.value:
            self._supply.value = True
            time.sleep(0.002)
        self._pixels[:] = frame  # type: ignore[assignment]
        self._pixels.show()

    def off(self) -> None:
        self._pixels.fill(0)
        self._pixels.show()
        if self._supply:
            self._supply.value = False
