"""What a player says of a Gift that the sheet gives only by name: its draw and its cost."""

from beadbag.play.moves.move import Option
from beadbag.play.state import State
from beadbag.rules import named
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import POINTS, label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COSTS = ("will-cost", "rage-cost", "gnosis-cost")


def gift_options(sheet: Character, state: State, test: NamedTest) -> list[Option]:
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


def with_gift_option(state: State, test: NamedTest, code: str, value: "Any") -> NamedTest:
    if code in COSTS:
        return test.but(cost=tuple([value if code == c else n for c, n in zip(COSTS, test.cost)]))
    if code == "second-trait":
        return test.but(traits=test.traits[:1] + ((value,) if value else ()), split=0)
    if value:
        return test.but(game=state.game, traits=(value,) + test.traits[1:], split=0)
    return test.but(game="", traits=(), willpower="", split=0, goal=0)
