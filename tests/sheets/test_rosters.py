import csv
import io

import pytest

from beadbag_tools.errors import BadInput
from beadbag_tools.sheets import EXAMPLES, read_sheet
from sheets.reading import read_all

CLEAN = "name,will,rage,gnosis,auspice\nÅsa Grå,5,6,3,ahroun\nSeeks-the-Dawn,7,2,5,theurge\n"
BOTH = [
    {"name": "Åsa Grå", "will": 5, "rage": 6, "gnosis": 3, "auspice": "ahroun"},
    {"name": "Seeks-the-Dawn", "will": 7, "rage": 2, "gnosis": 5, "auspice": "theurge"},
]
HEADINGS, *ROWS = CLEAN.splitlines()
BODY = "\n" + "\n".join(ROWS)
FROM_EXCEL = """\
Autumn moot, 2027;;;;;
;;;;;
Character Name;Player;Willpower;RAGE ;Gnosis;Auspice
Åsa Grå ;A; 5;6;3;Ahroun
;;;;;
Seeks-the-Dawn;B;7;••;5,0;THEURGE
""".replace("\n", "\r\n")
MESSY = {
    **{code: FROM_EXCEL.encode(code) for code in ("utf-8-sig", "utf-16", "cp1252")},
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", " , "),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "trailing separators": CLEAN.replace("\n", ",,\n") + ",,,,\n",
    "split accents": CLEAN.replace("å", "a\u030a"),
    "headings with remarks": "Name:,Will Power (1-10),Permanent Rage,Gnosis*,auspice" + BODY,
    "group names": "Character,Attributes,,Abilities,Gifts\n" + CLEAN,
    "merged headings": "Name,Ratings,,,Auspice\n,Will,Rage,Gnosis," + BODY,
    "repeated headings": f"{HEADINGS}\n{ROWS[0]}\n{HEADINGS}\n{ROWS[1]}",
    "total": CLEAN + "Total,12,8,8,",
    "player's name": f"Name,Character,will,rage,gnosis,auspice\nA,{ROWS[0]}\nB,{ROWS[1]}\nC",
    "points left": f"{HEADINGS},Rage (current)\n{ROWS[0]},1\n{ROWS[1]},9",
}


@pytest.fixture
def row(saved):
    """Saves a roster of one, with these further columns."""

    def save(**cells):
        cells = {"name": "A", "will": 5, "rage": 5, **cells}
        text = io.StringIO()
        csv.writer(text).writerows([cells, cells.values()])
        return saved("a.csv", text.getvalue())

    return save


@pytest.mark.parametrize("form", MESSY)
def test_a_messy_roster_reads_as_a_clean_one(saved, form):
    assert read_all(saved("a.csv", MESSY[form])) == read_all(saved("b.csv", CLEAN)) == BOTH


@pytest.mark.parametrize("cell", ["3", "3.0", "3,00", "3e0", "３", "•••", "●●●○○", "* * *", "…"])
def test_a_number_may_be_written_as_people_do(row, cell):
    assert read_sheet(row(gnosis=cell))["gnosis"] == 3


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"Rank": "Adren", "Garou?": "No"}, {"rank": 3, "garou": False}),
        ({"gnosis": "-", "auspice": "n/a", "gifts": "None"}, {}),
        ({"Game": "Beads", "Toughness": "2"}, {"game": "beads", "toughness": 2}),
        ({"Str": 3, "attributes": "Wits ••"}, {"attributes": {"strength": 3, "wits": 2}}),
        (
            {"Primal Urge": 1, "abilities": "Brawl 3 (Claws), Sea Lore: 2\nMelee (Axes) 1"},
            {
                "abilities": {"primal-urge": 1, "brawl": 3, "sea-lore": 2, "melee": 1},
                "specialties": {"brawl": "Claws", "melee": "Axes"},
            },
        ),
        ({"passions": "Pack, Grove"}, {"passions": ["Pack", "Grove"]}),
        ({"passions": "Blood, and soil; Pack"}, {"passions": ["Blood, and soil", "Pack"]}),
        (
            {"rules": "W20; bonus cap; ones cancel = no, willpower dice 2; willpower: dice"},
            {
                "rules": {
                    **{"preset": "w20", "bonus_cap": True, "ones_cancel": False},
                    **{"willpower_dice": 2, "willpower": "dice"},
                }
            },
        ),
        ({"Fire color": "orange"}, {"colours": {"fire": "orange"}}),
        (
            {"Extra beads": "Wyrm 2 (purple)"},
            {"beads": [{"name": "Wyrm", "count": 2, "colour": "purple"}]},
        ),
    ],
)
def test_each_column_is_taken(row, cells, expected):
    assert read_sheet(row(**cells)) == {"name": "A", "will": 5, "rage": 5, **expected}


