"""The bonuses of an actor's items, as effects and as health levels.

An item lists its own. In older actors each is a `Bonus` item, which may name another as its parent.
"""

from typing import Any

from beadbag.rules.traits import FORMS, USUAL_HEALTH
from beadbag.sheet.named import LONGEST_NAME
from beadbag_tools.sheets.drafts import Sheet
from beadbag_tools.sheets.foundry.taking import Taking
from beadbag_tools.sheets.foundry.values import at, count_at, our_key, shortened, table_at, text_at

LEVELS = ("bruised", "hurt", "injured", "wounded", "mauled", "crippled")
MOST_OF_A_LEVEL = 20  # more than a sheet takes
MOST_LISTED = 20  # bonuses of one item
OF_A_TRAIT = ("attribute", "attribute_dice", "ability")
ON = " (on)"


def comes_with_another(item: Any, items: list[Any]) -> bool:
    """Whether it is part of another item, or of a form, whose changes the rules know."""
    if text_at(item, "system", "type").endswith("shapeform"):
        return True
    parent = text_at(item, "system", "parentid") if at(item, "type") == "Bonus" else ""
    return bool(parent) and (parent in FORMS or any(at(each, "_id") == parent for each in items))


def _bonuses(item: Any, items: list[Any]) -> list[Any]:
    if at(item, "type") == "Bonus":
        return [table_at(item, "system")]
    listed, own = at(item, "system", "bonuslist"), text_at(item, "_id")
    older = [
        table_at(each, "system")
        for each in items
        if own and at(each, "type") == "Bonus" and at(each, "system", "parentid") == own
    ]
    return (listed if isinstance(listed, list) else []) + older


def take_health(taking: Taking) -> None:
    extra = [
        bonus
        for item in taking.items
        if not comes_with_another(item, taking.items)
        for bonus in _bonuses(item, taking.items)
        if at(bonus, "type") == "health_buff" and at(bonus, "isactive")
    ]
    penalties: list[int] = []
    for name, usual in zip(LEVELS, USUAL_HEALTH, strict=True):
        level = {"value": 1, "penalty": usual} | table_at(taking.system, "health", name)
        count = count_at(level, "value")
        count += sum(count_at(each, "value") for each in extra if at(each, "settingtype") == name)
        penalties += [abs(count_at(level, "penalty"))] * min(count, MOST_OF_A_LEVEL)
    if tuple(penalties) != USUAL_HEALTH:
        taking.put("its health levels", ("health",), penalties)


def take_effect(taking: Taking, item: Any, test: Sheet, place: int | None) -> bool:
    """Says whether the item gave the sheet anything. `place` is its test's, if it has one.

    A bonus that is switched on in Foundry is always on. Any other is started by using the item.
    """
    name, gave = text_at(item, "name"), False
    changes: dict[bool, list[str]] = {True: [], False: []}
    every = _bonuses(item, taking.items)
    for bonus in every[:MOST_LISTED]:
        kind, is_on = text_at(bonus, "type"), bool(at(bonus, "isactive"))
        if kind == "health_buff" and is_on:
            gave = gave or not (test.get("gift") or test.get("rite"))
        elif (amount := count_at(bonus, "value")) and (targets := _targets(taking, bonus)):
            changes[is_on and "armour" not in test] += [f"{each} {amount:+}" for each in targets]
        else:
            what = f"{kind.replace('_', ' ')} {text_at(bonus, 'settingtype')}".strip()
            taking.out["bonuses that no effect can give"].append(f"{name} ({what})")
    if every[MOST_LISTED:]:
        taking.out[f"all bonuses after the first {MOST_LISTED} of"].append(name)
    if changes[False]:
        effect = {"effect": ", ".join([*filter(None, [test.get("effect")]), *changes[False]])}
        if place is None:
            place = taking.add_test(name, test | effect | {"lasts": "until ended"})
        else:
            taking.put(f"the bonus of {name}", ("tests", place), test | effect)
    if changes[True]:
        twin = {"name": shortened(name, LONGEST_NAME - len(ON)) + ON}
        always = (test if place is None else twin) | {"effect": ", ".join(changes[True])}
        added = taking.add_test(f"the bonus of {name}", always)
        if added is not None and test.keys() & {"roll", "cost"}:
            why = "is switched on in Foundry, so its bonus is always on"
            taking.notes.append(f"{name} {why}. Export it switched off to start it in play.")
        gave = gave or added is not None
    return gave or place is not None


def _targets(taking: Taking, bonus: Any) -> list[str]:
    """What an effect changes to give this bonus. Nothing if none can."""
    what, _, how = text_at(bonus, "type").rpartition("_")
    setting = text_at(bonus, "settingtype")
    targets = []
    if what in OF_A_TRAIT and setting:
        targets = [our_key(setting)]
    elif what in ("initiative", "frenzy") or (what == "soak" and setting in ("", "all")):
        targets = [what]
    elif what == "attack":
        ranged = [item for item in taking.items if at(item, "type") == "Ranged Weapon"]
        if setting.endswith("Ranged Weapon"):
            targets = [shortened(text_at(item, "name")) for item in ranged]
        elif not ranged:
            targets = ["all attacks"]
    if how == "diff":
        return [f"{target} difficulty" for target in targets]
    return targets if how == "buff" else []
