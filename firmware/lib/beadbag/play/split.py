"""Split actions: the smallest of their pools is shared among them, at least one die each.

Nothing is declared beforehand. Each roll takes its dice, and the next may take what is left of the
smallest pool so far.
"""

from beadbag.play.plans import unsplit_pool
from beadbag.play.state import NEXT_TURN, Refusal, State
from beadbag.rules.dice import MOST_DICE
from beadbag.rules.named import NamedTest
from beadbag.sheet.character import Character


def largest_share(sheet: Character, state: State, test: NamedTest) -> int:
    """The first action must leave a die for the second."""
    shared = min(unsplit_pool(sheet, state, test), state.split_pool or MOST_DICE)
    return shared - (state.split_used or 1)


def with_its_share(sheet: Character, state: State, test: NamedTest) -> NamedTest:
    """For a split that is under way: an action starts with all the dice that are left."""
    if not test.split and test.may_split():
        return test.but(split=max(1, largest_share(sheet, state, test)))
    return test


def take_share(sheet: Character, state: State, test: NamedTest) -> None:
    if not test.may_split():
        raise Refusal("That roll cannot be split.")
    most = largest_share(sheet, state, test)
    if most < 1 and state.split_used:
        raise Refusal("This turn's split has no dice left for it.", NEXT_TURN)
    if not 1 <= test.split <= most:
        raise Refusal(f"Its share of the split is {max(0, most)} dice at most.")
    pool, used = most + (state.split_used or 1), state.split_used + test.split
    state.split_pool, state.split_used = (pool, used) if used < pool else (0, 0)
