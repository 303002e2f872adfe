"""The idle screen while a frenzy is due, rising or raging."""

from beadbag.play import frenzy, seal
from beadbag.play.steps import owed
from beadbag.rules.named import FRENZY_ROLL
from beadbag.ui.home.idle import Idle
from beadbag.wording.fitting import row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.ui.screen import Text


class Frenzied(Idle):
    def enter(self) -> None:
        super().enter()
        keeper = self.ui.keeper
        if keeper.state.frenzied() and keeper.last.kind == "frenzy":
            self.ui.seen = keeper.last.seq  # so that the last row says who is in danger instead

    def press(self, button: str) -> None:
        if button == "pull" and owed(self.ui.keeper.state) == "frenzy-roll":
            self.preview(FRENZY_ROLL)
        else:
            super().press(button)

    def mood(self) -> str:
        state = self.ui.keeper.state
        if state.held:
            return "(frenzy held)" if state.game == "dice" else ""
        return frenzy.name(state).upper()

    def hint(self) -> str:
        sheet, state = self.ui.keeper.sheet, self.ui.keeper.state
        return "The frenzy waits" if state.held else frenzy.danger(sheet, state)[0]

    def text(self) -> "Text":
        sheet, state = self.ui.keeper.sheet, self.ui.keeper.state
        if not state.pending():
            return super().text()
        due = state.frenzy == "due"
        hint = "PULL: frenzy roll" if due else "PULL: choose"
        lines = [row(sheet.name, seal.shown(state)), "", "", self.holdings(), hint]
        return lines, "RAGE RISES" if due else self.mood()
