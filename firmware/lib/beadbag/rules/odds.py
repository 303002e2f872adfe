"""Exact odds, as whole numbers of ways, scored by the same code as the play."""

from beadbag.rules.beads import Pull
from beadbag.rules.dice import Roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator


def choose(among: int, taken: int) -> int:
    ways = 1
    for step in range(taken):
        ways = ways * (among - step) // (step + 1)
    return ways


class Odds:
    """Counted in short steps, so that the device can watch its buttons in between."""

    _steps: "Iterable[None]"

    def __init__(self, plan: "Pull | Roll", by_successes: bool = True) -> None:
        """Without `by_successes` only the outcomes are kept. A board has no room for more."""
        self.total, self._by_successes = 0, by_successes
        self.successes: dict[int, int] = {}
        self.outcomes: dict[str, int] = {}
        self.done = False
        self._steps = self._pull(plan) if isinstance(plan, Pull) else self._roll(plan)

    def step(self) -> None:
        for _ in self._steps:
            return
        # On a board, even a generator that has ended holds on to its numbers.
        self._steps, self.done = (), True

    def finish(self) -> "Odds":
        while not self.done:
            self.step()
        return self

    def ways(self, *outcomes: str) -> int:
        return sum([self.outcomes.get(outcome, 0) for outcome in outcomes])

    def _add(self, score: tuple[int, str], ways: int) -> None:
        if ways:
            successes, outcome = score
            self.total += ways
            if self._by_successes:
                self.successes[successes] = self.successes.get(successes, 0) + ways
            self.outcomes[outcome] = self.outcomes.get(outcome, 0) + ways

    def _pull(self, pull: Pull) -> "Iterator[None]":
        good = pull.bag[pull.counts]
        others = sum(pull.bag) - good
        for count in range(min(good, pull.size) + 1):
            self._add(pull.judge(count), choose(good, count) * choose(others, pull.size - count))
            yield

    def _roll(self, roll: Roll) -> "Iterator[None]":
        """Raise one die's polynomial to the pool's size, by J. C. P. Miller's recurrence."""
        worths = [roll.worth(face) for face in range(1, 11)]
        least, size = min(worths), roll.size
        die = [worths.count(worth) for worth in range(least, max(worths) + 1)]
        # Every botch is among the rolls that are worth nothing or less.
        botches = (roll.difficulty - 1) ** size - (roll.difficulty - 2) ** size
        self._add(roll.judge(0, True), botches)
        terms = [die[0] ** size]
        barren = -botches
        for power in range((len(die) - 1) * size + 1):
            if power:
                term = 0
                for back in range(1, min(power + 1, len(die))):
                    term += ((size + 1) * back - power) * die[back] * terms[-back]
                terms.append(term // (power * die[0]))
                del terms[: -len(die)]  # only the last few are needed again
            worth = power + least * size
            if worth > 0:
                self._add(roll.judge(worth), terms[-1])
            else:
                barren += terms[-1]
            yield
        self._add(roll.judge(0), barren)
