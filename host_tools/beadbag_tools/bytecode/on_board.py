"""How joined files load each other. This runs on the board, as their package's __init__.py.

CircuitPython collects garbage after each import that ends well, which takes 30 ms. So a file that
is loaded in a press ends by raising Loaded instead, and load() finishes the import.
"""

from gc import collect
from sys import modules


class Loaded(Exception):
    """Its argument is the module, which is whole; or None, if nothing of it is wanted."""


def finish(name: str) -> None:
    raise Loaded(modules[name])


def load(name: str) -> object:
    if name not in modules:
        try:
            __import__(name)
        except Loaded as loaded:
            modules[name] = loaded.args[0]
            if __file__.endswith(".py"):  # compiling leaves too much garbage to do without
                collect()
    return modules[name]
