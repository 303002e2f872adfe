"""Saved logs. Only the records are believed: the rest of each line is held against them."""

import json
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, repeat
from pathlib import Path

from beadbag.store.dump import PREFIX
from beadbag.store.packing import Newer, Unreadable
from beadbag_tools.errors import BadInput
from beadbag_tools.files import decode_text, read_bytes, read_stream
from beadbag_tools.logs import columns
from beadbag_tools.logs.dumps import ANSWER_LINE, LONGEST_LINE, dumps_in
from beadbag_tools.logs.lines import DAMAGED, FORMAT, Line, NewerLog, Reading, lines_of
from beadbag_tools.logs.times import read_time
from beadbag_tools.spreadsheets import GUARD, cell_text, one_of, read_table, whole_number
from beadbag_tools.words import printable, tidy

MOST_MEGABYTES = 64  # a whole event in one file
MOST_ENTRIES = 250_000  # more than real lines can fit in that
MOST_GARBLED = 1000
READING_COLUMNS = ("device", "firmware", "name", "kinds", "salt", "oldest", "newest")
NEEDED = ("device", "entry", "event", "oldest", "newest", "salt", "record")

# A line's number, and its fields or cells; None if it is not even that.
Rows = Iterator[tuple[int, Mapping[str, object] | None]]


class NoLog(BadInput):
    """The file is some other kind of file."""


class SpoiltLog(NoLog):
    """The file seems meant for a log, but there is nothing to read in it."""


@dataclass
class Log:
    lines: list[Line] = field(default_factory=list)
    garbled: list[str] = field(default_factory=list)  # the places of lines that cannot be read


def read(path: Path) -> Log:
    """`-` is standard input."""
    piped = str(path) == "-"
    name = "standard input" if piped else printable(path)
    data = (
        read_stream(sys.stdin.buffer, name, MOST_MEGABYTES)
        if piped
        else read_bytes(path, MOST_MEGABYTES)
    )
    try:
        text = decode_text(data, name).replace("\ufeff", "")  # files that were joined have several
    except BadInput as why:
        raise NoLog(why.message) from None
    with suppress(MemoryError):  # quotation marks can join any number of lines into one row
        return _log_in(text, name)
    raise SpoiltLog(f"{name} is too large for this computer's memory.")


def _log_in(text: str, name: str) -> Log:
    if not text.strip():
        raise SpoiltLog(f"{name} is empty.")
    if re.search("^" + ANSWER_LINE.pattern, text, re.MULTILINE):
        _must_be_few(text.count(PREFIX), name)
        return Log(_dumped_lines(text, name))
    in_json = re.search(r'"record"\s*:', text) is not None
    log = Log()
    rows = _json_rows(text, name) if in_json else _csv_rows(text, name)
    for count, (number, row) in enumerate(rows):
        _must_be_few(count, name)
        place = f"{name}, line {number}"
        if row and not log.lines and (whole_number(str(row.get("format"))) or 1) > FORMAT:
            raise NewerLog(name)
        line = row and _line(row, place, in_json)
        if line:
            log.lines.append(line)
        else:
            log.garbled.append(place)
        if len(log.garbled) > MOST_GARBLED:
            many = f"over {MOST_GARBLED:,} lines that are no entries of a log"
            raise SpoiltLog(f"{name} has {many}. Ask for the log again.")
    if not log.lines:
        raise SpoiltLog(f"{name} has no line of a log that can be read.")
    return log


def _must_be_few(entries: int, name: str) -> None:
    if entries > MOST_ENTRIES:
        raise SpoiltLog(f"{name} has over {MOST_ENTRIES:,} lines, which is the most.")


def _dumped_lines(text: str, name: str) -> list[Line]:
    try:
        lines = [line for dump in dumps_in(text) for line in lines_of(dump)]
    except Newer:
        raise NewerLog(name) from None
    except (ValueError, KeyError, TypeError, RecursionError, Unreadable):
        raise SpoiltLog(f"{name} is cut short or garbled. Ask for the log again.") from None
    for line in lines:
        line.place = name
    return lines


def _json_rows(text: str, name: str) -> Rows:
    """An object a line, or as an editor or jq lays them out: spread over lines, or in a list."""
    decoder, between = json.JSONDecoder(), re.compile(r"[\s,\[\]]*")
    at = counted = end = notes = 0
    number = 1
    while (gap := between.match(text, at)) and (at := gap.end()) < len(text):
        number += text.count("\n", counted, at)
        counted = at
        if at >= end:  # or a file of one long line would be searched again for every object
            end = text.find("\n", at) + 1 or len(text)
        if text[at] != "{":  # somebody's note; were it once a line, that shows as a gap
            at, notes = end, notes + 1
            _must_be_few(notes, name)
            continue
        # A slice, because an error costs as much as the text before it is long.
        most = at + LONGEST_LINE
        spread = text[at : min(end, most)].strip() == "{"
        try:
            row, used = decoder.raw_decode(text[at : most if spread else min(end, most)])
            at += used
        except (ValueError, RecursionError):
            row, at = None, end
        yield number, row if isinstance(row, dict) else None


