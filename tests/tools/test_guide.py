"""The Storyteller's guide, followed from top to bottom through a weekend and into the next."""

import csv
import json
import os
import re
from dataclasses import replace
from pathlib import Path

import click
import pytest

from audit.logs import rewrite
from beadbag.store.nvm import CELLS
from beadbag_sim import BUILDS
from beadbag_tools.event import listing

GUIDE = Path(__file__).parents[2] / "docs/storyteller.md"
MOSS, RUNS, TOVE, SIGNE, SLY = (
    *("Moss-on-Stone", "Runs-Ahead", "Tove Lindqvist", "Signe Ash-Tongue", "Sly"),
)


class Organiser:
    """Types the guide's commands in their order, and plugs in a device whenever it is asked to."""

    def __init__(self, beadbag, usb):
        self.commands = re.findall(r"(?m)^beadbag (.*)", GUIDE.read_text("utf-8"))
        self.codes, self._answers = [], []
        self._beadbag, self._usb = beadbag, usb

    def runs(self, start, *answers, codes=("u" * 6,), exit=0, swap=("", "")):
        line = self.commands.pop(0)
        assert line.startswith(start)
        self._answers, self.codes = list(answers), list(codes)
        said = self._beadbag(*line.replace(*swap).split(), exit=exit)
        assert not self._answers, said
        assert "Not done" not in said
        return said

    def answer(self, question, value_proc=None, **_):
        if question.startswith("Button code"):
            return value_proc(self.codes.pop(0) if self.codes[1:] else self.codes[0])
        answer = self._answers.pop(0)
        self._usb.plugged[:] = [] if isinstance(answer, str) else [answer]
        return answer if isinstance(answer, str) else ""


@pytest.fixture
def organiser(beadbag, usb, monkeypatch):
    made = Organiser(beadbag, usb)
    monkeypatch.setattr(click, "prompt", made.answer)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    return made


def edit_roster(edit):
    with open("roster.csv", encoding="utf-8-sig", newline="") as file:
        rows = {row["Name"]: row for row in csv.DictReader(file)}
    edit(rows)
    with open("roster.csv", "w", encoding="utf-8", newline="") as file:
        heads = dict.fromkeys(head for row in rows.values() for head in row)
        table = csv.DictWriter(file, list(heads))
        table.writeheader()
        table.writerows(rows.values())


def listed():
    return {row.name: row for row in listing.read(Path("event.csv"))}


def menu(board, *items):
    board.player.power_cycle()
    board.player.press("menu")
    board.player.select(*items)
    board.player.power_cycle()


def pulls(board):
    board.player.power_cycle()
    board.player.press("pull")


def cheat(board):
    player = board.player
    player.power_cycle()
    player.press("down")
    player.select("Gnosis", "Bonus", "8")
    player.press("pull")
    menu(board, "Take a hit", "4")
    for _ in range(4):
        menu(board, "Heal")
    menu(board, "Will and Gnosis", "Spend Will")
    menu(board, "Will and Gnosis", "Regain Will")
    menu(board, "Correct", "Form", "Glabro")
    menu(board, "Play dice")
    menu(board, "Gain Rage", "See the moon")
    menu(board, "Game", "New night")
    menu(board, "Gain Rage", "See the moon")
    player.press("up")
    player.select("1")
    failed = False
    while not failed:
        failed = player.sees("Fail") or player.sees("Botch")
        menu(board, "Next turn")
        player.press("pull")
    board.sim.write_file("moon.txt", b"new")
    player.settle()
    player.power_cycle()
    player.press("menu")
    player.select("Game", "Open the seal")
    player.press("up", 6)
    menu(board, "Game", "Break the seal", "Yes, break it")
    pulls(board)


def audit(beadbag, listed="event.csv", *, exit):
    said = beadbag("audit", "logs", "--list", listed, "--json", exit=exit)
    lines = [json.loads(line) for line in said.splitlines()]
    found = {}
    for line in lines:
        if line["type"] == "finding":
            found.setdefault(line["name"], set()).add(line["kind"])
    return found, {line["name"]: line for line in lines if line["type"] == "totals"}


