"""Mending a wrong entry. The history shows each correction, and a draw is never among them."""

from beadbag.keeper.undoing import undo
from beadbag.play.entry_kinds import CAN_UNDO, kind_is
from beadbag.play.upkeep import correct
from beadbag.rules.traits import FORMS, HIGHEST, INCAPACITATED, POINTS, WOUNDS, label
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.dial import Dial
from beadbag.ui.widgets.menu import Item, Menu, action_item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.play.upkeep import Correctable


def undo_last(ui: Navigator) -> None:
    undo(ui.keeper)
    ui.go_home()


def open_corrections(ui: Navigator) -> None:
    sheet, state, last = ui.keeper.sheet, ui.keeper.state, ui.keeper.last

    def number_item(name: str, field: "Correctable", now: int, most: int) -> Item:
        def ask() -> None:
            ui.open(Dial(ui, name, now, (0, max(now, most)), lambda to: ui.do(correct, field, to)))

        return Item(name, ask).showing(now)

    def wounds() -> None:
        levels = enumerate(WOUNDS)
        items = [action_item(ui, label(name), correct, "wounds", level) for level, name in levels]
        ui.open(Menu(ui, "Wounds", items, state.wounds))

    def forms() -> None:
        items = [action_item(ui, label(form), correct, "form", form) for form in FORMS]
        ui.open(Menu(ui, "Form", items, FORMS.index(state.form)))

    undoable = kind_is(last.kind, CAN_UNDO)
    items = [Item("Undo", undo_last, ui)] if undoable else []
    items.append(Item("Wounds", wounds))
    for point in POINTS:
        if sheet.rating(point) and (point != "rage" or state.game == "dice"):
            most = HIGHEST if point == "rage" else sheet.rating(point)
            items.append(number_item(label(point), point, getattr(state, point), most))
    if sheet.garou:
        items.append(Item("Form", forms))
    if state.game == "dice":
        items.append(number_item("Bashing levels", "bashing", state.harms()[0], INCAPACITATED))
    items.append(number_item("Lethal levels", "lethal", state.harms()[1], 2 * INCAPACITATED))
    items.append(number_item("Aggr. levels", "aggravated", state.aggravated, 2 * INCAPACITATED))
    if state.goal:
        items.append(number_item("Extended total", "progress", state.progress, state.goal))
    ui.open(Menu(ui, "Correct", items, note=last.text if undoable else ""))
