"""The Storyteller's button code, after an event's first evening."""

import shutil
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from beadbag_tools.event import code_checks, listing
from tools.later_evenings.rehearsal import (
    CODE,
    LIST,
    SECOND_RELEASE,
    ask,
    findings,
    history,
    write_roster,
    ylva,
)


def test_a_mistyped_code_for_a_late_player_is_caught(event, friday):
    write_roster("Björn", "Tova,7,2,\nBjörn")
    assert "not the button code" in event("setup", code="UUDPDD", exit=2)
    assert not Path("try/tova").exists()
    event("setup")
    assert history("tova")[-1].state.moon == "new"


def test_the_button_codes_checksum_is_kept_apart_from_the_event(event, friday):
    (kept,) = Path(".config/events").iterdir()
    files = [path for path in Path("try").rglob("*") if path.is_file()]
    assert not any(kept.read_bytes() in path.read_bytes() for path in files)
    assert "check" not in LIST.read_text("utf-8")


def test_another_computer_asks_twice_until_a_device_has_taken_the_code(event, friday, beadbag):
    shutil.rmtree(".config")
    update = "event", "update", "roster.csv", "--rehearse", "try", "--moon"
    said = beadbag(*update, "full", typed="UUDPDD\nUUDPDU\n" + "UUDPDU\n" * 2 + "\n\n")
    assert "do not match" in said and "up to date" in said
    assert "not the button code" in event("update", "--moon", "new", code="UUDPDD", exit=2)


def test_another_computer_seals_nothing_with_a_code_that_was_given_only_once(
    event, friday, beadbag
):
    shutil.rmtree(".config")
    ask("unseal", None)
    listing.write(LIST, [replace(ylva(), seal=""), *listing.read(LIST)[1:]])
    write_roster("Björn", "Late,4,4,\nBjörn")
    assert event("setup", code="UUDPDD").count("Leave out --code") == 2
    assert [bool(row.seal) for row in listing.read(LIST)] == [False, True, False]
    setup = "event", "setup", "roster.csv", "--rehearse", "try"
    assert "3 of 3 are sealed" in beadbag(*setup, typed="UUDPDU\n" * 2 + "\n\n")


@pytest.mark.parametrize("words", [("update",), ("setup", "--new")])
def test_an_old_list_loses_its_checksum_which_still_catches_a_slip(event, words):
    shutil.copytree(SECOND_RELEASE, "try")
    old = listing.read(LIST)[0].event
    event(*words, typed="q\n")
    lists = list(Path("try").glob("*.csv"))
    assert lists and not any(old.old_check in path.read_text("utf-8") for path in lists)
    every_code = product(("up", "down", "pull"), repeat=6)
    known = code_checks.known(old.id)
    assert sum(code_checks.check_of(old.id, code) == known for code in every_code) == 1


def test_every_use_of_the_button_code_but_the_events_own_is_listed(event, friday, beadbag):
    event("update", "--moon", "full")
    event("collect")
    assert findings(beadbag, exit=0) == set()
    ask("set_moon", CODE, "new")
    ask("new_game", CODE)
    ask("unseal", CODE)
    write_roster("5,6", "6,6")
    event("update")  # which must not take that opening for its own
    event("collect")
    assert findings(beadbag, exit=0) == {"moon-change", "new-game", "seal-change"}
    said = beadbag("audit", "try/logs", "--list", LIST)
    assert said.count("with the button code") == 3 and "Moon: new" in said
