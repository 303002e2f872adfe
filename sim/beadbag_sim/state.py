"""A folder that keeps one simulated device between runs: its drive and its memories."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from io import FileIO
from pathlib import Path

from filelock import FileLock, Timeout

from beadbag_sim.chips import Fram, History, Nvm
from beadbag_sim.hardware import BUILDS, Hardware
from beadbag_sim.simulator import Simulator

# What each file holds when new. stream.bin counts the bytes that a seeded run has drawn.
BLANK: dict[str, Callable[[], bytes]] = {
    "fram.bin": lambda: bytes(Fram().data),
    "nvm.bin": lambda: bytes(Nvm().data),
    "history.bin": lambda: bytes(History().data),
    "uid.bin": lambda: os.urandom(8),
    "stream.bin": lambda: bytes(8),
}


class StateError(Exception):
    """The folder cannot be used. The message says why."""


def _write(file: FileIO, address: int, data: bytes) -> None:
    file.seek(address)
    file.write(data)


class StateFolder:
    def __init__(self, path: Path) -> None:
        self.path, self.drive = path, path / "drive"

    def _read(self, name: str) -> bytes:
        path = self.path / name
        if not self.path.exists():
            raise StateError(f"There is no folder {self.path}.")
        if name == "history.bin" and not path.exists():  # earlier releases did not make one
            return BLANK[name]()
        if not path.is_file():
            raise StateError(f"{self.path} is not a simulator's state folder: it has no {name}.")
        size, expected = path.stat().st_size, len(BLANK[name]())
        if size != expected:
            raise StateError(
                f"{path} has {size} bytes, not {expected}. Move the folder away to start afresh."
            )
        return path.read_bytes()

    def _refuse_foreign_files(self) -> None:
        """Refuse a folder in which the simulator would write over somebody's files."""
        if (self.path / "boot_out.txt").exists():
            raise StateError(f"{self.path} is a drive, not a state folder. Give it with --drive.")
        program, firmware = self.drive / "code.py", self.drive / "lib" / "beadbag"
        if program.exists() and not firmware.is_dir() and not (self.path / "uid.bin").exists():
            raise StateError(f"{program} is not the simulator's. Keep the state in another folder.")

    def copy(
        self,
        hardware: Hardware = BUILDS["handheld"],
        seed: int | None = None,
        drive: Path | None = None,
    ) -> Simulator:
        """The device as it is now, switched off. Nothing that it does reaches the folder."""
        fram, nvm, history, uid, stream = map(self._read, BLANK)
        made = Simulator(
            drive or self.drive,
            hardware,
            fram=fram,
            nvm=nvm,
            history=history,
            uid=uid,
            seed=seed,
            on=False,
        )
        made.entropy.position = int.from_bytes(stream)
        return made

    @contextmanager
    def open(
        self,
        hardware: Hardware = BUILDS["handheld"],
        seed: int | None = None,
        drive: Path | None = None,
    ) -> Iterator[Simulator]:
        """The device, switched off and locked against others. Each byte is kept as it lands."""
        self._refuse_foreign_files()
        self.path.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            try:
                stack.enter_context(FileLock(self.path / "lock", timeout=0))
            except Timeout:
                raise StateError(f"Another simulator is using {self.path}.") from None
            for name, blank in BLANK.items():
                if not (self.path / name).exists():
                    draft = self.path / f"{name}.new"
                    draft.write_bytes(blank())
                    draft.replace(self.path / name)
            simulator = self.copy(hardware, seed, drive)
            fram, nvm, history, _, stream = (
                stack.enter_context(FileIO(self.path / name, "r+")) for name in BLANK
            )
            simulator.fram.on_write = partial(_write, fram)
            simulator.nvm.on_write = partial(_write, nvm)
            simulator.history.on_write = partial(_write, history)
            simulator.entropy.on_draw = lambda position: _write(stream, 0, position.to_bytes(8))
            yield stack.enter_context(simulator)
