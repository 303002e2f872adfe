"""The devices that device.py measures: their sheets and their saved games."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from beadbag.keeper.intake import storable
from beadbag.rules.effects import MOST_EFFECTS
from beadbag.rules.traits import ABILITIES
from beadbag.sheet import check
from beadbag.sheet.named import LONGEST_NAME
from beadbag_emu import Emulator
from beadbag_sim import BUILDS, Hardware, Player, Simulator
from beadbag_tools import sheets
from beadbag_tools.drive import lay_out

Sheet = dict[str, Any]
FULL_LOG = 520  # tests, which is more than either memory holds
GIFT = {"name": "Stone Skin", "cost": "1 will", "effect": "stamina +1, soak +1, toughness +1"}


def sample_sheet() -> Sheet:
    sheet: Sheet = sheets.example("tabletop")
    return sheet | {"tests": [GIFT, *sheet["tests"]]}


def largest_sheet() -> Sheet:
    """The most of everything, with the longest names for its tests that still fit the memory."""

    def names(word: str, count: int, length: int) -> list[str]:
        return [f"{word} {number} ".ljust(length, "x") for number in range(count)]

    own = names("craft", check.MOST_OWN_ABILITIES, check.LONGEST_ABILITY)
    kinds = names("K", check.MOST_KINDS, check.LONGEST_KIND)
    sheet = sample_sheet() | {
        "name": "Ylva ".ljust(check.LONGEST_OWN_NAME, "x"),
        "abilities": dict.fromkeys([*ABILITIES, *own], 3),
        "passions": names("Passion", check.MOST_PASSIONS, LONGEST_NAME),
        "beads": [{"name": name, "colour": "blue", "count": 2} for name in kinds],
    }
    for length in range(LONGEST_NAME, 7, -1):
        tests: list[Sheet] = [
            {"name": name, "roll": "wits + occult + gnosis", "cost": "1 gnosis", "bonus": 1}
            for name in names("Gift", check.MOST_TESTS - 1, length)
        ]
        for test in tests[: MOST_EFFECTS - 1]:
            test["effect"] = GIFT["effect"]
        sheet["tests"] = [GIFT, *tests]
        try:
            storable(sheet)
        except check.Faulty:
            continue
        return sheet
    raise SystemExit("The benchmark's largest sheet is refused whatever its names.")


def _memories(simulator: Simulator) -> dict[str, Any]:
    return {"fram": bytes(simulator.fram.data), "nvm": bytes(simulator.nvm.data)}


def _hardware(build: str, fram: bool) -> Hardware:
    return replace(BUILDS[build], fram=fram)


@cache
def _played(build: str, fram: bool, sheet: str, tests: int) -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        lay_out(Path(folder), json.loads(sheet))
        with Simulator(Path(folder), _hardware(build, fram), seed=1) as simulator:
            player = Player(simulator)
            player.settle()
            player.press("menu")
            player.select("Device", "Reveal", "Off")
            player.press("menu", 2)
            player.press("pull", tests)
            return _memories(simulator)


class Saved:
    """A drive and its memories, prepared on the desktop simulator because that is far quicker."""

    def __init__(
        self,
        drive: Path,
        build: str,
        sheet: Sheet,
        *,
        fram: bool,
        tests: int = FULL_LOG,
        dice: int = 0,
        reveal: bool = False,
        resting: bool = False,
    ) -> None:
        """It starts on a result unless `resting`. PULL repeats Pull 5, or a roll of `dice`."""
        self.drive, self._build, self.fram = drive, build, fram
        lay_out(drive, sheet)
        played = _played(build, fram, json.dumps(sheet), tests)
        with Simulator(drive, _hardware(build, fram), **played, seed=2) as simulator:
            player = Player(simulator)
            player.settle()
            if reveal:
                player.press("menu")
                player.select("Device", "Reveal", "On")
                player.press("menu", 2)
            if dice:
                player.press("menu")
                player.select("Play dice")
            player.press("up")
            player.select(str(dice or 5))
            player.press("pull")
            if resting:
                player.press("menu")
                player.select("Will and Gnosis", "Spend Will")
            self.images = _memories(simulator)

    def board(self, drive: Path) -> Emulator:
        """Switched off, with this drive or a copy of it."""
        board = Emulator(drive, self._build, seed=1, fram=self.fram)
        board.load("fram", self.images["fram"])
        board.load("nvm", self.images["nvm"])
        return board
