"""The menu: what happens to a character between tests."""

from beadbag.loading import seldom
from beadbag.play.moves import between
from beadbag.play.moves.rage import has_rage
from beadbag.play.moves.round import hit_to_soak
from beadbag.rules.traits import label
from beadbag.ui.actions.corrections import open_corrections
from beadbag.ui.actions.forms import open_forms, open_hurried_forms
from beadbag.ui.actions.frenzy_menu import open_frenzy_menu
from beadbag.ui.actions.hits import open_hit
from beadbag.ui.actions.rage_menus import open_gain_rage, open_spend_rage
from beadbag.ui.admin.device_menu import open_device_menu
from beadbag.ui.admin.game_menu import open_game_menu
from beadbag.ui.choosing import move_items
from beadbag.ui.draw.picker import open_picker
from beadbag.ui.fight.effects import open_effects
from beadbag.ui.info.history import open_history
from beadbag.ui.info.status import open_status
from beadbag.ui.info.tally import open_tally
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.long_list import LongList
from beadbag.ui.widgets.menu import Item, Menu


def open_main_menu(ui: Navigator) -> None:
    ui.open(LongList(ui, "Menu", lambda: _listed(ui)))


@seldom
def _listed(ui: Navigator) -> tuple[list[Item], int]:
    """The cursor starts on what each round needs, with the next commonest on either side."""
    sheet, state = ui.keeper.sheet, ui.keeper.state
    above = [Item("Frenzy", open_frenzy_menu, ui)] if state.frenzy else []
    points = Item("Will and Gnosis", _open_points, ui)
    form = [Item("Form", open_forms, ui).showing(label(state.form))] if sheet.garou else []
    items = move_items(ui, between.next_turn(state))
    if state.game == "dice":
        above.append(points)
        if has_rage(sheet, state):
            above.append(Item("Gain Rage", open_gain_rage, ui))
            items.append(Item("Spend Rage", open_spend_rage, ui))
        items += form
    else:
        if state.fight and sheet.garou and not state.frenzy:
            above.append(Item("Form at once", open_hurried_forms, ui))
        above += form + [points]
    return above + items + _further_items(ui), len(above)


def _further_items(ui: Navigator) -> list[Item]:
    sheet, state = ui.keeper.sheet, ui.keeper.state
    dice = state.game == "dice"
    items = [Item("Take a hit", open_hit, ui)]
    items += move_items(
        ui, between.heals(sheet, state) + (hit_to_soak(sheet, state) if dice else [])
    )
    items.append(Item("Aggravated hit", open_hit, ui, "aggravated"))
    if dice:
        items.append(Item("Bashing hit", open_hit, ui, "bashing"))
    if sheet.effects:
        items.append(Item("Effects", open_effects, ui))
    items += move_items(ui, between.ending(sheet, state)) + [
        Item("Tests", open_picker, ui),
        Item("Status", open_status, ui),
        Item("History", open_history, ui),
        Item("Tally", open_tally, ui),
        Item("Correct", open_corrections, ui),
        Item("Game", open_game_menu, ui),
        Item("Device", open_device_menu, ui),
    ]
    return items + move_items(ui, between.other_game(sheet, state))


def _open_points(ui: Navigator) -> None:
    moves = between.point_moves(ui.keeper.sheet, ui.keeper.state)
    ui.open(Menu(ui, "Will and Gnosis", move_items(ui, moves)))
