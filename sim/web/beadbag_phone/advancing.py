"""The whole character as plain data, and its awards and raises."""

from beadbag.keeper import Keeper
from beadbag.play import plans
from beadbag.play.effects import with_effects
from beadbag.play.wounds import toughness
from beadbag.rules.dice import SWITCHES
from beadbag.rules.effects import HIDE, SENSES
from beadbag.rules.traits import ABILITIES, ATTRIBUTES, POINTS, key, label
from beadbag_character import advancing, renown
from beadbag_character.advancing import Raise, Refused
from beadbag_character.edits import plain_key, value_at
from beadbag_character.whole import HIGHEST_LEVEL, MOST_TEMPORARY, RENOWN, Whole
from beadbag_phone.fields import in_words
from beadbag_phone.sheets import checked
from beadbag_phone.trouble import Trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag_character.edits import Edit, Table

    Pairs = list[tuple[str, str]]

MOST_AT_ONCE = 99  # of an award, or of a Storyteller's price


def _step(whole: Whole, wish: "Table") -> Raise:
    if "trait" in wish:
        return advancing.raise_of(whole, wish["trait"])
    level = wish["level"] if wish["kind"] == "gift" else 0
    return advancing.learning(whole, wish["kind"], wish["name"], level, wish["outside"])


def price(table: "Table", wish: "Table") -> dict[str, object]:
    """A wish names a trait to raise, or something new. `most` is 0 if no price will buy it."""
    whole = checked(table)
    try:
        step = _step(whole, wish)
        advancing.buy(whole, step, 0)
    except Refused as refused:
        return {"said": refused.why, "cost": None, "most": 0}
    what = f"{step.name} {step.old} → {step.new}" if step.old else f"{step.name} {step.new}"
    costs = f"{what} costs {step.cost} experience." if step.cost is not None else step.why
    said = f"{costs} You have {whole.experience}."
    return {"said": said, "cost": step.cost, "most": max(MOST_AT_ONCE, step.cost or 0)}


def buy(table: "Table", wish: "Table") -> "list[Edit]":
    whole = checked(table)
    try:
        return advancing.buy(whole, _step(whole, wish), wish["cost"])
    except Refused as refused:
        raise Trouble("Not bought", refused.why)


def award(table: "Table", amounts: dict[str, int]) -> "list[Edit]":
    try:
        return advancing.award(checked(table), **amounts)
    except Refused as refused:
        raise Trouble("Not awarded", refused.why)


def _heading(whole: Whole, trait: str) -> str:
    sheet = whole.character
    if trait in RENOWN or trait == "rank":
        return "Renown and Rank"
    if trait in POINTS or trait in ATTRIBUTES:
        return "Points" if trait in POINTS else "Attributes"
    if trait in sheet.backgrounds():
        return "Backgrounds"
    return "Abilities" if trait in ABILITIES + sheet.own_abilities else "For the bead game"


def _rated(whole: Whole, trait: str) -> dict[str, object]:
    try:
        step = advancing.raise_of(whole, trait)
    except Refused:
        step = Raise(old=whole.character.rating(trait))
    temporary = whole.temporary.get(trait)
    note = f"{temporary} temporary" if temporary else whole.character.specialty([trait])
    return {
        "trait": trait,
        "label": label(trait),
        "rating": step.old,
        "note": note,
        "cost": step.cost,
    }


def _ratings(whole: Whole) -> list[tuple[str, list[dict[str, object]]]]:
    found: list[tuple[str, list[dict[str, object]]]] = []
    left_out = {"dice": "For the bead game", "beads": "Abilities"}.get(whole.character.plays)
    for trait in advancing.raisable(whole):
        heading, row = _heading(whole, trait), _rated(whole, trait)
        if heading != left_out or row["rating"]:
            if not found or found[-1][0] != heading:
                found.append((heading, []))
            found[-1][1].append(row)
    return found


def _described(test: "Table") -> str:
    """All that the sheet says of a Gift, a weapon or a test, in the sheet's own words."""
    names = [name for name in sorted(test) if plain_key(name) != "name"]
    marks = [label(name) for name in names if test[name] is True]
    values = [f"{label(name)} {test[name]}" for name in names if not isinstance(test[name], bool)]
    return " · ".join(marks + values + [f"No {name}" for name in names if test[name] is False])


def _just_now(keeper: Keeper) -> "Pairs":
    sheet, state = keeper.sheet, keeper.state
    if state.game == "beads":
        return [
            ("Toughness", str(toughness(sheet, state))),
            ("Hide", str(with_effects(sheet, state, sheet.hide, HIDE))),
            ("Heightened Senses", str(with_effects(sheet, state, sheet.senses, SENSES))),
        ]
    felt, beast = plans.felt_rage(sheet, state), plans.beast_within(sheet, state)
    return [
        ("The Beast Within", f"-{beast} on social rolls" if beast else ""),
        ("The Curse", f"Animals, and Willpower below {felt}, keep away" if felt else ""),
        ("Health levels", ", ".join([str(-penalty) for penalty in sheet.health])),
        ("Worst harm soaked", label(sheet.soaks)),
    ]


def whole_character(keeper: Keeper, table: "Table") -> dict[str, object]:
    whole = checked(table)
    sheet, tests = whole.character, value_at(table, ("tests",)) or []
    facts = [
        ("Tribe", whole.tribe),
        ("Auspice", label(sheet.auspice)),
        ("Breed", label(sheet.breed)),
        ("Totem", whole.totem),
        ("Nature", "Spirit" if sheet.spirit else "" if sheet.garou else "Not Garou"),
    ]
    switches = [(label(key(name)), in_words(getattr(sheet.switches, name))) for name, _ in SWITCHES]
    lists: list[tuple[str, Pairs]] = [
        (
            "Gifts, weapons and tests",
            [(value_at(test, ("name",)), _described(test)) for test in tests],
        ),
        ("Passions", [(str(at + 1), passion) for at, passion in enumerate(sheet.passions)]),
        ("Just now", [pair for pair in _just_now(keeper) if pair[1]]),
        ("The table's rules", switches if sheet.plays != "beads" else []),
    ]
    awards = [("experience", MOST_AT_ONCE)] + [(kind, MOST_TEMPORARY) for kind in RENOWN]
    kinds = [(kind, label(kind)) for kind in advancing.NEW_KINDS]
    return {
        "facts": [pair for pair in facts if pair[1]],
        "experience": whole.experience,
        "rank": renown.rank_in_words(whole) if sheet.garou else [],
        "ratings": _ratings(whole),
        "lists": [each for each in lists if each[1]],
        "award": [
            {"code": code, "label": label(code), "value": 0, "span": (-most, most)}
            for code, most in awards
        ],
        "learning": [
            {"code": "kind", "label": "Kind", "value": "gift", "choices": kinds},
            {"code": "level", "label": "Level", "value": 1, "span": (1, HIGHEST_LEVEL)},
            {"code": "outside", "label": "Of another breed, auspice or tribe", "value": False},
        ],
    }
