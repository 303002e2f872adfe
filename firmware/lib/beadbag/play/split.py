"""Split actions: the smallest of their pools is shared among them, at least one die each.

Nothing is declared beforehand. Each roll takes its dice, and the next may take what is left of the
smallest pool so far.
"""

from beadbag.play.plans import unsplit_pool
from beadbag.play.state import NEXT_TURN, Refusal, State
from beadbag.rules.dice import MOST_DICE
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import POINTS
from beadbag.sheet.character import Character


def may_split(test: NamedTest) -> bool:
    """Whether it is an action. A roll of Will, Rage or Gnosis alone is not one."""
    one_point = len(test.traits) == 1 and test.traits[0] in POINTS
    is_action = test.kind in ("plain", "gift", "dodge") and not (one_point or test.goal)
    return test.game == "dice" and is_action


def largest_share(sheet: Character, state: State, test: NamedTest) -> int:
    """The first action must leave a die for the second."""
    shared = min(unsplit_pool(sheet, state, test), state.split_pool or MOST_DICE)
    return shared - (state.split_used or 1)


def with_its_share(sheet: Character, state: State, test: NamedTest) -> NamedTest:
    """While a split is under way, an action starts with all the dice that are left."""
    if state.split_used and not test.split and may_split(test):
        return test.but(split=max(1, largest_share(sheet, state, test)))
    return test


def take_share(sheet: Character, state: State, test: NamedTest) -> None:
    if not may_split(test):
        raise Refusal("That roll cannot be split.")
    most = largest_share(sheet, state, test)
    if most < 1 and state.split_used:
        raise Refusal("This turn's split has no dice left for it.", NEXT_TURN)
    if not 1 <= test.split <= most:
        raise Refusal(f"Its share of the split is {max(0, most)} dice at most.")
    pool, used = most + (state.split_used or 1), state.split_used + test.split
    state.split_pool, state.split_used = (pool, used) if used < pool else (0, 0)
