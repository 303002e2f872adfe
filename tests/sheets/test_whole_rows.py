"""The whole character in rosters and posts, and cells that could be read two ways."""

import csv
import io

import pytest

from beadbag_tools.sheets import read_all_whole, read_sheet, read_whole
from sheets.reading import read_all

ANN = {"name": "Ann", "will": 1, "rage": 1}


def table(*rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({name: 0 for row in rows for name in ANN | row}))
    writer.writeheader()
    writer.writerows(ANN | row for row in rows)
    return text.getvalue()


def post(row):
    return "".join(f"{heading}: {value}\n" for heading, value in (ANN | row).items())


@pytest.mark.parametrize("form", [table, post])
@pytest.mark.parametrize(
    ("cells", "keys"),
    [
        ({"Tribe": "Fianna", "XP (unspent)": 4}, {"tribe": "Fianna", "experience": 4}),
        ({"Hide": 1, "Heightened Senses": "••"}, {"hide": 1, "senses": 2}),
        ({"Health": "OK, 0, -1, -2, Incapacitated"}, {"health": [0, 0, 1, 2]}),
        ({"Soaks": "aggravated"}, {"soaks": "aggravated"}),
        ({"Renown": "Glory 4, Honour 1"}, {"renown": {"glory": 4, "honor": 1}}),
        ({"temporary_renown": "Glory 7"}, {"temporary-renown": {"glory": 7}}),
        (
            {"Honour (permanent)": 2, "Honour (temp)": 12},
            {"renown": {"honor": 2}, "temporary-renown": {"honor": 12}},
        ),
        (
            {"Backgrounds": "Kinfolk ••", "Pure Breed": 1, "Rites": 3, "Totem": 4},
            {"backgrounds": {"kinfolk": 2, "pure-breed": 1, "rites": 3, "totem": 4}},
        ),
        (
            {"Melee": "4 (Axes)", "Specialties": "Klaives (Melee); Brawl - Claws, Law: Litany"},
            {
                "abilities": {"melee": 4},
                "specialties": {"melee": "Axes, Klaives", "brawl": "Claws", "law": "Litany"},
            },
        ),
    ],
)
def test_each_key_is_a_column_and_a_line(saved, capsys, form, cells, keys):
    assert read_whole(saved("a.txt", form(cells))).table == ANN | keys
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("form", [table, post])
@pytest.mark.parametrize(
    "cells",
    [
        {"Health": "asthma"},
        {"Experience": "2 years of LARP"},
        {"Background": "Grew up in Oslo"},
        {"Mentor": "Old Bear"},
        {"XP (spent)": 30},
        {"Wealth": 3},
    ],
    ids=str,
)
def test_a_heading_over_something_else_is_named_and_left(saved, capsys, form, cells):
    assert read_whole(saved("a.txt", form(cells))).table == ANN
    said = capsys.readouterr().err
    assert f'"{next(iter(cells))}"' in said and "did you mean" not in said


@pytest.mark.parametrize("cell", ["lots", "1,000"])
def test_one_odd_cell_among_numbers_is_a_fault(refusal, cell):
    said = refusal("a.csv", table({"XP": 3}, {"name": "Bo", "XP": cell}))
    assert said.startswith("a.csv, row 3, column D: experience: should be a whole number")


@pytest.mark.parametrize("form", [table, post])
@pytest.mark.parametrize(
    ("heading", "meant"),
    [
        ("Gnossis", "Gnosis"),
        ("Gnosis pool", "Gnosis"),
        ("Current Gnosis", "Gnosis"),
        ("Tough", "Toughness"),
        ("Strenght", "Strength"),
        ("Melle", "Melee"),
        ("Experiance", "Experience"),
    ],
)
def test_a_rating_is_never_0_beside_a_heading_that_nearly_names_it(refusal, form, heading, meant):
    assert f"{heading}: has numbers, but nothing is called {meant}" in refusal(
        "a.txt", form({heading: 3})
    )


@pytest.mark.parametrize("form", [table, post])
@pytest.mark.parametrize(
    "cell",
    [
        "A (1); B 1; C ••",
        "A (level 1, 1 Gnosis), B, 1, C (Lvl 2)",
        "A - 1; B level 1; C – Lvl 2",
        "(1) A, B, (2) C",
        "Level 1: A; B; Level 2: C (1 Rage)",
    ],
)
def test_a_gifts_level(saved, form, cell):
    assert read_whole(saved("a.txt", form({"Gifts": cell}))).levels == {"a": 1, "b": 1, "c": 2}


@pytest.mark.parametrize(
    ("column", "cell", "tests"),
    [
        ("Weapons", "Sword, silver, Bow", [("Sword, silver", 0), ("Bow", 0)]),
        ("Weapons", "Sword +1 (silver)", [("Sword, silver", 1)]),
        ("Weapons", "Pistol, Heavy +2, Axe, +1", [("Pistol, Heavy", 2), ("Axe", 1)]),
        ("Weapons", "Silver knife, Long bow", [("Silver knife", 0), ("Long bow", 0)]),
        ("Weapons", "Axe (roll 5, damage 4), silver", [("Axe", 0)]),
        ("Gifts", "Howl, 1 Gnosis, pull Will, Roll Over", [("Howl", None), ("Roll Over", None)]),
    ],
)
def test_what_follows_a_comma_may_belong_to_the_name_before(saved, column, cell, tests):
    sheet = read_sheet(saved("a.csv", table({column: cell})))
    assert [(test["name"], test.get("weapon")) for test in sheet["tests"]] == tests


