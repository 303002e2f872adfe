"""A page to print: a card for each character, with their bags and their odds of frenzy."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from beadbag.play.effects import with_effects
from beadbag.play.plans import plan, size_parts, total
from beadbag.play.state import State
from beadbag.rules.beads import FIRE, SKILL, Pull
from beadbag.rules.effects import HIDE, SENSES
from beadbag.rules.moon import PHASES, frenzy_pull
from beadbag.rules.named import FRENZY_PULL, NamedTest
from beadbag.rules.odds import Odds
from beadbag.rules.traits import FORMS, POINTS, key, label
from beadbag.sheet.character import Character
from beadbag.wording.numbers import percent
from beadbag.wording.result_text import price
from beadbag_character.whole import Whole
from beadbag_tools.rolling.effect_words import effect_in_words
from beadbag_tools.sheets.standing import standing_in_words
from beadbag_tools.words import printable

if TYPE_CHECKING:
    from beadbag.rules.traits import Form

# A moon pulls the same whether it waxes or wanes, so one of each fullness stands for both.
MOON_NAMES = ("New", "Crescent", "Half", "Gibbous", "Full")
MOONS = PHASES[: len(MOON_NAMES)]
GROUPS = (
    "Weapons",
    "Gifts",
    "Rites",
    "Gear",
    "Always on",
    "Professions and Hobbies",
    "Other tests",
)


class Bag(NamedTuple):
    forms: list[str]
    beads: list[tuple[str, int, int]]  # each kind's name, colour and count
    chances: list[str]  # of frenzy, under each of MOONS


class Card(NamedTuple):
    name: str
    ratings: list[str]
    bags: list[Bag]
    tests: dict[str, list[tuple[str, str]]]  # by group: each one's name, and what to know of it
    standing: dict[str, str]


@cache
def _frenzy_chance(bag: tuple[int, ...], size: int) -> str:
    odds = Odds(Pull(bag=bag, size=size, kind=FRENZY_PULL.kind, counts=FIRE)).finish()
    return percent(odds.ways("frenzy"), odds.total)


def _bags(sheet: Character) -> list[Bag]:
    forms_by_bag: dict[tuple[int, ...], list[Form]] = {}
    for form in FORMS:
        forms_by_bag.setdefault(sheet.bag(form), []).append(form)
    bags = []
    for bag, forms in forms_by_bag.items():
        moons = MOONS if sheet.can_frenzy() else ()
        pulls = [plan(sheet, State(moon=moon, form=forms[0]), FRENZY_PULL) for moon in moons]
        names = [label(form) for form in forms] if sheet.garou else ["Always"]
        beads = list(zip(sheet.kinds, sheet.colours, bag, strict=True))
        bags.append(Bag(names, beads, [_frenzy_chance(bag, pull.size) for pull in pulls]))
    return bags


def _about(sheet: Character, test: NamedTest) -> str:
    """What a player with real beads must know to use it."""
    said = []
    rage = test.cost[1] if sheet.plays == "dice" else 0  # it is never spent in the bead game
    if costs := price((test.cost[0], rage, test.cost[2])):
        said.append(costs)
    if test.fetish:
        said.append(f"{test.power}, Gnosis {test.fetish}")
    if test.game == "beads":
        size = total(size_parts(sheet, State(), test))
        said.append(f"pull {size}")
        if test.kind == "combat" or test.counts != SKILL:
            said.append(f"count {sheet.kinds[test.counts]}")
        if test.weapon:
            said.append(f"damage +{test.weapon}")
        if test.needs != 1:
            said.append(f"needs {test.needs}")
    if test.effect:
        said.append(effect_in_words(sheet.effects[test.effect - 1]))
    return ", ".join(said)


def _group(test: NamedTest) -> str:
    if test.kind == "combat" or test.harm:
        return "Weapons"
    if test.kind == "gift":
        return {"gift": "Gifts", "rite": "Rites"}.get(test.power, "Gear")
    if test.effect and not test.game:
        return "Gear"
    return "Other tests" if test.traits or any(test.cost) else "Professions and Hobbies"


def _tests(whole: Whole) -> dict[str, list[tuple[str, str]]]:
    """Those of the bead game, as they stand in Homid and unhurt, unless it is never played."""
    sheet = whole.character
    groups: dict[str, list[tuple[str, str]]] = {group: [] for group in GROUPS}

    def add(group: str, name: str, about: str) -> None:
        level = f"(level {whole.levels[key(name)]}) " if key(name) in whole.levels else ""
        groups[group].append((name, level + about))

    for test in sheet.tests:
        if test.game != ("beads" if sheet.plays == "dice" else "dice"):
            add(_group(test), test.name, _about(sheet, test))
    for effect in sheet.effects:
        if effect.lasts == "always":
            add("Always on", effect.name, effect_in_words(effect))
    return {group: tests for group, tests in groups.items() if tests}


def _card(whole: Whole) -> Card:
    sheet = whole.character
    numbers = {label(trait): sheet.rating(trait) for trait in (*POINTS, "lore")}
    if sheet.plays != "dice":
        numbers["Toughness"] = sheet.toughness
        numbers["Hide"] = with_effects(sheet, State(), sheet.hide, HIDE)
        numbers["Heightened Senses"] = with_effects(sheet, State(), sheet.senses, SENSES)
    ratings = [f"{name} {number}" for name, number in numbers.items() if number]
    ratings += [label(sheet.auspice)] if sheet.auspice else []
    bags = [] if sheet.plays == "dice" else _bags(sheet)
    return Card(sheet.name, ratings, bags, _tests(whole), standing_in_words(whole))


def page(characters: Sequence[Whole]) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        finalize=printable,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    moons = list(zip(MOON_NAMES, map(frenzy_pull, MOONS), strict=True))
    return templates.get_template("page.html").render(cards=map(_card, characters), moons=moons)
