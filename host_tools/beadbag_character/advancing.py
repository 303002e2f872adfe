"""Awards and raises. Each gives the edits to make to the sheet, or raises Refused."""

from beadbag.rules.traits import ABILITIES, ATTRIBUTES, POINTS, key, label
from beadbag.rules.value import Value
from beadbag.sheet.character import Character
from beadbag.sheet.check import Faulty
from beadbag_character import renown
from beadbag_character.edits import edited, plain_key, value_at
from beadbag_character.whole import MOST_EXPERIENCE, MOST_TEMPORARY, RENOWN, Whole, check_whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.sheet.fields import Path
    from beadbag_character.edits import Edit

# A raise costs the current rating times this.
ATTRIBUTE_PRICE, ABILITY_PRICE = 4, 2
POINT_PRICES = {"will": 1, "rage": 1, "gnosis": 2}
NEW_ABILITY_PRICE = 3
# A Gift costs its level times this. One's own is of one's breed, auspice or tribe.
OWN_GIFT_PRICE, OUTSIDE_GIFT_PRICE = 3, 5
MOST_DOTS = 5  # of an attribute or an ability, by the book
OTHER_RATINGS = ("lore", "toughness", "hide", "senses")
NEW_KINDS = ("gift", "rite", "ability", "background", "profession", "hobby")
NO_BEAD_PRICES = "beadbag does not know the bead game's prices."


class Refused(Exception):
    def __init__(self, why: str) -> None:
        super().__init__(why)
        self.why = why


class Raise(Value):
    """One step up, or something new. Without a `cost`, `why` says why only a Storyteller can."""

    trait: str = ""  # its key
    name: str = ""  # as it is shown
    old: int = 0
    new: int = 0
    cost: "int | None" = None
    why: str = ""
    edits: "list[Edit]" = []  # the payment is not among them


def award(
    whole: Whole, experience: int = 0, glory: int = 0, honor: int = 0, wisdom: int = 0
) -> "list[Edit]":
    """Renown is added as temporary points. An amount below 0 takes some away."""
    edits: list[Edit] = []
    if experience:
        total = _added("Experience", whole.experience, experience, MOST_EXPERIENCE)
        edits.append((("experience",), total))
    for kind, points in zip(RENOWN, (glory, honor, wisdom)):
        if points:
            name = "Temporary " + label(kind)
            total = _added(name, whole.temporary[kind], points, MOST_TEMPORARY)
            edits.append((("temporary_renown", kind), total))
    return edits


def _added(name: str, has: int, more: int, most: int) -> int:
    if not 0 <= has + more <= most:
        raise Refused(f"{name} is {has} and would be {has + more}, but it goes from 0 to {most}.")
    return has + more


def price_of(sheet: Character, trait: str, rating: int) -> "tuple[int | None, str]":
    """The experience for going one up from this rating, or else why the rules have no price."""
    if sheet.plays == "beads" or trait in OTHER_RATINGS:
        return None, _no_price(sheet, label(trait))
    if trait in sheet.backgrounds():
        return None, _no_price(sheet, "a Background")
    if trait not in POINTS and rating >= MOST_DOTS:
        return None, f"By the rules, {label(trait)} stops at {MOST_DOTS}."
    if trait not in POINTS and trait not in ATTRIBUTES:
        return rating * ABILITY_PRICE or NEW_ABILITY_PRICE, ""
    if not rating:
        return None, _no_price(sheet, "a first point of " + label(trait))
    return rating * POINT_PRICES.get(trait, ATTRIBUTE_PRICE), ""


def raisable(whole: Whole) -> list[str]:
    """The keys of all that `raise_of` takes."""
    sheet = whole.character
    names = list(POINTS) + [name for name in ATTRIBUTES if sheet.has(name)] + list(ABILITIES)
    for table in ("abilities", "backgrounds"):
        names += sorted([key(name) for name in value_at(whole.table, (table,)) or ()])
    names += sorted(_professions(whole)) + list(OTHER_RATINGS + RENOWN) + ["rank"]
    return [name for place, name in enumerate(names) if name not in names[:place]]


def raise_of(whole: Whole, trait: str) -> Raise:
    """A rating goes up by one. Glory, Honor or Wisdom does so for ten temporary points."""
    trait, professions = plain_key(trait), _professions(whole)
    if trait in RENOWN:
        return _turning_in(whole, trait)
    if trait == "rank":
        return _next_rank(whole)
    if trait == "will" and whole.character.summed_will() is not None:
        raise Refused("On this sheet Will is Composure + Resolve, so raise one of those.")
    if trait in POINTS or trait in OTHER_RATINGS:
        return _priced(whole, trait, (trait,))
    if trait in ATTRIBUTES:
        return _attribute(whole, trait)
    if trait in whole.character.backgrounds():
        return _priced(whole, trait, ("backgrounds", trait))
    is_rated = value_at(whole.table, ("abilities", trait)) is not None
    if trait in professions and not is_rated:
        step = _step(whole, trait, ("tests", professions[trait], "profession"))
        return _unpriced(whole, step, "a Profession")
    if is_rated or trait in ABILITIES:
        return _priced(whole, trait, ("abilities", trait))
    raise Refused(f"The sheet has no trait called {label(trait)}.")


