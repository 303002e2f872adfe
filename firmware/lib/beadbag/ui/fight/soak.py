"""A hit that is to be soaked. It is saved first, and then nothing else can come before the soak."""

from beadbag.play import fight
from beadbag.play.draw import prepare
from beadbag.play.entry_kinds import CAN_UNDO, kind_is
from beadbag.rules.named import MOST_HIT
from beadbag.rules.traits import label
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.dial import Dial
from beadbag.ui.widgets.menu import Item, Menu, action_item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.traits import Harm

USUAL_HIT = 3
HARMS_BY_LIKELIHOOD: "tuple[Harm, ...]" = ("lethal", "aggravated", "silver", "bashing")


def ask_hit_to_soak(ui: Navigator) -> None:
    def ask_harm(levels: int) -> None:
        items = [action_item(ui, label(h), fight.struck, levels, h) for h in HARMS_BY_LIKELIHOOD]
        ui.open(Menu(ui, f"A hit of {levels}", items))
        ui.screens[-1].before_soak = True

    ui.open(Dial(ui, "Levels, before soak", USUAL_HIT, (1, MOST_HIT), ask_harm))
    ui.screens[-1].before_soak = True


def owed_soak(ui: Navigator) -> Menu:
    """The home screen while a hit waits."""
    from beadbag.ui.draw.preview import Preview

    state = ui.keeper.state
    test = fight.soak_test(ui.keeper.sheet, state)
    title = f"Soak {state.hit_levels} {state.hit_harm}"
    others = [action_item(ui, "Take it unsoaked", fight.take_unsoaked)]
    if kind_is(ui.keeper.last.kind, CAN_UNDO):
        others.append(Item("Undo the hit", _undo_hit, ui))
    screen = Menu(ui, title, others)
    if ui.allows(prepare, test):  # a changed sheet may have lost its Stamina since the hit
        screen = Preview(ui, test, False, others)
        screen.title = title
    screen.insists = True
    return screen


def _undo_hit(ui: Navigator) -> None:
    from beadbag.ui.actions.corrections import undo_last

    undo_last(ui)
