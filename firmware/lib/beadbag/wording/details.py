"""All that there is to say of a test."""

from beadbag.play.state import Entry
from beadbag.rules.beads import Pull
from beadbag.wording.fight_text import consequence
from beadbag.wording.numbers import signed
from beadbag.wording.result_text import beads, faces, headline, price, verdict


def adjustments(entry: Entry) -> list[str]:
    """Where somebody overruled the rules."""
    test, found = entry.test, []
    if test.adjust:
        found.append("size " + signed(test.adjust))
    if test.harder:
        found.append(("difficulty " if test.game == "dice" else "needs ") + signed(test.harder))
    if test.excused:
        found.append("wounds ignored")
    if test.moon:
        found.append(test.moon.replace("-", " ") + " moon")
    if test.kind == "frenzy" and test.number:
        found.append("not by the moon")
    return found


def details(entry: Entry, kinds: tuple[str, ...]) -> list[str]:
    """A paragraph each."""
    plan, test = entry.plan, entry.test
    assert plan
    said = [headline(entry, kinds)]
    changes = adjustments(entry)
    if changes:
        said.append("Adjusted: " + ", ".join(changes))
    if isinstance(plan, Pull):
        said.append(verdict(entry, kinds))
        said.append(", ".join(beads(entry.drawn, kinds)))
        whole = "The whole bag: " if plan.size == sum(plan.bag) else "Bag: "
        said.append(whole + ", ".join(beads(plan.bag, kinds)))
    elif test.kind == "initiative":
        said.append(consequence(entry, plan))
    else:
        successes = plan.score(entry.drawn)[0]
        said.append(f"{successes} of {plan.size}, diff {plan.difficulty}")
        said.append(" ".join(faces(entry.drawn)))
        said.append(consequence(entry, plan))
        said.append(f"Needed {plan.target}" if plan.target != 1 else "")
        said.append("Specialty" if plan.specialty else "")
    return [paragraph for paragraph in said + _extras(entry) if paragraph]


def _extras(entry: Entry) -> list[str]:
    test = entry.test
    return [
        f"Bonus +{test.bonus}" if test.bonus else "",
        f"Split action: {test.split} of its dice" if test.split else "",
        "Effects " + signed(entry.from_effects) if entry.from_effects else "",
        f"Combat Skill +{test.skill}" if test.skill else "",
        "Willpower spent" if test.willpower else "",
        "Cost " + price(test.cost) if any(test.cost) else "",
    ]
