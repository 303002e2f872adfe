"""A list that is laid out as a MacroPad's keys 1 to 9 are."""

from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item, Menu
from beadbag.wording.fitting import WIDTH, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from beadbag.ui.screen import Text

KEYS, ACROSS, CELL = 9, 3, 6


class Grid(Menu):
    """Short names, laid out as the keys are and filled a column at a time.

    With more than nine, key 9 turns the page. The last row has the item that the knob is on.
    """

    span = 1, KEYS

    def _page(self) -> range:
        room = KEYS if self.count() <= KEYS else KEYS - 1
        first = self.cursor - self.cursor % room
        return range(first, min(first + room, self.count()))

    def enter_number(self, number: int) -> None:
        page, cell = self._page(), (number - 1) % ACROSS * ACROSS + (number - 1) // ACROSS
        if cell < len(page):
            self.cursor = page[cell]
            self.choose()
        elif number == KEYS:
            self.cursor = (page[-1] + 1) % self.count()

    def text(self) -> "Text":
        cells = [self.items[index].label[:CELL] for index in self._page()]
        cells += [""] * (KEYS - len(cells))
        if len(self.items) > KEYS:
            cells[-1] = "More ▼"
        rows = [[cells[top + ACROSS * column] for column in range(ACROSS)] for top in range(ACROSS)]
        lines = [" ".join([cell + " " * (CELL - len(cell)) for cell in each]) for each in rows]
        item = self.items[self.cursor]
        return [row(self.title)] + lines + [">" + row(item.label, item.value, WIDTH - 1)], ""


def grid(ui: Navigator, title: str, items: "Callable[[], list[Item]]") -> Menu:
    """A board loads a function's file only when it is called, so a handheld never loads this."""
    return Grid(ui, title, items)
