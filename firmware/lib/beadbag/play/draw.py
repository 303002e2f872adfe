"""Making a test: whether it may be made, what it costs, the draw, and what follows from it."""

from beadbag.play.effects import expire
from beadbag.play.extended import add_to_total, may_extend
from beadbag.play.plans import from_effects, plan, size_parts
from beadbag.play.state import TO_HEAL, Entry, Refusal, State
from beadbag.rules import named
from beadbag.rules.beads import MOST_BEADS
from beadbag.rules.dice import HARDEST, PASSED
from beadbag.rules.named import FIGHT_KINDS, FRENZY_KINDS, NamedTest
from beadbag.rules.traits import label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.chance import Source

# The least and the most that a player can make of each of a test's numbers.
LIMITS = {
    "number": (0, MOST_BEADS),
    "bonus": (0, named.MOST_BONUS),
    "needs": (0, named.MOST_NEEDED),
    "weapon": (0, named.MOST_WEAPON),
    "skill": (0, 2),
    "difficulty": (1, HARDEST),  # a shift from Glabro or Hispo adds 1
    "goal": (0, named.MOST_GOAL),
    "adjust": (-named.MOST_ADJUSTED, named.MOST_ADJUSTED),
    "harder": (-named.MOST_NEEDED, named.MOST_NEEDED),
}


def cost(sheet: Character, state: State, test: NamedTest) -> tuple[int, int, int]:
    """The Will, Rage and Gnosis that the test takes at this moment."""
    will, rage, gnosis = test.cost
    if state.game == "beads":
        rage = 0
        # A fetish is free to a user with its rating in Gnosis, or in a fight with twice that.
        if sheet.rating("gnosis") < (2 * test.fetish if state.fight else test.fetish):
            gnosis += 1
    elif test.fetish and test.traits != ("gnosis",):  # a roll of Gnosis stands for the point
        gnosis += 1
    return will + bool(test.willpower), rage, gnosis


def prepare(sheet: Character, state: State, test: NamedTest) -> Entry:
    """Everything but the draw, for a test that is to be saved."""
    given = test.__dict__
    for name in given:
        if name in LIMITS and not LIMITS[name][0] <= given[name] <= LIMITS[name][1]:
            raise Refusal(f"{label(name)} is from {LIMITS[name][0]} to {LIMITS[name][1]}.")
    if test.goal and not may_extend(test):
        raise Refusal("That cannot be an extended roll.")
    return plan_and_pay(sheet, state, test)


def plan_and_pay(sheet: Character, state: State, test: NamedTest) -> Entry:
    """Apply the rules. The cost is paid here, so it stays paid on a failure."""
    if test.game and test.game != state.game:
        raise Refusal(f"That is not for the game of {state.game}.")
    if test.kind in FRENZY_KINDS:
        from beadbag.play.frenzy import must_allow

        must_allow(sheet, state, test.kind)
    elif test.attack or test.kind in FIGHT_KINDS:
        from beadbag.play.fight_rolls import begin_roll

        test = begin_roll(sheet, state, test)
    elif test.excused or (test.kind == "plain" and test.traits and not test.wounds):
        state.must_be_free()
    else:
        state.must_be_able(TO_HEAL)
    if state.frenzy == "bead" and not state.held:
        if test.kind == "gift" and not test.fetish:
            raise Refusal(f"No new {label(test.power)}s in a frenzy.")
        state.may_halt = False  # a frenzy that has been acted on can no longer be delayed
    if state.talens_used & test.talen_bit():
        raise Refusal(f"{test.name} is used up.")
    state.talens_used |= test.talen_bit()
    if test.effect:
        from beadbag.play.effect_actions import must_have_room

        must_have_room(state, test)
    if test.split:
        from beadbag.play.split import take_share

        take_share(sheet, state, test)
    if test.kind == "combat":
        state.fight = True
    parts = size_parts(sheet, state, test) if test.game else []
    planned = plan(sheet, state, test, parts) if test.game else None
    state.pay(cost(sheet, state, test), test.traits, test.kind == "gift")
    entry = Entry(kind="gift", text=test.name, test=test, plan=planned)
    if test.game:
        entry.kind = "roll" if test.game == "dice" else "pull"
        if sheet.effects:
            entry.from_effects = from_effects(sheet, state, test, parts)
    elif test.effect and test.kind != "gift":
        entry.kind, entry.text = "effect", "Started " + test.name
    return entry


def make(sheet: Character, state: State, test: NamedTest, source: "Source") -> Entry:
    entry = prepare(sheet, state, test)
    if entry.plan:
        entry.drawn = entry.plan.draw(source)
        state.fresh = False
    conclude(sheet, state, entry)
    return entry


def conclude(sheet: Character, state: State, entry: Entry) -> None:
    """Apply to the state all that follows from what was drawn."""
    test = entry.test
    if test.attack or test.kind in FIGHT_KINDS:
        from beadbag.play.fight_rolls import finish_roll

        finish_roll(sheet, state, entry)
    rage_alone = (test.game, test.traits) == ("dice", ("rage",)) and test.kind not in FIGHT_KINDS
    if test.kind in FRENZY_KINDS or rage_alone:
        from beadbag.play.frenzy import follow

        follow(sheet, state, entry)
    elif state.effects and test.game == "beads":
        expire(sheet, state, "turn")  # the bead game has no turns, so one pull stands for one
    if test.goal or test.effect:
        successes, outcome = entry.plan.score(entry.drawn) if entry.plan else (1, "success")
        if test.goal:
            add_to_total(state, test, successes, outcome == "botch")
        if test.effect and outcome in PASSED:
            from beadbag.play.effect_actions import start_effect

            start_effect(sheet, state, test, successes)
