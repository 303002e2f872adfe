"""How quick and how small the firmware is on real CircuitPython, beside a bare sketch.

Every time is emulated. docs/emulator.md says what this needs, and docs/performance.md how each
figure is taken.
"""

import random
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple

sys.path.append(str(Path(__file__).parents[1] / "emulator"))

import click
from device_hand import DEAF_MS, TimedHand
from device_setup import Saved, Sheet, largest_sheet, sample_sheet
from device_tour import ADMIN, tour_for

from beadbag_emu import Emulator, EmulatorError, probe, why_unavailable
from beadbag_emu.screen import UNREADABLE
from beadbag_sim import BUILDS, NotThere
from beadbag_tools.drive import lay_out
from beadbag_tools.errors import BadInput, Failed

BASELINE = Path(__file__).with_name("baseline") / "code.py"
SAVES = ("fram", "flash")


class Row(NamedTuple):
    label: str
    unit: str
    budget: float | None
    baseline: str = ""
    at_least: bool = False


ROWS = {
    "pull start": Row("First line of code.py to ready, on a result", "ms", 1050, "start"),
    "rest start": Row("The same on the resting screen", "ms", 1050, "start"),
    "early": Row("PULL in the first instant: edge to the ring", "ms", 130),
    "screen": Row("A screen of play whose code is loaded", "ms", 220, "display"),
    "loading": Row("A screen of play that first loads its code", "ms", 220, "display"),
    "admin": Row("Editing, sealing and the self-test", "ms", 400, "display"),
    "screen erase": Row("Any screen, when nvm is full and must be erased first", "ms", None),
    "cursor": Row("A cursor move", "ms", 60, "number"),
    "number": Row("A changed number, 1 to 40 dice", "ms", 60, "number"),
    "pull ring": Row("Pull 5: edge to the saved result on the ring", "ms", 25, "ring"),
    "dice ring": Row("10 dice: the same", "ms", 25, "ring"),
    "key ring": Row("Pull 5 by a MacroPad's key: the same", "ms", 25, "ring"),
    "erase": Row("Any of them, when nvm is full and must be erased first", "ms", 350),
    "pull display": Row("Pull 5: edge to the result on the display", "ms", 150, "display"),
    "dice display": Row("10 dice: the same", "ms", 150, "display"),
    "key display": Row("Pull 5 by a MacroPad's key: the same", "ms", 150, "display"),
    "frames": Row("Ring in a reveal", "frames/s", 50, at_least=True),
    "gap": Row("Gap between its frames", "ms", 40),
    "heap": Row("Free heap at rest after the tour, largest sheet", "KB", 36, "heap", at_least=True),
    "least": Row("Free heap during that tour", "KB", 18, "heap", at_least=True),
    "names": Row("Names that can be added after it", "names", 500, at_least=True),
    # Four blocks, for what CircuitPython keeps once. A leak would lose a block in each test.
    "growth": Row("Heap lost from test 10 to the last", "bytes", 64),
}

# The samples for each row, each with a word on where it was taken.
Samples = dict[str, list[tuple[float, str]]]


def _first_screen(board: Emulator) -> float:
    """When there was first something to read, or 0."""
    lines = board.screen()  # a MacroPad first shows CircuitPython's console, in another font
    readable = any(lines) and UNREADABLE not in "".join(lines)
    return board.events("draw", "light")[-1].ms if readable else 0


@contextmanager
def running(drive: Path, make: Callable[[Path], Emulator], before: str) -> Iterator[Emulator]:
    copy = Path(mkdtemp(dir=drive.parent))
    shutil.copytree(drive, copy, dirs_exist_ok=True)
    probe.insert(copy, before)
    with make(copy) as board:
        try:
            board.power(True)
            board.wait_for("the first screen", lambda: _first_screen(board))
            yield board
        finally:  # a fault explains whatever else went wrong
            if fault := re.search("(?s)(Traceback|[^\n]*(Error|fault)).*", board.console()):
                raise EmulatorError(f"The program met a fault:\n{fault[0]}")


@contextmanager
def ready(saved: Saved, before: str = probe.WATCH) -> Iterator[Emulator]:
    with running(saved.drive, saved.board, before) as board:
        probe.wait_until_idle(board)
        yield board


def since_first_line(board: Emulator, ms: float) -> float:
    return ms - next(event.ms for event in board.events("marker") if event.value)


def start_ms(board: Emulator) -> float:
    board.settle()
    return since_first_line(board, board.events("draw", "light")[-1].ms)


def pull(board: Emulator, jitter: random.Random, button: str = "pull") -> float:
    """One press, at no fixed phase of the program's loop. Returns the time of its edge."""
    edge = board.ms
    board.push(button)
    board.wait(60)
    board.release(button)
    board.wait(DEAF_MS - 60 + jitter.uniform(0, 20))
    return edge


