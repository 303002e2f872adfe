"""Starting an effect, ending one early, and keeping them through a change of sheet."""

from beadbag.play.effects import started
from beadbag.play.state import Entry, Refusal, State
from beadbag.rules.effects import MOST_RUNNING, Effect
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import key
from beadbag.sheet.character import Character

MOST_TIMES = 31


def _all_but(state: State, index: int) -> tuple[int, ...]:
    return tuple([number for row in started(state) if row[0] != index for number in row])


def must_have_room(state: State, test: NamedTest) -> None:
    """Refuse before the cost is paid. A test with a draw may try for a better result."""
    others = _all_but(state, test.effect - 1)
    if others != state.effects and not test.game:
        raise Refusal(f"{test.name} is running already.")
    if len(others) >= 3 * MOST_RUNNING:
        raise Refusal(f"{MOST_RUNNING} effects are running. End one first.")


def start_effect(sheet: Character, state: State, test: NamedTest, successes: int) -> None:
    index = test.effect - 1
    effect = sheet.effects[index]
    times = min(successes, MOST_TIMES) if effect.per_success else 1
    if times:
        state.effects = _all_but(state, index) + (index, times, effect.fights)


def end_effect(sheet: Character, state: State, effect: Effect) -> Entry:
    names = [other.name for other in sheet.effects]
    others = _all_but(state, names.index(effect.name))
    if others == state.effects:
        how = "always on" if effect.lasts == "always" else "not running"
        raise Refusal(f"{effect.name} is {how}.")
    state.effects = others
    return Entry(kind="effect", text="Ended " + effect.name)


def carry_over(old: Character, sheet: Character, state: State) -> None:
    """Keep running effects and used talens, by name, through a change of sheet."""
    names = [key(effect.name) for effect in sheet.effects]
    kept: tuple[int, ...] = ()
    for index, times, fights in started(state):
        name = key(old.effects[index].name)
        if name in names:
            effect = sheet.effects[names.index(name)]
            if effect.lasts != "always":
                left = min(fights or effect.fights, effect.fights)
                kept += (names.index(name), times if effect.per_success else 1, left)
    state.effects = kept
    if state.talens_used:
        gone = [key(test.name) for test in old.tests if state.talens_used & test.talen_bit()]
        state.talens_used = 0
        for test in sheet.tests:
            if key(test.name) in gone:
                state.talens_used |= test.talen_bit()
