"""The loop on a platform with no hardware, whose clock moves only when the test moves it."""

import random
import traceback

import pytest

from beadbag.app.main import start
from beadbag.parts import DeviceInfo
from beadbag.platform import Platform
from beadbag_tools.drive import sheet_file


class Memory:
    def __init__(self, size):
        self.size, self.data = size, bytearray(size)

    def fitted(self):
        return self.size > 0

    def read(self, start, count):
        return bytes(self.data[start : start + count])

    def write(self, start, data):
        self.data[start : start + len(data)] = data


class Desk(Platform):
    def __init__(self, fram=None, place=b""):
        self.info, self.fram, self.nvm = DeviceInfo(), fram or Memory(32768), Memory(0)
        self.place, self.ms, self.events, self.frames = place, 0, [], []
        self.restarts = 0
        self.random = random.Random(1).randbytes
        self.app = start(self)
        self.settle()

    def now(self):
        return self.ms

    def read_file(self, name, most):
        sheet = {"name": "Ylva", "will": 5, "rage": 6}
        return sheet_file(sheet) if name == "sheet.json" else None

    def next_event(self):
        return self.events.pop(0) if self.events else None

    def event_waiting(self):
        return bool(self.events)

    def show_ring(self, colours, level):
        self.ring = colours

    def show_text(self, lines, headline):
        self.text = " ".join([*lines, headline])
        self.frames.append(self.text)

    def light_display(self, brightness):
        pass

    def traceback(self, error):
        return "".join(traceback.format_exception(error))

    def restart(self):
        self.restarts += 1

    def settle(self):
        """Step until the loop has nothing left to do, and give the rests that it asked for."""
        rests = []
        while (rest := self.app.step()) is not None:
            rests.append(rest)
            self.ms += rest
            assert len(rests) < 5000, "The loop never rests."
        return rests

    def send(self, kind, value):
        self.ms += 1000
        self.events.append((kind, value, self.ms))
        if kind == "closed":
            self.events.append(("opened", value, self.ms))
        return self.settle()


def test_idle_it_asks_for_no_more_steps_and_sends_no_frames():
    desk = Desk()
    frames = len(desk.frames)
    desk.ms += 3_600_000
    assert desk.app.step() is None
    assert len(desk.frames) == frames


def test_a_reveal_is_made_of_short_rests():
    desk = Desk()
    rests = desk.send("closed", "pull")
    assert "#1" in desk.text
    assert max(rests) <= 15
    assert 600 < sum(rests) < 800


def test_the_place_brings_the_screen_back_in_a_new_start():
    desk = Desk()
    resting = desk.text
    for button in ("menu", "down", "down"):
        desk.send("closed", button)
    assert Desk(desk.fram, desk.app.place()).text == desk.text != resting


def test_a_turn_of_the_knob_reaches_the_screens():
    desk = Desk()
    for event in (("closed", "up"), ("turn", 2), ("closed", "pull")):
        desk.send(*event)
    assert "#1 Pull 5" in desk.text


def divide_by_zero(*_):
    return 1 // 0


def test_a_crash_names_its_place_on_the_display_and_in_the_history(capsys):
    desk = Desk()
    keeper = desk.app.ui.keeper
    keeper.draw = divide_by_zero
    desk.send("closed", "pull")
    place = f"test_loop:{divide_by_zero.__code__.co_firstlineno + 1}"
    assert place in desk.text
    assert place in keeper.last.text
    assert "in divide_by_zero" in capsys.readouterr().out


@pytest.mark.parametrize("broken", ["text", "lights"])
def test_screens_that_keep_failing_wait_for_a_press_before_a_restart(broken):
    desk = Desk()
    setattr(desk.app.ui if broken == "text" else desk.app._output, broken, divide_by_zero)
    desk.send("closed", "up")
    assert "Sorry: a fault" in desk.text
    assert desk.restarts == 0
    desk.send("closed", "pull")
    assert desk.restarts == 1
