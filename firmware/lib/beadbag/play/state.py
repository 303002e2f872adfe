"""What changes in play, and the entry that records each change."""

from beadbag.loading import seldom
from beadbag.rules.beads import Pull
from beadbag.rules.dice import Roll
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import INCAPACITATED, POINTS, label, wound_name
from beadbag.rules.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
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

FRENZY_FIRST = "The frenzy comes first."


class Refusal(Exception):
    """The rules or the seal forbid it. The remedy, if any, is what would let it through."""

    def __init__(self, why: str, remedy: "Remedy" = "") -> None:
        super().__init__(why)
        self.why, self.remedy = why, remedy


def must_be_among(value: object, among: "Container[object]", what: str) -> None:
    if value not in among:
        raise Refusal(f"{what} cannot be {value}.")


class State(Value):
    game: "Game" = "beads"
    form: "Form" = "homid"
    will: int = 0
    rage: int = 0
    gnosis: int = 0
    moon: str = ""
    moon_seen: bool = False

    # Wounds. Read them with levels() and harms(), and change them with set_wounds().
    wounds: int = 0  # the place of their name in WOUNDS: on the usual track, the levels taken
    other_levels: int = 0  # on any other track, how many more levels than that have been taken
    dying: int = 0  # the levels past the track
    bashing: int = 0  # up to 7, which is all that its saved field holds
    more_bashing: int = 0
    aggravated: int = 0

    # This turn.
    used_rage: bool = False
    used_gnosis: bool = False
    extra_actions: int = 0
    numb: bool = False
    held: bool = False  # the frenzy is blocked, halted or delayed
    tried: bool = False  # to come out of the frenzy
    split_pool: int = 0  # the smallest pool of the actions that have shared their dice so far
    split_used: int = 0  # the dice that they took

    # This fight.
    fight: bool = False
    injured: bool = False  # in the bead game, where the first injury is a cause of frenzy
    past_first_turn: bool = False  # initiative has been rolled
    remained: bool = False  # Remain active has been rolled
    attack: int = 0  # the number of the attack whose damage is owed
    attack_successes: int = 0
    hit_levels: int = 0  # of a hit that has yet to be soaked
    hit_harm: "Harm" = ""
    # What has just been earned: a wound's Rage, the first turn's Rage, or a frenzy pull.
    offer: "Literal['', 'rage', 'first-turn', 'frenzy']" = ""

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

    def offers_rage(self) -> bool:
        return self.offer in ("rage", "first-turn")

    def levels(self) -> int:
        """Of all kinds, those past the track included."""
        return self.wounds + self.other_levels + self.dying

    def harms(self) -> list[int]:
        """The bashing, the lethal and the aggravated levels."""
        bashing = self.bashing + self.more_bashing
        return [bashing, self.levels() - bashing - self.aggravated, self.aggravated]

    @seldom
    def set_wounds(self, health: tuple[int, ...], harms: list[int]) -> None:
        levels = min(sum(harms), MOST_LEVELS)
        on_track = min(levels, len(health) + 1)
        self.wounds = wound_name(health, on_track)
        self.other_levels, self.dying = on_track - self.wounds, levels - on_track
        self.aggravated = min(harms[2], levels)
        bashing = min(harms[0], on_track, levels - self.aggravated)
        self.bashing, self.more_bashing = min(bashing, 7), max(0, bashing - 7)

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
            raise Refusal(FRENZY_FIRST)

    def must_play_dice(self) -> None:
        if self.game != "dice":
            raise Refusal("That belongs to the dice game.")

    def must_be_able(self, remedy: "Remedy" = "") -> None:
        self.must_be_free()
        if self.wounds == INCAPACITATED:
            raise Refusal("Incapacitated: you can only heal.", remedy)

    def begin_turn(self) -> None:
        self.used_rage = self.used_gnosis = self.numb = self.held = self.tried = False
        self.extra_actions = self.attack = self.attack_successes = 0
        self.split_pool = self.split_used = 0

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
