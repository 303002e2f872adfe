"""`board`, `microcontroller` and `watchdog`."""

from types import SimpleNamespace

from beadbag_sim.chips import Bytes
from beadbag_sim.fakes.base import Modules, Pin, constants, module
from beadbag_sim.fakes.displays import Display
from beadbag_sim.machine import NEVER, Machine

ResetReason = constants(
    "POWER_ON BROWNOUT SOFTWARE DEEP_SLEEP_ALARM RESET_PIN WATCHDOG UNKNOWN RESCUE_DEBUG"
)
WatchDogMode = constants("RAISE RESET")


class ByteArray:
    """`nvm`, where a write takes time and may meet a power cut."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def __len__(self) -> int:
        return len(self._machine.nvm)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return self._machine.nvm[index]

    def __setitem__(self, index: int | slice, value: int | Bytes) -> None:
        self._machine.program(lambda: self._machine.nvm.__setitem__(index, value), 1000)


class WatchDogTimer:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._timeout_us = 0
        self._mode: str | None = None

    def feed(self) -> None:
        machine = self._machine
        if self._mode and not machine.halted:
            machine.watchdog_due = machine.now + self._timeout_us

    @property
    def timeout(self) -> float:
        return self._timeout_us / 1e6

    @timeout.setter
    def timeout(self, seconds: float) -> None:
        if not 0 <= seconds <= 8:
            raise ValueError("timeout must be <= 8")
        self._timeout_us = int(seconds * 1e6)
        self.feed()

    @property
    def mode(self) -> str | None:
        return self._mode

    @mode.setter
    def mode(self, mode: str | None) -> None:
        if mode not in (None, WatchDogMode.RESET):
            raise NotImplementedError
        self._machine.spend(5)
        if mode != self._mode:
            self._mode, self._machine.watchdog_due = mode, NEVER
            self.feed()


def modules(machine: Machine, own_display: Display | None) -> Modules:
    board = machine.hardware.board
    by_gpio = {gpio: Pin(machine, gpio, name) for name, gpio in reversed([*board.pins.items()])}
    names: dict[str, object] = {name: by_gpio[gpio] for name, gpio in board.pins.items()}
    if own_display:  # once released it is an object with no members, until the board restarts
        names["DISPLAY"] = object() if machine.own_display_released else own_display
    return (
        module("board", board_id=board.id, **names)
        | module("watchdog", WatchDogMode=WatchDogMode, WatchDogTimer=WatchDogTimer)
        | module(
            "microcontroller",
            Pin=Pin,
            ResetReason=ResetReason,
            cpu=SimpleNamespace(uid=bytearray(machine.uid), reset_reason=machine.reset_reason),
            nvm=ByteArray(machine),
            watchdog=WatchDogTimer(machine),
            reset=lambda: machine.halt(machine.halted or "SOFTWARE"),
        )
    )
