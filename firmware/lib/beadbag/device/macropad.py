"""What a MacroPad has besides the four buttons: nine more keys, a knob and a speaker."""

import board
import digitalio
import keypad
import pwmio
import rotaryio

from beadbag.device.buttons import lost_events
from beadbag.device.clock import Clock
from beadbag.loading import seldom
from beadbag.parts import BUTTONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.device.settings import Settings
    from beadbag.platform import Event

BEEP_MS = 90
MOST_EVENTS = 24  # of keys going down or up, while the program is busy for at most a second
STEADY_MS = 3  # a false press would need twice this, and a keyboard's switch bounces for 5 at most


class MacroPad:
    """It takes the place of Buttons."""

    _tone: "pwmio.PWMOut | None" = None
    _position = _silent_at = 0

    @seldom
    def __init__(self, settings: "Settings", clock: Clock) -> None:
        self._clock, self._event, self._sound = clock, keypad.Event(), settings.sound
        pins = [settings.pins[name] for name in BUTTONS]
        pins += [getattr(board, f"KEY{number}") for number in range(1, 10)]
        self._keys = keypad.Keys(
            pins,
            value_when_pressed=False,
            pull=True,
            interval=0.001,
            debounce_threshold=STEADY_MS,
            max_events=MOST_EVENTS,
        )
        # With its pins in this order, it counts up clockwise.
        self._knob = rotaryio.IncrementalEncoder(board.ENCODER_B, board.ENCODER_A)  # type: ignore[attr-defined]
        self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)  # type: ignore[attr-defined]
        self._amplifier.switch_to_output(False)

    def waiting(self) -> bool:
        """The loop asks this all through a rest, so it is also where a beep ends."""
        if self._tone and self._clock.now() >= self._silent_at:
            self._silence()
        return bool(self._keys.events) or self._knob.position != self._position

    def next_event(self) -> "Event | None":
        # The knob comes first, since what a press chooses is what the knob was turned to.
        steps, event = self._knob.position - self._position, self._event
        if steps:
            self._position += steps
            return "turn", steps, self._clock.now()
        while self._keys.events.get_into(event):
            key, when = event.key_number - len(BUTTONS), self._clock.when(event.timestamp)
            if key < 0:
                return (
                    ("closed", BUTTONS[key], when)
                    if event.pressed
                    else ("opened", BUTTONS[key], when)
                )
            if event.pressed:
                return "key", key + 1, when
        return lost_events(self._keys.events, self._clock)

    def beep(self, hertz: int) -> None:
        if self._sound:
            self._silence()
            self._amplifier.value = True
            self._tone = pwmio.PWMOut(board.SPEAKER, duty_cycle=0x8000, frequency=hertz)  # type: ignore[attr-defined]
            self._silent_at = self._clock.now() + BEEP_MS

    def _silence(self) -> None:
        self._amplifier.value = False
        if self._tone:
            self._tone.deinit()
        self._tone = None
