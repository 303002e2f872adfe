"""The device in a terminal: drawn in text, and worked by keys."""

import math
from collections.abc import Callable

from rich import box, live
from rich.color import Color
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.style import Style
from rich.table import Table
from rich.text import Text

from beadbag.parts import COLUMNS
from beadbag_sim import perception
from beadbag_sim.device import KEYS_ACROSS, Colour, Device, is_macropad
from beadbag_sim.keyboard import keyboard
from beadbag_sim.legends import LEGENDS, Legend
from beadbag_sim.live import Live
from beadbag_sim.player import HOLD_MS, PRESS_MS

KEYS = {
    "pull": (" ", "\n", "\r", "right"),
    "up": ("up",),
    "down": ("down",),
    "menu": ("left", "m", "\x7f", "\b", "\x1b"),
} | {f"key{number}": (str(number),) for number in range(1, 10)}
DETENTS = {",": -1, ".": 1}
BUTTON_OF_KEY = {key: button for button, keys in KEYS.items() for key in keys}
HELP = Text.from_markup(
    "[b]Space[/] PULL   [b]↑[/] UP   [b]←[/] or [b]M[/] MENU   [b]↓[/] DOWN\n"
    "[b]H[/] hold the next button   [b]P[/] power   [b]Q[/] quit"
)
MACROPAD_HELP = Text.from_markup(
    "[b]1[/] to [b]9[/] the keys (beads above, dice below)   [b],[/] and [b].[/] turn the knob"
)
SOFTEST_SUCCESS = 36  # the level of a white one, at the usual brightness
ACROSS, DOWN = 12, 6  # the ring's radius in characters, which are twice as tall as wide


def _bead(colour: Colour, bright: bool) -> Text:
    """The mark is filled if the light is bright, so that it can be read without colour."""
    if not any(colour):
        return Text("·", "bright_black")
    return Text("●" if bright else "○", Style(color=Color.from_rgb(*perception.seen(colour, 1.6))))


def _ring(colours: list[Colour]) -> Text:
    cells = [[Text(" ")] * (2 * ACROSS + 1) for _ in range(2 * DOWN + 1)]
    cells[DOWN][ACROSS - 2 : ACROSS + 2] = [Text(letter, "bold") for letter in "PULL"]
    brightest = max(map(max, colours))
    for place, colour in enumerate(colours):
        angle = math.tau * place / len(colours)
        row, column = round(DOWN * -math.cos(angle)), round(ACROSS * math.sin(angle))
        cells[DOWN + row][ACROSS + column] = _bead(colour, 3 * max(colour) > brightest)
    return Text("\n").join(Text().join(row) for row in cells)


def _jobs(legend: Legend) -> str:
    return "\n    ".join(legend.jobs())


def _keys(colours: list[Colour]) -> Table:
    # The last key is soft or dark unless all twelve are successes, so it is the measure of soft.
    soft = min(3 * max(colours[-1]), SOFTEST_SUCCESS - 1)
    cells = [
        Text.assemble(_bead(colour, max(colour) > soft), f" {legend.sign} ", _jobs(legend))
        for colour, legend in zip(colours, LEGENDS.values(), strict=True)
    ]
    grid = Table.grid(padding=(1, 2, 0, 0))
    for first in range(0, len(cells), KEYS_ACROSS):
        grid.add_row(*cells[first : first + KEYS_ACROSS])
    return grid


def drawing(device: Device) -> RenderableType:
    title, *rows = device.screen()
    rule = Text("─" * COLUMNS if title or any(rows) else "", "dim")
    lines = Text("\n").join([Text(title), rule, *map(Text, rows)])
    both = Table.grid(padding=(0, 3))
    both.add_column()
    both.add_column(vertical="middle")
    display = Panel(lines, box.ROUNDED, width=COLUMNS + 4, border_style="bright_black")
    both.add_row((_keys if is_macropad(device) else _ring)(device.ring()), display)
    return both


def run(device: Live, each_frame: Callable[[], None]) -> None:
    shown, holding = None, False
    help_text = Group(HELP, MACROPAD_HELP) if device.simulator.has_keys else HELP
    with keyboard() as read, live.Live(console=Console(), auto_refresh=False) as view:
        while True:
            keys = read(device.longest_wait())
            device.catch_up()
            for key in keys:
                if key == "q":
                    return
                if key == "p":
                    device.flip_switch()
                elif key in DETENTS:
                    device.turn(DETENTS[key])
                elif key in BUTTON_OF_KEY:
                    device.tap(BUTTON_OF_KEY[key], HOLD_MS if holding else PRESS_MS)
                holding = key == "h"
            note = "Hold which button?" if holding else device.note
            look = device.simulator.screen(), device.simulator.ring(), note
            if look != shown:
                shown = look
                view.update(Group(drawing(device.simulator), Text(note), help_text), refresh=True)
            each_frame()