def saved_and_shown(board: Emulator, edge: float, which_draw: int = 0) -> float:
    events = board.events(since=edge)
    drawn = board.events("draw", since=edge)[which_draw].ms
    saved = [event.ms for event in events if event.kind in SAVES and event.ms < drawn]
    frames = [event.ms for event in events if event.kind == "ring"]
    if not saved or (frames and frames[0] < saved[-1]):
        raise EmulatorError("A result was shown before it was saved.")
    # A result that looks like the one before it needs no frame.
    return (frames or saved[-1:])[0] - edge


def baseline(folder: Path, presses: int) -> Samples:
    lay_out(folder, None)
    shutil.copy(BASELINE, folder)
    jitter = random.Random(1)
    with running(folder, lambda drive: Emulator(drive, seed=1), probe.STAMP) as board:
        found: Samples = {"start": [(start_ms(board), "")], "ring": [], "display": []}
        for _ in range(presses):
            edge = pull(board, jitter)
            found["ring"].append((board.events("ring", since=edge)[0].ms - edge, ""))
            found["display"].append((board.events("draw", since=edge)[-1].ms - edge, ""))
        hand = TimedHand(board)
        found["number"] = [(hand.press("up"), "") for _ in range(8)]
    (folder / "code.py").write_text(BASELINE.read_text().replace("time.sleep(0.001)", "answer()"))
    with running(folder, lambda drive: Emulator(drive, seed=1), probe.ANSWER) as board:
        board.settle()
        pull(board, jitter)
        return found | {"heap": [(probe.free_heap(board) / 1000, "")]}


def starts(saved: Saved, name: str) -> Samples:
    with running(saved.drive, saved.board, probe.STAMP) as board:
        start = since_first_line(board, _first_screen(board))
        # The first draws may still be of the first screen, which gets its chance late. So here it
        # is the top row that must not change before the save.
        edge, top_row = board.ms, board.screen()[0]
        board.push("pull")
        while not board.events(*SAVES, since=edge):
            if board.screen()[0] != top_row:
                raise EmulatorError("A result was shown before it was saved.")
            if board.ms > edge + DEAF_MS:
                raise EmulatorError("A PULL in the first instant saved nothing.")
            board.wait(1)
        board.release("pull")
        board.wait(DEAF_MS)
        board.settle()
        early = saved_and_shown(board, edge, which_draw=-1)
        return {f"{name} start": [(start, "")], "early": [(early, name)]}


def tests(saved: Saved, name: str, presses: int, button: str = "pull") -> Samples:
    jitter = random.Random(1)
    found: Samples = {}
    with ready(saved) as board:
        for _ in range(presses):
            edge = pull(board, jitter, button)
            ring, display = saved_and_shown(board, edge), board.events("draw", since=edge)[-1].ms
            times = {f"{name} ring": ring, f"{name} display": display - edge}
            # These presses leave it none of the pauses in which it would erase by itself.
            for row, ms in (
                {"erase": ring} if board.events("erase", since=edge) else times
            ).items():
                found.setdefault(row, []).append((ms, ""))
    return found


def reveals(saved: Saved) -> Samples:
    """Of a roll that fills the ring, so that no two frames in a row are alike."""
    found: Samples = {"frames": [], "gap": []}
    with ready(saved) as board:
        for _ in range(3):
            edge = pull(board, random.Random(1))
            board.wait(DEAF_MS)
            frames = [event.ms for event in board.events("ring", since=edge)]
            found["frames"].append((1000 * (len(frames) - 1) / (frames[-1] - frames[0]), ""))
            found["gap"].append((max(late - early for early, late in pairwise(frames)), ""))
    return found


def numbers(saved: Saved) -> Samples:
    """Each press comes while the odds of the last number may still be being counted."""
    with ready(saved) as board:
        hand = TimedHand(board)
        hand.press("up")
        return {"number": [(hand.press("up"), board.screen()[1]) for _ in range(40)]}


def screens(saved: Saved) -> Samples:
    found: Samples = {}
    with ready(saved) as board:
        hand = TimedHand(board)
        for _ in hand.tour(tour_for(board)):
            pass
    for press in hand.presses:
        row = "loading" if press.loaded else "screen"
        if press.erased:
            row = "screen erase"
        elif press.same_page:
            row = "cursor"
        elif ADMIN.search(press.place):
            row = "admin"
        found.setdefault(row, []).append((press.ms, press.place))
    return found


def heap(saved: Saved) -> Samples:
    with ready(saved, probe.GAUGE) as board:
        stops = TimedHand(board).tour(tour_for(board))
        least = [(probe.free_heap(board) / 1000, stop) for stop in stops]
        at_rest = probe.free_heap(board) / 1000
        return {"heap": [(at_rest, "")], "least": least, "names": [(probe.spare_names(board), "")]}


