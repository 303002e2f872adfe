"""How quick and how sharp `beadbag audit` is.

It exits with 1 if 80 full logs take over 5 seconds, or ten times as many over 13 times as long.

python benchmarks/audit.py [FOLDER]      with a folder, the event and its report stay there
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

from beadbag import __version__
from beadbag.keeper import Keeper, sealing
from beadbag.keeper.intake import storable
from beadbag.play import actions, seal
from beadbag.play.state import Entry, Refusal
from beadbag.rules.beads import Pull
from beadbag.rules.dice import Roll
from beadbag.rules.named import by_number
from beadbag.rules.traits import FORMS
from beadbag.store.fram import PLACES
from beadbag.store.setup import encode_sheet
from beadbag_sim.chips import Fram, Nvm
from beadbag_tools.audit.fairness import Draws, verdicts
from beadbag_tools.event import listing
from beadbag_tools.event.rows import Row
from beadbag_tools.logs.dumps import Dump
from beadbag_tools.logs.write import save

DEVICES, MOST_SECONDS, RUNS, LOGS = 80, 5, 3, 1000
LARGER, MOST_SLOWER = 10, 13


class FittedFram(Fram):
    def fitted(self) -> bool:
        return True


class FittedNvm(Nvm):
    def fitted(self) -> bool:
        return True


def played(number: int) -> tuple[Dump, Row]:
    """A sealed device whose log has wrapped. Nine entries in ten are pulls and rolls."""
    chance = random.Random(number)
    keeper = Keeper(FittedFram(), FittedNvm(), chance.randbytes, lambda: 0)
    keeper.open()
    ratings = {"will": chance.randint(3, 10), "rage": chance.randint(1, 10)}
    game = ("beads", "dice")[number % 2]
    sheet = storable({"name": f"Character {number + 1:02}", "game": game, **ratings})
    sealing.change_sheet(keeper, sheet, "Sheet")
    sealing.seal(keeper, ["up"] * sealing.CODE_PRESSES)
    while keeper.last.seq < PLACES + 50:
        if chance.random() < 0.1:
            with suppress(Refusal):
                keeper.do(actions.shift, chance.choice(FORMS))
        else:
            keeper.draw(by_number(keeper.state.game, chance.randint(1, 10)))
    journal, device = keeper.journal, chance.randbytes(8).hex()
    dump = Dump(
        device=device,
        firmware=__version__,
        memory=journal.name,
        salt=journal.salt,
        sheet=encode_sheet(sheet),
        tally=journal.tally().encode(),
        oldest=journal.oldest(),
        records=tuple(journal.record(seq) for seq in range(journal.oldest(), journal.seq + 1)),
    )
    skill, fire = sheet.bag("homid")
    return dump, Row(sheet.name, device, skill, fire, seal.shown(keeper.state))


def timed(logs: Path, event: Path, devices: int) -> float:
    """The whole command, from Python's start to the written report."""
    command = [sys.executable, "-m", "beadbag_tools", "audit", str(logs), "--list", str(event)]
    command += ["--json", "--html", str(logs.with_suffix(".html")), "--force"]
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, check=True)
    seconds = time.perf_counter() - start
    summary = json.loads(done.stdout.splitlines()[-1])
    if summary["entries"] != devices * (PLACES - 1):
        sys.exit(f"The audit did not read every entry: {summary}")
    return seconds


def flagged(plan: Pull | Roll, draws: int, byte: int, share: float) -> float:
    """Of one device's logs, when this byte takes the place of a share of its random ones."""
    chance = random.Random(draws)

    def source(count: int) -> bytes:
        return bytes([byte]) if chance.random() < share else chance.randbytes(count)

    logs = (
        Draws(Entry(plan=plan, drawn=plan.draw(source)) for _ in range(draws)) for _ in range(LOGS)
    )
    return sum(verdicts(None, log, looks=2)[0].unfair for log in logs) / LOGS


def sharpness() -> None:
    print(f"Flagged among {LOGS} logs of 20, 100 and 500 tests:")
    dice, beads = Roll(size=5), Pull(bag=(5, 6), size=3)
    for name, plan, byte, share in (
        ("5 dice, fair", dice, 9, 0),
        ("5 dice, 1 in 20 made a 10", dice, 9, 0.05),
        ("5 dice, 1 in 5 made a 10", dice, 9, 0.2),
        ("3 beads, fair", beads, 0, 0),
        ("3 beads, 1 in 5 made Skill", beads, 0, 0.2),
    ):
        rates = [f"{flagged(plan, draws, byte, share):7.1%}" for draws in (20, 100, 500)]
        print(f"  {name:28}", *rates)


def audited(devices: list[tuple[Dump, Row]], form: str, folder: Path) -> float:
    logs = folder / f"{len(devices)}-{form}"
    logs.mkdir(parents=True, exist_ok=True)
    event = logs.with_suffix(".csv")
    listing.write(event, [row for _, row in devices])
    for dump, _ in devices:
        save(dump, logs / f"{dump.device}.{form}", overwrite=True)
    seconds = median(timed(logs, event, len(devices)) for _ in range(RUNS))
    print(f"{len(devices)} logs of {PLACES - 1} entries as {form}: {seconds:.1f} s", flush=True)
    return seconds


def main(folder: Path) -> bool:
    devices = [played(number) for number in range(DEVICES * LARGER)]
    as_json, as_csv = (audited(devices[:DEVICES], form, folder) for form in ("jsonl", "csv"))
    slower = audited(devices, "jsonl", folder) / as_json
    print(f"{LARGER} times the event takes {slower:.1f} times as long")
    sharpness()
    return max(as_json, as_csv) <= MOST_SECONDS and slower <= MOST_SLOWER


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(sys.argv[1] if sys.argv[1:] else scratch)) else 1)
