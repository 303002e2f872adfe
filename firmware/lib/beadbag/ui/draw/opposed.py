"""Entering the other side's successes, for the verdict."""

from beadbag.play.moves.following import their_successes
from beadbag.play.opposed import verdict
from beadbag.play.state import Entry
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.asking import ask
from beadbag.ui.widgets.message import open_message


def ask_their_successes(ui: Navigator, roll: Entry) -> None:
    (move,) = their_successes(roll)
    successes, side = move.asks(ui.keeper.sheet, ui.keeper.state)

    def settle(theirs: int, defending: bool) -> None:
        ui.do(move.action, roll, theirs, defending)
        word, ours = verdict(roll, theirs, defending)
        if roll.test.kind == "dodge":
            word = f"hit by {theirs - ours}" if theirs > ours else "dodged"
        elif roll.test.attack and roll.test.kind != "damage":
            word = f"hit by {ours - theirs}" if ours > theirs else "stopped"
        open_message(ui, "Opposed roll", ui.keeper.last.text, word.upper())

    ask(ui, successes, lambda theirs: ask(ui, side, lambda defending: settle(theirs, defending)))
