"""The loop: an event goes in, a frame comes out, and in between the platform may rest."""

from beadbag.app.output import Output
from beadbag.app.start import Start
from beadbag.loading import Loader, seldom
from beadbag.ui.keys import Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from beadbag.keeper import Keeper
    from beadbag.platform import Event, Platform

TIDY_MS, DIM_MS, SLEEP_MS = 10_000, 15_000, 45_000  # without a press
KEYS_DIM_MS, KEYS_SLEEP_MS = 60_000, 300_000  # a MacroPad has no battery, and its lights are labels
CHECK_MS = 1000  # the battery, and a display that may have come loose
KEYS_MS = 5  # while a button is held
SLOW_MS = 60  # a press that has taken this long does not also wait for its chance
MOST_FAULTS = 3  # with no press between them


class App:
    _faults = 0  # since the last press
    _garbage = True  # whether a frame or its code has left some since the last collection
    _tidied = False  # whether the memory had housekeeping to do, and so may have more
    _pressed_at = _checked_at = 0

    def __init__(
        self, platform: "Platform", keeper: "Keeper", files: "tuple[bool, str] | None"
    ) -> None:
        self._platform = platform
        self._start = Start(platform, keeper, files)
        self.ui = self._start.ui
        self._keys = Keys(self.ui.press, 0)
        self._output = Output(platform, self.ui)
        if platform.info.has_keys:
            from beadbag.ui.keypad import Keypad

            self._keypad = Keypad(self.ui, platform.beep)
            self._output.lights = self._keypad.lights
        self._loader = Loader()  # whatever is loaded by now stays
        self.ui.let_go = self._loader.let_go
        # Bound once: garbage made while idling would bring a collection on in some press.
        self._tidy_memory = self._tidy
        # A job that takes the place of play until it is done. It yields each rest that it needs.
        self._errand: Iterable[int | None] = self._begin()

    def step(self) -> "int | None":
        """Do one small job. Returns the milliseconds until the next, or None if there is none.

        An event ends any rest.
        """
        try:
            for rest in self._errand:
                return rest
            self._errand = ()
            return self._play()
        except Exception as error:
            if isinstance(error, MemoryError):
                self._platform.out_of_memory()
            self._errand = self._recover(error)
            return 0

    def place(self) -> bytes:
        """The screens that are open, as Platform.place takes them."""
        return self._start.place()

    @seldom
    def _begin(self) -> "Iterator[int]":
        self._start.open_first_screen()
        self._output.show(False)
        # A press before the first screen was made blind. It is dropped, and so is its bouncing.
        self._keys.forget(-1000)
        while self._platform.next_event():
            self._keys.forget(self._platform.now())
        self._stir()
        self._loader.let_go()
        self._garbage = True
        yield 0

    @seldom
    def _recover(self, error: Exception) -> "Iterator[int | None]":
        self._faults += 1
        self.ui.fail()
        self._loader.let_go()
        from beadbag.app.faults import describe_fault, give_up

        self._start.fault = describe_fault(self._platform, error)
        if self._faults >= MOST_FAULTS:
            yield from give_up(self._platform, self._start.fault)
        yield from self._begin()

    @seldom
    def _sleep(self, battery_empty: bool) -> "Iterator[int]":
        from beadbag.app.sleeping import go_to_sleep

        self._output.off()
        yield from go_to_sleep(self._platform, self.ui, self.place(), battery_empty)
        self._stir()
        self._keys.forget(self._pressed_at)
        self._start.warn_of_battery()
        self.ui.changed = True

    def _stir(self) -> None:
        self._pressed_at = self._platform.now()
        if self._output.dim:
            self._output.dim, self.ui.changed = False, True

    def _play(self) -> "int | None":
        ui, platform = self.ui, self._platform
        event, now = platform.next_event(), platform.now()
        if event:
            self._hear(event)
            self._stir()
            self._faults = 0
        else:
            self._keys.tick(now)
        ui.tick(platform.now())
        if ui.changed:
            rest = self._output.show(platform.now() - now < SLOW_MS)
            if len(ui.screens) == 1:  # the next press may come before there is an idle moment
                self._loader.let_go()
            self._garbage = True
            return rest
        if event or self._output.think():
            return 0
        if self._garbage:
            self._garbage = False
            platform.collect_garbage()
            return 0
        return self._idle(now)

    def _hear(self, event: "Event") -> None:
        if event[0] == "closed" or event[0] == "opened":
            self._keys.change(event[1], event[0] == "closed", event[2])
        elif event[0] == "turn":
            self.ui.turn(event[1], event[2])
        elif event[0] == "key":
            self._keypad.press(event[1], event[2])
        elif event[0] == "lost":
            self._keys.forget(event[2])

    def _idle(self, now: int) -> "int | None":
        ui, rest = self.ui, None
        if ui.keeper.is_open:
            self._tidied = False
            ui.guarded(self._tidy_memory)
            if self._tidied:
                return 0
        if len(ui.screens) == 1 and self._loader.let_go():
            self._garbage = True
            return 0
        if self._platform.sleeps:
            rest = self._save_power(now)
        due = ui.screens[-1].due
        if due is not None and (rest is None or due - now < rest):
            rest = max(0, due - now)
        if ui.changed or self._errand:
            return 0
        return KEYS_MS if self._keys.busy() else rest

    def _tidy(self) -> None:
        """An erase is not risked on a battery that may give out in the middle of it."""
        idle = self._platform.now() - self._pressed_at > TIDY_MS
        self._tidied = self.ui.keeper.tidy(idle and not self._platform.info.battery_low)

    def _save_power(self, now: int) -> int:
        """Returns the milliseconds until it should be called again."""
        idle, battery_empty = now - self._pressed_at, False
        if now - self._checked_at >= CHECK_MS:
            self._checked_at, battery_empty = now, self._check_parts()
        has_keys = self._platform.info.has_keys
        lit_ms = DIM_MS if self.ui.locked else KEYS_SLEEP_MS if has_keys else SLEEP_MS
        if battery_empty or idle > lit_ms:
            self._errand = self._sleep(battery_empty)
        elif idle > (KEYS_DIM_MS if has_keys else DIM_MS) and not self._output.dim:
            self._output.dim = self.ui.changed = True
        return self._checked_at + CHECK_MS - now

    def _check_parts(self) -> bool:
        ui, info = self.ui, self._platform.info
        was_low, had_display = info.battery_low, info.has_display
        battery_empty = self._platform.check_parts()
        if info.battery_low != was_low:
            ui.changed = True
        if info.has_display != had_display:
            # Menus must never be worked blind, so with the display gone the ring takes over.
            ui.changed = True
            del ui.screens[1:]
            if ui.keeper.is_open:
                ui.go_home()
        return battery_empty
