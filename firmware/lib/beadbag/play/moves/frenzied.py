"""The ways into and out of a frenzy."""

from beadbag.play import frenzy
from beadbag.play.draw import prepare
from beadbag.play.entry_kinds import perform
from beadbag.play.moves.move import Move, draw_of
from beadbag.play.moves.tests import frenzy_test
from beadbag.play.state import Refusal, State
from beadbag.rules import named
from beadbag.rules.rage import BERSERK_FORMS, FOX_FORM
from beadbag.rules.traits import label
from beadbag.sheet.character import Character


def frenzy_moves(sheet: Character, state: State) -> list[Move]:
    return frenzy_test(sheet, state) + ways_in(sheet, state) + ways_out(sheet, state)


def ways_in(sheet: Character, state: State) -> list[Move]:
    """Only the legal ones: none of the others would become legal by waiting."""
    moves = []
    for form in (BERSERK_FORMS[0], FOX_FORM, BERSERK_FORMS[1]) if state.pending() else ():
        way = "Fox" if form == FOX_FORM else "Berserk"
        name = f"{way}: {label(form)}" if sheet.garou else way
        moves.append(Move("give-in", name, frenzy.give_in, form))
    return _legal(sheet, state, moves)


def ways_out(sheet: Character, state: State) -> list[Move]:
    """Only the legal ones."""
    if not state.frenzy:
        return []
    if state.game == "dice":
        moves = [
            Move("halt", "Halt", frenzy.halt).costing(1),
            draw_of("come-out", named.COME_OUT),
            draw_of("block", named.BLOCK).noting(f"needs {state.frenzy_successes}"),
        ]
    else:
        moves = [
            Move("delay", "Delay", frenzy.delay).costing(1),
            Move("break-out", "The minute is up", frenzy.break_out),
            Move("end-frenzy", "Got away from it" if state.held else "Frenzy is over", frenzy.end),
        ]
    return _legal(sheet, state, moves)


def _legal(sheet: Character, state: State, moves: list[Move]) -> list[Move]:
    """Move.refusal() would do, but it nests too deeply for a board."""
    found = []
    for move in moves:
        try:
            if move.draws:
                perform(prepare, sheet, state.but(), move.test(sheet, state))
            else:
                perform(move.action, sheet, state.but(), *move.details)
        except Refusal:
            continue
        found.append(move)
    return found
