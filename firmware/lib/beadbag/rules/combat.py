"""The dice game's tables for a fight: attacks, built-in rolls, shifting and the Gauntlet."""

from beadbag.rules.named import SOAK, NamedTest
from beadbag.rules.traits import FORMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.beads import TestKind
    from beadbag.rules.traits import Form, Harm

    Damage = tuple[int, Harm] | None

# Each attack's name and difficulty, then for each form from Homid to Lupus the dice that its
# damage adds to Strength and the harm that it does. A form with None has no such attack.
NATURAL_ATTACKS: "tuple[tuple[str, int, tuple[Damage, ...]], ...]" = (
    ("Bite", 5, (None, None, (1, "aggravated"), (2, "aggravated"), (1, "aggravated"))),
    ("Claw", 6, (None, (1, "bashing"), (2, "aggravated"), (2, "aggravated"), (1, "bashing"))),
    ("Punch", 6, ((0, "bashing"), (0, "bashing"), (0, "lethal"), (0, "bashing"), (0, "bashing"))),
    ("Kick", 7, ((1, "bashing"), (1, "bashing"), (1, "lethal"), (1, "bashing"), (1, "bashing"))),
)
FIRST_WEAPON = len(NATURAL_ATTACKS) + 1  # the `attack` number of a sheet's first test

# The difficulty of stepping sideways.
GAUNTLET_DIFFICULTIES = (
    ("Laboratory", 9),
    ("Downtown", 8),
    ("Street", 7),
    ("Countryside", 6),
    ("Wilderness", 5),
    ("Weak caern", 4),
    ("Caern", 3),
    ("Great caern", 2),
)


def _fight_roll(name: str, kind: "TestKind", *traits: str, **more: object) -> NamedTest:
    roll = NamedTest(name=name, game="dice", kind=kind, traits=traits)
    roll.update(**more)
    return roll


INITIATIVE = _fight_roll("Initiative", "initiative", "dexterity", "wits")
DODGE = _fight_roll("Dodge", "dodge", "dexterity", "athletics", difficulty=5, opposed="defend")
REGENERATE = _fight_roll("Regenerate", "regenerate", "stamina", difficulty=8)
REMAIN_ACTIVE = _fight_roll("Remain active", "remain-active", "rage", difficulty=8)
SHIFT = _fight_roll("Shift", "shift", "stamina", "primal-urge")
STEP_SIDEWAYS = _fight_roll("Step sideways", "sideways", "gnosis")
FIGHT_ROLLS = (INITIATIVE, DODGE, SOAK, REGENERATE, REMAIN_ACTIVE, SHIFT, STEP_SIDEWAYS)


def natural_attack(attack: int) -> NamedTest:
    """Attacks are numbered from 1, in the order of the table."""
    name, difficulty, _ = NATURAL_ATTACKS[attack - 1]
    return _fight_roll(name, "plain", "dexterity", "brawl", difficulty=difficulty, attack=attack)


def natural_damage(attack: int, form: str) -> "Damage":
    return NATURAL_ATTACKS[attack - 1][2][FORMS.index(form)]


def shifted(form: str, towards: str, steps: int) -> "Form":
    start, end = FORMS.index(form), FORMS.index(towards)
    return FORMS[min(start + steps, end) if end > start else max(start - steps, end)]


def seconds_to_cross(successes: int) -> int:
    """How long a step sideways takes, given at least one success."""
    return (300, 30, 0)[min(successes, 3) - 1]
