"""Making a move. The keeper saves each in the journal, and the page then saves that."""

from beadbag.keeper import Keeper, sealing, undoing
from beadbag.play.entry_kinds import NEEDS_CODE, kind_is
from beadbag.play.moves import following, round
from beadbag.play.options import with_option
from beadbag.rules.dice import Roll
from beadbag_phone.offers import find, offers
from beadbag_phone.tray import picked_test

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag_phone.offers import Data
    from beadbag_phone.tray import Pick


def draw(keeper: Keeper, pick: "Pick") -> None:
    test = picked_test(keeper, pick)
    for code, value in pick["options"]:
        test = with_option(keeper.sheet, keeper.state, test, code, value)
    keeper.draw(test)


def do(keeper: Keeper, key: str, answers: list[object], code: "list[str] | None") -> "Data | None":
    """None if it is done. Otherwise what stands in the way: a refusal, or the lack of the code."""
    sheet, state, move = keeper.sheet, keeper.state, find(keeper, key)
    refusal = move.refusal(sheet, state, *answers)
    if refusal:
        remedies = following.remedies(sheet, state, refusal, move, *answers)
        return {"refusal": refusal.why, "remedies": offers(keeper, remedies)}
    locked = state.seal == "sealed" and not code
    if locked and kind_is(move.tried(sheet, state, *answers).kind, NEEDS_CODE):
        return {"needsCode": True}
    keeper.do(move.action, *(move.details + tuple(answers)), code=code)
    return None


def initiative(keeper: Keeper) -> "int | str":
    """Its total, or why it was not rolled."""
    sheet, state = keeper.sheet, keeper.state
    for move in round.initiative(sheet) if state.game == "dice" else ():
        refusal = move.refusal(sheet, state)
        if refusal:
            return refusal.why
        entry = keeper.draw(move.test(sheet, state))
        assert isinstance(entry.plan, Roll)
        roll, dice = entry.plan, entry.drawn  # a sheet's own Initiative may count successes
        return roll.total(dice) if roll.reading == "total" else roll.score(dice)[0]
    return "The sheet has no roll for it." if state.game == "dice" else "The bead game has none."


def undo(keeper: Keeper) -> None:
    undoing.undo(keeper)


def seal(keeper: Keeper, code: list[str]) -> None:
    sealing.seal(keeper, code)


def unseal(keeper: Keeper, code: "list[str] | None") -> None:
    sealing.unseal(keeper, code)


def clear_history(keeper: Keeper) -> None:
    sealing.clear_history(keeper)
