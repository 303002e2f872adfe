"""The firmware on real CircuitPython does just what it does on the simulator."""

import pytest

from emulator import walks
from emulator.twins import Rehearsal, perform


def rehearse(walk, drive, build):
    rehearsal = Rehearsal(drive, build, walks.WALKS[walk], usb=walk is not walks.sleep)
    walk(rehearsal)
    return rehearsal


@pytest.fixture(scope="module")
def performed(tmp_path_factory):
    """Each walk is made once, whichever test asks first."""
    boards = {}

    def board(walk, build):
        if (walk, build) not in boards:
            boards[walk, build] = perform(rehearse(walk, tmp_path_factory.mktemp("drive"), build))
        return boards[walk, build]

    return board


@pytest.mark.emulator
@pytest.mark.parametrize("walk", walks.WALKS)
def test_the_screen_the_ring_and_the_memory_match_at_every_step(performed, walk, build):
    assert "Error" not in performed(walk, build).console()


@pytest.mark.emulator
def test_only_the_deep_sleep_restarts_the_chip(performed, build):
    restarts = [] if build == "macropad" else ["restart"] * 2
    changes = performed(walks.sleep, build).events("power")
    assert [change.value for change in changes if change.ms > 0] == restarts
