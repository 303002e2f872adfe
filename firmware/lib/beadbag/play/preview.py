"""The last look before a draw: the plan, how its numbers came about, its cost and its odds."""

from beadbag.play import plans
from beadbag.play.draw import cost, prepare
from beadbag.play.entry_kinds import perform
from beadbag.play.state import State
from beadbag.rules.named import NamedTest
from beadbag.rules.odds import Odds
from beadbag.rules.traits import in_form, label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.play.plans import Parts


def named_parts(sheet: Character, state: State, test: NamedTest) -> "Parts":
    """What makes up its size: each trait by name, then any number, then all that changes it."""
    natural, *changes = plans.size_parts(sheet, state, test)
    terms = [
        (in_form(trait, sheet.rating(trait), state.form), label(trait)) for trait in test.traits
    ]
    if test.number or not terms:
        terms.append((test.number, "") if terms else natural)
    return terms + [part for part in changes if part[0]]


class Preview:
    """Making one raises the Refusal that drawing the test would. It changes nothing."""

    odds: "Odds | None" = None  # not yet counted. Initiative has none, as it cannot fail

    def __init__(self, sheet: Character, state: State, test: NamedTest) -> None:
        self.plan = plan = perform(prepare, sheet, state.but(), test).plan  # None with no draw
        self.cost = cost(sheet, state, test)
        self.parts = named_parts(sheet, state, test) if plan else []
        self.difficulty: Parts = []
        if plan and test.kind != "initiative":
            # For a hit that waits, the chance that matters is of soaking all of it.
            soaking = test.kind == "soak" and test.levels
            self.odds = Odds(plan.but(target=test.levels) if soaking else plan, False)
            if test.game == "dice":
                called, *changes = plans.difficulty_parts(sheet, state, test)
                self.difficulty = [called] + [part for part in changes if part[0]]
