"""A board loads each function into one hole of its heap, and in play the holes are small."""

import io

import pytest

from beadbag.device.places import PLACES_FILE
from beadbag_tools.bytecode.compiler import as_bytecode, compile_module, find_compiler
from beadbag_tools.bytecode.mpy import _read_number, _read_table, names_of
from beadbag_tools.bytecode.on_board import SPARE_BYTES
from beadbag_tools.drive import drive_files

pytestmark = pytest.mark.skipif(not find_compiler(), reason="mpy-cross does not run here")

VALIDATOR = "beadbag/sheet/check.py"  # it runs before the core has filled the heap
FIRST_WITH_A_LENGTH, TEXTS, TUPLE = 5, (5, 6), 10  # kinds of constant


def skip_constant(stream):
    (kind,) = stream.read(1)
    length = _read_number(stream) if kind >= FIRST_WITH_A_LENGTH else 0
    if kind == TUPLE:
        for _ in range(length):
            skip_constant(stream)
    else:
        stream.read(length + (kind in TEXTS))


def function_sizes(stream):
    head = _read_number(stream)
    yield len(stream.read(head >> 3))
    for _ in range(_read_number(stream) if head & 4 else 0):
        yield from function_sizes(stream)


def largest_piece(bytecode):
    """Of its functions and its table of names, in bytes."""
    names, after_count, end = _read_table(bytecode)
    stream = io.BytesIO(bytecode[end:])
    for _ in range(_read_number(io.BytesIO(bytecode[after_count:]))):
        skip_constant(stream)
    largest = max(2 * len(names), *function_sizes(stream))
    assert not stream.read()
    return largest


def test_a_long_function_is_noticed():
    source = "T = (1.5, 'a text that is long', None)\ndef f(x):\n" + "    x.y(x)\n" * 100
    assert largest_piece(compile_module("file", source.encode(), find_compiler())) > SPARE_BYTES


def test_a_spare_block_holds_any_function_that_is_loaded_in_play():
    files, sizes = as_bytecode(drive_files(None)), {}
    places = map(str.split, files[PLACES_FILE].decode().splitlines())
    for name, source in {name: source for name, _, source in places}.items():
        bytecode = files[f"lib/{name.replace('.', '/')}.mpy"]
        if "finish_file" in names_of(bytecode) and source != VALIDATOR:
            sizes[name, source] = largest_piece(bytecode)
    assert len(sizes) > 100
    assert {file: size for file, size in sizes.items() if size > SPARE_BYTES} == {}
