"""An honest player's evening, at the keeper: scenes, fights and extended rolls."""

import random
from contextlib import suppress

from beadbag.play import actions, attacks, fight, frenzy, opposed, rage_actions
from beadbag.play.catalogue import can_make, named_rolls
from beadbag.play.state import Refusal
from beadbag.rules import combat, named
from beadbag.rules.traits import FORMS


class Evening:
    """It makes no test twice running unless the rules ask for that, and heals only by the rules."""

    def __init__(self, keeper, seed):
        self.keeper, self.chance, self.last_name = keeper, random.Random(seed), ""

    def play(self, game, scenes):
        self.do(actions.play, game)
        kinds = [self.scene, self.scene, self.bead_fight]
        if game == "dice":
            self.do(rage_actions.see_moon, "full")
            kinds = [self.scene, self.scene, self.dice_fight, self.extended_roll, self.bluff]
        for _ in range(scenes):
            self.chance.choice(kinds)()

    def do(self, action, *details):
        with suppress(Refusal):
            return self.keeper.do(action, *details)

    def draw(self, test):
        with suppress(Refusal):
            return self.keeper.draw(test)

    def own_tests(self, *kinds):
        game, tests = self.keeper.state.game, self.keeper.sheet.tests
        return [t for t in tests if t.game in (game, "") and t.kind in kinds and not t.attack]

    def scene(self):
        sheet, game, chance = self.keeper.sheet, self.keeper.state.game, self.chance
        tests = [named.by_traits(game, "will"), named.by_number(game, chance.randint(1, 5))]
        tests += self.own_tests("plain", "gift")
        if game == "dice":
            tests += [test for test in named_rolls(sheet) if can_make(sheet, test)]
        for test in chance.sample(tests, 2):
            bonus = test.bonus + chance.choice((0, 0, 0, 0, 1, 2))
            if test.name != self.last_name and self.draw(test.but(bonus=bonus)) and test.game:
                self.last_name = test.name
            if game == "dice":
                self.do(actions.next_turn)
        if chance.random() < 0.3:
            self.do(actions.shift, chance.choice(FORMS))
        if chance.random() < 0.2:
            self.do(actions.regain, chance.choice(("will", "gnosis")))

    def bluff(self):
        test = named_rolls(self.keeper.sheet)[3].but(name="Talk them round")
        if test.name != self.last_name and (roll := self.draw(test)):
            self.last_name = test.name
            self.do(opposed.oppose, roll, self.chance.randint(0, 4), False)

    def extended_roll(self):
        research = named.by_traits("dice", "intelligence", "occult").but(goal=8)
        for _ in range(self.chance.randint(3, 8)):
            self.draw(research)
            if self.chance.random() < 0.5:
                self.do(actions.next_turn)

    def bead_fight(self):
        weapon = self.chance.choice([named.COMBAT.but(weapon=1), *self.own_tests("combat")])
        self.do(actions.shift, "crinos")
        for _ in range(self.chance.randint(2, 6)):
            self.draw(weapon)
            if self.chance.random() < 0.5:
                self.do(actions.hit, self.chance.randint(1, 2))
                if self.keeper.state.offer:
                    self.draw(named.FRENZY_PULL)
                self.do(actions.heal, False)
        self.do(frenzy.end)
        self.do(actions.end_fight)
        self.rest()

    def dice_fight(self):
        keeper, chance = self.keeper, self.chance
        for _ in range(chance.randint(2, 4)):
            self.draw(combat.INITIATIVE)
            self.draw(fight.shift_test(keeper.sheet, "crinos"))
            attack = attacks.attack_test(
                keeper.sheet, chance.choice(attacks.attack_choices(keeper.sheet, keeper.state))[0]
            )
            for _ in range(2 if self.do(rage_actions.extra_action) else 1):
                self.draw(attack)
                if keeper.state.attack:
                    self.draw(attacks.damage_test(keeper.sheet, keeper.state))
            for _ in range(chance.randint(0, 2)):
                self.draw(combat.DODGE)
            if self.do(fight.struck, chance.randint(1, 4), "lethal"):
                self.draw(fight.soak_test(keeper.sheet, keeper.state))
                if keeper.state.offer:
                    self.do(rage_actions.gain_rage, "Wound taken", False)
            self.draw(combat.REGENERATE)
            self.do(actions.next_turn)
        self.do(actions.end_fight)
        self.rest()

    def rest(self):
        while self.do(actions.heal, False):
            pass
