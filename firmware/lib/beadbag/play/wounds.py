"""The wound track of both games: what a hit adds to it, and what healing takes off."""

from beadbag.play.effects import with_effects
from beadbag.play.state import Refusal, State
from beadbag.rules.effects import ARMOUR, TOUGHNESS
from beadbag.rules.traits import HIGHEST, WOUNDS, label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.traits import Harm


def condition(state: State) -> str:
    return f"Dying by {state.dying}" if state.dying else label(WOUNDS[state.wounds])


def toughness(sheet: Character, state: State) -> int:
    """What comes off each hit in the bead game, armour and other effects included."""
    armour = ARMOUR if state.form == "homid" else ""
    return max(0, with_effects(sheet, state, sheet.toughness, TOUGHNESS, armour))


def levels_taken(sheet: Character, state: State, levels: int) -> int:
    return max(0, levels - toughness(sheet, state)) if state.game == "beads" else levels


def has_room_for_rage(sheet: Character, state: State) -> bool:
    """Whether another point would do anything: at 10 it can only force a frenzy roll."""
    matters = state.rage < HIGHEST or sheet.switches.frenzy_on == "any"
    return sheet.rating("rage") > 0 and matters


def wound(sheet: Character, state: State, levels: int, harm: "Harm") -> None:
    """Add the levels that got through, and note what they give cause for."""
    if harm == "silver":
        burns = sheet.garou and (state.game == "beads" or not sheet.in_natural_form(state.form))
        harm = "aggravated" if burns else "lethal"
    bashing, lethal, aggravated = state.harms()
    for _ in range(levels):
        if harm == "aggravated":
            aggravated += 1
        elif harm != "bashing" or state.game == "beads":
            lethal += 1
        elif bashing + lethal + aggravated <= len(sheet.health):
            bashing += 1
        else:  # on a full track it turns a bashing level to lethal, if there is one
            bashing, lethal = max(0, bashing - 1), lethal + 1
    state.set_wounds(sheet.health, [bashing, lethal, aggravated])
    if not levels:
        return
    if state.game == "dice":
        if has_room_for_rage(sheet, state):
            state.offer = "rage"
    elif not state.injured:
        state.injured = True
        if sheet.can_frenzy() and not state.frenzy:
            state.offer = "frenzy"


def must_be_mendable(state: State, aggravated: bool = False) -> None:
    if not state.wounds:
        raise Refusal("You are not wounded.")
    if not aggravated and state.aggravated == state.levels():
        raise Refusal("Only aggravated wounds are left.")


def mend(sheet: Character, state: State, aggravated: bool = False) -> None:
    """Heal the worst level that may be healed, if there is one."""
    levels = state.harms()
    for kind in (2, 1, 0) if aggravated else (1, 0):
        if levels[kind]:
            levels[kind] -= 1
            break
    state.set_wounds(sheet.health, levels)
