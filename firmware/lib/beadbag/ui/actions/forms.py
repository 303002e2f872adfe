"""Changing form. In a fight it takes rounds, a roll or a point."""

from beadbag.play.moves.forms import hurried_shifts, paid_shifts, shifts
from beadbag.play.moves.move import Move
from beadbag.play.state import ROLL_TO_SHIFT, Refusal
from beadbag.rules.traits import FORMS
from beadbag.ui.choosing import choose_move, move_items, price_tag
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.traits import Form


def open_forms(ui: Navigator, start: "Form | None" = None) -> None:
    sheet, state = ui.keeper.sheet, ui.keeper.state
    items = [Item(m.label, _shift, ui, m).showing(m.note) for m in shifts(sheet, state)]
    ui.open(Menu(ui, "Form", items, FORMS.index(start or state.form)))


def open_hurried_forms(ui: Navigator) -> None:
    items = move_items(ui, hurried_shifts(ui.keeper.sheet, ui.keeper.state))
    if not items:
        raise Refusal("Every form is one round away.")
    ui.open(Menu(ui, f"At once: Will {ui.keeper.state.will}", items))


def _shift(ui: Navigator, move: Move) -> None:
    try:
        choose_move(ui, move)
    except Refusal as refusal:
        if refusal.remedy != ROLL_TO_SHIFT:
            raise
        at_once, roll = paid_shifts(ui.keeper.sheet, ui.keeper.state, move.details[0])
        items = [
            Item("At once", choose_move, ui, at_once).showing(price_tag(at_once, "")),
            Item(roll.label, choose_move, ui, roll),
        ]
        ui.open(Menu(ui, f"To {move.label}: Rage {ui.keeper.state.rage}", items))
