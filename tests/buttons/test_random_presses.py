"""100,000 random presses and waits on the screens and keeper, and 3,000 on the whole device."""

from itertools import cycle
from pathlib import Path

import pytest

import beadbag.ui
from beadbag.play.state import STAGES
from beadbag.rules.named import FIGHT_KINDS
from beadbag.rules.traits import HIGHEST, INCAPACITATED
from buttons.monkey import WITH_KEYS, Bare, moves
from buttons.sheets import BEADS, DICE, FIGHTER, GEAR, KINFOLK, LARGEST, SMALLEST

DEVICES = [
    {"sheet": BEADS},
    {"sheet": DICE},
    {"sheet": LARGEST},
    {"sheet": {**LARGEST, "game": "dice"}, "sealed": True, "ring_size": 12},
    {"sheet": SMALLEST, "ring_size": 16, "millivolts": 3500, "battery_low": True},
    {"sheet": KINFOLK, "fram": False},
    {"sheet": None},
    {"sheet": {**DICE, "rage": 10}, "sealed": True},
    {"sheet": {**BEADS, "rage": 10, "toughness": 1}},
    {"sheet": {**FIGHTER, "tests": GEAR}},
    {"sheet": {**FIGHTER, "tests": GEAR, "game": "both", "breed": "metis"}, "fram": False},
    {"sheet": BEADS, "has_display": False},
]
# Chance alone seldom gets this deep, so every stretch of a walk starts from one of these.
STARTS = [
    (),
    ("Game",),
    ("Gain Rage", "Passion"),
    ("Game", "Ratings"),
    ("Tests", "Frenzy"),
    ("Device",),
    ("Correct",),
    ("Game", "Switches"),
    ("History",),
    ("Tests", "Step sideways"),
    ("Device", "Self-test"),
    ("Tests", "Bluff"),
    ("Game", "Break the seal"),
    ("Tests", "Fight", "Initiative"),
    ("Soak a hit",),
    ("Effects",),
    ("Form",),
]
WALKS, MOVES, STRETCH = 100, 1000, 100


def check(device):
    lines, headline, ring = shown = device.shown()
    sheet, state = device.keeper.sheet, device.keeper.state
    assert device.keeper.is_open, lines
    assert len(lines) == 5 and max(map(len, lines)) <= 20 and len(headline) <= 10, shown
    assert not (headline and (lines[1] or lines[2])), shown
    assert len(ring) == device.ui.device.ring_size
    assert 0 <= state.will <= sheet.rating("will") and 0 <= state.gnosis <= sheet.rating("gnosis")
    assert 0 <= state.rage <= HIGHEST and 0 <= state.wounds <= INCAPACITATED
    return shown


def lasting(shown):
    """Without the rows that name a test, since a large roll's record cuts its name short."""
    lines, headline, ring = shown
    return [line for line in lines[1:] if not line.startswith("PULL: ")], headline, ring


def comes_back(device):
    """Whether a deep sleep keeps this screen. A button code and the self-test start afresh."""
    screens, keeper = device.ui.screens, device.keeper
    cut = keeper.result and keeper.entry(keeper.result.seq).text != keeper.result.text
    # The way here may have led through a menu since changed, or a name since cut.
    detour = keeper.last.kind == "sheet" or cut
    return not any(screen.insists or detour for screen in screens[1:])


def walk(seed, device, starts):
    """Yields after each move."""
    for count, move in enumerate(moves(seed, MOVES, WITH_KEYS)):
        if count % STRETCH == 0:
            assert device.finds_a_test(), f"a dead end: {device.shown()}"
            device.head_for(next(starts))
            before = check(device)
        kept, last = move == "sleep" and comes_back(device), device.keeper.last.seq
        device.make(move)
        after = check(device)
        assert move != "sleep" or device.keeper.last.seq == last
        assert not kept or lasting(after) == lasting(before), f"walk {seed} woke elsewhere"
        before = after
        yield


def test_no_crash_no_dead_end_no_text_off_the_screen_and_no_points_below_zero():
    visited, stages, kinds, made, starts = set(), set(), set(), 0, cycle(STARTS)
    rolled = set()
    for seed in range(WALKS):
        device = Bare(seed, **DEVICES[seed % len(DEVICES)])
        for _ in walk(seed, device, starts):
            made += 1
            stages.add(device.keeper.state.frenzy)
            rolled.add(device.keeper.last.test.kind)
            kinds.add(device.keeper.last.kind)
        visited |= device.visited
    assert made == 100_000
    modules = Path(beadbag.ui.__file__).parent.rglob("*.py")
    screens = {path.stem for path in modules if "ui.open(" in path.read_text("utf-8")}
    assert screens - visited == set()
    assert stages == set(STAGES)
    assert kinds >= {"sheet", "correction", "opposed", "game", "night", "guess", "broken", "gift"}
    assert kinds >= {"struck", "effect", "fight"}
    assert rolled >= set(FIGHT_KINDS)


@pytest.mark.parametrize("sheet", [BEADS, DICE, LARGEST], ids=["beads", "dice", "largest"])
def test_the_whole_device_meets_no_fault(sit, sheet):
    """Here the buttons, the sleeps and the unloading of screens are the real ones."""
    player = sit(sheet)
    device, states = player.device, set()
    device.supply(usb=False)
    sleeps = cycle((50_000, 700_000))
    for move in moves(len(sheet), 1000):
        if move in ("wait", "sleep"):
            device.wait(2000 if move == "wait" else next(sleeps))
        elif move == "power-cycle":
            player.power_cycle()
        elif move == "hold":
            player.hold("menu")
        else:
            player.press(move)
        states.add(device.state)
        assert not player.sees("a fault"), device.screen()
    assert states == {"running", "light-sleep", "deep-sleep"}
