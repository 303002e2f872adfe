"""Lines to read, a page at a time."""

from beadbag.parts import ROWS
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.widget import Widget
from beadbag.wording.fitting import fit, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.ui.screen import Text, Then


class Page(Widget):
    """A hint stays in the last row, and says what PULL does."""

    def __init__(
        self,
        ui: Navigator,
        title: str,
        lines: list[str],
        hint: str = "",
        then: "Then | None" = None,
    ) -> None:
        super().__init__(ui, title)
        self.lines, self._hint, self.then = lines, hint, then
        self._room = ROWS - 2 if hint else ROWS - 1
        self._pages = max(1, (len(lines) - 1) // self._room + 1)

    def move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % self._pages

    def choose(self) -> None:
        self.ui.back()
        if self.then:
            self.ui.defer(self.then)

    def text(self) -> "Text":
        first = self.cursor * self._room
        lines = (self.lines[first : first + self._room] + [""] * ROWS)[: self._room]
        more = "" if self._pages == 1 else "▼" if self.cursor + 1 < self._pages else "▲"
        lines.insert(0, row(self.title, more))
        return lines + [fit(self._hint)] if self._hint else lines, ""
