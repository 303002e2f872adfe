"""A MacroPad's twelve lit keys: what keys 1 to 9 do, and what all twelve show.

The bottom row is UP, MENU and DOWN, which reach the navigator as they do on any build.
"""

from beadbag.ui.home.resting import Resting
from beadbag.ui.home.result import Result
from beadbag.ui.navigator import SECOND_TAP_MS, Navigator
from beadbag.ui.widgets.ring_patterns import VIOLET, dimmed, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from beadbag.play.state import Entry
    from beadbag.ui.screen import Then
    from beadbag.ui.shortcuts import Job

KEY_COUNT, KEYS_ACROSS = 12, 3
# Each key's job and its light. The lights are soft, so that none is taken for a success.
KEY_JOBS: "tuple[tuple[Job, int], ...]" = (
    ("initiative", 0x000038),
    ("attack", 0x381000),
    ("extra_action", 0x302800),
    ("dodge", 0x002828),
    ("gifts", 0x180038),
    ("frenzy", 0x380014),
    ("form", 0x003000),
    ("hit", 0x380000),
    ("next_turn", 0x000038),
)
# These save something at once, so a second tap that follows too soon is ignored, as PULL's is.
AT_ONCE = ("initiative", "extra_action", "heal", "next_turn")
NUMBER_LIGHT, BUTTON_LIGHT = 0x282828, 0x140A02
BEAD_KEYS = 6  # in the bead game, these pull their number in place of their jobs
SAME_KEY_MS = 400  # or a double tap on "Take a hit" would enter 8 levels
OTHER_KEY_MS = 120  # one finger has caught two keys
SUCCESS_HERTZ, FAILURE_HERTZ = 1760, 440


def can_take(ui: Navigator, job: "Job") -> bool:
    """Whether the job means anything just now. The rules may still refuse it."""
    sheet, state = ui.keeper.sheet, ui.keeper.state
    if ui.locked or not ui.keeper.is_open or ui.screens[0].insists or ui.screens[-1].insists:
        return False
    if job == "frenzy" or state.pending():
        return job == "frenzy" and sheet.can_frenzy()
    if job == "form":
        return sheet.garou
    if job == "gifts":
        return len(sheet.tests) > 0
    if job in ("hit", "heal"):
        return job == "hit" or state.wounds > 0
    if state.game != "dice":
        return False
    if job == "extra_action":
        return sheet.rating("rage") > 0
    return job == "next_turn" or sheet.has("dexterity")


def take_shortcut(ui: Navigator, job: "Job", when: int, let_go: "Then") -> None:
    """`let_go` is called if it closes any screens, so that their code makes room for its own."""

    def step() -> None:
        if len(ui.screens) > 1:
            del ui.screens[1:]
            let_go()
        from beadbag.ui.shortcuts import begin_job

        ui.entry_button = job
        begin_job(ui, job)

    if can_take(ui, job):
        ui.handle("pull" if job in AT_ONCE else job, when, step)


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

    def __init__(self, ui: Navigator, beep: "Callable[[int], None]", let_go: "Then") -> None:
        self._ui, self._beep, self._heard = ui, beep, ui.keeper.last.seq
        self._let_go = let_go

    def _is_number(self, key: int) -> bool:
        """Whether the key stands for its number just now, and not for its job."""
        top, state = self._ui.screens[-1], self._ui.keeper.state
        if top.span and not isinstance(top, Resting):
            return True
        if state.offer == "frenzy" and self._job(key) == "frenzy":  # the display says it is due
            return False
        return key <= BEAD_KEYS and state.game == "beads" and not state.pending()

    def _job(self, key: int) -> "Job":
        """The bead game has no turns, so there the key for the next one heals."""
        job = KEY_JOBS[key - 1][0]
        return "heal" if job == "next_turn" and self._ui.keeper.state.game == "beads" else job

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
            take_shortcut(self._ui, self._job(key), when, self._let_go)

    def _key_light(self, key: int) -> int:
        if self._is_number(key):
            span = self._ui.number_span()
            return NUMBER_LIGHT if span and span[0] <= key <= span[1] else 0
        return KEY_JOBS[key - 1][1] if can_take(self._ui, self._job(key)) else 0

    def lights(self) -> list[int]:
        """It takes the place of the navigator's ring()."""
        ui = self._ui
        top, entry = ui.screens[-1], ui.keeper.result
        if ui.locked or (top.own_ring and top.insists):  # the self-test, or trouble
            return ui.ring()
        if not (entry and isinstance(top, Result)):
            self._grid = None
            return [self._key_light(key + 1) for key in range(len(KEY_JOBS))] + [BUTTON_LIGHT] * 3
        if not self._grid or self._grid[0] is not top:
            self._grid = top, grid_pattern(entry, top.ring())
        if ui.drawn_at is not None:
            return reveal(self._grid[1], ui.now - ui.drawn_at)
        if entry.seq > self._heard:
            self._heard = entry.seq
            self._beep(SUCCESS_HERTZ if _scored(entry)[0] else FAILURE_HERTZ)
        return self._grid[1]
