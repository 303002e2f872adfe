"""A MacroPad's twelve lit keys: what keys 1 to 9 do, and what all twelve show.

The bottom row is UP, MENU and DOWN, which reach the navigator as they do on any build.
"""

from beadbag.play.at_a_glance import Glance
from beadbag.ui.home.resting import Resting
from beadbag.ui.home.result import Result
from beadbag.ui.navigator import SECOND_TAP_MS, Navigator
from beadbag.ui.widgets.ring_patterns import VIOLET, dimmed, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from beadbag.play.state import Entry

KEY_COUNT, KEYS_ACROSS = 12, 3
# The lights of keys 1 to 9, whose jobs are in `shortcuts`. They are soft, so that none is taken
# for a success.
JOB_LIGHTS = (0x38, 0x381000, 0x302800, 0x2828, 0x180038, 0x380014, 0x3000, 0x380000, 0x38)
FRENZY_KEY = 6
# These keys save something at once, so a second tap that follows too soon is ignored, as PULL's is.
AT_ONCE = (1, 3, 9)
NUMBER_LIGHT, BUTTON_LIGHT = 0x282828, 0x140A02
BEAD_KEYS = 6  # in the bead game, these pull their number in place of their jobs
SAME_KEY_MS = 400  # if it were shorter, a double tap on "Take a hit" would enter 8 levels
OTHER_KEY_MS = 120  # any sooner, and one finger has caught two keys
SUCCESS_HERTZ, FAILURE_HERTZ = 1760, 440


def jobs_on_offer(ui: Navigator) -> tuple[bool, ...]:
    """For each key, whether its job means anything just now. The rules may still refuse it."""
    if ui.locked or not ui.keeper.is_open or ui.screens[0].insists or ui.screens[-1].insists:
        return (False,) * len(JOB_LIGHTS)
    now = Glance(ui.keeper.sheet, ui.keeper.state)
    return (
        now.fights, now.fights, now.spends_rage,
        now.fights, now.has_own_tests, now.frenzies,
        now.shifts, now.takes_hits, now.has_turns or now.heals,
    )  # fmt: skip


def take_shortcut(ui: Navigator, key: int, when: int) -> None:
    def step() -> None:
        del ui.screens[1:]
        ui.let_go()
        from beadbag.ui.shortcuts import begin_job

        ui.entry_button = str(key)
        begin_job(ui, key)

    if jobs_on_offer(ui)[key - 1]:
        ui.handle("pull" if key in AT_ONCE else str(key), when, step)


def grid_pattern(entry: "Entry", ring: list[int]) -> list[int]:
    """Successes from the first key, and the rest of the ring from the last, a dark row apart."""
    count, word = _scored(entry)
    if word == "botch":
        return [dimmed(VIOLET) if key in (0, 2, 4, 6, 8) else 0 for key in range(KEY_COUNT)]
    room = max(0, KEY_COUNT - (count + 2 * KEYS_ACROSS - 1) // KEYS_ACROSS * KEYS_ACROSS)
    others = [colour for colour in ring[count:] if colour]
    del others[: max(0, len(others) - room)]
    return ring[:count] + [0] * (KEY_COUNT - count - len(others)) + others


def _scored(entry: "Entry") -> tuple[int, str]:
    """Initiative has no successes, so its die is counted out in their place."""
    assert entry.plan
    successes, word = entry.plan.score(entry.drawn)
    return entry.drawn[0] if word == "total" else min(successes, KEY_COUNT), word


class Keypad:
    _last_key = _last_at = 0
    _grid: "tuple[Result, list[int]] | None" = None  # kept, since a reveal asks in every frame

    def __init__(self, ui: Navigator, beep: "Callable[[int], None]") -> None:
        self._ui, self._beep, self._heard = ui, beep, ui.keeper.last.seq

    def _is_number(self, key: int) -> bool:
        """Whether the key stands for its number just now, and not for its job."""
        top, state = self._ui.screens[-1], self._ui.keeper.state
        if top.span and not isinstance(top, Resting):
            return True
        if state.offer == "frenzy" and key == FRENZY_KEY:  # the display says it is due
            return False
        return key <= BEAD_KEYS and state.game == "beads" and not state.pending()

    def press(self, key: int, when: int) -> None:
        same, gap = key == self._last_key, when - self._last_at
        if self._last_key and gap < (SAME_KEY_MS if same else OTHER_KEY_MS):
            return
        if not same or gap >= SECOND_TAP_MS:  # it cannot be a second tap, however soon it follows
            self._ui.deaf_until = 0
        self._last_key, self._last_at = key, when
        if self._is_number(key):
            self._ui.enter_number(key, when)
        else:
            take_shortcut(self._ui, key, when)

    def _key_light(self, key: int, has_a_job: bool) -> int:
        if self._is_number(key):
            return NUMBER_LIGHT if self._ui.takes_number(key) else 0
        return JOB_LIGHTS[key - 1] if has_a_job else 0

    def lights(self) -> list[int]:
        """It takes the place of the navigator's ring()."""
        ui = self._ui
        top, entry = ui.screens[-1], ui.keeper.result
        if ui.locked or (top.own_ring and top.insists):  # the self-test, or trouble
            return ui.ring()
        if not (entry and isinstance(top, Result)):
            self._grid = None
            jobs = enumerate(jobs_on_offer(ui), 1)
            return [self._key_light(key, has_a_job) for key, has_a_job in jobs] + [BUTTON_LIGHT] * 3
        if not self._grid or self._grid[0] is not top:
            self._grid = top, grid_pattern(entry, top.ring())
        if ui.drawn_at is not None:
            return reveal(self._grid[1], ui.now - ui.drawn_at)
        if entry.seq > self._heard:
            self._heard = entry.seq
            self._beep(SUCCESS_HERTZ if _scored(entry)[0] else FAILURE_HERTZ)
        return self._grid[1]