def _csv_rows(text: str, name: str) -> Rows:
    _must_be_few(text.count("\n"), name)
    if re.search(rf"(?m)^.{{{LONGEST_LINE}}}", text):
        raise NoLog(f"{name} is not a log: it has a line of over {LONGEST_LINE:,} letters.")
    table = read_table(text, name, one_of(NEEDED), strict=False)
    heads = [tidy(cell).lower() for cell in table.headings.cells] if table else []
    missing = [head for head in NEEDED if head not in heads]
    if not table or len(missing) > 4 or "event" in missing:
        raise NoLog(f"{name} is not a log. `beadbag log --out FILE` saves one.")
    if missing:
        raise BadInput(
            f"{name} lacks the column {', '.join(missing)}, so it cannot be checked."
            " Use the log as it was saved."
        )
    for number, cells in table.rows:
        row = dict(zip(heads, chain(cells, repeat("")), strict=False))
        # The headings come again where files were joined.
        is_heads = row["record"].strip().lower() == "record"
        # A row with none of these is somebody's note.
        if not is_heads and (row["record"].strip() or row["salt"].strip() or row["event"].strip()):
            yield number, row


@lru_cache(maxsize=256)
def _reading(*cells: str) -> Reading | None:
    device, firmware, name, kinds, salt, *span = (tidy(cell) for cell in cells)
    oldest, newest = map(whole_number, span)
    if not (device and oldest and newest and re.fullmatch("0[xX][0-9a-fA-F]{1,8}", salt)):
        return None
    device = device.lstrip(GUARD).lower()
    further = tuple(cell_text(kinds).split())
    return Reading(device, firmware, cell_text(name), further, int(salt, 16), oldest, newest)


def _line(row: Mapping[str, object], place: str, in_json: bool) -> Line | None:
    reading = _reading(*[columns.as_text(name, row.get(name)) for name in READING_COLUMNS])
    try:
        data = bytes.fromhex(str(row.get("record")))
        overflow = bytes.fromhex(str(row.get("overflow", "")))
        stored = str(row.get("sheet", "")).strip()  # or it is a column of the user's own
        sheet = bytes.fromhex(stored[2:]) if stored[:2] in ("0x", "0X") else b""
    except ValueError:
        return None
    if not reading:
        return None
    line = Line(reading, 0, data, place)
    line.overflow, line.sheet = overflow, sheet
    # A table that has lost the checksum's column is only undated, and accuses nobody.
    if sheet and row.get("shared") and (in_json or "shared_sum" in row):
        line.shared = read_time(row["shared"])
    if line.entry and not _says_damaged(row, line):
        line.seq = line.entry.seq
        fields = line.fields()
        if row != fields:
            # A spreadsheet may have lost a column, but JSON has no reason to lose a field.
            required = (
                (columns.WORKED_OUT if "format" in row else columns.FORMAT_1) if in_json else ()
            )
            cells = columns.flat(row) if in_json else row
            line.edits = _edits(cells, columns.flat(fields), required)
        line.check_shared_sum(str(row.get("shared_sum", "")))
        return line
    line.seq, line.entry = whole_number(str(row.get("entry"))) or 0, None
    if not _says_damaged(row, line):
        line.edits = ["its record does not match its checksum"]
    return line


def _says_damaged(row: Mapping[str, object], line: Line) -> bool:
    """The device's memory held it so: with a wrong checksum, or in another entry's place."""
    if str(row.get("event")).strip().lower() != DAMAGED:
        return False
    return not line.entry or line.entry.seq != whole_number(str(row.get("entry")))


def _edits(
    given: Mapping[str, object], should: Mapping[str, str], required: Sequence[str]
) -> list[str]:
    edits = []
    for name, value in (dict.fromkeys(required, "") | dict(given)).items():
        right = should.get(name, "")
        if value == right or not columns.is_worked_out(name):
            continue
        cell, same = str(value), columns.same_name if name == "text" else columns.same
        if not same(cell, right):
            says, gives = (
                f'"{printable(text[:60])}"' if text else "nothing" for text in (cell, right)
            )
            edits.append(f"{printable(name[:40])} says {says} where its record gives {gives}")
    return edits
