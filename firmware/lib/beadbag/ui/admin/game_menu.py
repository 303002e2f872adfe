"""What the Storyteller decides: the moon, the night, the game, the sheet and the seal."""

from beadbag.play.moves.move import Move
from beadbag.play.moves.story import story_moves
from beadbag.ui.admin import seal_screens
from beadbag.ui.admin.editor import open_ratings, open_switches
from beadbag.ui.admin.seal_screens import do_with_code
from beadbag.ui.choosing import move_items
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.asking import ask
from beadbag.ui.widgets.confirm import confirm
from beadbag.ui.widgets.menu import Item, Menu


def open_game_menu(ui: Navigator) -> None:
    state = ui.keeper.state
    moon, night, game = story_moves(ui.keeper.sheet, state)
    items = [Item(moon.label, _ask_phase, ui, moon).showing(moon.note.lower()[:14])]
    if state.game == "dice":
        items += move_items(ui, [night])
    items += [Item(game.label, _ask_new_game, ui, game), Item("Ratings", open_ratings, ui)]
    if state.game == "dice":
        items.append(Item("Switches", open_switches, ui))
    items.append(Item("Clear history", seal_screens.ask_to_clear, ui))
    if state.seal == "sealed":
        items.append(Item("Open the seal", seal_screens.ask_to_open, ui))
        items.append(Item("Break the seal", seal_screens.ask_to_break, ui))
    else:
        items.append(Item("Seal", seal_screens.ask_to_seal, ui))
    ui.open(Menu(ui, "Game", items))


def _ask_phase(ui: Navigator, move: Move) -> None:
    (phases,) = move.asks(ui.keeper.sheet, ui.keeper.state)
    ask(ui, phases, lambda phase: do_with_code(ui, move.action, phase))


def _ask_new_game(ui: Navigator, move: Move) -> None:
    warning = "Refills the points and heals wounds."
    confirm(ui, "New game?", warning, "Yes, new game", lambda: do_with_code(ui, move.action))
