"""Collecting the logs, and bringing a game back from one."""

import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from beadbag.play import actions
from beadbag_tools.event import collecting, listing, rows
from beadbag_tools.event.event_files import now
from store.rig import PULL
from tools.later_evenings.rehearsal import (
    LIST,
    MEMORY,
    ask,
    findings,
    history,
    play,
    play_without_fram,
    write_roster,
    ylva,
    ylvas_keeper,
)


def test_two_long_nights_on_a_board_with_no_fram_are_seen_whole(event, beadbag):
    write_roster("Björn,6,3,\n")
    event("setup", "--build", "macropad", "--moon", "new")
    newest = play_without_fram(600, cut=False)
    assert f"Saved {newest} entries" in event("collect")
    event("update", "--moon", "full")
    newest = play_without_fram(1200, cut=True)
    event("collect")
    assert findings(beadbag, exit=0) == {"recovered"}
    assert len(beadbag("log", "try/logs", "--json").splitlines()) == newest


def test_a_dead_device_is_replaced_with_its_game(event, friday, beadbag):
    old, state = ylva().device, history()[-1].state
    shutil.rmtree("try/ylva")
    assert "restored as it was" in event("replace", "ylva")
    new = history()[-1].state
    assert (new.wounds, new.will, new.moon, new.seal) == (2, state.will, "new", "sealed")
    assert ylva().devices == (old, ylva().device)
    assert [seal.restored for seal in ylva().seals] == [False, True]


def test_no_game_is_restored_from_a_log_that_is_not_the_last(event, friday):
    next(Path("try/logs").glob("ylva*")).unlink()
    assert "give its folder with --logs" in event("replace", "Ylva", typed="\nq\n")
    assert len(ylva().seals) == 1


def test_a_wiped_device_gets_its_game_back(event, friday):
    ask("start_afresh")
    assert "Restore it from the last log?" in event("update", "--moon", "full", typed="\n\ny\n")
    assert (history()[-1].state.wounds, history()[-1].state.moon) == (2, "full")


def test_collect_reads_again_and_keeps_the_earlier_log(event, friday, beadbag):
    before = {path: path.read_bytes() for path in Path("try/logs").iterdir()}
    ask("unseal", None)
    assert "BROKEN" in event("collect")
    assert {path: path.read_bytes() for path in before} == before
    assert len(list(Path("try/logs").iterdir())) == 3  # Björn's was the same as before
    assert "seal-broken" in findings(beadbag, exit=1)


def test_an_empty_file_is_no_log(event, friday):
    path = next(Path("try/logs").glob("ylva*"))
    log = path.read_text().splitlines()
    path.write_bytes(b"")
    assert "Missing: Ylva" in event("collect", typed="q\n")
    event("collect", typed="\n")
    assert path.read_text().splitlines()[:-1] == log[:-1]  # the last has the time


@pytest.mark.parametrize("sign", ["play", "time"])
def test_whoever_misses_the_next_collection_is_behind(event, friday, beadbag, monkeypatch, sign):
    if sign == "play":
        play(beadbag, "press pull", "björn")
    else:
        monkeypatch.setattr(collecting, "now", lambda: now() + timedelta(days=1))
    assert "their logs are old: Ylva" in event("collect", typed="\nq\n")
    assert rows.behind(listing.read(LIST)) == [ylva()]


@pytest.mark.parametrize(("pulls", "says"), [(0, "went from 8 to 6"), (3, "entry 8 is not")])
def test_a_memory_that_was_put_back_is_told_at_once_and_stays_a_fault(
    event, friday, beadbag, pulls, says
):
    copy, logs = MEMORY.read_bytes(), set(Path("try/logs").iterdir())
    with ylvas_keeper() as keeper:
        keeper.do(actions.heal, False)
        keeper.do(actions.heal, False)
    event("collect")
    for path in set(Path("try/logs").glob("ylva*")) - logs:
        path.unlink()  # the list alone must be enough
    MEMORY.write_bytes(copy)
    with ylvas_keeper() as keeper:
        for _ in range(pulls):
            keeper.draw(PULL)
    assert says in event("collect")
    assert "put back" not in event("collect")
    assert "put-back" in findings(beadbag, exit=1)


def test_the_first_events_logs_do_not_pass_for_the_seconds(event, friday, beadbag):
    event("setup", "--new", "--old-code", "UUDPDU", code="DDDDDD")
    assert "another event's" in beadbag("audit", "try/logs", "--list", LIST, exit=2)
    event("collect")
    assert findings(beadbag, exit=0) == set()
    said = beadbag("audit", "try/logs", exit=2)
    assert "a later event's logs" in said and "\nNot everything was seen." in said
