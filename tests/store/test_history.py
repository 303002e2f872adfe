"""A board with no FRAM: the history file keeps its evening, and its game through any power cut."""

from contextlib import suppress
from dataclasses import replace

import pytest

from audit.logs import Audit
from beadbag.keeper import sealing
from beadbag.parts import HISTORY_FILE
from beadbag.play.state import Entry
from beadbag.store import record
from beadbag.store.cells import CELL, CELLS_AT
from beadbag.store.dump import dump_lines
from beadbag.store.history import earlier_records
from beadbag.store.packing import Newer, Unreadable
from beadbag_sim import BUILDS, Player, Simulator
from beadbag_sim.chips import BLOCK, SECTOR, History, PowerCut
from beadbag_tools.drive import lay_out
from characters import YLVA
from store.hands import kinds, seal
from store.rig import CODE, PULL, SHEET, HistoryFile, Rig, in_play, newer
from store.test_keeping import LARGEST
from store.test_version_1 import opened

SHARES = (0, 0.0005, 0.002, 0.02, 0.5, 1)  # of a sector's bytes that a cut erase has reached


def whole_history(rig):
    return [*earlier_records(rig.keeper.journal), *rig.history()]


def game(rig):
    """Without the entry that tells of a recovery, and with the sheet in either version."""
    keeper, found = rig.keeper, rig.game()
    keeper.ready()
    history = [data for data in whole_history(rig) if record.kind_of(data) != "recovered"]
    return found | {"history": history, "setup": keeper.journal.setup}


def cut_devices(rig, action):
    """A device for each cut: in both erases, and at the ends of the pages that follow them."""
    places = [at + near for at in range(0, SECTOR + 1, 512) for near in (0, 1, 100)]
    for chip in (lambda twin: twin.file.chip, lambda twin: twin.nvm.chip):
        for way, where in [("cut_in_erase", SHARES), ("cut_after", places)]:
            for place in where:
                twin = rig.twin()
                getattr(chip(twin), way)(place)
                with suppress(PowerCut):
                    twin.start()
                    action(twin)
                yield twin.twin()


def sealed(sheet=SHEET):
    rig = in_play("nvm", 0, sheet, file=HistoryFile())
    sealing.seal(rig.keeper, CODE)
    rig.play(70).nvm.chip.erases = 0
    return rig


def draw(rig):
    rig.keeper.draw(PULL)


def note(rig):
    rig.keeper.save(Entry(kind="setting", text="Dim"))


def draw_and_rest(rig):
    draw(rig)
    rig.idle()


def in_version_1():
    return Rig("nvm", opened("nvm").images(), file=HistoryFile())


def before_a(action, sheet=SHEET):
    rig = sealed(sheet)
    while not rig.nvm.chip.erases:
        before = rig.twin()
        action(rig)
    return before


def opened_largest():
    rig = sealed(LARGEST)
    sealing.unseal(rig.keeper, CODE)
    return rig


ERASES = {
    "a draw": (lambda: before_a(draw), draw),
    "a pause": (lambda: before_a(draw_and_rest), draw_and_rest),
    "sealing": (opened_largest, lambda rig: sealing.seal(rig.keeper, CODE)),
    "the change from version 1": (in_version_1, note),
    "a new sheet": (
        opened_largest,
        lambda rig: sealing.change_sheet(rig.keeper, LARGEST, "Again", 1),
    ),
}


@pytest.mark.parametrize("cause", ERASES)
def test_a_cut_in_an_erase_leaves_the_game_from_just_before_or_just_after(cause):
    prepare, action = ERASES[cause]
    rig = prepare()
    before, after = rig.twin(), rig.twin()
    before.start(), after.start()
    action(after)
    assert after.nvm.chip.erases == 1
    games, recovered = [game(before), game(after)], 0
    for device in cut_devices(rig, action):
        keeper = device.start()
        recovered += keeper.last.kind == "recovered"
        assert game(device) in games
        note(device)
        assert device.start().last.seq == keeper.last.seq
    assert recovered > 10


def half_erased(rig):
    rig.start()
    rig.nvm.chip.cut_in_erase(0.5)
    with pytest.raises(PowerCut):
        draw(rig)
    return rig.twin()


def test_a_second_cut_during_the_recovery_loses_nothing_either():
    rig = before_a(draw)
    rig.start()
    before = game(rig)
    for device in cut_devices(half_erased(rig), lambda _: None):
        device.start()
        assert game(device) == before


def test_a_fram_that_is_fitted_after_a_cut_gets_the_game_and_its_older_entries():
    rig = before_a(draw)
    rig.start()
    before = game(rig)
    cut = half_erased(rig)
    moved = Rig("fram", cut.images(), file=cut.file)
    assert moved.start().last.kind == "recovered"
    assert game(moved) == before
    assert moved.keeper.journal.oldest() == 1


