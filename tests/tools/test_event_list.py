"""The list as a file, the lock on it, and the page that is printed from it."""

import csv
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.event import listing
from beadbag_tools.event.characters import read_roster
from beadbag_tools.event.event_files import EventFiles
from beadbag_tools.event.rows import Event, Night, Row, Seal
from beadbag_tools.sheets.drafts import PlaysWith
from beadbag_tools.web.links import character_link

ROWS = [
    Row("=1+1", "0000000000000123", 5, 6, "12E3"),
    Row('Åsa "Räv"; Ek', "12345678901234e5", 3, 3, "0123"),
    Row("Tova", "", 3, 3, ""),
]


@pytest.mark.parametrize(("encoding", "delimiter"), [("cp1252", ";"), ("utf-16", "\t")])
def test_the_list_survives_a_spreadsheet(encoding, delimiter):
    path = Path("event.csv")
    listing.write(path, ROWS)
    assert path.read_bytes().startswith(b"\xef\xbb\xbfname,device,skill,fire,seal\r\n'=1+1,#000")
    assert listing.read(path) == ROWS
    cells = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
    assert all(cell[:1] in "#" for row in cells[1:] for cell in (row[1], row[4]))
    with path.open("w", encoding=encoding, newline="") as file:
        rows = [["Our event"], [], [head.title() for head in cells[0]], *cells[1:], [""] * 5]
        csv.writer(file, delimiter=delimiter).writerows(rows)
    assert listing.read(path) == ROWS


def test_names_outlast_a_code_page_that_lacks_their_letters_or_is_misguessed(capsys):
    path, names = Path("event.csv"), ["Hélène", "Irène", "Işık", "山田", "佐藤"]
    event = Event("2026-05-01-abcd")
    listing.write(path, [Row(name, "", 3, 3, "", event=event) for name in names])
    saved = path.read_text("utf-8-sig").encode("cp1252", "replace")
    for data in (saved, saved.decode("cp1250").encode("utf-8")):
        path.write_bytes(data)
        assert [row.name for row in EventFiles(path, Path("logs")).rows] == names
    assert capsys.readouterr().err.count("its letters are a best guess") == 1
    path.write_bytes(saved.replace("Irène".encode("cp1252"), b"Agnes"))
    assert listing.read(path)[1].name == "Agnes"


def test_a_code_that_was_typed_in_is_mended_or_refused():
    path = Path("event.csv")
    path.write_text("name,device,skill,fire,seal\nA,AB12,3.0,3,123\nB,,3,3,k7oi\nTotal,,6,6,\n")
    assert [(row.device, row.seal) for row in listing.read(path)] == [
        ("ab12", "0123"),
        ("", "K701"),
    ]
    path.write_text("name,device,skill,fire,seal\nA,,3,3,1.20E+04\n")
    with pytest.raises(BadInput, match=r'row 2: seal is "1\.20E\+04"'):
        listing.read(path)


def test_an_open_quotation_mark_does_not_swallow_the_rest_of_the_list():
    text = 'name|device|skill|fire|seal|notes\nA|#a1|5|3|#AAAA|"late\nB|#b2|5E+00|3,0|#BBBB|\n'
    Path("list.csv").write_text(text)
    with pytest.raises(BadInput, match="row 2: a cell starts with a quotation mark"):
        listing.read(Path("list.csv"))
    Path("list.csv").write_text(text.replace('"', ""))
    assert listing.read(Path("list.csv"))[1] == Row("B", "b2", 5, 3, "BBBB", (("notes", ""),))


FRIDAY = datetime(2027, 5, 21, 18, 30)
DUSK = FRIDAY.replace(tzinfo=UTC)
EVENT = Event("2027-05-21-0a1b", "full", (Night(DUSK, ""), Night(DUSK, "full")), DUSK)
FIRST = Seal("a" * 16, "12E3", 5, 6, FRIDAY, "0e12", salt=0, entry=4, read=FRIDAY, own=(7, 8))
SECOND = Seal("b" * 16, "K7QX", 6, 6, FRIDAY, stored=b"\2", salt=7, first=2, entry=5, restored=True)
FULL = [
    Row("Ylva", "", 5, 6, "", player="=Kim", event=EVENT).sealed(FIRST).sealed(SECOND),
    Row("Tova", "", 3, 3, "", plays_with=PlaysWith.BEADS, sheet="ab", event=EVENT),
]


def test_every_seal_is_kept_whatever_is_typed_in_the_cells():
    path = Path("event.csv")
    listing.write(path, FULL)
    assert listing.read(path) == FULL
    text = path.read_text("utf-8")
    path.write_text(text.replace("#K7QX", ""), "utf-8")
    assert listing.read(path)[0].seals == (FIRST, SECOND)
    path.write_text(text.replace("#K7QX", "#zzzz"), "utf-8")
    assert listing.read(path)[0].seals == (FIRST, SECOND, Seal("b" * 16, "ZZZZ", 6, 6))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: text.index("restored")], "row 2: the cell under"),
        (lambda text: text.replace("skill=5", "skill=five"), "row 2: the cell under"),
        (lambda text: text.replace("event=2027", "event=../", 1), "row 2: the cell under"),
        (lambda text: text.replace("0a1b", "ffff", 1), "different events"),
        (lambda text: text.replace(",seal,", ",code,"), "no column seal"),
        (lambda text: text.replace("player", "Seal"), "two columns"),
        (lambda text: text.partition("\n")[2], "no headings"),
        (lambda text: text.partition("\n")[0], "no characters"),
        (lambda text: "\n".join(reversed(text.splitlines())), "above the headings"),
        (lambda text: text.replace("Tova", "Ylva"), "the name Ylva in 2 rows"),
        (lambda text: text.replace("real beads", "dice"), "not device, real beads or phone"),
    ],
)
def test_a_damaged_list_is_not_taken_for_some_other_file(damage, message):
    path = Path("autumn.csv")
    listing.write(path, FULL)
    path.write_text(damage(path.read_text("utf-8-sig")), "utf-8")
    with pytest.raises(BadInput, match=message) as error:
        listing.read(path)
    assert not isinstance(error.value, listing.NotAList)


