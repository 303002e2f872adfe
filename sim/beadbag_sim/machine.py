"""The processor and its wires: virtual time, pins, the watchdog, and what outlasts a program."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NoReturn

from greenlet import GreenletExit, getcurrent

from beadbag_sim.chips import Fram, History, Nvm, PowerCut
from beadbag_sim.device import Colour
from beadbag_sim.hardware import Hardware
from beadbag_sim.parts import Entropy, Panel, Ring
from beadbag_sim.scene import Scene

NEVER = 1 << 62
FRAM_ADDRESS = 0x50
LONGEST_POLL_US = 20_000
LONGEST_STRETCH_US = 250_000


class State(StrEnum):
    OFF = "off"
    RUNNING = "running"
    LIGHT_SLEEP = "light-sleep"
    DEEP_SLEEP = "deep-sleep"
    STOPPED = "stopped"  # code.py has ended
    SAFE_MODE = "safe-mode"
    REPL = "repl"


@dataclass(frozen=True)
class Moment:
    """The state of each part that draws current, from `ms` until the next Moment."""

    ms: float
    state: State
    ring: list[Colour]
    ring_powered: bool
    scene: Scene | None  # None while the display is off
    contrast: int

    @property
    def lit_pixels(self) -> int:
        return self.scene.lit_pixels if self.scene else 0


class Machine:
    """The program runs in a greenlet, which switches to the host at the time `run_until`."""

    def __init__(
        self, hardware: Hardware, fram: Fram, nvm: Nvm, history: History, entropy: Entropy
    ) -> None:
        self.hardware, self.entropy = hardware, entropy
        self.fram, self.nvm, self.history = fram, nvm, history
        self.ring = Ring(hardware)
        own = hardware.board.display
        self.panel = Panel("builtin", own) if own else Panel(hardware.display)
        self.on_bus: dict[int, Fram | Panel] = {FRAM_ADDRESS: fram} if hardware.fram else {}
        if hardware.display and not own:
            self.on_bus[hardware.display_address] = self.panel
        self.bus_hung = False
        self.usb = True
        self.battery_mv = 4000
        self.uid = b""
        self.grounded: set[int] = set()
        self.knob = 0  # detents clockwise
        self.tones: list[int] = []  # the pitch of each sound that the speaker has made
        self.sleep_memory = bytearray(256)
        self.console: list[str] = []
        self.moments: list[Moment] | None = None
        self.state = State.OFF
        self.now = self.run_until = 0  # microseconds
        self.restart("POWER_ON")

    def restart(self, reason: str) -> None:
        """Clear what any reset clears."""
        self.reset_reason = reason
        self.started = self._busy_at = self.now
        self.watchdog_due = NEVER
        self.halted: str | None = None
        self.signal: BaseException | None = None
        self.polled = False  # the program has read its buttons since it last slept
        self.ready = False  # it has read them at all, or has stopped
        self.claimed: set[int] = set()  # the pins in use
        self.held_by_display: set[int] = set()  # these stay in use after the program ends
        self.own_display_released = False
        self.scanners: list[Callable[[], None]] = []
        self._halts_ignored = 0
        self.history.lose_power()
        self.release_pins()

    def release_pins(self) -> None:
        self.claimed &= self.held_by_display
        self.scanners.clear()
        self.amplifier_on = False
        self.drive(self.hardware.gpio("ring_power"), False)

    def drive(self, gpio: int | None, high: bool) -> None:
        if gpio is not None and gpio == self.hardware.gpio("ring_power"):
            self.ring.power(high)
            self.changed()
        if gpio is not None and gpio == self.hardware.gpio("amplifier"):
            self.amplifier_on = high

    def turn(self, detents: int) -> None:
        self.knob += detents
        self._busy_at = self.now

    def contact(self, gpio: int, closed: bool) -> None:
        for scan in self.scanners:
            scan()
        (self.grounded.add if closed else self.grounded.discard)(gpio)
        self._busy_at = self.now

    def enter(self, state: State) -> None:
        self.state = state
        self.ready |= state is not State.RUNNING
        self.changed()

    def changed(self) -> None:
        self._busy_at = self.now
        if self.moments is not None:
            ring, panel = self.ring, self.panel
            scene = panel.scene if panel.lit else None
            ms = self.now / 1000
            if self.moments and self.moments[-1].ms == ms:
                self.moments.pop()
            moment = Moment(ms, self.state, ring.colours(), ring.powered, scene, panel.contrast)
            self.moments.append(moment)

    def spend(self, us: int) -> None:
        """Every touch of the hardware takes time, so that a busy loop moves the clock too."""
        end = self.now + us
        if end <= self.run_until and end < self.watchdog_due:
            self.now = end
        else:
            self.wait_until(end)

    def sleep(self, us: int) -> None:
        """A loop that only polls the buttons sleeps longer, by an eighth of its idle time.

        That makes a long wait cheap. It never sleeps past `run_until`, when the host may act.
        """
        if self.polled and us <= LONGEST_POLL_US:
            self.polled = False
            now = self.now
            us = max(
                us, min((now - self._busy_at) >> 3, LONGEST_STRETCH_US, self.run_until - now - us)
            )
        self.spend(us)

    def wait_until(self, end: int, woken: Callable[[], object] | None = None) -> None:
        while True:
            if self.halted:
                self.halt(self.halted)
            if self.signal:
                signal, self.signal = self.signal, None
                raise signal
            if woken and woken():
                return
            self.now = min(end, self.run_until, self.watchdog_due)
            if self.now == self.watchdog_due:
                self.halt("WATCHDOG")
            if self.now == end:
                return
            self._switch_to_host()

    def halt(self, reason: str) -> NoReturn:
        """Stop the processor. Its `finally` blocks still run, but cannot touch the hardware."""
        self.halted, self.watchdog_due = reason, -1
        self._halts_ignored += 1
        if self._halts_ignored > 100:  # the program catches everything in a loop, so abandon it
            self._switch_to_host()
        raise PowerCut

    def _switch_to_host(self) -> None:
        host = getcurrent().parent
        if host is None:
            raise RuntimeError("Only the simulated program can use its hardware.")
        try:
            host.switch()
        except GreenletExit:  # the simulator was dropped without being switched off
            self.halted, self.watchdog_due = "OFF", -1
            raise PowerCut from None

    def program(self, write: Callable[[], None], us: int) -> None:
        """Write to a memory, which may have been told to cut the power part-way."""
        self.spend(us)
        try:
            write()
        except PowerCut:
            self.halt("OFF")