@pytest.mark.parametrize(
    ("column", "cell", "expected"),
    [
        *(
            ("Weapons", cell, [{"name": "Klaive", "weapon": 2}])
            for cell in ("Klaive +2", "Klaive+2", "Klaive + 2", "Klaive (+2)", "Klaive: 2")
        ),
        ("Weapon", "AK-47, Colt 45 +3", [{"weapon": 0}, {"name": "Colt 45", "weapon": 3}]),
        ("Weapons", "Bow +1 (roll Rage+Melee, diff 7)", [{"roll": "rage+melee", "difficulty": 7}]),
        ("Professions", "Medic •••; Vet (2)", [{"profession": 3}, {"profession": 2}]),
        ("Hobby", "Chess\nKites", [{"name": "Chess", "hobby": True}, {"name": "Kites"}]),
        ("Gifts", "Howl (1 Gnosis, pull Will)", [{"cost": "1 Gnosis", "pull": "will"}]),
        ("Gifts", "Howl (Gnosis 2; 1 Rage)", [{"cost": "2 Gnosis + 1 Rage", "gift": True}]),
        ("Gifts", "Howl (cost: 1 Will) (pull 3)", [{"cost": "1 Will", "pull": 3}]),
        ("Gifts", "Howl: 1 Will, pull 2, Hide: 1 Rage", [{"pull": 2}, {"name": "Hide"}]),
        ("Gifts", "Hide (1 Rage), Roll Over", [{}, {"name": "Roll Over", "gift": True}]),
        ("Rites", "Rite: Mist (pull Lore, needs 2)", [{"name": "Rite: Mist", "needs": 2}]),
        ("Tests", "Soak (roll 3, no wounds, +1)", [{"wounds": False, "bonus": 1}]),
        ("Tests", "Lie (roll 3, speciality, opposed)", [{"specialty": True, "opposed": True}]),
    ],
)
def test_named_tests_are_written_in_cells(row, column, cell, expected):
    tests = read_sheet(row(**{column: cell}))["tests"]
    assert tests == [{**test, **keys} for test, keys in zip(tests, expected, strict=True)]


