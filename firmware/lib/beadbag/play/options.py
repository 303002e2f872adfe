"""What can be changed in a test before it is drawn."""

from beadbag.play import plans
from beadbag.play.catalogue import own_place
from beadbag.play.draw import LIMITS, prepare
from beadbag.play.entry_kinds import perform
from beadbag.play.extended import may_extend
from beadbag.play.moves.move import Option
from beadbag.play.split import largest_share, may_split
from beadbag.play.state import Refusal, State
from beadbag.rules import named
from beadbag.rules.beads import PULL_KINDS, counted_in
from beadbag.rules.dice import EASIEST, HARDEST
from beadbag.rules.named import FIGHT_KINDS, FRENZY_KINDS, LEVEL_KINDS, NamedTest
from beadbag.rules.traits import POINTS, label
from beadbag.rules.value import held_to
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COSTS = ("will-cost", "rage-cost", "gnosis-cost")


def options(sheet: Character, state: State, test: NamedTest) -> list[Option]:
    """The likeliest come first."""
    found = _of_unknown_gift(sheet, state, test) if test.unknown else []
    if not test.game:
        return found
    found += (_of_roll if test.game == "dice" else _of_pull)(sheet, state, test)
    found.append(_number(test, "adjust", "Adjust size"))
    if _is_hurt(sheet, state, test):
        found.append(Option("excused", "Ignore wounds", test.excused))
    return found


def with_option(
    sheet: Character, state: State, test: NamedTest, code: str, value: object
) -> NamedTest:
    """The test with one option changed. It refuses a value that is not on offer."""
    for option in options(sheet, state, test):
        if option.code == code:
            option.must_allow(value)
            break
    else:
        raise Refusal(f"{test.name} has no such option.")
    if value == option.value:
        return test
    changed = _changed(sheet, state, test, code, value)
    plan = perform(prepare, sheet, state.but(), changed).plan
    if plan and changed.willpower and not test.willpower:
        before = plans.plan(sheet, state, test)
        if (plan.size, plan.sure) == (before.size, before.sure):
            raise Refusal("The point would add nothing to this test.")
    return changed


def _changed(sheet: Character, state: State, test: NamedTest, code: str, value: "Any") -> NamedTest:
    if code == "difficulty":
        return plans.at_difficulty(sheet, state, test, value)
    if code == "defence":
        return test.but(levels=state.attack_successes - value)
    if code == "willpower" and test.game == "dice":
        return test.but(willpower="boost" if value else "")
    if code == "needs" and test.game == "beads" and not test.is_number():
        return test.but(harder=value - test.needs)  # it departs from the rules or the sheet
    if code == "kind":
        return test.but(kind=value, counts=counted_in(value), weapon=0, willpower="")
    if code in COSTS:
        return test.but(cost=tuple([value if code == c else n for c, n in zip(COSTS, test.cost)]))
    if code == "trait" and not value:
        return test.but(game="", traits=(), willpower="", split=0, goal=0)
    if code == "trait":
        return test.but(game=state.game, traits=(value,) + test.traits[1:], split=0)
    if code == "second-trait":
        return test.but(traits=test.traits[:1] + ((value,) if value else ()), split=0)
    return test.but(**{code: value})


def _number(test: NamedTest, field: str, name: str) -> Option:
    return Option(field, name, getattr(test, field), LIMITS[field])


def _is_hurt(sheet: Character, state: State, test: NamedTest) -> bool:
    return plans.feels_wounds(sheet, test) and plans.wound_penalty(sheet, state) > 0


def _on_the_sheet(sheet: Character, test: NamedTest) -> "NamedTest | None":
    index = own_place(sheet, test.game, test.name)
    return None if index is None else sheet.tests[index]


