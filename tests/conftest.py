import gc
import os
from contextlib import ExitStack

import pytest
from hypothesis import settings

from beadbag_sim import BUILDS, Player, Simulator
from beadbag_tools.drive import lay_out
from characters import YLVA

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Simulators and the joiner make many small objects, so tests are quicker with fewer collections.
gc.set_threshold(50_000, 20, 20)


@pytest.fixture(scope="session")
def drive_for(tmp_path_factory):
    """A drive that holds this sheet. It is shared, so a test that writes to one makes its own."""
    drives = {}

    def drive(sheet):
        if repr(sheet) not in drives:
            drives[repr(sheet)] = tmp_path_factory.mktemp("drive")
            lay_out(drives[repr(sheet)], sheet)
        return drives[repr(sheet)]

    return drive


@pytest.fixture
def play(drive_for):
    """Switches on a simulated device and gives its player. Keywords change the sheet."""
    with ExitStack() as stack:

        def start(sheet=YLVA, hardware=BUILDS["handheld"], seed=1, drive=None, **changes):
            drive = drive or drive_for(sheet and {**sheet, **changes})
            player = Player(stack.enter_context(Simulator(drive, hardware, seed=seed)))
            player.settle()
            return player

        yield start


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI") and not item.get_closest_marker("emulator"):
        report.outcome, report.longrepr = "failed", f"CI allows no skip: {report.longrepr[-1]}"
    return report
