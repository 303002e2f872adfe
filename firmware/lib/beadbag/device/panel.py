"""Setting the display up, which is only done at the start and after a loose cable."""

import displayio
from busdisplay import BusDisplay
from i2cdisplaybus import I2CDisplayBus

from beadbag.device.bus import Bus
from beadbag.device.font import HEIGHT, WIDTH
from beadbag.device.glyphs import Font
from beadbag.parts import COLUMNS, DISPLAY_SIZE, ROW_TOPS

# From the controllers' data sheets: panel off, 64 rows, mirrored both ways, charge pump on.
SHARED = b"\xd5\x80\xa8\x3f\xd3\x00\x40\xa1\xc8\xda\x12\xa4\xa6"
SET_UP = {
    "ssd1306": SHARED + b"\x20\x00\xd9\xf1\xdb\x30\x8d\x14",
    "sh1106": SHARED + b"\xd9\x22\xdb\x35\xad\x8b",
}


def compose() -> tuple[displayio.Group, list[displayio.TileGrid], displayio.Group]:
    """The whole picture, its rows, and the group that doubles the last into the headline."""
    font, ink, root, rows = Font(), displayio.Palette(2), displayio.Group(), []
    ink[0], ink[1] = 0x000000, 0xFFFFFF
    ink.make_transparent(0)  # it is black all the same, and a quarter quicker to draw
    for y in ROW_TOPS + (0,):
        row = displayio.TileGrid(
            font.bitmap, pixel_shader=ink, width=COLUMNS, tile_width=WIDTH, tile_height=HEIGHT
        )
        row.y = y
        rows.append(row)
    for row in rows[:-1]:
        row.x = 4
        root.append(row)
    rule = displayio.Bitmap(COLUMNS * WIDTH, 1, 2)
    rule.fill(1)
    root.append(displayio.TileGrid(rule, pixel_shader=ink, x=4, y=13))
    large = displayio.Group(scale=2, y=ROW_TOPS[1])
    large.append(rows[-1])
    large.hidden = True
    root.append(large)
    return root, rows, large


def find(
    bus: Bus, kind: str, rotation: int, root: displayio.Group
) -> tuple[BusDisplay | None, int]:
    """The display, showing the picture, and its address if it is on the bus."""
    panel = bus.take(kind)
    address = 0 if panel or kind in ("none", "builtin") else bus.display_address()
    if address and bus.i2c:
        panel = _oled(I2CDisplayBus(bus.i2c, device_address=address), kind == "sh1106", rotation)
    if panel:
        width, height = DISPLAY_SIZE
        root.scale = scale = max(1, min(panel.width // width, panel.height // height))
        root.x, root.y = (panel.width - width * scale) // 2, (panel.height - height * scale) // 2
        panel.auto_refresh = False
        panel.root_group = root
    return panel, address


def _oled(wire: I2CDisplayBus, paged: bool, rotation: int) -> BusDisplay:
    steps = SET_UP["sh1106" if paged else "ssd1306"]
    # Sent as one command, because CircuitPython waits 10 ms after each.
    return BusDisplay(
        wire,
        bytes((0xAE, len(steps))) + steps,
        width=DISPLAY_SIZE[0],
        height=DISPLAY_SIZE[1],
        colstart=2 if paged else 0,
        rotation=rotation,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        set_column_command=0x21,
        set_row_command=0x22,
        brightness_command=0x81,
        single_byte_bounds=True,
        data_as_commands=True,
        auto_refresh=False,
        SH1107_addressing=paged,
    )
