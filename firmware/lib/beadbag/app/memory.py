"""The first job at the start: opening the saved game, and taking in any changed file."""

from beadbag.keeper import MOON_FILE, MOST_FILE_BYTES, SHEET_FILE, Keeper, files
from beadbag.loading import ON_A_BOARD, Loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from beadbag.platform import Platform

# Checking a sheet of more bytes than this always leaves the heap in pieces too small to play in.
LARGE_SETUP = 512
ROOM_FOR_SCREENS = 32_000  # bytes of heap in one piece


def offer_files(
    keeper: Keeper, read_file: "Callable[[str, int], bytes | None]"
) -> tuple[bool, str]:
    most = MOST_FILE_BYTES + 1
    return files.offer(keeper, read_file(SHEET_FILE, most), read_file(MOON_FILE, most))


def _heap_is_in_pieces(keeper: Keeper) -> bool:
    try:
        bytearray(ROOM_FOR_SCREENS)
    except MemoryError:
        return True
    return len(keeper.journal.buffer) > LARGE_SETUP


def open_saved_game(platform: "Platform", keeper: Keeper) -> "tuple[bool, str] | None":
    """Whether a file stands refused, and why; or None if the memory gave trouble."""
    try:
        loader = Loader()
        keeper.open()
        keeper.ready()  # a change from version 1 needs more room than there is in play
        loader.let_go()  # and so does checking a sheet
        before = keeper.last
        refused, why = offer_files(keeper, platform.read_file)
    except Exception as error:
        # Trouble with the memory is met again later, when there is a screen to report it on.
        return (True, f"{type(error).__name__}: {error}") if keeper.is_open else None
    took_a_file = keeper.last is not before and not (refused or keeper.news)
    if ON_A_BOARD and took_a_file and _heap_is_in_pieces(keeper):
        platform.restart()
    return refused, why
