"""A log for people."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

from beadbag.play import seal
from beadbag.rules.beads import Pull
from beadbag.rules.traits import label
from beadbag.wording import result_text
from beadbag_tools.logs.lines import USUAL_KINDS, Line, adjustments
from beadbag_tools.logs.times import local_words
from beadbag_tools.rolling.terminal_text import OUTCOME_STYLES
from beadbag_tools.words import printable

HEADS = ("Test", "Seal", "What", "Result", "Drawn")


def _cells(line: Line) -> tuple[list[str], str]:
    """And the colour of the result."""
    entry = line.entry
    if not entry:
        return ["", "", f"Entry {line.seq} is damaged"], ""
    plan, code = entry.plan, seal.shown(entry.state)
    if not plan:
        return ["", code, ("Used " if entry.kind == "gift" else "") + entry.text], ""
    kinds = tuple(label(kind) for kind in USUAL_KINDS + line.reading.kinds)
    successes, outcome = plan.score(entry.drawn)[0], result_text.outcome(entry)
    result = f"{outcome} ({successes})"
    if isinstance(plan, Pull):
        drawn = ", ".join(result_text.beads(entry.drawn, kinds))
        drawn += " of " + "+".join(map(str, plan.bag))
        if plan.kind == "combat":
            result = f"{plan.damage(successes)} damage"
    elif plan.reading == "total":
        result, drawn = f"total {plan.total(entry.drawn)}", f"{sum(entry.drawn)} {plan.plus:+}"
    else:
        drawn = " ".join(map(str, entry.drawn)) + f" at difficulty {plan.difficulty}"
    weapon = plan.weapon if isinstance(plan, Pull) else 0
    for name, added in (
        ("bonus", entry.test.bonus),
        ("weapon", weapon),
        ("effects", entry.from_effects),
    ):
        if added:
            drawn += f"; {name} {added:+}"
    if entry.test.willpower:
        drawn += "; Willpower"
    if not isinstance(plan, Pull) and plan.specialty:
        drawn += "; specialty"
    if entry.test.split:
        drawn += "; split action"
    if changes := adjustments(entry):
        drawn += "; adjusted: " + ", ".join(changes)
    return [f"#{entry.number}", code, entry.text, result, drawn], OUTCOME_STYLES.get(outcome, "")


def _title(lines: Sequence[Line]) -> Iterator[Text]:
    reading, oldest = lines[-1].reading, min(line.reading.oldest for line in lines)
    yield Text(printable(reading.name) or "No character", "bold")
    yield Text(printable(f"Device {reading.device}, firmware {reading.firmware}"))
    if shared := lines[-1].shared:
        yield Text(f"As it was on {local_words(shared)}")
    if oldest > 1:
        yield Text(f"Entries before {oldest} have given way or were cleared.", "dim")


def _rows(game: Sequence[Line]) -> Iterator[tuple[list[str], str]]:
    for before, line in zip([game[0], *game], game, strict=False):
        if line.seq > before.seq + 1:
            yield ["", "", f"No log has the entries between {before.seq} and {line.seq}"], ""
        yield _cells(line)


def table(lines: Sequence[Line]) -> Iterator[Text]:
    """Padded by hand: rich's Table wraps the rows, and takes seconds over an event's."""
    games = groupby(lines, lambda line: (line.reading.device, line.reading.salt))
    for count, game in enumerate(list(group) for _, group in games):
        rows = [(list(HEADS), ""), *_rows(game)]
        rows = [([printable(cell) for cell in cells], style) for cells, style in rows]
        tests = [cells for cells, _ in rows if len(cells) == len(HEADS)]
        widths = [max(cell_len(cells[column]) for cells in tests) for column in range(len(HEADS))]
        widths[1] = max(len(cells[1]) for cells, _ in rows)
        if count:
            yield Text()
        yield from _title(game)
        yield Text()
        for cells, style in rows:
            row = Text(style="" if cells[0].startswith("#") else "dim")
            for column, cell in enumerate(cells):
                row.append(cell, style if HEADS[column] == "Result" else "")
                row.append(" " * (widths[column] - cell_len(cell) + 2))
            row.rstrip()
            yield row
