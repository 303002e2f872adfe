"""A sheet's named tests."""

from beadbag.rules import named
from beadbag.rules.beads import MOST_BEADS, counted_in
from beadbag.rules.combat import FIRST_WEAPON
from beadbag.rules.dice import EASIEST, HARDEST, USUAL
from beadbag.rules.effects import MOST_TALENS
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import HARMS, HIGHEST, POINTS, key, label
from beadbag.sheet.character import Character
from beadbag.sheet.fields import Fields, known_as, quoted
from beadbag.sheet.lasting import read_effect

LONGEST_NAME = 30
ONLY_WITH = {
    "beads": ("counts", "skill"),
    "dice": ("difficulty", "specialty", "social", "opposed", "damage", "harm"),
}
COMBAT_SKILLS = ("hobby", "profession")  # they add 1 and 2


class BadSum(Exception):
    def __init__(self, why: str, word: str = "") -> None:
        super().__init__(why)
        self.why, self.word = why, word


def read_sum(value: object, sheet: Character) -> tuple[tuple[str, ...], int]:
    """The traits and the number in the likes of 3, "gnosis" and "wits + empathy"."""
    if isinstance(value, bool) or not isinstance(value, (str, int)):
        raise BadSum(f"should be a number or traits, not {quoted(value)}.")
    traits, number = [], 0
    terms = [term.strip() for term in str(value).split("+")]
    if len(terms) > 1 and not sheet.has("perception"):  # Wits takes its place
        terms = ["wits" if key(term) == "perception" else term for term in terms]
    for term in terms:
        if term and len(term) < 9 and all([digit in "0123456789" for digit in term]):
            number += int(term)
        elif known_as(term) not in sheet.traits():
            raise BadSum(f"{quoted(term)} is not a trait or a number from 0 up.", term)
        elif not sheet.has(known_as(term)):
            raise BadSum(f"the sheet has no {label(known_as(term))}.")
        else:
            traits.append(known_as(term))
    if number > MOST_BEADS:
        raise BadSum(f"{number} is too many; the most is {MOST_BEADS}.")
    if len(traits) > named.MOST_TRAITS:
        raise BadSum(f"has {len(traits)} traits; the most is {named.MOST_TRAITS}.")
    return tuple(traits), number


def _sized(fields: Fields, name: str, sheet: Character, test: NamedTest) -> NamedTest:
    try:
        traits, number = read_sum(fields.get(name), sheet)
    except BadSum as bad:
        fields.fault(name, bad.why, bad.word, sheet.traits())
        return test
    return test.but(traits=traits, number=number)


def read_cost(fields: Fields) -> tuple[int, ...]:
    value, cost = fields.get("cost"), [0, 0, 0]
    for term in str(value).replace(",", "+").split("+") if "cost" in fields.given else ():
        words = ["1"] + term.split()
        prices = [str(price) for price in range(1, named.MOST_COST + 1)]
        point = known_as(words[-1])
        if len(words) > 3 or point not in POINTS or words[-2] not in prices:
            why = f'should be like "1 gnosis" or "1 rage + 2 will", up to {prices[-1]} of each'
            word = "" if point in POINTS else point
            fields.fault("cost", f"{why}; not {quoted(value)}.", word, POINTS)
        elif cost[POINTS.index(point)]:
            fields.fault("cost", f"names {label(point)} twice.")
        else:
            cost[POINTS.index(point)] = int(words[-2])
    return tuple(cost)


def _pull(fields: Fields, sheet: Character, test: NamedTest) -> "NamedTest | None":
    weapon = fields.number("weapon", 0, named.MOST_WEAPON, 0)
    profession = fields.number("profession", 1, HIGHEST, 0)
    hobby = fields.flag("hobby", False)
    if (fields.get("pull") is not None) + bool(profession) + hobby > 1:
        fields.fault("pull", "give only one of pull, profession and hobby.")
    if "weapon" in fields.given:
        test = test.but(kind="combat", traits=named.COMBAT.traits, weapon=weapon)
    if "pull" in fields.given:
        test = _sized(fields, "pull", sheet, test)
    elif profession or hobby:
        test = test.but(traits=(), number=profession or named.HOBBY.number)
    elif "weapon" not in fields.given:
        return None
    skill = fields.choice("skill", COMBAT_SKILLS, "")
    if skill and "weapon" not in fields.given:
        fields.fault("skill", "needs a weapon to go with it. Bare hands are weapon = 0.")
    elif skill:
        test = test.but(skill=COMBAT_SKILLS.index(skill) + 1)
    kinds = [key(kind) for kind in sheet.kinds]
    return test.but(
        counts=kinds.index(fields.choice("counts", kinds, kinds[counted_in(test.kind)])),
        wounds=test.wounds and bool(test.traits or profession),
    )


