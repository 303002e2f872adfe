"""The way through a frenzy. It offers only what the rules allow at this moment."""

from beadbag.play import frenzy
from beadbag.play.moves.between import next_turn
from beadbag.play.moves.frenzied import ways_in, ways_out
from beadbag.play.moves.move import Move
from beadbag.play.moves.tests import frenzy_test
from beadbag.play.steps import owed
from beadbag.ui.actions.corrections import undo_last
from beadbag.ui.choosing import choose_move, move_items
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item, Menu
from beadbag.ui.widgets.message import open_message


def open_frenzy_menu(ui: Navigator) -> None:
    ui.defer(lambda: _open(ui))


def _open(ui: Navigator) -> None:
    sheet, state = ui.keeper.sheet, ui.keeper.state
    title, note = "Frenzy, held" if state.held else frenzy.name(state), ""
    if owed(state) == "frenzy-roll":
        title, note = "Rage rises", "Rage is above its rating."
        items = [Item("Frenzy roll", choose_move, ui, frenzy_test(sheet, state)[0])]
        if ui.keeper.last.kind == "gain":
            items.append(Item("Undo the gain", undo_last, ui))
    elif owed(state):
        items = [Item(move.label, _give_in, ui, move) for move in ways_in(sheet, state)]
        items[1:1] = _ways_out(ui)
    else:
        # A harmless item comes first, so that one press too many ends nothing.
        items = (move_items(ui, next_turn(state)) or [Item("Carry on", ui.back)]) + _ways_out(ui)
        note = "" if state.held else frenzy.danger(sheet, state)[0]
    ui.open(Menu(ui, title, items, 0, note))


def _give_in(ui: Navigator, move: Move) -> None:
    choose_move(ui, move)
    state = ui.keeper.state
    open_message(ui, frenzy.name(state), frenzy.danger(ui.keeper.sheet, state)[1])


def _ways_out(ui: Navigator) -> list[Item]:
    moves = ways_out(ui.keeper.sheet, ui.keeper.state)
    return [
        Item(move.label, _ask_cause, ui, move) if move.code == "come-out" else item
        for move, item in zip(moves, move_items(ui, moves))
    ]


def _ask_cause(ui: Navigator, come_out: Move) -> None:
    items = [Item("Yes, it is over", choose_move, ui, come_out), Item("Not yet", ui.back)]
    ui.open(Menu(ui, come_out.label, items, note="Is the cause of the frenzy over?"))
