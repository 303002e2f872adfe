"""What a refresh put on the display. It is cheap to take, and drawn only when someone looks."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from PIL import Image

from beadbag.parts import ROW_TOPS

CELL = (6, 12)


class Tiles(NamedTuple):
    """A bitmap as it was at the refresh, and the size of the tiles that it is cut into."""

    pixels: bytes
    size: tuple[int, int]
    tile_size: tuple[int, int]


class Sprite(NamedTuple):
    tiles: Tiles
    shades: tuple[int | None, ...]  # for each value in the bitmap; None is transparent
    grid: bytes
    columns: int
    x: int
    y: int
    scale: int


@lru_cache(maxsize=1024)
def _tile(
    tiles: Tiles, index: int, shades: tuple[int | None, ...], scale: int
) -> tuple[Image.Image, Image.Image]:
    """One tile and its mask."""
    width, height = tiles.tile_size
    row, column = divmod(index, tiles.size[0] // width)
    box = (column * width, row * height, (column + 1) * width, (row + 1) * height)
    values = Image.frombytes("L", tiles.size, tiles.pixels).crop(box)
    values = values.resize((width * scale, height * scale), Image.Resampling.NEAREST)
    table = [*shades, *[None] * 256][:256]
    return (
        values.point([shade or 0 for shade in table]),
        values.point([0 if shade is None else 255 for shade in table]),
    )


@dataclass(frozen=True)
class Scene:
    size: tuple[int, int]
    sprites: tuple[Sprite, ...] = ()
    letters: str = ""  # what each tile of the font stands for
    top: int = 0  # the root group's place and scale, which centre it on a larger display
    scale: int = 1
    rotation: int = 0
    shift: int = 0  # how far the program is out about the controller's first column

    @cached_property
    def lines(self) -> tuple[str, ...]:
        lines, headline = [""] * len(ROW_TOPS), ""
        for sprite in self.sprites:
            y = (sprite.y - self.top) // self.scale
            if sprite.tiles.tile_size == CELL and y in ROW_TOPS:
                text = sprite.grid.decode("latin-1").translate(self.letters)
                if sprite.scale > self.scale:
                    headline += text
                else:
                    lines[ROW_TOPS.index(y)] += text
        lines[1] = headline.strip() or lines[1]
        return tuple(line.rstrip() for line in lines)

    @cached_property
    def picture(self) -> Image.Image:
        picture = Image.new("L", self.size)
        for sprite in self.sprites:
            for place, index in enumerate(sprite.grid):
                tile, mask = _tile(sprite.tiles, index, sprite.shades, sprite.scale)
                row, column = divmod(place, sprite.columns)
                corner = (sprite.x + column * tile.width, sprite.y + row * tile.height)
                picture.paste(tile, corner, mask)
        return picture.rotate(-self.rotation, expand=True, translate=(self.shift, 0))

    @cached_property
    def lit_pixels(self) -> int:
        return sum(self.picture.histogram()[1:])
