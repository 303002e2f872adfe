"""What has changed between two sheets of one character, and what the rules ask for it."""

from collections.abc import Iterator
from typing import NamedTuple

from beadbag.rules.named import NamedTest
from beadbag.rules.traits import key, label
from beadbag.rules.value import Value
from beadbag.sheet.character import Character
from beadbag_character.advancing import OUTSIDE_GIFT_PRICE, OWN_GIFT_PRICE, price_of
from beadbag_character.whole import Whole

# What a player calls the other parts of a Character.
PARTS = {
    "name": "the name",
    "plays": "the game",
    "garou": "being Garou",
    "spirit": "being a spirit",
    "auspice": "the auspice",
    "breed": "the breed",
    "health": "the health levels",
    "soaks": "what is soaked",
    "specialties": "the specialties",
    "passions": "the Passions",
    "switches": "the rules",
    **dict.fromkeys(("kinds", "colours", "extra_beads"), "the beads"),
}
PLACES = ("attack", "effect", "talen")  # a test's fields that move when another is put before it


class Difference(NamedTuple):
    words: str
    cost: int | None = 0  # None if the rules have no price for it
    aside: str = ""


def in_words(old: Character, new: Whole) -> list[str]:
    """A line for each change, and one for what they cost together."""
    found = [*_ratings(old, new.character), *_tests(old, new), *_parts(old, new.character)]
    lines = [f"{words}, for {cost}{aside}" if cost else words for words, cost, aside in found]
    cost, unpriced = sum(each.cost or 0 for each in found), None in [each.cost for each in found]
    if cost:
        lines.append(f"That costs {cost} experience{', and your price for the rest' * unpriced}.")
    elif unpriced:
        lines.append("The price is yours to set.")
    return lines


def _numbers(sheet: Character) -> dict[str, int]:
    return sheet.ratings | {
        "toughness": sheet.toughness,
        "hide": sheet.hide,
        "senses": sheet.senses,
    }


def _ratings(old: Character, new: Character) -> Iterator[Difference]:
    was, now = _numbers(old), _numbers(new)
    for trait in sorted(was | now):
        before, after = was.get(trait, 0), now.get(trait, 0)
        if before == after:
            continue
        is_free = trait == "rank" or (trait == "will" and new.summed_will() is not None)
        prices = [] if is_free else [price_of(new, trait, n)[0] for n in range(before, after)]
        cost = None if None in prices else sum(price or 0 for price in prices)
        yield Difference(f"{label(trait)} {before} → {after}", cost)


def fields_of(value: Value) -> dict[str, object]:
    return {name: getattr(value, name) for name in type(value).__annotations__}


def _by_name(sheet: Character) -> dict[str, list[object]]:
    named: dict[str, list[object]] = {}
    for test in sheet.tests:
        named.setdefault(test.name, []).append(fields_of(test) | dict.fromkeys(PLACES))
    for effect in sheet.effects:
        named.setdefault(effect.name, []).append(fields_of(effect))
    return named


def _tests(old: Character, new: Whole) -> Iterator[Difference]:
    was, now = _by_name(old), _by_name(new.character)
    tests = {test.name: test for test in new.character.tests}
    for name in was | now:
        if name not in now:
            yield Difference(f"{name} is gone")
        elif name not in was:
            yield _learnt(name, tests.get(name), new)
        elif was[name] != now[name]:
            is_profession = name in tests and _is_skill(tests[name])
            yield Difference(f"{name} has changed", None if is_profession else 0)


def _is_skill(test: NamedTest) -> bool:
    """A Profession or a Hobby."""
    return test.game == "beads" and test.kind == "plain" and not test.traits


def _learnt(name: str, test: NamedTest | None, new: Whole) -> Difference:
    level, power = new.levels.get(key(name)), test.power if test and test.kind == "gift" else ""
    if level and power in ("gift", "") and new.character.plays != "beads":
        outside = f" (or {level * OUTSIDE_GIFT_PRICE}, if it is an outside Gift)"
        return Difference(f"{name} is new, at level {level}", level * OWN_GIFT_PRICE, outside)
    is_bought = level or power in ("gift", "rite") or (test and _is_skill(test))
    return Difference(f"{name} is new", None if is_bought else 0)


def _parts(old: Character, new: Character) -> Iterator[Difference]:
    def plain(sheet: Character, part: str) -> object:
        value = getattr(sheet, part)
        return fields_of(value) if isinstance(value, Value) else value

    changed = [words for part, words in PARTS.items() if plain(old, part) != plain(new, part)]
    for words in dict.fromkeys(changed):
        yield Difference(f"A change to {words}")
