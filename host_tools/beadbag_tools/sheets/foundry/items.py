"""An actor's weapons, armour, Gifts, Rites and fetishes, as named tests."""

from typing import Any

from beadbag.rules.combat import NATURAL_ATTACKS
from beadbag.rules.named import MOST_DAMAGE
from beadbag.rules.traits import FORMS, key
from beadbag_character.whole import HIGHEST_LEVEL
from beadbag_tools.sheets.drafts import Sheet
from beadbag_tools.sheets.foundry import bonuses, standing
from beadbag_tools.sheets.foundry.taking import Taking
from beadbag_tools.sheets.foundry.values import (
    at,
    count_at,
    number_at,
    our_key,
    shortened,
    table_at,
    text_at,
)

ADVANTAGES = {"willpower": "will", "rage": "rage", "gnosis": "gnosis", "rank": "rank"}
WEAPONS = ("Melee Weapon", "Ranged Weapon")
POWERS = {"wod.types.gift": "gift", "wod.types.rite": "rite"}


def is_ability(item: Any) -> bool:
    secondary = text_at(item, "system", "type").endswith("secondability")
    return bool(at(item, "type") == "Ability" or secondary)


def take_items(taking: Taking) -> None:
    """A sheet has only so much room, so what can be rolled or used comes first."""
    items = [item for item in taking.items if not bonuses.comes_with_another(item, taking.items)]
    tests = [_test(taking, item) for item in items]
    places = [
        taking.add_test(text_at(item, "name"), test) if _does_something(test) else None
        for item, test in zip(items, tests, strict=True)
    ]
    idle = []
    for item, test, place in zip(items, tests, places, strict=True):
        is_refused = place is None and _does_something(test)
        if not is_refused and not bonuses.take_effect(taking, item, test, place) and place is None:
            idle.append((item, test))
    for item, test in idle:
        name = text_at(item, "name")
        if test.get("gift") or test.get("rite"):
            taking.add_test(name, test)
        elif at(item, "type") in (*WEAPONS, "Power"):
            taking.out["what has no roll or cost in Foundry"].append(name)
        elif not (_is_a_rating(item) or at(item, "type") == "Bonus"):
            taking.out["what a sheet has no place for"].append(name)


def _is_a_rating(item: Any) -> bool:
    name = key(text_at(item, "system", "id") or text_at(item, "name"))
    is_advantage = at(item, "type") == "Advantage" and name in ADVANTAGES
    return is_advantage or is_ability(item) or standing.is_standing(item)


def _does_something(test: Sheet) -> bool:
    return bool(test.keys() & {"roll", "cost", "armour", "fetish", "talen"})


def _test(taking: Taking, item: Any) -> Sheet:
    name, kind, system = text_at(item, "name"), text_at(item, "type"), table_at(item, "system")
    test: Sheet = {}
    if kind in WEAPONS:
        if test := _roll(taking, table_at(system, "attack"), "attribute", "ability", "accuracy"):
            test |= _damage(taking, name, system)
    elif kind == "Armor":
        test = _armour(taking, name, system)
    elif kind == "Power" or text_at(system, "dice1"):
        test = _power(taking, system)
    elif kind == "Fetish":
        test = _fetish(system)
    difficulty = count_at(system, "difficulty")
    if "roll" in test and difficulty > 0:
        test["difficulty"] = difficulty
    elif "roll" in test:
        taking.out["the difficulty, which is not fixed, of"].append(name)
    return {"name": shortened(name), **test}


def _power(taking: Taking, system: Sheet) -> Sheet:
    test = _roll(taking, system, "dice1", "dice2", "bonus")
    if spent := [f"1 {ADVANTAGES[point]}" for point in ADVANTAGES if system.get(f"spend{point}")]:
        test["cost"] = " + ".join(spent)
    power = POWERS.get(text_at(system, "type"))
    if power == "rite" and not test:
        test["rite"] = True
    else:
        test["gift"] = power == "gift"
    if power and 0 < count_at(system, "level") <= HIGHEST_LEVEL:
        test["level"] = count_at(system, "level")
    return test


def _fetish(system: Sheet) -> Sheet:
    """Foundry rolls Gnosis against its difficulty, whatever its own Gnosis is."""
    kind = "talen" if text_at(system, "type") == "wod.types.talen" else "fetish"
    rating = count_at(system, "gnosis") or count_at(system, "difficulty")
    return {kind: rating} | ({} if system.get("isrollable") is False else {"roll": "gnosis"})


def _damage(taking: Taking, name: str, weapon: Sheet) -> Sheet:
    """Foundry adds a number of dice to an attribute, or to nothing."""
    if weapon.get("isnatural") and key(name) in [key(row[0]) for row in NATURAL_ATTACKS]:
        return {}  # the rules give it its damage in each form
    damage = table_at(weapon, "damage")
    attribute, dice = text_at(damage, "attribute"), number_at(damage, "bonus") or 0
    usable = attribute == "strength" if attribute else dice
    if not usable or damage.get("isrollable") is False or dice not in range(MOST_DAMAGE + 1):
        taking.out["the damage of"].append(name)
        return {}
    harm = {"harm": text_at(damage, "type")} if text_at(damage, "type") else {}
    return {"damage": f"strength + {dice}" if attribute else dice, **harm}


def _armour(taking: Taking, name: str, armour: Sheet) -> Sheet:
    """What is worn is always on. What is only carried can be put on."""
    soaks = [number_at(armour, "soak", harm) or 0 for harm in ("lethal", "bashing", "aggravated")]
    rating = next((soak for soak in soaks if soak), 0)
    if not rating:
        return {}
    if len(set(soaks)) > 1:
        taking.out["soak that differs by harm, from"].append(f"{name} (now {rating} against all)")
    test: Sheet = {"armour": rating}
    if isinstance(penalty := number_at(armour, "dexpenalty"), int) and penalty < 0:
        test["effect"] = f"dexterity {penalty}"
    elif penalty:  # Foundry adds the number, so there a "penalty" of 1 is a bonus
        taking.out["a Dexterity penalty that has no minus sign, from"].append(name)
    if "shapes" in taking.system and "forms" in armour:
        test["forms"] = [form for form in FORMS if at(armour, "forms", "has" + form)]
    return test if armour.get("isequipped") else test | {"lasts": "until ended"}


def _roll(taking: Taking, source: Sheet, first: str, second: str, bonus: str) -> Sheet:
    traits = [name for name in (text_at(source, first), text_at(source, second)) if name]
    if not traits or source.get("isrollable") is False:
        return {}
    wanted = text_at(source, "secondaryabilityid")
    own = [text_at(item, "name") for item in taking.items if wanted and at(item, "_id") == wanted]
    traits = [own[0] if name == "custom" and own else name for name in traits]
    roll: Sheet = {"roll": " + ".join(map(our_key, traits))}
    return {**roll, "bonus": dice} if (dice := number_at(source, bonus)) else roll
