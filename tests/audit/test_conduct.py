"""Repeats, bonuses, nights and totals: what is allowed, but should not pass without a word."""

import pytest

from audit.evenings import Evening
from audit.logs import Audit, objects, run, saved
from beadbag.keeper import sealing
from beadbag.keeper.intake import storable
from beadbag.keeper.undoing import undo
from beadbag.play import actions, rage_actions, upkeep
from beadbag.rules import combat
from beadbag.rules.named import COMBAT, by_number, by_traits
from beadbag_tools.sheets import example
from characters import YLVA
from store.rig import CODE, PULL, ROLL, SHEET, in_play

FAILS = ROLL.but(needs=9)
ARMED = storable(YLVA | {"tests": [{"name": "Klaive", "weapon": 7, "bonus": 4}]})


def sealed(sheet=SHEET, game="dice", seed=1):
    rig = in_play("fram", 0, sheet, seed)
    if game == "dice":
        rig.keeper.do(actions.play, game)
    rig.keeper.do(upkeep.set_moon, "full")
    sealing.seal(rig.keeper, CODE)
    return rig


@pytest.fixture
def audited(tmp_path):
    def audit(*rigs):
        for number, rig in enumerate(rigs):
            saved(rig, tmp_path / f"{number}.jsonl", f"{number:016x}")
        return Audit(tmp_path)

    return audit


@pytest.mark.parametrize("game", ["beads", "dice"])
def test_honest_evenings_stay_quiet(audited, game):
    rigs = [sealed(storable(example("tabletop") | {"name": f"P{n}"}), game, n) for n in range(6)]
    for seed, rig in enumerate(rigs):
        Evening(rig.keeper, seed).play(game, 15)
    audit = audited(*rigs)
    assert (audit.findings, audit.summary["clear"]) == ([], True)
    tests = [rig.keeper.entry(n).test for rig in rigs for n in range(1, rig.keeper.last.seq)]
    if game == "dice":
        assert {"damage", "soak", "dodge", "initiative"} <= {test.kind for test in tests}
        assert sum(bool(test.goal) for test in tests) > 20
    else:
        assert sum(test.kind == "combat" for test in tests) > 20


@pytest.mark.parametrize(
    "between",
    [
        (actions.next_turn,),
        (actions.shift, "glabro"),
        (rage_actions.instant_change, "crinos"),
        (upkeep.prefer, "brightness", 1, "Dim"),
    ],
)
def test_a_repeat_is_a_repeat_whatever_is_done_for_nothing_in_between(audited, between):
    rig = sealed()
    rig.keeper.draw(FAILS)
    rig.keeper.do(*between)
    rig.keeper.draw(FAILS)
    says = audited(rig).says("repeated-after-failure")
    assert says == "Tests #1 to #2, Roll 5: 2 in a row, 1 straight after a bad result."


def does(*steps):
    return lambda keeper: [keeper.do(*step) for step in steps]


SPEND, REGAIN = (actions.spend, "will"), (actions.regain, "will")


@pytest.mark.parametrize(
    ("between", "is_repeat"),
    [
        (does((actions.hit, 1)), True),  # her Toughness takes all of it
        (does((actions.hit, 1), (actions.end_fight,)), True),
        (does((actions.play, "dice"), (actions.play, "beads")), True),
        (does((actions.hit, 2), (actions.heal, False)), True),
        (lambda keeper: (keeper.do(actions.hit, 3), undo(keeper)), True),
        (does(SPEND, REGAIN), True),
        (does(SPEND), False),
        (does((actions.hit, 2)), False),
    ],
)
def test_what_changes_nothing_does_not_part_two_tries(audited, between, is_repeat):
    rig = sealed(SHEET.but(toughness=1), "beads")
    rig.keeper.draw(PULL.but(needs=4))
    between(rig.keeper)
    rig.keeper.draw(PULL.but(needs=4))
    assert ("repeated-after-failure" in audited(rig).looks) == is_repeat


@pytest.mark.parametrize(("second", "looks"), [("b", set()), ("a", {"repeated-after-failure"})])
def test_names_that_are_cut_short_are_still_told_apart(audited, tmp_path, second, looks):
    rig = sealed()
    for ending in ("a", second):
        rig.keeper.draw(by_number("dice", 30).but(name="Å" * 29 + ending, needs=20))
    assert audited(rig).looks == looks
    *_, one, other = objects((tmp_path / "0.jsonl").read_text())
    assert one["text"] == other["text"]


