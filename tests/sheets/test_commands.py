import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from beadbag_tools.sheets import EXAMPLES, entries, example, read_sheet
from sheets.reading import read_all

ROSTER = "name,will,rage,gnosis,camp\nÅsa,3,6,2,A\nÖrn,11,x,1,B\n"
ANSWERS = 'Åsa "Grå"\n{game}\ny\n7\n6\n3\n2\nAhroun\n'


def test_check_gives_a_json_line_for_each_character(run, saved):
    saved("a.csv", "name,will,rage,extra beads\nÅsa,3,6,Wyrm 2 (purple)\nÖrn,7,2,")
    result = run("check", "--json", "a.csv")
    assert (result.exit_code, result.stderr) == (0, "")
    bag = {"skill": 5, "fire": 6, "wyrm": 2}
    facts = [json.loads(line) for line in result.stdout.splitlines()]
    assert [dict(list(each.items())[:5]) for each in facts] == [
        {"name": "Åsa", "will": 3, "rage": 6, "gnosis": 0, "bag": bag},
        {"name": "Örn", "will": 7, "rage": 2, "gnosis": 0, "bag": {"skill": 7, "fire": 3}},
    ]


def test_check_shows_the_sound_rows_and_every_fault(run, saved):
    result = run("check", str(saved("a.csv", ROSTER)))
    assert result.exit_code == 1
    assert result.stdout == "Åsa: Will 3, Rage 6, Gnosis 2. Bag: 5 Skill, 6 Fire.\n"
    note, will, rage, summary = result.stderr.splitlines()
    assert note == 'Note: a.csv: ignored the column "camp".'
    assert will.startswith("a.csv, row 3, column B: will") and "column C: rage" in rage
    assert summary == "Error: a.csv has 2 faults. 1 of its 2 characters can be played."


def test_check_goes_on_past_a_file_that_it_cannot_read(run, saved):
    result = run("check", "gone.toml", str(saved("a.csv", ROSTER)), str(EXAMPLES / "kinfolk.toml"))
    assert result.exit_code == 2
    assert "gone.toml: No such file" in result.stderr and "2 faults" in result.stderr
    assert "Tests: Hunting rifle, Vet, Birdwatching." in result.stdout
    assert result.stdout.endswith("1 character, no faults.\n")


def test_new_writes_the_answers_under_the_characters_name(run):
    assert run("new", typed=ANSWERS.format(game="")).exit_code == 0
    assert read_sheet(Path("åsa-grå.toml")) == {
        **{"name": 'Åsa "Grå"', "game": "both", "garou": True, "auspice": "ahroun"},
        **{"will": 7, "rage": 6, "gnosis": 3, "rank": 2},
    }


@pytest.mark.parametrize("game", ["beads", "dice", "both"])
def test_every_line_that_a_new_sheet_offers_can_be_used(run, saved, capsys, game):
    run("new", "a", typed=ANSWERS.format(game=game))
    text = re.sub(r"(?m)^#(?=\S)", "", Path("a.toml").read_text("utf-8"))
    sheet = read_sheet(saved("b.toml", text))
    assert sheet["tests"][0]["cost"] == "1 gnosis"
    assert ("attributes" in sheet) == (game != "beads")
    assert capsys.readouterr().err == ""


def test_new_asks_again_after_a_bad_answer_and_asks_kinfolk_less(run):
    result = run("new", "a.toml", typed="x" * 41 + "\nTove\nbead\nbeads\nn\n11\n4\n\n")
    assert "41 letters long" in result.output and 'Did you mean "beads"?' in result.output
    tove = {"name": "Tove", "game": "beads", "garou": False, "will": 4, "gnosis": 0}
    assert read_sheet(Path("a.toml")) == tove


@pytest.mark.parametrize("name", ["beads", "tabletop", "kinfolk"])
def test_new_copies_an_example_without_questions(run, name):
    assert run("new", "--example", name.upper()).exit_code == 0
    assert read_sheet(Path(f"{name}.toml")) == example(name)


@pytest.mark.parametrize("words", [("roster.csv",), ("roster.xlsx",), ("--example", "roster")])
def test_new_starts_a_roster(run, capsys, words):
    assert run("new", *words).exit_code == 0
    (written,) = Path().glob("roster.*")
    assert read_all(written) == read_all(EXAMPLES / "roster.csv")
    assert capsys.readouterr().err == ""


def test_new_replaces_a_file_only_when_told_to(run, saved):
    path = saved("ylva.toml", "mine")
    for words in (("ylva.toml",), ("ylva", "--example", "beads"), ()):
        result = run("new", *words, typed="Ylva\n")
        assert (result.exit_code, "--force" in result.stderr) == (2, True)
        assert "Will" not in result.stdout
    assert run("new", "ylva.toml", "--force", typed="Ylva\n").exit_code == 2  # the answers ran out
    assert path.read_text() == "mine"
    assert run("new", "ylva.toml", "--force", "--example", "beads").exit_code == 0
    assert read_sheet(path) == example("beads")


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (("a.csv", "--example", "beads"), "ends in .toml"),
        (("a.toml", "--example", "roster"), "ends in .csv or .xlsx"),
        (("nowhere/a.toml",), "no folder nowhere"),
        (("a.toml",), "Nothing was written"),
    ],
)
def test_new_says_why_it_wrote_nothing(run, words, why):
    result = run("new", *words)
    assert (result.exit_code, list(Path().iterdir())) == (2, [])
    assert why in result.stderr


def test_the_commands_load_no_reader_until_they_run():
    program = "import sys, beadbag_tools.commands.new, beadbag_tools.commands.check as _;"
    program += "print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "beadbag_tools.commands.new" in loaded
    assert not {"beadbag_tools.sheets", "openpyxl"} & set(loaded)


def test_check_notes_letters_that_the_display_lacks(run, saved):
    saved("a.csv", "name,will,rage,hobbies\nÅsa Ærø,3,3,Café\nŁucja 🐺,3,3,Šah\nBo,3,3,Šah")
    result = run("check", "a.csv")
    assert result.exit_code == 0
    assert result.stderr.splitlines() == [
        'Note: a.csv, row 3: The display lacks Ł 🐺 Š, so it shows "Łucja 🐺" as "□ucja □".'
        " So it is with 1 more name.",
        'Note: a.csv, row 4: The display lacks Š, so it shows "Šah" as "□ah".',
    ]


@pytest.mark.parametrize(
    ("heads", "cells", "fault"),
    [
        ("gifts", ";".join(f"G{n}" for n in range(700)), "column D: tests: come to over 40;"),
        (
            "gift 1,gift 2,gift 3",
            ",".join(["a;b;c;d;e;" * 6] * 3),
            "column E: tests: come to over 40;",
        ),
        ("abilities", "a 1;" * 900, "column D: abilities: has over 50,"),
        ("gifts", "A (" + "x;" * 900, 'column D: "A": has over 16 details'),
        ("passions", "a;" * 900, "column D: passions: has over 50,"),
    ],
    ids=["gifts", "numbered columns", "abilities", "details", "passions"],
)
def test_an_overlong_list_is_refused_unread(run, saved, monkeypatch, heads, cells, fault):
    seen = []
    monkeypatch.setattr(entries, "tidy", lambda piece: seen.append(piece) or piece)
    saved("a.csv", f"name,will,rage,{heads}\nA,3,3,{cells}\nB,3,3")
    result = run("check", "a.csv")
    assert result.exit_code == 1
    assert f"a.csv, row 2, {fault}" in result.stderr
    assert result.stdout.startswith("B: ")
    assert "has 1 fault." in result.stderr
    assert len(seen) <= 51
