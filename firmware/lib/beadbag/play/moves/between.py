"""What happens between tests: points, wounds, effects, and the end of a turn or a fight."""

from beadbag.loading import seldom
from beadbag.play import actions
from beadbag.play.effect_actions import end_effect
from beadbag.play.effects import started
from beadbag.play.moves.move import Move, Option
from beadbag.play.state import State
from beadbag.rules.named import MOST_HIT
from beadbag.rules.traits import harms_in, label
from beadbag.sheet.character import Character


@seldom
def point_moves(sheet: Character, state: State) -> list[Move]:
    spends, regains = [], []
    for point in ("will", "gnosis") if sheet.rating("gnosis") else ("will",):
        name, left = label(point), f"{getattr(state, point)}/{sheet.rating(point)}"
        spend = Move("spend", "Spend " + name, actions.spend, point).noting(left)
        spends.append(spend.costing(1) if point == "will" else spend.costing(0, 0, 1))
        regains.append(Move("regain", "Regain " + name, actions.regain, point).noting(left))
    return spends + regains


@seldom
def wound_moves(sheet: Character, state: State) -> list[Move]:
    return [take_a_hit()] + heals(sheet, state)


@seldom
def take_a_hit() -> Move:
    return Move("hit", "Take a hit", actions.hit).asking(_ask_hit)


@seldom
def heals(sheet: Character, state: State) -> list[Move]:
    moves = [Move("heal", "Heal", actions.heal, False)]
    if sheet.garou or state.aggravated:
        heal = Move("heal-aggravated", "Heal aggr.", actions.heal, True)
        moves.append(heal.noting("a day") if state.game == "dice" else heal.costing(1))
    return moves


@seldom
def effect_moves(sheet: Character, state: State) -> list[Move]:
    effects = [sheet.effects[row[0]] for row in started(state)]
    return [Move("end-effect", "End " + effect.name, end_effect, effect) for effect in effects]


def turn_moves(sheet: Character, state: State) -> list[Move]:
    return next_turn(state) + ending(sheet, state) + other_game(sheet, state)


def next_turn(state: State) -> list[Move]:
    return [Move("next-turn", "Next turn", actions.next_turn)] if state.game == "dice" else []


def ending(sheet: Character, state: State) -> list[Move]:
    """The end of the fight, or of a scene that has effects to end."""
    if state.fight:
        return [Move("end-fight", "End the fight", actions.end_fight)]
    if any([sheet.effects[row[0]].lasts in ("turn", "fight") for row in started(state)]):
        return [Move("end-fight", "End the scene", actions.end_fight)]
    return []


def other_game(sheet: Character, state: State) -> list[Move]:
    game = "beads" if state.game == "dice" else "dice"
    return [Move("play", "Play " + game, actions.play, game)] if sheet.plays == "both" else []


@seldom
def _ask_hit(sheet: Character, state: State) -> list[Option]:
    harms = [(harm, label(harm)) for harm in harms_in(state.game)]
    return [
        Option("levels", "Levels of the hit", 1, (1, MOST_HIT)),
        Option("harm", "Its kind", "lethal", None, harms),
    ]
