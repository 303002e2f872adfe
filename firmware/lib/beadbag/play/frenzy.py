"""A frenzy from its first stirring to its end, in both games."""

from beadbag.play.state import NEXT_TURN, Entry, Refusal, State
from beadbag.rules.dice import PASSED, Roll
from beadbag.rules.rage import BERSERK_FORMS, FOX_FORM, spares_packmates
from beadbag.rules.traits import HIGHEST, label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.beads import TestKind
    from beadbag.rules.traits import Form

NO_FRENZY = "You are not in a frenzy."


def must_allow(sheet: Character, state: State, kind: "TestKind") -> None:
    """Refuse a frenzy test, a block or a roll to come out, unless this is the moment for it."""
    state.must_owe_no_soak()
    if kind == "frenzy":
        if not (sheet.can_frenzy() or state.frenzy):
            raise Refusal("With no Rage there is no frenzy.")
        if state.frenzy not in ("", "due"):
            raise Refusal("You are in a frenzy already.")
    elif state.frenzy not in ("rising", "berserk", "fox"):
        raise Refusal(NO_FRENZY)
    elif kind == "come-out":
        state.must_be_free()
        if state.tried:
            raise Refusal("Tried this turn.", NEXT_TURN)
    elif state.thrall:
        raise Refusal("Thrall cannot be blocked.")
    elif state.block_failed:
        raise Refusal("A block has failed: no more in this frenzy.")
    elif state.held:
        raise Refusal("Held for this turn.", NEXT_TURN)


def follow(sheet: Character, state: State, entry: Entry) -> None:
    """What a frenzy test, a roll of Rage, a block or coming out does to the frenzy."""
    plan, kind = entry.plan, entry.test.kind
    assert plan
    successes, outcome = plan.score(entry.drawn)
    passed = outcome in PASSED
    if not isinstance(plan, Roll):
        if outcome == "frenzy":
            state.frenzy, state.may_halt = "bead", True
            _take_crinos(sheet, state)
    elif kind == "block":
        state.held, state.block_failed, state.may_halt = passed, not passed, False
    elif kind == "come-out":
        state.tried = True
        if passed:
            state.calm_down()
    elif plan.frenzy_at:
        state.used_rage = True
        state.calm_down()
        fury = plan.fury(successes)
        if fury != "calm":
            state.frenzy, state.frenzy_successes = "rising", min(successes, HIGHEST)
            state.thrall, state.may_halt = fury == "thrall", fury != "thrall"


def _take_crinos(sheet: Character, state: State) -> None:
    state.old_form, state.held = state.form, False
    if sheet.garou:
        state.take_form("crinos")


def give_in(sheet: Character, state: State, form: "Form") -> Entry:
    """Berserk or Fox, by the form that is chosen."""
    if state.frenzy != "rising" or state.held:
        raise Refusal(NO_FRENZY)
    if form not in BERSERK_FORMS and (form != FOX_FORM or state.thrall):
        raise Refusal("Thrall is always Berserk.")
    if form == BERSERK_FORMS[1] and not sheet.garou:
        raise Refusal("Only Garou have forms.")
    state.frenzy, state.may_halt = "fox" if form == FOX_FORM else "berserk", False
    if sheet.garou:
        state.take_form(form)
    return Entry(kind="frenzy", text=f"{name(state)} frenzy")


def halt(sheet: Character, state: State) -> Entry:
    if state.frenzy != "rising" or not state.may_halt or state.held:
        raise Refusal("Will only halts a frenzy straight after the roll, and never Thrall.")
    state.pay((1, 0, 0))
    if sheet.switches.halt == "one-turn":
        state.held = True
        return Entry(kind="frenzy", text="Halted for a turn")
    state.calm_down()
    return Entry(kind="frenzy", text="Halted. Turn lost")


def delay(sheet: Character, state: State) -> Entry:
    """Put a bead frenzy off for a minute, once. It ends in `break_out` or in `end`."""
    if state.frenzy == "bead" and state.held:
        raise Refusal("A frenzy can be delayed only once.")
    if state.frenzy != "bead" or not state.may_halt:
        raise Refusal("Only a bead frenzy that has yet to begin can be delayed.")
    state.pay((1, 0, 0))
    state.form, state.held, state.may_halt = state.old_form, True, False
    return Entry(kind="frenzy", text="Delayed a minute")


def break_out(sheet: Character, state: State) -> Entry:
    if state.frenzy != "bead" or not state.held:
        raise Refusal("No frenzy is delayed.")
    state.may_halt = False
    _take_crinos(sheet, state)
    return Entry(kind="frenzy", text="Frenzy breaks out")


def end(sheet: Character, state: State) -> Entry:
    if state.frenzy != "bead":
        raise Refusal(NO_FRENZY)
    text = "Got away: no frenzy" if state.held else "Frenzy is over"
    state.calm_down()
    return Entry(kind="frenzy", text=text)


def name(state: State) -> str:
    if state.held:
        return "Held"
    if state.thrall:
        return "Thrall"
    return label(state.frenzy) if state.frenzy in ("berserk", "fox") else "Frenzy"


def danger(sheet: Character, state: State) -> tuple[str, str]:
    """Who is in danger: in one row, and in full."""
    if state.frenzy == "bead":
        return "No pain, no Gifts", "No pain and no new Gifts, for ten minutes at most."
    if state.frenzy == "fox":
        return "You flee", "You flee, and feel no pain."
    spares = spares_packmates(sheet.rating("rage"), sheet.rating("gnosis"))
    memory = "" if spares else " You remember nothing."
    if state.thrall:
        return "Attack the nearest", "Attack the nearest, whoever it is." + memory
    if spares:
        return "Packmates are safe", "You attack, but packmates are safe."
    return "Attack all that move", "Attack anything that moves." + memory
