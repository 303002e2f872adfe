"""The heap cannot hold every screen at once, so there is one rule for loading.

The core stays. Any other module is imported by the function that needs it, and is let go when
its screen is covered or closed. A screen that is still open keeps the code that it holds.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Function = TypeVar("Function")

ON_A_BOARD = sys.implementation.name == "circuitpython"


def seldom(function: "Function") -> "Function":
    """Load a function or a method only when it is called, and not with the rest of its module.

    The installer puts it in another file, which the call loads, and which is let go like any other.
    """
    return function


def keep_heap_whole() -> None:
    """For each round of a long job that makes much garbage, and a little that is kept.

    A board would strew what is kept all over its heap, and leave no large hole.
    """
    if ON_A_BOARD:
        gc.collect()


class Loader:
    def __init__(self) -> None:
        """Whatever is loaded now is the core."""
        self._core = list(sys.modules)

    def let_go(self) -> bool:
        """Forget the firmware's other modules, and say whether there were any."""
        if not ON_A_BOARD or len(sys.modules) == len(self._core):
            return False
        others = [name for name in sys.modules if name not in self._core]
        for name in others:
            if not name.startswith("beadbag."):
                self._core.append(name)
                continue
            del sys.modules[name]
            package, leaf = name.rsplit(".", 1)
            if hasattr(sys.modules.get(package), leaf):
                delattr(sys.modules[package], leaf)
        return True
