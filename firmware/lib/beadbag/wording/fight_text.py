"""What a fight's roll has brought about, in words. Each is empty for a roll with nothing to add."""

from beadbag.loading import seldom
from beadbag.play.state import Entry
from beadbag.play.wounds import condition
from beadbag.rules.dice import PASSED, Roll
from beadbag.rules.traits import label
from beadbag.wording.fitting import first_fit

CROSSINGS = ("Takes five minutes", "Takes 30 seconds", "Across at once")


def fight_headline(entry: Entry, roll: Roll) -> str:
    test, (successes, word) = entry.test, roll.score(entry.drawn)
    if test.kind == "initiative":
        return f"total {roll.total(entry.drawn)}"
    if test.kind == "damage" and test.harm:
        return f"{successes} {'aggr.' if test.harm == 'aggravated' else test.harm}"
    if test.kind == "soak" and test.levels:
        return f"took {test.levels - successes}" if successes < test.levels else "no harm"
    if test.kind == "shift" and test.towards and word in PASSED:
        return entry.state.form
    return "healed" if test.kind == "regenerate" and word in PASSED else ""


@seldom
def consequence(entry: Entry, roll: Roll) -> str:
    test, state, (successes, word) = entry.test, entry.state, roll.score(entry.drawn)
    if test.kind == "initiative":
        return f"Die {entry.drawn[0]}, {'less' if roll.plus < 0 else 'plus'} {abs(roll.plus)}"
    if test.kind == "soak" and test.levels:
        soaked = min(successes, test.levels)
        return first_fit(f"Soaked {soaked}: {condition(state)}", condition(state))
    if test.kind == "sideways" and word == "botch":
        return "Trapped between"
    if test.goal and word == "botch":
        return "The total is lost"
    if test.goal:
        said = "Done:" if state.progress >= state.goal else "Total"
        return f"{said} {state.progress} of {state.goal}"
    if word not in PASSED:
        return ""
    if test.kind == "sideways":
        return CROSSINGS[min(successes, 3) - 1]
    if test.kind == "remain-active":
        return f"Healed {successes}, and a scar"
    if test.kind == "shift" and test.towards and state.form != test.towards:
        return "Short of " + label(test.towards)
    return "Now " + condition(state) if test.kind == "regenerate" else ""
