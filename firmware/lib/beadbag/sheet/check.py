"""The one validator: from a plain dict to a character, or to every fault in it."""

from beadbag.loading import keep_heap_whole
from beadbag.rules import traits
from beadbag.rules.beads import MOST_BEADS
from beadbag.rules.combat import FIGHT_ROLLS, NATURAL_ATTACKS
from beadbag.rules.dice import PRESETS, SWITCHES, Switches
from beadbag.rules.effects import MOST_EFFECTS
from beadbag.rules.moon import AUSPICES
from beadbag.rules.named import ATTUNE, COMBAT, HOBBY, NAMED_ROLLS
from beadbag.rules.traits import HIGHEST, MOST_HEALTH, key
from beadbag.sheet.character import PALETTES, PLAYS, Character
from beadbag.sheet.fields import Fault, Fields, quoted, text
from beadbag.sheet.named import LONGEST_NAME, add_test

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.sheet.fields import Path

LONGEST_OWN_NAME = 40
LONGEST_ABILITY = 20
LONGEST_KIND = 10
MOST_TESTS = 40
MOST_OWN_ABILITIES = 12
MOST_OWN_TRAITS = 18  # those and the Backgrounds together: a saved test has no room for more
MOST_SPECIALTIES = 16
MOST_PASSIONS = 6
MOST_KINDS = 3
COLOURS = {
    "green": PALETTES["green-red"][0],
    "red": PALETTES["green-red"][1],
    "blue": PALETTES["blue-orange"][0],
    "orange": PALETTES["blue-orange"][1],
    "yellow": 0xFFC000,
    "purple": 0x9000FF,
    "pink": 0xFF3080,
    "cyan": 0x00E0FF,
    "white": 0xFFFFFF,
}


