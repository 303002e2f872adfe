"""Moves as plain data, and finding the one that the page names. Only `play` has rules."""

from beadbag.keeper import Keeper
from beadbag.keeper.recent import recent_tests
from beadbag.play.moves import every, following
from beadbag.play.moves.move import Move, Option
from beadbag.wording.result_text import price

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Data = dict[str, object]

DICE_NOTES = {"come-out": "once its cause is over", "hit": "with no soak"}
_last_found: "list[Any]" = []  # the newest entry at the time, the key, and the move


def spaced(name: str) -> str:
    """A display has no room for the spaces in "Wits + Alertness", but a phone has."""
    return name if " +" in name else name.replace("+", " + ")


def option_data(option: Option) -> "Data":
    data = {"code": option.code, "label": option.label, "value": option.value, "note": option.note}
    if option.span:
        data["span"] = option.span
    elif option.choices:
        data["choices"] = option.choices
    return data


def offer(keeper: Keeper, move: Move) -> "Data":
    """Why a draw is refused is left to the tray, since working it out for each would be slow."""
    sheet, state = keeper.sheet, keeper.state
    note = DICE_NOTES.get(move.code, "") if state.game == "dice" else ""
    return {
        "key": move.key(),
        "label": spaced(move.label),
        "note": ", ".join([part for part in (move.note or note, price(move.cost)) if part]),
        "draws": move.draws,
        "asks": [option_data(ask) for ask in move.asks(sheet, state)],
        "current": move.key() == "shift:" + state.form,
        "refused": not (move.draws or every.is_legal(sheet, state, move)),
    }


def offers(keeper: Keeper, moves: "Sequence[Move]") -> "list[Data]":
    return [offer(keeper, move) for move in moves]


def next_moves(keeper: Keeper) -> list[Move]:
    return following.next_moves(keeper.sheet, keeper.state, keeper.result, keeper.last_test)


def recent_moves(keeper: Keeper) -> list[Move]:
    moves = [following.again(keeper.sheet, keeper.state, test) for test in recent_tests(keeper)]
    for move in moves:
        move.code = "recent"  # the last test again is another move: it keeps what its turn gave it
    return moves


def find(keeper: Keeper, key: str) -> Move:
    """Each tap on an option asks for the same move again, and so does the draw."""
    if _last_found[:2] != [keeper.last, key]:
        _last_found[:] = [keeper.last, key, _search(keeper, key)]
    move: Move = _last_found[2]
    return move


def _search(keeper: Keeper, key: str) -> Move:
    if key.split(":")[0] in ("recent", "again", "their-successes"):
        for move in recent_moves(keeper) if key.startswith("recent:") else next_moves(keeper):
            if move.key() == key:
                return move
    return every.find(keeper.sheet, keeper.state, key)
