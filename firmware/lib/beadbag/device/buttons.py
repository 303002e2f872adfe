"""The four buttons."""

import digitalio
import keypad

from beadbag.device.clock import Clock
from beadbag.parts import BUTTONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from beadbag.device.settings import Settings
    from beadbag.platform import Event


def is_held(pin: "Pin") -> bool:
    """keypad reports no press for a button that was down before it looked."""
    with digitalio.DigitalInOut(pin) as contact:  # type: ignore[call-arg]
        contact.switch_to_input(digitalio.Pull.UP)
        return not contact.value


def lost_events(queue: keypad.EventQueue, clock: Clock) -> "Event | None":
    """For a queue that is now empty. While it was full, a button's release may have been missed."""
    if not queue.overflowed:
        return None
    queue.clear()
    return "lost", 0, clock.now()


class Buttons:
    def __init__(self, settings: "Settings", clock: Clock) -> None:
        self.pins = [settings.pins[name] for name in BUTTONS]
        self._clock = clock
        self._event = keypad.Event()
        self.open()

    def open(self) -> None:
        self._keys = keypad.Keys(
            self.pins, value_when_pressed=False, pull=True, interval=0.001, debounce_threshold=3
        )

    def close(self) -> None:
        self._keys.deinit()

    def waiting(self) -> bool:
        return bool(self._keys.events)

    def next_event(self) -> "Event | None":
        event = self._event
        if not self._keys.events.get_into(event):
            return lost_events(self._keys.events, self._clock)
        button, when = BUTTONS[event.key_number], self._clock.when(event.timestamp)
        return ("closed", button, when) if event.pressed else ("opened", button, when)
