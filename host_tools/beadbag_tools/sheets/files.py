"""Which reader a file is for. What it holds counts for more than what it is called."""

import re
from pathlib import Path

from beadbag_tools.files import OLD_OFFICE, ZIPPED, decode, guess_note, read_bytes
from beadbag_tools.sheets.columns import meaning
from beadbag_tools.sheets.drafts import Reading, Unreadable
from beadbag_tools.sheets.foundry.actor import read_actor
from beadbag_tools.sheets.layouts import MOST_ROWS, Layout, limited
from beadbag_tools.sheets.roster import read_roster, refuse_twins
from beadbag_tools.sheets.stat_blocks import is_stat_block, read_stat_blocks
from beadbag_tools.sheets.toml import read_toml
from beadbag_tools.spreadsheets import text_rows

# Left behind when a file is copied from a chat or a web page.
CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
TOML_LINE = re.compile(r"""^[ \t]*(?!sep=)(["']?)([\w-]+)\1[ \t]*=""", re.MULTILINE)
# A post whose values are lined up with tabs would also pass for a table with one character.
TABBED_NAME = re.compile(r"^[^\t\n]{0,20}name:\t+[^\t\n]+$", re.IGNORECASE | re.MULTILINE)
# A code page's bytes can pass for UTF-8 by chance, but hardly ever as these.
SURELY_WORDS = re.compile(r"[A-Za-z][À-ž’]|[À-ž][a-z]|[^\0-\u036f]{4}|•")


def read_drafts(path: Path) -> Reading:
    """At least one draft, or Unreadable."""
    if path.is_dir():
        return _read_folder(path)
    data, file = read_bytes(path), str(path)
    if data.startswith((ZIPPED, OLD_OFFICE)):
        from beadbag_tools.sheets.workbooks.reading import read_workbook  # slow to import

        return read_workbook(data, file)
    decoded = decode(data, file)
    if decoded.is_guessed:
        _refuse_two_encodings(data, file)
    reading = _read_text(CODE_FENCE.sub("", decoded.text), file, path.suffix.lower())
    if note := guess_note(decoded, file):
        reading.notes.append(note)
        for draft in reading.drafts:
            draft.notes += [] if str(draft.sheet).isascii() else [note]
    return reading


def _read_folder(folder: Path) -> Reading:
    """Its TOML sheets together are a roster."""
    shown = sorted(path for path in folder.iterdir() if path.is_file() and path.name[0] != ".")
    sheets = [path for path in shown if path.suffix.lower() == ".toml"]
    if not 0 < len(sheets) <= MOST_ROWS:
        count = f"over {MOST_ROWS:,}" if sheets else "no"
        raise Unreadable(f"{folder} is a folder with {count} .toml sheets in it.")
    reading = Reading([], [])
    for path in sheets:
        drafts, notes = read_drafts(path)
        for draft in drafts:
            draft.notes = notes
        reading.drafts.extend(drafts)
        reading.notes.extend(notes)
    refuse_twins(reading.drafts, [draft.place(()).words for draft in reading.drafts])
    if others := [path.name for path in shown if path.suffix.lower() != ".toml"]:
        some = ", ".join(others[:5]) + ", …" * bool(others[5:])
        reading.notes.append(f"{folder}: read only its .toml sheets, and not {some}.")
    return reading


def _refuse_two_encodings(data: bytes, file: str) -> None:
    """As when rows from two files are joined. Any one code page would garble some of the names."""
    for number, line in enumerate(data.splitlines(), 1):
        text = "" if line.isascii() else line.decode(errors="replace")
        if "\ufffd" not in text and SURELY_WORDS.search(text):
            raise Unreadable(
                f"{file} is in two encodings: line {number} is UTF-8, and some others are not."
                " Open it as UTF-8, type the broken letters again, and save it."
            )


def _read_text(text: str, file: str, suffix: str) -> Reading:
    if not text.strip():
        raise Unreadable(f"{file} is empty.")
    if suffix == ".json" or text.lstrip().startswith("{"):
        return read_actor(text, file)
    lines = [] if suffix in (".csv", ".tsv") else TOML_LINE.findall(text.lower())
    keys = [name for _, name in lines]
    if "name" in keys or (keys and suffix == ".toml"):
        return read_toml(text, file)
    if is_stat_block(text) and (
        TABBED_NAME.search(text) or not _table(text, file, strict=False).has_characters()
    ):
        return read_stat_blocks(text, file)
    if keys or suffix == ".toml":
        return read_toml(text, file)
    return read_roster(_table(text, file, strict=True), file)


def _table(text: str, file: str, strict: bool) -> Layout:
    return Layout(limited(text_rows(text, file, meaning, strict=strict)), file)
