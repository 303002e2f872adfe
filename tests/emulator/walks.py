"""Games that between them reach every screen and every action. Each is played by a Rehearsal."""

from beadbag.store import journal, record
from beadbag_sim.device import is_macropad
from buttons.sheets import BEADS, DICE, FIGHTER, GEAR, LARGEST

CODE = ("pull", "up", "down", "up", "pull", "down")
FOUR_OF_EIGHT = [9, 2] * 4


def enter(player, code):
    for button in code:
        player.press(button)


def look(player, *labels):
    player.menu(*labels)
    player.press("down")
    player.rest()


def beads(player):
    player.number(5)
    player.power_cycle()
    player.shows("#1 Pull 5")
    player.menu("Form", "Crinos")
    player.test("Combat", "Weapon", "1", "Pull")
    player.test("Will", "Will point", "One success sure", "Adjust size", "-1", "Pull")
    player.test("Soothe", "Pull")
    player.test("Thick Fur", "Use it")
    player.test("Step sideways", "Inner city", "Large mirror", "Pull")
    player.test("Attune a fetish", "5", "Pull")
    player.test("Any number", "4", "Kind", "Plain", "Counts", "Fire", "Pull")
    player.menu("Will and Gnosis", "Spend Will")
    player.menu("Will and Gnosis", "Regain Gnosis")
    player.hit(3)
    player.menu("Heal")
    player.menu("Heal aggr.")
    player.menu("Correct", "Undo")
    player.menu("Correct", "Wounds", "Unhurt")
    player.menu("Heal")
    player.shows("You are not wounded")
    player.rest()

    player.test("Frenzy", "Full")
    player.pull(0, 2, 5)
    player.shows("FRENZY")
    player.press("pull")
    player.select("Delay")
    player.menu("Frenzy", "The minute is up")
    player.menu("Frenzy", "Frenzy is over")

    look(player, "Status")
    look(player, "Tally")
    player.menu("History")
    player.press("up", 3)
    player.press("pull")
    player.rest()
    player.hold("menu")
    player.shows("LOCKED")
    player.hold("menu")


def dice(player):
    player.menu("Device", "Reveal", "Off", "Colours", "Blue, orange", "Brightness", "Medium")
    player.select("About")
    player.rest()
    player.test("Attribute + Ability", "Wits", "Other", "Strength", "Difficulty", "7")
    player.select("Specialty", "Willpower", "Roll")
    player.test("Their successes", "2", "You defend")
    player.shows("Opposed roll")
    player.press("pull")
    player.number(12)
    player.roll(*[10, 1, 7] * 4)
    player.press("down")
    player.rest()
    player.menu("Next turn")
    player.menu("Spend Rage", "Extra action")
    player.menu("Spend Rage", "Shake off pain")
    player.menu("Spend Rage", "Instant Glabro")
    player.test("Soothe")
    player.shows("PULL: next turn")
    player.press("pull")
    player.select("Roll")
    player.menu("Take a hit", "1", "Gain 1 Rage")
    player.menu("Gain Rage", "See the moon", "New")
    player.menu("Game", "New night")
    player.menu("Game", "New game", "Yes, new game")

    player.menu("Gain Rage", "Passion", "Guard the pups")
    player.shows("RAGE RISES")
    player.menu("Undo the gain")
    player.menu("Gain Rage", "Combat begins")
    player.menu("Gain Rage", "Passion", "Avenge Torsten")
    player.press("pull")
    player.roll(*FOUR_OF_EIGHT)
    player.menu("Halt")
    player.menu("Next turn")
    player.test("Frenzy")
    player.roll(*FOUR_OF_EIGHT)
    player.menu("Berserk: Crinos")
    player.press("pull")
    player.menu("Frenzy", "Block")
    player.roll(*[2] * 5)
    player.press("pull")
    player.select("Come out", "Yes, it is over")
    player.roll(*[9] * 5)
    player.rest()
    look(player, "Status")


def dice_fight(player):
    """Two rounds and their aftermath. The power goes while a hit waits, and in its soak's save."""
    player.test("Resist Pain", "Use it")
    player.test("Fight", "Initiative")
    player.roll(5)
    player.press("pull")
    player.select("Crinos", "Extra action")
    player.rest()
    player.test("Razor Claws", "Use it")
    player.test("Claw")
    player.roll(9, 9, 9, 2, 2, 2, 2)
    player.press("pull")
    player.select("Their defence", "1")
    player.roll(*[9, 2] * 6)
    player.shows("6 AGGR.")
    player.test("Dodge")
    player.roll(*[2] * 5, 9)
    player.press("pull")
    player.select("3")
    player.shows("HIT BY 2")
    player.press("pull")
    player.test("Soak a hit", "3", "Lethal")
    player.power_cycle()
    player.shows("Soak 3 lethal")
    player.cut_in_a_save()
    player.shows("Soak 3 lethal")
    player.roll(9, *[2] * 5)
    player.shows("TOOK 2")
    player.press("pull")
    player.select("Gain 1 Rage")

    player.menu("Next turn")
    player.test("Regenerate")
    player.roll(9, *[2] * 5)
    player.press("up")
    player.select("Claw", "7")
    player.menu("Form", "Hispo", "Roll to shift")
    player.roll(*[2] * 8)
    player.menu("Soak a hit", "1", "Silver", "Take it unsoaked", "No Rage")
    player.menu("Bashing hit", "1", "No Rage")
    player.menu("Aggravated hit", "4", "No Rage")
    player.test("Remain active")
    player.roll(9, 9, 2, 2)
    player.shows("scar")
    player.press("pull")
    player.menu("Effects", "Razor Claws", "End it")
    look(player, "Status")


