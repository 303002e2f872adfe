"""The desktop's end of beadbag.app.usb."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Protocol

from beadbag_tools.errors import Failed
from beadbag_tools.logs.dumps import Dump, dump_of, read_answer
from beadbag_tools.logs.times import utc_now
from beadbag_tools.options import refuse_together
from beadbag_tools.words import printable

WIPE = "`beadbag doctor --start-afresh`"
TROUBLES = {
    "refused": "The device refused. {why}",
    "blank": "The device has no saved game yet: its program has never started.",
    "newer": "The saved game is from a newer beadbag ({why}). Upgrade beadbag and install again.",
    "damaged": f"The device's memory is damaged ({{why}}), and was left as it is. {WIPE} wipes it.",
    "silent": f"The device's FRAM is silent. Check its cable. {WIPE} goes on without it.",
    "stuck": "The device's random source is stuck. Switch it off and on.",
    "unreliable": "The device's memory failed ({why}). Check the FRAM's cable and try again.",
}


class Trouble(Failed):
    """The device answered, but could not do it. `kind` is a key of TROUBLES."""

    def __init__(self, kind: str, why: str) -> None:
        super().__init__(TROUBLES.get(kind, "{why}").format(why=printable(why)))
        self.kind = kind


class Repl(Protocol):
    def run(self, source: str) -> tuple[str, str]:
        """What it printed, and its traceback."""

    def pause(self, seconds: int) -> None: ...


@dataclass(frozen=True)
class Status:
    device: str
    firmware: str
    memory: str
    sheet: bytes  # the one in force, as it is stored
    seal: str  # open, sealed or broken
    code: str  # as the screen shows it, while it is sealed
    wait_ms: int  # before the button code may be tried
    tests: int
    sheet_waits: bool  # the drive holds one that has not been taken in


class Device:
    def __init__(self, repl: Repl) -> None:
        self._repl = repl
        self.pause = repl.pause
        self._run("from beadbag.app.usb import Usb\nusb = Usb()")

    def _run(self, source: str) -> str:
        output, error = self._repl.run(source)
        if error.strip():
            cause = printable(error.strip().splitlines()[-1])
            raise Failed(f"The device's program failed ({cause}). `beadbag install` renews it.")
        return output

    def ask(self, job: str, *details: object) -> dict[str, Any]:
        """The facts of every line of the answer, with its records as a list."""
        # One ASCII string literal, so that no detail is ever taken for code.
        output = self._run(f"usb.ask({json.dumps([job, *details])!r})")
        with _understood():
            answer = read_answer(output)
            if "trouble" in answer:
                raise Trouble(answer["trouble"], answer["why"])
        return answer

    def status(self) -> Status:
        answer = self.ask("status")
        with _understood():
            answer["sheet"] = bytes.fromhex(answer["sheet"])
            return Status(**{field.name: answer[field.name] for field in fields(Status)})

    def dump(self) -> Dump:
        answer = self.ask("dump")
        with _understood():
            return replace(dump_of(answer), shared=utc_now())


@contextmanager
def _understood() -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError):
        raise Failed("The device's answer was garbled. Try again, or try another cable.") from None


@contextmanager
def connect(port: str | None, state: Path | None, *, changing: bool = False) -> Iterator[Device]:
    """Stops the device's program, and starts it again afterwards. With neither, finds the port."""
    repl: AbstractContextManager[Repl]
    refuse_together({"--port": port, "--state": state})
    if state:
        from beadbag_tools.link.simulated import simulated_repl

        repl = simulated_repl(state, changing)
    else:
        from beadbag_tools.link.ports import only_port
        from beadbag_tools.link.wire import serial_repl

        repl = serial_repl(port or only_port())
    with repl as opened:
        yield Device(opened)


def read_device(port: str | None, state: Path | None) -> Dump:
    with connect(port, state) as device:
        return device.dump()
