"""Plays seeded games on the portable layers, and prints all that a player would see.

It runs on CPython and on MicroPython, so it keeps to what both have. Its one argument is the
folder that holds the `beadbag` package.
"""

import json
import sys
from binascii import crc32

sys.path.insert(0, sys.argv[1])

from beadbag.keeper import Keeper, files
from beadbag.parts import DeviceInfo
from beadbag.rules.dice import Roll
from beadbag.rules.odds import Odds
from beadbag.sheet.check import Faulty, check
from beadbag.ui.home.screens import start_screens
from beadbag.ui.keys import HOLD
from beadbag.ui.resume import pack_place, resume

PRESSES = 2000
BUTTONS = ["pull"] * 4 + ["up"] * 2 + ["down"] * 3 + ["menu"] * 2
# Random presses seldom find these, so the player sometimes looks for one in the list that is open.
SOUGHT = ("Fight", "Initiative", "Claw", "Soak a hit", "Dodge", "Rakklor", "Brynja", "Heal")
SHEET = {
    "name": "Åsa Örnöga",
    "rage": 8,
    "gnosis": 4,
    "auspice": "Ahroun",
    "attributes": {
        "strength": 3,
        "dexterity": 3,
        "stamina": 2,
        "charisma": 2,
        "composure": 2,
        "wits": 3,
        "resolve": 3,
    },
    "abilities": {"brawl": 3, "Primal Urge": 2, "Kailindo": 1, "Örtkunskap": 2},
    "backgrounds": {"Ancestors": 1},
    "specialties": {"brawl": "Klor"},
    "health": [0, 0, 1, 1, 2, 2, 5],
    "passions": ["Skogen", "Min lillebror"],
    "beads": [{"name": "Wyld", "colour": "#40c0ff", "count": 2}],
    "tests": [
        {"name": "Spjut", "weapon": 2, "roll": "strength + brawl", "specialty": True},
        {"name": "Glödsång", "pull": "gnosis", "roll": "rage", "cost": "1 will"},
        {"name": "Törnhud", "cost": "1 gnosis"},
        {"name": "Rakklor", "cost": "1 rage", "effect": "claw damage +2, strength +1"},
        {"name": "Brynja", "armour": 1, "effect": "all tests -1", "lasts": "2 fights"},
        {"name": "Épée", "weapon": 1, "roll": "wits + örtkunskap + ancestors"},
        {"name": "Ägg", "effect": "épée +2, ÉPÉE difficulty -1"},
    ],
}


class Generator:
    """Marsaglia's xorshift, since the two Pythons' `random` modules differ."""

    def __init__(self, seed):
        self.state = seed

    def number(self, limit):
        state = self.state
        state ^= state << 13 & 0xFFFFFFFF
        state ^= state >> 17
        self.state = state ^ state << 5 & 0xFFFFFFFF
        return (self.state >> 8) % limit

    def read(self, count):
        return bytes([self.number(256) for _ in range(count)])


class Chip:
    def __init__(self, size):
        self.size, self.data = size, bytearray(b"\xff" * size)

    def fitted(self):
        return self.size > 0

    def read(self, start, count):
        return bytes(self.data[start : start + count])

    def write(self, start, data):
        self.data[start : start + len(data)] = data


class Device:
    def __init__(self, sheet, fram_size, has_display, seed):
        self.file = sheet and json.dumps({"format": 1, "sheet": sheet}).encode()
        self.fram, self.nvm = Chip(fram_size), Chip(4096)
        self.info, self.chance, self.now = DeviceInfo(), Generator(seed), 0
        self.info.has_display = has_display
        self.switch_on()

    def switch_on(self):
        self.keeper = Keeper(self.fram, self.nvm, self.chance.read, lambda: self.now)
        self.ui = start_screens(self.keeper, self.info, self.connect)
        self.ui.start()

    def connect(self):
        self.keeper.open()
        print("files", files.offer(self.keeper, self.file, None))
        self.ui.go_home()

    def wake(self):
        kept = pack_place(self.ui)
        self.switch_on()
        resume(self.ui, kept)

    def press(self, button):
        self.ui.press(button, self.now)
        for _ in range(2):  # part of the way through a reveal, and after it
            self.now += 500
            self.ui.tick(self.now)
            while self.ui.think():
                pass
            self.show(button)
        self.keeper.tidy(True)

    def seek(self, label):
        for _ in range(30):
            if ">" + label in "".join(self.ui.text()[0]):
                self.press("pull")
                self.press("pull")
                return
            self.ui.press("down", self.now)

    def show(self, button):
        lines, headline = self.ui.text()
        ring = crc32(" ".join([str(colour) for colour in self.ui.ring()]).encode())
        print(button, "|".join(lines), headline, ring)


def play(device, presses):
    finger, seen = Generator(device.chance.state), 0
    for _ in range(presses):
        whim = finger.number(150)
        if whim == 0:
            device.switch_on()
        elif whim == 1:
            device.wake()
        elif whim == 2 or device.ui.locked:
            device.press(HOLD)
        elif whim < 25:
            device.seek(SOUGHT[finger.number(len(SOUGHT))])
        else:
            device.press(BUTTONS[finger.number(len(BUTTONS))])
        journal = device.keeper.journal
        while seen < journal.seq:
            seen += 1
            entry = device.keeper.entry(seen)
            print("saved", entry.kind, entry.text, entry.drawn, crc32(journal.record(seen)))


def main():
    play(Device(dict(SHEET, game="beads"), 32768, True, 1), PRESSES)
    play(Device(dict(SHEET, game="dice", rules="w20"), 32768, True, 2), PRESSES)
    play(Device(dict(SHEET, game="dice"), 0, True, 3), PRESSES)
    play(Device(None, 0, True, 4), PRESSES // 5)
    play(Device(SHEET, 32768, False, 5), PRESSES // 10)
    odds = Odds(Roll(size=40, specialty=True, ones_cancel=True)).finish()
    print("odds", sorted(odds.successes.items()), sorted(odds.outcomes.items()))
    try:
        check(dict(SHEET, rgae=1, rank=True, lore="två", rules={"halt": 3}, tests=[{"pull": []}]))
    except Faulty as faulty:
        print("faults", " ".join([str(fault) for fault in faulty.faults]))


main()
