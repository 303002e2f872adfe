"""Opening a workbook, and choosing the tab that holds the roster."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import islice

from beadbag_tools.files import OLD_OFFICE
from beadbag_tools.sheets.drafts import Reading, Unreadable
from beadbag_tools.sheets.layouts import Layout
from beadbag_tools.sheets.roster import read_roster
from beadbag_tools.sheets.workbooks.tabs import Tab, unmerged

MOST_UNPACKED_MEGABYTES = 20
MOST_XML_TAGS = 1_500_000  # a filled cell takes four
MOST_TABS = 50
NOT_THE_ROSTER = re.compile("instruct|example|sample|template|read ?me|help|how to", re.IGNORECASE)


def read_workbook(data: bytes, file: str) -> Reading:
    notes: list[str] = []
    try:
        every = list(islice(_tabs(data, file, notes), MOST_TABS + 1))
        tabs = {tab.title: unmerged(tab, file) for tab in every if not tab.is_hidden}
    except Unreadable:
        raise
    except Exception:  # a damaged workbook can raise nearly anything
        raise Unreadable(
            f"{file} is damaged. Open it in a spreadsheet and save it again."
        ) from None
    if len(every) > MOST_TABS:
        raise Unreadable(f"{file} has over {MOST_TABS} tabs. Save the roster's as CSV.")
    places = {title: f'{file}, tab "{title}"' if len(tabs) > 1 else file for title in tabs}
    layouts = {title: Layout(rows, places[title]) for title, rows in tabs.items()}

    def promise(title: str) -> tuple[bool, ...]:
        layout = layouts[title]
        return (
            layout.has_names(),
            not NOT_THE_ROSTER.search(title),
            layout.has_characters(),
            bool(layout.blocks),
        )

    if not tabs:
        raise Unreadable(f"{file} has no visible tab.")
    chosen = max(tabs, key=promise)
    reading = read_roster(layouts[chosen], places[chosen])
    for draft in reading.drafts:
        draft.notes += notes
    others = [title for title, rows in tabs.items() if rows and title != chosen]
    if others := others + [f"{tab.title} (hidden)" for tab in every if tab.is_hidden]:
        notes.append(f'{file}: read only the tab "{chosen}", and not {", ".join(others)}.')
    return Reading(reading.drafts, reading.notes + notes)


def _tabs(data: bytes, file: str, notes: list[str]) -> Iterator[Tab]:
    """Only the reader that is needed is imported, since each is slow to."""
    if data.startswith(OLD_OFFICE):
        from beadbag_tools.sheets.workbooks import xls

        return xls.tabs(data, file)
    parts = _unpacked(data, file)
    if "xl/workbook.xml" in parts:
        from beadbag_tools.sheets.workbooks import xlsx

        return xlsx.tabs(data, parts, file, notes)
    if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        from beadbag_tools.sheets.workbooks import ods

        return ods.tabs(parts, file)
    raise Unreadable(f"{file} is not an .xlsx, .ods or .xls workbook. Save it as one, or as .csv.")


def _unpacked(data: bytes, file: str) -> dict[str, bytes]:
    """Refuses what is too large."""
    advice = "Save the roster's tab as CSV."
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED_MEGABYTES * 2**20:
            raise Unreadable(f"{file} unpacks to over {MOST_UNPACKED_MEGABYTES} MB. {advice}")
        # Asking for the declared size unpacks no more, even where that size is a lie.
        contents = {part.filename: archive.open(part).read(part.file_size) for part in parts}
    if sum(content.count(b"<") for content in contents.values()) > MOST_XML_TAGS:
        raise Unreadable(f"{file} has far more cells than a roster does. {advice}")
    return contents
