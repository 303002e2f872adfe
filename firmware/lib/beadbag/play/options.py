"""What can be changed in a test before it is drawn."""

from beadbag.loading import seldom
from beadbag.play import plans
from beadbag.play.catalogue import own_place
from beadbag.play.draw import LIMITS, prepare
from beadbag.play.entry_kinds import perform
from beadbag.play.extended import may_extend
from beadbag.play.gift_options import gift_options, with_gift_option
from beadbag.play.moves.move import Option
from beadbag.play.pull_options import pull_options
from beadbag.play.split import largest_share
from beadbag.play.state import Refusal, State
from beadbag.rules import named
from beadbag.rules.beads import counted_in
from beadbag.rules.dice import EASIEST, HARDEST
from beadbag.rules.named import FIGHT_KINDS, FRENZY_KINDS, LEVEL_KINDS, NamedTest
from beadbag.rules.traits import key
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def options(sheet: Character, state: State, test: NamedTest) -> list[Option]:
    """The likeliest come first."""
    found = gift_options(sheet, state, test) if test.unknown else []
    if not test.game:
        return found
    hurt = plans.feels_wounds(sheet, test) and plans.wound_penalty(sheet, state) > 0
    if test.game == "dice":
        found += _of_roll(sheet, state, test)
    else:
        found += pull_options(sheet, test, _on_the_sheet(sheet, test), hurt)
    found.append(_number(test, "adjust", "Adjust size"))
    if hurt:
        found.append(Option("excused", "Ignore wounds", test.excused))
    return found


@seldom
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
    if code.endswith("trait") or code.endswith("cost"):
        return with_gift_option(state, test, code, value)
    return test.but(**{code: value})


def _number(test: NamedTest, field: str, name: str) -> Option:
    return Option(field, name, getattr(test, field), LIMITS[field])


def _on_the_sheet(sheet: Character, test: NamedTest) -> "NamedTest | None":
    index = own_place(sheet, test.game, key(test.name))
    return None if index is None else sheet.tests[index]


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
    most = largest_share(sheet, state, test) if test.may_split() else 0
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
        found += _of_ordinary_roll(sheet, test)
    return found + ([] if fights else split)


def _of_ordinary_roll(sheet: Character, test: NamedTest) -> list[Option]:
    own = _on_the_sheet(sheet, test)
    least = max(1, own.needs if own else 1)  # never less than the sheet asks
    found = [Option("needs", "Needs", max(1, test.needs), (least, named.MOST_NEEDED))]
    if may_extend(test):
        found.append(_number(test, "goal", "Extended to"))
    if not (own and own.social) and test.name != named.BLUFF.name:
        found.append(Option("social", "Social", test.social))
    return found