def test_a_fram_takes_as_many_of_a_long_history_as_it_holds():
    rig = in_play("nvm", 700, file=HistoryFile())
    moved = Rig("fram", rig.images(), file=rig.file)
    moved.start()
    assert moved.history() == whole_history(rig)[-506:]


def test_a_cut_while_wiping_never_brings_the_old_game_back_later():
    rig = sealed()
    rig.keeper.start_afresh()
    wiped = Rig("nvm", file=rig.file)
    assert wiped.start().state.seal == "open"
    assert len(whole_history(wiped)) == 2


def test_damage_is_not_taken_for_a_cut_when_play_has_gone_on():
    rig = sealed()
    image = bytearray(rig.nvm.chip.data)
    image[20] ^= 1
    device = Rig("nvm", (None, image), file=rig.file)
    with pytest.raises(Unreadable):
        device.start()
    assert not device.nvm.writes


def test_a_newer_game_is_never_replaced_by_a_copy():
    rig = sealed()
    image = newer(bytes(rig.nvm.chip.data))[:CELLS_AT].ljust(SECTOR, b"\xff")
    with pytest.raises(Newer):
        Rig("nvm", (None, image), file=rig.file).start()


@pytest.mark.parametrize("tag", [0x5A, 0x01, 0xFE])
def test_a_record_whose_tag_was_half_written_counts(tag):
    rig = in_play("nvm")
    image = bytearray(rig.nvm.chip.data)
    image[image.index(rig.history()[-1]) + CELL - 1] = tag
    device = Rig("nvm", (None, image))
    device.start()
    assert device.game() == rig.game()


def test_it_keeps_500_entries_beside_the_largest_sheet_when_every_one_overflows():
    rig, kept = in_play("nvm", 0, LARGEST, file=HistoryFile()), []
    for _ in range(900):
        rig.keeper.save(Entry(kind="setting", text="Å" * 30))
        kept.append(rig.history()[-1])
        rig.idle()
    assert record.overflows(kept[-1])
    history = whole_history(rig)
    assert 550 < len(history) < 900
    assert history == kept[-len(history) :]


def test_the_log_has_every_entry_and_the_audit_clears_it(tmp_path):
    rig = sealed().play(200)
    (tmp_path / "log.txt").write_text("\n".join(dump_lines(rig.keeper.journal, "e6")))
    audit = Audit(tmp_path / "log.txt")
    assert (audit.summary["entries"], audit.summary["clear"]) == (273, True)


@pytest.mark.parametrize("since", [0, 5, 150])
def test_a_history_that_was_cleared_stays_cleared(since):
    rig = in_play("nvm", 150, file=HistoryFile())
    sealing.clear_history(rig.keeper)
    history = whole_history(rig.play(since))
    assert (record.kind_of(history[0]), len(history)) == ("cleared", since + 1)


def test_a_damaged_copy_ends_the_history_there():
    rig = in_play("nvm", 300, file=HistoryFile())
    whole, flash = whole_history(rig), rig.file.chip.data
    flash[flash.rindex(whole[100])] ^= 1
    history = whole_history(rig)
    assert 100 < len(history) < 202
    assert history == whole[-len(history) :]


# The same through the board's own driver, in the simulator.

PICO = replace(BUILDS["breadboard"], fram=False)


def pull_until_off(player):
    for _ in range(80):
        player.press("pull")
        if player.device.state == "off":
            return player.power_cycle()
    pytest.fail("nvm was never erased")


def test_the_seal_outlasts_a_cable_pulled_in_an_erase(play):
    player = play(hardware=PICO)
    code = seal(player)
    player.device.nvm.cut_in_erase(0.5)
    pull_until_off(player)
    assert code in " ".join(player.device.screen())
    assert kinds(player)[-2:] == ["pull", "recovered"]


def test_with_the_file_deleted_play_goes_on(play, own_drive):
    (own_drive / HISTORY_FILE).unlink()
    player = play(hardware=PICO, drive=own_drive)
    player.press("pull", 70)
    assert player.sees("#70")
    assert (player.device.nvm.erases, player.device.history.erases) == (1, 0)


def test_only_sectors_that_lie_wholly_inside_the_file_are_written(tmp_path, monkeypatch):
    """Another file has a block in each of the first three sectors, and the last one is shared."""
    others = [0, 1, 2, 12, 17]
    blocks = [block for block in range(45) if block not in others]
    monkeypatch.setattr(History, "blocks", blocks)
    lay_out(
        tmp_path, YLVA | {"tests": [{"name": "x" * 28 + f"{n:02}", "pull": 3} for n in range(40)]}
    )
    with Simulator(tmp_path, PICO, seed=1) as device:
        written = set()
        device.history.on_write = lambda address, _: written.add(address // BLOCK)
        Player(device).press("pull", 120)
        assert device.history.erases > 2
        assert written == {24, 32}
