"""A character as a link and a QR code.

After the site's address come `#c=` and the whole sheet as JSON, compressed by zlib and written
in base 32. A browser sends nothing after the `#` to the server. A QR code holds base 32 more
tightly than base 64, and no chat program takes its letters for markup.

A link for an event has two more keys beside "sheet": "moon", and "night", the UTC time that names
the night. The phone begins that night once, and writes the time into its history. A link for a
Storyteller's table has "roster", a list of sheets, in place of "sheet".
"""

import base64
import json
import zlib
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import segno

from beadbag.keeper.intake import SHEET_FORMAT
from beadbag_tools.errors import BadInput
from beadbag_tools.web import LOCAL_SITE

MARK = "#c="
NIGHT = "Night of "
MOST_IN_A_ROSTER = 100


def night_text(night: datetime) -> str:
    """The entry that a phone writes when a link begins this night."""
    return f"{NIGHT}{night.astimezone(UTC):%Y-%m-%d %H:%M:%S}"


def character_link(
    sheet: Mapping[str, object],
    site: str | None = None,
    moon: str | None = None,
    night: datetime | None = None,
) -> str:
    """The page can scan or paste a link of any site, so one with no site is still of use.

    With a moon, the link begins a night. `night` names that night, and is now if left out.
    """
    return _link({"sheet": sheet}, site, moon, night)


def roster_link(
    sheets: Sequence[Mapping[str, object]], site: str | None = None, moon: str | None = None
) -> str:
    """One link that seats them all at a Storyteller's table."""
    if len(sheets) > MOST_IN_A_ROSTER:
        raise BadInput(f"A table seats {MOST_IN_A_ROSTER} characters, and this has {len(sheets)}.")
    return _link({"roster": sheets}, site, moon, None)


def _link(
    content: dict[str, object], site: str | None, moon: str | None, night: datetime | None
) -> str:
    content["format"] = SHEET_FORMAT
    if moon:
        content |= {"moon": moon, "night": night_text(night or datetime.now()).removeprefix(NIGHT)}
    data = json.dumps(content, ensure_ascii=False, sort_keys=True).encode()
    packed = base64.b32encode(zlib.compress(data, 9))
    return (site or LOCAL_SITE) + MARK + packed.decode().rstrip("=")


def qr_code(link: str) -> segno.QRCode:
    site, mark, packed = link.partition(MARK)
    try:
        # In two parts, so that the second is held as capitals and digits.
        return segno.make_qr([site + mark, packed], error="L")  # type: ignore[arg-type]
    except segno.DataOverflowError:
        remedy = "Use a shorter --site, or send the link as a file with --out link.txt."
        raise BadInput(f"The link is too long for a QR code. {remedy}") from None


def qr_svg(link: str) -> str:
    """An <svg> element for a page. It has a white margin, and takes the size that CSS gives it."""
    return qr_code(link).svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None)
