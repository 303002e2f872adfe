"""Fair numbers from random bytes. Nothing is drawn ahead, so nothing can be foreseen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Source = Callable[[int], bytes]


class Stuck(Exception):
    """The random source is not random."""


def below(limit: int, source: "Source") -> int:
    """Each of 0 to limit - 1 equally often: it discards bytes that would favour the low ones."""
    even = 256 - 256 % limit
    for _ in range(64):
        byte = source(1)[0]
        if byte < even:
            return byte % limit
    raise Stuck


def prove(source: "Source") -> None:
    """Raise Stuck if the source repeats itself.

    CircuitPython hashes a counter, and seeds it from the oscillator again within 256 calls. With
    the oscillator dead the bytes still look random, but they come round again that soon.
    """
    first = source(8)
    for _ in range(257):
        if source(8) == first:
            raise Stuck
