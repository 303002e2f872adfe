"""An actor's own ratings. Its Gifts and gear are in `items`, and their effects in `bonuses`."""

import json
from collections.abc import Iterator
from typing import Any

from beadbag.rules.moon import AUSPICES
from beadbag.rules.traits import ABILITIES, ATTRIBUTES, BREEDS, key, label
from beadbag_tools.sheets.drafts import Draft, Place, Reading, Unreadable
from beadbag_tools.sheets.foundry import bonuses, standing
from beadbag_tools.sheets.foundry.items import ADVANTAGES, is_ability, take_items
from beadbag_tools.sheets.foundry.taking import Taking
from beadbag_tools.sheets.foundry.values import (
    at,
    count_at,
    is_hidden,
    number_at,
    our_key,
    shortened,
    table_at,
    text_at,
)

MOST_ITEMS = 1000


def read_actor(text: str, file: str) -> Reading:
    try:
        actor = json.loads(text)
    except json.JSONDecodeError as error:
        why = f"is not JSON ({error.msg.lower()}). Export the actor from Foundry again."
        raise Unreadable(f"{file}:{error.lineno}: {why}") from None
    except (RecursionError, ValueError):
        raise Unreadable(f"{file} is nested too deep, or has an absurdly long number.") from None
    kind = text_at(actor, "type")
    if not table_at(actor, "system", "attributes"):
        raise Unreadable(f"{file} is not an actor from Foundry's World of Darkness 20 system.")
    if key(kind) not in ("werewolf", "pc"):
        raise Unreadable(f'{file} is an actor of type "{kind[:40]}", not Werewolf or PC.')
    items = actor["items"] if isinstance(actor.get("items"), list) else []
    if len(items) > MOST_ITEMS:
        raise Unreadable(f"{file} has over {MOST_ITEMS:,} items, which is the most.")
    taking = Taking(actor, items)
    _advantages(taking, key(kind) == "pc", file)
    _birth(taking)
    specialties = _attributes(taking) + _abilities(taking)
    standing.take_standing(taking)
    bonuses.take_health(taking)
    take_items(taking)
    for trait, name in specialties:
        taking.put_once(f"{label(trait)} ({name})", ("specialties", trait), shortened(name))
    notes = [f"left out {what}: {', '.join(names)}." for what, names in taking.out.items()]
    notes = [f"{file}: {note}" for note in taking.notes + notes]
    return Reading([Draft(taking.sheet, {(): Place(0, file)})], notes)


def _advantages(taking: Taking, is_pc: bool, file: str) -> None:
    ratings = {}
    for theirs, ours in ADVANTAGES.items():
        ratings[ours] = number_at(taking.system, "advantages", theirs, "permanent")
    ratings["rank"] = number_at(taking.system, "renown", "rank")
    for item in taking.items:
        theirs = key(text_at(item, "system", "id") or text_at(item, "name"))
        if at(item, "type") == "Advantage" and theirs in ADVANTAGES:
            ratings[ADVANTAGES[theirs]] = number_at(item, "system", "permanent")
    taking.sheet |= {name: rating for name, rating in ratings.items() if rating is not None}
    splat = key(text_at(taking.system, "settings", "splat"))
    if is_pc and "rage" not in taking.sheet and splat != "werewolf":
        if splat not in ("", "mortal"):
            raise Unreadable(f"{file} is a {splat}, not a werewolf or a mortal.")
        taking.sheet["garou"] = False
        for harm in ("lethal", "aggravated"):
            if at(taking.system, "settings", "soak", harm, "isrollable") is True:
                taking.sheet["soaks"] = harm


def _birth(taking: Taking) -> None:
    for name, known in (("auspice", AUSPICES), ("breed", BREEDS)):
        of_pc = text_at(taking.system, "bio", "splatfields", name, "value")
        word = our_key(of_pc or text_at(taking.system, name))
        if word in known:
            taking.sheet[name] = word
        elif word:
            taking.out[f"the {name}, which is not a Garou's"].append(word)


def _attributes(taking: Taking) -> list[tuple[str, str]]:
    """Gives their specialties, which are taken last, if there is room."""
    ours, specialties = taking.sheet["attributes"], []
    for name in ATTRIBUTES:
        attribute = table_at(taking.system, "attributes", name)
        if is_hidden(attribute):
            taking.out["hidden attributes"].append(label(name))
        elif attribute:
            ours[name] = number_at(attribute, "value")
            specialties.append((name, text_at(attribute, "speciality")))
            if bonus := count_at(attribute, "bonus"):
                taking.out["a bonus that no item gives"].append(f"{label(name)} {bonus:+}")
    if bonus := count_at(taking.system, "initiative", "bonus"):
        taking.out["a bonus that no item gives"].append(f"Initiative {bonus:+}")
    parts = [ours.get("composure"), ours.get("resolve")]
    if all(isinstance(part, int) for part in parts):
        if not taking.sheet.get("will"):
            taking.sheet["will"] = sum(parts)
        elif taking.sheet["will"] != sum(parts):
            del ours["composure"], ours["resolve"]
            taking.out["attributes that do not add up to Willpower"] += ["Composure", "Resolve"]
    return [(name, specialty) for name, specialty in specialties if specialty]


def _listed_abilities(taking: Taking) -> Iterator[tuple[str, Any]]:
    for name, entry in list(table_at(taking.system, "abilities").items())[:MOST_ITEMS]:
        if name in ("talent", "skill", "knowledge"):
            yield from list(table_at(entry).items())[:MOST_ITEMS]
        else:
            yield name, entry
    for item in taking.items:
        if is_ability(item):
            name = text_at(item, "system", "id")
            usual = our_key(name) in ABILITIES
            yield name if usual else text_at(item, "name") or name, table_at(item, "system")


def _abilities(taking: Taking) -> list[tuple[str, str]]:
    """Gives their specialties too."""
    specialties = []
    for theirs, ability in _listed_abilities(taking):
        name, rating = our_key(theirs), number_at(ability, "value")
        if not rating:
            continue
        if is_hidden(ability):
            taking.out["hidden abilities"].append(label(name))
            continue
        if name in ABILITIES:
            taking.sheet["abilities"][name] = rating
        else:
            taking.put_once(label(name), ("abilities", name), rating)
        if specialty := text_at(ability, "speciality"):
            specialties.append((name, specialty))
    return specialties
