"""`award` and `raise`, and what `check` says of Rank."""

import json
import os
from pathlib import Path

import pytest

from beadbag_tools.drive import sheet_file
from beadbag_tools.sheets import read_each, read_sheet, read_whole

SHEET = """\
# Kim's Ahroun
name = "Brände"
Willpower = 4  # shaky
rage = 5
auspice = "ahroun"

# The fighting ones.
[abilities]
Brawl = 2  # since the moot

# What the sept knows.
[renown]
glory = 4
honour = 1

[[tests]]
name = "Sailor"
profession = 2
"""


def test_an_award_adds_lines_where_they_belong_and_leaves_play_alone(run, saved):
    path = saved("a.toml", SHEET)
    before = sheet_file(read_sheet(path))
    said = run("award", "a.toml", "./a.toml", "--experience", "9", "--wisdom", "10").output
    assert said.splitlines() == [
        "Brände: Experience 0 → 9, Temporary Wisdom 0 → 10.",
        "  A rite can turn ten temporary Wisdom into one permanent point.",
    ]
    expected = SHEET.replace('"ahroun"\n', '"ahroun"\nexperience = 9\n')
    assert path.read_text("utf-8") == expected + "\n[temporary_renown]\nwisdom = 10\n"
    assert sheet_file(read_sheet(path)) == before


def test_raises_are_paid_for_and_keep_the_comments(run, saved):
    path = saved("a.toml", "experience = 20\n" + SHEET)
    facts = json.loads(run("raise", "a.toml", "brawl", "--json").output)
    assert [facts[name] for name in ("trait", "from", "to", "cost", "experience")] == [
        *("brawl", 2, 3, 4, 16)
    ]
    for words in ("primal urge", "will", "sailor --cost 1", "Reed Song --level 1 --outside"):
        assert run("raise", "a.toml", *words.split()).exit_code == 0
    expected = SHEET.replace("2  # since the moot\n", "3  # since the moot\nprimal-urge = 1\n")
    expected = expected.replace("4  # shaky", "5  # shaky").replace("sion = 2", "sion = 3")
    gift = '\n[[tests]]\nname = "Reed Song"\ngift = true\nlevel = 1\n'
    assert path.read_text("utf-8") == "experience = 3\n" + expected + gift


@pytest.mark.parametrize(
    ("words", "code", "why"),
    [
        ("raise a.toml brawl --dry-run", 0, "for 4 experience"),
        ("award a.toml --glory 1 --dry-run", 0, "Nothing was changed"),
        ("raise a.toml rage", 2, "Rage 6 costs 5 experience, and Brände has 4"),
        ("raise a.toml lore", 2, "set a price with --cost"),
        ("raise a.toml brwl", 2, 'Did you mean "brawl"?'),
        ("raise a.toml str", 2, "has no Strength"),
        ("raise a.toml Staredown", 2, "For a new Gift give --level"),
        ("raise a.toml Staredown --outside", 2, "--level"),
        (f"raise a.toml {'x' * 31} --level 1", 2, "the most is 30"),
        ("award a.toml", 2, "Give what is awarded"),
        ("award a.toml b.toml --experience -1", 2, "Bo: Experience is 0 and would be -1"),
        ("award a.toml gone.toml --experience 1", 2, "No such file"),
    ],
)
def test_the_file_is_left_as_it_was(run, saved, words, code, why):
    path = saved("a.toml", text := "experience = 4\n" + SHEET)
    saved("b.toml", 'name = "Bo"\nwill = 1\nrage = 1')
    result = run(*words.split())
    assert (result.exit_code, why in result.output, path.read_text("utf-8")) == (code, True, text)


