"""A simulated device: its drive, its hardware, and each way to use it or to make it fail."""

import hashlib
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, Self

from greenlet import getcurrent, greenlet
from PIL import Image

from beadbag.parts import BUTTONS, ROW_TOPS
from beadbag_sim.chips import Bytes, Fram, History, Nvm
from beadbag_sim.device import KEYS, Colour
from beadbag_sim.fakes.sleep import Alarm
from beadbag_sim.fakes.system import ReloadException, RunReason, SafeModeReason
from beadbag_sim.hardware import BUILDS, Hardware
from beadbag_sim.machine import FRAM_ADDRESS, Machine, Moment, State
from beadbag_sim.parts import Entropy
from beadbag_sim.supervisor import Supervisor

TIMEOUT_MS = 20_000
STEP_MS = 10


class Reply(NamedTuple):
    output: str
    error: str  # a traceback, or ""


class Simulator:
    """Time passes only inside its methods. Use it from the thread that switched it on."""

    def __init__(
        self,
        drive: Path,
        hardware: Hardware = BUILDS["handheld"],
        *,
        fram: Bytes | None = None,
        nvm: Bytes | None = None,
        history: Bytes | None = None,
        seed: int | None = None,
        uid: bytes | None = None,
        on: bool = True,
    ) -> None:
        self.drive, self.hardware = drive, hardware
        self.fram, self.nvm, self.history = Fram(fram), Nvm(nvm), History(history)
        self.entropy = Entropy(seed)
        self._machine = Machine(hardware, self.fram, self.nvm, self.history, self.entropy)
        self._machine.uid = uid or hashlib.sha256(f"{seed}".encode()).digest()[:8]
        self._buttons = {button: hardware.gpio(button) for button in (*BUTTONS, *KEYS)}
        self.has_keys = hardware.has_keys
        self.tones = self._machine.tones
        self._program: greenlet | None = None
        self._supervisor = Supervisor(self._machine, drive, SafeModeReason.NONE, None)
        self.crashes: list[BaseException] = []  # every exception that ended a program
        if on:
            self.power_on()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.power_off()

    # What a player can do: the Device protocol.

    def push(self, button: str) -> None:
        self._contact(button, True)

    def release(self, button: str) -> None:
        self._contact(button, False)

    def turn(self, detents: int) -> None:
        self._machine.turn(detents)

    def _contact(self, button: str, closed: bool) -> None:
        gpio = self._buttons[button]
        if gpio is not None:
            self._machine.contact(gpio, closed)

    def wait(self, ms: float) -> None:
        machine = self._machine
        machine.run_until = machine.now + round(max(ms, 0) * 1000)
        while self._program is not None:
            self._resume()
            if not machine.halted:
                break
            self._after_halt(machine.halted)
        machine.now = machine.run_until

    def power_cycle(self) -> None:
        self.power_off()
        self.power_on()

    def screen(self) -> list[str]:
        panel = self._machine.panel
        return list(panel.scene.lines) if panel.lit else [""] * len(ROW_TOPS)

    def ring(self) -> list[Colour]:
        return self._machine.ring.colours()

    def picture(self) -> Image.Image:
        panel = self._machine.panel
        if not panel.lit:
            return Image.new("L", panel.size)
        # An OLED at its lowest contrast is still easy to read.
        shade = round(110 + 145 * panel.glow**0.2)
        return panel.scene.picture.point([0] + [shade] * 255)

    # Power.

    def power_on(self) -> None:
        """Run until the program first reads its buttons, sleeps or ends."""
        if self._program is None:
            self._start("POWER_ON")
            self._until_ready()

    def power_off(self) -> None:
        self._halt("OFF")

    def hard_fault(self) -> None:
        """Crash CircuitPython itself, which restarts in safe mode."""
        self._halt("HARD_FAULT")
        self._until_ready()

    def _start(self, reason: str, safe_mode: str = "NONE", woke: Alarm | None = None) -> None:
        machine = self._machine
        machine.restart(reason)
        if "ring_power" not in self.hardware.wires:
            machine.ring.power(True)
        self._supervisor = Supervisor(machine, self.drive, safe_mode, woke)
        self._program = greenlet(self._supervisor.run)

    def _resume(self) -> None:
        assert self._program is not None
        self._program.parent = getcurrent()
        self._program.switch()
        if self._supervisor.crash:
            self.crashes.append(self._supervisor.crash)
            self._supervisor.crash = None

    def _halt(self, reason: str) -> None:
        if self._program is not None:
            self._machine.halted, self._machine.watchdog_due = reason, -1
            if self._program:
                self._resume()
            self._after_halt(reason)

    def _after_halt(self, reason: str) -> None:
        machine = self._machine
        if reason == "OFF":
            self._program = None
            machine.sleep_memory[:] = bytes(len(machine.sleep_memory))
            machine.ring.power(False)
            machine.panel.reset()
            machine.enter(State.OFF)
        elif reason == "HARD_FAULT":
            self._start("SOFTWARE", safe_mode=SafeModeReason.HARD_FAULT)
        elif reason == "ALARM":
            self._start("SOFTWARE", woke=self._supervisor.woke)
        else:
            self._start(reason)

    def _until_ready(self) -> None:
        self._machine.ready = self._program is None
        for _ in range(TIMEOUT_MS // STEP_MS):
            self.wait(STEP_MS)
            if self._machine.ready or self.state not in (State.RUNNING, State.REPL):
                break

    # Faults, and measurements.

    def plug(self, part: str, plugged: bool = True) -> None:
        """Connect or disconnect "fram" or "display". A display forgets its set-up."""
        machine = self._machine
        address = {"fram": FRAM_ADDRESS, "display": self.hardware.display_address}[part]
        if plugged:
            machine.on_bus[address] = self.fram if part == "fram" else machine.panel
        elif machine.on_bus.pop(address, None) is machine.panel:
            machine.panel.reset()
            machine.changed()

    def hang_bus(self, hung: bool = True) -> None:
        """Hold SDA low: each transfer times out after a second, and the bus cannot be opened."""
        self._machine.bus_hung = hung

    def supply(self, *, usb: bool, battery_mv: int = 4000) -> None:
        self._machine.usb, self._machine.battery_mv = usb, battery_mv

    def record(self) -> list[Moment]:
        """A list that grows by a Moment at each change of the ring, the display or the state."""
        moments: list[Moment] = []
        self._machine.moments = moments
        self._machine.changed()
        return moments

    @property
    def ms(self) -> float:
        return self._machine.now / 1000

    @property
    def state(self) -> State:
        return self._machine.state

    @property
    def modules(self) -> dict[str, ModuleType]:
        """What the running program has imported from the drive."""
        return self._supervisor.interpreter.modules

    # What a computer can do: use the drive and the console.

    def write_file(self, name: str, content: bytes | None) -> None:
        """Write a file on the drive, or delete it with None. That restarts the program."""
        if content is None:
            (self.drive / name).unlink()
        else:
            (self.drive / name).write_bytes(content)
        autoreload = self._supervisor.interpreter.runtime.autoreload
        if autoreload and self.state not in (State.REPL, State.SAFE_MODE):
            self._reload(RunReason.AUTO_RELOAD)

    def read_console(self) -> str:
        """What has been printed since the last call."""
        text = "".join(self._machine.console)
        self._machine.console.clear()
        return text

    def interrupt(self) -> None:
        """Ctrl-C."""
        self._machine.signal = KeyboardInterrupt()
        self.wait(STEP_MS)

    def reload(self) -> None:
        """Ctrl-D at the ordinary prompt: start code.py again."""
        self._reload(RunReason.REPL_RELOAD)

    def _reload(self, reason: str) -> None:
        self._machine.signal = ReloadException(reason)
        self._until_ready()

    def reset_repl(self) -> None:
        """Ctrl-D at the raw prompt: forget the REPL's names and modules, and start nothing."""
        self._need_prompt()
        self._supervisor.reset_repl()

    def execute(self, source: str) -> Reply:
        """Run source as the REPL does. If it has not ended in 20 s, it is left running."""
        self._need_prompt()
        console, supervisor = self._machine.console, self._supervisor
        start = len(console)
        supervisor.typed, supervisor.answer = source, ""
        for _ in range(TIMEOUT_MS // STEP_MS):
            self.wait(STEP_MS)
            if self._supervisor.typed is None or self.state is State.OFF:
                break
        output = "".join(console[start:])
        del console[start:]
        return Reply(output, supervisor.answer)

    def _need_prompt(self) -> None:
        if self.state not in (State.STOPPED, State.SAFE_MODE, State.REPL):
            raise RuntimeError(f"There is no prompt while the device is {self.state}.")
