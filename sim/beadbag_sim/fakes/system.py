"""`time`, `os` and `supervisor`."""

import struct
from types import SimpleNamespace

from beadbag_sim.fakes.base import Modules, constants, module
from beadbag_sim.fakes.files import Files
from beadbag_sim.fakes.keys import ticks_at
from beadbag_sim.machine import Machine

RunReason = constants("STARTUP AUTO_RELOAD SUPERVISOR_RELOAD REPL_RELOAD")
SafeModeReason = constants("NONE BROWNOUT HARD_FAULT PROGRAMMATIC STACK_OVERFLOW USER WATCHDOG")


class ReloadException(BaseException):
    def __init__(self, reason: str) -> None:
        self.reason = reason


class Runtime:
    def __init__(self, machine: Machine, run_reason: str, safe_mode_reason: str) -> None:
        self._machine = machine
        self.run_reason, self.safe_mode_reason = run_reason, safe_mode_reason
        self.autoreload = True

    @property
    def usb_connected(self) -> bool:
        return self._machine.usb

    serial_connected = usb_connected


def _short_float(value: float) -> float:
    """The board's floats have 22 bits, so `monotonic()` gets coarser as it grows."""
    (bits,) = struct.unpack("I", struct.pack("f", value))
    return float(struct.unpack("f", struct.pack("I", bits & ~3))[0])


def modules(machine: Machine, files: Files, runtime: Runtime) -> Modules:
    def sleep(seconds: float) -> None:
        if seconds < 0:
            raise ValueError("seconds must be >= 0")
        machine.sleep(int(seconds * 1000 + 0.5) * 1000 or 10)

    def monotonic_ns() -> int:
        machine.spend(10)
        return (machine.now - machine.started) * 1000

    def ticks_ms() -> int:
        machine.spend(5)
        return ticks_at(machine, machine.now)

    def urandom(size: int) -> bytes:
        machine.spend(100)
        return machine.entropy.draw(size)

    def reload() -> None:
        raise ReloadException(RunReason.SUPERVISOR_RELOAD)

    return (
        module(
            "time",
            sleep=sleep,
            monotonic=lambda: _short_float(monotonic_ns() // 1_000_000 / 1000),
            monotonic_ns=monotonic_ns,
        )
        | module(
            "os",
            urandom=urandom,
            getenv=files.getenv,
            listdir=files.listdir,
            stat=files.stat,
            sync=lambda: machine.program(machine.history.flush, 0),
        )
        | module(
            "supervisor",
            ticks_ms=ticks_ms,
            reload=reload,
            runtime=runtime,
            status_bar=SimpleNamespace(console=True, display=True),
            RunReason=RunReason,
            SafeModeReason=SafeModeReason,
        )
    )
