"""Reads text back from the display's pixels."""

from collections.abc import Mapping

from beadbag.parts import COLUMNS, DISPLAY_SIZE, ROW_TOPS

WIDTH, HEIGHT = DISPLAY_SIZE
CELL_WIDTH, CELL_HEIGHT = 6, 12
LEFT = 4
HEADLINE_TOP, HEADLINE_LETTERS = 16, 10
UNREADABLE = "\ufffd"

Pixels = list[str]  # a row of "0" and "1" for each line of the panel
Glyphs = Mapping[str, str]  # from a cell's pixels, row after row, to its letter

# Run on the board, so that the glyphs are those of the real terminalio.
PRINT_GLYPHS = f"""
from beadbag.device.font import LETTERS
from beadbag.device.glyphs import Font
bitmap = Font().bitmap
for place, letter in enumerate(LETTERS):
    xs = range(place * {CELL_WIDTH}, (place + 1) * {CELL_WIDTH})
    print("".join(["01"[bitmap[x, y]] for y in range({CELL_HEIGHT}) for x in xs]), ord(letter))
"""


def parse_glyphs(printed: str) -> dict[str, str]:
    """Of two letters that look the same, the first is kept."""
    pairs = [line.split() for line in reversed(printed.splitlines())]
    return {shape: chr(int(code)) for shape, code in pairs}


def unpack(memory: bytes) -> Pixels:
    """The SSD1306 keeps a column of eight pixels in each byte."""
    pages = [memory[start : start + WIDTH] for start in range(0, len(memory), WIDTH)]
    return ["".join("01"[byte >> y % 8 & 1] for byte in pages[y // 8]) for y in range(HEIGHT)]


def _text(rows: Pixels, left: int, count: int, glyphs: Glyphs) -> str:
    starts = range(left, left + count * CELL_WIDTH, CELL_WIDTH)
    cells = ("".join(row[x : x + CELL_WIDTH] for row in rows) for x in starts)
    return "".join(glyphs.get(cell, UNREADABLE) for cell in cells)


def _headline(pixels: Pixels, glyphs: Glyphs) -> str:
    band = pixels[HEADLINE_TOP : HEADLINE_TOP + 2 * CELL_HEIGHT]
    if band[::2] != band[1::2]:
        return ""
    ink = "".join(band[::2]).count("1")
    for count in range(1, HEADLINE_LETTERS + 1):
        left = WIDTH // 2 + 1 - CELL_WIDTH * count
        halved = [row[left : left + 2 * CELL_WIDTH * count : 2] for row in band[::2]]
        text = _text(halved, 0, count, glyphs)
        if UNREADABLE not in text and 2 * "".join(halved).count("1") == ink:
            return text.strip()
    return ""


def read_lines(pixels: Pixels, glyphs: Glyphs) -> list[str]:
    """Five lines. A headline stands in the second, and the third is then empty."""
    rows = [pixels[top : top + CELL_HEIGHT] for top in ROW_TOPS]
    lines = [_text(row, LEFT, COLUMNS, glyphs).rstrip() for row in rows]
    if headline := _headline(pixels, glyphs):
        lines[1:3] = [headline, ""]
    return lines
