"""What a fight's roll or an extended roll brings about, as JSON fields and in words."""

from beadbag.rules.combat import seconds_to_cross
from beadbag.rules.dice import PASSED
from beadbag.rules.named import FIGHT_KINDS, LEVEL_KINDS
from beadbag.rules.traits import label
from beadbag_tools.rolling.command_line import ReadyTest
from beadbag_tools.words import counted

CROSSINGS = {300: "across in five minutes", 30: "across in 30 seconds", 0: "across at once"}


def consequences(ready: ReadyTest, drawn: tuple[int, ...]) -> tuple[dict[str, object], list[str]]:
    test = ready.test
    fields: dict[str, object] = {}
    words: list[str] = []
    if test.kind not in FIGHT_KINDS and not test.goal:
        return fields, words
    successes, outcome = ready.plan.score(drawn)
    if test.kind in LEVEL_KINDS and test.harm:
        fields["harm"] = test.harm
    if test.kind == "soak" and test.levels:
        fields["taken"] = taken = max(0, test.levels - successes)
        words.append(f"{taken} of {test.levels} taken")
    elif test.kind in ("regenerate", "remain-active"):
        fields["healed"] = healed = ready.state.levels() - ready.state_after(drawn).levels()
        if healed:
            words.append(counted(healed, "level", "levels") + " healed")
        if healed and test.kind == "remain-active":
            words.append("a battle scar")
    elif test.kind == "initiative" and ready.state_after(drawn).offers_rage():
        words.append("and a point of Rage if it is the fight's first turn")
    elif test.towards:
        fields["form"] = form = ready.state_after(drawn).form
        words.append(f"{'still' if form == ready.state.form else 'now'} in {label(form)}")
    elif test.kind == "sideways" and outcome in PASSED:
        fields["seconds"] = seconds = seconds_to_cross(successes)
        words.append(CROSSINGS[seconds])
    elif test.kind == "sideways" and outcome == "botch":
        words.append("trapped in the Gauntlet")
    if test.goal:
        total = ready.state_after(drawn).progress
        fields |= {"total": total, "goal": test.goal}
        words.append(f"{total} of {test.goal} in all" + (": done" if total >= test.goal else ""))
    return fields, words
