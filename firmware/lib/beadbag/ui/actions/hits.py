"""Entering a hit: in the bead game as it was called, and in the dice game what got through."""

from beadbag.play.moves.between import take_a_hit
from beadbag.play.wounds import condition, toughness
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.dial import Dial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.traits import Harm


def open_hit(ui: Navigator, harm: "Harm" = "lethal") -> None:
    sheet, state, move = ui.keeper.sheet, ui.keeper.state, take_a_hit()
    ask = move.asks(sheet, state)[0]
    assert ask.span

    def says(levels: int) -> str:
        after = state.but()
        move.action(sheet, after, levels, harm)
        return "Leaves " + condition(after)

    tough = toughness(sheet, state) if state.game == "beads" else 0
    title = ask.label if harm == "lethal" else f"Levels, {harm}"
    if tough:
        title = f"{'Hit' if harm == 'lethal' else 'Aggr.'}, Toughness {tough}"
    ui.open(Dial(ui, title, ask.value, ask.span, lambda n: ui.do(move.action, n, harm), says))
