"""The home screen while a hit waits. The hit is saved, and nothing can come before its soak."""

from beadbag.play.catalogue import can_make
from beadbag.play.entry_kinds import CAN_UNDO, kind_is
from beadbag.play.fight import soak_moves
from beadbag.ui.actions.corrections import undo_last
from beadbag.ui.choosing import move_items
from beadbag.ui.draw.preview import PreviewScreen
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item, Menu


def owed_soak(ui: Navigator) -> Menu:
    sheet, state = ui.keeper.sheet, ui.keeper.state
    soak, unsoaked = soak_moves(sheet, state)
    others = move_items(ui, [unsoaked])
    if kind_is(ui.keeper.last.kind, CAN_UNDO):
        others.append(Item("Undo the hit", undo_last, ui))
    screen, test = Menu(ui, soak.label, others), soak.test(sheet, state)
    if can_make(sheet, test):  # a changed sheet may have lost its Stamina since the hit
        screen = PreviewScreen(ui, test, others)
        screen.title = soak.label
    screen.insists = True
    return screen
