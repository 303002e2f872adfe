"""A tour of every screen of play, and a hand that follows it on any device."""

import re
from collections.abc import Iterator

from beadbag.parts import BUTTONS
from beadbag_sim import Device, NotThere, Player
from beadbag_sim.device import KEYS, is_macropad

# Each route starts at rest. A button is pressed; any other word is an item to choose.
# "until" repeats a press, or a wait, until the screen has one of the words after it.
TOUR = """
up, up, pull, down
down, Combat, Weapon
down, Will, Will point
down, Will, Pull
down, Step sideways, pull, No mirror
down, Attune a fetish, pull
down, Any number, pull, Kind
down, Stone Skin, Use it
menu, Effects, pull, End it
menu, Form, Crinos
menu, Will and Gnosis, Spend Will
menu, Take a hit, up, pull
menu, Correct, Wounds
menu, Heal
menu, Status, down
menu, History, up, pull
menu, Tally
menu, Game, Moon, Full
down, Frenzy, pull until FRENZY, pull, Delay
menu, Frenzy, The minute is up
menu, Frenzy, Frenzy is over
menu, Game, New game, Yes
menu, Form, Homid
menu, Game, Ratings, Abilities, pull, up, pull
menu, Game, Ratings, Auspice
menu, Game, Clear history
menu, Game, Seal
menu, Device, Brightness
menu, Device, About
menu, Play dice
up, pull, Difficulty
down, Attribute + Ability, Wits, Other, pull, Roll, down, Result in full
down, Their successes, pull, You act
up, pull, up, pull
down, Stone Skin, Use it
down, Fight, Punch, Split
down, Fight, Initiative, Roll, pull, Gain 1 Rage, Crinos, Extra action, Claw, Roll, pull, pull
down, Dodge, Roll
menu, Soak a hit, pull, Aggravated, Roll, pull
menu, Next turn
menu, Take a hit, pull, Gain 1 Rage
down, Regenerate, Roll
menu, Spend Rage, Extra action
menu, Status
menu, End the fight
menu, Game, New game, Yes
menu, Game, Switches, Preset
menu, Gain Rage, Combat begins
menu, Gain Rage, Passion, pull, menu, Undo the gain
down, Frenzy, pull until FRENZY|THRALL, pull, Berserk, pull
menu, Frenzy, Come out, pull
menu, Game, New game, Yes
menu, Play beads
menu, Device, Self-test, pull, up, menu, down, wait until Each lit, Yes, Red, Green, Yes
"""
# A MacroPad goes on to each job of its keys, in both games.
KEY_TOUR = """
key3, key6
key7, Crinos
key8, key2
key9
up, key4
menu, Game, New game, Yes
menu, Form, Homid
menu, Play dice
key5, Stone Skin, Use it
key1
key7, Crinos, At once
key3
key2, Claw, key4, Roll, pull
key4, Roll
down, key2, key6, key4
down, Attribute + Ability, key4, key9, key1, key7, pull
up, key1, key5
key8, key3, Aggravated, Roll
key9
key6, key4
menu, Game, New game, Yes
"""
# The places in it that are editing, sealing or the self-test.
ADMIN = re.compile("Ratings|Switches|Clear history|Seal|Self-test")
WAIT_MS = 750
LONGEST_LIST, DEEPEST_MENU, MOST_TRIES = 80, 10, 200


def tour_for(device: Device) -> str:
    return TOUR.rstrip() + KEY_TOUR if is_macropad(device) else TOUR


class Hand:
    def __init__(self, device: Device) -> None:
        self._device, self._player = device, Player(device)

    def step(self, button: str, place: str) -> None:
        self._player.press(button)

    def _repeat(self, step: str, words: str, place: str) -> None:
        for _ in range(MOST_TRIES):
            if re.search(words, "\n".join(self._device.screen())):
                return
            if step in BUTTONS:
                self.step(step, place)
            else:
                self._device.wait(WAIT_MS)
        raise NotThere(f"{place} never came:", self._device.screen())

    def _choose(self, label: str, place: str) -> None:
        for _ in range(LONGEST_LIST):
            if re.match(rf"{re.escape(label)}\b", self._player.current()):
                self.step("pull", place)
                return
            self.step("down", f"{place} (on the way)")
        raise NotThere(f"There is no '{label}' for {place}:", self._device.screen())

    def _go_to_rest(self, place: str) -> None:
        for _ in range(DEEPEST_MENU):
            if self._device.screen()[3].startswith("PULL: "):
                return
            self.step("menu", f"back from {place}")
        raise NotThere(f"MENU does not lead back from {place}:", self._device.screen())

    def tour(self, routes: str) -> Iterator[str]:
        """Follow each line's route from rest and back, and pause after each of its steps."""
        self._go_to_rest("the start")
        for route in routes.strip().splitlines():
            steps = route.split(", ")
            for count, step in enumerate(steps, 1):
                place = ", ".join(steps[:count])
                repeated, _, words = step.partition(" until ")
                if words:
                    self._repeat(repeated, words, place)
                else:
                    (self.step if step in BUTTONS + KEYS else self._choose)(step, place)
                yield place
            self._go_to_rest(route)
