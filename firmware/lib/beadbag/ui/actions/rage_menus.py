"""What raises Rage, and what a point of it buys."""

from beadbag.play.moves import rage
from beadbag.rules.rage import PASSION
from beadbag.rules.traits import FORMS
from beadbag.ui.choosing import choose_move, move_items
from beadbag.ui.draw.moon_question import ask_tonights_moon
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item, Menu


def open_gain_rage(ui: Navigator) -> None:
    sheet, state = ui.keeper.sheet, ui.keeper.state
    *causes, moon = rage.gains(sheet, state)

    def passion() -> None:
        passions = rage.passions(sheet, state)
        if len(passions) > 1:
            ui.open(Menu(ui, "Which Passion?", move_items(ui, passions)))
        else:
            choose_move(ui, passions[0])

    def see_the_moon() -> None:
        if moon.asks(sheet, state):
            ask_tonights_moon(ui, lambda phase: ui.do(moon.action, phase))
        else:
            choose_move(ui, moon)

    items = [Item(PASSION, passion)] + move_items(ui, causes) + [Item(moon.label, see_the_moon)]
    ui.open(Menu(ui, f"Gain Rage: {state.rage} now", items))


def open_spend_rage(ui: Navigator) -> None:
    sheet, state = ui.keeper.sheet, ui.keeper.state
    *moves, other = rage.spends(sheet, state)
    for form in FORMS:
        moves += rage.instant_shift(sheet, state, form)
    items = [Item(move.label, choose_move, ui, move) for move in moves + [other]]
    ui.open(Menu(ui, f"Spend Rage: {state.rage}", items))
