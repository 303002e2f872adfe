"""An audit, from the logs' lines to all that is said about them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from beadbag_tools.audit import conduct, fairness, history, listed
from beadbag_tools.audit.devices import Device, devices_of
from beadbag_tools.audit.fairness import Verdict
from beadbag_tools.audit.findings import FAULT, KINDS, LOOK, UNSEEN, Finding
from beadbag_tools.audit.stints import stints_of
from beadbag_tools.audit.totals import COLUMNS, Totals, totals_of
from beadbag_tools.audit.unseen import note_unseen
from beadbag_tools.event.rows import Row, behind
from beadbag_tools.logs.sources import Gathered
from beadbag_tools.logs.times import local_words
from beadbag_tools.sheets.drafts import PlaysWith
from beadbag_tools.words import counted

HOW_FAIRNESS_IS_TESTED = (
    "Any run of luck looks odd in some way. So the audit bets against each device, on every usual"
    " kind of cheating at once and at the exact odds, and raises the alarm only if the bet wins far"
    f" more than luck allows. Fair devices set it off in at most 1 audit in {fairness.ONE_IN},"
    " however many devices and tests there are."
)


@dataclass
class Report:
    devices: list[Device]
    findings: list[Finding]
    together: list[Verdict]
    each: list[Verdict]
    totals: list[Totals]
    rows: Sequence[Row] | None  # the list that it was checked against

    def __post_init__(self) -> None:
        self.faults, self.unseen, self.looks = (
            [finding for finding in self.findings if finding.weight is weight]
            for weight in (FAULT, UNSEEN, LOOK)
        )
        entries = [entry for device in self.devices for entry in device.entries()]
        self.entries, self.tests = len(entries), sum(bool(entry.plan) for entry in entries)

    def headline(self) -> str:
        if not self.faults:
            return "Not everything was seen" if self.unseen else "No fault found"
        found = counted(len(self.faults), "fault", "faults") + " found"
        return found + ", and not everything was seen" if self.unseen else found

    def last_line(self) -> str:
        unchecked = " With no list, the seals were not checked." if self.rows is None else ""
        return f"{self.headline()}.{unchecked}"

    def scope(self) -> str:
        devices = counted(len(self.devices), "device", "devices")
        entries = counted(self.entries, "entry", "entries")
        scope = f"{devices}, {entries}, {counted(self.tests, 'test', 'tests')}"
        if self.rows is None:
            return scope + ". With no list, the seals were not checked"
        scope += ", checked against the event's list"
        if beads := sum(row.plays_with is PlaysWith.BEADS for row in self.rows):
            scope += f"; {counted(beads, 'character plays', 'characters play')} with real beads"
        return scope

    def freshness(self) -> str:
        """When the evidence ends. A log that is read again unchanged keeps its first date."""
        seals = [row.seals[-1] for row in self.rows or () if row.seal]
        listed = {seal.device: seal.read.astimezone() for seal in seals if seal.read}
        earlier = {device for row in self.rows or () for device in row.devices[:-1]}
        times = (listed.get(d.id) or d.last_shared() for d in self.devices if d.id not in earlier)
        if not (read := sorted(filter(None, times))):
            return ""
        first, last = local_words(read[0]), local_words(read[-1])
        when = f"on {last}" if first == last else f"between {first} and {last}"
        return f"The devices were last read {when}, and the audit goes no further."

    def unfair_devices(self, of: str) -> int:
        return sum(verdict.unfair for verdict in self.each if verdict.of == of)

    def fairness_words(self, verdict: Verdict) -> str:
        if verdict.device:
            return verdict.words()
        unfair = self.unfair_devices(verdict.of)
        each = (
            counted(unfair, "device is", "devices are") + " unfair" if unfair else "none is unfair"
        )
        return f"All devices together, {verdict.words()} Taken one by one, {each}."

    def objects(self) -> Iterator[dict[str, object]]:
        for finding in self.findings:
            weight = {"fault": finding.weight is FAULT, "unseen": finding.weight is UNSEEN}
            yield {"type": "finding", **weight, **vars(finding)}
        for totals in self.totals:
            whose = {"type": "totals", "name": totals.name, "devices": totals.devices}
            counts = {name: totals.counts[name] for name in COLUMNS}
            yield {**whose, **counts, "stands_out": totals.stands_out}
        for verdict in self.each + [whole for whole in self.together if not whole.device]:
            yield {
                "type": "fairness",
                "of": verdict.of,
                "device": verdict.device.id if verdict.device else "",
                "name": verdict.device.name if verdict.device else "",
                "count": verdict.count,
                "p": verdict.p,
                "unfair": verdict.unfair,
            }
        yield {
            "type": "summary",
            "devices": len(self.devices),
            "entries": self.entries,
            "tests": self.tests,
            "faults": len(self.faults),
            "looks": len(self.findings) - len(self.faults),
            "unseen": len(self.unseen),
            "clear": not (self.faults or self.unseen),
            "seals_checked": self.rows is not None,
        }


def by_kind(findings: Iterable[Finding]) -> dict[str, list[Finding]]:
    """Under their kinds' titles."""
    groups: dict[str, list[Finding]] = {}
    for finding in findings:
        groups.setdefault(KINDS[finding.kind].title, []).append(finding)
    return groups


def audit(logs: Gathered, rows: Sequence[Row] | None = None) -> Report:
    devices = devices_of(logs.lines)
    findings = [Finding("altered", f"{place} cannot be read.") for place in logs.garbled]
    findings += [Finding("unread", why.message) for why in logs.unread.values()]
    findings += [Finding("not-a-log", why.message) for why in logs.others.values()]
    stints, left_out = stints_of(devices, rows or ()), {row.name for row in behind(rows or ())}
    findings += listed.without_logs(rows or (), stints)
    for device in devices:
        for game in device.games.values():
            history.check_possible(device, game)
    for stint in stints:
        for stretch in stint.stretches:
            conduct.review(stint, stretch)
        note_unseen(stint, left_out)
        if rows is not None:
            listed.compare(stint)
    together, each = fairness.judge(devices)
    blamed = set()
    for verdict in each + together:
        if verdict.unfair and verdict.device:
            verdict.device.note("unfair", verdict.words())
            blamed.add(verdict.of)
        elif verdict.unfair and verdict.of not in blamed:
            findings.append(Finding("unfair", "All devices together: " + verdict.words()))
    for device in devices:
        device.findings = list(dict.fromkeys(device.findings))  # a log may be given twice
        findings += device.findings
    order = list(KINDS)
    findings = sorted(dict.fromkeys(findings), key=lambda finding: order.index(finding.kind))
    return Report(devices, findings, together, each, totals_of(stints), rows)
