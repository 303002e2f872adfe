"""Reading a character's link, which beadbag_tools/web/links.py makes and describes."""

import io
import json
import re
from base64 import b32decode

import deflate  # type: ignore[import-not-found]

from beadbag.keeper import MOST_FILE_BYTES
from beadbag.keeper.intake import read_sheet_file
from beadbag.play.state import Refusal
from beadbag.rules.moon import PHASES
from beadbag_phone.trouble import Trouble

MARK = "#c="
LONGEST_LINK = 8000
BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
NIGHT_TIME = re.compile(r"^\d\d\d\d-\d\d-\d\d \d\d:\d\d:\d\d$")
UNHARMED = " Ask for it again. No saved game was changed."


def _unpacked(text: str) -> bytes:
    # A mail program may have broken the line, and a sentence may go on after the link.
    letters = "".join(text.split(MARK, 1)[1].split()).upper()
    letters = letters[: len(letters) - len(letters.lstrip(BASE_32))]
    packed = b32decode((letters + "A" * (-len(letters) % 8)).encode())
    data: bytes = deflate.DeflateIO(io.BytesIO(packed), deflate.ZLIB).read(MOST_FILE_BYTES + 1)
    return data


def _night(data: bytes) -> dict[str, str]:
    wrapped = json.loads(data)
    night, moon = str(wrapped.get("night", "")), wrapped.get("moon", "")
    if (night or moon) and not (NIGHT_TIME.match(night) and moon in PHASES):
        raise ValueError
    return {"night": night, "moon": moon}


def same_sheet(one: str, other: str) -> bool:
    return bool(json.loads(one)["sheet"] == json.loads(other)["sheet"])


def read_link(text: str) -> dict[str, str]:
    """The character's name and sheet.json, if the firmware would take it; and the event's night."""
    if len(text) > LONGEST_LINK:
        raise Trouble("The link is too long", "No character's link is that long." + UNHARMED)
    if MARK not in text:
        raise Trouble("Not a character's link", f"Such a link has {MARK} in it. Copy all of it.")
    try:
        data = _unpacked(text)
        return {"name": read_sheet_file(data).name, "file": data.decode()} | _night(data)
    except (OSError, ValueError, EOFError):
        raise Trouble("The link is damaged", "It was changed or cut short." + UNHARMED) from None
    except Refusal as refusal:
        raise Trouble("The link's sheet was refused", refusal.why + UNHARMED) from None
