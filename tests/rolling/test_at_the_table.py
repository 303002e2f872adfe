"""Split actions, senses, fetishes, health levels and the like, in `roll` and in `odds`."""

import pytest
import tomlkit

from characters import REED, YLVA

TARN = REED | {
    "abilities": {"alertness": 2, "brawl": 3, "athletics": 1, "occult": 1},
    "specialties": {"brawl": "Claws"},
    "backgrounds": {"ancestors": 3},
    "health": [0, 0, 1, 1, 2, 2, 5],
    "tests": [
        {"name": "Whistle", "fetish": 7, "roll": "gnosis"},
        {"name": "Whetted", "cost": "1 rage", "effect": "claw damage +2, claw difficulty -1"},
        {"name": "Mindspeak", "gift": True},
        {"name": "Bite", "roll": "dexterity + brawl + 1"},
    ],
}


@pytest.fixture
def shell(shell, tmp_path):
    for name, sheet in (("tarn", TARN), ("ylva", YLVA)):
        (tmp_path / f"{name}.toml").write_text(tomlkit.dumps(sheet), "utf-8")
    return shell


@pytest.mark.parametrize("command", ["roll", "odds roll"])
@pytest.mark.parametrize(
    ("line", "pool", "difficulty"),
    [
        ("claw --form glabro --with dodge", 2, 6),
        ("claw --form glabro --with dodge --split 3", 3, 6),
        ("punch --with dodge --with kick --split 2", 2, 6),
        ("punch --split 5", 5, 6),
        ("whistle", 4, 7),
        ("whistle --difficulty 6", 4, 6),
        ("per+alertness --form lupus", 5, 4),
        ("perception --form hispo --difficulty 8", 3, 7),
        ("claw --form crinos --effect whetted", 7, 5),
        ("str+brawl --wounds 2", 6, 6),
        ("str+brawl --wounds hurt", 5, 6),
        ("int+occult", 3, 6),
        ("ancestors", 3, 6),
        ("mindspeak", 4, 6),
        ("mindspeak --traits wits+alertness --cost '1 will'", 5, 6),
        ("damage --attack punch --wounds 5 --rule damage_wounds=yes", 1, 6),
    ],
)
def test_the_pool_and_the_difficulty(shell, command, line, pool, difficulty):
    found = shell.json(f"{command} {line} --sheet tarn.toml")
    assert (found["pool"], found["difficulty"]) == (pool, difficulty)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("claw --form glabro --with dodge --split 4", "3 dice at most"),
        ("punch --split 6", "5 dice at most"),
        ("punch --with will", "Will cannot be part of a split"),
        ("punch --with 1", "each action needs a die"),
        ("bite", "You cannot bite in Homid"),
        ("punch --wounds 9", "from 0 to 8"),
        ("punch --cost '1 rage'", "only by name"),
        ("mindspeak --cost gold", "--cost: should be like"),
    ],
)
def test_what_is_refused(shell, line, why):
    assert why in shell.error(f"roll {line} --sheet tarn.toml")


def test_a_wolfs_senses_hold_where_wits_does_perceptions_work(shell):
    assert shell.json("roll per+alertness --form lupus --sheet ylva.toml")["difficulty"] == 4


def test_a_sum_names_every_part_and_a_specialty_is_offered(shell):
    told = shell.text("roll punch --wounds 3 --sheet tarn.toml")
    assert "5  (3 Dexterity +3 Brawl -1 wound)" in told
    assert "Claws: give --specialty if it fits" in told


def test_every_ten_counts_twice_by_its_switch(shell):
    assert shell.json("roll 2 --dice 10,7 --rule tens_twice=yes")["successes"] == 3
    assert shell.json("odds roll 1 --rule tens_twice=yes")["successes"]["2"] == "1/10"
