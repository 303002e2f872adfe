"""What the emulator showed of a heap in play, checked without it: it has only small holes."""

import shutil
from random import Random

import pytest

from beadbag.keeper import sealing
from beadbag.play.state import Entry, State
from beadbag.store.journal import Journal
from beadbag.store.nvm import NvmJournal
from beadbag_sim import BUILDS
from buttons.monkey import Bare
from buttons.sheets import BEADS, DICE, LARGEST
from buttons.table import AtTable
from emulator.walks import CODE
from store.rig import PULL, in_play

LARGEST_HOLE = 256


@pytest.mark.parametrize("fram", [True, False])
def test_editing_sealing_and_erasing_use_only_the_buffers_made_at_the_start(monkeypatch, fram):
    device = Bare(1, LARGEST, fram=fram)
    keeper, memory, large = device.keeper, device.keeper.journal.memory, []
    setup, read, write = keeper.journal.buffer, memory.read, memory.write

    def small_read(start, count):
        assert count <= LARGEST_HOLE
        return read(start, count)

    def noted_write(start, data):
        large.extend([data] * (len(data) > LARGEST_HOLE))
        write(start, data)

    memory.read, memory.write = small_read, noted_write
    for copier in ("decode_setup", "encode_sheet", "decode_sheet"):
        monkeypatch.delattr(sealing, copier)
    monkeypatch.delattr(Journal, "setup")
    for rage in range(1, 5):
        device.head_for(["Game", "Ratings", "Rage"])
        device.press("down")
        device.press("pull")
        sealing.seal(keeper, list(CODE))
        sealing.unseal(keeper, list(CODE))
        assert keeper.sheet.rating("rage") == 10 - rage
    assert keeper.journal.buffer is setup
    assert len({id(data) for data in large}) == (0 if fram else 1)

    monkeypatch.undo()
    memory.read, edited = read, keeper.sheet
    device.switch_on()
    assert device.keeper.sheet.ratings == edited.ratings
    assert device.keeper.sheet.headings() == edited.headings()


@pytest.mark.parametrize("length", [16, 49, 50, 51, 1000, 1994, 2064, 2102, 3000])
def test_nvm_keeps_the_setup_inside_its_image_and_whole_through_an_erase(length):
    rig, setup = in_play("nvm"), Random(length).randbytes(length)
    journal = rig.keeper.journal
    journal.rewrite(setup)
    erases = rig.nvm.chip.erases
    while rig.nvm.chip.erases < erases + 2:
        rig.keeper.draw(PULL)
        assert journal.setup == setup
    assert journal.buffer.obj is journal._image
    again = NvmJournal(rig.nvm, None)
    assert again.open() and again.setup == setup


def test_opening_nvm_again_asks_for_no_second_sector():
    keeper = Bare(1, BEADS, fram=False).keeper
    before, read, counts = keeper.journal, keeper.nvm.read, []
    keeper.nvm.read = lambda start, count: counts.append(count) or read(start, count)
    keeper.open()
    assert keeper.journal is not before
    assert keeper.journal._image is before._image
    assert max(counts) <= LARGEST_HOLE


@pytest.mark.parametrize("idle", [True, False])
def test_the_open_list_gives_up_its_rows_and_its_code_for_an_erase(idle):
    device, moments = Bare(1, DICE, fram=False), []
    keeper, chip = device.keeper, device.keeper.nvm.read.__self__
    device.press("down")
    top, text, erases = device.ui.screens[-1], device.ui.text(), chip.erases
    device.ui.let_go = lambda: moments.append((chip.erases, top._rows))
    while chip.erases == erases:
        keeper.save(Entry(kind="fault", text="To fill it"))
        while keeper.tidy(idle):
            pass
    assert moments == [(erases, ())]
    assert device.ui.text() == text


def test_a_copy_holds_no_field_that_is_back_at_its_default():
    """Or a long fight's state would grow until it found no hole."""
    state = State(fight=True, wounds=2)
    state.fight = False
    assert vars(state.but()) == {"wounds": 2}


