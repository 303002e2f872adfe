"""Asking for the value of an option: a number on a dial, or a choice from a list."""

from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.dial import Dial
from beadbag.ui.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from beadbag.play.moves.move import Option


def ask(ui: Navigator, option: "Option", then: "Callable[[Any], object]") -> None:
    """A question with only one answer is not put."""
    if option.span:
        ui.open(Dial(ui, option.label, option.value, option.span, then))
    elif len(option.choices) == 1:
        then(option.value)
    else:
        items = [Item(name, then, value) for value, name in option.choices]
        now = [value for value, _ in option.choices].index(option.value)
        ui.open(Menu(ui, option.label, items, now))
