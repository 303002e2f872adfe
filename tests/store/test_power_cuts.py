"""The power goes at every byte of every kind of write."""

import pytest

from beadbag.keeper import sealing
from beadbag.play import actions
from beadbag.play.state import Refusal
from beadbag.store.fram import PLACES
from beadbag_sim.chips import PowerCut
from store.rig import CODE, MEMORIES, PULL, ROLL, SHEET, WRONG_CODE, Rig, in_play

STRONGER = SHEET.rated("rage", 8)


def guess(keeper):
    with pytest.raises(Refusal, match="Wrong code"):
        sealing.unseal(keeper, WRONG_CODE)


WHILE_OPEN = {
    "pull": lambda keeper: keeper.draw(PULL),
    "roll": lambda keeper: keeper.draw(ROLL),
    "hit": lambda keeper: keeper.do(actions.hit, 2),
    "sheet": lambda keeper: sealing.change_sheet(keeper, STRONGER, "Stronger"),
    "seal": lambda keeper: sealing.seal(keeper, CODE),
    "clear": lambda keeper: sealing.clear_history(keeper),
}
WHILE_SEALED = {
    "guess": guess,
    "open": lambda keeper: sealing.unseal(keeper, CODE),
    "break": lambda keeper: sealing.unseal(keeper, None),
}


def cuts(rig, action, chip=None):
    """Do the action, and give a device for each different state that a cut in it can leave.

    Up to a cut the firmware does the same each time, so its writes are noted once and played
    again to the chip's model.
    """
    chip, before, seen = chip or rig.kind, rig.images(), set()
    wired = getattr(rig, chip)
    start, wired.writes = wired.chip.written, []
    action()
    writes, total = list(wired.writes), wired.chip.written - start
    assert total

    def devices():
        for offset in range(total + 1):
            model = type(wired.chip)(before[MEMORIES.index(chip)])
            model.cut_after(offset)
            with pytest.raises(PowerCut):
                for write in writes:
                    model.write(*write)
            image = bytes(model.data)
            if image not in seen:
                seen.add(image)
                images = (image, before[1]) if chip == "fram" else (before[0], image)
                yield Rig(rig.kind, images, seed=2)

    return devices()


def found(devices, **games):
    """Which of these games the devices start with, in the order of the cuts. Each plays on."""
    order = []
    for device in devices:
        keeper = device.start()
        game = device.game()
        names = [name for name in games if games[name] == game]
        name = names[0] if names else "blank" if is_blank(keeper) else game
        if name not in order[-1:]:
            order.append(name)
        drawn = keeper.draw(PULL)
        saved = device.start().last
        assert (saved.seq, saved.drawn) == (drawn.seq, drawn.drawn)
    return order


def is_blank(keeper):
    return keeper.last.seq == 1 and keeper.last.text == "No saved game" and keeper.state.fresh


def through(rig, action):
    before = rig.game()
    devices = cuts(rig, action)
    return found(devices, before=before, after=rig.game())


@pytest.mark.parametrize("memory", MEMORIES)
@pytest.mark.parametrize("write", [*WHILE_OPEN, *WHILE_SEALED])
def test_a_cut_leaves_the_game_from_just_before_or_just_after(memory, write):
    rig = in_play(memory)
    if write in WHILE_SEALED:
        sealing.seal(rig.keeper, CODE)
    action = (WHILE_OPEN | WHILE_SEALED)[write]
    assert through(rig, lambda: action(rig.keeper)) == ["before", "after"]
    assert rig.nvm.chip.erases == 0


@pytest.mark.parametrize("entries", [PLACES - 1, PLACES, PLACES + 1])
def test_a_cut_as_the_log_wraps(entries):
    rig = in_play("fram", entries - 2)
    assert rig.keeper.last.seq == entries
    assert through(rig, lambda: rig.keeper.draw(ROLL)) == ["before", "after"]


@pytest.mark.parametrize("memory", MEMORIES)
def test_a_cut_in_the_first_start(memory):
    rig = Rig(memory)
    assert found(cuts(rig, rig.start)) == ["blank"]


@pytest.mark.parametrize("write", ["roll", "sheet"])
def test_a_second_cut_during_recovery(write):
    rig = in_play("fram", 0)
    devices = list(cuts(rig, lambda: WHILE_OPEN[write](rig.keeper)))
    recovering = [device for device in devices if needs_recovery(device.twin())]
    assert recovering
    for device in recovering:
        assert found(cuts(device, device.start), after=rig.game()) == ["after"]


def needs_recovery(device):
    device.start()
    return bool(device.memory.writes)


def test_recovery_on_nvm_writes_nothing():
    rig = in_play("nvm")
    devices = cuts(rig, lambda: sealing.seal(rig.keeper, CODE))
    assert not any(needs_recovery(device) for device in devices)


@pytest.mark.parametrize("memory", MEMORIES)
def test_half_a_change_of_sheet_does_not_come_into_force_with_a_later_one(memory):
    rig = in_play(memory)
    for device in cuts(rig, lambda: sealing.change_sheet(rig.keeper, STRONGER, "Stronger")):
        sealing.change_sheet(device.start(), SHEET.rated("rage", 4), "Weaker")
        assert device.start().sheet.rating("rage") == 4


def test_a_cut_while_the_game_moves_from_nvm_to_a_new_fram():
    old = in_play("nvm", 4)
    sealing.seal(old.keeper, CODE)
    rig = Rig("fram", old.images())
    assert found(cuts(rig, rig.start), same=old.game()) == ["same"]


def test_a_cut_while_nvm_notes_that_there_is_a_fram():
    old = in_play("nvm")
    moved = Rig("fram", old.images())
    moved.start()
    rig = Rig("fram", (moved.images()[0], old.images()[1]))
    assert found(cuts(rig, rig.start, "nvm"), same=old.game()) == ["same"]


@pytest.mark.parametrize("memory", MEMORIES)
def test_a_cut_while_wiping_brings_back_no_part_of_the_old_game(memory):
    rig = in_play(memory)
    sealing.seal(rig.keeper, CODE)
    before = rig.game()
    devices = cuts(rig, lambda: rig.keeper.start_afresh())
    rig.start()
    order = found(devices, before=before, after=rig.game())
    assert order in (["before", "blank", "after"], ["blank", "after"])


def nearly_full_nvm():
    """One more entry, and the next idle moment is used to erase."""
    rig = in_play("nvm")
    while not rig.nvm.chip.erases:
        before = rig.twin()
        rig.play(1)
    before.start()
    return before


def test_with_no_history_file_a_cut_in_an_erase_loses_the_game_and_says_so():
    rig = nearly_full_nvm()
    rig.keeper.draw(PULL)
    assert rig.nvm.chip.erases == 0
    assert through(rig, rig.idle) == ["blank", "after"]
    assert rig.nvm.chip.erases == 1


def test_with_no_idle_moment_the_erase_comes_with_a_draw():
    rig = nearly_full_nvm()
    while not rig.nvm.chip.erases:
        last = rig.twin()
        rig.keeper.draw(PULL)
    last.start()
    assert through(last, lambda: last.keeper.draw(PULL)) == ["blank", "after"]
