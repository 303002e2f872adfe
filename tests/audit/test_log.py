"""`beadbag log`, and saved logs as people hand them back."""

import csv
import io
import json
import subprocess
import sys

import pytest

from audit.logs import DEVICE, Audit, objects, rewrite, run, saved
from beadbag import __version__
from beadbag.keeper import sealing
from beadbag.keeper.intake import storable
from beadbag.play import actions, seal, upkeep
from beadbag.play.state import Entry
from beadbag.rules.named import COMBAT
from beadbag.store.dump import dump_lines
from beadbag.store.fram import RECORDS
from characters import YLVA
from store.rig import CODE, PULL, WRONG_CODE, in_play


@pytest.fixture
def rig():
    sheet = storable(YLVA | {"beads": [{"name": "Öde", "colour": "pink", "count": 2}]})
    rig = in_play("fram", 2, sheet)
    sealing.seal(rig.keeper, CODE)
    rig.keeper.do(actions.shift, "crinos")
    rig.keeper.draw(COMBAT.but(weapon=2, adjust=-1, name="Räv's claws, and a name too long"))
    return rig


def test_a_simulators_log_has_what_its_screen_showed(tmp_path):
    script = "press pull\nshow\npress menu\nselect Play dice\npress pull\nshow"
    played = run("sim", "--state", tmp_path, "--seed", 4, "--json", "--script", "-", input=script)
    pulled, rolled = (" ".join(shown["screen"]) for shown in objects(played.stdout))
    lines = objects(run("log", "--state", tmp_path, "--json").stdout)
    assert [line["event"] for line in lines] == ["start", "sheet", "pull", "play", "roll"]
    assert [line.get("number") for line in lines] == [None, None, 1, None, 2]
    assert "{skill} Skill {fire} Fire".format(**lines[2]["drawn"]) in pulled
    assert " ".join(map(str, sorted(lines[4]["dice"], reverse=True))) in rolled
    uid = (tmp_path / "uid.bin").read_bytes().hex()
    assert {(line["device"], line["firmware"]) for line in lines} == {(uid, __version__)}
    assert Audit("--state", tmp_path).summary["tests"] == 2


def test_a_test_has_its_fields_its_adjustments_the_seal_and_the_state(rig, tmp_path):
    line = objects(saved(rig, tmp_path / "a.jsonl").read_text())[-1]
    skill, fire, further = rig.keeper.last.drawn
    assert line["bag"] == {"skill": 5, "fire": 8, "öde": 2}
    assert line["drawn"] == {"skill": skill, "fire": fire, "öde": further}
    assert (line["number"], line["pull"], line["damage"]) == (3, 7, fire + 2)
    assert line["adjustments"] == ["size -1"]
    assert (line["seal"], line["state"]["form"]) == (seal.shown(rig.keeper.state), "crinos")


def test_the_table_and_the_conversions_lose_nothing(rig, tmp_path):
    first = saved(rig, tmp_path / "a.jsonl")
    assert run("log", first, "--out", tmp_path / "b.csv").exit_code == 0
    assert run("log", tmp_path / "b.csv", "--json").stdout == first.read_text()
    assert run("log", "-", "--csv", input=first.read_text()).stdout == (
        tmp_path / "b.csv"
    ).read_text("utf-8-sig")
    table = run("log", first).stdout
    assert all(text in table for text in (YLVA["name"], DEVICE, "#3", "Now in Crinos", "size -1"))


def test_a_folder_gives_each_entry_once_and_that_still_audits(rig, tmp_path):
    logs = tmp_path / "logs"
    logs.mkdir()
    for name in ("sunday.csv", "saturday.jsonl", "friday.jsonl"):
        saved(rig.play(2), logs / name)
    saved(rig, logs / "again.jsonl")
    lines = objects(run("log", logs, "--json").stdout)
    assert [line["entry"] for line in lines] == list(range(1, rig.keeper.last.seq + 1))
    assert run("log", logs).stdout.count(DEVICE) == 1
    run("log", logs, "--out", tmp_path / "all.csv")
    assert Audit(tmp_path / "all.csv").objects == Audit(logs).objects


def test_an_older_logs_own_columns_may_be_called_sheet_and_shared(rig, tmp_path):
    def with_notes(rows):
        heads, *lines = (row[:-3] for row in rows)
        return [[*heads, "Sheet", "Shared"], *([*line, "page 2", "yes"] for line in lines)]

    assert Audit(resaved(saved(rig, tmp_path / "a.csv"), with_notes)).faults == set()


