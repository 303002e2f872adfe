"""A number to set with the arrows or the knob."""

from beadbag.rules.value import held_to
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.widget import Widget
from beadbag.wording.fitting import fit, row
from beadbag.wording.numbers import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from beadbag.ui.screen import Text


class Dial(Widget):
    span: tuple[int, int]

    def __init__(
        self,
        ui: Navigator,
        title: str,
        value: int,
        span: tuple[int, int],
        then: "Callable[[int], object]",
        says: "Callable[[int], str] | None" = None,
    ) -> None:
        """`says` gives a row that tells what a number would mean."""
        super().__init__(ui, title)
        self.span, self._then, self._says = span, then, says
        self.cursor = held_to(value, *span)

    def move(self, step: int) -> None:
        low, high = self.span
        self.cursor = low + (self.cursor - step - low) % (high - low + 1)
        self.enter()

    def turn(self, steps: int) -> None:
        self.move(-steps)

    def enter_number(self, number: int) -> None:
        self.cursor = number
        self.choose()

    def choose(self) -> None:
        self.ui.defer(lambda: self._then(self.cursor))

    def text(self) -> "Text":
        says = self._says(self.cursor) if self._says else ""
        lines = [fit(self.title), "", "", fit(says), row("▲▼ change", "PULL: OK")]
        return lines, signed(self.cursor) if self.span[0] < 0 else str(self.cursor)
