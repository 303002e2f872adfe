"""From the words and options of a command line to a test that is ready to be drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from beadbag.play.attacks import damage_test
from beadbag.play.draw import conclude, plan_and_pay
from beadbag.play.entry_kinds import perform
from beadbag.play.extended import add_to_total
from beadbag.play.fight import shift_test
from beadbag.play.plans import at_difficulty, unsplit_pool
from beadbag.play.preview import named_parts
from beadbag.play.state import ASK_MOON, Entry, Refusal, State
from beadbag.rules import named
from beadbag.rules.beads import Pull, counted_in
from beadbag.rules.dice import Roll
from beadbag.rules.named import LEVEL_KINDS, NamedTest
from beadbag.rules.traits import key
from beadbag.sheet.character import Character
from beadbag.sheet.fields import Fault, Fields
from beadbag.sheet.named import COMBAT_SKILLS, read_cost
from beadbag_tools.errors import BadInput
from beadbag_tools.rolling.bot_pools import BotPool, must_be_a_difficulty, read_bot_pool
from beadbag_tools.rolling.finding import DAMAGE, find_attack, find_test, own_tests
from beadbag_tools.rolling.scene import Scene
from beadbag_tools.words import printable, tidy

if TYPE_CHECKING:
    from beadbag.rules.beads import TestKind
    from beadbag.rules.traits import Form, Harm

# Here the only adjustment is --penalty, and there is more room than on the display.
REASONS = {"adjusted": "penalty", "capped": "bonus at the cap", "Beast": "Beast Within"}


@dataclass(frozen=True)
class ReadyTest:
    """A test that is ready to be drawn. `dice` are the ones rolled by hand, if any."""

    sheet: Character
    state: State
    test: NamedTest
    plan: Pull | Roll
    dice: tuple[int, ...] | None

    def parts(self) -> list[tuple[int, str]]:
        """How its size came about."""
        parts = named_parts(self.sheet, self.state, self.test)
        return [(number, REASONS.get(why, why)) for number, why in parts]

    def entry(self, drawn: tuple[int, ...]) -> Entry:
        return Entry(test=self.test, plan=self.plan, drawn=drawn)

    def state_after(self, drawn: tuple[int, ...]) -> State:
        state = self.state.but()
        conclude(self.sheet, state, self.entry(drawn))
        return state


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        hint = " Give --moon, or the number of beads." if refusal.remedy == ASK_MOON else ""
        raise BadInput(printable(refusal.why) + hint) from None


@_refusals()
def pull(
    words: tuple[str, ...],
    kind: "TestKind | None",
    target: int | None,
    weapon: int | None,
    skill: str | None,
    bonus: int | None,
    willpower: bool,
    willpower_wounds: bool,
    traits: str | None,
    cost: str | None,
    **flags: Any,
) -> ReadyTest:
    scene = Scene("beads", **flags)
    if words:
        typed = tidy(" ".join(words))
        test = find_test(scene, typed, typed)
    elif kind == "frenzy":
        test = named.FRENZY_PULL
    elif kind == "combat" or weapon is not None:
        test = named.COMBAT
    else:
        raise BadInput("Say what to pull: a number, a trait such as will, or a test on the sheet.")
    test = _as_the_player_says(scene, test, traits, cost)
    kind = kind or (test.kind if weapon is None or test.kind == "frenzy" else "combat")
    if kind != test.kind:
        if kind == "frenzy" and not (test.number or test.traits):
            raise BadInput("A frenzy pull is at least one bead.")
        if test.kind == "frenzy":
            raise BadInput(f"The frenzy pull cannot be --test {kind}.")
        test = test.but(kind=kind, counts=counted_in(kind), weapon=0)
    if weapon is not None and kind != "combat":
        raise BadInput(f"--weapon belongs to combat, and this is a {kind} test.")
    if skill:
        if kind != "combat" or not test.traits:
            raise BadInput("--skill adds to a combat pull of Rage. Give --test combat, and no X.")
        test = test.but(skill=COMBAT_SKILLS.index(skill) + 1)
    if kind == "frenzy" and (target, bonus) != (None, None):
        raise BadInput("A frenzy pull takes no --target or --bonus: every bead must be Fire.")
    if willpower and willpower_wounds:
        raise BadInput("A Will point buys one thing: give --willpower or --willpower-wounds.")
    spent = "boost" if willpower else "wounds" if willpower_wounds else ""
    return _ask(scene, _changed(test, needs=target, weapon=weapon, bonus=bonus, willpower=spent))


@_refusals()
def roll(
    words: tuple[str, ...],
    difficulty: int | None,
    bonus: int | None,
    penalty: int | None,
    target: int | None,
    specialty: bool,
    willpower: bool,
    social: bool,
    dice: tuple[int, ...] | None,
    attack: str | None,
    hit: int | None,
    harm: "Harm | None",
    towards: "Form | None",
    goal: int | None,
    so_far: int | None,
    split: int | None,
    others: tuple[str, ...],
    traits: str | None,
    cost: str | None,
    **flags: Any,
) -> ReadyTest:
    scene, typed = Scene("dice", **flags), tidy(" ".join(words))
    bot = BotPool(typed, None, 0, False) if key(typed) in own_tests(scene) else read_bot_pool(typed)
    test = _for_a_fight(scene, find_test(scene, bot.pool, typed), attack, hit, harm, towards)
    test = _as_the_player_says(scene, test, traits, cost)
    if bot.difficulty is not None:
        must_be_a_difficulty(bot.difficulty, difficulty)
        difficulty = bot.difficulty
    if test.kind == "initiative" and (difficulty or target or specialty or goal):
        raise BadInput("Initiative is a total: it has no difficulty, target or specialty.")
    if test.kind in LEVEL_KINDS and specialty:
        raise BadInput("Damage and soak take no specialty.")
    if difficulty is not None:
        test = at_difficulty(scene.sheet, scene.state, test, difficulty)
    if goal:
        test = test.but(goal=goal)
        if (so_far or 0) >= goal:
            raise BadInput(f"--so-far has reached the goal of {goal} already.")
        add_to_total(scene.state, test, so_far or 0, False)
    elif so_far is not None:
        raise BadInput("--so-far belongs to an extended roll. Give its goal with --extended.")
    test = _changed(
        test,
        bonus=bonus,
        adjust=-(penalty or 0) - bot.penalty,
        needs=target,
        specialty=specialty or None,
        social=social or None,
        willpower="boost" if willpower or bot.willpower else "",
    )
    if test.social:
        scene.need(("rage", "will"), "A social roll")
    if split or others:
        test = _as_a_split(scene, test, split, others)
    return _ask(scene, test, dice)


def _as_a_split(
    scene: Scene, test: NamedTest, dice: int | None, others: tuple[str, ...]
) -> NamedTest:
    """Each of the other actions keeps a die. With no share given, it takes an even one."""
    sheet, state = scene.sheet, scene.state
    actions = [test] + [find_test(scene, tidy(other), tidy(other)) for other in others]
    for action in actions:
        scene.need(action.traits, "This split")
        if not action.may_split():
            raise BadInput(f"{printable(action.name)} cannot be part of a split action.")
    shared = min(unsplit_pool(sheet, state, action) for action in actions)
    if shared < max(2, len(actions)):
        raise BadInput(f"The smallest pool is {max(0, shared)}, and each action needs a die.")
    state.split_pool, state.split_used = (shared, len(others)) if others else (0, 0)
    return test.but(split=dice or shared // len(actions))


def _as_the_player_says(
    scene: Scene, test: NamedTest, traits: str | None, cost: str | None
) -> NamedTest:
    """What a Gift with only a name takes."""
    if (traits, cost) != (None, None) and not test.unknown:
        raise BadInput("--traits and --cost are for a Gift that the sheet gives only by name.")
    if traits is not None:
        drawn = find_test(scene, tidy(traits), tidy(traits))
        test = test.but(traits=drawn.traits, number=drawn.number)
    if cost is not None:
        faults: list[Fault] = []
        test = test.but(cost=read_cost(Fields({"cost": cost}, (), faults)))
        if faults:
            raise BadInput(f"--{printable(str(faults[0]))}")
    return test


def _for_a_fight(
    scene: Scene,
    test: NamedTest,
    attack: str | None,
    hit: int | None,
    harm: "Harm | None",
    towards: "Form | None",
) -> NamedTest:
    """Set the scene that a fight's roll needs, as the device would have it by then."""
    state, name = scene.state, key(test.name)
    for option, given, belongs in (
        ("--attack", attack, ("damage",)),
        ("--hit", hit, LEVEL_KINDS),
        ("--harm", harm, ("soak",)),
        ("--to", towards, ("shift",)),
    ):
        if given is not None and name not in belongs:
            raise BadInput(f"{option} belongs to `roll {'` or `roll '.join(belongs)}`.")
    if attack is not None:
        state.attack, state.attack_successes = find_attack(scene, attack), hit or 1
        return damage_test(scene.sheet, state)
    if test is DAMAGE:
        raise BadInput("Say whose damage it is, as in --attack claw.")
    if harm or (hit and name == "soak"):
        test = test.but(kind="soak", harm=harm or "lethal", levels=hit or 0)
        state.hit_levels, state.hit_harm = test.levels, test.harm
    elif hit:
        test = test.but(levels=hit)
    elif towards:
        test = shift_test(scene.sheet, towards)
    elif not state.wounds and test.kind in ("regenerate", "remain-active"):
        scene.wound(1 if test.kind == "regenerate" else "incapacitated")
    return test


@_refusals()
def frenzy(dice: tuple[int, ...] | None, **flags: Any) -> ReadyTest:
    scene = Scene("dice", **flags)
    scene.need(("rage",), "A frenzy roll")
    return _ask(scene, named.FRENZY_ROLL, dice)


def _changed(test: NamedTest, **flags: object) -> NamedTest:
    return test.but(**{field: value for field, value in flags.items() if value is not None})


def _ask(scene: Scene, test: NamedTest, dice: tuple[int, ...] | None = None) -> ReadyTest:
    scene.need(test.traits, "This test")
    # Nothing is saved here, so a bonus, a penalty and a target can be as large as a whole pool.
    plan = perform(plan_and_pay, scene.sheet, scene.state.but(), test).plan
    assert plan
    if dice is not None and len(dice) != plan.size:
        raise BadInput(f"The pool is {plan.size}, but --dice gives {len(dice)}.")
    return ReadyTest(scene.sheet, scene.state, test, plan, dice)