def learning(whole: Whole, kind: str, name: str, level: int = 0, outside: bool = False) -> Raise:
    """Something that the sheet does not have yet. `kind` is one of NEW_KINDS."""
    trait, tests = key(name), value_at(whole.table, ("tests",)) or []
    if kind in ("ability", "background"):
        path = ("abilities" if kind == "ability" else "backgrounds", trait)
        if value_at(whole.table, path):
            raise Refused(f"The sheet has {label(trait)} already.")
        if kind == "ability":
            return _priced(whole, trait, path)
        return _unpriced(whole, _step(whole, trait, path), "a Background")
    if trait in [key(value_at(test, ("name",))) for test in tests]:
        raise Refused(f"The sheet has {name} already.")
    if kind == "gift" and not level:
        raise Refused("A Gift's price goes by its level, so that is needed.")
    test: dict[str, object] = {"name": name, kind: 1 if kind == "profession" else True}
    if level:
        test["level"] = level
    step = Raise(trait=trait, name=name, new=level or 1, edits=[(("tests", len(tests)), test)])
    rank = whole.character.rating("rank")
    if kind != "gift" or whole.character.plays == "beads":
        return _unpriced(whole, step, "a " + label(kind))
    if level > rank:
        return step.but(why=f"A Gift of level {level} needs Rank {level}, and this is Rank {rank}.")
    return step.but(cost=level * (OUTSIDE_GIFT_PRICE if outside else OWN_GIFT_PRICE))


def buy(whole: Whole, step: Raise, cost: "int | None" = None) -> "list[Edit]":
    """The raise and its payment. `cost` is the Storyteller's price, which overrules any other."""
    cost = step.cost if cost is None else cost
    edits = step.edits
    try:
        check_whole(edited(whole.table, edits))
    except Faulty as faulty:
        raise Refused(f"The sheet would then have a fault: {faulty.faults[0]}")
    if cost is None:
        raise Refused(step.why)
    if cost > whole.experience:
        has = f"{whole.character.name} has {whole.experience}"
        raise Refused(f"{step.name} {step.new} costs {cost} experience, and {has}.")
    return edits + award(whole, experience=-cost)


def _professions(whole: Whole) -> dict[str, int]:
    """Each one's place among the tests."""
    return {
        key(value_at(test, ("name",))): place
        for place, test in enumerate(value_at(whole.table, ("tests",)) or ())
        if value_at(test, ("profession",))
    }


def _step(whole: Whole, trait: str, path: "Path") -> Raise:
    old = value_at(whole.table, path)
    old = whole.character.rating(trait) if old is None else old
    return Raise(trait=trait, name=label(trait), old=old, new=old + 1, edits=[(path, old + 1)])


def _priced(whole: Whole, trait: str, path: "Path") -> Raise:
    step = _step(whole, trait, path)
    step.cost, step.why = price_of(whole.character, trait, step.old)
    return step


def _unpriced(whole: Whole, step: Raise, what: str) -> Raise:
    return step.but(why=_no_price(whole.character, what))


def _no_price(sheet: Character, what: str) -> str:
    return NO_BEAD_PRICES if sheet.plays == "beads" else f"The rules have no price for {what}."


def _attribute(whole: Whole, trait: str) -> Raise:
    if not whole.character.has(trait):
        raise Refused(f"The sheet has no {label(trait)} to raise.")
    step = _priced(whole, trait, ("attributes", trait))
    will = whole.character.rated(trait, step.new).rating("will")
    if value_at(whole.table, ("will",)) not in (None, will):
        step.edits.append((("will",), will))
    return step


def _turning_in(whole: Whole, kind: str) -> Raise:
    step, has = _step(whole, kind, ("renown", kind)), whole.temporary[kind]
    if has < renown.TURNED_IN:
        why = f"A permanent point takes ten temporary {label(kind)}, and the sheet has {has}."
        return step.but(why=why)
    step.edits.append((("temporary_renown", kind), has - renown.TURNED_IN))
    return step.but(cost=0)


def _next_rank(whole: Whole) -> Raise:
    step, reached = _step(whole, "rank", ("rank",)), renown.rank_open(whole)
    if reached is None:
        return step.but(why=renown.NO_AUSPICE)
    if step.new > renown.HIGHEST_BY_RENOWN:
        return step.but(why=f"Renown opens no Rank above {renown.HIGHEST_BY_RENOWN}.")
    if step.new > reached:
        return step.but(why=renown.lacks_in_words(whole, step.new))
    return step.but(cost=0)
