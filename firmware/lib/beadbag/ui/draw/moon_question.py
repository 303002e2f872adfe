"""Asking for the moon when something needs it and none is set."""

from beadbag.play.moves.rage import ask_moon
from beadbag.play.upkeep import set_moon
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.asking import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def ask_tonights_moon(ui: Navigator, then: "Callable[[str], object]") -> None:
    """The answer becomes tonight's moon, unless that would take the Storyteller's code."""

    def given(phase: str) -> None:
        if ui.keeper.state.seal != "sealed":
            ui.screens.pop()
            ui.keeper.do(set_moon, phase)
        then(phase)

    ask(ui, ask_moon(ui.keeper.sheet, ui.keeper.state)[0], given)
