"""The moves of a round of dice combat, in the order of the two lists that show them."""

from beadbag.loading import seldom
from beadbag.play.attacks import damage_test
from beadbag.play.moves import round
from beadbag.play.moves.between import ending
from beadbag.play.moves.move import Move
from beadbag.play.moves.rage import instant_shift, offered_rage, spends
from beadbag.rules.traits import INCAPACITATED, label
from beadbag.ui.choosing import choose_move, price_tag
from beadbag.ui.draw.preview import open_preview
from beadbag.ui.navigator import ATTACK_KEY, Navigator
from beadbag.ui.widgets.long_list import LongList
from beadbag.ui.widgets.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.ui.widgets.long_list import Rows


def open_round(ui: Navigator, attacking: bool = False, place: "int | None" = None) -> None:
    """The cursor starts on initiative, or on the likeliest attack, unless `place` puts it."""
    sheet, state = ui.keeper.sheet, ui.keeper.state
    title = label(state.form) if sheet.garou else "Fight"
    if sheet.rating("rage"):
        title += f", Rage {state.rage}"
    menu = LongList(ui, title, lambda: _round_items(ui, attacking, place))
    ui.defer(lambda: ui.open(menu))


def open_turn(ui: Navigator) -> None:
    """After a result: at the point of Rage if one is on offer, or else at an attack."""
    open_round(ui, True, 0 if ui.keeper.state.offers_rage() and not ui.offer_declined else None)


def open_damage(ui: Navigator) -> None:
    open_preview(ui, damage_test(ui.keeper.sheet, ui.keeper.state))


@seldom
def _round_items(ui: Navigator, attacking: bool, place: "int | None") -> "tuple[Rows, int]":
    sheet, state = ui.keeper.sheet, ui.keeper.state
    initiative, attacks = round.initiative(sheet), _attacks(ui)
    later = round.defence_moves(sheet, state) + round.recovery_moves(sheet, state)
    items: Rows = list(initiative)
    items += _rage_items(ui)
    cursor = len(initiative) + place if place is not None else len(items) if attacking else 0
    items += attacks + later
    items += round.gifts_and_gear(sheet, state, initiative + later)
    items += ending(sheet, state) if state.fight else []
    return items, cursor


@seldom
def fight_items(ui: Navigator, rolls: "Rows") -> "tuple[Rows, int]":
    """The top of the list of tests during a fight, and the cursor's place.

    PULL at rest attacks already. So the cursor starts on the first Gift, just below Soak, Dodge
    and the likeliest attack, unless the round has an obvious next step.
    """
    sheet, state = ui.keeper.sheet, ui.keeper.state
    first = round.recovery_moves(sheet, state) + ending(sheet, state)
    initiative, defences = round.initiative(sheet), round.defence_moves(sheet, state)
    attacks, damage = _attacks(ui), round.damage_moves(sheet, state)[:1]
    gifts = round.gifts_and_gear(sheet, state, first + initiative + defences)
    items: Rows = list(first)
    for rows in (rolls, initiative, _rage_items(ui), reversed(attacks)):
        items.extend(rows)
    cursor = len(items)
    if state.wounds == INCAPACITATED:
        cursor = 0
    elif damage or (gifts and not state.split_used):
        cursor += len(defences)
    items += defences + damage
    items += gifts
    return items, cursor


def _attacks(ui: Navigator) -> list[Move]:
    """The last one that was made comes first."""
    attacks, last = round.attack_moves(ui.keeper.sheet, ui.keeper.state), ui.keeper.last_test
    used = [move for move in attacks if last and move.details[0] == last.attack]
    return used + [move for move in attacks if move not in used]


def _rage_items(ui: Navigator) -> list[Item]:
    """Each of these comes before an attack, so the round's list opens again after it."""
    sheet, state = ui.keeper.sheet, ui.keeper.state

    def make(move: Move, next_place: "int | None") -> None:
        choose_move(ui, move)
        if not ui.keeper.state.pending():
            ui.entry_button = str(ATTACK_KEY)  # that key's job opens it again after a deep sleep
            open_round(ui, True, next_place)

    crinos = instant_shift(sheet, state, "crinos") if sheet.rating("rage") else []
    offered = [] if ui.offer_declined else offered_rage(state)
    items = [Item(move.label, make, move, 0 if crinos else None) for move in offered]
    for move in crinos + spends(sheet, state)[:1]:
        name = "Crinos" if move in crinos else move.label
        items.append(Item(name, make, move, None).showing(price_tag(move, name)))
    return items
