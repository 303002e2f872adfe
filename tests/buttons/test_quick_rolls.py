"""The presses of the dice game's commonest jobs, on both builds. docs/guide.md gives the counts."""

from itertools import cycle
from statistics import mean

import pytest

from beadbag_sim import BUILDS

SIGRID = {
    **{"name": "Sigrid", "game": "dice", "auspice": "ahroun", "rank": 2, "rage": 6, "gnosis": 3},
    "attributes": {
        **dict.fromkeys(("strength", "dexterity"), 4),
        **dict.fromkeys(("stamina", "charisma", "wits", "resolve"), 3),
        **dict.fromkeys(("manipulation", "composure", "intelligence"), 2),
    },
    "abilities": {
        **dict.fromkeys(("brawl", "melee"), 4),
        **dict.fromkeys(("intimidation", "primal-urge"), 3),
        **dict.fromkeys(("alertness", "athletics", "leadership", "stealth", "survival"), 2),
        **dict.fromkeys(("empathy", "streetwise", "subterfuge", "drive", "firearms"), 1),
        **dict.fromkeys(("investigation", "medicine", "occult", "rituals"), 1),
    },
    "specialties": {"stealth": "Woods"},
    "tests": [
        {"name": "Klaive", "roll": "dexterity + melee", "damage": "strength + 2", "harm": "silver"},
        {"name": "Claw", "roll": "dexterity + brawl", "specialty": True},
        {"name": "Razor Claws", "cost": "1 rage", "effect": "claw damage +2"},
        {"name": "Resist Pain", "cost": "1 will", "effect": "no wound penalty"},
        {"name": "Falling Touch", "roll": "dexterity + medicine", "gift": True},
        {"name": "Spirit of the Fray", "effect": "initiative +10"},
        {"name": "True Fear", "roll": "strength + intimidation", "gift": True},
        {"name": "Baneskin", "fetish": 7, "roll": "gnosis"},
    ],
}


class Hand:
    """A player who takes the quickest way that the screen shows. Every die comes up 7."""

    def __init__(self, sit, build):
        self.player = sit(SIGRID, hardware=BUILDS[build])
        self.has_keys = build == "macropad"
        self.player.press("pull")  # the random source is checked before it is loaded
        self.player.rest()
        self.show(7)

    def show(self, face):
        self.player.device.entropy.draw = lambda count: bytes([face - 1]) * count

    def count(self):
        """The presses since it was last asked."""
        presses, self.player.presses = self.player.presses, 0
        return presses

    def pick_trait(self, name):
        name = name.replace("-", " ").capitalize()
        while self.has_keys:
            rows = self.player.device.screen()[1:4]
            cells = [row[first : first + 6].strip() for row in rows for first in (0, 7, 14)]
            self.player.key(cells.index(name[:6]) + 1 if name[:6] in cells else 9)
            if name[:6] in cells:
                return
        self.player.select(name)

    def pick_row(self, name):
        """On a MacroPad, by the key that its row names."""
        if not self.has_keys:
            return self.player.select(name)
        counted = self.player.presses
        self.player.move_to(name)
        self.player.presses = counted
        return self.player.key(int(self.player.current()[-1]))

    def pick_number(self, number):
        return self.player.key(number) if self.has_keys else self.player.select(str(number))

    def roll_pool(self, attribute, ability, difficulty, specialty=False):
        player = self.player
        player.test("Attribute + Ability")
        self.pick_trait(attribute)
        self.pick_trait(ability)
        if specialty:
            player.key(1) if self.has_keys else player.select("Specialty")
        if difficulty != 6:
            player.key(difficulty) if self.has_keys else player.move_to(
                f"Roll at diff {difficulty}"
            )
        player.press("pull")
        player.expect(f"diff {difficulty}")

    def initiative(self):
        self.player.key(1) if self.has_keys else self.player.test("Fight", "Initiative", "Roll")
        self.player.expect("TOTAL")

    def hit_and_damage(self):
        self.player.press("pull")
        self.player.expect("PULL: damage")
        self.player.press("pull", 2)
        self.player.expect("SILVER")


