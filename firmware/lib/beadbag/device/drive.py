"""The CIRCUITPY drive. The firmware writes nothing on it but the contents of the history file."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.device.history_file import HistoryFile


def open_history() -> "HistoryFile":
    from beadbag.device.history_file import HistoryFile

    return HistoryFile()


def read_file(name: str, most: int) -> bytes | None:
    try:
        with open("/" + name, "rb") as file:
            return file.read(min(os.stat("/" + name)[6], most))
    except OSError:
        return None
