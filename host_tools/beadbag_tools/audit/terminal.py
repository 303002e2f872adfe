"""The audit for a terminal: fairness and totals, then the findings, with the faults last."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from rich.cells import cell_len
from rich.text import Text

from beadbag_tools.audit.findings import Finding
from beadbag_tools.audit.report import HOW_FAIRNESS_IS_TESTED, Report, by_kind
from beadbag_tools.audit.totals import COLUMNS, KEY, Totals
from beadbag_tools.words import printable

WIDTH = 100
MOST_FAULTS, MOST_LOOKS = 20, 5  # of each kind


def _wrapped(text: str, indent: int) -> str:
    return fill(printable(text), WIDTH, initial_indent=" " * indent, subsequent_indent=" " * indent)


def _section(title: str, style: str, findings: Sequence[Finding], most: int) -> Iterator[Text]:
    if findings:
        yield Text("\n" + title, style)
    for kind, group in by_kind(findings).items():
        yield Text(f"  {kind} ({len(group)})", "bold")
        for finding in group[:most]:
            who = finding.name or finding.device
            yield Text("    " + printable((f"{who}: " if who else "") + finding.message))
        if group[most:]:
            yield Text(f"    and {len(group) - most} more; --html or --json has them all", "dim")


def _totals(everybody: Sequence[Totals]) -> Iterator[Text]:
    names = [printable(totals.name or totals.devices[0]) for totals in everybody]
    width = max(map(cell_len, names))
    yield Text("\nTotals", "bold cyan")
    yield Text(" " * (width + 2) + " ".join(f"{c.title:>7}" for c in COLUMNS.values()), "bold")
    for name, totals in zip(names, everybody, strict=True):
        row = Text(f"  {name}" + " " * (width - cell_len(name)))
        for column in COLUMNS:
            count, odd = totals.counts[column], column in totals.stands_out
            style = "bold yellow" if odd else "" if count else "dim"
            row.append(f"{count:>7}{'*' if odd else ' '}", style)
        row.rstrip()
        yield row
    star = (
        " A * marks a total far above the others." if any(t.stands_out for t in everybody) else ""
    )
    yield Text(_wrapped(KEY + star, 2), "dim")


def told(report: Report) -> Iterator[Text]:
    yield Text("Audit of " + report.scope(), "bold")
    if freshness := report.freshness():
        yield Text(freshness)
    if report.together:
        yield Text("\nFairness", "bold cyan")
        for verdict in report.together:
            yield Text(_wrapped(f"{verdict.of.capitalize()}: {report.fairness_words(verdict)}", 2))
        yield Text(_wrapped(HOW_FAIRNESS_IS_TESTED, 2), "dim")
    if report.totals:
        yield from _totals(report.totals)
    yield from _section("Allowed, but worth a look", "bold yellow", report.looks, MOST_LOOKS)
    yield from _section("Not seen", "bold yellow", report.unseen, MOST_FAULTS)
    yield from _section("Faults", "bold red", report.faults, MOST_FAULTS)
    colour = "red" if report.faults else "yellow" if report.unseen else "green"
    yield Text(f"\n{report.last_line()}", "bold " + colour)