def test_a_weekend_and_the_next_event(organiser, beadbag, plug_in):
    code, next_code = ["UUDPDU"], ["DDPPUU"]
    moss, runs, signe, spare = (plug_in(fresh=True) for _ in range(4))
    sly = plug_in(fresh=True, hardware=replace(BUILDS["handheld"], fram=False))

    # The week before.
    organiser.runs("new")
    edit_roster(lambda rows: rows[TOVE].update({"Plays with": "phone", "Player": "Kim"}))
    edit_roster(lambda rows: rows.update({SLY: {"Name": SLY, "Will": 5, "Rage": 5}}))
    organiser.runs("check")
    organiser.runs("bags")
    organiser.runs("event setup", "", "q")
    beadbag(*organiser.commands.pop(0).split(), "--script", "-", typed="expect Moss")

    # Friday. Signe is late, and a simulator stands in for Tove's phone.
    assert "3 of 4 are sealed" in organiser.runs("event setup", moss, runs, "s", sly, codes=code)
    phone = "--state", "phone"
    beadbag("sim", "roster.csv", "--character", "Tove", *phone, "--script", "-", typed="")
    seal = json.loads(beadbag("seal", *phone, "--code", code[0], "--json"))["seal"]
    organiser.runs("event print")
    page = Path("event.html").read_text("utf-8")
    assert all(row.seal in page for row in listed().values())
    organiser.runs("event phone", swap=("K7QX", seal))
    for board in (moss, runs):
        menu(board, "Take a hit", "2")
        pulls(board)
    # Sly takes a wound back, and then fills nvm. The history file keeps it all.
    menu(sly, "Take a hit", "1")
    menu(sly, "Heal")
    for _ in range(CELLS):
        sly.player.press("pull")
    organiser.runs("event collect", sly, runs, moss)

    # Saturday: the late player, a changed character with the new moon, and a dead device.
    said = organiser.runs("event setup", signe, codes=["UUDPDD", *code])
    assert "not the button code" in said
    edit_roster(lambda rows: rows[MOSS].update(Gifts="Thorn Hide (2 Will)"))
    friday = listed()
    organiser.runs("event update", runs, signe, moss, sly, codes=code)
    assert [name for name, row in listed().items() if row.seal != friday[name].seal] == [MOSS]
    runs.unplug()
    organiser.runs("event replace", spare, codes=code)
    for name, board in ((MOSS, moss), (RUNS, spare)):
        board.player.power_cycle()
        board.player.press("menu", 2)
        board.player.expect("Hurt")
        pulls(board)
        board.player.expect(listed()[name].seal)

    # Signe cheats in every other way, and breaks her seal to hide it.
    cheat(signe)

    # Sunday.
    assert "BROKEN" in organiser.runs("event collect", moss, spare, signe, sly)
    beadbag("log", *phone, "--out", "logs/tove.jsonl")
    rewrite(Path("logs/tove.jsonl"), lambda lines: lines[-1]["state"].update(will=9))
    organiser.runs("audit", exit=1)
    assert "The devices were last read" in Path("report.html").read_text("utf-8")
    found, totals = audit(beadbag, exit=1)
    assert found == {
        RUNS: {"unseen"},  # whatever was done between Friday's log and the device's death
        TOVE: {"altered", "moon-change"},  # she never took Saturday's link
        SLY: {"repeated"},
        SIGNE: {
            *("bonus", "correction", "short-night", "repeated-after-failure", "file-refused"),
            *("wrong-code", "seal-broken", "seal-differs"),
        },
    }
    assert {name for name in totals if totals[name]["stands_out"]} == {SIGNE}
    taken = ("healed", "will_regained", "nights", "bonuses")
    assert [totals[SIGNE][name] for name in taken] == [4, 1, 1, 8]
    assert (totals[RUNS]["devices"], totals[RUNS]["tests"]) == ([runs.id, spare.id], 2)

    # The next event, on the same devices and in the same folder.
    organiser.runs("event setup", signe, sly, moss, spare, codes=next_code)
    assert not organiser.commands
    for board in (signe, sly, moss, spare):
        pulls(board)
    organiser.commands = ["event collect"]
    organiser.runs("event collect", moss, spare, signe, sly)
    again, totals = audit(beadbag, exit=3)
    assert again == {TOVE: {"unlisted", "unseen"}}  # her phone has not been sealed this time
    assert [line["tests"] for line in totals.values()] == [1] * 4
    assert audit(beadbag, next(Path().glob("event-*.csv")), exit=1)[0] == found
