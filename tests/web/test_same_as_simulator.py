"""The same moves, by buttons on the simulator and by touch on the page, write the same journal."""

import re
from pathlib import Path

import pytest

from beadbag.store.fram import FramJournal
from beadbag_sim import Player, Simulator
from beadbag_sim.parts import Entropy
from beadbag_sim.script import parse, play
from beadbag_tools.sheets import example

SCRIPTS = Path(__file__).parents[1] / "buttons" / "released_guide"
ROUND = """# --seed 3
press menu
select Play dice
press down
select Fight
select Initiative
press pull 2
select Crinos
select Claw
press pull
expect PULL: damage
press pull 2
press down
select Soak a hit
select 3
select Lethal
press pull
expect Soak
"""
DRAW = ""
DICE, MOON = ("Menu", "Play dice"), ("Menu", "Moon", "Waxing gibbous")
BY_TOUCH = {
    "fight": ("Form", "Crinos", "Boar spear", DRAW),
    "round": (*DICE, "Initiative", DRAW, "Instant Crinos", "Claw", DRAW, DRAW, "Wounds", "3", DRAW),
    "looks": (
        *DICE, *MOON, "Any number", "3", DRAW, "Any number", "10", DRAW, "Frenzy", DRAW, "Halt",
        "Rage:", "See the moon", "Frenzy", DRAW,
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", BY_TOUCH)
def test_a_script_of_the_guide(name, empty_phone, drive_for):
    text = ROUND if name == "round" else (SCRIPTS / f"{name}.txt").read_text(encoding="utf-8")
    sheet = example("tabletop")
    seed = int(re.search(r"--seed (\d+)", text)[1])
    with Simulator(drive_for(sheet), seed=seed) as simulator:
        player = Player(simulator)
        player.settle()
        play(parse(text), player, lambda device: None)
        journal = FramJournal(simulator.fram)
        journal.open()
        records = [journal.whole(seq).hex() for seq in range(1, journal.seq + 1)]
        random_bytes = list(Entropy(seed).draw(simulator.entropy.position))

    phone = empty_phone
    phone.call("stream", random_bytes)
    phone.take(sheet).sees("Signe")
    phone.tap(*BY_TOUCH[name])
    assert phone.game()["journal"]["records"] == records
