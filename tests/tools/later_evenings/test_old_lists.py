"""An event's list as it ages: from last month, an earlier release or a chronicle."""

import shutil
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from beadbag_tools.errors import BadInput
from beadbag_tools.event import listing, walks
from beadbag_tools.event.characters import read_roster
from beadbag_tools.event.event_files import now
from beadbag_tools.event.rows import Row
from tools.later_evenings.rehearsal import (
    LIST,
    RELEASED,
    ROSTER,
    SECOND_RELEASE,
    findings,
    gist,
    history,
    write_roster,
    ylva,
)


def test_a_sheet_has_the_fingerprint_that_an_old_list_gave_it():
    listed = listing.read(SECOND_RELEASE / "event.csv")[1]
    Path("roster.csv").write_text(ROSTER, "utf-8")
    assert read_roster(Path("roster.csv"))["Björn"].fingerprint == listed.sheet


def test_last_months_list_is_not_taken_for_this_events(event, friday, monkeypatch):
    first = LIST.read_bytes()
    monkeypatch.setattr(walks, "now", lambda: now() + timedelta(days=30))
    assert "0 of 2 are sealed" in event("setup", typed="y\nq\n")
    assert next(Path("try").glob("event-*.csv")).read_bytes() == first


def test_nor_is_a_list_of_mostly_other_characters(event, friday):
    rows = listing.read(LIST)
    listing.write(LIST, [*rows, Row("Tova", "", 7, 3, "")])
    Path("roster.csv").write_text("Name,Will,Rage\nYlva,5,6\nUlf,9,9\n")
    said = event("setup", typed="\nq\n")
    assert "has 2 characters who are not on this roster. Is this a new event?" in said
    assert [(row.name, row.seal) for row in listing.read(LIST)] == [("Ylva", ""), ("Ulf", "")]


def test_a_list_of_the_first_release_has_no_date_so_the_organiser_is_reminded(event):
    shutil.copytree(RELEASED, "try")
    Path("roster.csv").write_text(ROSTER + "Tova,7,2,\n", "utf-8")
    assert "For a new event, stop and give --new" in event("setup", typed="q\n")
    assert ylva().seal == "W157"


def test_a_seal_waits_for_a_list_that_a_spreadsheet_holds(event, monkeypatch):
    write, refusals = listing.write, [BadInput("Close it there.")]

    def held(path, rows):
        if rows[0].seal and refusals:
            raise refusals.pop()
        write(path, rows)

    monkeypatch.setattr(listing, "write", held)
    assert "is not on the list yet. Close it there." in event("setup", typed="\n\nq\n")
    assert ylva().seals[0].entry == len(history())


def test_an_event_of_the_first_release_goes_on(event, beadbag):
    shutil.copytree(RELEASED, "try")
    before = history()
    assert "Nothing had to change" in event("update", typed="\nq\n")
    assert ylva().seal == "W157"
    write_roster("5,6", "6,6")
    assert "Stop, and start again" in event("update", code="DDDDDD", typed="\nq\n")
    event("update", typed="\nq\n")
    assert "not the button code" in event("update", code="DDDDDD", exit=2)
    assert gist(history()[: len(before)]) == gist(before)
    assert (history()[-1].state.wounds, history()[-1].number) == (2, 1)
    assert [(seal.code, seal.skill) for seal in ylva().seals] == [("W157", 5), (ylva().seal, 6)]
    assert "1 of 2 logs are in try" in event("collect", typed="\nq\n")
    assert findings(beadbag, exit=1) & {"seal-differs", "bag-differs", "missing-device"} == {
        "missing-device"  # the fixture has no device for Björn
    }


def test_a_chronicle_says_what_changed_and_what_it_costs(beadbag, event):
    def run(line):
        words = [*line.split(), *["--rehearse", "try", "--code", "UUDPDU"] * ("event" in line)]
        return beadbag(*words, typed="\n")

    Path("pack").mkdir()
    rest = "rage = 4\nexperience = 30\n[attributes]\ncomposure = 2\nresolve = 2"
    Path("pack/a.toml").write_text(f'name = "Ylva"\ngame = "dice"\n{rest}')
    Path("pack/b.toml").write_text(f'name = "Sly"\ngame = "beads"\nplays_with = "bag"\n{rest}')
    assert "Skill" not in run("event setup pack --moon new")
    seal = ylva().seal
    run("award pack --experience 2 --glory 3")
    assert "changed" not in run("event update pack") and ylva().seal == seal
    for words in ("Ylva resolve", "Ylva brawl", "Ylva brawl", "Ylva Howl --level 1"):
        run(f"raise pack --character {words}")
    run("raise pack --character Sly rage --cost 3")
    assert run("event update pack").splitlines()[:10] == [
        "Sly has changed. `beadbag bags` prints their new card.",
        "  Rage 4 → 5",
        "  The price is yours to set.",
        "Ylva has a changed sheet.",
        "Ylva:",
        "  Brawl 0 → 2, for 5",
        "  Resolve 2 → 3, for 8",
        "  Will 4 → 5",
        "  Howl is new, at level 1, for 3 (or 5, if it is an outside Gift)",
        "  That costs 16 experience.",
    ]
    assert ylva().seal != seal and "→" not in run("event update pack")


def test_a_chronicles_list_goes_on_when_a_player_joins(event, friday, monkeypatch):
    event("update", "--moon", "full")
    rows_now = listing.read(LIST)
    first, last = rows_now[0].event.nights
    nights = (first._replace(began=first.began - timedelta(days=7)), last)
    listing.write(LIST, [replace(r, event=replace(r.event, nights=nights)) for r in rows_now])
    monkeypatch.setattr(walks, "now", lambda: now() + timedelta(days=7))
    Path("roster.csv").write_text(ROSTER + "Tova,7,2,\n", "utf-8")
    assert "2 of 3 are sealed" in event("setup", typed="\nq\n")
