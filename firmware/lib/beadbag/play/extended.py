"""An extended roll: the successes of one roll after another, added up towards a goal."""

from binascii import crc32

from beadbag.loading import seldom
from beadbag.play.state import State
from beadbag.rules.named import FIGHT_KINDS, FRENZY_KINDS, MOST_GOAL, NamedTest


def may_extend(test: NamedTest) -> bool:
    in_a_fight = test.attack or test.split or test.kind in FIGHT_KINDS + FRENZY_KINDS
    return test.game == "dice" and not in_a_fight


def _task(test: NamedTest) -> int:
    return crc32(" ".join(test.traits).encode(), test.number) & 0xFF


def total_so_far(state: State, test: NamedTest) -> int:
    """What this roll would add to. Another pool or goal, or a goal that was met, starts at 0."""
    goes_on = (state.goal, state.task) == (test.goal, _task(test)) and state.progress < state.goal
    return state.progress if goes_on else 0


@seldom
def add_to_total(state: State, test: NamedTest, successes: int, botched: bool) -> None:
    state.progress = 0 if botched else min(total_so_far(state, test) + successes, MOST_GOAL)
    state.goal, state.task = test.goal, _task(test)
