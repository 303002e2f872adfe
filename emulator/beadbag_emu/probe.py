"""A few lines before code.py, which tell from inside the running firmware what no pin shows.

Stopping the program to ask would free much of what it holds.
"""

from pathlib import Path

from beadbag_emu.boards import MARKER_GPIO
from beadbag_emu.emulator import Emulator

# Raises the marker, to stamp the first line.
STAMP = f"""import digitalio, microcontroller
marker = digitalio.DigitalInOut(microcontroller.pin.GPIO{MARKER_GPIO})
marker.switch_to_output(True)
"""
# Lowers it while the loop rests, and names each module that has been loaded.
WATCH = f"""{STAMP}import sys
from beadbag.device.board import Board
from beadbag.loading import Loader
known = []
def tell():
    if len(known) != len(sys.modules):
        print("loaded", " ".join([name for name in sys.modules if name not in known]))
        known[:] = list(sys.modules)
def rest(self, ms, real=Board.rest):
    tell()
    marker.value = ms == 0
    real(self, ms)
def let_go(self, real=Loader.let_go):
    tell()
    went = real(self)
    tell()
    return went
Board.rest, Loader.let_go = rest, let_go
"""
# A ? on the console asks for the free heap. An n runs NAMES_FILE, which takes no heap until then.
# The program must call answer().
ANSWER = """import gc, sys, supervisor
def answer():
    if supervisor.runtime.serial_bytes_available:
        gc.collect()
        if sys.stdin.read(1) == "n":
            import spare
        else:
            print("free", gc.mem_free())
"""
# It lowers the marker as WATCH does, but names no modules, so that it takes little heap itself.
GAUGE = f"""{STAMP}{ANSWER}from beadbag.device.board import Board
def rest(self, ms, real=Board.rest):
    answer()
    marker.value = ms == 0
    real(self, ms if ms == 0 else 5)
Board.rest = rest
"""
# Adds names until there is a MemoryError, or CircuitPython has had to make a pool of 15 KB.
NAMES_FILE = "spare.py"
ADD_NAMES = """import gc
def free():
    gc.collect()
    return gc.mem_free()
added, before = 0, free()
try:
    while True:
        for number in range(added, added + 20):
            hasattr(None, "name%04d" % number)
        before, lost = free(), before - gc.mem_free()
        if lost > 12_000:
            break
        added += 20
except MemoryError:
    pass
print("names", added)
"""
CALM_MS = 20


def insert(drive: Path, probe: str) -> None:
    program = drive / "code.py"
    (drive / NAMES_FILE).write_text(ADD_NAMES, "ascii")
    program.write_bytes(probe.encode() + program.read_bytes())


def _said(board: Emulator, word: str, since: float) -> list[list[str]]:
    lines = [event.value.split() for event in board.events("console", since=since)]
    return [line[1:] for line in lines if line[:1] == [word]]


def loaded(board: Emulator, since: float = 0) -> list[str]:
    """The modules that have been imported, by the names that they have on the board."""
    return [name for names in _said(board, "loaded", since) for name in names]


def wait_until_idle(board: Emulator) -> float:
    """Until the loop rests. Returns the time at which that began."""

    def idle() -> bool:
        last = board.events("marker")[-1]
        return not last.value and board.ms > last.ms + CALM_MS

    board.wait_for("the loop to rest", idle)
    return board.events("marker")[-1].ms


def _ask(board: Emulator, key: bytes, word: str) -> int:
    asked = board.ms
    board.type(key)
    board.wait_for(f"the probe to say '{word}'", lambda: _said(board, word, asked))
    return int(_said(board, word, asked)[0][0])


def free_heap(board: Emulator) -> int:
    return _ask(board, b"?", "free")


def spare_names(board: Emulator) -> int:
    """To the twenty below. They are kept for good, so ask this last."""
    return _ask(board, b"n", "names")
