"""Which effects are in force, what they add, and when they run out."""

from beadbag.play.state import State
from beadbag.rules.effects import ALL_ATTACKS, ALL_TESTS, ARMOUR, FRENZY, Effect
from beadbag.rules.named import FRENZY_KINDS, LEVEL_KINDS, NamedTest
from beadbag.rules.traits import key
from beadbag.sheet.character import Character


def started(state: State) -> list[tuple[int, ...]]:
    """The state's three numbers for each effect that has been started."""
    return [state.effects[at : at + 3] for at in range(0, len(state.effects), 3)]


def running(sheet: Character, state: State) -> list[tuple[Effect, int, int]]:
    """Each effect, what its amounts are multiplied by, and the fights that it has left.

    Those that are always on come last. One that does not hold in this form is listed too.
    """
    found, rows = [], state.effects
    for at in range(0, len(rows), 3):  # plain loops, as this is a preview's most deeply nested call
        found.append((sheet.effects[rows[at]], rows[at + 1], rows[at + 2]))
    for effect in sheet.effects:
        if effect.lasts == "always":
            found.append((effect, 1, 0))
    return found


def added_to(sheet: Character, state: State, *targets: str) -> list[tuple[int, str]]:
    """What each effect in force adds to these targets, with its name."""
    parts = []
    for effect, times, _ in running(sheet, state):
        amount = 0
        for place in range(len(effect.targets)):
            if effect.targets[place] in targets:
                amount += effect.amounts[place]
        if amount and effect.holds_in(state.form):
            parts.append((amount * times, effect.name))
    return parts


def with_effects(sheet: Character, state: State, rating: int, *targets: str) -> int:
    return rating + sum([amount for amount, _ in added_to(sheet, state, *targets)])


def targets_of(test: NamedTest) -> list[str]:
    """The targets by which an effect reaches the test itself, and not one of its traits."""
    if test.kind == "frenzy":
        return [FRENZY]
    targets = [key(test.name)]
    if test.kind == "soak":
        targets += ["soak", ARMOUR]
    elif test.kind in ("damage", "combat"):
        targets.append(test.kind)
    if test.kind == "combat" or (test.attack and test.kind != "damage"):
        targets.append(ALL_ATTACKS)
    if test.kind not in FRENZY_KINDS + LEVEL_KINDS + ("initiative",):
        targets.append(ALL_TESTS)
    return [target for target in targets if target not in test.traits]


def expire(sheet: Character, state: State, *spans: str) -> None:
    """End the effects that last for these spans. With "fights", each counts one off instead."""
    kept: tuple[int, ...] = ()
    for index, times, fights in started(state):
        if sheet.effects[index].lasts not in spans:
            kept += (index, times, fights)
        elif fights > 1:
            kept += (index, times, fights - 1)
    state.effects = kept
