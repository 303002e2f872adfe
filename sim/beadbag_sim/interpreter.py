"""One run of a program. It has its own modules and built-ins, and shares none with the host."""

import __future__

import io
import os
import traceback
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from beadbag_sim.bytecode import archived_sources, made_files
from beadbag_sim.fakes import (
    bus,
    displays,
    fonts,
    history_file,
    keys,
    macropad,
    pins,
    processor,
    sleep,
    standard_library,
    system,
)
from beadbag_sim.fakes.base import module
from beadbag_sim.fakes.files import Files
from beadbag_sim.machine import Machine

FONT_MODULE = "beadbag.device.font"


@lru_cache(maxsize=512)
def _compiled(source: bytes | str, name: str) -> CodeType:
    # The board parses annotations and ignores them.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, name, "exec", flags, dont_inherit=True)
    return code


def describe(error: BaseException) -> list[str]:
    """A traceback as the board prints it, without the simulator's own frames."""
    frames = [
        f'  File "{frame.f_code.co_filename}", line {line}, in {frame.f_code.co_name}\n'
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_builtins.get("__import__") is not __import__
    ]
    return ["Traceback (most recent call last):\n", *frames, f"{type(error).__name__}: {error}\n"]


class Interpreter:
    def __init__(
        self, machine: Machine, drive: Path, runtime: system.Runtime, woke: sleep.Alarm | None
    ) -> None:
        self._machine, self._drive = machine, drive
        self.runtime = runtime
        self.modules: dict[str, ModuleType] = {}
        board = machine.hardware.board
        files = Files(drive, machine)
        self._builtins = standard_library.built_in_names()
        self._builtins |= {"__import__": self._import, "open": files.open, "print": self._print}
        self._main = {"__name__": "__main__", "__builtins__": self._builtins}
        own_display = displays.Display(machine, self._letters) if board.display else None
        self._built_in = (
            standard_library.modules()
            | pins.modules()
            | keys.modules()
            | macropad.modules()
            | bus.modules()
            | fonts.modules()
            | history_file.modules(files.opened)
            | displays.modules(machine, self._letters)
            | processor.modules(machine, own_display)
            | sleep.modules(machine, woke)
            | system.modules(machine, files, runtime)
            | module("gc", collect=lambda: None)
            | module("traceback", format_exception=describe, print_exception=self._print_exception)
            | module(
                "sys",
                implementation=SimpleNamespace(
                    name="circuitpython", version=(*board.circuitpython, "")
                ),
                modules=self.modules,
                platform="RP2040",
                maxsize=2**31 - 1,
                stdout=SimpleNamespace(write=lambda text: self._print(text, end="")),
            )
        )
        for name in board.lacks:
            del self._built_in[name]

    def run(self, source: bytes | str, name: str) -> None:
        exec(_compiled(source, name), self._main)

    @cached_property
    def _archived(self) -> dict[str, bytes]:
        return archived_sources(self._drive)

    @cached_property
    def _made(self) -> dict[str, int]:
        return made_files(self._drive)

    def _source(self, file: str) -> bytes | None:
        """As on the board, a .py file comes before bytecode."""
        if file not in self._made:
            # Every screen loads files, and pathlib takes longer than the reading does.
            with suppress(OSError), open(f"{self._drive}/{file}", "rb", buffering=0) as opened:
                return opened.read()
        return self._archived.get(file)

    def _letters(self) -> str:
        """What the tiles on the display stand for. The firmware's font adds to ASCII."""
        return getattr(self.modules.get(FONT_MODULE), "LETTERS", fonts.ASCII)

    def _print(self, *values: object, sep: str = " ", end: str = "\n", file: Any = None) -> None:
        text = sep.join(map(str, values)) + end
        if isinstance(file, io.IOBase):
            file.write(text)
        else:
            self._machine.spend(50)
            self._machine.console.append(text)

    def _print_exception(self, error: BaseException, file: Any = None) -> None:
        self._print("".join(describe(error)), end="", file=file)

    def _import(
        self,
        name: str,
        globals: dict[str, Any] | None = None,
        locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level and globals:
            package = globals["__name__"].rsplit(".", level - ("__path__" in globals))[0]
            name = f"{package}.{name}".rstrip(".")
        found = self._load(name)
        if not fromlist:
            return self._load(name.partition(".")[0])
        for member in fromlist:
            # Left to itself, Python would look for a missing member among the host's modules.
            if member != "*" and not hasattr(found, member):
                setattr(found, member, self._load(f"{name}.{member}"))
        return found

    def _load(self, name: str) -> ModuleType:
        known = self._built_in.get(name) or self.modules.get(name)
        if known:
            return known
        parent, _, last = name.rpartition(".")
        package = self._load(parent) if parent else None
        if name in self.modules:  # the package has just imported it
            return self.modules[name]
        for folder in getattr(package, "__path__", ()) if package else ("", "lib/"):
            place = folder + last
            if os.path.isdir(f"{self._drive}/{place}") or f"{place}/__init__.py" in self._archived:
                file = f"{place}/__init__.py"
                loaded = self._execute(name, file, self._source(file), __path__=[f"{place}/"])
            elif (source := self._source(f"{place}.py")) is not None:
                loaded = self._execute(name, f"{place}.py", source)
            else:
                continue
            if package:
                setattr(package, last, loaded)
            return loaded
        raise ImportError(f"no module named '{name}'")

    def _execute(
        self, name: str, file: str, source: bytes | None, **contents: object
    ) -> ModuleType:
        self.modules |= module(name, __builtins__=self._builtins, __file__=f"/{file}", **contents)
        loaded = self.modules[name]
        try:
            exec(_compiled(source or b"", f"/{file}"), vars(loaded))
        except BaseException:
            self.modules.pop(name, None)
            raise
        return loaded
