"""How joined files load each other. This runs on the board, as their package's __init__.py.

CircuitPython collects garbage after each import that ends well, which takes 30 ms. So a file that
is loaded in a press ends by raising Loaded instead, and load_file() does the rest.
"""

from gc import collect
from sys import modules

# In play the free heap is ample, but all in small holes. So a few blocks are held back, each as
# large as any function of a screen, and one is given up when a file finds no hole for its own.
_spares: list[bytearray] = []
SPARES, SPARE_BYTES = 3, 416


class Loaded(Exception):
    """Its argument is the module, which is whole; or None, if nothing of it is wanted."""


def finish_file(name: str) -> None:
    raise Loaded(modules[name])


def load_file(name: str) -> object:
    while name not in modules:
        try:
            __import__(name)
        except Loaded as loaded:
            modules[name] = loaded.args[0]
            if __file__.endswith(".py"):  # compiling leaves too much garbage to do without
                collect()
        except MemoryError:
            if not _spares:
                raise
            del _spares[-1]
            continue
        try:
            while len(_spares) < SPARES:
                _spares.append(bytearray(SPARE_BYTES))
        except MemoryError:
            pass
    return modules[name]
