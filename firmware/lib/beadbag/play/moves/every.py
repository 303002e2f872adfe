"""Every move, by its group. A board never loads this, as each screen takes only its own group."""

from beadbag.play.draw import cost
from beadbag.play.moves import between, forms, frenzied, rage, round, story, tests
from beadbag.play.moves.move import Move
from beadbag.play.state import Refusal, State
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

GROUPS: "dict[str, Callable[[Character, State], list[Move]]]" = {
    "tests": tests.test_moves,
    "attacks": round.attack_moves,
    "fight": round.fight_moves,
    "forms": forms.form_moves,
    "points": between.point_moves,
    "rage": rage.rage_moves,
    "wounds": between.wound_moves,
    "frenzy": frenzied.frenzy_moves,
    "effects": between.effect_moves,
    "turn": between.turn_moves,
    "story": story.story_moves,
    "corrections": story.correction_moves,
}


def offers(sheet: Character, state: State, group: str) -> list[Move]:
    """All that suits this character and this game, each with its cost. Some may be refused."""
    found = GROUPS[group](sheet, state)
    for move in found:
        if move.draws and not move.asks(sheet, state):
            try:
                move.cost = cost(sheet, state, move.test(sheet, state))
            except Refusal:
                pass  # the move's own refusal() says why
    return found


def is_legal(sheet: Character, state: State, move: Move) -> bool:
    """Whether it can be made now, with at least one of the answers that it asks for."""
    if move.code == "correct":  # its likeliest answer is the present value, which is refused
        (ask,) = move.asks(sheet, state)
        other = [value for value, _ in ask.choices] or [0, 1]
        return not move.refusal(sheet, state, other[other[0] == ask.value])
    return not move.refusal(sheet, state)


def moves(sheet: Character, state: State, group: str) -> list[Move]:
    """What may be done now."""
    return [move for move in offers(sheet, state, group) if is_legal(sheet, state, move)]


def find(sheet: Character, state: State, key: str) -> Move:
    for group in GROUPS.values():
        for move in group(sheet, state):
            if move.key() == key:
                return move
    raise Refusal("That is not on offer now.")
