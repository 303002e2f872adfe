import json

import pytest

from beadbag.keeper import MOST_FILE_BYTES
from beadbag.keeper.intake import storable
from beadbag_tools.drive import sheet_file
from beadbag_tools.errors import BadInput
from beadbag_tools.sheets import example, read_sheet
from sheets.reading import read_all

BARE = 'name = "Björn"\nwill = 5\nrage = 6\n'
BJORN = {"name": "Björn", "will": 5, "rage": 6}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.toml", BARE),
        ("a.TOML", BARE.replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.toml.txt", BARE.encode("utf-16")),
        ("a", BARE.encode("cp1252")),
        ("a.toml", BARE.replace("ö", "o\u0308").replace(" ", "\u00a0")),
        ("a.toml", f"```toml\n{BARE}```"),
        ("a.toml", 'Name = "Björn"\nWillpower = 5\nRAGE = 6'),
        ("a.txt", '# Will: high, Rage: higher\n"name" = "Björn"\n\'will\' = 5\n"rage" = 6'),
        ("a.toml", 'name = "Björn"\nwill = "5"\nrage = " 6"'),
        pytest.param("a.toml", BARE + "# a long story\n" * 10_000, id="comments"),
    ],
)
def test_a_sheet_reads_however_it_was_saved(saved, name, content):
    assert read_all(saved(name, content)) == [BJORN]


def test_quotation_marks_come_off_numbers_and_flags_but_not_off_names(saved):
    text = 'name = "7"\nwill = 1\ngarou = "False"\n[[tests]]\nname = "13"\nweapon = "2"'
    assert read_all(saved("a.toml", text)) == [
        {"name": "7", "will": 1, "garou": False, "tests": [{"name": "13", "weapon": 2}]}
    ]


def test_every_fault_has_its_line_in_order(refusal):
    text = '''\
name = """Two
lines"""
will = 5  # [not a heading
rgae = 6
passions = [
  "a # b",
  7,
]
colours.fire = "rde"

[[tests]]
name = "Howl"
pull = 1

[attributes]
"Wits" = 11

[[tests]]
pull = "gnossis"
'''
    count, *lines = refusal("a.toml", text).splitlines()
    assert count == "7 faults:"
    assert [line.split(": ")[:2] for line in lines] == [
        ["a.toml", "rage"],
        ["a.toml:4", "rgae"],
        ["a.toml:5", "passions 2"],
        ["a.toml:9", "colours fire"],
        ["a.toml:16", "attributes Wits"],
        ["a.toml:18", "tests 2 name"],
        ["a.toml:19", "tests 2 pull"],
    ]


@pytest.mark.parametrize(
    ("more", "fix"),
    [
        (
            "gnossis = 1",
            'a.toml:4: gnossis: is not a key that belongs here. Did you mean "gnosis"?',
        ),
        ('auspice = "arhoun"', 'Did you mean "ahroun"?'),
        ('[[tests]]\nname = "Howl"\nroll = "brawll"', '6: "Howl" roll: "brawll" is not a trait'),
        ("wits = 3", "It goes under [attributes]."),
        ("[attributes]\nbrawl = 3", "It goes under [abilities]."),
        ("[abilities]\ngnosis = 3", "Move it above the first [heading]."),
        ("[backgrounds]\nexperience = 3", "is not a Background. Move it above the first"),
        ("[backgrounds]\nhonour = 3", "It goes under [renown]"),
        ("[renown]\nhide = 3", "Move it above the first [heading]."),
        ('[[gifts]]\nname = "Howl"', "go under a [[tests]] heading."),
        ('[tests]\nname = "Howl"', "two brackets: [[tests]]."),
        ('passions = "Pack"', 'Write it like ["this", "and this"].'),
        ("auspice = ahroun", 'a.toml:4: auspice = ahroun: text needs quotation marks: auspice = "'),
        ("auspice = “ahroun”", "not curly ones"),
        ("garou = No", "write true or false"),
        ("gnosis = 03", "plain whole number"),
        ("gnosis: 3", "should be like `rage = 5`"),
        ("primal urge = 3", 'needs quotation marks: "primal urge"'),
        ("[colours]\nfire = #ff0000", "starts with # needs quotation marks"),
        ("[abilities", "a heading looks like"),
        ('auspice = "ahroun', "check its quotation marks"),
        ("rage = 2\n", "a.toml:4: this key or heading is given twice"),
        ("gnosis = 2027-01-01", "not 2027-01-01"),
        pytest.param("gnosis = 0x" + "f" * 5000, "should be a whole number", id="huge hex"),
        pytest.param("gnosis = " + "9" * 5000, "plain whole number", id="huge"),
    ],
)
def test_a_slip_gets_its_likely_fix(refusal, more, fix):
    assert fix in refusal("a.toml", BARE + more)


