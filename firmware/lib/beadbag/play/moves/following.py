"""The moves that follow from what has just happened: a result, a debt or a refusal."""

from beadbag.play import state as states
from beadbag.play.fight import soak_moves
from beadbag.play.moves import between, forms, frenzied, rage, round, story, tests
from beadbag.play.moves.move import Draw, Move, Option, draw_of
from beadbag.play.opposed import oppose
from beadbag.play.state import Entry, Refusal, State
from beadbag.play.steps import may_oppose, next_step, owed, test_after, test_at_rest
from beadbag.rules.dice import MOST_DICE
from beadbag.rules.named import NamedTest
from beadbag.sheet.character import Character


def again(sheet: Character, state: State, test: NamedTest) -> Move:
    """An earlier test once more, without its Will point if none is left."""
    return Draw("again", test.name, _repeated, test)


def _repeated(sheet: Character, state: State, test: NamedTest) -> NamedTest:
    return test if state.will else test.but(willpower="")


def their_successes(result: "Entry | None") -> list[Move]:
    """The verdict on the roll just made. It asks who defends, unless the roll settles that."""
    if not (result and may_oppose(result)):
        return []
    test = result.test
    asks = [Option("theirs", "Their successes", 2, (0, MOST_DICE))]
    sides = [(False, "You act"), (True, "You defend")]
    if test.opposed or (test.attack and test.kind != "damage"):
        sides = [sides[test.opposed == "defend"]]
    asks.append(Option("defending", "Defender wins a tie", sides[0][0], None, sides))
    move = Move("their-successes", "Their successes", oppose, result)
    return [move.asking(lambda sheet, state: asks)]


def owed_moves(sheet: Character, state: State) -> list[Move]:
    """The ways to settle what `steps.owed` names."""
    if owed(state) == "soak":
        return soak_moves(sheet, state)
    return frenzied.frenzy_moves(sheet, state) if owed(state) else []


def next_moves(
    sheet: Character, state: State, result: "Entry | None", last_test: "NamedTest | None"
) -> list[Move]:
    """What most likely comes next, the likeliest first. Both are the keeper's."""
    if owed(state):
        return owed_moves(sheet, state)
    moves = rage.offered_rage(state)
    if state.offer == "frenzy":
        moves += tests.frenzy_test(sheet, state)
    moves += round.damage_moves(sheet, state)
    if not result:
        test = test_at_rest(sheet, state, last_test)
        return moves + ([again(sheet, state, test)] if test else round.attack_moves(sheet, state))
    step = next_step(state, result, last_test)
    if step == "again":
        moves.append(again(sheet, state, test_after(result, last_test)))
    elif step == "round":
        moves += round.attack_moves(sheet, state)
    elif step in ("frenzy", "frenzy-test"):
        moves += frenzied.frenzy_moves(sheet, state)
    return moves + their_successes(result)


def remedies(
    sheet: Character, state: State, refusal: Refusal, move: Move, *answers: object
) -> list[Move]:
    """The moves that would let the refused one through, or that can take its place."""
    remedy = refusal.remedy
    if remedy == states.TO_HEAL:
        test = move.test(sheet, state, *answers).but(excused=True)
        return [draw_of("to-heal", test).noting("to heal")]
    if remedy == states.ROLL_TO_SHIFT:
        return forms.paid_shifts(sheet, state, move.details[0])
    if remedy == states.SOAK_FIRST:
        return soak_moves(sheet, state)
    code = "set-moon" if remedy == states.ASK_MOON else remedy
    others = between.turn_moves(sheet, state) + story.story_moves(sheet, state)
    return [other for other in others if other.code == code]
