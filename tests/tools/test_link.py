"""The real mpremote, over a real pseudo-terminal where there are any."""

import errno
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
import serial

from beadbag.store import fram, record
from beadbag.store.setup import decode_sheet
from beadbag.store.tally import Tally
from beadbag_sim import BUILDS
from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.link import connect, read_device, wire


@pytest.fixture
def read(usb):
    return lambda port=None: usb.serving(lambda: read_device(port, None))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(wire, "STEP_SECONDS", 0.3)
    monkeypatch.setattr(wire, "SILENT_SECONDS", 1.5)


def memories(board):
    return bytes(board.sim.fram.data), bytes(board.sim.nvm.data)


@pytest.mark.parametrize("memory", ["FRAM", "nvm"])
def test_reading_changes_nothing_and_leaves_it_running(plug_in, read, memory):
    board = plug_in(hardware=replace(BUILDS["handheld"], fram=memory == "FRAM"))
    board.player.press("pull", 2)
    before, screen = memories(board), board.sim.screen()
    dump = read()
    assert (dump.device, dump.memory, dump.oldest) == (board.id, memory, 1)
    assert decode_sheet(dump.sheet).name == "Ylva Månsdotter"
    entries = [record.decode(data, dump.salt) for data in dump.records]
    assert [entry.kind for entry in entries] == ["start", "sheet", "pull", "pull"]
    assert sum(Tally(dump.tally).beads) == sum(sum(entry.drawn) for entry in entries)
    assert (memories(board), board.sim.screen()) == (before, screen)
    board.player.press("pull")
    board.player.expect("#3")


@pytest.mark.parametrize("words", ["mjuk omstart", "weicher reboot", "ソフトリブート"])
def test_circuitpython_may_speak_any_language(plug_in, read, words):
    board = plug_in()
    board.soft_reboot = words
    assert read().device == board.id
    assert board.sim.state == "running"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_ctrl_c_through_run_py_leaves_the_device_running(plug_in, usb):
    board = plug_in()
    board.fault = (900, "silence")  # so that the command is still waiting when Ctrl-C comes
    shutil.copy(Path(__file__).parents[2] / "run.py", "run.py")
    ready = "import run, signal, sys; run.set_up = str; run.PYTHON = sys.executable; "
    ready += "signal.signal(signal.SIGINT, signal.SIG_DFL); "  # a background job starts deaf to it
    program = ready + f"sys.exit(run.main(['log', '--port', '{board.port}']))"

    def interrupt():
        with subprocess.Popen([sys.executable, "-c", program], start_new_session=True) as command:
            while len(board.sources) < 2 and command.poll() is None:
                time.sleep(0.01)
            os.killpg(command.pid, signal.SIGINT)  # to them all, as a terminal sends it
            while board.mode != "prompt" and command.poll() is None:
                time.sleep(0.01)
            os.killpg(command.pid, signal.SIGINT)  # and once more, while it is tidying up
            board.fault = None
        return command.returncode

    assert usb.serving(interrupt) == 130
    assert (board.mode, board.sim.state) == ("program", "running")


def test_a_damaged_record_is_passed_on(plug_in, read):
    board = plug_in()
    board.player.press("pull", 2)
    board.sim.fram.data[fram.RECORDS + 3 * record.SIZE + 9] ^= 1
    dump = read(board.port)
    assert [record.sound(data, dump.salt) for data in dump.records] == [True, True, False, True]


def test_a_sleeping_device_that_misses_an_interrupt_is_reached(plug_in, read):
    board = plug_in()
    board.sim.wait(120_000)
    board.deaf_to = 2
    assert read().device == board.id


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ((0, "silence"), "does not answer"),
        ((900, "silence"), "went silent"),
        ((10, "unplug"), "was unplugged"),
        ((900, "unplug"), "was unplugged"),
    ],
)
def test_a_device_that_fails_gets_a_sentence(beadbag, plug_in, impatient, fault, message):
    board = plug_in()
    board.player.press("pull", 5)
    board.fault = fault
    said = beadbag("log", "--port", board.port, exit=1)
    assert message in said
    assert len(said.splitlines()) == 1


def test_a_device_that_never_stops_talking_is_given_up(plug_in, read, monkeypatch):
    board = plug_in()
    monkeypatch.setattr(wire, "JOB_SECONDS", 0)
    with pytest.raises(Failed, match="went silent"):
        read()
    assert board.sim.state == "running"


@pytest.mark.parametrize("lost", [r'beadbag:\{"record.*', r'"salt"', r'..(?="\}\n.*\n$)'])
def test_an_answer_with_a_piece_missing_is_refused(plug_in, read, lost):
    plug_in().garble = lambda answer: re.sub(lost, "", answer, count=1)
    with pytest.raises(Failed, match="garbled"):
        read()


def test_the_status_bar_of_a_first_install_does_no_harm(plug_in, read):
    board = plug_in()
    board.garble = lambda answer: f"\x1b]0;🐍REPL | 10.2.1\x1b\\{answer}"
    assert read().device == board.id


def test_text_stays_text(plug_in, usb):
    board = plug_in()

    def send():
        with connect(None, None) as device:
            device.ask("seal", ["');print('ran", '"\\\n\x04\x03å'])

    with pytest.raises(Failed, match="A code is 6 presses"):
        usb.serving(send)
    assert board.sim.state == "running"


def test_a_board_without_beadbag_is_told_so(plug_in, read):
    plug_in(fresh=True)
    with pytest.raises(Failed, match=r"no module named 'beadbag'.*beadbag install"):
        read()


def test_the_port_must_be_clear(plug_in, read, tmp_path):
    with pytest.raises(Failed, match=r"No device was found.*asleep, press one of its buttons"):
        read()
    with pytest.raises(Failed, match="There is no port"):
        read(str(tmp_path / "ttyACM0"))
    with pytest.raises(BadInput, match="not a serial port"):
        read("loop://")
    ports = plug_in().port, plug_in().port
    with pytest.raises(Failed, match=f"Several boards are plugged in: {', '.join(ports)}"):
        read()
    with serial.Serial(ports[0], exclusive=True), pytest.raises(Failed, match="is busy"):
        read(ports[0])


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (serial.SerialException(errno.EACCES, "Permission denied"), "not permitted"),
        (serial.SerialException("could not open port: PermissionError(13, 'denied')"), "is busy"),
        (serial.SerialException("could not open port: FileNotFoundError(2, '')"), "no port"),
    ],
)
def test_each_systems_refusal_is_understood(read, monkeypatch, error, message):
    def refuse(_):
        raise error

    monkeypatch.setattr(serial.Serial, "open", refuse)
    with pytest.raises(Failed, match=message):
        read("COM4")


def test_a_state_is_read_as_it_is(state, tmp_path):
    (state / "drive/sheet.json").write_text("a change that the device has yet to see")
    before = [path.read_bytes() for path in sorted(state.glob("*.bin"))]
    dump = read_device(None, state)
    assert dump.device == (state / "uid.bin").read_bytes().hex()
    assert [record.kind_of(data) for data in dump.records] == ["start", "sheet", "pull"]
    assert [path.read_bytes() for path in sorted(state.glob("*.bin"))] == before
    with (
        pytest.raises(BadInput, match="There is no folder"),
        connect(None, tmp_path / "none", changing=True),
    ):
        pass
    assert not (tmp_path / "none").exists()
