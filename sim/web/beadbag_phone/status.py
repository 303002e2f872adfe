"""What is always in sight. The page stores it beside each game, to list the character by."""

from beadbag.keeper import Keeper
from beadbag.play import frenzy, seal
from beadbag.play.effects import running
from beadbag.play.plans import wound_penalty
from beadbag.play.wounds import condition
from beadbag.rules.traits import POINTS, label
from beadbag.wording.effect_text import changes_of, time_left

HARM_ORDER = ("aggravated", "lethal", "bashing")  # the worst comes first on a track


def _wounds(keeper: Keeper) -> dict[str, object]:
    sheet, state = keeper.sheet, keeper.state
    boxes = []
    for harm, count in zip(HARM_ORDER, reversed(state.harms())):
        boxes += [harm] * count
    size = len(sheet.health) + 1
    penalty = 0 if state.levels() >= size else wound_penalty(sheet, state)
    return {"label": condition(state), "penalty": penalty, "boxes": (boxes + [""] * size)[:size]}


def _effects(keeper: Keeper) -> list[dict[str, object]]:
    return [
        {
            "name": effect.name,
            "left": time_left(effect, fights),
            "does": " ".join(changes_of(effect, times)),
            "holds": effect.holds_in(keeper.state.form),
        }
        for effect, times, fights in running(keeper.sheet, keeper.state)
    ]


def status(keeper: Keeper) -> dict[str, object]:
    sheet, state, tests = keeper.sheet, keeper.state, keeper.last.number
    points = [
        {"code": point, "label": label(point), "left": getattr(state, point), "most": most}
        for point, most in zip(POINTS, [sheet.rating(point) for point in POINTS])
        if most or point == "will"
    ]
    form, code = label(state.form) if sheet.garou else "", seal.shown(state)
    about = [form, condition(state), f"Will {state.will}/{sheet.rating('will')}"]
    about += ["1 test" if tests == 1 else f"{tests} tests", code and "Seal " + code]
    return {
        "name": sheet.name,
        "about": " · ".join([part for part in about if part]),
        "game": state.game,
        "sealed": state.seal == "sealed",
        "seal": code,
        "form": form,
        "points": points,
        "wounds": _wounds(keeper),
        "effects": _effects(keeper),
        "frenzy": "Frenzy roll due"
        if state.frenzy == "due"
        else state.frenzy and frenzy.name(state),
        "moon": label(state.moon),
        "fight": state.fight,
        "tests": tests,
    }
