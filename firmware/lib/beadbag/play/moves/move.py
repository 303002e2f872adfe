"""A move is one thing that a player can choose. Screens and pages only show moves."""

from beadbag.loading import seldom
from beadbag.play.draw import prepare
from beadbag.play.entry_kinds import perform
from beadbag.play.split import with_its_share
from beadbag.play.state import Entry, Refusal, State
from beadbag.rules.named import NamedTest
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    Ask = Callable[[Character, State], list["Option"]]


class Option:
    """A value for the player to give: a number in `span`, one of `choices`, or else yes or no."""

    note = ""  # a name that goes with it, such as a specialty's

    def __init__(
        self,
        code: str,
        label: str,
        value: "Any",
        span: "tuple[int, int] | None" = None,
        choices: "Sequence[tuple[Any, str]]" = (),
    ) -> None:
        """`value` is what it is now, or the likeliest answer. A choice is a value and its label."""
        self.code, self.label, self.value = code, label, value
        self.span, self.choices = span, choices

    @seldom
    def must_allow(self, value: object) -> None:
        if self.span:
            allowed = type(value) is int and self.span[0] <= value <= self.span[1]
        elif self.choices:
            allowed = any([value == choice for choice, _ in self.choices])
        else:
            allowed = type(value) is bool
        if not allowed:
            raise Refusal(f"{self.label} cannot be {value}.")


class Move:
    """One that draws nothing is made by `keeper.do(move.action, *move.details, *answers)`."""

    draws = False
    note = ""  # a few words to stand beside the label
    cost: tuple[int, ...] = (0, 0, 0)  # Will, Rage, Gnosis
    _ask: "Ask | None" = None

    def __init__(
        self, code: str, label: str, action: "Callable[..., Any]", *details: "Any"
    ) -> None:
        """`code` says what kind of move it is, and never changes. The label is for people."""
        self.code, self.label, self.action, self.details = code, label, action, details

    def noting(self, note: str) -> "Move":
        self.note = note
        return self

    def costing(self, will: int, rage: int = 0, gnosis: int = 0) -> "Move":
        self.cost = will, rage, gnosis
        return self

    def asking(self, ask: "Ask") -> "Move":
        self._ask = ask
        return self

    @seldom
    def key(self) -> str:
        """It tells the move from every other that is on offer, as in "shift:crinos"."""
        names = [getattr(detail, "name", detail) for detail in self.details]
        return ":".join([self.code] + [str(name) for name in names if type(name) in (str, int)])

    def asks(self, sheet: Character, state: State) -> list[Option]:
        """What the player must say before it can be made."""
        return self._ask(sheet, state) if self._ask else []

    def test(self, sheet: Character, state: State, *answers: object) -> NamedTest:
        """For a move that draws: the test to preview, to change by its options, and to draw."""
        test: NamedTest = self.action(sheet, state, *(self.details + answers))
        return with_its_share(sheet, state, test) if state.split_used else test

    @seldom
    def tried(self, sheet: Character, state: State, *answers: object) -> Entry:
        """The entry that it would save, short of any draw. Nothing is changed."""
        asks = self.asks(sheet, state)
        answers += tuple([ask.value for ask in asks[len(answers) :]])
        for ask, answer in zip(asks, answers):
            ask.must_allow(answer)
        if self.draws:
            return perform(prepare, sheet, state.but(), self.test(sheet, state, *answers))
        return perform(self.action, sheet, state.but(), *(self.details + answers))

    @seldom
    def refusal(self, sheet: Character, state: State, *answers: object) -> "Refusal | None":
        """Why it cannot be made just now, or None. A missing answer is taken as the likeliest."""
        try:
            self.tried(sheet, state, *answers)
        except Refusal as refusal:
            return refusal
        return None


class Draw(Move):
    """A move whose action gives a test. It is made by `keeper.draw(move.test(...))`."""

    draws = True


def draw_of(code: str, test: NamedTest) -> Move:
    return Draw(code, test.name, lambda sheet, state: test)
