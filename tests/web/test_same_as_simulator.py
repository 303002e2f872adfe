"""The same moves, by buttons on the simulator and by touch on the page, write the same journal."""

import re
from pathlib import Path

import pytest

from beadbag.store.fram import FramJournal
from beadbag_sim import Player, Simulator
from beadbag_sim.parts import Entropy
from beadbag_sim.script import parse, play
from beadbag_tools.sheets import example
from beadbag_tools.web.links import character_link

SCRIPTS = Path(__file__).parents[1] / "buttons" / "released_guide"
DRAW = ""
DICE, MOON = ("Menu", "Play dice"), ("Menu", "Moon", "Waxing gibbous")
BY_TOUCH = {
    "fight": ("Form", "Crinos", "Boar spear", DRAW),
    "roll": (
        *DICE, "Wits", "Occult", "Options", "More Bonus", "More Bonus", "Done", DRAW,
        "Rage:", "Extra action",
    ),
    "looks": (
        *DICE, *MOON, "Any number", "3", DRAW, "Any number", "10", DRAW, "Frenzy", DRAW, "Halt",
        "Rage:", "See the moon", "Frenzy", DRAW,
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", BY_TOUCH)
def test_a_script_of_the_guide(name, new_phone, host, drive_for):
    text, sheet = (SCRIPTS / f"{name}.txt").read_text(encoding="utf-8"), example("tabletop")
    seed = int(re.search(r"--seed (\d+)", text)[1])
    with Simulator(drive_for(sheet), seed=seed) as simulator:
        player = Player(simulator)
        player.settle()
        play(parse(text), player, lambda device: None)
        journal = FramJournal(simulator.fram)
        journal.open()
        records = [journal.whole(seq).hex() for seq in range(1, journal.seq + 1)]
        random_bytes = list(Entropy(seed).draw(simulator.entropy.position))

    phone = new_phone().open(host.url)
    phone.call("stream", random_bytes)
    phone.open(character_link(sheet, host.url)).sees("Signe")
    phone.tap(*BY_TOUCH[name])
    assert phone.game()["journal"]["records"] == records
