"""An event of phones alone. Each is a keeper that makes the page's entries and log."""

import os
import re
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from audit.logs import Audit, run, saved
from beadbag.keeper import sealing
from beadbag.keeper.intake import storable
from beadbag.play import seal, upkeep
from beadbag.play.state import Entry
from beadbag.rules.named import by_number
from beadbag.store.dump import dump_lines
from beadbag.store.setup import decode_sheet, encode_sheet
from beadbag_tools.audit.sheets import differences
from beadbag_tools.event import listing
from beadbag_tools.event.characters import read_roster
from beadbag_tools.logs.times import time_text, utc_now
from beadbag_tools.sheets import example
from beadbag_tools.web.links import night_text
from store.rig import CODE, in_play

LIST, ROSTER = Path("event.csv"), Path("roster.csv")
HOUR = timedelta(hours=1)


def the_event():
    return listing.read(LIST)[0].event


class Phone:
    def __init__(self, beadbag, edit=lambda sheet: sheet, seed=1):
        self.beadbag, self.id = beadbag, f"{seed:016x}"
        self.rig = in_play("fram", 0, edit(decode_sheet(read_roster(ROSTER)["Tova"].stored)), seed)
        self.keeper = self.rig.keeper
        self.scan(*the_event().nights[-1])
        self.seal()

    def seal(self):
        sealing.seal(self.keeper, CODE)
        self.code = seal.shown(self.keeper.state)
        self.beadbag("event", "phone", ROSTER, "Tova", self.code, typed="n\n")

    def scan(self, night, moon):
        entry = Entry(kind="night", text=night_text(night))
        self.keeper.save(entry, self.keeper.state.but(moon=moon))

    def pull(self):
        self.keeper.draw(by_number("beads", 1 + self.keeper.last.number % 4))
        return self

    def move(self):
        broken = Entry(kind="broken", text="Seal broken by a saved file")
        self.keeper.save(broken, self.keeper.state.but(seal="broken"))
        self.keeper.save(Entry(kind="brought-back", text="Brought back from a file"))

    def share(self, later=timedelta(), folder="logs"):
        lines = dump_lines(self.keeper.journal, self.id, shared=time_text(utc_now() + later))
        path = Path(folder, f"Tova-{len(list(Path(folder).iterdir()))}.txt")
        path.write_text("\n".join(lines))


