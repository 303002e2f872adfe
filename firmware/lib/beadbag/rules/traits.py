"""Traits, forms and wounds."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Point = Literal["will", "rage", "gnosis"]
    Form = Literal["homid", "glabro", "crinos", "hispo", "lupus"]
    Harm = Literal["", "bashing", "lethal", "aggravated", "silver"]

POINTS: "tuple[Point, ...]" = ("will", "rage", "gnosis")
RATINGS: tuple[str, ...] = POINTS + ("lore", "rank")
HOUSE_ATTRIBUTES = tuple(
    "strength dexterity stamina charisma manipulation composure intelligence wits resolve".split()
)
ATTRIBUTES = HOUSE_ATTRIBUTES + ("appearance", "perception")
# Down each column of a paper sheet: physical, social, mental.
PAPER_ORDER = ATTRIBUTES[:6] + ATTRIBUTES[9:] + ATTRIBUTES[6:9]
ABILITIES = tuple(
    "alertness athletics brawl empathy expression intimidation leadership primal-urge streetwise"
    " subterfuge animal-ken crafts drive etiquette firearms larceny melee performance stealth"
    " survival academics computer enigmas investigation law medicine occult rituals science"
    " technology".split()
)
TRAITS = RATINGS + ATTRIBUTES + ABILITIES
SOCIAL = ("charisma", "manipulation", "appearance")
HIGHEST = 10
HIGHEST_RANK = 6

FORMS: "tuple[Form, ...]" = ("homid", "glabro", "crinos", "hispo", "lupus")
BEAST_FORMS = FORMS[2:]
FORM_MODIFIERS = {
    "strength": (0, 2, 4, 3, 1),
    "dexterity": (0, 0, 1, 2, 2),
    "stamina": (0, 2, 3, 3, 2),
    "manipulation": (0, -2, -3, -3, -3),
    "appearance": (0, -1, -HIGHEST, 0, 0),
}
BREEDS = ("homid", "metis", "lupus")

WOUNDS = ("unhurt", "bruised", "hurt", "injured", "wounded", "mauled", "crippled", "incapacitated")
INCAPACITATED = len(WOUNDS) - 1
MOST_HEALTH = 13
USUAL_HEALTH = (0, 1, 1, 2, 2, 5)  # the penalty of each level before Incapacitated
HARMS: "tuple[Harm, ...]" = ("bashing", "lethal", "aggravated", "silver")


def in_form(trait: str, rating: int, form: str) -> int:
    modifiers = FORM_MODIFIERS.get(trait)
    return max(0, rating + modifiers[FORMS.index(form)]) if modifiers else rating


def harms_in(game: str) -> "tuple[Harm, ...]":
    """The likeliest comes first. The bead game has no bashing."""
    return HARMS[1:] + (HARMS[:1] if game == "dice" else ())


def soaks(harm: "Harm", garou: bool, natural_form: bool, worst: "Harm" = "") -> bool:
    """Whether Stamina counts against it. `natural_form` is a homid or lupus in breed form.

    `worst` is the worst harm that the sheet lets it soak, whatever the form.
    """
    if harm == "silver" and garou:
        return natural_form
    if harm == "aggravated":
        return worst == harm or (garou and not natural_form)
    return harm == "bashing" or garou or worst in ("lethal", "aggravated")


def wound_name(health: tuple[int, ...], levels: int) -> int:
    """The place in WOUNDS of the name for so many levels. On any track it goes by the penalty."""
    if not 0 < levels <= len(health):
        return INCAPACITATED if levels else 0
    penalty = health[levels - 1]
    if penalty in (1, 2):
        return 2 * penalty + (penalty in health[: levels - 1])
    return 1 if not penalty else 5 if penalty < 5 else 6


def small_letters(text: str) -> str:
    """As str.lower(), but the same on every Python: for Latin, Greek and Cyrillic letters."""
    if len(text.encode("utf-8", "replace")) == len(text):  # all ASCII
        return text.lower()
    from beadbag.rules.capitals import recased

    return "".join([recased(letter, True) for letter in text.replace("\xa0", " ")])


def key(name: str) -> str:
    """A name as it is looked up: in any letter case, with spaces, hyphens or underscores."""
    name = small_letters(name)
    if name.isalpha():  # a short cut, because a board is slow to make each new string
        return name
    return "-".join(name.replace("_", " ").replace("-", " ").split())


def label(name: str) -> str:
    """A key as it is shown."""
    first = name[:1].upper()
    if name[:1] > "~":
        from beadbag.rules.capitals import recased

        first = recased(name[0], False)
    return first + name[1:].replace("-", " ").replace("_", " ")
