"""Making a character's edits: in a TOML sheet itself, or as words for whoever keeps the file."""

import codecs
import re
import tomllib
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING

import tomlkit
from tomlkit.exceptions import TOMLKitError

from beadbag.rules.traits import label
from beadbag_character.edits import apply, edited, plain_key, value_at
from beadbag_tools.errors import BadInput
from beadbag_tools.files import decode, read_bytes
from beadbag_tools.sheets.drafts import Draft, KeyPath, Sheet

if TYPE_CHECKING:
    from beadbag_character.edits import Edit

KEY_LINE = re.compile(r"[^#\[{]+=")
COLUMNS = {"gift": "gifts", "rite": "rites", "profession": "professions", "hobby": "hobbies"}


def rewritten(path: Path, edits: "list[Edit]") -> bytes:
    """The sheet with these edits, and with its comments, order, encoding and line ends."""
    data = read_bytes(path)
    text, encoding, _ = decode(data, path)
    try:
        new = reduce(_with_edit, edits, text)
        # No sheet is worth the risk that the library puts a line in the wrong table.
        is_right = tomllib.loads(new) == edited(tomllib.loads(text), edits)
    except (TOMLKitError, ValueError):
        is_right = False
    if not is_right:
        raise BadInput(
            f"{path} is laid out so that it cannot be rewritten safely. Edit it by hand."
        )
    if "\r\n" in data.decode(encoding):
        new = new.replace("\n", "\r\n")
    try:
        return new.encode("utf-8" if codecs.lookup(encoding).name == "ascii" else encoding)
    except UnicodeEncodeError:
        raise BadInput(
            f"{path} is saved as {encoding}, which lacks a letter. Save it as UTF-8."
        ) from None


def _with_edit(text: str, edit: "Edit") -> str:
    text = text.removesuffix("\n") + "\n"
    document = tomlkit.parse(text)
    apply(document, [edit])
    old, new = text.split("\n"), document.as_string().split("\n")
    if len(new) == len(old):
        return "\n".join(new)
    at = next((at for at, line in enumerate(old[:-1]) if line != new[at]), len(old) - 1)
    added = next(filter(None, new[at:]))
    if new[at].startswith("[") and new[at - 1]:
        new.insert(at, "")
    elif KEY_LINE.match(added):
        # tomlkit puts a new key below the comments that belong to the next table.
        while at and old[at - 1].strip()[:1] in ("", "#"):
            at -= 1
        new = [*old[:at], added, *old[at:]]
    return "\n".join(new)


def by_hand(draft: Draft, edits: "list[Edit]") -> list[str]:
    """For a roster, a post or an actor: the place of each edit, and what to put there."""
    return [_in_words(draft, tuple(map(_step, path)), value) for path, value in edits]


def _step(step: str | int) -> str | int:
    return plain_key(step) if isinstance(step, str) else step


def _in_words(draft: Draft, path: KeyPath, value: object) -> str:
    if isinstance(value, dict):
        return _new_test(draft, value)
    name, place = label(str(path[-1])), draft.place(path).words
    if path[0] == "tests":
        return f"{place}: make {value_at(draft.sheet, path[:2])['name']} {value}."
    in_full = f"Temporary {name}" if path[0] == "temporary-renown" else name
    if path in draft.places or not draft.has_cells:
        return f"{place}: make {in_full} {value}."
    if path[:1] in draft.places or path[0] in ("abilities", "backgrounds"):
        return _adding(draft, str(path[0]), f"{name} {value}")
    return f"{place}: write {value} under a new heading, {in_full}."


def _new_test(draft: Draft, test: Sheet) -> str:
    written = test["name"] + " 1" * ("profession" in test)
    written += f" (level {test['level']})" if "level" in test else ""
    return _adding(draft, next(COLUMNS[kind] for kind in COLUMNS if kind in test), written)


def _adding(draft: Draft, column: str, written: str) -> str:
    place = draft.place((column,)).words
    if (column,) in draft.places or not draft.has_cells:
        return f'{place}: add "{written}".'
    return f'{place}: write "{written}" under a new heading, {label(column)}.'
