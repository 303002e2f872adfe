"""Looking into a sheet's table and changing it, however its keys are spelt."""

from beadbag.sheet.fields import known_as

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from beadbag.sheet.fields import Path

    Table = dict[str, Any]
    # A place in the table, and its new value. The place just past a list's end adds an item.
    Edit = tuple[Path, Any]

# Under these keys digits may be a name, or the validator takes them as text.
ALWAYS_TEXT = "name player tribe totem passions specialties counts pull roll damage".split()


def plain_key(name: str) -> str:
    name = known_as(name)
    return "honor" if name == "honour" else name


def spelt(table: "Table", name: str) -> str:
    """The table's own spelling of this key, or the key itself if the table lacks it."""
    if name not in table:
        for given in table:
            if plain_key(given) == plain_key(name):
                return given
    return name


def value_at(table: "Table", path: "Path") -> "Any":
    """None if the table has nothing there."""
    found: Any = table
    for step in path:
        if isinstance(step, int):
            found = found[step] if step < len(found) else None
        else:
            found = found.get(spelt(found, step))
        if found is None:
            break
    return found


def apply(table: "Table", edits: "list[Edit]") -> None:
    """Changes the table itself, which may also be a TOML document that keeps its comments."""
    for path, value in edits:
        depth = len(path) - 1
        while depth and value_at(table, path[:depth]) is None:  # a table or a list that is new
            value = [value] if isinstance(path[depth], int) else {path[depth]: value}
            depth -= 1
        holder, step = value_at(table, path[:depth]), path[depth]
        if step == len(holder):
            holder.append(value)
        else:
            holder[step if isinstance(step, int) else spelt(holder, step)] = value


def _copied(part: "Any") -> "Any":
    if isinstance(part, dict):
        return {name: _copied(part[name]) for name in part}
    return [_copied(item) for item in part] if isinstance(part, list) else part


def edited(table: "Table", edits: "list[Edit]") -> "Table":
    """A copy with these edits made."""
    copy: Table = _copied(table)
    apply(copy, edits)
    return copy


def with_numbers(part: "Any") -> "Any":
    """A copy of a sheet that somebody typed, with "6" taken as 6 and "true" as true."""
    if isinstance(part, dict):
        return {
            name: part[name] if plain_key(name) in ALWAYS_TEXT else with_numbers(part[name])
            for name in part
        }
    if isinstance(part, list):
        return [with_numbers(item) for item in part]
    word = part.strip().lower() if isinstance(part, str) else ""
    if 0 < len(word) < 9 and all([digit in "0123456789" for digit in word]):
        return int(word)
    return word == "true" if word in ("true", "false") else part