class Faulty(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(str(faults[0]))
        self.faults = faults


def check(table: object) -> Character:
    """Raises Faulty with all that is wrong."""
    faults: list[Fault] = []
    top = Fields(table, (), faults)
    if not isinstance(table, dict):
        raise Faulty(faults)
    spirit = top.flag("spirit", False)
    sheet = Character(
        name=top.name(LONGEST_OWN_NAME),
        plays=top.choice("game", PLAYS, "both"),
        garou=top.flag("garou", not spirit),
        spirit=spirit,
        auspice=top.choice("auspice", AUSPICES, ""),
        breed=top.choice("breed", traits.BREEDS, ""),
        toughness=top.number("toughness", 0, HIGHEST, 0),
        hide=top.number("hide", 0, HIGHEST, 0),
        senses=top.number("senses", 0, HIGHEST, 0),
        health=_health(top),
        soaks=top.choice("soaks", traits.HARMS[:3], ""),
        switches=_switches(top),
    )
    passions = top.items("passions", MOST_PASSIONS)
    sheet.passions = tuple([text(item, LONGEST_NAME, path, faults) for path, item in passions])
    _beads(top, sheet)
    _ratings(top, sheet)
    _tests(top, sheet)
    top.finish()
    if faults:
        raise Faulty(faults)
    return sheet


def _ratings(top: Fields, sheet: Character) -> None:
    faults = len(top.faults)
    ratings = {name: top.number(name, 0, HIGHEST, 0) for name in traits.RATINGS[:-1]}
    ratings["rank"] = top.number("rank", 0, traits.HIGHEST_RANK, 1)
    sheet.ratings = ratings
    attributes = top.table("attributes")
    for name in traits.ATTRIBUTES:
        if attributes.get(name) is not None:
            ratings[name] = attributes.number(name, 0, HIGHEST, 0)
    attributes.finish()
    will = sheet.summed_will()
    if will is None:
        top.need("will")
    elif "will" not in top.given:
        ratings["will"] = will
    if len(top.faults) == faults:
        for name, why in sheet.clashes():
            top.fault(name, why)
    if sheet.garou:
        top.need("rage")
    _abilities(top.table("abilities"), sheet)
    _backgrounds(top.table("backgrounds"), sheet)
    _specialties(top.table("specialties"), sheet)


def _take_rating(fields: Fields, name: str, sheet: Character) -> None:
    if "+" in name or name.isdigit():
        fields.fault(name, "would read as a sum: give it a name with no + or bare number.")
    elif text(name, LONGEST_ABILITY, fields.place(name), fields.faults):
        sheet.ratings[name] = fields.number(name, 0, HIGHEST, 0)
        if name not in traits.ABILITIES:
            sheet.own_abilities += (name,)


def _abilities(abilities: Fields, sheet: Character) -> None:
    for name in sorted(abilities.given):
        if name in traits.RATINGS + traits.ATTRIBUTES:
            abilities.fault(name, "is not an ability.")
        else:
            _take_rating(abilities, name, sheet)
    if len(sheet.own_abilities) > MOST_OWN_ABILITIES:
        why = f"has {len(sheet.own_abilities)} beyond the usual thirty"
        abilities.faults.append(Fault(abilities.path, f"{why}; the most is {MOST_OWN_ABILITIES}."))


def _backgrounds(backgrounds: Fields, sheet: Character) -> None:
    abilities = len(sheet.own_abilities)
    for name in sorted(backgrounds.given):
        if name in sheet.traits():
            backgrounds.fault(name, "is a trait already, so it cannot also be a Background.")
        else:
            _take_rating(backgrounds, name, sheet)
    sheet.background_count = count = len(sheet.own_abilities) - abilities
    if count and abilities + count > MOST_OWN_TRAITS:
        why = f"and the sheet's own abilities come to {abilities + count}"
        backgrounds.faults.append(Fault(backgrounds.path, f"{why}; the most is {MOST_OWN_TRAITS}."))


def _specialties(specialties: Fields, sheet: Character) -> None:
    for trait in sorted(specialties.given):
        if trait not in sheet.traits():
            specialties.fault(trait, "is not a trait.", trait, sheet.traits())
        elif not sheet.has(trait):
            specialties.fault(trait, "is an attribute that the sheet does not have.")
        else:
            place = specialties.place(trait)
            name = text(specialties.get(trait), LONGEST_NAME, place, specialties.faults)
            sheet.specialties += (trait, name)
    if len(specialties.given) > MOST_SPECIALTIES:
        why = f"has {len(specialties.given)}; the most is {MOST_SPECIALTIES}."
        specialties.faults.append(Fault(specialties.path, why))


def _health(top: Fields) -> tuple[int, ...]:
    """Paper sheets write a penalty as -1, so its sign is ignored."""
    items = top.items("health", MOST_HEALTH)
    if not isinstance(top.get("health"), list):
        return traits.USUAL_HEALTH
    penalties = [abs(item) for _, item in items if type(item) is int and abs(item) <= HIGHEST]
    if len(penalties) < len(items):
        why = f"should be each level's penalty, from 0 to {HIGHEST}, like [0, 1, 1, 2, 2, 5]."
        top.fault("health", why + " Leave Incapacitated out.")
    elif penalties != sorted(penalties):
        top.fault("health", "should run from the lightest penalty to the worst.")
    return tuple(penalties)


def _switches(top: Fields) -> Switches:
    if isinstance(top.get("rules"), str):
        return PRESETS[top.choice("rules", sorted(PRESETS), "house")]
    rules = top.table("rules")
    switches = PRESETS[rules.choice("preset", sorted(PRESETS), "house")].but()
    for name, positions in SWITCHES:
        value = rules.get(name)
        value = key(value) if isinstance(value, str) else value
        if [p for p in positions if p == value and type(p) is type(value)]:
            setattr(switches, name, value)
        elif value is not None:
            words = [quoted(p) for p in positions if type(p) is not int]
            numbers = [p for p in positions if type(p) is int]
            if numbers:
                words.append(f"a number from {numbers[0]} to {numbers[-1]}")
            why = f"should be {' or '.join(words)}, not {quoted(value)}."
            rules.fault(name, why, str(value), [p for p in positions if isinstance(p, str)])
    rules.finish()
    return switches


def _colour(fields: Fields, name: str, default: int) -> int:
    value = fields.get(name)
    word = key(str(value))
    if word in COLOURS:
        return COLOURS[word]
    hexadecimal = all([digit in "0123456789abcdef" for digit in word[1:]])
    if len(word) == 7 and word[0] == "#" and hexadecimal and int(word[1:], 16):
        return int(word[1:], 16)
    if value is not None:
        names = sorted(COLOURS)
        why = f'should be like "#40c0ff" (not black) or one of {", ".join(names)}'
        fields.fault(name, f"{why}; not {quoted(value)}.", word, names)
    return default


def _beads(top: Fields, sheet: Character) -> None:
    skill, fire = PALETTES[top.choice("palette", sorted(PALETTES), "green-red")]
    colours = top.table("colours")
    sheet.colours = (_colour(colours, "skill", skill), _colour(colours, "fire", fire))
    colours.finish()
    for path, item in top.items("beads", MOST_KINDS):
        kind = Fields(item, path, top.faults)
        name = kind.name(LONGEST_KIND)
        if name and key(name) in [key(other) for other in sheet.kinds]:
            kind.fault("name", f"there is a kind of bead called {quoted(name)} already.")
        kind.need("colour")
        kind.need("count")
        sheet.kinds += (name,)
        sheet.colours += (_colour(kind, "colour", 0),)
        sheet.extra_beads += (kind.number("count", 1, MOST_BEADS, 0),)
        kind.finish()


def _targets(items: "list[tuple[Path, object]]", sheet: Character) -> list[str]:
    """The keys of the traits and tests that an effect may change."""
    built_in = FIGHT_ROLLS + NAMED_ROLLS + (COMBAT, HOBBY, ATTUNE)
    names = [test.name for test in built_in] + ["damage"]
    for attack in NATURAL_ATTACKS:
        names += [attack[0], attack[0] + " damage"]
    targets = [trait for trait in sheet.traits() if sheet.has(trait)] + [key(n) for n in names]
    for path, item in items:
        keep_heap_whole()
        given = Fields(item, path, []).given
        name = str(given.get("name"))
        targets += [key(name), key(name + " damage")] if "damage" in given else [key(name)]
    return targets


def _tests(top: Fields, sheet: Character) -> None:
    items = top.items("tests", MOST_TESTS)
    targets = _targets(items, sheet)
    for path, item in items:
        keep_heap_whole()
        add_test(Fields(item, path, top.faults), sheet, targets)
    if len(sheet.tests) > MOST_TESTS:
        why = f"come to {len(sheet.tests)}, as one with a pull and a roll counts twice"
        top.fault("tests", f"{why}; the most is {MOST_TESTS}.")
    if len(sheet.effects) > MOST_EFFECTS:
        top.fault("tests", f"have {len(sheet.effects)} effects; the most is {MOST_EFFECTS}.")
