"""What the firmware takes from the browser: randomness and the time."""

import from_page  # type: ignore[import-not-found]


def random(count: int) -> bytes:
    return bytes.fromhex(from_page.random(count))


def now() -> int:
    return int(from_page.now())