def dice_scene(player):
    player.test("Luna's Armor")
    player.roll(*[9, 2] * 3)
    player.test("Step sideways", "Downtown")
    player.roll(9, 9, 2, 2)
    player.number(2)
    player.select("Extended to", "3")
    player.roll(7, 7)
    player.shows("Total 2 of 3")
    player.test("Result in full")
    player.rest()
    player.menu("Correct", "Extended total", "1")
    player.menu("End the scene")


def bead_fight(player):
    player.test("Plate", "Use it")
    player.test("Draught", "Use it")
    player.test("Combat", "Combat Skill", "Hobby", "Pull")
    player.menu("Take a hit", "3")
    player.shows("Frenzy pull is due")
    player.power_cycle()
    player.menu("Form at once", "Crinos")
    player.test("Owl knife")
    player.cut_in_a_save()
    player.test("Owl knife", "Pull")
    player.shows("#2 Owl knife")
    player.menu("Aggravated hit", "2")
    player.test("Rite of Mist", "Pull")
    player.test("Frenzy", "Full")
    player.pull(0, 2)
    player.test("Frenzy", "Delay")
    player.test("Frenzy", "Got away from it")
    player.menu("Effects", "Plate", "Keep it")
    player.rest()
    player.menu("End the fight")
    player.menu("Correct", "Aggr. levels", "0")


def storyteller(player):
    """With the largest sheet, so each change rewrites most of nvm in a heap that is well used."""
    player.test("Any number", "3", "Pull")
    player.menu("Game", "Ratings", "Rage", "9", "Abilities", "Alertness", "1")
    player.rest()
    player.menu("Play dice")
    player.test("Attribute + Ability", "Strength", "Other")
    player.rest()
    player.menu("Game", "Switches", "Preset", "House")
    player.rest()
    player.menu("Game", "Seal")
    enter(player, CODE * 2)
    player.menu("Game", "Moon", "Full")
    enter(player, ["up"] * 6)
    player.shows("Wrong code")
    player.wait(6000)
    player.rest()
    player.menu("Game", "Open the seal")
    enter(player, CODE)
    player.menu("Game", "Clear history", "Yes, clear it")
    player.menu("Game", "Seal")
    enter(player, CODE * 2)
    player.menu("Game", "Break the seal", "Yes, break it")
    player.power_cycle()
    player.shows("BROKEN")


def troubles(player):
    player.menu("Device", "Self-test")
    enter(player, ("pull", "up", "menu", "down"))
    player.wait(7000)
    player.select("Yes", "Red", "Green", "Yes")
    player.shows("Self-test passed")
    player.press("pull")

    player.device.entropy.script(b"\xff" * 64)
    player.press("pull")
    player.shows("Random source stuck")
    player.press("pull")

    if player.device.hardware.fram:
        player.plug("fram", False)
        player.press("pull")
        player.shows("Not saved, so no result")
        player.press("pull")
        player.shows("FRAM is silent")
        player.plug("fram", True)
        player.press("pull")
    player.press("pull")
    player.shows("#1 Will")

    if not player.device.hardware.board.display:  # a MacroPad's own has no cable
        player.plug("display", False)
        player.wait(3000)
        enter(player, ("up", "pull", "menu"))
        player.plug("display", True)
        player.wait(3000)
        player.shows("Glabro")

    player.alter(1, record.summed(journal.MAGIC + bytes([journal.VERSION + 1, 0, 0, 0, 0]), 0))
    player.power_cycle()
    player.shows("Newer saved game")
    player.alter(1, b"JUNK")
    player.press("pull")
    player.shows("Memory damaged")
    player.menu("Yes, wipe it")
    player.wait(1000)
    player.shows("Ylva", "No saved game")


def first_start(player):
    player.select("6", "4")
    player.shows("Garou", "6 Skill 4 Fire")
    player.press("pull")


def sleep_through(player, ms):
    left_on = player.device.screen()
    player.wait(ms)
    assert not any(player.device.screen())
    player.press("down")
    player.wait(1000)
    assert player.device.screen() == left_on


def sleep(player):
    """On the battery: lightly, then deeply. The press that wakes it does nothing else."""
    player.test("Will", "Difficulty", "8")
    if not is_macropad(player.device):  # which stays lit for longer, and has one kind of sleep
        sleep_through(player, 50_000)
        sleep_through(player, 120_000)
    player.rest()
    player.menu("Take a hit", "1")
    player.shows("Gain 1 Rage")
    sleep_through(player, 700_000)


# Each with its sheet.
WALKS = {
    first_start: None,
    beads: BEADS,
    dice: DICE,
    dice_fight: FIGHTER | {"tests": GEAR},
    dice_scene: FIGHTER | {"tests": GEAR},
    bead_fight: BEADS | {"tests": GEAR},
    storyteller: LARGEST,
    troubles: BEADS,
    sleep: DICE,
}
