"""A named test says what to pull or roll. Gifts, weapons and the built-in tests are all these."""

from beadbag.rules.beads import FIRE, SKILL
from beadbag.rules.dice import USUAL
from beadbag.rules.traits import POINTS, label
from beadbag.rules.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from beadbag.rules.beads import TestKind
    from beadbag.rules.traits import Form, Harm

    Game = Literal["beads", "dice"]
    Power = Literal["gift", "rite", "fetish", "talen"]

GAMES: "tuple[Game, ...]" = ("beads", "dice")
FRENZY_KINDS: "tuple[TestKind, ...]" = ("frenzy", "block", "come-out")
LEVEL_KINDS: "tuple[TestKind, ...]" = ("damage", "soak")  # their successes are levels of wounds
FIGHT_KINDS = LEVEL_KINDS + (
    "initiative", "dodge", "regenerate", "remain-active", "shift", "sideways",
)  # fmt: skip
ATTACK_KEYS = ("bite", "claw", "punch", "kick")  # in the order of combat.NATURAL_ATTACKS
MOST_TRAITS = 3
MOST_BONUS = MOST_NEEDED = MOST_ADJUSTED = MOST_DAMAGE = 20
MOST_WEAPON = 10
MOST_COST = 7
MOST_GOAL = 63
MOST_HIT = 31  # levels in one hit


class NamedTest(Value):
    name: str = ""
    game: "Game | Literal['']" = "beads"  # empty if there is nothing to draw
    kind: "TestKind" = "plain"
    traits: tuple[str, ...] = ()
    number: int = 0
    bonus: int = 0
    needs: int = 1
    cost: tuple[int, ...] = (0, 0, 0)  # Will, Rage, Gnosis
    wounds: bool = True  # whether they shrink it

    # For a pull.
    counts: int = SKILL
    weapon: int = 0
    skill: int = 0  # a combat Skill: 1 for a Hobby, 2 for a Profession

    # For a roll.
    difficulty: int = USUAL
    specialty: bool = False
    social: bool = False
    opposed: "Literal['', 'act', 'defend']" = ""  # the side that this character is on

    # For an attack, its damage, or a soak.
    attack: int = 0  # 1 to 4 are the natural attacks, and the sheet's tests follow from 5
    harm: "Harm" = ""
    damage: int = 0  # a weapon's dice, which add to Strength unless they are fixed
    fixed_damage: bool = False
    levels: int = 0  # for damage, the successes of the hit; for a soak, its levels

    # For a Gift and its like.
    power: "Power" = "gift"  # what a test of the kind "gift" really is
    fetish: int = 0  # the Gnosis rating of a fetish or a talen
    talen: int = 0  # which of the sheet's talens it is, counting from 1
    effect: int = 0  # which of the sheet's effects it starts, counting from 1
    unknown: bool = False  # the sheet gives only its name, so the player says what it takes
    own_difficulty: bool = False  # the sheet gives a fetish the usual difficulty, not its rating

    # Chosen for one draw.
    willpower: "Literal['', 'boost', 'wounds']" = ""  # what a point buys; "wounds" is for a pull
    moon: str = ""  # for a frenzy pull while none is set
    towards: "Form | Literal['']" = ""  # for a shift
    goal: int = 0  # the successes that an extended roll must add up to
    split: int = 0  # the dice that it takes of a pool that several actions share

    # Where the Storyteller overrules the rules.
    adjust: int = 0  # beads or dice
    harder: int = 0  # a roll's difficulty, or what a pull needs
    excused: bool = False  # from wounds

    def is_overruled(self) -> bool:
        """Whether anybody has overruled the rules for it. Such a test has a star."""
        chosen = self.kind == "frenzy" and self.number
        return bool(self.adjust or self.harder or self.excused or self.moon or chosen)

    def is_gift(self) -> bool:
        return self.kind == "gift" and self.power == "gift"

    def is_number(self) -> bool:
        """Whether it is only so many beads or dice, with no rule or sheet behind it."""
        return not self.traits and self.name == _number_name(self.game, self.number)

    def repeats(self) -> bool:
        """Whether PULL repeats it. After a dodge, damage or a soak, PULL repeats the attack."""
        return self.kind in ("plain", "gift", "combat", "sideways")

    def may_split(self) -> bool:
        """Whether it is an action. A roll of Will, Rage or Gnosis alone is not one."""
        one_point = len(self.traits) == 1 and self.traits[0] in POINTS
        is_action = self.kind in ("plain", "gift", "dodge") and not (one_point or self.goal)
        return self.game == "dice" and is_action

    def is_recalled(self) -> bool:
        """Whether it is listed among the recent rolls. A number is as quick to give again."""
        return self.game == "dice" and self.repeats() and not self.is_number()

    def talen_bit(self) -> int:
        return 1 << self.talen >> 1


def by_traits(game: "Game", *traits: str) -> NamedTest:
    return NamedTest(name="+".join([label(trait) for trait in traits]), game=game, traits=traits)


def _number_name(game: str, number: int) -> str:
    return f"Roll {number}" if game == "dice" else f"Pull {number}"


def by_number(game: "Game", number: int) -> NamedTest:
    if game == "dice":
        return NamedTest(name=_number_name(game, number), game=game, number=number)
    return NamedTest(name=_number_name(game, number), number=number, wounds=False)


def _roll(name: str, attribute: str, ability: str) -> NamedTest:
    return NamedTest(name=name, game="dice", traits=(attribute, ability))


COMBAT = NamedTest(name="Combat", kind="combat", traits=("rage",), counts=FIRE)
FRENZY_PULL = NamedTest(name="Frenzy", kind="frenzy", counts=FIRE, wounds=False)
HOBBY = by_number("beads", 1).but(name="Hobby")
SIDEWAYS = NamedTest(name="Step sideways", traits=("gnosis",))
ATTUNE = NamedTest(name="Attune a fetish", traits=("gnosis",))

FRENZY_ROLL = NamedTest(name="Frenzy", game="dice", kind="frenzy", wounds=False)
BLOCK = NamedTest(name="Block", game="dice", kind="block", traits=("will",), wounds=False)
COME_OUT = BLOCK.but(name="Come out", kind="come-out")
SOAK = NamedTest(name="Soak", game="dice", kind="soak", traits=("stamina",), harm="lethal")
BLUFF = _roll("Bluff", "composure", "subterfuge").but(social=True, opposed="act")
NAMED_ROLLS = (
    _roll("Perception", "composure", "wits"),
    _roll("Look threatening", "charisma", "intimidation"),
    _roll("Hidden threat", "manipulation", "intimidation"),
    BLUFF,
    _roll("Spot a bluff", "wits", "empathy").but(opposed="defend"),
    _roll("Was that a threat?", "wits", "intimidation"),
)
