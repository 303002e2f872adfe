"""What the buttons do on the idle screen and on every result."""

from beadbag.play.state import Refusal
from beadbag.play.steps import needs_no_preview, owed
from beadbag.rules.beads import MOST_BEADS
from beadbag.rules.named import NamedTest, by_number
from beadbag.ui.widgets.widget import Widget


class Resting(Widget):
    """While a frenzy waits to be dealt with, every button leads to it."""

    repeats = False
    span = 1, MOST_BEADS

    def press(self, button: str) -> None:
        if owed(self.ui.keeper.state):
            self.open_frenzy()
        elif button == "pull":
            self.ui.defer(self.choose)
        elif button == "menu":
            from beadbag.ui.actions.main_menu import open_main_menu

            open_main_menu(self.ui)
        elif button == "up" and self.ui.keeper.state.game == "dice":
            from beadbag.ui.draw.number import open_recent

            open_recent(self.ui)
        elif button == "up":
            from beadbag.ui.draw.number import open_number

            open_number(self.ui)
        else:
            from beadbag.ui.draw.picker import open_picker

            open_picker(self.ui)

    def turn(self, steps: int) -> None:
        self.press("down" if steps > 0 else "up")

    def enter_number(self, number: int) -> None:
        """A MacroPad's key pulls its number of beads, without waiting for the dial to load."""
        self.ui.entry_button = "up"
        try:
            self.ui.draw(by_number("beads", number))
        except Refusal:
            self.press("up")  # the way through the dial says why
            if len(self.ui.screens) > 1 and self.ui.screens[-1].span:
                self.ui.screens[-1].enter_number(number)

    def open_frenzy(self) -> None:
        from beadbag.ui.actions.frenzy_menu import open_frenzy_menu

        open_frenzy_menu(self.ui)

    def open_turn(self) -> None:
        from beadbag.ui.fight.round import open_turn

        open_turn(self.ui)

    def preview(self, test: NamedTest) -> None:
        from beadbag.ui.draw.preview import open_preview

        open_preview(self.ui, test)

    def repeat(self, test: NamedTest) -> None:
        """Draw at once if play allows that. Otherwise the preview shows the cost or the refusal."""
        sheet, state = self.ui.keeper.sheet, self.ui.keeper.state
        try:
            if needs_no_preview(sheet, state, test):
                self.ui.draw(test)
                return
        except Refusal:
            pass
        self.preview(test if state.will else test.but(willpower=""))
