"""Whether a kind of move is on offer, without making the moves.

A MacroPad lights its keys by this in every frame. A test holds it to the list of moves.
"""

from beadbag.play.state import State
from beadbag.play.steps import owed
from beadbag.sheet.character import Character


class Glance:
    def __init__(self, sheet: Character, state: State) -> None:
        free, dice = not owed(state), state.game == "dice"
        self.fights = free and dice and sheet.has("dexterity")  # initiative, attacks and a dodge
        self.spends_rage = free and dice and bool(sheet.rating("rage") or state.rage)
        self.has_own_tests = free and len(sheet.tests) > 0
        self.frenzies = sheet.can_frenzy() or bool(state.frenzy)
        self.shifts = free and sheet.garou
        self.takes_hits = free
        self.has_turns, self.heals = free and dice, free and state.wounds > 0