@pytest.mark.parametrize(("sheet", "reason"), [(BEADS, "STARTUP"), (LARGEST, "SUPERVISOR_RELOAD")])
def test_a_large_sheet_is_followed_by_a_restart_with_a_whole_heap(play, sheet, reason):
    supervisor = play(sheet).device.modules["beadbag.device.power"].supervisor
    assert supervisor.runtime.run_reason == getattr(supervisor.RunReason, reason)


def test_all_but_the_core_is_let_go_on_the_way_home(play):
    player = AtTable(play(BEADS).device)
    player.name, core = "Ylva", set(player.device.modules)
    player.press("menu")
    assert set(player.device.modules) > core
    player.rest()
    assert set(player.device.modules) == core


def test_a_draw_loads_no_code(play):
    player = play(BEADS)
    core = set(player.device.modules)
    player.press("pull")
    player.expect("#1")
    assert set(player.device.modules) == core


def test_what_a_draw_did_load_is_let_go_while_its_result_is_read(play):
    player = AtTable(play(DICE).device)
    core = set(player.device.modules)
    player.test("Rage")
    player.move_to("Roll")
    player.device.entropy.script(bytes([1] * 20))  # all twos, so that no frenzy comes
    player.press("pull", 2)
    # The second came from the home screen, so there was no way home to let go on.
    player.shows("#2 Rage")
    assert set(player.device.modules) == core


def test_odds_that_find_no_room_are_left_out(play):
    def no_room(odds):
        raise MemoryError

    player = AtTable(play(BEADS).device)
    player.device.modules["beadbag.rules.odds"].Odds.step = no_room
    player.test("Will")
    assert player.current() == "Pull 5"
    assert not player.sees("%")
    player.press("pull")
    player.shows("#1 Will")


def test_a_covered_screens_code_is_let_go_and_the_screen_goes_on_working(play):
    player = AtTable(play(BEADS).device)
    player.press("menu")
    assert "beadbag.ui.actions.main_menu" in player.device.modules
    player.select("Game", "Ratings", "Rage")
    assert "beadbag.ui.actions.main_menu" not in player.device.modules
    player.press("menu", 2)
    player.select("Ratings", "Rage", "7")
    player.shows("Rage", "7")


def test_a_key_lets_go_of_the_screens_that_it_closes(play):
    player = AtTable(play(DICE, BUILDS["macropad"]).device)
    player.press("menu")
    assert "beadbag.ui.actions.main_menu" in player.device.modules
    player.key(4)
    player.shows("Dodge")
    assert "beadbag.ui.actions.main_menu" not in player.device.modules


def test_a_number_key_pulls_without_loading_the_dial(play, drive_for, tmp_path):
    drive = shutil.copytree(drive_for(BEADS), tmp_path / "drive")
    (drive / "lib/beadbag/ui/draw/number.py").write_text("raise ImportError")
    player = play(drive=drive, hardware=BUILDS["macropad"])
    player.key(4)
    player.expect("#1 Pull 4")


def test_a_memory_error_at_the_start_is_given_one_restart(play, drive_for, tmp_path):
    drive = shutil.copytree(drive_for(BEADS), tmp_path / "drive")
    (drive / "lib/beadbag/app/loop.py").write_text("print('Tried'); raise MemoryError")
    assert play(drive=drive).device.read_console().count("Tried") == 2


def test_a_memory_error_restarts_the_program_and_is_in_the_history(play, drive_for, tmp_path):
    drive = shutil.copytree(drive_for(BEADS), tmp_path / "drive")
    (drive / "lib/beadbag/ui/info/tally.py").write_text("def open_tally(ui): raise MemoryError")
    player = AtTable(play(drive=drive).device)
    player.name = "Ylva"
    player.press("pull")
    before = player.device.modules
    player.menu("Tally")
    player.shows("Sorry: a fault", "MemoryError")
    assert player.device.modules is not before
    player.press("pull")
    player.shows("PULL: Will")
    assert "MemoryError" in player.history()
