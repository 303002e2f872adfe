"""All that the device knows of the character just now."""

from beadbag.play import plans, seal
from beadbag.play.effects import running, with_effects
from beadbag.play.wounds import condition, toughness
from beadbag.rules.effects import HIDE, SENSES
from beadbag.rules.traits import HARMS, POINTS, USUAL_HEALTH, label
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.page import Page
from beadbag.wording import result_text
from beadbag.wording.effect_text import time_left
from beadbag.wording.fitting import flow, row, wrap


def open_status(ui: Navigator) -> None:
    sheet, state = ui.keeper.sheet, ui.keeper.state
    dice = state.game == "dice"
    lines = []
    for point in POINTS:
        left = "" if point == "rage" and not dice else f"{getattr(state, point)} of "
        lines.append(row(label(point), left + str(sheet.rating(point))))
    lines += _condition_lines(ui)
    if sheet.garou:
        lines.append(row("Form", label(state.form)))
    lines.append(row("Moon", label(state.moon) or "not set"))
    lines += _rage_lines(ui) if dice else _bag_lines(ui)
    if sheet.garou:
        lines += wrap(f"Rank {sheet.rating('rank')} {label(sheet.breed)} {label(sheet.auspice)}")
    lines.append(row("Seal", seal.shown(state) or "open"))
    ui.open(Page(ui, sheet.name, lines))


def _condition_lines(ui: Navigator) -> list[str]:
    sheet, state = ui.keeper.sheet, ui.keeper.state
    penalty = plans.wound_penalty(sheet, state)
    lines = [row(condition(state), f"-{penalty}" if penalty else "")]
    levels = list(zip(state.harms(), HARMS))
    lines += flow([f"{count} {harm}" for count, harm in reversed(levels) if count])
    if sheet.health != USUAL_HEALTH:
        lines.append(row("Levels taken", f"{state.levels()} of {len(sheet.health) + 1}"))
    if state.fight:
        lines.append("In a fight")
    for effect, _, fights in running(sheet, state):
        lines.append(row(effect.name, time_left(effect, fights)))
    if state.frenzy:
        from beadbag.play import frenzy

        lines += wrap(f"{frenzy.name(state)}: {frenzy.danger(sheet, state)[1]}")
    return lines


def _bag_lines(ui: Navigator) -> list[str]:
    sheet, state = ui.keeper.sheet, ui.keeper.state
    return wrap("Bag: " + ", ".join(result_text.beads(sheet.bag(state.form), sheet.kinds))) + [
        row("Toughness", str(toughness(sheet, state))),
        row("Hide", str(with_effects(sheet, state, sheet.hide, HIDE))),
        row("Heightened Senses", str(with_effects(sheet, state, sheet.senses, SENSES))),
    ]


def _rage_lines(ui: Navigator) -> list[str]:
    sheet, state = ui.keeper.sheet, ui.keeper.state
    felt, beast = plans.felt_rage(sheet, state), plans.beast_within(sheet, state)
    return wrap(
        "Moon seen tonight" if state.moon_seen else "",
        f"Split: {state.split_used} of {state.split_pool} dice used" if state.split_used else "",
        "Rage used this turn" if state.used_rage else "",
        "Gnosis used this turn" if state.used_gnosis else "",
        f"Beast Within: -{beast} on social rolls" if beast else "",
        f"Curse: animals, and Willpower below {felt}, keep away" if felt else "",
    )
