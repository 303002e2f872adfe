"""Starting an effect, ending one early, and keeping them through a change of sheet."""

from beadbag.play.effects import started
from beadbag.play.state import Entry, Refusal, State
from beadbag.rules.effects import MOST_RUNNING, Effect
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import key
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    Named = tuple[str, object]  # a key, and what tells the thing from others if it is renamed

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


def _new_place(old: "list[Named]", new: "list[Named]", place: int) -> "int | None":
    """Where the effect or talen at this place has gone: by its name, or else renamed in place."""
    names = [name for name, _ in new]
    if old[place][0] in names:
        return names.index(old[place][0])
    is_alike = place < len(new) and new[place][1] == old[place][1]
    return place if is_alike and names[place] not in [name for name, _ in old] else None


def _effects(sheet: Character) -> "list[Named]":
    return [(key(effect.name), effect.targets) for effect in sheet.effects]


def _talens(sheet: Character) -> "list[Named]":
    found = {t.talen: (key(t.name), (t.fetish, t.effect)) for t in sheet.tests if t.talen}
    return [found[talen] for talen in sorted(found)]


def carry_over(old: Character, sheet: Character, state: State) -> None:
    """Keep running effects and used talens through a change of sheet."""
    before, after = _effects(old), _effects(sheet)
    kept: tuple[int, ...] = ()
    for index, times, fights in started(state):
        place = _new_place(before, after, index)
        if place is not None and sheet.effects[place].lasts != "always":
            effect = sheet.effects[place]
            left = min(fights or effect.fights, effect.fights)
            kept += (place, times if effect.per_success else 1, left)
    state.effects = kept
    if state.talens_used:
        before, after, used = _talens(old), _talens(sheet), state.talens_used
        state.talens_used = 0
        for index in range(len(before)):
            place = _new_place(before, after, index)
            if used >> index & 1 and place is not None:
                state.talens_used |= 1 << place
