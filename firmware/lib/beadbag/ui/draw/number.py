"""Dials that show the chance as they turn: a test by number, and a recent roll again."""

from beadbag.keeper.recent import recent_tests
from beadbag.play.plans import at_difficulty, called_difficulty, plan
from beadbag.play.state import Refusal
from beadbag.play.steps import needs_no_preview
from beadbag.rules.beads import MOST_BEADS
from beadbag.rules.dice import EASIEST, HARDEST
from beadbag.rules.named import NamedTest, by_number
from beadbag.rules.odds import Odds
from beadbag.ui.draw.preview import open_preview
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets import ring_patterns
from beadbag.ui.widgets.dial import Dial
from beadbag.ui.widgets.menu import Item, Menu
from beadbag.wording.fitting import row
from beadbag.wording.numbers import chance
from beadbag.wording.result_text import aim, with_bonus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from beadbag.ui.screen import Text

MOST_QUICK_BEADS = 10


class ChanceDial(Dial):
    def __init__(
        self,
        ui: Navigator,
        title: str,
        value: int,
        span: tuple[int, int],
        test_for: "Callable[[int], NamedTest]",
        aim: str,
    ) -> None:
        """`aim` says what the chance is of. PULL opens the preview, unless `at_once` is set."""
        super().__init__(ui, title, value, span, self._chosen)
        self._test_for, self._aim = test_for, aim
        self.at_once = False

    def enter(self) -> None:
        planned = plan(self.ui.keeper.sheet, self.ui.keeper.state, self._test_for(self.cursor))
        self.odds, self._size = Odds(planned, False), planned.size

    def _chosen(self, number: int) -> None:
        test = self._test_for(number)
        try:
            if self.at_once:
                self.ui.draw(test)
                return
        except Refusal:
            pass  # the preview says why, and offers what would let it through
        open_preview(self.ui, test)

    def text(self) -> "Text":
        lines, headline = super().text()
        lines[3] = row(self._aim, chance(self.odds))
        if self.at_once:
            beads = self.ui.keeper.state.game == "beads"
            lines[4] = "▲▼ change PULL: " + ("pull" if beads else "roll")
            if beads and self.ui.keeper.sheet.effects and self._size != self.cursor:
                lines[0] = f"How many? Draws {self._size}"
        return lines, headline

    def ring(self) -> list[int]:
        return ring_patterns.counting(self._size, self.ui.device.ring_size)


def open_number(ui: Navigator, quick: bool = True) -> None:
    """The quick dial pulls up to ten beads with no preview."""
    last, game = ui.keeper.last_test, ui.keeper.state.game
    quick = quick and game == "beads"
    start = last.number if last and last.number else 3
    span = 1, MOST_QUICK_BEADS if quick else MOST_BEADS
    what = "1+ Skill" if game == "beads" else "Success at 6"
    dial = ChanceDial(ui, f"How many {game}?", start, span, lambda n: by_number(game, n), what)
    dial.at_once = quick
    ui.open(dial)


def open_recent(ui: Navigator) -> None:
    """The last few different rolls, and then a number of dice. With none, just the number."""
    tests, has_keys = recent_tests(ui.keeper), ui.device.has_keys
    if not tests:
        open_number(ui)
        return
    items = [
        Item(t.name, _open_again, ui, t).showing("" if has_keys else t.difficulty) for t in tests
    ]
    items.append(Item("Any number", open_number, ui))
    menu = Menu(ui, "Again" if has_keys else "Again, at diff", items)
    ui.open(menu)
    if has_keys:
        menu.number_the_rows()


def _open_again(ui: Navigator, test: NamedTest) -> None:
    """At the difficulty that the Storyteller calls now."""
    sheet, state = ui.keeper.sheet, ui.keeper.state
    dial = ChanceDial(
        ui,
        with_bonus(test.name, test, 12) + " at diff",
        called_difficulty(sheet, state, test),
        (EASIEST, HARDEST),
        lambda difficulty: at_difficulty(sheet, state, test, difficulty),
        "Specialty" if test.specialty else aim(test, plan(sheet, state, test), sheet.kinds),
    )
    dial.at_once = needs_no_preview(sheet, state, test)
    ui.open(dial)
