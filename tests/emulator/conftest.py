import importlib
from contextlib import ExitStack
from pathlib import Path

import pytest

from beadbag_emu import Emulator, why_unavailable
from beadbag_sim import BUILDS
from beadbag_tools.drive import lay_out


def pytest_runtest_setup(item):
    if item.get_closest_marker("emulator") and (reason := why_unavailable()):
        pytest.skip(reason)


@pytest.fixture(params=list(BUILDS))
def build(request):
    return request.param


@pytest.fixture
def from_benchmarks(monkeypatch):
    """Imports a module of the benchmarks' folder."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return importlib.import_module


@pytest.fixture
def emulate(tmp_path):
    """Starts a board on an installed drive. Given a program, it runs that as code.py."""
    with ExitStack() as boards:

        def start(program=None, build="handheld", *, sheet=None, seed=1, **options):
            lay_out(tmp_path, sheet)
            if program is not None:
                (tmp_path / "code.py").write_text(program, encoding="utf-8")
                options.setdefault("form", "plain")
            board = boards.enter_context(Emulator(tmp_path, build, seed=seed, **options))
            board.start()
            return board

        yield start
