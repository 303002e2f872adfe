"""A roster: many characters, in a table or in a post."""

from collections.abc import Iterable, Sequence

from beadbag.rules.traits import key, label
from beadbag.sheet.fields import Fault
from beadbag_tools.sheets.drafts import Draft, Reading
from beadbag_tools.sheets.layouts import Layout
from beadbag_tools.sheets.records import Record
from beadbag_tools.sheets.row_reader import RowReader
from beadbag_tools.sheets.totems import Totems

WAYS_QUOTED = 5


def read_roster(layout: Layout, file: str) -> Reading:
    records = layout.records()
    return read_records(records, layout.notes, file)


def read_records(records: Sequence[Record], notes: Iterable[str], file: str) -> Reading:
    drafts, notes = [], list(notes)
    totems = Totems(records)
    unknown_ways: dict[str, str] = {}
    for record in records:
        reader = RowReader(record, file, totems.givers(record))
        drafts.append(reader.draft)
        if (totem := reader.draft.sheet.get("totem")) and (meant := totems.meant_by(totem)):
            why = f'gets no effects. Did you mean "{label(meant)}"?'
            reader.draft.doubts.append(Fault(("totem",), why))
        if reader.unknown_way:
            unknown_ways.setdefault(reader.unknown_way, record.where)
    refuse_twins(drafts, [record.where for record in records])
    if unknown_ways:
        ways = [f'"{way}" in {where}' for way, where in unknown_ways.items()]
        some = ", ".join(ways[:WAYS_QUOTED]) + (" and others" if ways[WAYS_QUOTED:] else "")
        advice = "A player plays with a device, real beads or a phone"
        notes.append(f"{file}: took {some} to mean a device. {advice}.")
    return Reading(drafts, notes)


def refuse_twins(drafts: Sequence[Draft], places: Sequence[str]) -> None:
    """Of two characters with one name, the later gets a fault."""
    first_places: dict[str, str] = {}
    for draft, place in zip(drafts, places, strict=True):
        first = first_places.setdefault(key(draft.name), place)
        if draft.name and first != place:
            draft.faults.append(Fault(("name",), f"is also the name in {first}."))
