"""What raises Rage in the dice game, and what a point of it buys."""

from beadbag.loading import seldom
from beadbag.play import actions
from beadbag.play.moves.move import Move, Option
from beadbag.play.rage_actions import (
    extra_action,
    gain_rage,
    instant_change,
    passions_of,
    see_moon,
    shake_off,
)
from beadbag.play.state import State
from beadbag.rules.moon import PHASES
from beadbag.rules.rage import FIRST_TURN, TRIGGERS, WOUND
from beadbag.rules.traits import label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.traits import Form


def rage_moves(sheet: Character, state: State) -> list[Move]:
    return passions(sheet, state) + gains(sheet, state) + spends(sheet, state)


def has_rage(sheet: Character, state: State) -> bool:
    return state.game == "dice" and sheet.rating("rage") > 0


@seldom
def passions(sheet: Character, state: State) -> list[Move]:
    names = passions_of(sheet) if has_rage(sheet, state) else ()
    return [Move("passion", name, gain_rage, name, True) for name in names]


@seldom
def gains(sheet: Character, state: State) -> list[Move]:
    """Every cause but a Passion."""
    if not has_rage(sheet, state):
        return []
    moves = [Move("gain-rage", cause, gain_rage, cause, False) for cause in TRIGGERS[1:]]
    if state.moon or state.moon_seen:
        return moves + [Move("see-moon", "See the moon", see_moon, state.moon)]
    return moves + [Move("see-moon", "See the moon", see_moon).asking(ask_moon)]


def offered_rage(state: State) -> list[Move]:
    """The point that a wound or a fight's first turn has just earned. Other play declines it."""
    if not state.offers_rage():
        return []
    cause = WOUND if state.offer == "rage" else FIRST_TURN
    return [Move("gain-rage", "Gain 1 Rage", gain_rage, cause, False)]


def instant_shift(sheet: Character, state: State, form: "Form") -> list[Move]:
    if state.game != "dice" or not sheet.garou or form == state.form:
        return []
    return [Move("instant-change", "Instant " + label(form), instant_change, form).costing(0, 1)]


def spends(sheet: Character, state: State) -> list[Move]:
    """An extra action comes first. An instant change is among the forms."""
    if state.game != "dice" or not (sheet.rating("rage") or state.rage):
        return []
    return [
        Move("extra-action", "Extra action", extra_action).costing(0, 1),
        Move("shake-off", "Shake off pain", shake_off).costing(0, 1),
        Move("spend", "Other", actions.spend, "rage").costing(0, 1),
    ]


@seldom
def ask_moon(sheet: Character, state: State) -> list[Option]:
    phases = [(phase, label(phase)) for phase in PHASES]
    return [Option("moon", "Tonight's moon?", PHASES[0], None, phases)]
