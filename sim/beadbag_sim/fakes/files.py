"""The drive as the program sees it: read-only, with its own root. Also `settings.toml`."""

import io
import posixpath
import re
from pathlib import Path

from beadbag.parts import HISTORY_FILE
from beadbag_sim.fakes.history_file import OpenHistory
from beadbag_sim.machine import Machine

ENOENT, EROFS = 2, 30
ESCAPES = dict(zip("brntvf", "\b\r\n\t\v\f", strict=True))
QUOTED = re.compile(r'"((?:[^"\\]|\\u[0-9a-fA-F]{4}|\\U000[0-9a-fA-F]{5}|\\[^uU])*)"\s*(#.*)?')
SPACE = " \t\r\v\f"


class Files:
    def __init__(self, root: Path, machine: Machine) -> None:
        self._root, self._machine = root, machine
        self._always_text = machine.hardware.board.circuitpython >= (10, 2)
        self.opened: dict[int, OpenHistory] = {}  # by their addresses

    def _find(self, path: str) -> Path:
        inside = posixpath.normpath("/" + path.replace("\\", "/")).lstrip("/")
        if ":" in inside or not (self._root / inside).exists():
            raise OSError(ENOENT, "No such file/directory")
        return self._root / inside

    def open(self, path: str, mode: str = "r", encoding: str = "utf-8") -> io.IOBase | OpenHistory:
        if set(mode) & set("wax+"):
            raise OSError(EROFS, "Read-only filesystem")
        found = self._find(path)
        if found == self._root / HISTORY_FILE and mode == "rb":
            return OpenHistory(self._machine, found.stat().st_size, self.opened)
        data = io.BytesIO(found.read_bytes())
        return data if "b" in mode else io.TextIOWrapper(data, "utf-8", newline="\n")

    def listdir(self, path: str = "/") -> list[str]:
        return sorted(entry.name for entry in self._find(path).iterdir())

    def stat(self, path: str) -> tuple[int, ...]:
        found = self._find(path)
        facts = found.stat()
        kind, size = (0x4000, 0) if found.is_dir() else (0x8000, facts.st_size)
        return (kind, 0, 0, 0, 0, 0, size, *[int(facts.st_mtime) & ~1] * 3)

    def getenv(self, key: str, default: str | None = None) -> str | int | None:
        """The first line with the key counts, and a [table] ends the search."""
        try:
            text = self._find("settings.toml").read_bytes().decode("utf-8", "replace")
        except OSError:
            return default
        for line in text.partition("\0")[0].split("\n"):
            name, equals, value = (part.strip(SPACE) for part in line.partition("="))
            if name.startswith("["):
                break
            if name != key or not equals:
                continue
            if quoted := QUOTED.fullmatch(value):
                return re.sub(r"\\(u.{4}|U.{8}|.)", _unescape, quoted[1])
            if not self._always_text:  # a value without quotes is a whole number, or an error
                return int(value.partition("#")[0], 0)
            return default if value[:1] in '"' else value.partition("#")[0].rstrip(SPACE)
        return default


def _unescape(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else ESCAPES.get(code, code)