def _of_unknown_gift(sheet: Character, state: State, test: NamedTest) -> list[Option]:
    rated = [t for t in sheet.traits() if t not in ("gnosis", "rank") and sheet.rating(t)]
    traits = [(trait, label(trait)) for trait in ["gnosis"] + rated]
    first, second = (test.traits + ("", ""))[:2]
    name = "Roll of" if state.game == "dice" else "Pull of"
    found = [Option("trait", name, first, None, traits + [("", "No draw")])]
    if first:
        found.append(Option("second-trait", "Plus", second, None, [("", "Nothing")] + traits))
    for at in (2, 0, 1) if state.game == "dice" else (2, 0):
        name = label(POINTS[at]) + " cost"
        found.append(Option(COSTS[at], name, test.cost[at], (0, named.MOST_COST)))
    return found


def _of_pull(sheet: Character, state: State, test: NamedTest) -> list[Option]:
    found = []
    if test.is_number():
        kinds = [(kind, label(kind)) for kind in PULL_KINDS]
        found.append(Option("kind", "Kind", test.kind, None, kinds))
    if test.kind == "combat":
        own = _on_the_sheet(sheet, test)
        if not own:  # a weapon on the sheet is as the sheet says
            found.append(_number(test, "weapon", "Weapon"))
        if test.traits and not (own and own.skill):
            skills = ((0, "None"), (1, "Hobby"), (2, "Profession"))
            found.append(Option("skill", "Combat Skill", test.skill, None, skills))
    if test.kind in FRENZY_KINDS:
        return found
    buys = [("", "Keep the point"), ("boost", "One success sure")]
    if _is_hurt(sheet, state, test):
        buys.append(("wounds", "No wound penalty"))
    found.append(Option("willpower", "Will point", test.willpower, None, buys))
    found.append(_number(test, "bonus", "Bonus"))
    if test.kind != "combat":
        needs = held_to(test.needs + test.harder, *LIMITS["needs"])
        found.append(Option("needs", "Needs", needs, LIMITS["needs"]))
    if test.is_number() and test.kind == "plain":
        found.append(Option("counts", "Counts", test.counts, None, list(enumerate(sheet.kinds))))
    return found


def _of_roll(sheet: Character, state: State, test: NamedTest) -> list[Option]:
    if test.kind == "initiative":
        return []
    found = []
    specialty = Option("specialty", "Specialty", test.specialty)
    specialty.note = sheet.specialty(test.traits)
    may_specialise = test.kind not in LEVEL_KINDS + FRENZY_KINDS and not sheet.switches.tens_twice
    if may_specialise and specialty.note:
        found.append(specialty)
    if test.kind == "damage" and test.attack:
        hit = state.attack_successes
        found.append(Option("defence", "Their defence", hit - test.levels, (0, hit - 1)))
    most = largest_share(sheet, state, test) if may_split(test) else 0
    split = [Option("split", "Split", test.split, (0, most))] if most > 0 else []
    fights = state.fight or test.attack or test.kind == "dodge" or test.split
    found += split if fights else []
    difficulty = plans.called_difficulty(sheet, state, test)
    found.append(Option("difficulty", "Difficulty", difficulty, (EASIEST, HARDEST)))
    if plans.may_spend_will(sheet, test):
        found.append(Option("willpower", "Willpower", bool(test.willpower)))
    if test.kind in FRENZY_KINDS:
        return found
    found.append(_number(test, "bonus", "Bonus dice"))
    if may_specialise and not specialty.note:
        found.append(specialty)
    if not (test.attack or test.kind in FIGHT_KINDS):
        own = _on_the_sheet(sheet, test)
        least = max(1, own.needs if own else 1)  # never less than the sheet asks
        found.append(Option("needs", "Needs", max(1, test.needs), (least, named.MOST_NEEDED)))
        if may_extend(test):
            found.append(_number(test, "goal", "Extended to"))
        if not (own and own.social) and test.name != named.BLUFF.name:
            found.append(Option("social", "Social", test.social))
    return found + ([] if fights else split)
