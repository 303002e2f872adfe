"""Memories, logs and an event in version 2 of the format. Every later release has to open them.

The files are never made again: if one of these fails, it is the product that must change.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from audit.logs import Audit, objects, run, saved
from beadbag.keeper import sealing
from beadbag.store import layout, packing, record
from beadbag_tools.event import listing
from store.rig import CODE, MEMORIES, plain
from store.test_layout import SAVED, lines
from store.test_version_1 import as_far_as, as_json, opened, whole_game

FOLDER = Path(__file__).parent / "version_2"
FINGERPRINT = "0b944ab2a622b20baf966f0971d65d515e4a714f0303ea1a5fa1c54a394b60b1"


def tables():
    """All that gives the bits their meaning: each table, and each field's default."""
    defaults = {
        cls.__name__: {name: plain(cls())[name] for name, _, _ in table}
        for cls, (table, _) in SAVED.items()
    }
    named = vars(layout) | {"SAVED_TRAITS": packing.SAVED_TRAITS}
    annotated = layout.__annotations__.items()
    lists = {name: rows for name, rows in named.items() if name.isupper() and type(rows) is tuple}
    lists |= {name: lines(lists[name]) for name, kind in annotated if kind == "Table"}
    return as_json({"tables": lists, "defaults": defaults})


def start_of(now, then):
    """`now` without what was added at the end of any list."""
    if isinstance(then, dict):
        return {name: start_of(now[name], then[name]) for name in then}
    if isinstance(then, list):
        return [start_of(*pair) for pair in zip(now, then, strict=False)]
    return now


def test_the_files_have_not_been_made_again():
    files = sorted((path for path in FOLDER.rglob("*") if path.is_file()), key=Path.as_posix)
    assert sha256(b"".join(path.read_bytes() for path in files)).hexdigest() == FINGERPRINT


def test_the_tables_have_only_grown_at_their_ends():
    then = json.loads((FOLDER / "tables.json").read_text("utf-8"))
    assert start_of(tables(), then) == then


@pytest.mark.parametrize("memory", MEMORIES)
def test_it_holds_the_same_sheet_entries_and_tally(memory):
    then = json.loads((FOLDER / f"{memory}.json").read_text("utf-8"))
    keeper = opened(memory, FOLDER).keeper
    assert as_far_as(then, whole_game(keeper)) == then
    assert record.overflows(keeper.journal.record(keeper.last.seq))
    sealing.unseal(keeper, CODE)


@pytest.mark.parametrize("memory", MEMORIES)
def test_it_gives_the_same_log_and_the_old_log_still_audits(memory, tmp_path):
    old, new = FOLDER / f"{memory}.jsonl", saved(opened(memory, FOLDER), tmp_path / "new.jsonl")
    then, now = (
        [line | {"firmware": "", "format": 2} for line in objects(log.read_text())]
        for log in (old, new)
    )
    assert as_far_as(then, now) == then
    assert Audit(old).faults == set()


@pytest.mark.parametrize("name", ["fram.csv", "shared.txt"])
def test_a_log_for_a_spreadsheet_and_one_from_a_phone_read_the_same(name):
    one, other = (objects(run("log", FOLDER / n, "--json").stdout) for n in (name, "fram.jsonl"))
    one[-1].pop("sheet", None)  # of that release's logs, only a phone's held it
    assert one == other
    assert Audit(FOLDER / name).faults == set()


def test_an_events_list_remembers_every_device_and_seal():
    """Ylva's sheet was changed, Björn's device was replaced, and Tova plays on a phone."""
    rows = listing.read(FOLDER / "event/event.csv")
    assert [(row.name, row.player, len(row.devices), len(row.seals)) for row in rows] == [
        ("Ylva", "Kim", 1, 2),
        ("Björn", "Alex", 2, 2),
        ("Tova", "Sam", 0, 1),
        ("Ulf", "Robin", 0, 0),
    ]
    audit = Audit(FOLDER / "event/logs", "--list", FOLDER / "event/event.csv")
    found = {(found["name"], found["kind"]) for found in audit.findings}
    assert found == {("Björn", "unseen"), ("Tova", "unseen")}  # her log has no date and no sheet
    assert [audit.totals[name]["tests"] for name in ("Ylva", "Björn", "Tova")] == [2, 2, 1]