def test_a_log_holds_nothing_that_depends_on_the_button_code(tmp_path):
    def written(code):
        rig = in_play("fram", 2)
        sealing.seal(rig.keeper, code)
        rig.keeper.do(upkeep.set_moon, "new", code=code)
        log = saved(rig.play(2), tmp_path / "a.jsonl")
        run("audit", log, "--html", tmp_path / "a.html", "--force")
        shared = list(dump_lines(rig.keeper.journal, DEVICE))
        return shared, log.read_bytes(), (tmp_path / "a.html").read_bytes()

    assert written(CODE) == written(WRONG_CODE)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("{}\n" * 250_001, "over 250,000 lines"),
        ("beadbag:{}\n" * 250_001, "over 250,000 lines"),
        ('{"record": ""}\n' + "{}" * 2000, "over 1,000 lines that are no entries"),
        ('{"record": ""}\n' + "x\n" * 250_001, "over 250,000 lines"),
        ("a," * 9000, "a line of over"),
        ('beadbag:{"a": [' + "{}," * 9000 + "{}]}", "garbled"),
    ],
    ids=["rows", "dump", "objects", "notes", "cells", "list"],
)
def test_a_file_that_would_fill_the_memory_is_refused(tmp_path, text, says):
    (tmp_path / "a.jsonl").write_text(text)
    result = run("audit", tmp_path / "a.jsonl")
    assert (result.exit_code, says in result.stderr) == (2, True)


def test_no_file_is_replaced_unless_told(rig, tmp_path):
    log, mine = saved(rig, tmp_path / "a.jsonl"), tmp_path / "mine.txt"
    for command, flag in (("log", "--out"), ("audit", "--html")):
        mine.write_text("mine")
        refused = run(command, log, flag, mine)
        assert (refused.exit_code, mine.read_text()) == (2, "mine")
        assert "--force" in refused.stderr
        assert run(command, log, flag, mine, "--force").exit_code == 0
        assert DEVICE in mine.read_text("utf-8")


def test_a_damaged_entry_is_shown_as_such_and_is_a_fault(rig, tmp_path):
    rig.fram.chip.data[RECORDS + 3 * 56 + 30] ^= 1
    log = saved(rig, tmp_path / "a.csv")
    assert "Entry 3 is damaged" in run("log", log).stdout
    assert Audit(log).faults == {"damaged"}


def test_an_edited_log_is_shown_as_its_records_have_it_with_a_warning(rig, tmp_path):
    log = saved(rig, tmp_path / "a.jsonl")
    honest = log.read_text()
    result = run("log", rewrite(log, lambda lines: lines[2].update(successes=9)), "--json")
    assert result.stdout == honest
    assert "line 3" in result.stderr


def resaved(path, change=lambda rows: rows, encoding="utf-8", **dialect):
    rows, text = list(csv.reader(io.StringIO(path.read_text("utf-8-sig")))), io.StringIO()
    csv.writer(text, **dialect).writerows(change(rows))
    path.write_bytes(text.getvalue().encode(encoding, "replace"))
    return path


@pytest.mark.parametrize(
    "how",
    [
        {"delimiter": ";", "encoding": "cp1252"},
        {"delimiter": "\t", "encoding": "utf-16"},
        {"quoting": csv.QUOTE_ALL},
        {"change": lambda rows: [["Saturday"], [], *rows, [], ["checked by the Storyteller"]]},
        {"change": lambda rows: [rows[0], *rows[:0:-1]]},
        {"change": lambda rows: [[*row[::-1], "note"] for row in rows]},
        {"change": lambda rows: [[cell.upper() for cell in rows[0]], *rows[1:]]},
        {"change": lambda rows: [[c + ",00" * (c.isdigit()) for c in row] for row in rows]},
        {"change": lambda rows: [row[:8] + row[12:] for row in rows]},
        {"change": lambda rows: [[f"{int(c):E}" if c.isdigit() else c for c in r] for r in rows]},
        {"change": lambda rows: rows + rows},
    ],
)
def test_a_csv_log_that_a_spreadsheet_saved_again_reads_the_same(rig, tmp_path, how):
    log = saved(rig, tmp_path / "a.csv")
    clean = run("log", log, "--json").stdout
    assert run("log", resaved(log, **how), "--json").stdout == clean
    assert Audit(log).faults == set()


@pytest.mark.parametrize(
    "lay_out",
    [
        lambda lines: json.dumps(lines),
        lambda lines: "\n".join(["Saturday's log", *map(json.dumps, lines), "# checked"]),
        lambda lines: json.dumps(lines, indent=2, ensure_ascii=False),
        lambda lines: "\r\n".join(json.dumps(line, indent=2, sort_keys=True) for line in lines),
    ],
)
def test_json_that_was_laid_out_again_reads_the_same(rig, tmp_path, lay_out):
    log = saved(rig, tmp_path / "a.jsonl")
    clean = log.read_text()
    log.write_bytes(lay_out(objects(clean)).encode("utf-16"))
    assert run("log", log, "--json").stdout == clean
    assert Audit(log).faults == set()


