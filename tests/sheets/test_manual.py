"""What docs/sheets.md shows can be copied."""

import re
from pathlib import Path

from beadbag.keeper.intake import storable
from beadbag_tools.sheets import read_sheet
from beadbag_tools.sheets.columns import LISTS, meaning
from sheets.reading import read_all

PAGE = (Path(__file__).parents[2] / "docs" / "sheets.md").read_text("utf-8")


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_its_toml_makes_one_sheet(saved):
    moss = storable(read_sheet(saved("a.toml", "".join(blocks("toml")))))
    assert (len(moss.tests), moss.switches.critical_at, moss.bag("homid")) == (3, 4, (6, 4, 2))


def test_its_roster_reads_without_a_note(saved, capsys):
    (roster,) = blocks("csv")
    assert [len(sheet["tests"]) for sheet in read_all(saved("a.csv", roster))] == [3]
    assert capsys.readouterr().err == ""


def test_it_has_a_working_example_of_each_list_column_in_order(saved):
    rows = re.findall(r"(?m)^\| ([A-Z][\w ]+) \| `(.*?)`", PAGE)
    examples = {heading: cell for heading, cell in rows if meaning(heading)}
    assert tuple(map(meaning, examples)) == LISTS
    text = "\t".join(["Name\tWill\tRage", *examples]) + "\n"
    text += "\t".join(["A\t5\t5", *examples.values()])
    assert len(read_sheet(saved("a.tsv", text))["tests"]) == 12


def test_its_post_reads_without_a_note(saved, capsys):
    (post,) = blocks("markdown")
    moss = read_sheet(saved("a.md", post))
    assert (moss["will"], moss["rage"], len(moss["tests"])) == (6, 4, 1)
    assert capsys.readouterr().err == ""
