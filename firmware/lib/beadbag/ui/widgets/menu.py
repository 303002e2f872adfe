"""A list to choose from."""

from beadbag.parts import ROWS
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.widget import Widget
from beadbag.wording.fitting import WIDTH, row, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Unpack

    from beadbag.ui.navigator import Details
    from beadbag.ui.screen import Text

MOST_KEYS = 9


def in_words(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


class Item:
    """A label, and the function that choosing it calls with these details."""

    value = ""

    def __init__(
        self, label: str, then: "Callable[[Unpack[Details]], object]", *details: "Unpack[Details]"
    ) -> None:
        self.label, self._then, self._details = label, then, details

    def showing(self, value: object) -> "Item":
        """The value stands at the right of the row."""
        self.value = in_words(value)
        return self

    def choose(self) -> None:
        self._then(*self._details)


class Menu(Widget):
    """Items given as a function are dropped while it is covered, and made again afterwards."""

    corner = ""  # what stands beside the title, in place of the arrows that show where more is
    is_a_loop = False  # its last items belong above its first, so there is always more both ways
    keys = 0  # how many of its rows a MacroPad's keys choose

    def __init__(
        self,
        ui: Navigator,
        title: str,
        items: "list[Item] | Callable[[], list[Item]]",
        cursor: int = 0,
        note: str = "",
    ) -> None:
        super().__init__(ui, title)
        self._items, self.cursor = items, cursor
        self.notes = wrap(note)[: ROWS - 2]

    def enter(self) -> None:
        self.items = self._items if isinstance(self._items, list) else self._items()
        self.cursor %= len(self.items)

    def cover(self) -> None:
        self.items = []  # they hold their moves' code in the heap

    def count(self) -> int:
        if not self.items:  # it has come to the top with no call of enter()
            self.enter()
        return len(self.items)

    def item(self, index: int) -> Item:
        return self.items[index]

    def move(self, step: int) -> None:
        count = self.count()
        self.cursor = (self.cursor + step) % count

    def choose(self) -> None:
        self.count()
        self.ui.defer(self.item(self.cursor).choose)

    def number_the_rows(self) -> None:
        self.keys = min(self.count(), MOST_KEYS)
        self.span = 1, self.keys

    def enter_number(self, number: int) -> None:
        self.cursor = number - 1
        self.choose()

    def _page(self) -> range:
        """The list turns a page at a time, since a cursor is far quicker to draw than four rows."""
        room, count = ROWS - 1 - len(self.notes), self.count()
        first = self.cursor - self.cursor % room
        return range(first, min(first + room, count))

    def text(self) -> "Text":
        page = self._page()
        above, below = self.is_a_loop or page[0], self.is_a_loop or page[-1] + 1 < self.count()
        more = ("▲" if above else " ") + ("▼" if below else " ") if above or below else ""
        lines = [row(self.title, self.corner or more)] + self.notes
        for index in page:
            item = self.item(index)
            mark = ">" if index == self.cursor else " "
            value = f"{item.value} {index + 1}".strip() if index < self.keys else item.value
            lines.append(mark + row(item.label, value, WIDTH - 1))
        return lines, ""
