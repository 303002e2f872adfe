"""Values in an actor's JSON, where any part may be missing or of another type."""

from typing import Any

from beadbag.rules.traits import ABILITIES, key
from beadbag.sheet.named import LONGEST_NAME
from beadbag_tools.sheets import cells
from beadbag_tools.sheets.drafts import Sheet
from beadbag_tools.words import tidy

OUR_NAMES = {name.replace("-", ""): name for name in ABILITIES} | {"craft": "crafts"}


def at(value: Any, *path: str) -> Any:
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value


def table_at(value: Any, *path: str) -> Sheet:
    found = at(value, *path)
    return found if isinstance(found, dict) else {}


def text_at(value: Any, *path: str) -> str:
    found = at(value, *path)
    return tidy(found[:200]) if isinstance(found, str) else ""


def number_at(value: Any, *path: str) -> int | str | None:
    """Foundry's forms save some numbers as text."""
    found = at(value, *path)
    if found is None or found == "":
        return None
    return "not a number" if isinstance(found, (dict, list)) else cells.number(str(found))


def count_at(value: Any, *path: str) -> int:
    """0 for whatever is no whole number."""
    found = number_at(value, *path)
    return found if isinstance(found, int) else 0


def is_hidden(trait: Any) -> bool:
    return at(trait, "isvisible") is False or at(trait, "settings", "isvisible") is False


def our_key(name: str) -> str:
    """From the likes of "primalurge" and "wod.bio.auspicename.ahroun"."""
    word = key(name.rpartition(".")[2] if name.startswith("wod.") else name)
    return OUR_NAMES.get(word, word)


def shortened(name: str, longest: int = LONGEST_NAME) -> str:
    return name if len(name) <= longest else name[: longest - 1] + "…"
