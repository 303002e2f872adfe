"""What the Storyteller decides, and the mending of a wrong entry."""

from beadbag.play import upkeep
from beadbag.play.moves.move import Move, Option
from beadbag.play.state import State
from beadbag.rules.moon import PHASES
from beadbag.rules.traits import FORMS, WOUNDS, label, wound_name
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from beadbag.play.upkeep import Correctable

CORRECTIONS: "tuple[tuple[Correctable, str], ...]" = (
    ("wounds", "Wounds"),
    ("will", "Will"),
    ("rage", "Rage"),
    ("gnosis", "Gnosis"),
    ("form", "Form"),
    ("bashing", "Bashing levels"),
    ("lethal", "Lethal levels"),
    ("aggravated", "Aggr. levels"),
    ("progress", "Extended total"),
)


def story_moves(sheet: Character, state: State) -> list[Move]:
    """On a sealed game, the moon and a new game take the Storyteller's code."""
    return [
        Move("set-moon", "Moon", upkeep.set_moon).asking(_ask_phase).noting(label(state.moon)),
        Move("new-night", "New night", upkeep.new_night),
        Move("new-game", "New game", upkeep.new_game),
    ]


def correction_moves(sheet: Character, state: State) -> list[Move]:
    allowed = upkeep.correctable(sheet, state)
    return [
        _correction(state, field, name, allowed[field])
        for field, name in CORRECTIONS
        if field in allowed
    ]


def _correction(
    state: State, field: "Correctable", name: str, values: "Sequence[int | str]"
) -> Move:
    now = upkeep.value_of(state, field)

    def ask(sheet: Character, state: State) -> list[Option]:
        if field == "form":
            return [Option(field, name, now, None, [(form, label(form)) for form in FORMS])]
        if field == "wounds":
            levels = range(len(values))
            names = [(level, label(WOUNDS[wound_name(sheet.health, level)])) for level in levels]
            return [Option(field, name, now, None, names)]
        return [Option(field, name, now, (0, len(values) - 1))]

    move = Move("correct", name, upkeep.correct, field).asking(ask)
    return move.noting("" if field in ("form", "wounds") else str(now))


def _ask_phase(sheet: Character, state: State) -> list[Option]:
    phases = [(phase, label(phase) or "Not set") for phase in PHASES + ("",)]
    return [Option("moon", "Moon", state.moon or PHASES[0], None, phases)]
