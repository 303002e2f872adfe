"""Random presses, and for speed the firmware's screens and keeper with nothing around them."""

import sys
from random import Random

from beadbag.keeper import Keeper, sealing
from beadbag.keeper.intake import storable
from beadbag.parts import DeviceInfo
from beadbag.ui.home.rage_offer import RageOffer
from beadbag.ui.home.screens import start_screens
from beadbag.ui.keypad import take_shortcut
from beadbag.ui.keys import HOLD, TAP
from beadbag.ui.resume import pack_place, resume
from beadbag_sim import BUILDS, chips

WEIGHTS = {"pull": 300, "up": 130, "down": 170, "menu": 130}
WEIGHTS |= {"wait": 25, "sleep": 20, "power-cycle": 4, "hold": 3}
WITH_KEYS = WEIGHTS | {"shortcut": 15, "number": 10}


def moves(seed, count, weights=WEIGHTS):
    """An arrow is pressed up to five times in a row, to get down long lists."""
    random, made = Random(seed), []
    while len(made) < count:
        (move,) = random.choices(list(weights), list(weights.values()))
        made += [move] * (random.choice((1, 1, 2, 3, 5)) if move in ("up", "down") else 1)
        if move == "hold" and random.random() < 0.9:  # or half the walk would be spent locked
            made += ["pull", "hold"]
    return made[:count]


class Memory:
    def __init__(self, chip, fitted=True):
        self.read, self.write, self.size = chip.read, chip.write, chip.size
        self.fitted = lambda: fitted


class Bare:
    """Nothing here catches an exception, as the main loop would."""

    def __init__(self, seed, sheet, sealed=False, fram=True, **kit):
        self._memories = Memory(chips.Fram(), fram), Memory(chips.Nvm())
        self._random, self._kit = Random(seed), kit
        self.visited = set()  # the modules that have opened a screen
        self.switch_on()
        if sheet:
            sealing.change_sheet(self.keeper, storable(sheet), "Sheet")
        if sealed:
            sealing.seal(self.keeper, ["pull"] * sealing.CODE_PRESSES)
        self.ui.go_home()

    def switch_on(self):
        self._now = 0
        self.keeper = Keeper(*self._memories, self._random.randbytes, lambda: self._now)
        kit = DeviceInfo()
        vars(kit).update(pins=BUILDS["handheld"].wires, **self._kit)
        self.ui = start_screens(self.keeper, kit, self._connect)
        self.ui.open = self._open
        self.ui.start()

    def _open(self, screen):
        self.visited.add(sys._getframe(1).f_globals["__name__"].rpartition(".")[2])
        type(self.ui).open(self.ui, screen)

    def _connect(self):
        self.keeper.open()
        self.ui.go_home()

    def wait(self, ms):
        self._now += ms
        self.ui.tick(self._now)
        self.keeper.tidy(ms > 10_000)

    def press(self, button):
        self.ui.press(button, self._now)
        if button == "menu":
            self.ui.press(TAP, self._now)
        self.wait(750)

    def make(self, move):
        if move == "wait":
            self.wait(self._random.choice((100, 2000, 12_000)))
        elif move == "hold":
            self.ui.press("menu", self._now)
            self.ui.press(HOLD, self._now)
        elif move == "power-cycle":
            self.switch_on()
        elif move == "sleep":
            kept = pack_place(self.ui)
            self.switch_on()
            resume(self.ui, kept)
        elif move == "shortcut":
            take_shortcut(self.ui, self._random.randint(1, 9), self._now)
            self.wait(750)
        elif move == "number" and (len(self.ui.screens) > 1 or self.keeper.state.game == "beads"):
            self.ui.enter_number(self._random.randrange(10), self._now)
            self.wait(750)
        elif move != "number":
            self.press(move)

    def shown(self):
        while self.ui.think():
            pass
        return *self.ui.text(), self.ui.ring()

    def go_back(self):
        if self.ui.locked:
            self.make("hold")
        for _ in range(30):
            if self.keeper.state.hit_levels and len(self.ui.screens) == 1:
                self.ui.screens[0].cursor = 0
                self.press("pull")  # a hit that waits cannot be left behind
            elif len(self.ui.screens) > 1 or isinstance(self.ui.screens[0], RageOffer):
                self.press("menu")  # the self-test's walk round the ring only takes time

    def head_for(self, labels):
        """Through the menu, as far as these labels are there."""
        self.go_back()
        self.press("menu")
        for label in labels:
            for _ in range(20):
                if any(line.startswith(">" + label) for line in self.ui.text()[0]):
                    self.press("pull")
                    break
                self.press("down")

    def finds_a_test(self):
        """As a lost player would: MENU until it rests, then UP, then PULL until it draws."""
        made = self.keeper.last.number
        for _ in range(3):
            self.go_back()
            for button in ("up", "pull", "pull", "pull", "pull"):
                self.press(button)
                if self.ui.screens[-1].title.startswith("Again"):
                    self.press("up")  # round the list, to a number of dice
                if self.keeper.last.number > made:
                    return True
        return False
