import pytest

from beadbag.play import draw, plans
from beadbag.play.entry_kinds import perform
from beadbag.play.state import Refusal, State
from beadbag.rules import named
from beadbag.rules.traits import POINTS
from beadbag.sheet.check import check
from characters import REED


class Table:
    """A character in play, with no device. As with the keeper, a refusal changes nothing."""

    def __init__(self, game, state=None, test=None, **sheet):
        own = {"tests": [{"name": "Own", **test}]} if test else {}
        self.sheet = check({"name": "Runa", "will": 5, "rage": 4, "gnosis": 4, **own, **sheet})
        points = {point: self.sheet.rating(point) for point in POINTS}
        self.other_game = "beads" if game == "dice" else "dice"
        self.state = State(game=game, **points).but(**(state or {}))

    def do(self, action, *details):
        state = self.state.but()
        entry = perform(action, self.sheet, state, *details)
        self.state = state
        return entry

    def refusal(self, action, *details):
        with pytest.raises(Refusal) as refused:
            self.do(action, *details)
        return refused.value

    def test(self, what, **changes):
        """A number, traits like "wits+empathy", a named test, or the sheet's: "own" or its name."""
        if isinstance(what, int):
            what = named.by_number(self.state.game, what)
        elif what == "own":
            (what,) = [test for test in self.sheet.tests if test.game in (self.state.game, "")]
        elif isinstance(what, str) and what[0].isupper():
            (what,) = [t for t in self.sheet.tests if t.name == what and t.game != self.other_game]
        elif isinstance(what, str):
            what = named.by_traits(self.state.game, *what.split("+"))
        return what.but(**changes)

    def plan(self, what, **changes):
        return plans.plan(self.sheet, self.state, self.test(what, **changes))

    def refuses(self, what, **changes):
        return self.refusal(draw.prepare, self.test(what, **changes))

    def _make(self, test, loaded):
        left = list(loaded)
        entry = self.do(draw.make, test, lambda count: bytes([left.pop(0)]))
        assert not left, "fewer were drawn than the test expects"
        return entry.plan.score(entry.drawn) if entry.plan else None

    def use(self, name):
        return self.do(draw.make, self.test(name), None)

    def parts(self, what, **changes):
        parts = plans.size_parts(self.sheet, self.state, self.test(what, **changes))
        return [part for part in parts if part[0]]

    def succeed(self, what, successes, **changes):
        """Make the roll so that it has this many successes, and no 1s."""
        size = self.plan(what, **changes).size
        return self.roll(what, [10] * successes + [2] * (size - successes), **changes)

    def track(self):
        return tuple(self.state.harms())

    def roll(self, what, faces, **changes):
        """Make the roll with dice that are loaded to show these faces."""
        return self._make(self.test(what, **changes), [face - 1 for face in faces])

    def pull(self, what, skill=0, fire=0, **changes):
        """Make the pull so that these beads come out: Skill is the first in the bag, then Fire."""
        first_fire = self.sheet.bag(self.state.form)[0] - skill
        return self._make(self.test(what, **changes), [0] * skill + [first_fire] * fire)

    def frenzy(self, successes):
        size = self.plan(named.FRENZY_ROLL).size
        return self.roll(named.FRENZY_ROLL, [10] * successes + [2] * (size - successes))[1]


@pytest.fixture
def beads():
    return lambda **given: Table("beads", **given)


@pytest.fixture
def dice():
    return lambda **given: Table("dice", **given)


@pytest.fixture
def reed():
    """The character of the worked examples of a fight, playing dice."""
    return lambda form="homid", state=None, **sheet: Table(
        "dice", {"form": form, **(state or {})}, **{**REED, **sheet}
    )
