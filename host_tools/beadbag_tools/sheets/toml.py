"""A TOML sheet, with the line of each key. `tomllib` parses it, but keeps no lines."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from beadbag.rules.traits import key
from beadbag.sheet.fields import Fault
from beadbag_character.edits import with_numbers
from beadbag_character.whole import ABOUT_THE_PLAYER
from beadbag_tools.sheets import cells
from beadbag_tools.sheets.drafts import Draft, KeyPath, Place, Reading, Unreadable
from beadbag_tools.words import tidy

DEEPEST = 20
MOST_LETTERS = 100_000  # comments aside
TOKEN = re.compile(
    r'''"""(?:[^\\]|\\.)*?(?:"{3,5}|\\?\Z) | "(?:[^"\\\n]+|\\[^\n])*"?'''
    r"""| '''.*?(?:'{3,5}|\Z) | '[^'\n]*'?"""
    r"""| \#[^\n]* | \n\s* | [^"'\#\[\]{}.\n]+ | .""",
    re.VERBOSE | re.DOTALL,
)
ASSIGNMENT = re.compile(r"([^=\n]*)=(.*)", re.DOTALL)


def read_toml(text: str, file: str) -> Reading:
    text = text.replace("\u00a0", " ")  # as in text copied from a web page
    statements = list(_statements(text, file))
    try:
        sheet = with_numbers(tomllib.loads(text))
    except ValueError as error:
        slips = [f"{file}:{line}: {why}" for line, words in statements if (why := _slip(words))]
        raise Unreadable(*(slips or [_clash(error, file)])) from None
    places = {path: Place(line, f"{file}:{line}") for path, line in _lines(statements).items()}
    draft = Draft(sheet, {(): Place(0, file), **places}, toml_file=Path(file))
    for name in [name for name in sheet if key(name) in ABOUT_THE_PLAYER]:
        _read_about_player(draft, name, tidy(str(sheet.pop(name))[:80]))
    return Reading([draft], [])


def _read_about_player(draft: Draft, name: str, value: str) -> None:
    if key(name) == "player":
        draft.player = value
    elif way := cells.plays_with(value):
        draft.plays_with = way
    else:
        draft.faults.append(Fault((name,), 'should be "device", "phone" or "real beads".'))


def _statements(text: str, file: str) -> Iterator[tuple[int, str]]:
    """Each heading or `key = value`, without its comments, and the line that it starts on."""
    line, start, depth, dots, letters, words = 1, 1, 0, 0, 0, ""
    for match in TOKEN.finditer(text + "\n"):
        token = match[0]
        line += token.count("\n")
        if token[0] == "\n" and depth <= 0:
            if words.strip():
                yield start, words.strip()
            start, depth, dots, words = line, 0, 0, ""
        elif token[0] != "#":
            depth += (token in ("[", "{")) - (token in ("]", "}"))
            dots += token == "."
            letters += len(token)
            words += token
        if max(depth, dots) > DEEPEST:
            raise Unreadable(f"{file}:{start}: is nested over {DEEPEST} deep, as no sheet is.")
        if letters > MOST_LETTERS:
            raise Unreadable(f"{file} has over {MOST_LETTERS:,} letters, too many for a sheet.")
    if words.strip():
        yield start, words.strip()


def _lines(statements: list[tuple[int, str]]) -> dict[KeyPath, int]:
    lines: dict[KeyPath, int] = {}
    entries: Counter[KeyPath] = Counter()  # how often each [[heading]] has come
    table: KeyPath = ()
    for line, words in statements:
        heading = words.startswith("[")
        path = () if heading else table
        value: Any = tomllib.loads(words)
        while isinstance(value, dict) and len(value) == 1:
            ((name, value),) = value.items()
            path += (tidy(name),)
            lines.setdefault(path, line)
            entries[path] += heading and isinstance(value, list)
            if entries[path]:
                path += (entries[path] - 1,)
                lines.setdefault(path, line)
        if heading:
            table = path
    return lines


def _slip(words: str) -> str:
    """Why this statement is not TOML, in a player's words; empty if it is."""
    try:
        tomllib.loads(words)
    except ValueError as error:
        reason = re.sub(r" \(at .*", "", str(error))
    else:
        return ""
    shown = words.split("\n")[0][:60]
    if re.search("[“”„‘’]", words) and '"' not in words:
        return f'{shown}: use straight quotation marks ("), not curly ones.'
    if words.startswith("["):
        return f"{shown}: a heading looks like [abilities] or [[tests]], on a line of its own."
    if not (assignment := ASSIGNMENT.match(words)):
        return f"{shown}: should be like `rage = 5`. A comment starts with #."
    name, value = assignment[1].strip(), assignment[2].strip()
    if not re.fullmatch(r"""[A-Za-z0-9_.-]+|".*"|'.*'|""", name):
        return f'{shown}: a key with spaces or accents needs quotation marks: "{name[:40]}".'
    if not value:
        return f'{shown} has no value. One that starts with # needs quotation marks: "#40c0ff".'
    if value.lower() in ("true", "false", "yes", "no"):
        return f"{shown}: write true or false, in small letters."
    if value[0] not in "\"'[{" and re.search(r"[^\W\d]", value):
        return f'{shown}: text needs quotation marks: {name[:40]} = "{value[:40]}".'
    if value[0] not in "\"'[{":
        return f"{shown}: write a plain whole number, like 3."
    return f"{shown}: check its quotation marks, commas and brackets ({reason.lower()})."


def _clash(error: ValueError, file: str) -> str:
    """Statements that are each sound can only be wrong together by naming one thing twice."""
    line = re.search(r"line (\d+)", str(error))
    place = f"{file}:{line[1]}" if line else f"{file}, last line"
    if re.search("Cannot|Duplicate", str(error)):
        return f"{place}: this key or heading is given twice. Each test needs its own [[tests]]."
    return f"{place}: is not TOML: {error}."
