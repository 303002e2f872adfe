"""Everything that the game needs from the machine that it runs on: a board, or a web page."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from beadbag.parts import Button, DeviceInfo
    from beadbag.store.journal import Memory, OpenHistory

    # An event is its kind, its value, and the time at which it happened.
    Event = (
        tuple[Literal["closed"], Button, int]  # a button's contact; it may bounce
        | tuple[Literal["opened"], Button, int]
        | tuple[Literal["turn"], int, int]  # the steps of a knob, clockwise
        | tuple[Literal["key"], int, int]  # one of a MacroPad's keys 1 to 9 was pressed
        | tuple[Literal["lost"], int, int]  # some were missed, so no button counts as held
    )


class Platform:
    """No method may wait. The defaults suit a machine with no battery and plenty of memory."""

    # Every platform sets these.
    info: "DeviceInfo"
    fram: "Memory"
    nvm: "Memory"  # used if no FRAM is fitted
    history: "OpenHistory | None" = None  # opens the file that keeps what nvm has no room for

    sleeps = False  # whether it dims when idle, and then has sleep() called

    # What it found as it started, set by the end of the first connect(). Each is used once.
    place = b""  # the screens to come back to, as sleep() was given them
    crash = ""  # why it restarted, if it was not meant to
    wrong_settings = ""
    wants_self_test = False

    def now(self) -> int:
        """Milliseconds since the start."""
        raise NotImplementedError

    def random(self, count: int) -> bytes:
        raise NotImplementedError

    def read_file(self, name: str, most: int) -> "bytes | None":
        """Up to `most` bytes of sheet.json or moon.txt, or None if there is no such file."""
        raise NotImplementedError

    def next_event(self) -> "Event | None":
        raise NotImplementedError

    def event_waiting(self) -> bool:
        raise NotImplementedError

    def show_ring(self, colours: list[int], level: int) -> None:
        """0xRRGGBB colours, clockwise from the top, at a brightness of level/256. 0 is off."""
        raise NotImplementedError

    def show_text(self, lines: list[str], headline: str) -> None:
        """A headline takes the place of the second and third lines."""
        raise NotImplementedError

    def light_display(self, brightness: float) -> None:
        """From 0, which is off, to 1."""
        raise NotImplementedError

    def traceback(self, error: Exception) -> str:
        raise NotImplementedError

    def restart(self) -> None:
        """Start the program again. It may return first."""
        raise NotImplementedError

    def beep(self, hertz: int) -> None:
        """Make a short sound, if there is a speaker and the player has asked for that."""

    def out_of_memory(self) -> None:
        """Restart, if that would give the program more room."""

    def collect_garbage(self) -> None:
        """Called when no event is waiting, so that a press does not have to pay for it."""

    def connect(self) -> None:
        """Look afresh for the parts that are on cables."""

    def check_parts(self) -> bool:
        """Bring `info` up to date, if it sleeps. True if the battery is empty."""
        return False

    def sleep(self, place: bytes, light_seconds: int) -> None:
        """Make the coming rest a sleep: a light one for so long, and then a deep one.

        A deep sleep ends in a new start, with `place` set.
        """
