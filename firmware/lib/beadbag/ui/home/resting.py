"""What the buttons do on the idle screen and on every result."""

from beadbag.play.draw import cost
from beadbag.play.state import Refusal
from beadbag.rules.beads import MOST_BEADS
from beadbag.rules.named import NamedTest, by_number
from beadbag.ui.widgets.widget import Widget


class Resting(Widget):
    """While a frenzy waits to be dealt with, every button leads to it."""

    repeats = False
    span = 1, MOST_BEADS

    def press(self, button: str) -> None:
        if self.ui.keeper.state.pending():
            self.open_frenzy()
        elif button == "pull":
            self.choose()
        elif button == "menu":
            from beadbag.ui.actions.main_menu import open_main_menu

            open_main_menu(self.ui)
        elif button == "up":
            from beadbag.ui.draw.number import open_number

            open_number(self.ui)
        else:
            from beadbag.ui.draw.picker import open_picker

            open_picker(self.ui)

    def turn(self, steps: int) -> None:
        self.press("down" if steps > 0 else "up")

    def enter_number(self, number: int) -> None:
        self.ui.entry_button, state = "up", self.ui.keeper.state
        try:
            if state.game == "beads" and not state.pending():
                self.ui.draw(by_number("beads", number))  # without waiting for the dial to load
                return
        except Refusal:
            pass  # the way through the dial says why
        self.press("up")
        top = self.ui.screens[-1]
        if top.span:
            top.enter_number(number)

    def open_frenzy(self) -> None:
        from beadbag.ui.actions.frenzy_menu import open_frenzy_menu

        open_frenzy_menu(self.ui)

    def preview(self, test: NamedTest) -> None:
        from beadbag.ui.draw.preview import open_preview

        open_preview(self.ui, test)

    def repeat(self, test: NamedTest) -> None:
        """Draw at once, unless it costs a point or is refused: the preview deals with both."""
        sheet, state = self.ui.keeper.sheet, self.ui.keeper.state
        try:
            if not (test.talen or any(test.cost) or any(cost(sheet, state, test))):
                self.ui.draw(test)
                return
        except Refusal:
            pass
        self.preview(test if state.will else test.but(willpower=""))
