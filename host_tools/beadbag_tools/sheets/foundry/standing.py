"""An actor's tribe, totem, Backgrounds, Renown and experience."""

from typing import Any

from beadbag.rules.traits import key, label
from beadbag_character.edits import plain_key
from beadbag_character.whole import LONGEST_TRIBE, RENOWN
from beadbag_tools.sheets.foundry.taking import Taking
from beadbag_tools.sheets.foundry.values import (
    at,
    count_at,
    number_at,
    shortened,
    table_at,
    text_at,
)

TRIBES = (
    *("Black Furies", "Bone Gnawers", "Children of Gaia", "Fianna", "Get of Fenris"),
    *("Glass Walkers", "Red Talons", "Shadow Lords", "Silent Striders", "Silver Fangs"),
    *("Stargazers", "Black Spiral Dancers", "Skin Dancers", "White Howlers"),
)
# Foundry's word for a tribe is its name run together, mostly without the last s.
TRIBE_NAMES = {name.replace(" ", "").lower().removesuffix("s"): name for name in TRIBES}


def is_standing(item: Any) -> bool:
    return at(item, "type") == "Experience" or _is_background(item) or bool(_renown_kind(item))


def take_standing(taking: Taking) -> None:
    tribe = _of_the_life(taking, "tribe")
    if tribe == "custom":
        tribe = text_at(taking.system, "custom", "tribe")
    elif tribe.startswith("wod."):
        word = tribe.rpartition(".")[2]
        tribe = TRIBE_NAMES.get(word.removesuffix("s"), label(word))
    for name, value in (("tribe", tribe), ("totem", _of_the_life(taking, "packtotem"))):
        if value:
            taking.put(label(name), (name,), shortened(value, LONGEST_TRIBE))
    renown = {kind: table_at(taking.system, "renown", kind) for kind in RENOWN}
    for item in taking.items:
        if kind := _renown_kind(item):
            renown[kind] = table_at(item, "system")
        elif _is_background(item):
            name = text_at(item, "name")
            taking.put_once(
                name, ("backgrounds", key(name)), number_at(item, "system", "level") or 0
            )
    for kind, points in renown.items():
        for theirs, ours in (("permanent", "renown"), ("temporary", "temporary-renown")):
            if number := number_at(points, theirs):
                taking.put(f"{theirs} {label(kind)}", (ours, kind), number)
    if experience := sum(_experience(taking, item) for item in taking.items):
        taking.put("experience", ("experience",), experience)


def _of_the_life(taking: Taking, name: str) -> str:
    of_a_pc = text_at(taking.system, "bio", "splatfields", name, "value")
    return of_a_pc or text_at(taking.system, name)


def _is_background(item: Any) -> bool:
    return text_at(item, "system", "type") == "wod.types.background"


def _renown_kind(item: Any) -> str:
    kind = plain_key(text_at(item, "system", "id") or text_at(item, "name"))
    return kind if at(item, "type") == "Advantage" and kind in RENOWN else ""


def _experience(taking: Taking, item: Any) -> int:
    """What it adds to the unspent points. A raise that is only planned takes none."""
    if at(item, "type") != "Experience":
        return 0
    if isinstance(number_at(item, "system", "amount"), str):
        taking.out["experience whose amount is no whole number"].append(text_at(item, "name"))
    amount = count_at(item, "system", "amount")
    if at(item, "system", "type") == "wod.types.expgained":
        return amount
    return -amount if at(item, "system", "isspent") else 0