@pytest.fixture(autouse=True)
def event(beadbag, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    ROSTER.write_text("Name,Plays with,Will,Rage,Gnosis\nTova,phone,5,6,3\n")
    beadbag("event", "setup", ROSTER, "--moon", "full")


def collected(phone):
    phone.beadbag("event", "collect")
    phone.share()
    return Audit("logs", "--list", LIST)


def test_listing_a_phone_shows_only_that_characters_notes(beadbag):
    ROSTER.write_text(
        "Name,Plays with,Will,Rage,Weapons,Shoes\nTova,phone,5,6,Axe 2,\nUlf,,5,6,Bow 1,44\n"
    )
    said = beadbag("event", "phone", ROSTER, "Tova", "K7QX")
    assert said.count("Note:") == 1 and '"Axe"' in said


def test_two_honest_nights(beadbag):
    phone = Phone(beadbag).pull()
    assert "share their logs now, and put them in logs: Tova" in beadbag("event", "collect")
    phone.share()
    assert "Every phone's log is in" in beadbag("event", "collect", typed="n\n")
    assert "scan their new QR code: Tova" in beadbag("event", "update", ROSTER, "--moon", "full")
    assert "has not been run tonight" in Audit("logs", "--list", LIST).says("unseen")
    phone.scan(*the_event().nights[1])
    audit = collected(phone.pull())
    assert audit.findings == []
    assert (audit.totals["Tova"]["tests"], audit.totals["Tova"]["nights"]) == (2, 0)


@pytest.mark.parametrize(("later", "says"), [(-HOUR, "is old"), (48 * HOUR, "in the future")])
def test_a_log_that_was_not_shared_at_the_last_collection_is_not_seen(beadbag, later, says):
    phone = Phone(beadbag).pull()
    phone.share(later)
    assert "share their logs now" in beadbag("event", "collect")
    assert says in Audit("logs", "--list", LIST).says("unseen")
    assert collected(phone).findings == []


@pytest.mark.parametrize(("ago", "typed"), [(48 * HOUR, ""), (HOUR, "y\n")])
def test_the_next_collection_wants_every_log_again(beadbag, ago, typed):
    phone = Phone(beadbag).pull()
    earlier = replace(the_event(), collected=utc_now() - ago)
    listing.write(LIST, [replace(row, event=earlier) for row in listing.read(LIST)])
    phone.share(-ago / 2)
    assert Audit("logs", "--list", LIST).findings == []
    assert "share their logs now" in beadbag("event", "collect", typed=typed)
    assert Audit("logs", "--list", LIST).looks == {"unseen"}


def test_a_sheet_that_was_raised_before_the_sealing_is_a_fault(beadbag):
    phone = Phone(beadbag, edit=lambda sheet: sheet.rated("gnosis", 7).rated("strength", 5))
    audit = collected(phone.pull())
    assert audit.faults == {"sheet-differs"}
    assert "gnosis is 7, not 3; strength is 5, not blank." in audit.says("sheet-differs")
    run("log", "logs", "--out", "all.csv")
    assert Audit("all.csv", "--list", LIST).faults == {"sheet-differs"}


def test_the_sheet_of_an_earlier_seal_is_checked_or_not_seen(beadbag):
    phone = Phone(beadbag, edit=lambda sheet: sheet.but(toughness=3)).pull()
    phone.share()
    sealing.unseal(phone.keeper, CODE)
    sealing.change_sheet(phone.keeper, phone.keeper.sheet.but(toughness=0), "Sheet")
    phone.seal()
    assert collected(phone).faults == {"sheet-differs"}
    Path("logs/Tova-0.txt").unlink()
    assert "No dated log holds the sheet" in Audit("logs", "--list", LIST).says("unseen")


@pytest.mark.parametrize("form", ["txt", "jsonl"])
@pytest.mark.parametrize("edit", ["date", "sheet", "end"])
def test_a_text_editor_does_not_mend_a_log(beadbag, form, edit):
    phone = Phone(beadbag, edit=lambda sheet: sheet.rated("gnosis", 7)).pull().pull()
    phone.share(-HOUR)
    (log,) = Path("logs").iterdir()
    if form == "jsonl":
        log.write_text(run("log", log, "--json").stdout)
    text, newest = log.read_text(), phone.keeper.last.seq
    if edit == "date":
        text = re.sub('"shared": "[^"]*"', f'"shared": "{time_text(utc_now())}"', text)
    elif edit == "sheet":
        honest = read_roster(ROSTER)["Tova"].stored
        text = text.replace(encode_sheet(phone.keeper.sheet).hex(), honest.hex())
    else:
        lines = text.replace(f'"newest": {newest}', f'"newest": {newest - 1}').splitlines()
        last = lines.pop(max(at for at, line in enumerate(lines) if '"record"' in line))
        if form == "jsonl":
            lines[-1] = lines[-1][:-1] + last[last.index(', "sheet"') :]
        text = "\n".join(lines)
    log.write_text(text)
    assert "its sheet or its end was changed" in Audit("logs", "--list", LIST).says("altered")


@pytest.mark.parametrize("column", ["sheet", "shared", "shared_sum"])
def test_a_table_without_one_of_the_dates_columns_is_not_seen_and_no_fault(beadbag, column):
    collected(Phone(beadbag).pull())
    table = run("log", "logs", "--csv").stdout
    Path("all.csv").write_text(re.sub(rf",{column}\b", ",mine", table, count=1), "utf-8")
    audit = Audit("all.csv", "--list", LIST)
    assert (audit.faults, audit.looks) == (set(), {"unseen"})


def test_a_difference_is_named_wherever_it_is():
    sheet = storable(example("tabletop"))
    first, *rest = sheet.tests
    changes = {
        "toughness is 9": sheet.but(toughness=9),
        "critical_at is 2": sheet.but(switches=sheet.switches.but(critical_at=2)),
        f'"{first.name}"': sheet.but(tests=(first.but(bonus=9), *rest)),
        "passions differs": sheet.but(passions=("Win",)),
    }
    right = decode_sheet(encode_sheet(sheet))
    for says, changed in changes.items():
        (named,) = differences(decode_sheet(encode_sheet(changed)), right)
        assert says in named


def test_a_moon_from_the_players_own_link_is_a_fault_once_it_is_played(beadbag):
    phone = Phone(beadbag).pull()
    phone.scan(utc_now() + HOUR, "new")
    audit = collected(phone)
    assert (audit.faults, audit.looks) == (set(), {"moon-change"})
    says = collected(phone.pull()).says("moon-differs")
    assert "a link set the new moon, when the event had the full moon" in says


def test_a_phone_that_stays_on_fridays_moon_is_worth_a_look(beadbag):
    phone = Phone(beadbag).pull()
    beadbag("event", "update", ROSTER, "--moon", "new")
    beadbag("event", "collect")
    phone.pull().share(timedelta(seconds=5))
    audit = Audit("logs", "--list", LIST)
    assert (audit.faults, audit.looks) == (set(), {"moon-change"})


def test_an_honest_move_to_another_phone_is_no_fault(beadbag):
    phone = Phone(beadbag).pull()
    phone.share(timedelta(minutes=5))  # the old phone's log comes in last
    phone.move()
    phone.seal()
    audit = collected(phone.pull())
    assert (audit.faults, audit.looks) == (set(), {"brought-back"})
    assert Audit("logs").faults == set()


@pytest.mark.parametrize(
    ("meanwhile", "found"),
    [
        (Phone.pull, {"seal-broken", "seal-differs"}),
        (lambda phone: phone.keeper.do(upkeep.new_game), {"new-game"}),
    ],
)
def test_what_is_done_between_a_move_and_the_next_seal_is_told(beadbag, meanwhile, found):
    phone = Phone(beadbag).pull()
    phone.move()
    meanwhile(phone)
    phone.seal()
    audit = collected(phone)
    assert audit.faults | audit.looks == found | {"brought-back"}


def test_a_file_does_not_excuse_a_seal_that_was_forced(beadbag):
    phone = Phone(beadbag).pull()
    sealing.unseal(phone.keeper, None)
    phone.keeper.save(Entry(kind="brought-back"))
    phone.seal()
    assert collected(phone).faults == {"seal-broken"}


def test_a_file_that_kept_its_seal_in_an_older_page_is_not_seen(beadbag):
    phone = Phone(beadbag).pull()
    phone.keeper.save(Entry(kind="brought-back"))
    assert "with its seal on" in Audit(saved(phone.rig, Path("a.jsonl"))).says("unseen")


def test_one_seal_code_is_not_listed_for_two(beadbag):
    phone = Phone(beadbag)
    ROSTER.write_text(ROSTER.read_text() + "Ulf,phone,5,6,3\n")
    assert "already, for Tova" in beadbag("event", "phone", ROSTER, "Ulf", phone.code, exit=2)
    assert listing.read(LIST)[1].seal == ""


def test_the_next_event_has_a_folder_of_its_own(beadbag):
    collected(Phone(beadbag).pull())
    said = beadbag("event", "setup", ROSTER, "--new", "--moon", "new")
    folder = Path("logs", the_event().id)
    assert str(folder) in said
    phone = Phone(beadbag, seed=2).pull()
    beadbag("event", "collect")
    phone.share(folder=folder)
    audit = Audit("logs", "--list", LIST)
    assert (audit.findings, audit.summary["devices"]) == ([], 1)
    assert Audit("logs", "--list", next(Path().glob("event-*.csv"))).findings == []
