"""The clock that stamps presses."""

from supervisor import ticks_ms

ROUND = 1 << 29  # ticks, after which the counter is at 0 again
HALF_ROUND = 1 << 28


class Clock:
    """Milliseconds since the start. Only this class meets the tick counter's wrap."""

    def __init__(self) -> None:
        self._ticks = ticks_ms()
        self._now = 0

    def now(self) -> int:
        ticks = ticks_ms()
        self._now, self._ticks = self.when(ticks), ticks
        return self._now

    def when(self, ticks: int) -> int:
        """The time of a tick that is less than three days from the last look at the clock."""
        return self._now + (ticks - self._ticks + HALF_ROUND) % ROUND - HALF_ROUND
