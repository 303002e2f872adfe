"""Gaining and spending Rage, in the dice game."""

from beadbag.play.actions import change_form, spend
from beadbag.play.state import NEW_NIGHT, NEXT_TURN, Entry, Refusal, State, must_be_among
from beadbag.rules import rage
from beadbag.rules.moon import PHASES, rage_on_sight
from beadbag.rules.traits import FORMS, HIGHEST, label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.traits import Form


def extra_action(sheet: Character, state: State) -> Entry:
    most = rage.most_extra_actions(sheet.rating("rage"))
    if state.extra_actions >= most:
        raise Refusal(f"At most {most} extra actions a turn.", NEXT_TURN)
    state.extra_actions += 1
    return spend(sheet, state, "rage", f"action {state.extra_actions}")


def shake_off(sheet: Character, state: State) -> Entry:
    state.numb = True
    return spend(sheet, state, "rage", "no pain")


def instant_change(sheet: Character, state: State, form: "Form") -> Entry:
    must_be_among(form, FORMS, "A form")
    if form == state.form:
        raise Refusal(f"You are in {label(form)} already.")
    change_form(sheet, state, form)
    return spend(sheet, state, "rage", label(form))


def _gain(sheet: Character, state: State, cause: str, passion: bool, points: int) -> Entry:
    state.must_play_dice()
    if not sheet.rating("rage"):
        raise Refusal("This character has no Rage.")
    points = min(points, HIGHEST - state.rage)
    state.rage += points
    forced = rage.forces_frenzy_roll(state.rage, sheet.rating("rage"), passion, sheet.switches)
    if forced and not state.frenzy:
        state.frenzy = "due"
    change = f"+{points}" if points else f"stays {HIGHEST}"
    return Entry(kind="gain", text=f"Rage {change}: {cause}")


def passions_of(sheet: Character) -> tuple[str, ...]:
    return sheet.passions or (rage.PASSION,)


def gain_rage(sheet: Character, state: State, cause: str, passion: bool) -> Entry:
    must_be_among(cause, passions_of(sheet) if passion else rage.TRIGGERS[1:], "The cause")
    return _gain(sheet, state, cause, passion, 1)


def see_moon(sheet: Character, state: State, phase: str) -> Entry:
    if state.moon_seen:
        raise Refusal("You have seen the moon tonight.", NEW_NIGHT)
    must_be_among(phase, (state.moon,) if state.moon else PHASES, "Tonight's moon")
    state.moon_seen = True
    return _gain(sheet, state, phase.replace("-", " ") + " moon", False, rage_on_sight(phase))
