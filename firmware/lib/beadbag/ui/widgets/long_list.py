"""A list that spares the heap. Forty of a sheet's tests, as items, would take a quarter of it."""

from beadbag.parts import ROWS
from beadbag.play.moves.own import own_test
from beadbag.ui.choosing import move_items
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from beadbag.play.moves.move import Move

    Row = Item | Move | int  # a number stands for the sheet's test at that place
    Rows = list[Row]


class LongList(Menu):
    """It makes a move's item only when that is displayed, and keeps no rows while it is covered."""

    def __init__(
        self, ui: Navigator, title: str, listing: "Callable[[], tuple[Sequence[Row], int]]"
    ) -> None:
        """`listing` gives the rows, and the place where the cursor starts."""
        super().__init__(ui, title, [], -1)
        self._listing = listing
        self._rows: Sequence[Row] = ()
        self._made: dict[int, Item] = {}

    def enter(self) -> None:
        """When it comes back to the top, the rows wait for count(), which is less deeply nested."""
        if self.cursor < 0:
            self.count()

    def cover(self) -> None:
        self._rows, self._made = (), {}

    def count(self) -> int:
        if not self._rows:
            self._rows, start = self._listing()
            self.cursor = (start if self.cursor < 0 else self.cursor) % len(self._rows)
        return len(self._rows)

    def item(self, index: int) -> Item:
        row = self._rows[index]
        if isinstance(row, Item):
            return row
        if index not in self._made:
            if len(self._made) >= 2 * ROWS:
                self._made.clear()
            keeper = self.ui.keeper
            move = own_test(keeper.sheet, keeper.state, row) if isinstance(row, int) else row
            self._made[index] = move_items(self.ui, [move])[0]
        return self._made[index]
