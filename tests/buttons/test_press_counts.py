"""Each common job, from the resting screen, in its worst case. docs/guide.md gives the counts."""

import pytest

from buttons.sheets import BEADS, DICE, FIGHTER
from buttons.test_frenzy import give_in, rise
from characters import YLVA

FORMS = ("Homid", "Glabro", "Crinos", "Hispo", "Lupus")


def count(player, button, *labels):
    """The presses, once it is clear that the job was done."""
    before, written = player.presses, player.device.fram.written
    player.press(button)
    player.select(*labels)
    if player.device.fram.written == written:
        player.press("pull")
    assert player.device.fram.written > written, player.device.screen()
    return player.presses - before


def frenzied(player, sheet):
    if sheet is DICE:
        give_in(rise(player, 4))
        player.menu("Next turn")
    else:
        player.test("Frenzy", "Full")
        player.pull(0, 2)


both_games = pytest.mark.parametrize("sheet", [BEADS, DICE], ids=["beads", "dice"])


@both_games
def test_repeat_the_last_test(sit, sheet):
    player = sit(sheet)
    count(player, "down", "Will")
    assert count(player, "pull") == 1
    count(player, "down", "Soothe")
    assert count(player, "pull") == 2


def test_pull_any_number_from_1_to_10(beads):
    player = beads()
    assert max(count(player, "up", str(size)) for size in (8, 7, 5, 2, 8, 3, 9, 10, 1, 6, 4)) == 7


@pytest.mark.parametrize(
    ("sheet", "job"),
    [(BEADS, job) for job in ("Will", "Combat", "Frenzy", "Klaive", "Soothe", "Tracker")]
    + [(DICE, job) for job in ("Will", "Frenzy", "Bite", "Soothe", "Soak")],
)
def test_will_combat_frenzy_or_one_of_the_first_three_named_tests(sit, sheet, job):
    player = sit(sheet)
    player.moon("New")
    player.menu("Form", "Crinos")
    count(player, "down", "Combat" if sheet is BEADS else "Bluff")
    assert count(player, "down", job) <= 6


@both_games
def test_change_form(sit, sheet):
    player = sit(sheet)
    steps = (1, 3, 1, 0)  # each distance round the list
    assert max(count(player, "menu", "Form", FORMS[step]) for step in steps) <= 7


@both_games
def test_spend_and_regain_will_and_gnosis(sit, sheet):
    player = sit(sheet)
    for job in ("Spend Will", "Spend Gnosis", "Regain Will", "Regain Gnosis"):
        assert count(player, "menu", "Will and Gnosis", job) <= 7


@pytest.mark.parametrize("job", ["Gain Rage", "Spend Rage"])
def test_gain_or_spend_rage_for_any_cause(dice, job):
    player = dice()
    player.menu(job)
    for cause in player.offered():
        player = dice(passions=["Guard the pups"])
        player.moon("Full")
        assert count(player, "menu", job, cause) <= 7


def test_the_farthest_of_six_passions(dice):
    player = dice(passions=list("ABCDEF"))
    assert count(player, "menu", "Gain Rage", "Passion", "D") == 8


@both_games
@pytest.mark.parametrize("in_frenzy", [False, True])
def test_take_a_hit_of_four_levels(sit, sheet, in_frenzy):
    player = sit(sheet)
    if in_frenzy:
        frenzied(player, sheet)
    assert count(player, "menu", "Take a hit", "4", *["Gain 1 Rage"] * (sheet is DICE)) <= 10


@pytest.mark.parametrize("in_frenzy", [False, True])
def test_next_turn(dice, in_frenzy):
    player = dice()
    if in_frenzy:
        frenzied(player, DICE)
    assert count(player, "menu", "Next turn") == 2


def test_any_attribute_and_ability(dice):
    """The two lists do not depend on each other, so the farthest of each is the worst."""
    player = dice()

    def roll(attribute, ability):
        return count(player, "down", "Attribute + Ability", attribute, ability)

    attribute = max(YLVA["attributes"], key=lambda name: roll(name, "Alertness"))
    count(player, "down", "Bluff")
    assert max(roll(attribute, name.replace("-", " ")) for name in YLVA["abilities"]) <= 16


@pytest.mark.parametrize("in_frenzy", [False, True])
def test_a_round_of_bead_combat_after_the_first(beads, in_frenzy):
    player = beads()
    if in_frenzy:
        frenzied(player, BEADS)
    count(player, "down", "Klaive")
    player.hit(1)
    pull = count(player, "pull")
    player.expect("DAMAGE")
    assert pull + count(player, "menu", "Take a hit", "2") + count(player, "menu", "Heal") <= 16


def claw_and_damage(player):
    player.roll(10, 10, *[2] * 5)
    before = player.presses
    player.press("pull")
    player.roll(*[7] * 10)
    assert (player.headline, player.presses - before) == ("10 AGGR.", 2)


def soak_a_hit_of_three(player):
    player.test("Soak a hit", "3", "Aggravated")
    player.roll(7, 7, *[2] * 4)
    assert player.headline == "TOOK 1"
    player.press("pull")
    player.select("Gain 1 Rage")


def test_a_first_round_of_dice_combat_and_a_later_one(sit):
    player = sit(FIGHTER)
    count(player, "down", "Bluff")
    player.rest()
    player.presses = 0
    player.test("Fight", "Initiative")
    player.roll(5)
    player.press("pull")
    player.select("Crinos", "Extra action", "Claw")
    claw_and_damage(player)
    claw_and_damage(player)
    soak_a_hit_of_three(player)
    player.shows("Crinos Bruised", "Rage 3")
    assert player.presses == 28
    player.presses = 0
    player.menu("Next turn")
    claw_and_damage(player)
    soak_a_hit_of_three(player)
    assert player.presses <= 14


@pytest.mark.parametrize("way", [("Bluff",), ("Fight", "Punch")])
@pytest.mark.parametrize("difficulty", [4, 8])
def test_the_last_roll_again_at_another_difficulty(sit, way, difficulty):
    player = sit(FIGHTER)
    count(player, "down", *way)
    assert count(player, "up", way[-1], str(difficulty)) == 5
    assert f"diff {difficulty}" in player.history()


def test_the_next_roll_of_an_extended_action(dice):
    player = dice()
    count(player, "down", "Will", "Extended to", "20")
    assert count(player, "pull") == 1
    player.expect("of 20")