@pytest.mark.parametrize("code", ["0123", "12E3", "MAR5"])
def test_codes_that_look_like_numbers_or_dates_are_guarded(rig, tmp_path, code):
    number = sum(seal.LETTERS.index(letter) << 5 * n for n, letter in enumerate(reversed(code)))
    sealing.unseal(rig.keeper, CODE)
    rig.keeper.save(Entry(kind="sealed"), rig.keeper.state.but(seal="sealed", seal_code=number))
    log = saved(rig, tmp_path / "a.csv", "1234567890123456")
    last = list(csv.DictReader(io.StringIO(log.read_text("utf-8-sig"))))[-1]
    assert (last["device"], last["seal"]) == ("#1234567890123456", "#" + code)
    assert Audit(log).faults == set()


def test_names_stay_text_in_cells_terminals_and_the_report(tmp_path):
    name, steering = "=1+1<script>[red]x", "@\x1b[2J\u202e<img src=x>"
    rig = in_play("fram", 0, storable(YLVA | {"name": name}))
    rig.keeper.draw(PULL.but(name=steering, adjust=1))
    log = saved(rig, tmp_path / "a.csv")
    cells = [cell for row in csv.reader(io.StringIO(log.read_text("utf-8-sig"))) for cell in row]
    assert "'" + name in cells
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    audited = run("audit", log, "--html", tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text("utf-8")
    assert audited.exit_code == 0
    assert "=1+1&lt;script&gt;" in page and "<script" not in page and "<img" not in page
    for told in (run("log", log).stdout, audited.stdout):
        assert name in told and "\x1b" not in told and "\u202e" not in told


@pytest.mark.parametrize("command", ["log", "audit"])
@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "empty"),
        (b"name,will\nYlva,5\n", "not a log"),
        (b"PK\x03\x04\x00\x00\xff\x00\x01", "is a workbook"),
        (b'{"record": ' + b"[" * 100_000, "no line"),
        (b'{"record": {"a": 1}, "salt": [], "device": 3}', "no line"),
        (b"device,entry,event,oldest,newest,salt\n", "lacks the column record"),
    ],
    ids=["empty", "roster", "binary", "nested", "odd", "stripped"],
)
def test_a_file_that_is_no_log_gets_a_sentence(tmp_path, command, content, says):
    (tmp_path / "a.csv").write_bytes(content)
    result = run(command, tmp_path / "a.csv")
    assert result.exit_code == 2
    assert says in result.stderr


@pytest.mark.parametrize("command", ["log", "audit"])
def test_help_has_examples_and_loads_nothing_heavy(command):
    line = [sys.executable, "-X", "importtime", "-m", "beadbag_tools", command, "--help"]
    done = subprocess.run(line, capture_output=True, text=True, check=True)
    assert f"  beadbag {command} " in done.stdout.partition("Examples:")[2]
    assert not any(f" {heavy}" in done.stderr for heavy in ("rich", "jinja2", "beadbag_sim"))


@pytest.mark.parametrize(
    "line",
    [
        "audit a.jsonl --html a.jsonl",
        "audit . --html a.jsonl",
        "audit a.jsonl --list list.csv --html list.csv",
        "log a.jsonl --out a.jsonl",
        "log a.jsonl --out a.xlsx",
        "log a.jsonl --out -",
    ],
)
def test_no_output_takes_the_place_of_what_is_read_or_a_misleading_name(
    rig, tmp_path, monkeypatch, line
):
    monkeypatch.chdir(tmp_path)
    saved(rig, tmp_path / "a.jsonl")
    (tmp_path / "list.csv").write_text(f"name,device,skill,fire,seal\nYlva,#{DEVICE},5,6,\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert run(*line.split(), "--force").exit_code == 2
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


RETYPED = {
    ".45": "0.45",
    ".38": "0,38",
    "3/4": "04-Mar",
    "1/2": "2026-01-02 00:00:00",
    "3-4": "46085",
    "12:30": "12:30:00 PM",
    "6:00": "0.25",
    "007": "7",
    "50%": "50.00%",
    "1e3": "1.00E+03",
    "May 4": "04.05.2026",
    "(9)": "-9",
    "+1": "1",
    "True": "TRUE",
}


@pytest.mark.parametrize(("name", "cell"), RETYPED.items())
def test_a_name_that_a_spreadsheet_took_for_a_value_is_not_altered(tmp_path, name, cell):
    def retyped(to):
        log = saved(rig, tmp_path / "a.csv")
        return resaved(
            log, lambda rows: [[to if c.lstrip("'") == name else c for c in row] for row in rows]
        )

    rig = in_play("fram", 0, storable(YLVA | {"name": name}))
    rig.keeper.draw(PULL.but(name=name))
    saved(rig, tmp_path / "as-saved.jsonl")
    assert cell in retyped(cell).read_text("utf-8")
    assert Audit(tmp_path).faults == set()
    assert Audit(retyped("Klaive")).faults == {"altered"}
