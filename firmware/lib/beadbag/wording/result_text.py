"""An entry of the history in words."""

from beadbag.loading import seldom
from beadbag.play import seal
from beadbag.play.extended import total_so_far
from beadbag.play.state import Entry, State
from beadbag.rules.beads import Pull
from beadbag.rules.dice import PASSED, USUAL, Roll
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import POINTS, label
from beadbag.sheet.character import Character
from beadbag.wording.fight_text import fight_headline
from beadbag.wording.fitting import HEADLINE, WIDTH, first_fit, fit, row
from beadbag.wording.numbers import signed


def scored(entry: Entry) -> tuple[int, str]:
    """The successes, and the outcome that matters most: a roll of Rage may also bring frenzy."""
    plan = entry.plan
    assert plan
    successes, word = plan.score(entry.drawn)
    fury = plan.fury(successes) if isinstance(plan, Roll) else "calm"
    return successes, word if fury == "calm" else fury


def outcome(entry: Entry) -> str:
    return scored(entry)[1]


def kind_name(kinds: tuple[str, ...], kind: int) -> str:
    return kinds[kind] if kind < len(kinds) else f"Kind {kind + 1}"


def beads(counts: tuple[int, ...], kinds: tuple[str, ...]) -> list[str]:
    named = enumerate(counts)
    return [
        f"{count} {kind_name(kinds, kind)}" for kind, count in named if count or len(counts) == 2
    ]


def faces(dice: tuple[int, ...]) -> list[str]:
    return [str(face) for face in sorted(dice, reverse=True)]


def price(cost: tuple[int, ...]) -> str:
    return " ".join([f"{count} {label(point)}" for point, count in zip(POINTS, cost) if count])


def with_bonus(name: str, test: NamedTest, width: int = 2 * WIDTH) -> str:
    """A repeat keeps the bonus, so the bonus is said even where the name has to be cut short."""
    bonus = f" +{test.bonus}" if test.bonus else ""
    return fit(name, width - len(bonus)) + bonus


@seldom
def what_is_kept(sheet: Character, state: State, test: NamedTest) -> str:
    """What a repeat keeps, besides the bonus that stands after its name. It fits one row."""
    kept = [f"size {signed(test.adjust)}"] if test.adjust else []
    if test.difficulty != USUAL:
        kept.append(f"diff {test.difficulty}")
    if test.specialty:
        kept.append("specialty")
    if test.needs + test.harder != 1:
        kept.append(f"needs {test.needs + test.harder}")
    if test.goal:
        kept.append(f"total {total_so_far(state, test)} of {test.goal}")
    if test.social and not test.traits:
        kept.append("social")
    if test.weapon and (test.name, "beads") not in sheet.headings():
        kept.append(f"weapon +{test.weapon}")
    if test.skill:
        kept.append(f"skill +{test.skill}")
    if not kept:
        return ""
    short = [word[:2] + "".join(word.split()[1:]) for word in kept]
    return first_fit("Keeps " + ", ".join(kept), ", ".join(kept), " ".join(short))


def title(entry: Entry) -> str:
    name = f"#{entry.number}{'*' if entry.test.is_overruled() else ''} {entry.text}"
    code = seal.shown(entry.state)
    return row(with_bonus(name, entry.test, WIDTH - len(code) - 1 if code else WIDTH), code)


def headline(entry: Entry, kinds: tuple[str, ...]) -> str:
    plan, word = entry.plan, outcome(entry)
    assert plan
    successes = plan.score(entry.drawn)[0]
    if isinstance(plan, Roll) and fight_headline(entry, plan):
        return fight_headline(entry, plan).upper()
    if entry.test.kind == "block":
        return "HELD" if word in PASSED else "BREAKS OUT"
    if entry.test.kind == "come-out":
        return "CALM" if word in PASSED else "NOT YET"
    if isinstance(plan, Pull) and plan.kind == "combat":
        return f"{plan.damage(successes)} DAMAGE"
    if isinstance(plan, Pull) and plan.kind != "frenzy":
        bought = successes > entry.drawn[plan.counts]
        text = f"{successes} {'success' if bought else kind_name(kinds, plan.counts)}"
        return text.upper() if len(text) <= HEADLINE else str(successes)
    counted = f"{successes} {word}"
    return (counted if word in PASSED and len(counted) <= HEADLINE else word).upper()


def verdict(entry: Entry, kinds: tuple[str, ...] = ("Skill", "Fire")) -> str:
    plan = entry.plan
    assert plan
    successes, word = plan.score(entry.drawn)
    if isinstance(plan, Roll):
        score, difficulty = f"{successes} of {plan.size}", plan.difficulty
        if plan.target != 1:
            return first_fit(
                f"{score}, need {plan.target} at {difficulty}", f"{score}, need {plan.target}"
            )
        return first_fit(f"{score} dice, diff {difficulty}", f"{score}, diff {difficulty}")
    if not plan.size and not plan.sure:
        return "Nothing to pull"
    if plan.kind == "frenzy":
        return "All Fire" if word == "frenzy" else "Not all Fire"
    if plan.kind == "combat":
        counted = f"{successes} {kind_name(kinds, plan.counts)}"
        return f"{counted} +{plan.weapon} weapon" if plan.weapon else counted
    if plan.kind == "gift":
        return label(entry.test.power) + (" works" if word == "success" else " fails")
    return label(word) + ("" if plan.target == 1 else f", needs {plan.target}")


def aim(test: NamedTest, plan: "Pull | Roll", kinds: tuple[str, ...]) -> str:
    """What the chance that is shown before a draw is the chance of."""
    if test.kind == "frenzy":
        return "Frenzy risk"
    if test.kind == "soak" and test.levels:
        return "Soak it all"
    if test.kind == "remain-active":
        return "Rise, Berserk"
    if test.attack:
        return "Any damage" if test.kind == "damage" else "A hit"
    if isinstance(plan, Pull):
        return f"{plan.target}+ {kinds[plan.counts]}"
    return "Success" if plan.target == 1 else f"{plan.target}+ successes"