def test_weapons_come_first_wherever_their_column_is(row):
    cells = {"Hobby": "Chess", "Gift 1": "B (pull 1)", "Gift 2": "C (pull 1)", "Weapon": "A +1"}
    assert [test["name"] for test in read_sheet(row(**cells))["tests"]] == ["A", "B", "C", "Chess"]


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({"gnosis": "2,5"}, 'column D: gnosis: should be a whole number from 0 to 10, not "2,5"'),
        ({"gnosis": "3/5"}, 'not "3/5"'),
        ({"will": ""}, "a.csv, row 2, column B: will: is missing."),
        ({"name": "#REF!"}, "column A: name: the spreadsheet's formula failed with #REF!"),
        ({"garou": "maybe"}, 'garou: should be yes or no, not "maybe".'),
        ({"auspice": "Arhoun"}, 'Did you mean "ahroun"?'),
        ({"gifts": "Howl (Gnosis)"}, 'column D: "Howl": "Gnosis" is not understood. Write'),
        ({"gifts": "Howl (pul Will)"}, 'Did you mean "pull"?'),
        ({"gifts": "Howl (pull 1, pull 2)"}, "has its pull twice"),
        ({"gifts": "Howl (pull Wil)"}, 'column D: "Howl" pull: "Wil" is not a trait'),
        ({"gifts": "x" * 4001}, "over 4,000 letters"),
        ({"weapons": "Twig -1"}, "weapon: should be a whole number from 0 to 10, not -1"),
        ({"professions": "Medic"}, 'needs its rating, like "Medic 3"'),
        ({"abilities": "Brawl"}, 'needs its rating, like "Brawl 2"'),
        ({"brawl": 1, "abilities": "Brawl 2"}, "abilities brawl: is given twice"),
        ({"rules": "ones cancle = yes"}, 'Did you mean "ones_cancel"?'),
        ({"rules": "w21"}, "should be one of house, w20"),
    ],
)
def test_a_faulty_cell_is_one_fault_with_its_row_and_column(row, cells, words):
    with pytest.raises(BadInput) as caught:
        read_all(row(**cells))
    assert words in caught.value.message and "\n" not in caught.value.message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,will\nA,1\nB,2", "a.csv, row 1 (no such column): rage: is missing."),
        (CLEAN + "\nÅSA  GRÅ,1,1", "a.csv, row 5, column A: name: is also the name in row 2."),
        ("name,will,rage\nA,5,0,6", "row 2: has more cells than there are headings"),
        (f'{HEADINGS},notes\n{ROWS[0]},"tall\n{ROWS[1]},', "row 2: a cell starts with a quot"),
        ("name,will,rage,Willpower\nA,1,1,1", "columns B and D are both Will"),
        ("player,will,rage\nA,1,1", 'no column is headed "Name" or "Character"'),
        (BODY, "no row of headings"),
        (HEADINGS, "no characters under them"),
    ],
)
def test_a_muddled_roster_is_one_fault_that_names_the_cause(refusal, text, words):
    told = refusal("a.csv", text)
    assert words in told and "\n" not in told


def test_what_is_ignored_or_assumed_is_named_in_notes(row, capsys):
    read_all(
        row(
            **{
                "Camp": "Fianna",
                "Auspise": "x",
                "Wealth": 2,
                "Age": 9,
                "": "late",
                "gifts": "Howl, Hide",
            }
        )
    )
    (ignored,) = capsys.readouterr().err.splitlines()
    assert ignored.endswith(
        '"Camp", "Auspise" (did you mean "Auspice"?), "Wealth", "Age", H (no heading).'
    )


def test_a_roster_has_5000_rows_at_most(saved, refusal):
    text = "A title\nname,will,rage\n" + "".join(f"N{n},1,1\n\n" for n in range(5000))
    assert read_sheet(saved("a.csv", text), "N4999")["name"] == "N4999"
    assert "over 5,000 rows" in refusal("a.csv", text + "One more,1,1")


def test_a_row_is_picked_by_its_name_whatever_the_others_hold(saved):
    path = saved("a.csv", CLEAN + "Broken,99,1")
    assert read_sheet(path, "seeks the_dawn") == BOTH[1]
    assert read_sheet(path, "a\u030asa") == BOTH[0]


@pytest.mark.parametrize(
    ("character", "words"),
    [
        (None, "has 5 characters. Pick one with --character: Åsa Grå, Seeks-the-Dawn, "),
        ("Asa Grå", 'Did you mean "Åsa Grå"?'),
        ("Seeks", "2 names that start with"),
        ("Twin", "is also the name in row 5"),
    ],
)
def test_no_row_is_picked_by_guessing(saved, character, words):
    with pytest.raises(BadInput) as caught:
        read_sheet(saved("a.csv", CLEAN + "Seeks Trouble,1,1\nTwin,1,1\nTwin,2,2"), character)
    assert words in caught.value.message


def test_a_row_of_the_example_roster_plays(play):
    player = play(read_sheet(EXAMPLES / "roster.csv", "Runs-Ahead"))
    player.press("pull")
    player.expect("#1")
