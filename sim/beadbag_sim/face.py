"""The device as it looks at one moment: the case, with its lights, display and buttons."""

import math
from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple, Self

from PIL import Image, ImageChops, ImageOps

from beadbag.parts import BUTTONS, DISPLAY_SIZE
from beadbag_sim import case, perception
from beadbag_sim.canvas import Box, Canvas, Point, square
from beadbag_sim.device import Colour, Device

GLOW_RADIUS = 46
OLED = (214, 238, 255)


class Look(NamedTuple):
    ring: list[Colour]
    picture: Image.Image
    held: frozenset[str]
    on: bool

    @classmethod
    def of(cls, device: Device, held: Collection[str] = (), on: bool = True) -> Self:
        return cls(device.ring(), device.picture(), frozenset(held), on)


class Face:
    """What each build's face has. `zoom` is how many pixels wide one dot of the display is."""

    # These places are for a zoom of 3.
    SIZE: tuple[int, int]
    GLASS: Point
    CONTROLS: dict[str, Box]
    ROUND: Collection[str]  # the controls that do not reach the corners of their boxes

    def __init__(self, zoom: int) -> None:
        self._scale = zoom / 3
        self.size = round(self.SIZE[0] * self._scale), round(self.SIZE[1] * self._scale)
        # The fine dark lines between an OLED's pixels.
        edge = [255] * (zoom - 1) + [215 if zoom > 2 else 255]
        width, height = DISPLAY_SIZE
        rows = [bytes(across * down // 255 for across in edge) * width for down in edge]
        self._mesh = Image.frombytes("L", (width * zoom, height * zoom), b"".join(rows) * height)

    def draw(self, look: Look) -> Image.Image:
        raise NotImplementedError

    def control_at(self, x: float, y: float) -> str | None:
        """The button or key, or "power", at this place in the picture."""
        for name, box in self.CONTROLS.items():
            left, top, right, bottom = self._box(box)
            across = abs(2 * x - left - right) / (right - left)
            down = abs(2 * y - top - bottom) / (bottom - top)
            if (math.hypot if name in self.ROUND else max)(across, down) <= 1:
                return name
        return None

    def _box(self, box: Box) -> tuple[int, int, int, int]:
        left, top = round(box[0] * self._scale), round(box[1] * self._scale)
        width, height = (round((box[n + 2] - box[n]) * self._scale) for n in (0, 1))
        return left, top, left + width, top + height

    def _canvas_of(self, picture: Image.Image, control: str) -> Canvas:
        """A copy of the part of the picture that this control lies in."""
        box = self._box(self.CONTROLS[control])
        return Canvas(picture.crop(box), self._scale, (box[0] / self._scale, box[1] / self._scale))

    def _draw_display(self, face: Image.Image, look: Look) -> None:
        pixels = ImageOps.pad(look.picture, self._mesh.size, Image.Resampling.NEAREST)
        corner = self._box((*self.GLASS, *self.GLASS))[:2]
        face.paste(OLED, corner, ImageChops.multiply(pixels, self._mesh))


class WolfFace(Face):
    """The handheld, which also stands in for a breadboard."""

    SIZE, GLASS, ROUND = case.SIZE, case.GLASS, BUTTONS
    CONTROLS = {
        "pull": square(case.HUB, case.PULL_RADIUS + 8),
        "power": (case.SWITCH[0] - 8, case.SWITCH[1] - 8, case.SIZE[0] - 6, case.SWITCH[3] + 38),
    } | {name: square(at, case.BUTTON_RADIUS + 8) for name, at in case.BUTTON_CENTRES.items()}

    def __init__(self, beads: int, zoom: int = 3, display: bool = True) -> None:
        super().__init__(zoom)
        self._has_display = display
        self._case = case.draw_case(self._scale, beads, display)
        self._beads = [self._box(square(at, GLOW_RADIUS)) for at in case.bead_centres(beads)]
        self._control = cache(self._draw_control)
        self._glow = lru_cache(512)(self._draw_glow)
        bead = Canvas(Image.new("L", (round(2 * GLOW_RADIUS * self._scale),) * 2), self._scale)
        spot = bead.discs(case.BEAD_RADIUS, (GLOW_RADIUS, GLOW_RADIUS))
        self._lens, self._halo = bead.soft(spot, 0.7), bead.soft(spot, 13)
        self._core = bead.soft(bead.discs(5, (GLOW_RADIUS, GLOW_RADIUS)), 3)

    def _draw_control(self, name: str, active: bool) -> Image.Image:
        canvas = self._canvas_of(self._case, name)
        if name == "power":
            case.draw_switch(canvas, active)
        else:
            case.draw_button(canvas, name, active)
        return canvas.picture

    def _draw_glow(self, colour: Colour) -> Image.Image:
        strength = perception.strength(colour)
        canvas = Canvas(Image.new("RGB", self._lens.size), self._scale)
        canvas.paint(self._halo, perception.seen(colour), 3.6 * strength)
        canvas.paint(self._lens, perception.seen(colour, 1.2))
        canvas.paint(self._core, (255, 255, 240), 0.9 * strength**2)
        return canvas.picture

    def draw(self, look: Look) -> Image.Image:
        face = self._case.copy()
        for name in (*BUTTONS, "power"):
            active = look.on if name == "power" else name in look.held
            face.paste(self._control(name, active), self._box(self.CONTROLS[name]))
        for colour, box in zip(look.ring, self._beads, strict=True):
            if any(colour):
                face.paste(ImageChops.screen(face.crop(box), self._glow(colour)), box)
        if self._has_display:
            self._draw_display(face, look)
        return face
