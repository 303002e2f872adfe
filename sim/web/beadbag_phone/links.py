"""Reading a link, which beadbag_tools/web/links.py makes and describes."""

import io
import json
import re
from base64 import b32decode

import deflate  # type: ignore[import-not-found]

from beadbag.keeper.intake import SHEET_FORMAT
from beadbag.rules.moon import PHASES
from beadbag_phone.trouble import Trouble

MARK = "#c="
LONGEST_LINK = 100_000
MOST_BYTES = 1_000_000  # once it is unpacked
BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
NIGHT_TIME = re.compile(r"^\d\d\d\d-\d\d-\d\d \d\d:\d\d:\d\d$")
UNHARMED = " Ask for it again. No saved game was changed."


def _unpacked(text: str) -> bytes:
    # A mail program may have broken the line, and a sentence may go on after the link.
    letters = "".join(text.split(MARK, 1)[1].split()).upper()
    letters = letters[: len(letters) - len(letters.lstrip(BASE_32))]
    packed = b32decode((letters + "A" * (-len(letters) % 8)).encode())
    data: bytes = deflate.DeflateIO(io.BytesIO(packed), deflate.ZLIB).read(MOST_BYTES + 1)
    return data


def _must_be_whole(data: bytes) -> None:
    content = json.loads(data)
    if content["format"] != SHEET_FORMAT:
        raise Trouble("A newer link", "A later release made it. Update the page first.")
    night, moon = str(content.get("night", "")), content.get("moon", "")
    if (night or moon) and not (NIGHT_TIME.match(night) and moon in PHASES):
        raise ValueError
    sheets = content["roster"] if "roster" in content else [content["sheet"]]
    if not (isinstance(sheets, list) and sheets):
        raise ValueError


def read_link(text: str) -> str:
    """The JSON in it. It goes to the page as text, since MicroPython's dicts keep no order."""
    if len(text) > LONGEST_LINK:
        raise Trouble("The link is too long", f"A link has {LONGEST_LINK} letters at most.")
    if MARK not in text:
        raise Trouble("Not a character's link", f"Such a link has {MARK} in it. Copy all of it.")
    try:
        data = _unpacked(text)
        if len(data) > MOST_BYTES:
            raise Trouble("The link is too large", "No roster is that large." + UNHARMED)
        _must_be_whole(data)
        return data.decode()
    except (OSError, ValueError, EOFError, KeyError, TypeError, RuntimeError):
        raise Trouble("The link is damaged", "It was changed or cut short." + UNHARMED)
