"""A test, its beads and its dice in words and colours, for people."""

from rich.text import Text

from beadbag.play.draw import cost
from beadbag.play.plans import difficulty_parts, total
from beadbag.rules.beads import Pull
from beadbag.rules.dice import Roll
from beadbag.rules.named import FRENZY_KINDS, LEVEL_KINDS
from beadbag.rules.traits import WOUNDS, label
from beadbag.sheet.character import Character
from beadbag.wording import result_text
from beadbag_tools.rolling.command_line import ReadyTest
from beadbag_tools.rolling.consequences import consequences
from beadbag_tools.words import counted, printable

# A shape for each kind of bead, so that colour is never the only sign.
SHAPES = "●▲■◆★"
# From the worst to the best, then from calm to fury.
OUTCOME_STYLES = {
    "botch": "magenta",
    "failure": "yellow",
    "success": "green",
    "critical": "bright_cyan",
    "calm": "blue",
    "frenzy": "red",
    "thrall": "yellow",
    "total": "green",
}


def line(name: str, *pieces: str | Text) -> Text:
    return Text.assemble((f"{name:<12}", "dim"), *pieces)


def beads(counts: tuple[int, ...], sheet: Character, first: int = 0) -> Text:
    """The kind that counts comes first."""
    kinds = sorted(range(len(counts)), key=lambda kind: kind != first)
    shown = [(f"{SHAPES[kind]} " * counts[kind], f"#{sheet.colours[kind]:06x}") for kind in kinds]
    words = printable(", ".join(result_text.beads(counts, sheet.kinds)))
    return Text.assemble(*shown, " " * any(counts), words)


def dice(faces: tuple[int, ...], roll: Roll) -> Text:
    """Successes are in brackets."""
    shown = Text("" if faces else "none")
    for face in faces:
        if roll.reading == "total":
            shown.append(f"{face}".ljust(5))
        elif roll.worth(face) > 0:
            shown.append(f"[{face}]".ljust(5), "bold green")
        else:
            shown.append(f" {face}".ljust(5), "red" if face == 1 else "dim")
    return shown


def drawn(ready: ReadyTest, draw: tuple[int, ...]) -> Text:
    plan = ready.plan
    return beads(draw, ready.sheet, plan.counts) if isinstance(plan, Pull) else dice(draw, plan)


def verdict(ready: ReadyTest, draw: tuple[int, ...]) -> Text:
    plan, entry = ready.plan, ready.entry(draw)
    successes, outcome = plan.score(draw)
    word, count = outcome, counted(successes, "success", "successes")
    if isinstance(plan, Roll) and plan.reading == "total":
        word, said = f"initiative {plan.total(draw)}", f"{draw[0]} {plan.plus:+}"
    elif isinstance(plan, Roll) and plan.reading == "levels":
        word = f"{successes} {'soaked' if ready.test.kind == 'soak' else 'damage'}"
        said = ready.test.harm
    elif isinstance(plan, Roll):
        said = count
    elif plan.kind == "combat":
        word, said = (
            f"{plan.damage(successes)} damage",
            result_text.verdict(entry, ready.sheet.kinds),
        )
    elif plan.kind == "plain" and plan.size:
        said = count
    else:
        said = result_text.verdict(entry, ready.sheet.kinds)
    told = Text.assemble((word.upper(), "bold " + OUTCOME_STYLES[outcome]), "  ", said)
    if isinstance(plan, Pull) and successes > draw[plan.counts]:
        told.append(", bought with Will")
    for words in consequences(ready, draw)[1]:
        told.append(", " + words if told.plain[-1] != " " else words)
    fury = plan.fury(successes) if isinstance(plan, Roll) else "calm"
    if fury not in ("calm", outcome):
        told.append(f", and {fury.upper()}", "bold " + OUTCOME_STYLES[fury])
    return told


def heading(ready: ReadyTest) -> list[Text]:
    """Who is testing what, and how the pull or the pool came about."""
    sheet, state, test, plan = ready.sheet, ready.state, ready.test, ready.plan
    assumed = test.kind == "regenerate"  # wounds do not bear on it, and may not have been given
    about = [
        sheet.name,
        label(state.form) if state.form != "homid" else "",
        label(WOUNDS[state.wounds]) if state.wounds and not assumed else "",
        f"{label(state.moon)} moon" if state.moon else "",
    ]
    title = Text(printable(test.name), "bold")
    lines = [Text.assemble(title, "  " * any(about), printable(", ".join(filter(None, about))))]
    lines += _pull(ready, plan) if isinstance(plan, Pull) else _roll(ready, plan)
    if plan.target != 1 and test.kind != "frenzy":
        lines.append(line("Needs", str(plan.target)))
    if price := result_text.price(cost(sheet, state, test)):
        lines.append(line("Costs", price))
    return lines


def _summed(result: int, parts: list[tuple[int, str]]) -> str:
    (base, source), *changes = parts
    reasons = " ".join(
        [f"{base} {source}".strip()] + [f"{n:+} {why}".strip() for n, why in changes]
    )
    return reasons if reasons == str(result) else f"{result}  ({printable(reasons)})"


def _pull(ready: ReadyTest, pull: Pull) -> list[Text]:
    parts = ready.parts()
    size = _summed(max(total(parts), pull.size), parts)
    whole = f", which takes the whole bag of {pull.size}" if pull.size == sum(pull.bag) else ""
    return [line("Bag", beads(pull.bag, ready.sheet)), line("Pull", size, whole)]


def _roll(ready: ReadyTest, roll: Roll) -> list[Text]:
    if roll.reading == "total":
        return [line("One die +", _summed(roll.plus, ready.parts()))]
    called, *changes = difficulty_parts(ready.sheet, ready.state, ready.test)
    difficulty = [called] + [change for change in changes if change[0]]
    scoring = {
        "a 10 is two successes": roll.specialty,
        "each 1 cancels a success": roll.ones_cancel,
        "Willpower adds a success": roll.sure,
        f"frenzy at {roll.frenzy_at} successes": roll.frenzy_at > 0 and roll.reading != "berserk",
        "any success brings a Berserk frenzy": roll.reading == "berserk",
    }
    lines = [
        line("Pool", _summed(roll.size, ready.parts())),
        line("Difficulty", _summed(roll.difficulty, difficulty)),
    ]
    if any(scoring.values()):
        lines.append(line("Scoring", ", ".join(rule for rule in scoring if scoring[rule])))
    specialty = ready.sheet.specialty(ready.test.traits)
    if specialty and not roll.specialty and ready.test.kind not in LEVEL_KINDS + FRENZY_KINDS:
        lines.append(line("Specialty", printable(specialty), ": give --specialty if it fits"))
    if ready.state.split_pool:
        lines.append(
            line("Split", f"{ready.test.split} of the {ready.state.split_pool} shared dice")
        )
    return lines
