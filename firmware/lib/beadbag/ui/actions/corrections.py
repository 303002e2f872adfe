"""Mending a wrong entry. The history shows each correction, and a draw is never among them."""

from beadbag.keeper.undoing import undo
from beadbag.play.entry_kinds import CAN_UNDO, kind_is
from beadbag.play.moves.story import correction_moves
from beadbag.ui.choosing import move_items
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item, Menu


def undo_last(ui: Navigator) -> None:
    undo(ui.keeper)
    ui.go_home()


def open_corrections(ui: Navigator) -> None:
    items, last = move_items(ui, correction_moves(ui.keeper.sheet, ui.keeper.state)), ui.keeper.last
    if kind_is(last.kind, CAN_UNDO):
        ui.open(Menu(ui, "Correct", [Item("Undo", undo_last, ui)] + items, note=last.text))
    else:
        ui.open(Menu(ui, "Correct", items))
