"""A device that still runs the first release's firmware, which is taken from git's history."""

import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from beadbag.store.record import VERSION_2
from beadbag_sim import interpreter
from beadbag_sim.fakes.base import module
from beadbag_tools.event import listing
from beadbag_tools.event.rows import Row

RELEASE = "10dfceb"
PACKAGES = ("firmware/lib", "host_tools", "sim")


@pytest.fixture
def released_tools(tmp_path, monkeypatch):
    def with_mem_free(name, /, **contents):  # that release's firmware asks for the free heap
        return module(name, **contents, **({"mem_free": lambda: 100_000} if name == "gc" else {}))

    monkeypatch.setattr(interpreter, "module", with_mem_free)
    archive = ["git", "archive", "--format=zip", RELEASE, "firmware", "host_tools", "sim"]
    try:
        made = subprocess.run(archive, cwd=Path(__file__).parents[2], capture_output=True)
    except FileNotFoundError:
        pytest.skip("git is not installed")
    if made.returncode:
        pytest.skip("this copy lacks the first release's commit")
    zipfile.ZipFile(io.BytesIO(made.stdout)).extractall(tmp_path / "release")
    paths = os.pathsep.join(str(tmp_path / "release" / name) for name in PACKAGES)

    def run(*words):
        command = [sys.executable, "-m", "beadbag_tools", *words]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, check=True)

    return run


def in_version_2(line):
    return bytes.fromhex(line["record"])[3] & VERSION_2


def test_it_is_read_as_it_is_and_updated_with_its_game(beadbag, plug_in, released_tools):
    board = plug_in(fresh=True)
    Path("roster.csv").write_text("Name,Will,Rage\nYlva,5,6\n")
    released_tools("install", "--drive", board.drive, "--sheet", "roster.csv")
    seal = json.loads(beadbag("seal", "--code", "UUDPDU", "--json"))["seal"]
    listing.write(Path("event.csv"), [Row("Ylva", board.id, 5, 6, seal)])
    board.player.press("menu")
    board.player.select("Take a hit", "2")
    board.player.power_cycle()
    board.player.press("pull")

    def log():
        return [json.loads(line) for line in beadbag("log", "--json").splitlines()]

    assert "1 of 1 log" in beadbag("event", "collect", typed="\n")
    before = log()
    assert not any(map(in_version_2, before))
    Path("roster.csv").write_text("Name,Will,Rage\nYlva,6,6\n")
    beadbag("event", "update", "roster.csv", "--code", "UUDPDU", "--moon", "full", typed="\n")
    after = log()
    assert [line["text"] for line in after[: len(before)]] == [line["text"] for line in before]
    assert in_version_2(after[-1])
    assert after[-1]["state"]["wounds"] == 2
    board.player.press("pull")
    board.player.expect("#2")
    board.player.expect(listing.read(Path("event.csv"))[0].seal)
    beadbag("event", "collect", typed="\n")
    beadbag("audit", "logs", "--list", "event.csv")
