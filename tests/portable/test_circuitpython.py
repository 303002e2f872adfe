"""The firmware uses only the Python that CircuitPython 10 has on the RP2040."""

import ast
import builtins
from pathlib import Path

import pytest

from beadbag_sim.fakes import standard_library

FIRMWARE = Path(__file__).parents[2] / "firmware"
MEMBERS = standard_library.SHARED | {
    "gc": "collect disable enable isenabled mem_alloc mem_free",
    "hashlib": "new",
    "json": "dump dumps load loads",
    "micropython": "const",
    "os": "chdir getcwd getenv listdir mkdir remove rename rmdir stat statvfs sync uname urandom",
    "random": "choice getrandbits randint random randrange seed uniform",
    "sys": "exit implementation maxsize modules path platform stderr stdin stdout version",
    "time": "localtime mktime monotonic monotonic_ns sleep struct_time time",
}
# The board's own modules and the libraries on the drive. mypy checks their members.
OTHER_MODULES = """adafruit_display_text alarm analogio beadbag bitmaptools board
    busdisplay busio digitalio displayio fontio i2cdisplaybus keypad memorymap microcontroller
    neopixel neopixel_write pwmio rotaryio storage supervisor terminalio traceback usb_cdc usb_hid
    usb_midi watchdog"""
MISSING_NAMES = set(dir(builtins)) - {*standard_library.built_in_names(), "open", "print"}
MISSING_METHODS = """add_note as_integer_ratio bit_count capitalize casefold expandtabs format_map
    hexdigest is_integer isalnum isascii isdecimal isidentifier isnumeric isprintable istitle ljust
    maketrans removeprefix removesuffix rjust swapcase title tobytes tolist translate zfill"""
NO_KEYWORDS = "decode encode int round rsplit split sum zip"
GENERICS = "dict list set tuple type"


def running(node):
    """The nodes that the board runs: not annotations, nor what is only for the type checker."""
    yield node
    typing_only = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns") and not (typing_only and field == "body"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from running(child)


def missing_syntax(node, source):
    """It does not parse, even in code that never runs."""
    match node:
        case ast.Match() | ast.TryStar():
            yield type(node).__name__
        case ast.List(elts) | ast.Tuple(elts) | ast.Set(elts):
            stored = isinstance(getattr(node, "ctx", None), ast.Store)
            if not stored and any(isinstance(element, ast.Starred) for element in elts):
                yield "* in a literal"
        case ast.Dict(keys) if None in keys:
            yield "** in a literal"
        case ast.arguments(posonlyargs=[_, *_]):
            yield "positional-only parameters"
        case ast.With(items=[_, *_, last]) if last.optional_vars:
            if ast.get_source_segment(source, node).startswith("with ("):
                yield "brackets round a with"
        case ast.FormattedValue(value, conversion):
            if conversion == ord("a"):
                yield "!a"
            if any(isinstance(inner, ast.JoinedStr) for inner in ast.walk(value)):
                yield "an f-string in an f-string"
        case ast.ClassDef(keywords=[_, *_]):
            yield "class keywords"


def missing_import(module, member=None):
    if module in MEMBERS:
        if member and member not in MEMBERS[module].split():
            yield f"{module}.{member}"
    elif module.split(".")[0] not in OTHER_MODULES.split():
        yield module


def missing_in_call(call, own):
    match call.func:
        case ast.Attribute(ast.Name(owner)) if own.get(owner) == "imported":
            return  # one of the firmware's functions, as in telling.title()
        case ast.Attribute(_, name) if name in MISSING_METHODS.split():
            yield f".{name}()"
        case ast.Name("next") if len(call.args) > 1:
            yield "next() with a default"
        case ast.Name(name) | ast.Attribute(_, name) if name in NO_KEYWORDS.split():
            if call.keywords and name not in own:
                yield f"{name}() with a keyword"


def missing_when_run(node, own):
    match node:
        case ast.Import(names):
            for alias in names:
                yield from missing_import(alias.name)
        case ast.ImportFrom(module, names, level=0):
            for alias in names:
                yield from missing_import(module, alias.name)
        case ast.Attribute(ast.Name(module), member) if module in MEMBERS and module not in own:
            yield from missing_import(module, member)
        case ast.Name(name) if name in MISSING_NAMES - set(own) and not name.startswith("__"):
            yield name
        case ast.Call():
            yield from missing_in_call(node, own)
        case ast.Subscript(ast.Name(name)) if name in GENERICS.split():
            yield f"{name}[...] outside an annotation"
        case ast.BinOp(_, ast.BitOr(), ast.Constant(None)):
            yield "| None outside an annotation"
        case ast.Slice(step=ast.expr()):
            yield "a slice with a step, which only a list can be read by"


def own_names(tree):
    """What the file itself binds, or takes from the firmware, may be called anything."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                yield name, "bound"
            case ast.ImportFrom(str(module), names) if module.startswith("beadbag"):
                yield from ((alias.asname or alias.name, "imported") for alias in names)


def lacking(source):
    tree = ast.parse(source, feature_version=(3, 11))
    own = dict(own_names(tree))
    found = [(node, what) for node in ast.walk(tree) for what in missing_syntax(node, source)]
    found += [(node, what) for node in running(tree) for what in missing_when_run(node, own)]
    return [f"line {getattr(node, 'lineno', '?')}: {what}" for node, what in found]


def test_the_firmware_uses_nothing_that_is_missing():
    found = {path: lacking(path.read_text("utf-8")) for path in FIRMWARE.rglob("*.py")}
    assert FIRMWARE / "code.py" in found
    assert {str(path): lacks for path, lacks in found.items() if lacks} == {}


FAIL_ON_THE_BOARD = [
    *[f"import {name}" for name in ("typing", "dataclasses", "enum", "functools", "itertools")],
    *[
        f"'a'.{method}"
        for method in ("ljust(2)", "rjust(2)", "zfill(2)", "title()", "capitalize()")
    ],
    "from copy import copy",
    "from fractions import Fraction",
    "from collections import Counter",
    "from collections.abc import Callable",
    "from random import shuffle",
    "import os.path",
    "import math; math.comb(2, 1)",
    "import hashlib; hashlib.new('sha256').hexdigest()",
    "next(iter([]), None)",
    "zip([], [], strict=True)",
    "'a b'.split(maxsplit=1)",
    "format(1, '02')",
    "FileNotFoundError",
    "Parts = list[int]",
    "Maybe = int | None",
    "'abc'[::-1]",
    "match 1:\n    case 1: pass",
    "try: pass\nexcept* OSError: pass",
    "[*'ab', 'c']",
    "{**{}}",
    "def f(a, /): pass",
    "with (open('code.py') as a, open('code.py') as b): pass",
    "f'{1!a}'",
    "f'{f\"{1}\"}'",
    "class A(metaclass=type): pass",
    "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    [*'ab']",
]
RUN_ON_THE_BOARD = [
    "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from typing import Self",
    "def f(a: list[int]) -> int | None: pass",
    "first, *rest = 'abc'",
    "import struct; struct.pack('B', 1)",
    "def f(format): return format",
]


@pytest.mark.parametrize("source", FAIL_ON_THE_BOARD)
def test_what_the_board_lacks_is_found(source):
    assert len(lacking(source)) == 1


@pytest.mark.parametrize("source", RUN_ON_THE_BOARD)
def test_what_it_has_is_let_through(source):
    assert lacking(source) == []
