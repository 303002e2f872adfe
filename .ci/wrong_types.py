"""Calls that mypy must refuse. It reports a `type: ignore` that has nothing to ignore, so this
file fails the type check as soon as one of them is let through. It is never run.
"""

from beadbag.play import actions
from beadbag.play.state import Entry, State
from beadbag.ui.draw.preview import open_preview
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item


def wrong_calls(ui: Navigator) -> None:
    ui.visit("previw", 3, 4, 5)  # type: ignore[attr-defined]
    Item("Preview", open_preview, 3, 4, 5)  # type: ignore[arg-type]
    ui.do(actions.hit, "three", None)  # type: ignore[arg-type]
    State(will="five")  # type: ignore[arg-type]
    Entry(kind="tunr")  # type: ignore[arg-type]


def right_calls(ui: Navigator) -> None:
    ui.do(actions.hit, 3, "lethal")
    State(will=5)
    Entry(kind="turn")
