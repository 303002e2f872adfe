"""Weapons, armour and effects, from `beadbag new` and from a roster."""

import re
from pathlib import Path

import pytest

from beadbag.sheet.check import check
from beadbag_tools.sheets import example, read_sheet


def test_new_asks_for_attributes_abilities_and_weapons(run, saved):
    answers = [
        *("Ylva", "both", "y", "7", "6", "3", "", "", "metis", "house"),
        *("4", "", "", "", "", "", "3", "5"),
        *("Brawl 3 Melee 2", "brawl 3, Primal urge 1; Sjövett 2"),
        *("Axe", "2", "dexterty", "", "7", "lots", "Strength + 3", "silver"),
        *("axe", ""),
    ]
    result = run("new", "a.toml", typed="\n".join(answers) + "\n")
    for words in (
        "Resolve is 2",
        "commas between",
        'mean "dexterity"',
        "should be like",
        "already",
    ):
        assert words in result.output
    sheet = read_sheet(Path("a.toml"))
    assert (sheet["breed"], sheet["attributes"]["strength"]) == ("metis", 4)
    assert sheet["abilities"] == {"brawl": 3, "primal-urge": 1, "sjövett": 2}
    axe = {"name": "Axe", "weapon": 2, "roll": "dexterity + melee", "difficulty": 7}
    assert sheet["tests"] == [axe | {"damage": "Strength + 3", "harm": "silver"}]
    uncommented = re.sub(r"(?m)^#(?=\S)", "", Path("a.toml").read_text("utf-8"))
    assert len(check(read_sheet(saved("b.toml", uncommented))).effects) == 1


def test_the_tabletop_example_has_each_kind_of_line():
    sheet = check(example("tabletop"))
    assert {test.power for test in sheet.tests} == {"gift", "rite", "fetish", "talen"}
    assert {effect.lasts for effect in sheet.effects} >= {"fight", "fights", "always"}
    assert sheet.weapons and any(test.skill for test in sheet.tests)


def roster(saved, column, cell):
    text = f"Name\tWill\tRage\tStr\tDex\t{column}\nA\t5\t4\t3\t3\t{cell}\n"
    return read_sheet(saved("a.tsv", text))


@pytest.mark.parametrize(
    ("column", "cell", "keys"),
    [
        (
            "Weapons",
            "X +2 (roll Dexterity+Melee, damage Strength+2, silver, skill hobby)",
            {"weapon": 2, "damage": "Strength+2", "harm": "silver", "skill": "hobby"},
        ),
        ("Gifts", "X (1 Will, no wound penalty)", {"cost": "1 Will", "effect": "no wound penalty"}),
        (
            "Gifts",
            "X (1 Rage, damage +2, Strength -1, in Crinos, Hispo, for a turn)",
            {"effect": "damage +2, Strength -1", "forms": "crinos, hispo", "lasts": "a turn"},
        ),
        ("Gifts", "X (roll Gnosis+2, soak +successes)", {"effect": "soak +successes"}),
        ("Gifts", "X (talen 3, bonus +1, pull 2)", {"talen": 3, "bonus": 1, "gift": False}),
        ("Armor", "X +1 (all tests -1, 4 fights)", {"armour": 1, "lasts": "4 fights"}),
    ],
)
def test_a_roster_holds_them_in_brackets(saved, column, cell, keys):
    (test,) = roster(saved, column, cell)["tests"]
    assert keys.items() <= test.items()


@pytest.mark.parametrize("cell", ["2", "Leather coat"])
def test_armour_without_a_name_and_a_rating_is_noted(saved, capsys, cell):
    assert "tests" not in roster(saved, "Armour", cell)
    assert "is left out" in capsys.readouterr().err


def test_a_weapons_damage_must_say_whether_it_adds_to_strength(refusal):
    text = "Name,Will,Rage,Weapons\nA,5,4,Axe (damage +2)\n"
    assert "damage Strength+2" in refusal("a.csv", text)


def test_after_a_colon_the_next_weapon_is_not_taken_for_an_effect(saved):
    tests = roster(saved, "Weapons", "Axe: roll Dexterity, Knife +1, Bow")["tests"]
    assert [test["name"] for test in tests] == ["Axe", "Knife", "Bow"]


@pytest.mark.parametrize(
    ("game", "target", "noted"),
    [
        ("beads", "damage", True),
        ("beads", "claw damage", True),
        ("beads", "soak", True),
        ("beads", "combat", False),
        ("both", "soak", False),
    ],
)
def test_an_effect_that_beads_cannot_use_is_noted(saved, capsys, game, target, noted):
    top = f'name = "A"\nwill = 5\nrage = 4\ngame = "{game}"\n'
    read_sheet(saved("a.toml", f'{top}[[tests]]\nname = "Fury"\neffect = "{target} +2"\n'))
    assert ("Try combat or toughness" in capsys.readouterr().err) == noted
