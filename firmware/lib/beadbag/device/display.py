"""The display: five rows of tiles and a headline, of which only what changed is sent."""

import displayio
from busdisplay import BusDisplay

from beadbag.device.bus import NOTHING, Bus
from beadbag.device.font import WIDTH, tile
from beadbag.loading import seldom
from beadbag.parts import COLUMNS, DISPLAY_SIZE

OFF, ON = b"\x80\xae", b"\x80\xaf"
# Contrast alone dims many SSD1306 modules very little, so below FAINT their pixels are also given
# the shortest time to charge. Lowering VCOMH too would leave some modules quite black.
SHORT_CHARGE, FULL_CHARGE = b"\x80\xd9\x80\x11", b"\x80\xd9\x80\xf1"
FAINT = 0.05
# What these take to draw, in tiles. Changed rows overlap, so a whole frame can be the quicker.
WHOLE_FRAME, MOVED_HEADLINE = 76, 24


class Display:
    @seldom
    def __init__(self, bus: Bus, kind: str, rotation: int) -> None:
        from beadbag.device.panel import compose

        self.bus, self._kind, self._rotation = bus, kind, rotation
        self.root, self._rows, self._large = compose()
        self._panel: BusDisplay | None = None
        self._address = 0
        self._lit = False
        self._brightness = 1.0
        self._lines = [""] * len(self._rows)

    @property
    def fitted(self) -> bool:
        return self._panel is not None

    def answers(self) -> bool:
        return self._send(NOTHING) is not None

    @seldom
    def attach(self) -> None:
        """Open the bus and look for the display, as at the start or after a loose cable."""
        from beadbag.device.panel import find

        self._let_go()
        self._panel, self._address = find(self.bus, self._kind, self._rotation, self.root)

    def _let_go(self) -> None:
        if self._panel:
            self._panel.root_group = None  # type: ignore[assignment]
        self._panel, self._lit = None, False

    def _send(self, command: bytes) -> BusDisplay | None:
        """The panel, if it took the command. A refresh would not tell, and can take seconds."""
        if self._panel and self._address and not self.bus.answers(self._address, command):
            self._let_go()
        return self._panel

    def show(self, lines: list[str], headline: str) -> None:
        tiles, had = 0, len(self._lines[-1])
        for y, line in enumerate(lines + [headline]):
            if line != self._lines[y]:
                tiles += self._write(self._rows[y], line)
                self._lines[y] = line
        if len(headline) != had:
            self._large.x = 65 - WIDTH * len(headline)
            tiles += MOVED_HEADLINE if had and headline else WHOLE_FRAME
            self._large.hidden = not headline
            self._rows[1].hidden = self._rows[2].hidden = bool(headline)
        if tiles >= WHOLE_FRAME and self._panel:  # a new root is drawn whole, and only once
            self._panel.root_group = None  # type: ignore[assignment]
            self._panel.root_group = self.root
        self.refresh()

    def refresh(self) -> None:
        panel = self._send(NOTHING)
        if panel:
            panel.refresh()

    @staticmethod
    def _write(row: displayio.TileGrid, line: str) -> int:
        """Returns how many tiles there are from the first that changed to the last."""
        # By bytes, because CircuitPython looks each letter of a string up among all its names.
        x, first, last = 0, COLUMNS, 0
        for byte in line.encode() + b" " * COLUMNS:
            if byte & 0xC0 != 0x80:
                wanted = byte - 32 if 32 <= byte < 127 else tile(line[x])
                if row[x] != wanted:  # a tile that is set is sent again, even if it is the same
                    row[x], last = wanted, x + 1
                    if x < first:
                        first = x
                x += 1
                if x == COLUMNS:
                    break
        return max(0, last - first)

    def light(self, brightness: float) -> None:
        """0 switches the panel off, and it keeps its picture."""
        lit = brightness > 0
        if lit == self._lit and (not lit or brightness == self._brightness):
            return
        self._lit, self._brightness = lit, brightness
        command = ON if lit else OFF
        if lit and self._address and self._kind != "sh1106":
            command = (SHORT_CHARGE if brightness < FAINT else FULL_CHARGE) + ON
        panel = self._send(command)
        if panel:
            if not self._address and (panel.width, panel.height) == DISPLAY_SIZE:
                # A board's own display of this size is an OLED, which has no backlight to put out.
                panel.bus.send(command[1], b"")
            try:
                panel.brightness = brightness
            except RuntimeError:
                pass  # some boards' own displays have no backlight control
