"""A drive's source made fit for a board: joined, and compiled by MicroPython's compiler."""

import ast
import io
import json
import subprocess
import zipfile
import zlib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from beadbag.device.places import PLACES_FILE
from beadbag_sim.bytecode import CHECKSUMS, SOURCE_ARCHIVE, SOURCES
from beadbag_tools.bytecode.grouping import Shape
from beadbag_tools.bytecode.joining import Joined, join
from beadbag_tools.bytecode.modules import CannotJoin
from beadbag_tools.bytecode.mpy import with_names
from beadbag_tools.bytecode.name_order import commonest_first
from beadbag_tools.bytecode.shapes import FOR_BYTECODE, FOR_SOURCE
from beadbag_tools.bytecode.shortening import texts_in
from beadbag_tools.errors import Failed

# From 9.1 on, CircuitPython has read the same bytecode. It only changes that in a major release.
NEWEST_MAJOR = 10
COMPILER = "MicroPython v1.27.0"
LIB, PACKAGE = "lib/", "lib/beadbag/"
PROGRAM = "code.py"


@cache
def find_compiler() -> str | None:
    """None where PyPI has no build of it for this computer, or its build does not run."""
    try:
        import mpy_cross  # type: ignore[import-untyped]

        mpy_cross.fix_perms()
        said = subprocess.run([mpy_cross.mpy_cross, "--version"], capture_output=True, check=True)
    except (ImportError, SystemExit, OSError, subprocess.CalledProcessError):
        return None
    return str(mpy_cross.mpy_cross) if said.stdout.startswith(COMPILER.encode()) else None


@lru_cache(maxsize=512)
def compile_module(name: str, source: bytes, compiler: str) -> bytes:
    """`name` is what a traceback will call it."""
    with TemporaryDirectory() as folder:
        Path(folder, "module.py").write_bytes(source)
        command = [compiler, "-s", name, "module.py"]
        done = subprocess.run(command, cwd=folder, capture_output=True)
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip()
            raise Failed(f"{name} does not compile.\n{said}")
        # CircuitPython's format is MicroPython's with another first letter.
        return b"C" + Path(folder, "module.mpy").read_bytes()[1:]


def joined_library(files: Mapping[str, bytes], shape: Shape) -> tuple[dict[str, bytes], Joined]:
    """The source of each file that lib is to have, and what else the joiner has to tell."""
    sources = {name: files[name] for name in files if name.startswith(LIB) and name.endswith(".py")}
    own = {name.removeprefix(LIB): sources[name] for name in sources if name.startswith(PACKAGE)}
    try:
        joined = join(own, shape, files.get(PROGRAM, b"").decode())
    except (CannotJoin, ImportError, SyntaxError) as error:
        raise Failed(f"The firmware's modules cannot be joined: {error}") from None
    apart = {name: source for name, source in sources.items() if not name.startswith(PACKAGE)}
    return apart | {LIB + path: text.encode() for path, text in joined.sources.items()}, joined


def _archive(sources: Mapping[str, bytes], compiled: Mapping[str, bytes]) -> bytes:
    """The simulator runs this source in place of the board's files, while those are intact."""
    checksums = json.dumps({name: zlib.crc32(content) for name, content in compiled.items()})
    texts = json.dumps({name: content.decode() for name, content in sources.items()})
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in ((CHECKSUMS, checksums), (SOURCES, texts)):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _compiled(path: str, source: bytes, stays: bool, compiler: str) -> bytes:
    # A joined file goes by its module's name, which the board has to keep anyway.
    joined = path.startswith(PACKAGE)
    name = path.removeprefix(LIB).removesuffix(".py").replace("/", ".") if joined else f"/{path}"
    ordered = commonest_first(source.decode()).encode() if joined and stays else source
    bytecode = compile_module(name, ordered, compiler)
    if not stays:
        return bytecode
    # A text that stays for good takes half the heap as one of the board's names.
    return with_names(bytecode, texts_in(ast.parse(source)))


@lru_cache(maxsize=8)
def _prepared(sources: tuple[tuple[str, bytes], ...], compiler: str | None) -> dict[str, bytes]:
    library, joined = joined_library(dict(sources), FOR_BYTECODE if compiler else FOR_SOURCE)
    if compiler:
        library = {
            path.removesuffix(".py") + ".mpy": _compiled(
                path, source, path.removeprefix(LIB) in joined.staying, compiler
            )
            for path, source in library.items()
        }
    return library | {
        PLACES_FILE: joined.places.encode(),
        SOURCE_ARCHIVE: _archive(dict(sources), library),
        PROGRAM: joined.program.encode(),
    }


def _for_a_board(files: Mapping[str, bytes], compiler: str | None) -> dict[str, bytes]:
    sources = {
        name: content
        for name, content in files.items()
        if name == PROGRAM or (name.startswith(LIB) and name.endswith(".py"))
    }
    prepared = dict(_prepared(tuple(sorted(sources.items())), compiler))
    program = {PROGRAM: prepared.pop(PROGRAM)}
    others = {name: content for name, content in files.items() if name not in sources}
    return prepared | others | (program if PROGRAM in files else {})


def as_source(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of a drive, with the firmware joined. As it is written, it overfills the heap."""
    return _for_a_board(files, None)


def as_bytecode(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of a drive, with bytecode in place of the source in lib. code.py stays last."""
    compiler = find_compiler()
    if not compiler:
        raise Failed("The compiler, mpy-cross, is not installed or does not run on this computer.")
    return _for_a_board(files, compiler)