@pytest.mark.parametrize("cell", ["Tec 9", "AK 4", "Mk 2"])
def test_a_number_that_may_be_a_model_is_asked_about(refusal, cell):
    assert "could be a bonus or part of its name" in refusal("a.csv", table({"Weapons": cell}))


def test_a_totem_is_written_once_for_its_pack(saved):
    rows = [
        {"name": "A", "Totem": "boar"},
        {"name": "B", "Totem": "Boar (brawl +1, hide +1)", "Pack": "Tusks"},
        {"name": "C", "Pack": "tusks"},
        {"name": "D", "Totem": "Owl"},
        {"name": "E"},
    ]
    wholes = read_all_whole(saved("a.csv", table(*rows)))
    boar = ("Boar", [{"name": "Boar", "effect": "brawl +1, hide +1"}])
    assert [(whole.totem, whole.play.get("tests")) for whole in wholes] == [
        *[boar] * 3,
        ("Owl", None),
        ("", None),
    ]


def test_a_misspelt_totem_is_not_left_without_its_effects_in_silence(saved, capsys):
    rows = [{"name": name, "Totem": name} for name in ("Boar (brawl +1)", "Baor", "Bear")]
    read_all_whole(saved("a.csv", table(*rows)))
    note = 'Note: a.csv, row 3, column D: totem: gets no effects. Did you mean "Boar"?\n'
    assert capsys.readouterr().err == note


def test_two_packs_may_follow_one_totem_differently(saved, refusal):
    rows = [
        {"name": "A", "Totem": "Boar (brawl +1)", "Pack": "Tusks"},
        {"name": "B", "Totem": "Boar (brawl +2)", "Pack": "Bristles"},
    ]
    sheets = read_all(saved("a.csv", table(*rows, {"Totem": "Boar", "Pack": "Bristles"})))
    assert sheets[2]["tests"] == [{"name": "Boar", "effect": "brawl +2"}]
    assert "differs between row 2 and row 3" in refusal("a.csv", table(*rows, {"Totem": "Boar"}))


@pytest.mark.parametrize("cell", ["Boar: brawl +1", "Boar (brawl +1), Owl"])
def test_a_totems_effects_are_not_lost(refusal, cell):
    assert 'should be like "Boar (' in refusal("a.csv", table({"Totem": cell}))


NESTED = """\
name: Ann
gifts:
  - name: Reed Song
    level: 2
    cost: 1 Gnosis
    source: page 12
  - Staredown
  - name: Howl
mentor:
  name: Old Bear
  rank: 4
temporary renown:
  glory: 7
specialties:
  melee: Axes
will: 1
rage: 1
"""


def test_an_indented_name_is_no_new_character(saved, capsys):
    (whole,) = read_all_whole(saved("a.md", NESTED))
    assert whole.table == ANN | {
        "temporary-renown": {"glory": 7},
        "specialties": {"melee": "Axes"},
        "tests": [
            {"name": "Reed Song", "gift": True, "level": 2, "cost": "1 Gnosis"},
            {"name": "Staredown", "gift": True},
            {"name": "Howl", "gift": True},
        ],
    }
    said = capsys.readouterr().err
    assert all(line in said for line in ("source: page 12", "name: Old Bear", "rank: 4"))


@pytest.mark.parametrize(
    "under", ["## Gifts\n\n- Name: Howl", "Gifts:\n- cost: 1 Will\n  name: Howl"]
)
def test_nor_is_one_in_a_list_without_indents(saved, under):
    (sheet,) = read_all(saved("a.md", post({}) + under))
    assert [test["name"] for test in sheet["tests"]] == ["Howl"]


def test_characters_may_all_be_indented(saved):
    text = "cast:\n  - name: Ann\n    will: 1\n    rage: 1\n  - name: Bo\n    will: 1\n    rage: 1"
    assert read_all(saved("a.md", text)) == [ANN, ANN | {"name": "Bo"}]


def test_one_character_gets_only_the_notes_that_bear_on_it(saved, capsys):
    text = "A title\nName,Will,Rage,Gnosis,Camp\nAnn,1,1,1,x\nBo,1,1\nHåkon,1,1,1,x"
    path = saved("a.csv", text.encode("cp1252"))
    for name, notes in (("Ann", []), ("Bo", ["row 4: fewer cells"]), ("Håkon", ["a best guess"])):
        read_sheet(path, name)
        said = capsys.readouterr().err.splitlines()
        assert all(note in line for note, line in zip(notes, said, strict=True))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a line,of talk\n" * 50 + table({}), "in its first 50 filled rows"),
        ("," * 210 + "Name,Will,Rage\n" + "," * 210 + "Ann,1,1", "over 200 columns"),
        (f"Name,Will,Rage{',' * 250}Gnosis\nAnn,1,1{',' * 250}3", "over 200 columns"),
    ],
    ids=["headings", "all columns", "one column"],
)
def test_past_a_limit_the_message_names_it(refusal, text, limit):
    assert limit in refusal("a.csv", text)
