"""The list of tests."""

from beadbag.loading import seldom
from beadbag.play.moves import tests
from beadbag.play.moves.between import other_game
from beadbag.play.moves.move import Move
from beadbag.play.moves.own import own_places
from beadbag.play.state import Refusal
from beadbag.play.steps import may_oppose
from beadbag.rules.traits import INCAPACITATED
from beadbag.ui.actions.frenzy_menu import open_frenzy_menu
from beadbag.ui.choosing import choose_move
from beadbag.ui.draw.number import open_number
from beadbag.ui.draw.opposed import ask_their_successes
from beadbag.ui.draw.pool import open_pool
from beadbag.ui.fight.round import fight_items, open_round
from beadbag.ui.info.history import open_details
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.long_list import LongList
from beadbag.ui.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.ui.widgets.long_list import Rows


def open_picker(ui: Navigator) -> None:
    state = ui.keeper.state
    title = "Pulls" if state.game != "dice" else "Rolls, in a fight" if state.fight else "Rolls"
    menu = LongList(ui, title, lambda: _listed(ui))
    ui.defer(lambda: ui.open(menu))


def open_own_tests(ui: Navigator) -> None:
    """A MacroPad's key for Gifts."""
    places = own_places(ui.keeper.sheet, ui.keeper.state)
    if not places:
        raise Refusal("The sheet has no test of its own for this game.")
    menu = LongList(ui, "Gifts and gear", lambda: (places, 0))
    ui.open(menu)
    menu.number_the_rows()


@seldom
def _listed(ui: Navigator) -> "tuple[Rows, int]":
    """The cursor starts among the commonest tests, so that each is three steps away at most."""
    sheet, state, result = ui.keeper.sheet, ui.keeper.state, ui.keeper.result
    items = _rows(ui, tests.frenzy_test(sheet, state) + tests.first_tests(sheet, state))
    if state.game == "dice" and not tests.attributes(sheet):
        items.append(Item("Attribute + Ability", _lacks_attributes))
    if state.frenzy:
        items.insert(0, Item("Frenzy", open_frenzy_menu, ui))
    if state.game == "dice" and state.fight:
        items, cursor = fight_items(ui, items)
    else:
        may_rise = sheet.garou and state.wounds == INCAPACITATED
        can_fight = sheet.has("dexterity") or sheet.has("stamina") or sheet.weapons or may_rise
        if state.game == "dice" and can_fight:
            items.insert(0, Item("Fight", open_round, ui))
        cursor = max(0, len(items) - 1)
        items += own_places(sheet, state)
    items += _rows(ui, tests.further_tests(sheet, state))
    if result and may_oppose(result):
        items.append(Item("Their successes", ask_their_successes, ui, result))
    if result:
        items.append(Item("Result in full", open_details, ui, result))
    items += other_game(sheet, state)
    return items, cursor


def _rows(ui: Navigator, moves: list[Move]) -> "Rows":
    """A few moves have screens of their own for what they ask."""
    items: Rows = list(moves)
    for place, move in enumerate(moves):
        if move.code == "pool":
            items[place] = Item(move.label, open_pool, ui)
        elif move.code == "number":
            items[place] = Item(move.label, open_number, ui, False)
        elif move.code == "sideways":
            items[place] = Item(move.label, _ask_place, ui, move)
    return items


def _lacks_attributes() -> None:
    raise Refusal("The sheet has no attributes. Add them in Game, Ratings.")


def _ask_place(ui: Navigator, move: Move) -> None:
    places = tests.gauntlets(ui.keeper.state)
    items = [Item(name, choose_move, ui, move, name).showing(number) for name, number in places]
    ui.open(Menu(ui, "Where?", items))
