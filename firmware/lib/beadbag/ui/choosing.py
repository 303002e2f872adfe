"""A move as an item of a list, and the way from choosing it to making it."""

from beadbag.play.moves.move import Move
from beadbag.ui.draw.preview import open_preview
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.asking import ask
from beadbag.ui.widgets.menu import Item
from beadbag.wording.fitting import WIDTH
from beadbag.wording.result_text import price


def choose_move(ui: Navigator, move: Move, *answers: object) -> None:
    """Ask what it has yet to be told. Then make it, or preview it if it draws."""
    sheet, state = ui.keeper.sheet, ui.keeper.state
    asks = move.asks(sheet, state)
    if len(answers) < len(asks):
        ask(ui, asks[len(answers)], lambda answer: choose_move(ui, move, *(answers + (answer,))))
    elif move.draws:
        test = move.test(sheet, state, *answers)
        ui.make_room()  # a fight's list and the preview's code do not fit the heap together
        ui.defer(lambda: open_preview(ui, test))
    elif answers:
        ui.defer(lambda: ui.do(move.action, *(move.details + answers)))
    else:
        ui.do(move.action, *move.details)


def price_tag(move: Move, name: str) -> str:
    """Its cost, with only the point's initial if the row has no room for more."""
    tag = "-" + price(move.cost)
    return tag if len(name + tag) < WIDTH - 1 else tag[:4]


def move_items(ui: Navigator, moves: list[Move]) -> list[Item]:
    items = []
    for move in moves:
        value = move.note or (price_tag(move, move.label) if any(move.cost) else "")
        items.append(Item(move.label, choose_move, ui, move).showing(value))
    return items
