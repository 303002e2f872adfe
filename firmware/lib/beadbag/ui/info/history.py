"""Paging back through what has happened."""

from beadbag.parts import ROWS
from beadbag.play import seal
from beadbag.play.state import Entry
from beadbag.store.packing import Unreadable
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets import ring_patterns
from beadbag.ui.widgets.page import Page
from beadbag.ui.widgets.widget import Widget
from beadbag.wording import result_text
from beadbag.wording.details import details
from beadbag.wording.fitting import row, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.ui.screen import Text


class History(Widget):
    """UP is older and DOWN is newer. PULL shows all of an entry."""

    own_ring = True

    def __init__(self, ui: Navigator) -> None:
        super().__init__(ui)
        self.cursor = ui.keeper.journal.seq

    def enter(self) -> None:
        keeper = self.ui.keeper
        self.cursor = max(self.cursor, keeper.journal.oldest())
        try:
            self._entry = entry = keeper.entry(self.cursor)
        except Unreadable:
            self._entry = entry = Entry(text="This entry is damaged.")
        if entry.plan:
            self._heading = result_text.title(entry)
            self._lines = wrap(*details(entry, keeper.sheet.kinds))
        else:
            after = f"After #{entry.number}" if entry.number else "History"
            self._heading, self._lines = row(after, seal.shown(entry.state)), wrap(entry.text)

    def move(self, step: int) -> None:
        journal = self.ui.keeper.journal
        oldest = journal.oldest()
        self.cursor = oldest + (self.cursor + step - oldest) % (journal.seq - oldest + 1)
        self.enter()

    def choose(self) -> None:
        name = wrap(self._entry.text) if self._entry.plan else []
        self.ui.open(Page(self.ui, self._heading, name + self._lines))

    def text(self) -> "Text":
        shown = (self._lines + [""] * ROWS)[: ROWS - 2]
        more = "PULL: all" if len(self._lines) > len(shown) else "▼ newer"
        return [self._heading] + shown + [row("▲ older", more)], ""

    def ring(self) -> list[int]:
        """Dim, so that an old result cannot be passed off as a new one."""
        entry, size = self._entry, self.ui.device.ring_size
        if not entry.plan:
            return [0] * size
        ring = ring_patterns.result_pattern(entry, self.ui.colours(), size)
        return [ring_patterns.dimmed(colour) for colour in ring]


def open_history(ui: Navigator) -> None:
    ui.open(History(ui))


def open_details(ui: Navigator, entry: Entry) -> None:
    ui.open(Page(ui, result_text.title(entry), wrap(*details(entry, ui.keeper.sheet.kinds)[1:])))
