"""`displayio`, `busdisplay` and `i2cdisplaybus`: from a group of layers to the panel."""

from collections.abc import Callable
from contextlib import suppress

from beadbag_sim.fakes import graphics
from beadbag_sim.fakes.base import Modules, module
from beadbag_sim.fakes.bus import I2C
from beadbag_sim.fakes.graphics import Group
from beadbag_sim.machine import Machine
from beadbag_sim.scene import Scene, Sprite

# How each controller has to be driven. Anything else would put noise on a real one.
ONE_BIT = {
    "color_depth": 1,
    "grayscale": True,
    "pixels_in_byte_share_row": False,
    "single_byte_bounds": True,
    "data_as_commands": True,
}
NEEDS: dict[str | None, dict[str, int]] = {
    "ssd1306": ONE_BIT | {"set_column_command": 0x21, "set_row_command": 0x22},
    "sh1106": ONE_BIT | {"SH1107_addressing": True},
}
OPTIONS = {option for needs in NEEDS.values() for option in needs}
FIRST_COLUMN: dict[str | None, int] = {"sh1106": 2}


class OwnBus:
    """The wires to a board's own display."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def send(self, command: int, data: bytes) -> None:
        if not self._machine.hardware.board.oled:
            raise ValueError("Only an OLED's commands are simulated")
        self._machine.spend(50)
        self._machine.panel.command(bytes([command]))  # it would take the data for dots
        self._machine.changed()


class Display:
    """A board's own display, and the base of one on a bus. It shows nothing until refresh()."""

    def __init__(self, machine: Machine, letters: Callable[[], str]) -> None:
        self._machine, self._letters = machine, letters
        self.width, self.height = machine.panel.size
        self.rotation = self._shift = 0
        self.auto_refresh = True
        self._root: Group | None = None
        self._brightness = 1.0
        self.bus = OwnBus(machine)

    @property
    def root_group(self) -> Group | None:
        return self._root

    @root_group.setter
    def root_group(self, group: Group | None) -> None:
        if group is not None and group is not self._root and group._in_group:
            raise ValueError("Group already used")
        if self._root is not None:
            self._root._in_group = False
        if group is not None:
            group._in_group = True
        self._root = group

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, brightness: float) -> None:
        if not 0 <= brightness <= 1:
            raise ValueError("brightness must be 0-1")
        self._dim(int(255 * brightness))
        self._brightness = brightness

    def _dim(self, level: int) -> None:
        self._machine.spend(10)
        self._machine.panel.contrast = level
        if not self._machine.hardware.board.oled:  # a backlight does go out
            self._machine.panel.on = level > 0
        self._machine.changed()

    def _arrives(self) -> bool:
        self._machine.spend(100)
        return True

    def refresh(self) -> bool:
        if self._arrives():
            sprites: list[Sprite] = []
            root = self._root if self._root is not None else Group()
            if not root.hidden:
                root._flatten(0, 0, 1, sprites)
            size, letters = (self.width, self.height), self._letters()
            self._machine.panel.scene = Scene(
                size, tuple(sprites), letters, root.y, root.scale, self.rotation, self._shift
            )
            self._machine.changed()
        return True


def modules(machine: Machine, letters: Callable[[], str]) -> Modules:
    class I2CDisplayBus:
        def __init__(self, i2c_bus: I2C, *, device_address: int) -> None:
            i2c_bus._check()
            if machine.held_by_display:
                raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
            if not i2c_bus._answers(device_address):
                raise ValueError(f"Unable to find I2C Display at {device_address:x}")
            self._i2c, self._address = i2c_bus, device_address
            machine.held_by_display.update(i2c_bus._gpios)

        def _send(self, commands: bytes) -> bool:
            """CircuitPython ignores a display's bus errors, though it waits for them."""
            if self._i2c._live and not self._i2c._locked:
                with suppress(OSError):
                    if self._i2c._reach(self._address, 2 * len(commands)) is machine.panel:
                        machine.panel.command(commands)
                        machine.changed()
                        return True
            return False

    class BusDisplay(Display):
        def __init__(
            self,
            display_bus: I2CDisplayBus,
            init_sequence: bytes,
            *,
            width: int,
            height: int,
            colstart: int = 0,
            rotation: int = 0,
            brightness_command: int | None = None,
            auto_refresh: bool = True,
            **options: int,
        ) -> None:
            if options.keys() - OPTIONS:
                raise TypeError(f"unexpected keyword argument '{min(options.keys() - OPTIONS)}'")
            if rotation % 90:
                raise ValueError("Display rotation must be in 90 degree increments")
            super().__init__(machine, letters)
            self.width, self.height = (height, width) if rotation % 180 else (width, height)
            self.rotation, self.auto_refresh = rotation, auto_refresh
            self._bus, self._brightness_command = display_bus, brightness_command
            self._shift = colstart - FIRST_COLUMN.get(machine.panel.kind, 0)
            self._understood = NEEDS.get(machine.panel.kind, {}).items() <= options.items()
            while init_sequence:
                count, delayed = init_sequence[1] & 0x7F, init_sequence[1] >> 7
                display_bus._send(init_sequence[:1] + init_sequence[2 : 2 + count])
                machine.spend(1000 * (init_sequence[2 + count] if delayed else 10))
                init_sequence = init_sequence[2 + count + delayed :]
            if brightness_command is not None:
                self.brightness = 1.0

        def _dim(self, level: int) -> None:
            if self._brightness_command is None or self._bus._i2c._locked:
                raise RuntimeError("Brightness not adjustable")
            self._bus._send(bytes([self._brightness_command, level]))

        def _arrives(self) -> bool:
            return self._bus._send(b"") and self._understood

    held = set(machine.held_by_display)  # by a display that an earlier program left behind

    def release_displays() -> None:
        if machine.hardware.board.display:
            machine.own_display_released = True
        machine.claimed -= held
        machine.held_by_display.clear()
        held.clear()

    kinds = {name: getattr(graphics, name) for name in ("Bitmap", "Palette", "TileGrid", "Group")}
    return (
        module("displayio", release_displays=release_displays, **kinds)
        | module("bitmaptools", blit=graphics.blit)
        | module("busdisplay", BusDisplay=BusDisplay)
        | module("i2cdisplaybus", I2CDisplayBus=I2CDisplayBus)
    )