@pytest.mark.parametrize(
    "test", [COMBAT, combat.natural_attack(3), combat.DODGE, FAILS.but(goal=20)]
)
def test_strikes_and_extended_rolls_are_no_repeats(audited, test):
    rig = sealed(game=test.game)
    for _ in range(4):
        rig.keeper.draw(test)
    assert audited(rig).findings == []


def test_only_a_bonus_beyond_the_sheet_counts(audited):
    rig, klaive = sealed(ARMED, "beads"), ARMED.tests[0]
    rig.keeper.draw(klaive)
    rig.keeper.draw(klaive.but(bonus=6))
    assert audited(rig).findings == []
    rig.keeper.draw(PULL.but(bonus=8))
    rig.keeper.draw(COMBAT.but(weapon=6))
    audit = audited(rig)
    assert audit.says("bonus") == (
        "Test #3, Pull 3: a bonus of +8."
        " Test #4, Combat: a weapon of +6, which is not on the sheet."
    )
    assert [audit.totals[SHEET.name][name] for name in ("bonuses", "weapon_bonuses")] == [10, 6]


@pytest.mark.parametrize(("tests", "looks"), [(0, {"short-night"}), (4, set())])
def test_a_new_night_for_the_moons_rage(audited, tests, looks):
    rig = sealed()
    rig.keeper.do(rage_actions.see_moon, "full")
    for size in range(tests):
        rig.keeper.draw(by_number("dice", size + 1))
    rig.keeper.do(rage_actions.extra_action)
    rig.keeper.do(upkeep.new_night)
    rig.keeper.do(rage_actions.see_moon, "full")
    audit = audited(rig)
    assert audit.looks == looks
    assert [audit.totals[SHEET.name][name] for name in ("nights", "rage_gained")] == [1, 5]


def test_a_slip_that_was_undone_counts_for_nothing(audited):
    rig = sealed()
    rig.keeper.do(actions.hit, 3)
    undo(rig.keeper)
    totals = audited(rig).totals[SHEET.name]
    assert (totals["wounds_taken"], totals["healed"]) == (0, 0)


def test_the_odd_one_stands_out(audited, tmp_path):
    rigs = [sealed(storable(YLVA | {"name": name}), seed=ord(name)) for name in "ABCD"]
    for rig, points in zip(rigs, (1, 0, 9, 2), strict=True):
        for _ in range(points):
            rig.keeper.do(actions.spend, "will")
            rig.keeper.do(actions.regain, "will")
    totals = audited(*rigs).totals
    assert [totals[name]["will_regained"] for name in "ABCD"] == [1, 0, 9, 2]
    assert [totals[name]["stands_out"] for name in "ABCD"] == [[], [], ["will_regained"], []]
    assert "9*" in run("audit", tmp_path).stdout


def test_rage_is_compared_only_among_those_who_play_dice(audited):
    rigs = [sealed(storable(YLVA | {"name": f"P{n}"}), "beads", n) for n in range(4)]
    rigs[0].keeper.do(actions.play, "dice")
    rigs[0].keeper.do(rage_actions.see_moon, "full")
    totals = audited(*rigs).totals["P0"]
    assert (totals["rage_gained"], totals["stands_out"]) == (4, [])


def test_levels_are_counted_on_a_health_track_of_its_own(audited, tmp_path):
    rig = sealed(storable(YLVA | {"health": [0, 0, 0, 0, 1, 1, 2, 2, 5]}))
    rig.keeper.do(actions.hit, 9, "bashing")
    assert audited(rig).totals[SHEET.name]["wounds_taken"] == 9
    state = objects((tmp_path / "0.jsonl").read_text())[-1]["state"]
    assert (state["levels"], state["bashing"]) == (9, 9)


def test_a_split_action_is_logged_and_is_neither_overruled_nor_a_repeat(audited, tmp_path):
    rig = sealed()
    for dice in (3, 2):
        rig.keeper.draw(by_traits("dice", "dexterity", "athletics").but(split=dice))
    assert audited(rig).findings == []
    assert [line["split"] for line in objects((tmp_path / "0.jsonl").read_text())[-2:]] == [3, 2]
