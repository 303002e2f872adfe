"""Actions that come seldom: the night, the game, a new sheet, corrections and preferences."""

from beadbag.play.actions import leave_fight
from beadbag.play.state import Entry, Refusal, State, must_be_among
from beadbag.rules.moon import PHASES
from beadbag.rules.traits import FORMS, HARMS, HIGHEST, POINTS, WOUNDS, label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from beadbag.rules.traits import Point

    Correctable = Literal[Point, "form", "wounds", "bashing", "lethal", "aggravated", "progress"]


def new_night(sheet: Character, state: State) -> Entry:
    state.moon_seen = False
    leave_fight(sheet, state)
    if not state.frenzy:
        state.begin_turn()
    return Entry(kind="night", text="New night")


def new_game(sheet: Character, state: State) -> Entry:
    for point in POINTS:
        setattr(state, point, sheet.rating(point))
    state.effects = ()
    leave_fight(sheet, state)
    state.set_wounds(sheet.health, [0, 0, 0])
    state.moon_seen, state.hit_harm, state.offer = False, "", ""
    state.hit_levels = state.talens_used = state.goal = state.progress = state.task = 0
    state.calm_down()
    state.begin_turn()
    return Entry(kind="game", text="New game")


def set_moon(sheet: Character, state: State, phase: str) -> Entry:
    must_be_among(phase, PHASES + ("",), "The moon")
    state.moon = phase
    return Entry(kind="moon", text="Moon: " + (phase.replace("-", " ") or "not set"))


def follow_sheet(
    old: Character, sheet: Character, state: State, same: "bool | None" = None
) -> bool:
    """Fit the state to a new sheet, and return whether it is the same character's.

    The same character keeps the game, and another starts afresh. A caller who knows which it is
    says so with `same`. Otherwise the two sheets are compared.
    """
    if same is None:
        same = not old.name or old.name == sheet.name
        if not same:
            from beadbag.sheet.identity import same_character

            same = same_character(old, sheet)
    if same:
        _keep_game(old, sheet, state)
    else:
        state.moon = ""
        state.form = state.old_form = "homid"
        new_game(sheet, state)
    if sheet.plays != "both" and sheet.plays != state.game:
        if state.hit_levels:  # the bead game has no soak, and a hit is never dropped
            from beadbag.play.wounds import wound

            wound(sheet, state, state.hit_levels, state.hit_harm)
        if state.fight:
            leave_fight(sheet, state)
        state.game, state.hit_levels, state.hit_harm, state.offer = sheet.plays, 0, "", ""
        state.calm_down()
        state.begin_turn()
    return same


def _keep_game(old: Character, sheet: Character, state: State) -> None:
    """The points are kept as far as the new ratings hold them."""
    for point in POINTS:
        left, rating = getattr(state, point), sheet.rating(point)
        untouched = state.fresh and left == old.rating(point)
        if untouched or not old.rating(point):
            left = rating
        setattr(state, point, left if point == "rage" else min(left, rating))
    if state.effects or state.talens_used:
        from beadbag.play.effect_actions import carry_over

        carry_over(old, sheet, state)
    state.set_wounds(sheet.health, state.harms())
    state.attack = state.attack_successes = 0  # the weapon may have moved or gone
    if not sheet.garou:
        state.form = state.old_form = "homid"


def _correct_wounds(sheet: Character, state: State, field: "Correctable", value: int) -> None:
    """A kind is set by itself. A total gains or loses lethal levels first, then bashing ones."""
    harms = state.harms()
    if field in HARMS:
        harms[HARMS.index(field)] = value
    else:
        aggravated = min(harms[2], value)
        bashing = min(harms[0], value - aggravated)
        harms = [bashing, value - aggravated - bashing, aggravated]
    state.set_wounds(sheet.health, harms)


def value_of(state: State, field: "Correctable") -> "int | str":
    if field in HARMS:
        return state.harms()[HARMS.index(field)]
    return state.levels() - state.dying if field == "wounds" else getattr(state, field)


def correctable(sheet: Character, state: State) -> "dict[Correctable, Sequence[int | str]]":
    """Each field that can be set outright, and the values that it can take."""
    track, dice = len(sheet.health) + 1, state.game == "dice"
    most: dict[Correctable, int] = {"wounds": track, "lethal": 2 * track, "aggravated": 2 * track}
    for point in POINTS:
        if sheet.rating(point) and (point != "rage" or dice):
            most[point] = HIGHEST if point == "rage" else sheet.rating(point)
    if dice:
        most["bashing"] = track
    if state.goal:
        most["progress"] = state.goal
    allowed: dict[Correctable, Sequence[int | str]] = {
        field: range(max(most[field], int(value_of(state, field))) + 1) for field in most
    }
    if sheet.garou:
        allowed["form"] = FORMS
    return allowed


def correct(sheet: Character, state: State, field: "Correctable", value: "int | str") -> Entry:
    allowed = correctable(sheet, state)
    must_be_among(field, allowed, "A correction")
    must_be_among(value, allowed[field], label(field))
    was = value_of(state, field)
    if value == was and not (field == "wounds" and state.dying):
        raise Refusal("It is that already.")
    if field == "form":
        state.attack = state.attack_successes = 0
    if field in POINTS or field in ("form", "progress"):
        setattr(state, field, value)
    else:
        condition = "dying" if state.dying else WOUNDS[state.wounds]
        _correct_wounds(sheet, state, field, int(value))
        if field == "wounds":
            was, value = condition, WOUNDS[state.wounds]
    name = "" if field in ("form", "wounds") else (label(field) if field in POINTS else field) + " "
    return Entry(kind="correction", text=f"Fixed {name}{was}: now {value}")


def prefer(sheet: Character, state: State, field: str, value: object, text: str) -> Entry:
    setattr(state, field, value)
    return Entry(kind="setting", text=text)