def _damage(fields: Fields, sheet: Character, test: NamedTest) -> NamedTest:
    harm = fields.choice("harm", HARMS, "lethal")
    if fields.get("damage") is None:
        if "harm" in fields.given:
            fields.fault("harm", "needs a damage to go with it.")
        return test
    value = fields.get("damage")
    terms = [key(term) for term in str(value).split("+")]
    dice = [term for term in terms if term not in ("strength", "str")]
    numbers = [str(number) for number in range(named.MOST_DAMAGE + 1)]
    added = dice[0] if dice else "0"
    if len(dice) > 1 or len(terms) > len(dice) + 1 or added not in numbers or "-" in str(value):
        why = f'should be like "strength + 2", or a number of dice up to {numbers[-1]}'
        fields.fault("damage", f"{why}; not {quoted(value)}.")
        return test
    if terms != dice and not sheet.has("strength"):
        fields.fault("damage", "the sheet has no Strength.")
    return test.but(harm=harm, damage=int(added), fixed_damage=terms == dice)


def _roll(fields: Fields, sheet: Character, test: NamedTest) -> "NamedTest | None":
    if fields.get("roll") is None:
        return None
    side = fields.get("opposed")
    if not isinstance(side, bool):
        side = fields.choice("opposed", ("act", "defend"), "")
    test = _sized(fields, "roll", sheet, _damage(fields, sheet, test))
    difficulty = fields.number("difficulty", EASIEST, HARDEST, USUAL)
    wakes = test.fetish not in (0, USUAL) and test.traits == ("gnosis",)
    return test.but(
        game="dice",
        difficulty=difficulty,
        own_difficulty=wakes and difficulty == USUAL and "difficulty" in fields.given,
        specialty=fields.flag("specialty", False),
        social=fields.flag("social", False),
        opposed="act" if side is True else side or "",
    )


def _power(fields: Fields, sheet: Character, test: NamedTest) -> None:
    """Mark it as a Gift, a Rite, a fetish or a talen. With a cost it is a Gift unless it says."""
    called_a_rite = "rite" in key(test.name).split("-") and "gift" not in fields.given
    fetish, talen = fields.number("fetish", 1, HIGHEST, 0), fields.number("talen", 1, HIGHEST, 0)
    rite = fields.flag("rite", called_a_rite and any(test.cost) and not (fetish or talen))
    gift = fields.flag("gift", any(test.cost) and not (rite or fetish or talen))
    marks = [mark for mark in (gift, rite, fetish, talen) if mark]
    if len(marks) > 1:
        fields.fault("gift", "give only one of gift, rite, fetish and talen.")
    if marks:
        test.kind = "gift"
    if talen:
        number = 1 + max([0] + [other.talen for other in sheet.tests])
        if number > MOST_TALENS:
            fields.fault("talen", f"is one too many; a sheet has {MOST_TALENS} at most.")
        test.update(power="talen", fetish=talen, talen=number)
    elif fetish:
        test.update(power="fetish", fetish=fetish)
    elif rite:
        test.power = "rite"


def add_test(fields: Fields, sheet: Character, targets: list[str]) -> None:
    """Add to the sheet what one entry of its `tests` gives.

    That is a test for each game that it has a draw in, or one for both games if it has no draw.
    An effect that is always on needs no test. `targets` are the names that an effect may change.
    """
    faults = len(fields.faults)
    common = NamedTest(
        cost=read_cost(fields),
        name=fields.name(LONGEST_NAME),
        bonus=fields.number("bonus", 0, named.MOST_BONUS, 0),
        needs=fields.number("needs", 0, named.MOST_NEEDED, 1),
        wounds=fields.flag("wounds", True),
    )
    _power(fields, sheet, common)
    tests = [test for test in (_pull(fields, sheet, common), _roll(fields, sheet, common)) if test]
    for game in named.GAMES:
        for name in ONLY_WITH[game]:
            if fields.get(name) is not None and game not in [test.game for test in tests]:
                fields.fault(name, f"needs a {'roll' if game == 'dice' else 'pull'} to go with it.")
    used = bool(tests or any(common.cost) or common.fetish)
    effect = read_effect(fields, targets, used)
    if effect and effect.per_success and not tests:
        fields.fault("effect", "goes by successes, so it needs a pull or a roll.")
    fields.finish()
    if not (used or effect) and common.kind == "gift":
        common.unknown = True
    elif not (used or effect) and len(fields.faults) == faults:
        why = "is missing: a test needs a pull, a roll, a weapon or a cost, or an effect."
        fields.fault("pull", why + " For a Gift with only a name, write gift = true.")
    tests = tests or [common.but(game="")]
    if common.name and _is_taken(sheet, tests, bool(effect)):
        fields.fault("name", f"there is a test called {quoted(common.name)} already.")
    if effect:
        effect.name = common.name
        sheet.effects += (effect,)
        if effect.lasts == "always":
            return
    for test in tests:
        if effect:
            test.effect = len(sheet.effects)
        if test.harm:
            test.attack = FIRST_WEAPON + len(sheet.tests)
            sheet.weapons += (len(sheet.tests),)
        sheet.tests = tuple(sheet.tests) + (test,)


def _is_taken(sheet: Character, tests: list[NamedTest], with_effect: bool) -> bool:
    """A pull and a roll may share a name. A test for both games needs a name of its own."""
    name, games = key(tests[0].name), [test.game for test in tests]
    for effect in sheet.effects:
        if key(effect.name) == name and (with_effect or effect.lasts == "always"):
            return True
    twins = [other.game for other in sheet.tests if key(other.name) == name]
    # The first release also let a test with only a cost follow a draw of its name.
    for_both = "" in games and with_effect
    return any([game in games or not game or for_both for game in twins])
