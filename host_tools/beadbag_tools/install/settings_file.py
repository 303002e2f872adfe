"""settings.toml, which is the user's own: the lines that we add, and why it may go unread."""

import codecs
import re
from pathlib import Path

from beadbag.device.builds import BOARDS
from beadbag_tools.errors import BadInput
from beadbag_tools.install.boards import Board

SETTINGS = "settings.toml"
BUILD_LINE = re.compile(rb"(?m)^[ \t]*BEADBAG_BUILD[ \t]*=[ \t\"']*(\w*).*\n?")
# The room for nested calls. CircuitPython 10 gives this much, but 9 too little to start in.
STACK, STACK_BYTES = "CIRCUITPY_PYSTACK_SIZE", 2048
STACK_LINE = re.compile(rb"(?m)^[ \t]*" + STACK.encode() + rb"[ \t]*=[ \t]*(\w*).*\n?")
# CircuitPython reads bytes, ends a line only at \n, and stops at a zero byte or the first [table].
UNREAD = {
    rb"\A\{\\rtf": "is rich text. Save it as plain text",
    rb"\0": "is in UTF-16, or damaged. Save it again as UTF-8",
    rb"\r[ \t]*[^\s]": "has old Mac line ends (CR). Save it with LF or CRLF line ends",
    rb"(\xe2\x80[\xa8\xa9]|\xc2\x85|[\v\f])[ \t]*\w+[ \t]*=": (
        "has line breaks from a word processor. Type them again in a text editor"
    ),
    rb"\A" + codecs.BOM_UTF8 + rb"[ \t]*\w": (
        "begins with a byte-order mark, which hides its first line. Save it as UTF-8 without BOM"
    ),
}
TABLE, OUR_SETTING = re.compile(rb"(?m)^[ \t]*\["), re.compile(rb"(?m)^[ \t]*BEADBAG_")


def read_settings(drive: Path) -> bytes:
    path = drive / SETTINGS
    return path.read_bytes() if path.is_file() else b""


def why_unread(drive: Path) -> str:
    """Why CircuitPython would pass over settings that a person can see. Empty if it would not."""
    settings = read_settings(drive)
    for sign, cause in UNREAD.items():
        if re.search(sign, settings):
            return f"CircuitPython cannot read all of {SETTINGS}. It {cause}."
    if (table := TABLE.search(settings)) and OUR_SETTING.search(settings, table.end()):
        return f"CircuitPython stops reading {SETTINGS} at a [table]. Move the settings above it."
    if (drive / f"{SETTINGS}.txt").is_file():  # Windows adds this ending, and then hides it
        return f"CircuitPython does not read {SETTINGS}.txt. Rename it to {SETTINGS}."
    return ""


def lacks_stack(board: Board, settings: bytes) -> bool:
    line = STACK_LINE.search(TABLE.split(settings)[0])
    try:
        return int(line[1], 0) < STACK_BYTES if line else board.version[0] < 10
    except ValueError:
        return True


def _lacks_build(board: Board, build: str, settings: bytes) -> bool:
    own = BOARDS.get(board.id)
    if own and own != build:
        raise BadInput(
            f"This board, {board.id}, is the {own} build's, and lacks the pins of the {build} "
            f"build. Leave --build out. Other wiring goes in {SETTINGS}."
        )
    line = BUILD_LINE.search(settings)
    return (line[1].decode().lower() if line else own) != build


def settings_for(board: Board, build: str | None, before: bytes) -> tuple[list[str], bytes]:
    """The lines that settings.toml lacks for this board and build, and the file with them."""
    lines, settings = [], before
    if build and _lacks_build(board, build, before):
        lines.append(f'BEADBAG_BUILD = "{build}"')
        settings = BUILD_LINE.sub(b"", settings)
    if lacks_stack(board, before):
        lines.append(f"{STACK} = {STACK_BYTES}")
        settings = STACK_LINE.sub(b"", settings)
    if lines and any(re.search(sign, before) for sign in UNREAD):
        raise BadInput(f"{why_unread(board.drive)} Nothing was changed.")
    # At the top, because CircuitPython stops reading at the first [table].
    return lines, "".join(f"{line}\n" for line in lines).encode() + settings
