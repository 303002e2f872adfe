"""Changing form. In a fight it takes rounds, a roll or a point."""

from beadbag.play import actions
from beadbag.play.fight import shift_test
from beadbag.play.moves.move import Draw, Move
from beadbag.play.moves.rage import instant_shift
from beadbag.play.state import State
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import FORMS, label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.traits import Form


def form_moves(sheet: Character, state: State) -> list[Move]:
    moves = shifts(sheet, state) + hurried_shifts(sheet, state)
    for form in FORMS:
        moves += paid_shifts(sheet, state, form)
    return moves


def shifts(sheet: Character, state: State) -> list[Move]:
    """Those that take no roll and no point."""
    moves = []
    for form in FORMS if sheet.garou else ():
        rounds = actions.rounds_to_shift(sheet, state, form)
        takes = "" if not rounds else "1 round" if rounds == 1 else f"{rounds} rounds"
        moves.append(Move("shift", label(form), actions.shift, form).noting(takes))
    return moves


def hurried_shifts(sheet: Character, state: State) -> list[Move]:
    """In a bead fight, each further step in this round costs a Will point."""
    moves = []
    for form in FORMS if sheet.garou else ():
        price = actions.rounds_to_shift(sheet, state, form) - 1
        if price > 0:
            moves.append(Move("hurry-shift", label(form), actions.hurry_shift, form).costing(price))
    return moves


def paid_shifts(sheet: Character, state: State, form: "Form") -> list[Move]:
    """The dice game's two ways to a form in a fight: a point of Rage, and a roll."""
    if state.game != "dice" or not sheet.garou or form == state.form:
        return []
    roll = Draw("roll-to-shift", "Roll to shift", _shift_roll, form).noting(label(form))
    return instant_shift(sheet, state, form) + [roll]


def _shift_roll(sheet: Character, state: State, form: "Form") -> NamedTest:
    return shift_test(sheet, form)
