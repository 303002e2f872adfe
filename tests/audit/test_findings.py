"""What the audit finds, and what it leaves alone."""

import json
import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest

from audit.logs import DEVICE, Audit, objects, rewrite, run, saved
from beadbag.keeper import sealing
from beadbag.keeper.undoing import undo
from beadbag.play import actions, seal, upkeep
from beadbag.play.state import Entry, Refusal
from beadbag.rules.named import FRENZY_PULL
from beadbag_tools.event import listing
from beadbag_tools.event.rows import Row
from store import hands
from store.rig import CODE, PULL, ROLL, SHEET, WRONG_CODE, Rig, in_play


@pytest.fixture
def rig():
    """Entries 4 to 9 are the tests 1 to 6, pulls and rolls in turn, under a seal."""
    rig = in_play("fram", 0)
    sealing.seal(rig.keeper, CODE)
    return rig.play(6)


@pytest.fixture
def log(rig, tmp_path):
    return saved(rig, tmp_path / "a.jsonl")


def test_an_honest_log_has_nothing_to_find(log):
    audit = Audit(log)
    assert audit.findings == []
    assert (audit.summary["entries"], audit.summary["tests"]) == (9, 6)
    assert "No fault found" in run("audit", log).stdout


EDITS = {
    "outcome": lambda lines: lines[3].update(outcome="critical"),
    "successes": lambda lines: lines[3].update(successes=lines[3]["successes"] + 1),
    "dice": lambda lines: lines[4].update(dice=[10] * 5, successes=5, outcome="critical"),
    "beads": lambda lines: lines[3]["drawn"].update(skill=4),
    "bag": lambda lines: lines[3]["bag"].update(fire=3),
    "number": lambda lines: lines[3].update(number=7),
    "seal": lambda lines: lines[3].update(seal="AAAA"),
    "state": lambda lines: lines[3]["state"].update(will=9),
    "event": lambda lines: lines[3].update(event="damaged"),
    "name": lambda lines: lines[3].update(name="Somebody else"),
    "added": lambda lines: lines[3].update(damage=4),
    "dropped": lambda lines: lines[3].pop("outcome"),
    "record": lambda lines: lines[3].update(record=lines[3]["record"][:-8] + "0" * 8),
    "swapped": lambda lines: lines[3].update(record=lines[5]["record"]),
    "no record": lambda lines: lines[3].pop("record"),
    "salt": lambda lines: lines[3].update(salt="0x1"),
    "invented": lambda lines: lines.append(lines[-1] | {"entry": 10, "number": 7}),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_is_caught(log, edit):
    assert "altered" in Audit(rewrite(log, EDITS[edit])).faults


def test_an_edit_in_a_spreadsheet_is_caught_and_explained(rig, tmp_path):
    log = saved(rig, tmp_path / "a.csv")
    dice = " ".join(map(str, rig.keeper.last.drawn))
    log.write_text(log.read_text("utf-8").replace(dice, "10 10 10 9 9"), "utf-8")
    says = Audit(log).says("altered")
    assert "Test #6" in says and "line 10" in says
    assert f'dice says "10 10 10 9 9" where its record gives "{dice}"' in says


@pytest.mark.parametrize(
    ("gone", "says"),
    [
        (slice(4, 6), "5 to 6, with test #2 to #3"),
        (slice(0, 2), "1 to 2, at the start"),
        (slice(8, 9), "9, at the end, after test #5"),
    ],
)
def test_lines_that_were_taken_out_are_missed(log, gone, says):
    audit = Audit(rewrite(log, lambda lines: lines.__delitem__(gone)))
    assert audit.faults == {"gap"}
    assert says in audit.says("gap")


def test_a_half_copied_log_is_a_fault(log):
    log.write_text(log.read_text()[:-200])
    assert Audit(log).faults == {"altered", "gap"}


def test_no_value_in_a_line_upsets_the_audit(log):
    chance, clean = random.Random(1), objects(log.read_text())
    odd = [None, -1, 0, 10**9 - 1, 10**400, 1.5, True, "", "\ud800", "²", [[]], {"a": {}}, "ff"]
    for name in clean[3]:
        for value in chance.sample(odd, 5):
            lines = [*clean[:3], clean[3] | {name: value}, *clean[4:]]
            log.write_text("\n".join(map(json.dumps, lines)))
            assert Audit(log).summary["entries"] >= 8


@pytest.mark.parametrize("memory", ["fram", "nvm"])
def test_entries_that_gave_way_are_no_fault_and_none_counts_twice(memory, tmp_path):
    rig = in_play(memory, 10)
    saved(rig, tmp_path / "early.jsonl")
    late = saved(rig.play(600), tmp_path / "late.jsonl")
    saved(rig, tmp_path / "again.csv")
    alone, together = Audit(late), Audit(tmp_path, late)
    assert alone.findings == []
    assert (together.faults, together.looks) == (set(), {"gave-way"})
    assert together.summary["tests"] == alone.summary["tests"] + 10
    assert Audit(late, late, tmp_path / "again.csv").objects == alone.objects


def test_a_memory_that_was_put_back_shows_against_an_earlier_log(rig, tmp_path):
    rewound = rig.twin()
    saved(rig.play(2), tmp_path / "a.jsonl")
    rewound.start()
    saved(rewound.play(2), tmp_path / "b.jsonl")
    assert "two versions" in Audit(tmp_path).says("altered")


@pytest.mark.parametrize(("hours", "faults"), [(1, {"put-back"}), (-1, set())])
def test_a_later_log_never_ends_earlier(rig, tmp_path, hours, faults):
    friday = datetime(2026, 5, 22, 22, tzinfo=UTC)
    saved(rig, tmp_path / "short.csv", shared=friday + timedelta(hours=hours))
    saved(rig.play(2), tmp_path / "long.jsonl", shared=friday)
    assert Audit(tmp_path).faults == faults


def guess(keeper):
    with suppress(Refusal):
        sealing.unseal(keeper, WRONG_CODE)


def opened(then):
    return lambda keeper: (sealing.unseal(keeper, CODE), then(keeper))


def wipe(keeper):
    keeper.start_afresh()
    keeper.open()


ALLOWED = {
    "wrong-code": guess,
    "seal-change": opened(lambda keeper: sealing.seal(keeper, CODE)),
    "sheet-change": opened(lambda k: sealing.change_sheet(k, SHEET.rated("rage", 3), "Rage 3")),
    "cleared": opened(sealing.clear_history),
    "correction": lambda keeper: (keeper.do(actions.hit, 2), undo(keeper)),
    "new-game": lambda keeper: keeper.do(upkeep.new_game, code=CODE),
    "adjusted": lambda keeper: keeper.draw(ROLL.but(harder=-2, name="Easier")),
    "repeated": lambda keeper: [keeper.draw(PULL.but(needs=0, name="Sure")) for _ in range(2)],
    "restart": lambda keeper: keeper.save(Entry(kind="fault", text="Watchdog")),
    "recovered": lambda keeper: keeper.save(Entry(kind="recovered", text="Recovered")),
    "moon-change": lambda keeper: keeper.do(upkeep.set_moon, "new", code=CODE),
    "wiped": wipe,
}


@pytest.mark.parametrize("kind", ALLOWED)
def test_what_is_allowed_is_worth_a_look_but_no_fault(rig, tmp_path, kind):
    ALLOWED[kind](rig.keeper)
    audit = Audit(saved(rig.play(2), tmp_path / "a.jsonl"))
    assert audit.faults == set()
    assert audit.looks - {"seal-change"} == {kind} - {"seal-change"} and kind in audit.looks


def test_pulling_again_after_a_failure_is_pointed_out(rig, tmp_path):
    for _ in range(3):
        rig.keeper.draw(PULL.but(needs=4))
    says = Audit(saved(rig, tmp_path / "a.jsonl")).says("repeated-after-failure")
    assert says == "Tests #7 to #9, Pull 3: 3 in a row, 2 straight after a bad result."


@pytest.mark.parametrize("then", [lambda keeper: None, sealing.clear_history])
def test_a_broken_seal_is_a_fault(rig, tmp_path, then):
    sealing.unseal(rig.keeper, None)
    then(rig.keeper)
    assert Audit(saved(rig, tmp_path / "a.jsonl")).faults == {"seal-broken"}


def other_bag(keeper):
    keeper.sheet = SHEET.rated("rage", 3)
    keeper.draw(PULL)


def skipped_test(keeper):
    keeper.last.number += 1
    keeper.draw(PULL)


def past_the_seal(keeper, entry):
    sealed, keeper.state = keeper.state, keeper.state.but(seal="open")
    keeper.save(entry, sealed)


@pytest.mark.parametrize(
    "cheat",
    [
        other_bag,
        skipped_test,
        lambda keeper: keeper.save(Entry(kind="turn"), keeper.state.but(seal="open")),
        lambda keeper: past_the_seal(keeper, Entry(kind="sheet", text="Rage set to 3")),
    ],
)
def test_a_history_that_the_firmware_would_not_write_is_a_fault(rig, tmp_path, cheat):
    cheat(rig.keeper)
    assert Audit(saved(rig, tmp_path / "a.jsonl")).faults == {"impossible"}


@pytest.fixture
def against(rig, tmp_path):
    """Audits the folder, in which lies a list of the device as it was first sealed."""
    row = {"name": "Ylva", "device": DEVICE, "skill": 5, "fire": 6}
    row["seal"] = seal.shown(rig.keeper.state)

    def audit(*more, **changes):
        listing.write(tmp_path / "event.csv", [Row(**row | changes), *more])
        saved(rig, tmp_path / "a.jsonl")
        return Audit(tmp_path)

    return audit


def test_forms_and_frenzies_do_not_make_a_bag_differ(rig, against):
    while not rig.keeper.state.frenzy:
        rig.keeper.draw(FRENZY_PULL.but(number=1))
    assert rig.keeper.draw(PULL).plan.bag == (5, 8)
    assert against().faults == set()


def test_a_bag_or_a_seal_that_is_not_the_lists(against):
    assert against(fire=7).faults == {"bag-differs"}
    assert against(seal="AAAA").faults == {"seal-differs"}
    assert against(seal="").faults == set()


def test_a_device_with_no_log_and_a_log_with_no_row(against):
    audit = against(device="abc123")
    assert (audit.faults, audit.looks) == ({"missing-device"}, {"unlisted"})


def test_opening_the_seal_at_the_end_is_no_fault_but_playing_on_is(rig, against):
    sealing.unseal(rig.keeper, CODE)
    assert against().faults == set()
    rig.play(2)
    assert "2 tests were made without" in against().says("seal-differs")


@pytest.mark.parametrize("cheat", [ALLOWED["seal-change"], wipe])
def test_sealing_again_or_wiping_is_a_fault_against_the_list(rig, against, cheat):
    cheat(rig.keeper)
    assert against().faults == {"seal-differs"}


def test_what_came_before_the_events_seal_does_not_count(rig, against):
    sealing.unseal(rig.keeper, None)
    sealing.change_sheet(rig.keeper, SHEET.rated("rage", 9), "Another character")
    sealing.seal(rig.keeper, CODE)
    rig.play(2)
    assert against(fire=9, seal=seal.shown(rig.keeper.state)).findings == []


def test_other_files_in_a_folder_are_named_and_left_out(log, tmp_path):
    (tmp_path / "roster.csv").write_text("name,will\nYlva,5\n")
    (tmp_path / "notes.txt").write_bytes(b"\x00\x01\xff")
    audit = Audit(tmp_path)
    assert audit.faults == set()
    assert "roster.csv" in audit.says("not-a-log") and "notes.txt" in audit.says("not-a-log")


def test_a_log_under_two_ids_counts_once_for_fairness(rig, log, tmp_path):
    audit = Audit(log, saved(rig, tmp_path / "b.jsonl", "abc123"))
    assert audit.looks == {"copied"}
    together = [found for found in audit.objects if found["type"] == "fairness"][-2:]
    assert [(found["of"], found["count"]) for found in together] == [("dice", 15), ("beads", 3)]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_pressed_the_log_has_no_fault_but_a_broken_seal(play, tmp_path, seed):
    player, chance = play(seed=seed), random.Random(seed)
    if seed:
        hands.seal(player)
    for button in chance.choices(("pull", "up", "down", "menu"), (4, 2, 3, 1), k=700):
        player.press(button)
    rig = Rig("fram", (bytes(player.device.fram.data), None))
    rig.start()
    audit = Audit(saved(rig, tmp_path / "a.csv"))
    assert audit.summary["tests"] > 20
    assert audit.faults <= {"seal-broken"}
