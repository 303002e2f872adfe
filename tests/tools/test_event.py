import json
import os
from pathlib import Path

import click
import pytest

from beadbag_tools.event import listing
from beadbag_tools.event.device_sources import UsbDevices
from beadbag_tools.event.rows import Row
from beadbag_tools.event.steps import step

ROSTER = "Name,Will,Rage\nYlva,5,6\n=Björn,6,3\nTova,7,2\n"
SETUP = "event", "setup", "roster.csv", "--code", "UUDPDU"
REHEARSE = "--rehearse", "try"


@pytest.fixture(autouse=True)
def roster(usb, monkeypatch):
    Path("roster.csv").write_text(ROSTER, "utf-8")
    monkeypatch.setattr(os, "fsync", lambda _: None)


def test_a_rehearsal_from_roster_to_audit(beadbag):
    assert "1 of 3 are sealed" in beadbag(*SETUP, *REHEARSE, typed="\ns\nq\n")
    first = listing.read(Path("try/event.csv"))[0]
    assert "3 of 3 are sealed" in beadbag(*SETUP, *REHEARSE, "--moon", "full", typed="\n\n")
    rows = listing.read(Path("try/event.csv"))
    assert rows[0].seals == first.seals
    assert [(row.name, row.skill, row.fire) for row in rows] == [
        ("Ylva", 5, 6),
        ("=Björn", 6, 3),
        ("Tova", 7, 3),
    ]
    play = f"expect {first.seal}\npress pull\nexpect #1"
    beadbag("sim", "--state", "try/ylva", "--script", "-", typed=play)
    assert "Missing: Ylva." in beadbag("event", "collect", *REHEARSE, typed="\n\n")
    assert "3 of 3 logs" in beadbag("event", "collect", *REHEARSE, typed="\n")
    beadbag("audit", "try/logs", "--list", "try/event.csv")


def test_real_devices_twice_the_same_and_none_at_all(beadbag, plug_in, organiser):
    first, second = plug_in(fresh=True), plug_in()
    organiser([first], [first], [], [first, second])
    said = beadbag(*SETUP)
    assert "done already: it belongs to Ylva" in said
    assert "No CIRCUITPY drive" in said
    rows = listing.read(Path("event.csv"))
    assert [row.device for row in rows] == [first.id, second.id, ""]
    first.player.expect(rows[0].seal)
    second.player.expect("Björn")

    beadbag("seal", "--open", "--port", second.port, "--code", "UUDPDU")
    stranger = plug_in()
    organiser([second], [second], [stranger], [second, first])
    said = beadbag("event", "collect")
    assert f"Its seal should be {rows[1].seal}" in said
    assert "the same device again" in said
    assert {path.name for path in Path("logs").iterdir()} == {
        f"ylva-{first.id}.jsonl",
        f"björn-{second.id}.jsonl",
        f"unlisted-{stranger.id}.jsonl",
    }


def test_a_device_that_was_sealed_but_not_listed_is_done_again(beadbag):
    beadbag(*SETUP, *REHEARSE, typed="\n")
    before = Path("try/ylva/drive/sheet.json").read_bytes()
    Path("try/event.csv").unlink()
    assert "left sealed" in beadbag(*SETUP, *REHEARSE, typed="\nn\n")
    assert Path("try/ylva/drive/sheet.json").read_bytes() == before
    beadbag(*SETUP, *REHEARSE, typed="\ny\n")
    status = json.loads(beadbag("seal", "--status", "--state", "try/ylva", "--json"))
    assert listing.read(Path("try/event.csv"))[0].seal == status["seal"]
    # The same sheet is taken in again, over anything that was edited on the device.
    assert beadbag("log", "--state", "try/ylva", "--json").count("Sheet: Ylva") == 2


def test_a_changed_roster_and_the_organisers_own_columns(beadbag):
    beadbag(*SETUP, *REHEARSE, typed="\n")
    path = Path("try/event.csv")
    head, ylva, *rest = path.read_text("utf-8-sig").splitlines()
    path.write_text("\n".join([head + ",Paid", ylva + ",yes", *rest]), "utf-8")
    Path("roster.csv").write_text("Name,Will,Rage\nNew,3,3\nYlva,9,6\nTova,8,2\n")
    assert "Ylva has a new bag" in beadbag(*SETUP, *REHEARSE, typed="\n")
    rows = listing.read(path)
    assert [(row.name, row.skill, bool(row.seal)) for row in rows] == [
        ("Ylva", 5, True),
        ("=Björn", 6, False),
        ("Tova", 8, False),
        ("New", 5, True),
    ]
    assert rows[0].others == (("Paid", "yes"),)


@pytest.mark.parametrize(
    ("text", "message"),
    [("My notes\n", "not an event's list"), ("name,device,skill,fire,seal\nA,,3,3,\n", "another")],
)
def test_no_other_file_is_taken_for_the_list(beadbag, text, message):
    Path("event.csv").write_text(text)
    assert message in beadbag(*SETUP, exit=2)
    assert Path("event.csv").read_text() == text


def test_a_device_that_changes_hands_is_listed_once(beadbag, plug_in):
    board = plug_in()
    listing.write(Path("event.csv"), [Row("Ylva", board.id, 5, 6, "")])
    beadbag(*SETUP, typed="s\n\n")
    assert [row.device for row in listing.read(Path("event.csv"))] == ["", board.id, ""]


def test_typing_stop_does_not_skip_a_character(beadbag):
    said = beadbag(*SETUP, *REHEARSE, typed="sure\nSTOP\n\n\n")
    assert "0 of 3 are sealed" in said
    assert "2/3" not in said


def test_a_walk_ends_when_nobody_reads_its_questions(monkeypatch):
    answers = iter([BrokenPipeError, click.Abort])

    def prompt(*_, **__):
        raise next(answers)

    monkeypatch.setattr(click, "prompt", prompt)
    with pytest.raises(BrokenPipeError):
        step(UsbDevices(), "Plug it in", print)
