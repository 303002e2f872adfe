"""The effects that are running. Each can be ended here."""

from beadbag.play.effects import running
from beadbag.play.moves.between import effect_moves
from beadbag.play.state import Refusal
from beadbag.rules.effects import Effect
from beadbag.ui.choosing import choose_move
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item, Menu
from beadbag.wording.effect_text import changes_of, time_left
from beadbag.wording.fitting import flow


def open_effects(ui: Navigator) -> None:
    def show(effect: Effect, times: int) -> None:
        notes = changes_of(effect, times)
        if not effect.holds_in(ui.keeper.state.form):
            notes.insert(0, "Not in this form.")
        ends = [m for m in effect_moves(ui.keeper.sheet, ui.keeper.state) if effect in m.details]
        items = [Item("Keep it", ui.back)] + [Item("End it", choose_move, ui, end) for end in ends]
        screen = Menu(ui, effect.name, items)
        screen.notes = flow(notes)[:3]
        ui.open(screen)

    items = [
        Item(effect.name, show, effect, times).showing(time_left(effect, fights))
        for effect, times, fights in running(ui.keeper.sheet, ui.keeper.state)
    ]
    if not items:
        raise Refusal("No effect is running. Start one from the list of tests.")
    ui.open(Menu(ui, "Effects", items))
