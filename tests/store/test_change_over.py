"""A memory of version 1 becomes version 2 with its first change, and the power may go meanwhile."""

import pytest

from beadbag.keeper import sealing
from beadbag.play.state import Entry
from beadbag.store.journal import VERSION
from beadbag.store.setup import SHEET_AT, is_old
from store.rig import CODE, MEMORIES
from store.test_power_cuts import cuts, is_blank
from store.test_version_1 import opened, whole_game


def game(keeper):
    """The same in either version."""
    return whole_game(keeper), keeper.journal.setup[:SHEET_AT]


def is_changed_over(keeper):
    return keeper.journal.version == VERSION and not is_old(keeper.journal.setup[SHEET_AT:])


@pytest.mark.parametrize("memory", MEMORIES)
def test_it_keeps_the_history_the_tally_the_seal_and_the_button_code(memory):
    rig = opened(memory)
    before = game(rig.keeper)
    assert not is_changed_over(rig.keeper)
    rig.keeper.ready()
    assert is_changed_over(rig.start())
    assert game(rig.keeper) == before
    sealing.unseal(rig.keeper, CODE)


def test_a_cut_at_any_byte_on_fram_loses_nothing():
    rig = opened("fram")
    before, history, versions = game(rig.keeper), rig.history(), set()
    tally = rig.keeper.journal.tally().encode()
    for device in cuts(rig, rig.keeper.ready):
        keeper = device.start()
        versions.add((keeper.journal.version, is_changed_over(keeper)))
        assert (device.history(), keeper.journal.tally().encode()) == (history, tally)
        sealing.unseal(keeper, CODE)
        assert is_changed_over(device.start())
        assert device.keeper.journal.setup == rig.keeper.journal.setup
    assert versions == {(1, False), (VERSION, True)}
    assert game(rig.start()) == before


def test_a_second_cut_on_fram_loses_nothing():
    rig = opened("fram")
    history, count = rig.history(), 0
    for first in list(cuts(rig, rig.keeper.ready))[::29]:
        if not is_changed_over(first.start()):
            for second in list(cuts(first, first.keeper.ready))[::7]:
                second.start().ready()
                assert second.history() == history
                assert second.start().journal.setup == rig.keeper.journal.setup
                count += 1
    assert count > 100


def test_on_nvm_it_is_one_erase_and_with_no_history_file_a_cut_in_that_says_so():
    rig = opened("nvm")
    before = game(rig.keeper)
    *cut_short, whole = cuts(rig, rig.keeper.ready)
    assert rig.nvm.chip.erases == 1
    assert all(is_blank(device.start()) for device in cut_short)
    assert game(whole.start()) == before


def test_fram_keeps_as_many_entries_of_either_version():
    rig = opened("fram")
    for _ in range(490):
        rig.keeper.save(Entry(kind="setting", text="Å" * 30))
    journal = rig.start().journal
    entries = [rig.keeper.entry(seq) for seq in range(journal.oldest(), journal.seq + 1)]
    assert len(entries) == 506
