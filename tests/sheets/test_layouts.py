"""Rosters in every layout. The seeded ones are made from a cast, which is what must come back."""

import csv
import io
import random
import re

import openpyxl
import pytest

from beadbag_tools.sheets import read_each, read_sheet
from beadbag_tools.sheets.columns import meaning
from beadbag_tools.sheets.drafts import PlaysWith
from beadbag_tools.sheets.files import read_drafts
from sheets.reading import read_all

NAMES = ["Åsa Grå", "Will", "Rage", "Law", "Seeks-the-Dawn", "O'Neil, Jr", "Örn; the Old", "Ünal"]
HEADINGS = {
    "name": ["Name", "CHARACTER ", "Character name", "What is your character's name?"],
    "will": ["Will", "Willpower (1-10)", "WP", "Max Willpower", "How much Will do you have?"],
    "rage": ["Rage", "Permanent Rage", "rage:", "Your Rage"],
    "gnosis": ["Gnosis", "Gnosis max", "What is your character’s Gnosis?"],
}
STRAYS = {"Camp": "Fianna", "Rage (spent)": "1", "Will you bring a tent?": "yes", "Paid": "7"}
REMARKS = ["Note: bring a torch", "Northern pack:", "# checked on Friday"]


def dressed(number, chance):
    dots = "●" * number + "○" * (10 - number)
    left = chance.randint(0, number)
    boxes = "■" * left + "□" * (10 - left)
    return chance.choice([f"{number}", f" {number} ", f"{number}.0", dots, f"{dots} {boxes}"])


def block(names, chance):
    """A row of headings in any order, a row for each name, and the sheets that they stand for."""
    keys = list(HEADINGS)[: chance.choice((3, 4))]
    sheets = [{"name": name} | {key: chance.randint(1, 9) for key in keys[1:]} for name in names]
    columns = [
        [chance.choice(HEADINGS[key])]
        + [sheet[key] if key == "name" else dressed(sheet[key], chance) for sheet in sheets]
        for key in keys
    ]
    for heading in chance.sample(list(STRAYS), chance.randint(0, 2)):
        columns.append([heading] + [STRAYS[heading]] * len(names))
    chance.shuffle(columns)
    return [list(row) for row in zip(*columns, strict=True)], sheets


def as_file(rows, chance, workbook=False):
    if workbook:
        book, data = openpyxl.Workbook(), io.BytesIO()
        for row in rows:
            book.active.append(row)
        book.save(data)
        return data.getvalue()
    text = io.StringIO()
    csv.writer(text, delimiter=chance.choice(",;\t|")).writerows(rows)
    return text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))


def test_any_layout_gives_the_cast_and_names_every_other_row(saved):
    for seed in range(150):
        chance = random.Random(seed)
        names = chance.sample(NAMES, chance.randint(1, 6))
        rows, cast, spare = [], [], set()

        def add_spare(row, rows=rows, spare=spare):
            rows.append(row)
            spare.add(len(rows))

        for _ in range(chance.randint(0, 2)):
            add_spare(["Autumn moot, 2027"])
        while names:
            size = chance.randint(1, len(names))
            (headings, *body), sheets = block(names[:size], chance)
            names, cast = names[size:], cast + sheets
            rows += [[""] * 3] * chance.randint(0, 2) + [headings]
            at = [meaning(heading) for heading in headings].index("name")
            for row in body:
                if chance.random() < 0.15:
                    add_spare([""] * at + [chance.choice(REMARKS)])
                rows.append(row)
            if chance.random() < 0.2:
                add_spare(["Total" if place == at else "9" for place in range(len(headings))])
        margin = [""] * chance.randint(0, 2)
        data = as_file([margin + row for row in rows], chance, workbook=seed % 10 == 0)
        drafts, notes = read_drafts(saved("a.csv", data))
        assert [(draft.sheet, draft.faults) for draft in drafts] == [(s, []) for s in cast], seed
        noted = re.findall(r"row (\d+) \(.*passed over", "\n".join(notes))
        assert set(map(int, noted)) == spare, seed


def test_any_turned_table_gives_the_cast(saved):
    for seed in range(100):
        chance = random.Random(seed)
        rows, cast = block(chance.sample(NAMES[2:], chance.randint(1, 6)), chance)
        turned = [["Autumn moot"], []][: chance.randint(0, 2)] + list(zip(*rows, strict=True))
        if {"Rage", "Law"} <= {sheet["name"] for sheet in cast}:
            continue  # Name, Rage, Law would be as good a row of headings
        drafts, _ = read_drafts(saved("a.csv", as_file(turned, chance, workbook=seed % 10 == 0)))
        assert [draft.sheet for draft in drafts] == cast, seed


