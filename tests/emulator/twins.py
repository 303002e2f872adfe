"""A game is rehearsed on the simulator, then played on the emulator, which must keep in step."""

from dataclasses import replace
from typing import NamedTuple

from beadbag_emu import Emulator, EmulatorError, probe
from beadbag_sim import BUILDS, Simulator
from beadbag_sim.player import AFTER_PULL_MS, HOLD_MS
from beadbag_tools.drive import lay_out
from buttons.table import AtTable

# The breadboard without its FRAM, because that leaves the least heap.
HARDWARE = BUILDS | {"breadboard": replace(BUILDS["breadboard"], fram=False)}
MEMORY = {"handheld": "fram", "breadboard": "nvm", "macropad": "nvm"}
CHIP_ID = bytes.fromhex("e660beadba600001")
BATTERY_MV = 3950  # well inside one step of the gauge
PATIENCE_MS = 15_000
# The simulator's random bytes are typed at the console. When too few wait, they are real.
TYPED_DRAWS = """import binascii, os, sys, supervisor
from beadbag.keeper import Keeper
def typed(count):
    if supervisor.runtime.serial_bytes_available >= 2 * count:
        return binascii.unhexlify(sys.stdin.read(2 * count))
    return os.urandom(count)
def init(self, fram, nvm, source, now, history, init=Keeper.__init__):
    init(self, fram, nvm, typed, now, history)
Keeper.__init__ = init
"""


class Step(NamedTuple):
    action: tuple
    draws: bytes
    screen: list
    ring: list
    memories: dict


def memories(simulator):
    return {"fram": bytes(simulator.fram.data), "nvm": bytes(simulator.nvm.data)}


class Rehearsal(AtTable):
    """Notes each thing that is done, and all that the simulator then shows and keeps."""

    def __init__(self, drive, build, sheet, usb=True):
        self.build, self.usb, self.name = build, usb, sheet and sheet["name"][:5]
        self.steps = []
        self._draws, self._looking = [], False
        # A first start draws its salt before anything can be typed, so both begin after that.
        lay_out(drive, None)
        with Simulator(drive, HARDWARE[build], seed=0) as first:
            self.begun_with = memories(first)
        lay_out(drive, sheet)
        device = Simulator(drive, HARDWARE[build], **self.begun_with, seed=1, uid=CHIP_ID, on=False)
        super().__init__(device)
        device.supply(usb=usb, battery_mv=BATTERY_MV)
        draw = device.entropy.draw
        device.entropy.draw = lambda count: self._drawn(draw(count))
        self.power_cycle()

    def _drawn(self, data):
        self._draws.append(data)
        return data

    def _note(self, *action):
        draws, device = self._draws, self.device
        if len(draws) > 256:  # the source was proved, which the real one may as well pass
            draws = [data for data in draws if len(data) != 8]
        kept = memories(device)
        if self.steps and kept == self.steps[-1].memories:
            kept = self.steps[-1].memories
        self.steps.append(Step(action, b"".join(draws), device.screen(), device.ring(), kept))
        self._draws = []

    def hold(self, button, ms=HOLD_MS):
        self._draws = []
        super().hold(button, ms)
        if not self._looking:
            self._note("hold", button, ms)

    def press(self, button, times=1):
        self._last_way = button, times
        super().press(button, times)

    def move_to(self, label):
        """The looking around is left out, and only the shortest way is noted."""
        self._looking, self._last_way = True, ("down", 0)
        super().move_to(label)
        button, times = self._last_way
        self.press("up" if button == "down" else "down", times)
        self._looking = False
        self.press(button, times)

    def power_cycle(self):
        super().power_cycle()
        self._note("power_cycle")

    def cut_in_a_save(self):
        """Press PULL, and lose the power with its record half written. Then switch on again."""
        if self.device.hardware.fram:  # flash is programmed by pages, which the simulator is not
            self.device.fram.cut_after(9)
            self._note("cut_after", "fram", 9)
            self.press("pull")
            assert self.device.state == "off"
        self.power_cycle()

    def wait(self, ms):
        self.device.wait(ms)
        self._note("wait", ms)

    def plug(self, part, plugged):
        self.device.plug(part, plugged)
        self._note("plug", part, plugged)

    def alter(self, start, data):
        """Change the memory behind the firmware's back."""
        image = getattr(self.device, MEMORY[self.build]).data
        image[start : start + len(data)] = data
        self._note("load", MEMORY[self.build], bytes(image))


def board_for(drive, build, kept=None, **options):
    """Switched off."""
    wired = HARDWARE[build]
    board = Emulator(
        drive, build, seed=1, fram=wired.fram, display=wired.display_address, **options
    )
    board.battery(BATTERY_MV)
    for memory, image in (kept or {}).items():
        board.load(memory, image)
    return board


def _difference(board, step):
    if board.screen() != step.screen:
        return "the screen differs"
    if board.ring() != step.ring:
        return f"the ring is {board.ring()}, not {step.ring}"
    for memory, image in step.memories.items():
        if board.read(memory) != image:
            return f"the {memory} differs"
    return ""


def _catch_up(board, step, before):
    try:
        board.wait_for("the simulator's state", lambda: not _difference(board, step), PATIENCE_MS)
    except EmulatorError as error:
        lines = [f"After {step.action[:2]} on {before.screen}, {_difference(board, step)}."]
        lines += [f"Simulator: {step.screen}", f"Emulator:  {board.screen()}", str(error)]
        raise AssertionError("\n".join(lines)) from None


def _perform(board, steps):
    heard_at = 0  # when PULL is heard again
    for before, step in zip([steps[0], *steps], steps, strict=False):
        verb, *details = step.action
        if step.draws:
            probe.wait_until_idle(board)  # or the check of the random source would take them
            board.type(step.draws.hex().encode())
            board.wait(20)
        if verb == "hold":
            button, ms = details
            if button == "pull":
                board.wait(max(0, heard_at - board.ms))
                heard_at = board.ms + AFTER_PULL_MS
            board.push(button)
            board.wait(ms)
            board.release(button)
            board.wait(40)
        else:
            getattr(board, verb)(*details)
        _catch_up(board, step, before)


def perform(rehearsal, **options):
    """Returns the board, closed, for its events and its console."""
    drive = rehearsal.device.drive
    probe.insert(drive, probe.WATCH + TYPED_DRAWS)
    options["usb"] = rehearsal.usb
    with board_for(drive, rehearsal.build, rehearsal.begun_with, **options) as board:
        _perform(board, rehearsal.steps)
    return board
