"""The jobs that a MacroPad's keys 1 to 9 start, from any screen."""

from beadbag.play.moves import between, round
from beadbag.play.moves.move import Move
from beadbag.play.moves.rage import spends
from beadbag.play.moves.tests import frenzy_test
from beadbag.play.state import Refusal
from beadbag.ui.actions.forms import open_forms
from beadbag.ui.actions.frenzy_menu import open_frenzy_menu
from beadbag.ui.actions.hits import open_hit
from beadbag.ui.choosing import choose_move
from beadbag.ui.draw.picker import open_own_tests
from beadbag.ui.fight.round import open_round
from beadbag.ui.navigator import Navigator


def _only(moves: list[Move]) -> Move:
    if not moves:
        raise Refusal("The sheet lacks an attribute for that.")
    return moves[0]


def _initiative(ui: Navigator) -> None:
    ui.draw(_only(round.initiative(ui.keeper.sheet)).test(ui.keeper.sheet, ui.keeper.state))


def _attack(ui: Navigator) -> None:
    open_round(ui, True)


def _extra_action(ui: Navigator) -> None:
    choose_move(ui, spends(ui.keeper.sheet, ui.keeper.state)[0])


def _dodge(ui: Navigator) -> None:
    choose_move(ui, _only(round.dodge(ui.keeper.sheet)))


def _frenzy(ui: Navigator) -> None:
    if ui.keeper.state.frenzy:
        open_frenzy_menu(ui)
    else:
        choose_move(ui, frenzy_test(ui.keeper.sheet, ui.keeper.state)[0])


def _form(ui: Navigator) -> None:
    open_forms(ui, ui.keeper.sheet.breed_form() if ui.keeper.state.form == "crinos" else "crinos")


def _hit(ui: Navigator) -> None:
    to_soak = (
        round.hit_to_soak(ui.keeper.sheet, ui.keeper.state)
        if ui.keeper.state.game == "dice"
        else []
    )
    if to_soak:
        choose_move(ui, to_soak[0])
    else:
        open_hit(ui)


def _next_turn(ui: Navigator) -> None:
    """The bead game has no turns, so there this key heals."""
    sheet, state = ui.keeper.sheet, ui.keeper.state
    choose_move(ui, (between.next_turn(state) or between.heals(sheet, state))[0])


JOBS = (
    _initiative, _attack, _extra_action, _dodge, open_own_tests, _frenzy, _form, _hit, _next_turn,
)  # fmt: skip


def begin_job(ui: Navigator, key: int) -> None:
    JOBS[key - 1](ui)
