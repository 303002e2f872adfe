"""The verdict on an opposed roll."""

from beadbag.play.state import Entry, Refusal, State, must_be_among
from beadbag.play.steps import may_oppose
from beadbag.rules.dice import MOST_DICE, wins
from beadbag.sheet.character import Character


def verdict(roll: Entry, theirs: int, defending: bool) -> tuple[str, int]:
    """Won or lost, and with how many successes."""
    assert roll.plan
    ours = roll.plan.score(roll.drawn)[0]
    return "won" if wins(ours, theirs, defending) else "lost", ours


def oppose(sheet: Character, state: State, roll: Entry, theirs: int, defending: bool) -> Entry:
    if not may_oppose(roll):
        raise Refusal("Nobody can oppose that.")
    must_be_among(theirs, range(MOST_DICE + 1), "Their successes")
    word, ours = verdict(roll, theirs, defending)
    if roll.test.attack and state.attack:
        _defend(state, theirs)
    return Entry(kind="opposed", text=f"#{roll.number} {word}, {ours} to {theirs}")


def stopping_defences(state: State) -> range:
    return range(state.attack_successes, max(state.attack_successes, MOST_DICE) + 1)


def stop_attack(sheet: Character, state: State, theirs: int) -> Entry:
    """A defence that leaves no success, entered at the damage."""
    if not state.attack:
        raise Refusal("No attack has hit.")
    must_be_among(theirs, stopping_defences(state), "A full defence")
    entry = Entry(kind="opposed", text=f"Stopped, {state.attack_successes} to {theirs}")
    _defend(state, theirs)
    return entry


def _defend(state: State, theirs: int) -> None:
    """Each success of a defence takes one from the attack whose damage is owed."""
    state.attack_successes = max(0, state.attack_successes - theirs)
    if not state.attack_successes:
        state.attack = 0