def growth(saved: Saved, count: int) -> Samples:
    """The result on the screen holds some heap too, so each end is the best of five readings."""
    jitter, free = random.Random(1), []
    with ready(saved, probe.GAUGE) as board:
        # The first erase of nvm loads code whose names are kept for good. That happens only once.
        began = board.ms
        while not (saved.fram or board.events("erase", since=began)):
            pull(board, jitter)
        for number in range(1, count + 1):
            saved_and_shown(board, pull(board, jitter))
            if 5 < number <= 10 or number > count - 5:
                free.append(probe.free_heap(board))
    return {"growth": [(max(free[:5]) - max(free[5:]), f"by test {count}")]}


def report(found: Samples, bare: Samples) -> list[str]:
    """Print a Markdown table, and return a line for each budget that is missed."""
    click.echo("| Emulated | Budget | Worst | Median | Samples | Baseline | Ratio |")
    click.echo("|---" * 7 + "|")
    misses = []
    for name, row in ROWS.items():
        if name not in found:
            continue
        pick = min if row.at_least else max
        worst = pick(found[name])[0]
        limit = worst if row.budget is None else row.budget
        over = [sample for sample in found[name] if pick(sample[0], limit) != limit]
        if over:
            over.sort(reverse=not row.at_least)
            places = "; ".join(f"{value:.0f} {place}".strip() for value, place in over[:12])
            misses.append(f"{row.label}: {len(over)} of {len(found[name])} miss it. {places}")
        base = pick(bare[row.baseline])[0] if row.baseline in bare else 0
        cells = [
            row.label,
            f"none ({row.unit})" if row.budget is None else f"{row.budget} {row.unit}",
            f"{worst:.1f}" + " MISSED" * bool(over),
            f"{median(value for value, _ in found[name]):.1f}",
            str(len(found[name])),
            *([f"{base:.1f}", f"{worst / base:.2f}"] if base else ["", ""]),
        ]
        click.echo(f"| {' | '.join(cells)} |")
    return misses


PARTS = ("growth", "heap", "screens", "starts", "pull", "dice", "numbers", "reveals")


@click.command()
@click.option("--build", type=click.Choice(list(BUILDS)), default="handheld", show_default=True)
@click.option("--no-fram", is_flag=True, help="Save in nvm.")
@click.option("--long", is_flag=True, help="100 presses of each kind, and 1,000 for growth.")
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Measure just this part.")
@click.option(
    "--jobs", type=click.IntRange(1), default=2, show_default=True, help="Boards at once."
)
def main(build: str, no_fram: bool, long: bool, only: tuple[str, ...], jobs: int) -> None:
    """Measure the firmware against its budgets. Exit 1 if one is missed."""
    if reason := why_unavailable(*dict.fromkeys(["handheld", build])):
        raise BadInput(reason)
    presses, tests_for_growth = (100, 1000) if long else (20, 50)
    fram = BUILDS[build].fram and not no_fram
    ways_to_pull = [("pull", "pull")] + [("key", "key5")] * (build == "macropad")
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:

        def saved(sheet: Sheet | None = None, **options: Any) -> Saved:
            drive = Path(mkdtemp(dir=scratch))
            return Saved(drive, build, sheet or sample_sheet(), fram=fram, **options)

        def start(name: str, **options: Any) -> Future[Samples]:
            return pool.submit(starts, saved(**options), name)

        parts: dict[str, Callable[[], list[Future[Samples]]]] = {
            "growth": lambda: [pool.submit(growth, saved(), tests_for_growth)],
            "heap": lambda: [pool.submit(heap, saved(largest_sheet(), tests=1))],
            "screens": lambda: [pool.submit(screens, saved())],
            "starts": lambda: [start("pull"), start("rest", resting=True)],
            "pull": lambda: [
                pool.submit(tests, saved(), name, presses, button) for name, button in ways_to_pull
            ],
            "dice": lambda: [pool.submit(tests, saved(dice=10), "dice", presses)],
            "numbers": lambda: [pool.submit(numbers, saved(dice=1))],
            "reveals": lambda: [pool.submit(reveals, saved(dice=24, reveal=True))],
        }
        begun = [(name, job) for name in only or PARTS for job in parts[name]()]
        bare = pool.submit(baseline, Path(mkdtemp(dir=scratch)), 8).result()
        found: Samples = {}
        faults = []
        for name, job in begun:
            try:
                for row, samples in job.result().items():
                    found.setdefault(row, []).extend(samples)
            except (EmulatorError, NotThere) as error:
                faults.append(f"{name} could not be measured. {error}")
    faults += report(found, bare)
    if faults:
        raise Failed("\n".join(faults))


if __name__ == "__main__":
    main()
