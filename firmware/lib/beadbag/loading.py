"""The heap cannot hold every screen at once, so there is one rule for loading.

The core stays. Any other module is imported by the function that needs it, and is let go when
the player backs out of the screen that it came with.
"""

import gc
import sys

ON_A_BOARD = sys.implementation.name == "circuitpython"
# In place of a depth: code that came before its screens, and the part of it that is let go first.
AHEAD, FAR_AHEAD = -1, -2


def keep_heap_whole() -> None:
    """For each round of a long job that makes much garbage, and a little that is kept.

    A board would strew what is kept all over its heap, and leave no large hole.
    """
    if ON_A_BOARD:
        gc.collect()


class Loader:
    def __init__(self) -> None:
        """Whatever is loaded now is the core."""
        # For each module, how many screens were open when it came.
        self._depths = {name: 0 for name in sys.modules}

    def came_ahead(self, how_far: int) -> bool:
        """Note that what is new has come before its screens, and say whether there is any."""
        new = [name for name in sys.modules if name not in self._depths]
        for name in new:
            self._depths[name] = how_far
        return bool(new)

    def let_go(self, depth: int = 1, keeps: int = 0) -> bool:
        """`depth` screens are open. With only the home screen, all but the core goes.

        `keeps` is AHEAD or FAR_AHEAD to spare what came that far ahead. Returns whether any went.
        """
        before = len(sys.modules)
        for name in list(sys.modules):
            came_at = self._depths.setdefault(name, max(depth, 2))
            if not keeps <= came_at <= depth and name.startswith("beadbag."):
                del sys.modules[name], self._depths[name]
                package, leaf = name.rsplit(".", 1)
                if hasattr(sys.modules.get(package), leaf):
                    delattr(sys.modules[package], leaf)
        return len(sys.modules) < before
