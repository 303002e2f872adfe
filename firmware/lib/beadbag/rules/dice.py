"""Pools of d10s, and the switches on which tables differ."""

from beadbag.rules.chance import below
from beadbag.rules.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from beadbag.rules.chance import Source

MOST_DICE = 40
EASIEST, USUAL, HARDEST = 2, 6, 10
THRALL_MARGIN = 2
PASSED = ("success", "critical")


class Switches(Value):
    """The defaults are the house rules."""

    ones_cancel: bool = False
    willpower: "Literal['dice', 'success']" = "dice"
    willpower_dice: int = 3
    bonus_cap: bool = True
    critical_at: int = 5
    frenzy_difficulty: "Literal['moon'] | int" = "moon"
    frenzy_on: "Literal['passion', 'any']" = "passion"
    halt: "Literal['ends', 'one-turn']" = "ends"
    beast_within: "Literal['permanent', 'current']" = "permanent"
    damage_ones_cancel: bool = False
    gift_willpower: bool = True
    tens_twice: bool = False
    damage_wounds: bool = False


PRESETS = {
    "house": Switches(),
    "w20": Switches(ones_cancel=True, willpower="success", bonus_cap=False, gift_willpower=False),
}
# Each switch and its positions.
SWITCHES: "tuple[tuple[str, tuple[object, ...]], ...]" = (
    ("ones_cancel", (False, True)),
    ("willpower", ("dice", "success")),
    ("willpower_dice", tuple(range(1, 11))),
    ("bonus_cap", (False, True)),
    ("critical_at", tuple(range(1, 21))),
    ("frenzy_difficulty", ("moon",) + tuple(range(EASIEST, HARDEST + 1))),
    ("frenzy_on", ("passion", "any")),
    ("halt", ("ends", "one-turn")),
    ("beast_within", ("permanent", "current")),
    ("damage_ones_cancel", (False, True)),
    ("gift_willpower", (False, True)),
    ("tens_twice", (False, True)),
    ("damage_wounds", (False, True)),
)


def preset_of(switches: Switches) -> str:
    """The preset that has just these positions, or "" if none has."""
    for name, preset in PRESETS.items():
        if all([getattr(preset, each) == getattr(switches, each) for each, _ in SWITCHES]):
            return name
    return ""


def bonus_asked(bonus: int, willpower: bool, switches: Switches) -> int:
    return bonus + switches.willpower_dice if willpower and switches.willpower == "dice" else bonus


def bonus_dice(natural: int, asked: int, switches: Switches) -> int:
    return min(asked, natural) if switches.bonus_cap else asked


def wins(successes: int, theirs: int, defending: bool) -> bool:
    return successes > theirs or (defending and successes == theirs)


class Roll(Value):
    """All that it takes to make a roll and to score it."""

    size: int = 1
    difficulty: int = USUAL
    target: int = 1
    specialty: bool = False
    sure: bool = False  # Willpower has added a success that nothing cancels
    ones_cancel: bool = False
    critical_at: int = 5
    frenzy_at: int = 0  # the successes that bring frenzy, if the roll is read for it
    frenzy: bool = False  # whether it is read for nothing else
    # "levels" is damage or soak, which has no botch and no critical. "total" is initiative, which
    # has no successes. "berserk" is Remain active, where any success brings frenzy.
    reading: "Literal['', 'levels', 'total', 'berserk']" = ""
    plus: int = 0  # what a total adds to the dice

    def draw(self, source: "Source") -> tuple[int, ...]:
        return tuple([below(10, source) + 1 for _ in range(self.size)])

    def total(self, dice: tuple[int, ...]) -> int:
        return sum(dice) + self.plus

    def worth(self, face: int) -> int:
        if face >= self.difficulty:
            return 2 if face == 10 and self.specialty else 1
        return -1 if face == 1 and self.ones_cancel else 0

    def score(self, dice: tuple[int, ...]) -> tuple[int, str]:
        botched = 1 in dice and max(dice) < self.difficulty
        return self.judge(sum([self.worth(face) for face in dice]), botched)

    def judge(self, worth: int, botched: bool = False) -> tuple[int, str]:
        """The successes and the outcome."""
        if self.reading == "total":
            return 0, "total"
        successes = max(worth, 0) + self.sure
        if self.reading == "levels":
            return successes, "success" if successes >= self.target else "failure"
        if self.frenzy:
            return successes, self.fury(successes)
        if botched and not self.sure:
            return 0, "botch"
        if successes < self.target:
            return successes, "failure"
        return successes, "critical" if successes >= self.critical_at else "success"

    def fury(self, successes: int) -> str:
        """What these successes do to the character's temper: calm, frenzy or thrall."""
        if not self.frenzy_at or successes < (1 if self.reading == "berserk" else self.frenzy_at):
            return "calm"
        return "thrall" if successes >= self.frenzy_at + THRALL_MARGIN else "frenzy"