def test_shuffled_rows_lose_nobody(saved):
    """As when a sheet is sorted with its headings: each character is read, or is a fault."""
    for seed in range(100):
        chance = random.Random(seed)
        rows, cast = block(chance.sample(NAMES, 5), chance)
        chance.shuffle(rows)
        drafts, _ = read_drafts(saved("a.csv", as_file(rows, chance)))
        assert sorted(d.name for d in drafts) == sorted(sheet["name"] for sheet in cast), seed
        assert all(draft.sheet in cast for draft in drafts), seed


@pytest.mark.parametrize(
    "text",
    [
        "| Name | Will | Rage |\n|:--|--:|---|\n| **Åsa** | 5 | 6 |",
        "Name,Will,Rage\n(in full),1-10,(dots)\nÅsa,5,6",
        ",Åsa\nWill,5\nRage,6",
        "Fill in,Name,Will\n,as it is printed,1-10\n\nName,Will,Rage\nÅsa,5,6",
        "Will,your mind\nRage,your anger\nGnosis,spirit\nRank,0-6\nName,Will,Rage\nÅsa,5,6",
        "Example,3,3\nName,Will,Rage\nÅsa,5,6",
        "Name,Rage,Will\nName,Will,Rage\nÅsa,5,6",
        "Name,Willpower,,Rage,\n,Temp,Perm,Temp,Perm\nÅsa,3,5,2,6",
        ",Willpower,,Rage,,Paid\nName,Max,Current,Dots,Spent,\nÅsa,5,3,6,2,9",
        "Name,Rage,Will,Will\nName,,(left),(rating)\nÅsa,6,3,5",
        "Your name,Name,Will,Rage,Strength (Crinos)\nKim,Åsa,5,6,7",
    ],
)
def test_what_stands_round_a_table_does_not_change_it(saved, text):
    assert read_all(saved("a.csv", text)) == [{"name": "Åsa", "will": 5, "rage": 6}]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ann,1,1\nName,Will,Rage\nCy,2,2", "row 1: looks like a character, but comes before"),
        ("Name,Will,Rage\nAnn,1,2\nPack,Rage,Will\nCy,2,1", 'row 3: no column is headed "Name"'),
        ("Name,Will,Rage,Rage max\nAnn,1,1,4", 'C and D are both Rage ("Rage" and "Rage max")'),
        ("Name,Ann,Cy\nWill,1,2\nRage,1,lots", "a.csv, column C, row 3: rage: should be"),
        ("Name,Ann\nWill,1\nRage,1\nName,Cy\nWill,2", "rows 1 and 4 are both Name"),
        ("Name,Will,Rage\nAnn,1,1\nName,Will,Rage\nAnn,2,2", "is also the name in row 2"),
        ("Name,Will,Rage\nAnn,●●●○○ ●○○○○,1", "should be a whole number"),
        ("Name,Will,Rage\nAnn,●●●● ●●,1", "should be a whole number"),
        ("Name,Will,Rage,Rank\nAnn,1,1,2 (Adren)", "should be a whole number"),
        ("Name,Will,Rage,Gifts\nAnn,1,1,\n,,," + "Howl; " * 9, "row 3, column A: name: is missing"),
        ("Name,Will,Rage,Gifts\nAnn,1,1,3", "is only the number 3"),
        ("Name,Will,Rage,Rules\nAnn,1,1,bonus cap = ja", 'should be yes or no, not "ja"'),
        ("Name,Will,Rage,Weapons\nAnn,1,1,Axe (Strength+3)", "could be its damage or an effect"),
        ("Name,Will\nAnn,1", 'not Garou, put "no" under a heading "Garou"'),
        ("\n".join(f"{h}{',1' * 201}" for h in ("Name", "Will", "Rage")), "a row instead"),
    ],
    ids=lambda text: text[:40],
)
def test_what_could_mean_two_things_is_refused_with_the_cause(refusal, text, words):
    assert words in refusal("a.csv", text)


def test_a_toml_sheet_is_told_its_own_way_to_mark_kinfolk(refusal):
    assert "add `garou = false`" in refusal("a.toml", 'name = "Ann"\nwill = 3')


