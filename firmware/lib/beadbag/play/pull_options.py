"""What can be changed in a pull before it is drawn."""

from beadbag.play.draw import LIMITS
from beadbag.play.moves.move import Option
from beadbag.rules.beads import PULL_KINDS
from beadbag.rules.named import FRENZY_KINDS, NamedTest
from beadbag.rules.traits import label
from beadbag.rules.value import held_to
from beadbag.sheet.character import Character


def pull_options(
    sheet: Character, test: NamedTest, own: "NamedTest | None", hurt: bool
) -> list[Option]:
    """`own` is the test as the sheet has it, and `hurt` whether wounds shrink it."""
    found = []
    if test.is_number():
        kinds = [(kind, label(kind)) for kind in PULL_KINDS]
        found.append(Option("kind", "Kind", test.kind, None, kinds))
    if test.kind == "combat":
        if not own:  # a weapon on the sheet is as the sheet says
            found.append(Option("weapon", "Weapon", test.weapon, LIMITS["weapon"]))
        if test.traits and not (own and own.skill):
            skills = ((0, "None"), (1, "Hobby"), (2, "Profession"))
            found.append(Option("skill", "Combat Skill", test.skill, None, skills))
    if test.kind in FRENZY_KINDS:
        return found
    buys = [("", "Keep the point"), ("boost", "One success sure")]
    if hurt:
        buys.append(("wounds", "No wound penalty"))
    found.append(Option("willpower", "Will point", test.willpower, None, buys))
    found.append(Option("bonus", "Bonus", test.bonus, LIMITS["bonus"]))
    if test.kind != "combat":
        needs = held_to(test.needs + test.harder, *LIMITS["needs"])
        found.append(Option("needs", "Needs", needs, LIMITS["needs"]))
    if test.is_number() and test.kind == "plain":
        found.append(Option("counts", "Counts", test.counts, None, list(enumerate(sheet.kinds))))
    return found
