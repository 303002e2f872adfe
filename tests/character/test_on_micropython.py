"""The phone runs the whole character's package on MicroPython."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EVENING = (Path(__file__).with_name("evening.py"), ROOT / "firmware/lib", ROOT / "host_tools")


def test_micropython_gives_the_same_prices_and_refusals():
    micropython = os.environ.get("BEADBAG_MICROPYTHON") or shutil.which("micropython")
    if not micropython:
        pytest.skip("MicroPython is needed: put `micropython` on PATH, or set BEADBAG_MICROPYTHON")
    ours, theirs = (
        subprocess.check_output([python, *EVENING], encoding="utf-8").splitlines()
        for python in (sys.executable, micropython)
    )
    assert {"Wits 2 3 8 34", "Glory 0 1 0 1"} <= set(ours)
    assert theirs == ours
