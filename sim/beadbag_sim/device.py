"""What a player can do with a device and see of it, whether it is simulated or emulated."""

from typing import Protocol, TypeGuard

from PIL.Image import Image

# A MacroPad's twelve keys, row by row. The press of its knob is "pull".
KEYS = (*(f"key{number}" for number in range(1, 10)), "up", "menu", "down")
KEYS_ACROSS = 3

Colour = tuple[int, int, int]


class Device(Protocol):
    def push(self, button: str) -> None:
        """Close a button's contact. No time passes."""

    def release(self, button: str) -> None:
        """Open a button's contact. No time passes."""

    def wait(self, ms: float) -> None:
        """Let the device run."""

    def power_cycle(self) -> None:
        """Cut the power now, and run until the program reads its buttons again."""

    def screen(self) -> list[str]:
        """Five lines, all empty when the display is dark. A headline is the second."""

    def ring(self) -> list[Colour]:
        """The light of each pixel, clockwise from the top. On a MacroPad, row by row."""

    def picture(self) -> Image:
        """The display in shades of grey (mode "L"), where 0 is dark."""


class MacroPad(Device, Protocol):
    """It also takes the names of KEYS as buttons."""

    has_keys: bool

    def turn(self, detents: int) -> None:
        """Turn the knob, clockwise if the number is above zero."""


def is_macropad(device: Device) -> TypeGuard[MacroPad]:
    return getattr(device, "has_keys", False)