def test_a_full_disk_leaves_it_too(run, saved, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = saved("a.toml", SHEET)
    monkeypatch.setattr(os, "fsync", full)
    assert run("award", "a.toml", "--glory", "1").exit_code == 2
    assert (path.read_text("utf-8"), list(Path().iterdir())) == (SHEET, [path])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_and_line_ends_are_kept(run, saved, encoding):
    def as_saved(experience):
        return f"experience = {experience}\n{SHEET}".replace("\n", "\r\n").encode(encoding)

    path = saved("a.toml", as_saved('"3"'))
    run("award", "a.toml", "--experience", "2", "--encoding", "cp1252")
    assert path.read_bytes() == as_saved(5)


@pytest.mark.parametrize(
    "rest",
    [
        "abilities = {brawl = 1}\ntemporary_renown = {glory = 1}\ntests = [{name = 'A', pull = 1}]",
        "abilities.brawl = 1\n'Temporary Renown'.glory = 1\ntests = []",
        "[[tests]]\nname = 'A'\npull = 1\n[abilities]\nbrawl = 1\n[temporary-renown]\nglory = 1\n"
        "[[tests]]\nname = 'B'\npull = 1 # the last line has no end",
    ],
    ids=["inline", "dotted", "scattered"],
)
def test_any_way_of_writing_toml_is_rewritten(run, saved, rest):
    path = saved("a.toml", f"name = 'A'\nwill = 1\nrage = 1\n{rest}")
    run("award", "a.toml", "--experience", "10", "--glory", "1", "--honor", "3")
    for words in ("brawl", "melee", "Howl --level 1"):
        assert run("raise", "a.toml", *words.split()).exit_code == 0
    whole = read_whole(path)
    assert (whole.experience, whole.temporary) == (2, {"glory": 2, "honor": 3, "wisdom": 0})
    assert (whole.play["abilities"], whole.levels) == ({"brawl": 2, "melee": 1}, {"howl": 1})


def test_a_roster_is_never_written_but_its_cells_are_named(run, saved):
    text = "Name,Will,Rage,XP,Abilities,Gifts\nAnn,3,3,9,Brawl 2,\nBo,3,3,,,\n"
    path = saved("a.csv", text)

    def cells(*words):
        lines = run(*words, "--json").stdout.splitlines()
        return [cell for line in lines for cell in json.loads(line)["by_hand"]]

    assert cells("award", "a.csv", "--experience", "2") == [
        "a.csv, row 2, column D: make Experience 11.",
        "a.csv, row 3, column D: make Experience 2.",
    ]
    assert cells("award", "a.csv", "--character", "Bo", "--honour", "2") == [
        "a.csv, row 3: write 2 under a new heading, Temporary Honor."
    ]
    ann = ("raise", "a.csv", "--character", "Ann")
    assert cells(*ann, "brawl") == [
        "a.csv, row 2, column E: make Brawl 3.",
        "a.csv, row 2, column D: make Experience 5.",
    ]
    assert cells(*ann, "melee")[0] == 'a.csv, row 2, column E: add "Melee 1".'
    assert cells(*ann, "Howl", "--level", "1")[0] == 'a.csv, row 2, column F: add "Howl (level 1)".'
    assert path.read_text() == text


def test_a_folder_of_sheets_is_a_roster(run, saved, refusal):
    Path("pack").mkdir()
    assert "no .toml sheets" in run("check", "pack").output
    saved("pack/a.toml", 'player = "Kim"\nplays_with = "phone"\n' + SHEET)
    saved("pack/b.toml", bo := 'name = "Bo"\nwill = 1\nrage = 1')
    saved("pack/notes.txt", "Bring a torch")
    assert "and not notes.txt" in run("award", "pack", "--experience", "3").stderr
    assert run("raise", "pack", "--character", "Bo", "rage").exit_code == 0
    assert [read_whole(Path(f"pack/{name}.toml")).experience for name in "ab"] == [3, 2]
    assert [(draft.player, draft.plays_with) for draft, _ in read_each(Path("pack"))] == [
        ("Kim", "phone"),
        ("", "device"),
    ]
    saved("pack/c.toml", bo)
    assert "is also the name in" in run("check", "pack").stderr


def test_check_tells_of_rank_and_gives_the_whole_character(run, saved):
    more = '[temporary_renown]\nwisdom = 10\n[backgrounds]\n"Pure Breed" = 2\n'
    more += '[specialties]\nbrawl = "Claws"'
    saved("a.toml", f'tribe = "Fianna"\ngame = "dice"\nexperience = 3\n{SHEET}{more}')
    said = run("check", "a.toml").stdout
    assert "Rank 2 needs 1 more Wisdom. A rite can turn ten temporary Wisdom" in said
    assert "Bag" not in said
    facts = json.loads(run("check", "a.toml", "--json").stdout)
    assert facts == facts | {
        **{"tribe": "Fianna", "experience": 3, "rank_open": 1, "tests": ["Sailor"]},
        "renown": {"glory": 4, "honor": 1, "wisdom": 0},
        "backgrounds": {"pure-breed": 2},
        "specialties": {"brawl": "Claws"},
    }


def test_new_asks_for_the_whole_character(run):
    answers = "A\nboth\ny\n6\n5\n4\n1\nahroun\n\nlater\nMelee 4 (Axes)\n\nStaredown 2\nFianna\n"
    answers += "Boar (brawl +1)\nAllies\nAllies 2\n\nGlory 2, Honour 1\n5\n"
    assert "needs its rating" in run("new", "a.toml", typed=answers).output
    whole = read_whole(Path("a.toml"))
    assert (whole.tribe, whole.totem, whole.experience) == ("Fianna", "Boar", 5)
    assert (whole.levels, whole.renown["honor"]) == ({"staredown": 2}, 1)
    assert (whole.play["backgrounds"], whole.play["specialties"]) == (
        {"allies": 2},
        {"melee": "Axes"},
    )
    assert whole.play["tests"][-1] == {"name": "Boar", "effect": "brawl +1"}
