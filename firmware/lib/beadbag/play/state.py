"""What changes in play, and the entry that records each change."""

from beadbag.rules.beads import Pull
from beadbag.rules.dice import Roll
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import INCAPACITATED, POINTS, WOUND_PENALTIES, label
from beadbag.rules.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final, Literal

    from beadbag.rules.named import Game
    from beadbag.rules.traits import Form, Harm

    Stage = Literal["", "due", "rising", "berserk", "fox", "bead"]
    Remedy = Literal["", "next-turn", "new-night", "to-heal", "moon", "shift", "soak", "end-fight"]
    # `entry_kinds` says how each of these is treated.
    EntryKind = Literal[
        "start", "pull", "roll", "gift", "opposed", "form", "gain", "spend", "hit", "heal", "turn",
        "night", "game", "moon", "play", "frenzy", "correction", "setting", "sheet", "refused",
        "sealed", "opened", "broken", "guess", "cleared", "fault", "fight", "struck", "effect",
        "restored", "brought-back", "away", "recovered",
    ]  # fmt: skip

# "due": a roll is owed. "rising": it came up frenzy, and the player has yet to choose.
STAGES: "tuple[Stage, ...]" = ("", "due", "rising", "berserk", "fox", "bead")
MOST_LEVELS = 63  # of wounds, those past the track included

# Remedies are codes. The screens and the tools choose their own words for them.
NEXT_TURN: "Final" = "next-turn"
NEW_NIGHT: "Final" = "new-night"
TO_HEAL: "Final" = "to-heal"  # allowed after all, if it is a test to heal
ASK_MOON: "Final" = "moon"
ROLL_TO_SHIFT: "Final" = "shift"  # or pay a Rage point
SOAK_FIRST: "Final" = "soak"
END_FIGHT: "Final" = "end-fight"


class Refusal(Exception):
    """The rules or the seal forbid it. The remedy, if any, is what would let it through."""

    def __init__(self, why: str, remedy: "Remedy" = "") -> None:
        super().__init__(why)
        self.why, self.remedy = why, remedy