@pytest.mark.parametrize(
    ("heading", "cell", "tests", "note"),
    [
        ("Weapons", "Axe 2", [{"name": "Axe", "weapon": 2, "gift": False}], "bonus of +2"),
        ("Weapons", "Colt 45", [{"name": "Colt 45", "weapon": 0, "gift": False}], ""),
        ("Weapons", "Model 9 +0", [{"name": "Model 9", "weapon": 0, "gift": False}], ""),
        ("Weapons", "Axe Str+2", [{"name": "Axe Str", "weapon": 2, "gift": False}], "in brackets"),
        ("Weapons", "A +2 / B +1", [{"name": "A +2 / B", "weapon": 1, "gift": False}], "one weap"),
        ("Talens", "Bane arrow", None, "these go under Tests"),
        ("Rank,Gnosis", "2", None, "row 2: fewer cells than there are headings"),
        ("Rank,Gifts", "2", None, ""),
    ],
)
def test_a_reading_that_may_surprise_gets_a_note(saved, capsys, heading, cell, tests, note):
    sheet = read_sheet(saved("a.csv", f"Name,Will,Rage,{heading}\nAnn,1,1,{cell}"))
    said = capsys.readouterr().err
    assert sheet.get("tests") == tests and note in said and bool(said) == bool(note)


@pytest.mark.parametrize("bullet", ["• ", "•", "- ", "* ", "1. ", "1) "])
def test_a_bullet_is_no_part_of_a_name(saved, bullet):
    text = f'Name,Will,Rage,Hobbies\nAnn,1,1,"{bullet}Chess\n{bullet}3D art"'
    assert [test["name"] for test in read_sheet(saved("a.csv", text))["tests"]] == [
        "Chess",
        "3D art",
    ]


def test_letters_that_were_guessed_are_shown_in_a_note(saved, capsys):
    read_all(saved("a.csv", "Name;Will;Rage\nHåkon;1;1".encode("cp1252")))
    assert "a best guess, by cp1252: Håkon." in capsys.readouterr().err


def test_the_encoding_can_be_named_and_leaves_unicode_alone(saved, run):
    text = "Name;Will;Rage\nHélène;1;1"
    saved("a.csv", text.encode("cp1252"))
    saved("b.csv", text.encode())
    said = run("check", "a.csv", "b.csv", "--encoding", "Windows-1252").output
    assert (said.count("Hélène:"), "guess" in said) == (2, False)
    picked = ("--sheet", "a.csv", "--character", "Hélène", "--encoding", "cp1252")
    assert run("pull", "will", *picked).exit_code == 0
    assert "a.csv is not saved as utf-8" in run("check", "a.csv", "--encoding", "utf-8").output
    for name in ("klingon", "base64"):
        assert "is not an encoding" in run("check", "a.csv", "--encoding", name).output


@pytest.mark.parametrize(
    ("name", "other"), [("Björn", "Søren".encode("cp1252")), ("Ольга", "Иван".encode("cp1251"))]
)
def test_a_file_in_two_encodings_is_refused(refusal, name, other):
    data = f"Name,Will,Rage\n{name},1,1\n".encode() + other + b",1,1"
    assert "two encodings: line 2 is UTF-8" in refusal("a.csv", data)


@pytest.mark.parametrize(
    ("heading", "meant"),
    [
        ("2. What is the name of your character?", "name"),
        ("Which Gifts does your character know? (One a line)", "gifts"),
        ("Are you Garou?", "garou"),
        ("Attributes [Wits]", "wits"),
        ("What is your real name?", "player"),
        ("Weapon (left hand)", "weapons"),
        *(
            (heading, None)
            for heading in (
                *("Will you come?", "Do you drive?", "What will you bring?", "Can help [Drive]"),
                *("Gnosis left", "Will (used)", "What is your current Rage?", "Tribe name"),
            )
        ),
    ],
)
def test_a_heading_means_only_what_it_asks_for(heading, meant):
    assert meaning(heading) == meant


def test_a_roster_says_who_plays_and_with_what(saved, capsys, run):
    text = "Name,Character,Will,Rage,Plays with\nKim,A,1,1,\nSam,B,1,1,Real beads\n"
    path = saved("a.csv", text + "Lo,C,1,1,my phone\n,D,1,1,fone")
    assert [(draft.name, draft.player, draft.plays_with) for draft, _ in read_each(path)] == [
        ("A", "Kim", PlaysWith.DEVICE),
        ("B", "Sam", PlaysWith.BEADS),
        ("C", "Lo", PlaysWith.PHONE),
        ("D", "", PlaysWith.DEVICE),
    ]
    assert 'took "fone" in row 5 to mean a device' in capsys.readouterr().err
    assert run("check", "a.csv").stdout.count("Plays with:") == 2
