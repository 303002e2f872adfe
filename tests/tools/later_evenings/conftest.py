"""An event, and one whose first evening is over."""

import os
import shutil

import pytest

from beadbag_tools.link import simulated
from tools.later_evenings.rehearsal import (
    HURT,
    play,
    write_roster,
)


@pytest.fixture
def event(beadbag, monkeypatch):
    """Runs a rehearsal's command, with Enter for each question that `typed` does not answer."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
    monkeypatch.setattr(simulated, "time", type("Time", (), {"sleep": lambda _: None}))
    write_roster()

    def run(job, *words, code="UUDPDU", typed="\n\n", exit=0):
        given = [] if job == "collect" else ["roster.csv", *words, "--code", code]
        words = given or words
        return beadbag("event", job, *words, "--rehearse", "try", typed=typed, exit=exit)

    return run


@pytest.fixture
def friday(event, beadbag, tmp_path_factory):
    """Both are sealed and collected, and Ylva is wounded. It is played once, and then copied."""
    kept = tmp_path_factory.getbasetemp() / "friday"
    if kept.exists():
        shutil.copytree(kept, ".", dirs_exist_ok=True)
    else:
        event("setup", "--moon", "new")
        play(beadbag, HURT)
        event("collect")
        shutil.copytree(".", kept)