@pytest.mark.parametrize(("build", "most"), [("handheld", 13), ("macropad", 7)])
def test_a_new_pool_on_average(sit, build, most):
    """The attribute, the ability and the difficulty are three steps that add up, so it is enough
    that each attribute and each ability comes equally often, and that the difficulty does."""
    hand = Hand(sit, build)
    pairs = zip(cycle(SIGRID["attributes"]), SIGRID["abilities"])
    pools, difficulties = [], []
    hand.count()
    for attribute, ability in pairs:
        hand.roll_pool(attribute, ability, 6)
        pools.append(hand.count())
    for ability in ("melee", "stealth"):  # with no specialty, and with one that is passed over
        for difficulty in (6, 5, 7, 8):
            hand.roll_pool("strength", ability, difficulty)
            difficulties.append(hand.count())
    plain, offered = (mean(counts) - counts[0] for counts in (difficulties[:4], difficulties[4:]))
    assert mean(pools) + (17 * plain + offered) / 18 <= most


@pytest.mark.parametrize(("build", "more"), [("handheld", 2), ("macropad", 1)])
def test_the_sheets_specialty(sit, build, more):
    hand, counts = Hand(sit, build), []
    hand.show(10)
    for specialty, headline in ((False, "6 CRITICAL"), (True, "CRITICAL")):
        hand.count()
        hand.roll_pool("dexterity", "stealth", 7, specialty)
        counts.append(hand.count())
        hand.player.shows(headline, f"{12 if specialty else 6} of 6")
    assert counts[1] - counts[0] == more


@pytest.mark.parametrize(("build", "most"), [("handheld", 8), ("macropad", 5)])
def test_any_of_the_last_six_rolls_even_after_a_restart(sit, build, most):
    hand = Hand(sit, build)
    player, names = hand.player, ["Will", "Bluff", "True Fear", "Klaive", "Look threatening"]
    hand.roll_pool("manipulation", "intimidation", 6)
    for name in names:
        player.test(name, "Roll")
    del player.device.entropy.draw
    player.power_cycle()
    names = [*reversed(names), "Manipulation+Intimidation"]
    for place in range(6):
        name = names.pop(place)
        names.insert(0, name)
        hand.count()
        player.press("up")
        hand.pick_row(name)
        difficulty = 4 if player.headline == "6" else 6
        hand.pick_number(difficulty)
        assert hand.count() <= most
        assert f"diff {difficulty}" in (told := player.history()) and name[:9] in told


@pytest.mark.parametrize(("build", "most"), [("handheld", 30), ("macropad", 20)])
def test_the_first_round(sit, build, most):
    hand = Hand(sit, build)
    player = hand.player
    hand.count()
    hand.initiative()
    player.press("pull")
    player.select("Gain 1 Rage", "Crinos", "Extra action", "Klaive")
    hand.hit_and_damage()
    hand.hit_and_damage()
    player.key(8) if hand.has_keys else player.test("Soak a hit")
    hand.pick_number(3)
    hand.show(2)
    player.select("Aggravated", "Roll")
    player.press("pull")
    player.select("Gain 1 Rage")
    player.shows("Crinos Injured", "Rage 6")
    assert hand.count() <= most


@pytest.mark.parametrize(("build", "most"), [("handheld", 24), ("macropad", 16)])
def test_a_round_with_a_split_attack_and_dodge(sit, build, most):
    hand = Hand(sit, build)
    player = hand.player
    hand.count()
    hand.initiative()
    player.press("pull")
    player.select("Klaive", "Split")
    hand.pick_number(3)
    player.expect("3 dice diff 6")
    hand.hit_and_damage()
    player.key(4) if hand.has_keys else player.test("Dodge")
    player.expect("3 dice diff 5")  # the dodge's six are the smaller pool
    player.press("pull")
    assert hand.count() <= most
    player.expect("#5 Dodge")


@pytest.mark.parametrize(("build", "most"), [("handheld", 6), ("macropad", 4)])
def test_a_gift_in_a_fight(sit, build, most):
    hand = Hand(sit, build)
    player = hand.player
    hand.initiative()
    for gift in ("Razor Claws", "Resist Pain", "Falling Touch", "True Fear"):
        hand.count()
        player.key(5) if hand.has_keys else player.press("down")
        hand.pick_row(gift)
        player.press("pull")
        assert hand.count() <= most
        assert gift in player.history()
