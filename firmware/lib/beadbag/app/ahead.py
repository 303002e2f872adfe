"""A fight's screens take too long to load in a press, so they are loaded in the moments before."""

from beadbag.loading import AHEAD, FAR_AHEAD
from beadbag.rules.named import FIGHT_KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from beadbag.ui.navigator import Navigator


def may_fight_next(ui: "Navigator") -> bool:
    """Whether the next press may lead to a round of dice combat."""
    state, depth = ui.keeper.state, len(ui.screens)
    if state.game != "dice" or ui.locked or not ui.device.has_display:
        return False
    if depth == 1:
        return state.fight
    return ui.screens[-1].before_soak or (depth == 2 and ui.entry_button == "down")


def worth_keeping(ui: "Navigator") -> int:
    """How much of what came ahead the open screens may use. A list needs the preview's room."""
    keeps = AHEAD if may_fight_next(ui) else 0
    for screen in ui.screens:
        test = screen.test
        if screen.before_soak or (test and (keeps or test.attack or test.kind in FIGHT_KINDS)):
            return FAR_AHEAD
        if screen.lists_a_round:
            keeps = AHEAD
    return keeps


def load_the_fight(ui: "Navigator") -> "Iterator[int]":
    """One file at a time, so that a press meanwhile has little to wait for."""
    from beadbag.play.catalogue import own_place

    own_place(ui.keeper.sheet, "dice", "Claw")  # it remembers the names
    yield AHEAD
    from beadbag.rules.combat import DODGE  # noqa: F401

    yield AHEAD
    from beadbag.play.fight import attack_choices  # noqa: F401

    yield AHEAD
    state, soaking = ui.keeper.state, ui.screens[-1].before_soak
    if state.hit_levels:  # the soak is on the screen, and holds its own copy of the preview's code
        return
    if not soaking:
        from beadbag.ui.fight.round import open_round  # noqa: F401

        yield AHEAD
    if soaking or (state.attack and len(ui.screens) == 1):
        from beadbag.ui.draw.preview import open_preview  # noqa: F401

        yield FAR_AHEAD
