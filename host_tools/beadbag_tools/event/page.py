"""The event's page to print: the seal codes, a label for each device, and each QR code."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from beadbag_tools.event import characters
from beadbag_tools.event.characters import Roster
from beadbag_tools.event.event_files import now
from beadbag_tools.event.rows import Row, event_of
from beadbag_tools.web.links import character_link, qr_svg
from beadbag_tools.words import printable

MARK = '<meta name="generator" content="beadbag event print">'


def is_ours(path: Path) -> bool:
    """The page is written again after each change, and that should need no --force."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return MARK.encode() in file.read(1000)


def page(roster: Roster, listed: Sequence[Row], site: str | None) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["printable"] = printable
    rows = sorted(characters.merged(roster, listed), key=lambda row: row.name.casefold())
    event = event_of(listed)
    tonight = event.nights[-1].began if event.nights else None
    links = {
        name: character_link(character.whole.table, site, moon=event.moon or None, night=tonight)
        for name, character in roster.items()
    }
    return templates.get_template("page.html").render(
        mark=MARK,
        rows=rows,
        event=event,
        printed=now(),
        site=site,
        lacks={r.name: characters.changes(r, roster[r.name]) for r in rows if r.name in roster},
        dice_only={name for name in roster if not roster[name].has_bag},
        links=links,
        qr_codes={name: qr_svg(link) for name, link in links.items()},
    )
