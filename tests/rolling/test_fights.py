"""A fight's rolls, and pools as people type them to dice bots."""

from fractions import Fraction

import icepool
import pytest

REED = "--sheet reed.toml"


def chances(die):
    return {str(n): str(Fraction(ways, die.denominator())) for n, ways in die.items()}


@pytest.mark.parametrize(
    ("line", "pool", "difficulty", "ones_cancel"),
    [
        ("bite --form hispo", 8, 5, True),
        ("claw --form crinos", 7, 6, True),
        ("punch --wounds hurt", 5, 6, True),
        ("kick", 6, 7, True),
        ("dodge", 3, 5, True),
        ("regenerate --form crinos --wounds mauled", 6, 8, True),
        ("regenerate --breed lupus", 3, 8, True),
        ("remain-active", 4, 8, True),
        ("shift --form glabro", 7, 7, True),
        ("step-sideways --difficulty 9 --wounds mauled", 4, 9, True),
        ("damage --attack claw --hit 3 --form crinos", 11, 6, False),
        ("damage --attack rifle", 8, 6, False),
        ("soak --form crinos --harm aggravated", 6, 6, False),
        ("soak --rule damage_ones_cancel=true", 3, 6, True),
        ("soak --harm aggravated --effect 'moon hide=2'", 2, 6, False),
    ],
)
def test_each_rolls_pool_and_its_odds_by_icepool(shell, line, pool, difficulty, ones_cancel):
    rolled, odds = shell.json(f"roll {line} {REED}"), shell.json(f"odds roll {line} {REED}")
    assert (len(rolled["dice"]), rolled["difficulty"]) == (pool, difficulty)
    die = icepool.d10.map(lambda face: (face >= difficulty) - (ones_cancel and face == 1))
    assert odds["successes"] == chances((pool @ die).map(lambda net: max(net, 0)))


def test_initiative_is_a_total(shell):
    line = f"roll initiative {REED} --form crinos --wounds wounded"
    assert shell.json(f"{line} --dice 1") == {"pool": 1, "plus": 5, "dice": [1], "total": 6}
    assert "INITIATIVE 6" in shell.text(f"{line} --dice 1")
    assert shell.json(f"odds {line}")["totals"] == chances(icepool.d10 + 5)
    assert "Total" in shell.text(f"{line} --times 200")


@pytest.mark.parametrize(
    ("line", "fields", "words"),
    [
        ("damage --attack punch --dice 1,2,9", {"harm": "bashing"}, "1 DAMAGE  bashing"),
        ("soak --hit 3 --dice 1,7,8", {"successes": 2, "taken": 1}, "1 of 3 taken"),
        ("shift --to crinos --dice 2,2,2,2,6", {"form": "glabro"}, "now in Glabro"),
        ("remain-active --dice 8,9,2,2", {"healed": 2, "frenzy": "frenzy"}, "battle scar"),
        ("step-sideways --dice 6,7,2,2", {"seconds": 30}, "30 seconds"),
        ("step-sideways --dice 1,2,2,2", {"outcome": "botch"}, "trapped"),
        ("2 --extended 5 --so-far 3 --dice 7,8", {"total": 5}, "5 of 5 in all: done"),
        ("2 --extended 5 --so-far 3 --dice 1,2", {"total": 0}, "0 of 5"),
    ],
)
def test_what_follows_from_a_roll(shell, line, fields, words):
    assert fields.items() <= shell.json(f"roll {line} {REED}").items()
    assert words in shell.text(f"roll {line} {REED}")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("5d10", "5"),
        ("D10 + 2", "3"),
        ("7 5", "7 --difficulty 5"),
        ("dex+brawl", "dexterity+brawl"),
        ("wits + alertness - 2", "wits+alertness --penalty 2"),
        ("prim+stam -1", "primal-urge+stamina --penalty 1"),
        ("3 + wp", "3 --willpower"),
        ("punch+WP-1 8", "punch --willpower --penalty 1 --difficulty 8"),
        ("willp", "will"),
        ("bluff", "manipulation+subterfuge"),
    ],
)
def test_a_pool_as_typed_to_a_dice_bot(shell, typed, meant):
    for command in ("roll", "odds roll"):
        rest = f"{REED} --seed 1"
        assert shell.json(f"{command} {typed} {rest}") == shell.json(f"{command} {meant} {rest}")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("5d10>=7", "--difficulty"),
        ("5 diff 7", "--difficulty"),
        ("5 spec", "--specialty"),
        ("5 wp", "--willpower"),
        ("5d10!", "not rolled again"),
        ("1,7,10", "--dice"),
        ("5d6", "Only d10s"),
        ("7 15", "from 2 to 10, not 15"),
        ("7 5 --difficulty 6", "--difficulty is 6"),
        ("in+brawl", "Intelligence or Intimidation"),
        ("claw", "cannot claw in Homid"),
        ("damage", "--attack claw"),
        ("damage --attack stick", 'gives "stick" no damage'),
        ("damage --attack clow", 'Did you mean "claw"?'),
        ("punch --harm silver", "--harm belongs to `roll soak`"),
        ("soak --willpower", "Will cannot help soak"),
        ("soak --specialty", "no specialty"),
        ("soak --effect 'moon hide'", "Give the successes"),
        ("initiative 7", "no difficulty"),
        ("regenerate", "breed form"),
        ("remain-active --wounds hurt", "only for the Incapacitated"),
        ("honey tongue + wp", "a Gift's roll"),
    ],
)
def test_anything_else_is_explained(shell, line, why):
    assert why in shell.error(f"roll {line} {REED}")


def test_a_result_names_the_beads_that_count_and_a_rite_as_a_rite(shell):
    assert "5 Skill +1 weapon" in shell.text(f"pull sling {REED} --bonus 9")
    assert "Rite" in shell.text(f"pull mist rite {REED} --bonus 1").splitlines()[-1]


def test_a_combat_skill(shell):
    assert shell.json("pull --test combat --rage 4 --skill profession")["pull"] == 6