@pytest.mark.parametrize("text", ["", "Name,Will,Rage,Skill\nYlva,5,6,1\n", "My notes\n"])
def test_other_files_are_no_lists(text):
    Path("other.csv").write_text(text)
    with pytest.raises(listing.NotAList):
        listing.read(Path("other.csv"))


def test_runs_at_once_lose_no_row():
    path, names = Path("event.csv"), "ABCDEF"
    listing.write(path, [Row(name, "", 3, 3, "") for name in names])
    runs = {name: EventFiles(path, Path("logs")) for name in names}  # each sees it unsealed

    def seal(name):
        def slowly(row):
            time.sleep(0.02)
            return row.sealed(Seal(name.lower(), name * 4, 3, 3))

        runs[name].change_row(name, slowly)

    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(seal, names))
    rows = listing.read(path)
    assert [row.seal for row in rows] == [name * 4 for name in names]
    assert len({row.event for row in rows}) == 1


def test_a_run_does_not_write_in_the_next_events_list():
    path = Path("event.csv")
    listing.write(path, FULL)
    run = EventFiles(path, Path("logs"))
    listing.write(path, [replace(row, event=Event("2027-09-03-ffff")) for row in FULL])
    with pytest.raises(Failed, match="another event's list"):
        run.change()


ROSTER = "Name,Player,Plays with,Will,Rage\n<b>Ylva,Kim,phone,5,6\nTova,Bo & Al,real beads,7,2\n"


def test_phones_and_real_beads_need_no_device(beadbag):
    Path("roster.csv").write_text(ROSTER)
    said = beadbag("event", "setup", "roster.csv")  # with no code and no Enter
    assert "Phones to seal by hand: <b>Ylva" in said
    assert "With real beads: Tova" in said
    assert "is no seal code" in beadbag("event", "phone", "roster.csv", "<b>", "K7Q", exit=2)
    assert "Plays with" in beadbag("event", "phone", "roster.csv", "tova", "K7QX", exit=2)
    for code, mistake in [("k7qo", ""), ("K7QX", "y"), ("AAAA", "n")]:
        beadbag("event", "phone", "roster.csv", "<b>", code, typed=mistake + "\n")
    ylva, tova = listing.read(Path("event.csv"))
    assert [seal.code for seal in ylva.seals] == ["K7QX", "AAAA"]
    assert (ylva.player, tova.player, tova.skill) == ("Kim", "Bo & Al", 7)

    Path("roster.csv").write_text(ROSTER.replace("5,6", "6,6"))
    assert "seal their phone again" in beadbag("event", "update", "roster.csv")
    ylva = listing.read(Path("event.csv"))[0]
    assert (ylva.seal, ylva.skill, [seal.skill for seal in ylva.seals]) == ("", 6, [5, 5])


def test_the_page_has_seals_labels_and_links_with_the_night(beadbag):
    Path("roster.csv").write_text("Name,Will,Rage\nYlva,7,6\n<b>Tova,3,3\n")
    listing.write(Path("event.csv"), FULL[:1])
    site = "https://example.org/bag/"
    for _ in range(2):  # it replaces its own page
        beadbag("event", "print", "roster.csv", "--site", site)
    page = Path("event.html").read_text("utf-8")
    assert re.search(r"(?s)<table>.*K7QX.*Was 12E3.*Waits for a new bag.*</table>", page)
    assert re.search(r'(?s)class="label".*Ylva.*=Kim.*K7QX.*bbbbbb', page)
    for character in read_roster(Path("roster.csv")).values():
        assert f'href="{character_link(character.sheet, site, EVENT.moon, DUSK)}"' in page
    assert page.count('class="qr"') == 2
    assert "<b>Tova" not in page
    Path("event.html").write_text("my own page")
    assert "--force" in beadbag("event", "print", "roster.csv", exit=2)


def test_two_rehearsals_at_once_seal_everybody_once():
    Path("roster.csv").write_text("Name,Will,Rage\nA,5,6\nB,7,2\n")
    command = [sys.executable, "-m", "beadbag_tools", "event", "setup", "roster.csv"]
    command += ["--rehearse", "try", "--code", "UUDPDU"]

    def set_up(_):
        return subprocess.run(command, input=b"\n\n", capture_output=True, check=True).stderr

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(set_up, range(2))) == [b"", b""]
    assert [len(row.seals) for row in listing.read(Path("try/event.csv"))] == [1, 1]
