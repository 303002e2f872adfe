"""A refusal says why, and PULL offers what would let it through."""

from beadbag.play.actions import end_fight, next_turn
from beadbag.play.state import END_FIGHT, NEW_NIGHT, NEXT_TURN, Refusal
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.message import Message
from beadbag.wording.fitting import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.ui.screen import Then


def open_refusal(
    ui: Navigator, refusal: Refusal, hint: str = "OK", remedy: "Then | None" = None
) -> None:
    if refusal.remedy == NEXT_TURN:
        hint, remedy = "next turn", lambda: _next_turn(ui)
    elif refusal.remedy == NEW_NIGHT:
        hint, remedy = "new night?", lambda: _ask_new_night(ui)
    elif refusal.remedy == END_FIGHT:
        hint, remedy = "end the fight", lambda: ui.do(end_fight)
    ui.open(Message(ui, "Not now", wrap(refusal.why), "PULL: " + hint, remedy))


def _next_turn(ui: Navigator) -> None:
    """Begin it, and choose again what was refused."""
    ui.screens[-1].text()  # a list must make its rows now: in a new turn some of them are gone
    ui.keeper.do(next_turn)
    if len(ui.screens) == 1 or ui.keeper.state.pending():
        ui.go_home()  # from home, pressing PULL for the player could make a draw
    else:
        ui.screens[-1].press("pull")


def _ask_new_night(ui: Navigator) -> None:
    """A new night lets the moon give Rage again, so one press too many must not begin it."""
    from beadbag.play.upkeep import new_night
    from beadbag.ui.widgets.confirm import confirm

    warning = "The moon will give its Rage again."
    confirm(ui, "A new night?", warning, "Yes, new night", lambda: ui.do(new_night))