class State(Value):
    game: "Game" = "beads"
    form: "Form" = "homid"
    will: int = 0
    rage: int = 0
    gnosis: int = 0
    moon: str = ""
    moon_seen: bool = False

    # Wounds. The levels that are neither bashing nor aggravated are lethal.
    wounds: int = 0  # on the track, of all kinds
    dying: int = 0  # past the track, of all kinds
    bashing: int = 0
    aggravated: int = 0

    # This turn.
    used_rage: bool = False
    used_gnosis: bool = False
    extra_actions: int = 0
    numb: bool = False
    held: bool = False  # the frenzy is blocked, halted or delayed
    tried: bool = False  # to come out of the frenzy

    # This fight.
    fight: bool = False
    injured: bool = False  # in the bead game, where the first injury is a cause of frenzy
    remained: bool = False  # Remain active has been rolled
    attack: int = 0  # the number of the attack whose damage is owed
    attack_successes: int = 0
    hit_levels: int = 0  # of a hit that has yet to be soaked
    hit_harm: "Harm" = ""
    offer: "Literal['', 'rage', 'frenzy']" = ""  # what the wound just taken gives cause for

    # This frenzy.
    frenzy: "Stage" = ""
    frenzy_successes: int = 0  # the successes that a block must match
    thrall: bool = False
    may_halt: bool = False
    block_failed: bool = False
    raged: bool = False  # a Rage point has been spent in it
    old_form: "Form" = "homid"  # to go back to, if a bead frenzy is delayed

    # The extended roll.
    goal: int = 0
    progress: int = 0
    task: int = 0  # a checksum of its pool, which tells it from another roll

    # Three numbers for each running effect: its place in the sheet's effects, what its amounts
    # are multiplied by, and the fights that it has left.
    effects: tuple[int, ...] = ()
    talens_used: int = 0  # a bit for each talen of the sheet

    seal: "Literal['open', 'sealed', 'broken']" = "open"
    seal_code: int = 0
    guesses: int = 0
    fresh: bool = True  # no test has been made since the memory was found blank

    brightness: int = 2
    reveal: bool = True
    palette: str = ""  # empty for the sheet's own colours

    def frenzied(self) -> bool:
        return self.frenzy in STAGES[3:] and not self.held

    def pending(self) -> bool:
        """Whether a frenzy must be dealt with before anything else."""
        return self.frenzy in STAGES[1:3] and not self.held

    def lethal(self) -> int:
        return self.wounds + self.dying - self.bashing - self.aggravated

    def set_wounds(self, bashing: int, lethal: int, aggravated: int) -> None:
        levels = min(bashing + lethal + aggravated, MOST_LEVELS)
        self.wounds = min(levels, INCAPACITATED)
        self.dying = levels - self.wounds
        self.aggravated = min(aggravated, levels)
        self.bashing = min(bashing, self.wounds, levels - self.aggravated)

    def wound_penalty(self) -> int:
        """Before the sheet has its say: `plans.wound_penalty` knows of spirits and effects."""
        return 0 if self.numb or self.frenzied() else WOUND_PENALTIES[self.wounds]

    def take_form(self, form: "Form") -> None:
        """Damage goes by the form that struck, so a change of form gives up any that is owed."""
        if form != self.form:
            self.form = form
            self.attack = self.attack_successes = 0

    def must_owe_no_soak(self) -> None:
        if self.hit_levels:
            raise Refusal("The hit comes first.", SOAK_FIRST)

    def must_be_free(self) -> None:
        self.must_owe_no_soak()
        if self.pending():
            raise Refusal("The frenzy comes first.")

    def must_be_able(self, remedy: "Remedy" = "") -> None:
        self.must_be_free()
        if self.wounds == INCAPACITATED:
            raise Refusal("Incapacitated: you can only heal.", remedy)

    def begin_turn(self) -> None:
        self.used_rage = self.used_gnosis = self.numb = self.held = self.tried = False
        self.extra_actions = self.attack = self.attack_successes = 0

    def calm_down(self) -> None:
        self.frenzy, self.frenzy_successes = "", 0
        self.thrall = self.may_halt = self.block_failed = self.raged = False
        self.held = self.tried = False

    def pay(self, cost: tuple[int, ...], rolled: tuple[str, ...] = (), gift: bool = False) -> None:
        """Spend Will, Rage and Gnosis. In the dice game, rolling one counts for the turn's lock."""
        for point, price in zip(POINTS, cost):
            if price:
                left = getattr(self, point)
                if left < price:
                    raise Refusal(f"It costs {price} {label(point)}, and you have {left}.")
                setattr(self, point, left - price)
        if self.game == "dice":
            self._lock(cost[1] > 0 or "rage" in rolled, cost[2] > 0 or "gnosis" in rolled, gift)
            if cost[1] and self.frenzy:
                self.raged = True

    def _lock(self, rage: bool, gnosis: bool, gift: bool) -> None:
        if gnosis and self.raged:
            raise Refusal("No Gnosis: Rage was spent in this frenzy.")
        if rage and gnosis:
            if not gift:
                raise Refusal("Only a Gift can use both Rage and Gnosis.")
        elif gnosis and self.used_rage:
            raise Refusal("Rage used this turn.", NEXT_TURN)
        elif rage and self.used_gnosis:
            raise Refusal("Gnosis used this turn.", NEXT_TURN)
        self.used_rage |= rage
        self.used_gnosis |= gnosis


class Entry(Value):
    """One event of the history, with the state that it left."""

    kind: "EntryKind" = "start"
    text: str = ""
    state: State = State()
    seq: int = 0
    number: int = 0  # of this test, or of the last before it

    # For a pull or a roll.
    test: NamedTest = NamedTest()
    plan: "Pull | Roll | None" = None
    drawn: tuple[int, ...] = ()
    from_effects: int = 0  # the beads or dice that effects added, or their part of an initiative
    sheet_bonus: int = 0  # how much of the test's bonus and of its weapon is on the sheet
    sheet_weapon: int = 0
    name_mark: "int | None" = None  # stands for the whole name, where the record cut it short

    wiped: bool = False  # whether this start took the place of a game that could not be read
