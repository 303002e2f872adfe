"""CircuitPython keeps every name that it has loaded for good, so their number has a limit.

This counts them in the bytecode. tests/emulator/test_firmware_heap.py adds names on the board.
"""

import pytest

from beadbag_sim.fakes import standard_library
from beadbag_tools.bytecode.compiler import as_bytecode, compile_module, find_compiler
from beadbag_tools.bytecode.mpy import names_of
from beadbag_tools.drive import drive_files

pytestmark = pytest.mark.skipif(not find_compiler(), reason="mpy-cross does not run here")

# The pools for names double in size. The pool for one more than this takes 15 KB in one piece,
# which a heap in play does not have.
NAMES_THAT_FIT = 2540
ROOM_TO_GROW = 500
NOT_IN_PLAY = "lib/adafruit_display_text/"  # it only reports a bad settings.toml
# A few of the names that are in CircuitPython's own flash, and so take no place in a pool.
IN_FLASH = {
    *standard_library.built_in_names(),
    *standard_library.SHARED,
    *" ".join(standard_library.SHARED.values()).split(),
}


def test_each_kind_of_name_is_counted():
    source = b"from a.b import c as d\ndef e(f): f.h(i='j', k='a text that is long').append(len)"
    names = set(names_of(compile_module("file", source, find_compiler())))
    assert names == {"file", "a.b", *"cdefhijk"}


def test_500_more_names_would_fit_with_every_module_loaded():
    names = set()
    for path, content in as_bytecode(drive_files(None)).items():
        if path.endswith(".mpy") and not path.startswith(NOT_IN_PLAY):
            names.update(names_of(content))
    assert {"pull", "NeoPixel"} <= names
    assert len(names - IN_FLASH) + ROOM_TO_GROW <= NAMES_THAT_FIT
