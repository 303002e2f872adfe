"""The list's last column, which holds what the tools remember of a character.

It is one line of `key=value` words: the event's, then each seal's after a slash, then `end`.
It has no comma or quotation mark, so that no spreadsheet splits it.
"""

import re
from collections.abc import Callable
from dataclasses import MISSING, fields, replace
from datetime import datetime
from typing import Any
from urllib.parse import quote, unquote

from beadbag.play.seal import LETTERS
from beadbag.rules.moon import PHASES
from beadbag_tools.event.rows import EVENT_ID, Event, Night, Row, Seal
from beadbag_tools.logs.times import read_time, time_text
from beadbag_tools.words import tidy

END = "end"


def _shaped(shape: str) -> Callable[[str], str]:
    def checked(text: str) -> str:
        if not re.fullmatch(shape, text):
            raise ValueError(text)
        return text

    return checked


def _number(text: str) -> int:
    return int(_shaped("[0-9]{1,10}")(text))


def _time(text: str) -> datetime:
    return datetime.strptime(text, "%Y-%m-%dT%H:%M:%S.%f")


def _utc_time(text: str) -> datetime:
    if not (time := read_time(text)):
        raise ValueError(text)
    return time


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(_number, text.split("+")))


def _nights(text: str) -> tuple[Night, ...]:
    pairs = (night.split("_") for night in text.split("+"))
    return tuple(Night(_utc_time(began), PHASE(moon)) for began, moon in pairs)


HEX = _shaped("[0-9a-f]*")
PHASE = _shaped("|".join(["", *PHASES]))
ROW_WORDS: dict[str, Callable[[str], object]] = {
    "event": _shaped(f"({EVENT_ID})?"),
    "name": unquote,
    "check": HEX,
    "moon": PHASE,
    "sheet": HEX,
    "stored": bytes.fromhex,
    "nights": _nights,
    "collected": _utc_time,
}
SEAL_WORDS: dict[str, Callable[[str], object]] = {
    "device": HEX,
    "code": _shaped(f"[{LETTERS}]{{4}}"),
    "sheet": HEX,
    "moon": PHASE,
    "stored": bytes.fromhex,
    "mark": HEX,
    "night": _number,
    "own": _numbers,
    "put_back": _numbers,
    "restored": lambda text: bool(_shaped("yes")(text)),
    **dict.fromkeys(["made", "read"], _time),
    **dict.fromkeys(["skill", "fire", "salt", "first", "entry", "newest", "collection"], _number),
}


def _word(key: str, value: object) -> str:
    if isinstance(value, datetime):
        value = value.isoformat(timespec="milliseconds")
    elif isinstance(value, bytes):
        value = value.hex()
    elif isinstance(value, tuple):
        value = "+".join(map(str, value))
    return f"{key}={'yes' if value is True else value}"


def to_cell(row: Row) -> str:
    if not (row.event.id or row.remembered):
        return ""
    event = row.event
    words = [f"event={event.id} moon={event.moon} sheet={row.sheet}"]
    if not row.name.isascii():
        words.append(_word("name", quote(row.name, safe="")))
    if row.stored:
        words.append(_word("stored", row.stored))
    if nights := tuple(f"{time_text(began)}_{moon}" for began, moon in event.nights):
        words.append(_word("nights", nights))
    if event.collected:
        words.append(_word("collected", time_text(event.collected)))
    parts = [" ".join(words)]
    for seal in row.remembered:
        known = [
            _word(field.name, value)
            for field in fields(Seal)
            if (value := getattr(seal, field.name)) != field.default or field.default is MISSING
        ]
        parts.append(" ".join(known))
    return " / ".join([*parts, END])


def _words(part: str, readers: dict[str, Callable[[str], object]]) -> dict[str, Any]:
    pairs = [word.split("=") for word in part.split()]
    return {key: readers[key](value) for key, value in pairs}


def _mended(name: str, kept: str) -> str:
    """Saving in a code page can change any letter but the ASCII ones. Any more is a new name."""
    letters = iter(name)
    return kept if kept and all(each in letters for each in kept if each.isascii()) else name


def with_cell(row: Row, cell: str) -> Row:
    """ValueError if the cell is damaged."""
    if not cell:
        return row
    first, *seals, last = cell.split("/")
    if last.strip() != END:
        raise ValueError(cell)
    try:
        words = _words(first, ROW_WORDS)
        event = Event(
            id=words["event"],
            moon=words["moon"],
            nights=words.get("nights", ()),
            collected=words.get("collected"),
            old_check=words.get("check", ""),
        )
        remembered = tuple(Seal(**_words(part, SEAL_WORDS)) for part in seals)
        row = replace(row, sheet=words["sheet"], stored=words.get("stored", b""))
        name = _mended(row.name, tidy(words.get("name", "")))
        return replace(row, name=name, event=event, remembered=remembered)
    except (KeyError, TypeError):
        raise ValueError(cell) from None
