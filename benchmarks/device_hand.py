"""A hand with a stopwatch, for device.py."""

import re
from typing import NamedTuple

from device_tour import Hand

from beadbag_emu import Emulator, probe
from beadbag_sim import NotThere

PRESS_MS, STEP_MS, STILL_MS, PATIENCE_MS = 40, 10, 50, 3000
DEAF_MS = 750  # after a PULL that saves or leads home, until PULL is heard again
CHANCE = re.compile(r"\s*[<>]?[\d.]+%$")


class Press(NamedTuple):
    place: str
    edge: float
    ms: float  # until the display had the text that it came to rest on
    same_page: bool
    loaded: list[str]
    erased: bool  # whether nvm was full, and had to be erased first


class TimedHand(Hand):
    def __init__(self, board: Emulator) -> None:
        super().__init__(board)
        self._board = board
        self._heard_at = self._pulled_at = 0.0
        self.presses: list[Press] = []

    def _text(self) -> list[str]:
        """Without the chance, which may follow when it has been counted."""
        return [CHANCE.sub("", line) for line in self._board.screen()]

    def press(self, button: str) -> float:
        """The time from the edge until the display had the text that it came to rest on."""
        board, edge = self._board, self._board.ms
        text, changed, held = self._text(), None, True
        given_up = edge + PATIENCE_MS
        board.push(button)
        while board.ms < (max(changed, edge + PRESS_MS) + STILL_MS if changed else given_up):
            since = board.ms
            board.wait(STEP_MS)
            if held and board.ms >= edge + PRESS_MS - 1:
                board.release(button)
                held = False
            if (drawn := board.events("draw", since=since)) and (now := self._text()) != text:
                text, changed = now, drawn[-1].ms
        if not changed:
            raise NotThere(f"{button.upper()} changed nothing:", board.screen())
        return changed - edge

    def _go_to_rest(self, place: str) -> None:
        """The route's last PULL may have led home with nothing on the display to say so."""
        self._heard_at = self._pulled_at + DEAF_MS
        super()._go_to_rest(place)

    def step(self, button: str, place: str) -> None:
        board = self._board
        like_pull = button == "pull" or button.startswith("key")
        if like_pull:
            board.wait(max(0, self._heard_at - board.ms))
            self._pulled_at = board.ms
        before, edge = self._text(), board.ms
        ms = self.press(button)
        after = self._text()
        done = board.events("fram", "flash", since=edge) or "PULL: " in after[3]
        if like_pull and (done or button != "pull"):  # a key is also deaf after another key
            self._heard_at = edge + DEAF_MS
        same_page = all(old[1:] == new[1:] for old, new in zip(before, after, strict=True))
        erased = any(event.ms <= edge + ms for event in board.events("erase", since=edge))
        probe.wait_until_idle(board)
        self.presses.append(Press(place, edge, ms, same_page, probe.loaded(board, edge), erased))