def test_every_line_that_is_not_toml_is_told_at_once(refusal):
    told = refusal("a.toml", 'name = "Ylva\nwill = 5\nrage = six\n')
    assert [line.split(": ")[0] for line in told.splitlines()] == ["a.toml:1", "a.toml:3"]


@pytest.mark.parametrize(
    ("more", "note"),
    [
        ("[abilities]\nbrawll = 2", "a.toml:5: abilities brawll: is taken as an ability of your"),
        ("[abilities]\nstrenght = 2", 'Did you mean "strength"?'),
        ("[abilities]\ntoughness = 2", "move it out from among the abilities"),
        ('game = "dice"\n[[tests]]\nname = "Axe"\nweapon = 1', "dice game will not offer Axe"),
    ],
)
def test_what_is_allowed_but_unlikely_gets_a_note(saved, capsys, more, note):
    assert read_sheet(saved("a.toml", BARE + more))["name"] == "Björn"
    assert note in capsys.readouterr().err


def test_an_ability_of_ones_own_gets_no_note(saved, capsys):
    assert read_sheet(saved("a.toml", BARE + "[abilities]\nsailing = 2"))["abilities"]
    assert capsys.readouterr().err == ""


def test_letter_case_beyond_ascii_is_settled_for_the_device(saved):
    more = """abilities = {"Åkeri" = 2}
beads = [{name = "Öga", colour = "cyan", count = 1}]
tests = [{name = "Se", Pull = "ÅKERI", counts = "öga"}]"""
    sheet = read_sheet(saved("a.toml", BARE + more))
    assert sheet["abilities"] == {"åkeri": 2}
    assert sheet["tests"] == [{"name": "Se", "pull": "åkeri", "counts": "Öga"}]


def test_the_sheets_file_is_held_to_the_size_that_the_device_takes(saved, refusal):
    def padded(zeros):
        return BARE + f'[[tests]]\nname = "T"\npull = "1{"+0" * (zeros // 2)}"' + "\nneeds = 1"

    size = len(sheet_file(read_sheet(saved("a.toml", padded(0))), anew=True))  # as for an event
    assert read_sheet(saved("a.toml", padded(MOST_FILE_BYTES - size)))["tests"]
    assert "the most is 12000" in refusal("a.toml", padded(MOST_FILE_BYTES - size + 2))


@pytest.mark.parametrize(
    ("content", "why"),
    [
        pytest.param("a = " + "[" * 100_000, "nested over 20 deep", id="lists"),
        pytest.param("a = " + "{a = " * 100_000, "nested over 20 deep", id="tables"),
        pytest.param("a." * 100_000 + "a = 1", "nested over 20 deep", id="dots"),
        pytest.param("key = 1\n" * 100_000, "too many for a sheet", id="keys"),
        (" \n", "a.toml is empty."),
        (r"{\rtf1 name = 1}", "rich text. Save it as plain text"),
        ("%PDF-1.7", "is a PDF"),
    ],
)
def test_what_is_no_sheet_is_refused(refusal, content, why):
    assert why in refusal("a.toml", content)


def test_a_fault_cannot_steer_the_terminal(refusal):
    for more in ('"\\u001b[2J" = 1', "\x1b[2J"):
        assert "?[2J" in refusal("a.toml", BARE + more)


def test_a_sheet_is_not_taken_for_another_character(saved):
    assert read_sheet(saved("a.toml", BARE), "björn") == BJORN
    with pytest.raises(BadInput, match='nobody called "Ylva"'):
        read_sheet(saved("a.toml", BARE), "Ylva")


@pytest.mark.parametrize("name", ["beads", "tabletop", "kinfolk"])
def test_each_example_is_plain_sound_and_plays(name, play, capsys):
    sheet = example(name)
    assert capsys.readouterr().err == ""
    assert json.loads(json.dumps(sheet)) == sheet
    player = play(sheet)
    player.press("pull")
    player.expect("#1")


def test_the_tabletop_example_shows_each_kind_of_test():
    signe = storable(example("tabletop"))
    assert signe.plays == "both" and signe.passions
    assert {(test.game, test.kind) for test in signe.tests} >= {
        *(("beads", kind) for kind in ("combat", "gift", "plain")),
        *(("dice", "gift"), ("", "gift")),
    }
