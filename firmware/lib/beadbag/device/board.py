"""The Platform of a CircuitPython board."""

import gc
import os
import time
import traceback

from beadbag.device import power, sleep
from beadbag.device.battery import check_battery, millivolts
from beadbag.device.bus import Bus, Fram, Nvm
from beadbag.device.clock import Clock
from beadbag.device.display import Display
from beadbag.device.drive import open_history, read_file
from beadbag.device.ram import claim_spare_ram
from beadbag.device.ring import Ring
from beadbag.loading import Loader, seldom
from beadbag.parts import DeviceInfo
from beadbag.platform import Platform

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.device.buttons import Buttons
    from beadbag.device.macropad import MacroPad
    from beadbag.device.settings import Settings
    from beadbag.platform import Event

LONGEST_REST_MS = 2000  # well within the watchdog's patience


class Board(Platform):
    """Use it in a `with` block, which stops the watchdog when the program ends."""

    sleeps = True
    _started = _watched = _armed = _had_display = False
    _brightness = 0.0
    _four_buttons: "Buttons | None" = None  # a board has these, or the next
    _macropad: "MacroPad | None" = None
    _ram: "list[None] | None" = None
    _bedtime: "tuple[bytes, int] | None" = None  # what sleep() was given

    def __init__(self) -> None:
        self._clock = Clock()
        loader = Loader()
        from beadbag.device.settings import Settings

        self._wire(Settings())
        loader.let_go()

    @seldom
    def _wire(self, settings: "Settings") -> None:
        self._bus = Bus(settings.pins)
        self._bus.take(settings.display)
        self.fram, self.nvm, self.history = Fram(self._bus), Nvm(), open_history
        self._display = Display(self._bus, settings.display, settings.rotation)
        playable = settings.playable
        try:
            if playable:
                self._ring, self._buttons = Ring(settings), self._find_buttons(settings)
        except ValueError as error:  # a pin that the board itself has in use
            playable = False
            settings.faults.append(f"Check the BEADBAG_PIN settings: {error}.")
        if not playable:  # saving the file starts the program again
            from beadbag.device.scroll import scroll_for_ever

            print("settings.toml: " + " ".join(settings.faults))
            scroll_for_ever(self._display, "settings.toml", settings.faults)
        self._battery = settings.pins.get("battery")
        try:
            millivolts(self._battery)
        except ValueError:
            self._battery = None
            settings.faults.append("BEADBAG_PIN_BATTERY is not an analogue pin.")
        self.wrong_settings = " ".join(settings.faults + [self._bus.fault]).strip()
        self.info = info = DeviceInfo()
        info.ring_size, info.ring_order = settings.ring_size, settings.ring_order
        info.device_id, info.pins = settings.device_id, settings.pin_names
        info.has_keys = settings.has_keys

    @seldom
    def _find_buttons(self, settings: "Settings") -> "Buttons | MacroPad":
        from beadbag.device.buttons import Buttons, is_held

        self._menu_was_held = is_held(settings.pins["menu"])
        if settings.has_keys:
            from beadbag.device.macropad import MacroPad

            self._macropad = MacroPad(settings, self._clock)
            return self._macropad
        self._four_buttons = Buttons(settings, self._clock)
        return self._four_buttons

    def __enter__(self) -> "Board":
        return self

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        power.watch(False)
        if kind is MemoryError:  # checking a sheet leaves the heap in pieces, and is done only once
            sleep.restart_for_room()
        elif isinstance(error, Exception):  # CircuitPython's own traceback names joined files
            print(self.traceback(error))

    def now(self) -> int:
        return self._clock.now()

    def random(self, count: int) -> bytes:
        return os.urandom(count)

    def read_file(self, name: str, most: int) -> bytes | None:
        return read_file(name, most)

    def next_event(self) -> "Event | None":
        event = self._buttons.next_event()
        if event:
            self._watched = True
        return event

    def event_waiting(self) -> bool:
        return self._buttons.waiting()

    def show_ring(self, colours: list[int], level: int) -> None:
        if level:
            self._ring.show(colours, level)
        else:
            self._ring.off()

    def show_text(self, lines: list[str], headline: str) -> None:
        self._display.show(lines, headline)

    def light_display(self, brightness: float) -> None:
        self._brightness = brightness
        self._display.light(brightness)

    def beep(self, hertz: int) -> None:
        if self._macropad:
            self._macropad.beep(hertz)

    @seldom
    def traceback(self, error: Exception) -> str:
        from beadbag.device.places import in_source

        return in_source("".join(traceback.format_exception(error)))

    def restart(self) -> None:
        power.restart()

    def out_of_memory(self) -> None:
        # Like the watchdog, it waits for a press before it restarts a second time.
        if self._watched:
            print("MemoryError")
            sleep.restart_for_room()

    def collect_garbage(self) -> None:
        gc.collect()
        if self._ram is None:
            self._ram = claim_spare_ram()

    @seldom
    def _learn_why_it_started(self) -> None:
        """Not in __init__(), or a restart while the game is loading would lose what it learns."""
        self._started = True
        self.crash, place = sleep.take_crash(), sleep.take_place()
        # After a crash the watchdog waits for a press, so that a hang cannot restart it for ever.
        self._watched = not self.crash
        if place is None:
            self.wants_self_test = self._menu_was_held
        else:
            self.place, self.wrong_settings = place, ""

    @seldom
    def connect(self) -> None:
        if not self._started:
            self._learn_why_it_started()
        self._display.attach()
        self.info.has_display = self._display.fitted
        self._had_display |= self._display.fitted

    def check_parts(self) -> bool:
        if self._had_display and not self._display.answers():
            self.connect()
            self._display.refresh()
            self._display.light(self._brightness)
        return check_battery(self._battery, self.info)

    def sleep(self, place: bytes, light_seconds: int) -> None:
        self._bedtime = place, light_seconds

    def rest(self, ms: "int | None") -> None:
        """Wait this long, or until a button changes. This alone of its methods blocks."""
        if self._bedtime:
            bedtime, self._bedtime = self._bedtime, None
            self._sleep(*bedtime)
        if self._armed != self._watched:
            self._armed = self._watched
            power.watch(self._armed)
        power.feed()
        if ms != 0:
            until = self._clock.now() + min(ms or LONGEST_REST_MS, LONGEST_REST_MS)
            while not self._buttons.waiting() and self._clock.now() < until:
                time.sleep(0.001)

    @seldom
    def _sleep(self, place: bytes, light_seconds: int) -> None:
        sleep.ran_well()
        self._armed = False
        power.watch(False)
        # A MacroPad has no battery to spare, and a turn of its knob could not end a real sleep.
        buttons = self._four_buttons
        if not (sleep.HAS_ALARM and buttons):
            while not self._buttons.next_event():
                self._clock.now()
                time.sleep(0.02)
            return
        # Loaded first, so that waking is quick and nothing can fail while the buttons are closed.
        from beadbag.device import panel  # noqa: F401

        pins = buttons.pins
        buttons.close()
        while not (light_seconds and sleep.doze(pins, light_seconds)):
            self._clock.now()  # the ticks come round in six days
            if not (light_seconds and power.on_usb()):
                sleep.hibernate(pins, place)
        buttons.open()
        if self._had_display:  # one that lost its power meanwhile answers, but shows nothing
            self._display.attach()
