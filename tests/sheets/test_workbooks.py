import io
import re
import zipfile
from datetime import date

import openpyxl
import pytest
import xlwt

from sheets.reading import read_all

HEADINGS = ["Name", "Will", "Rage"]
ASA = {"name": "Åsa", "will": 5, "rage": 6}
TAB = "xl/worksheets/sheet1.xml"


def workbook(**tabs):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        tab.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            tab.append(row)
    book.save(data)
    return data.getvalue()


def altered(data, part, old, new):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(result, "w") as target:
        assert re.search(old, source.read(part))
        for name in source.namelist():
            content = re.sub(old, new, source.read(name)) if name == part else source.read(name)
            target.writestr(name, content, zipfile.ZIP_DEFLATED)
    return result.getvalue()


PLAIN = workbook(Roster=[HEADINGS, ["Åsa", 5, 6]])


def test_a_table_reads_wherever_it_stands(saved):
    rows = [["Autumn moot"], [], [None, *HEADINGS, "Garou"], [], [None, "Åsa", 5.0, "6", True]]
    data = workbook(Notes=[["Bring a torch"]], hidden=[HEADINGS, ["Old", 1, 1]], Roster=rows)
    assert read_all(saved("misnamed.csv", data)) == [{**ASA, "garou": True}]


def test_a_second_roster_is_named_in_a_note(saved, capsys):
    data = workbook(Friday=[HEADINGS, ["Åsa", 5, 6]], Sunday=[HEADINGS, ["Örn", 1, 1]])
    assert read_all(saved("a.xlsx", data)) == [ASA]
    assert 'only the tab "Friday", and not Sunday' in capsys.readouterr().err


def test_a_fault_has_its_tab_row_and_column(refusal):
    data = workbook(Notes=[], Roster=[[], HEADINGS, [], ["Åsa", date(2027, 3, 5), 6]])
    assert refusal("a.xlsx", data).startswith('a.xlsx, tab "Roster", row 4, column B: will: ')


def test_a_formula_counts_by_its_result_and_is_never_taken_for_empty(saved, refusal, capsys):
    data = workbook(Roster=[[*HEADINGS, "Gnosis"], ["Åsa", 5, 6, "=1+2"]])
    assert 'not "=1+2"' in refusal("a.xlsx", data)
    assert "formulas have no results" in capsys.readouterr().err
    calculated = altered(data, TAB, rb"<v ?/>|<v></v>", b"<v>3</v>")
    assert read_all(saved("a.xlsx", calculated)) == [{**ASA, "gnosis": 3}]


def test_wrong_dimensions_lose_no_rows(saved):
    assert read_all(saved("a.xlsx", altered(PLAIN, TAB, b"A1:C2", b"A1:A1"))) == [ASA]


def test_a_workbook_that_unpacks_to_something_huge_is_refused(refusal):
    data = altered(PLAIN, TAB, b"<sheetData>", b"<sheetData>" + b" " * 21 * 2**20)
    assert len(data) < 100_000
    assert "unpacks to over 20 MB" in refusal("a.xlsx", data)


def test_a_workbook_that_lies_about_its_size_is_refused(refusal):
    data = altered(PLAIN, TAB, b"<sheetData>", b"<sheetData>" + b" " * 21 * 2**20)
    size = zipfile.ZipFile(io.BytesIO(data)).getinfo(TAB).file_size
    lying = data.replace(size.to_bytes(4, "little"), (1000).to_bytes(4, "little"))
    assert "is damaged" in refusal("a.xlsx", lying)


def test_too_many_cells_rows_or_tabs_are_refused(refusal):
    crowded = altered(PLAIN, TAB, b"</sheetData>", b"<c/>" * 1_500_000 + b"</sheetData>")
    assert "far more cells" in refusal("a.xlsx", crowded)
    assert "over 5,000 rows" in refusal("a.xlsx", workbook(A=[HEADINGS] + [[1]] * 5001))
    assert "over 50 tabs" in refusal("a.xlsx", workbook(**{f"T{n}": [] for n in range(51)}))


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (PLAIN[:-100], "is damaged"),
        (altered(PLAIN, TAB, b"</row>", b""), "is damaged"),
        (
            altered(PLAIN, TAB, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
            "damaged",
        ),
        (
            PLAIN.replace(b"xl/workbook.xml", b"my/document.xml"),
            "is not an .xlsx, .ods",
        ),
        (b"\xd0\xcf\x11\xe0" + bytes(100), "is damaged"),
        (workbook(Empty=[]), "no row of headings"),
    ],
    ids=["cut short", "broken XML", "entities", "another zip", "xls", "empty"],
)
def test_what_is_no_roster_is_refused(refusal, data, why):
    assert why in refusal("a.xlsx", data)


def merged(rows, *ranges):
    cells = "".join(f'<mergeCell ref="{cells}"/>' for cells in ranges).encode()
    after = b"</sheetData><mergeCells>" + cells + b"</mergeCells>"
    return altered(workbook(Roster=rows), TAB, b"</sheetData>", after)


def test_a_merged_cell_counts_for_all_that_it_covers(saved, capsys):
    rows = [[*HEADINGS, "Lore"], ["Northern pack"], ["A", 5, None, 2], ["B", 1, 3], ["C", 1, 3]]
    sheets = read_all(saved("a.xlsx", merged(rows, "A2:D2", "B3:C3", "D3:D4")))
    assert [(sheet["rage"], sheet.get("lore")) for sheet in sheets] == [(5, 2), (3, 2), (3, None)]
    assert 'row 2 ("Northern pack"): passed over' in capsys.readouterr().err


def test_endless_merging_is_refused(refusal):
    assert "merged cells" in refusal("a.xlsx", merged([HEADINGS, [1]], *["A2:GR2"] * 2100))


def test_a_zero_that_a_script_saved_for_a_formula_is_no_result(saved, refusal, capsys):
    data = workbook(Roster=[HEADINGS, ["Åsa", 5, "=1-1"]])
    zeroed = altered(data, TAB, rb"<v ?/>|<v></v>", b"<v>0</v>")
    assert "column C: rage: needs a value" in refusal("a.xlsx", zeroed)
    resaved = altered(zeroed, "xl/workbook.xml", b'fullCalcOnLoad="1"', b"")
    assert read_all(saved("a.xlsx", resaved)) == [{**ASA, "rage": 0}]
    assert "formulas that give 0 may never" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("title", "row"), [("About", ["as printed", "1-10", "1-10"]), ("Example", ["Ann", 1, 1])]
)
def test_the_tab_with_the_characters_is_read(saved, capsys, title, row):
    data = workbook(**{title: [HEADINGS, row]}, Cast=[HEADINGS, ["Åsa", 5, 6]], hidden=[[1]])
    assert read_all(saved("a.xlsx", data)) == [ASA]
    assert f"and not {title}, hidden (hidden)." in capsys.readouterr().err


def xls(rows, merges=()):
    book, data = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("Secret").visibility = 1
    tab = book.add_sheet("Roster")
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            if value == "#DIV/0!":
                tab.row(number).set_cell_error(column, value)
            else:
                tab.write(number, column, xlwt.Formula(value[1:]) if "=" in str(value) else value)
    tab.merged_ranges.extend(merges)
    book.save(data)
    return data.getvalue()


def ods_cell(value, more=""):
    if str(value).startswith("<table:"):
        return value
    if isinstance(value, str) and value.startswith("="):
        return f'<table:table-cell table:formula="of:{value}"/>'
    kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
    words = f"<text:p>{value}</text:p>"
    return f"<table:table-cell office:value-type={kind} {more}>{words}</table:table-cell>"


def ods(rows, row_repeats=1):
    def table(name, rows):
        repeats = [1] * (len(rows) - 1) + [row_repeats]
        inside = "".join(
            f'<table:table-row table:number-rows-repeated="{times}">'
            f"{''.join(map(ods_cell, row))}</table:table-row>"
            for row, times in zip(rows, repeats, strict=True)
        )
        return f'<table:table table:name="{name}" table:style-name="{name}">{inside}</table:table>'

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    content = (
        f'<office:document-content {spaces}><style:style style:name="Secret">'
        '<style:table-properties table:display="false"/></style:style>'
        f"<office:body><office:spreadsheet>{table('Secret', [HEADINGS, ['Old', 1, 1]])}"
        f"{table('Roster', rows)}</office:spreadsheet></office:body></office:document-content>"
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", content)
    return data.getvalue()


@pytest.mark.parametrize("book", [xls, ods])
def test_the_other_formats_read_alike(saved, refusal, capsys, book):
    assert read_all(saved("a", book([["Autumn moot"], HEADINGS, ["Åsa", 5, 6]]))) == [ASA]
    assert "and not Secret (hidden)" in capsys.readouterr().err
    for column in ("Gnosis", "Gifts"):
        for value, why in (("=1+2", "formula"), ("#DIV/0!", "formula failed")):
            said = refusal("a", book([[*HEADINGS, column], ["Åsa", 5, 6, value]]))
            assert re.match(f"a, row 2, column D: .*{why}", said)
    assert "is damaged" in refusal("a", book([HEADINGS, ["Åsa", 5, 6]])[:500])


TWICE = ods_cell(4, 'table:number-columns-repeated="2"')
TALL = ods_cell(2, 'table:number-rows-spanned="2"')
COVERED = "<table:covered-table-cell/>"


@pytest.mark.parametrize(
    "data",
    [
        xls([[*HEADINGS, "Lore"], ["A", 4, 4, 2], ["B", 1, 3], ["C", 1, 3]], [(1, 2, 3, 3)]),
        ods([[*HEADINGS, "Lore"], ["A", TWICE, TALL], ["B", 1, 3, COVERED], ["C", 1, 3]]),
    ],
    ids=["xls", "ods"],
)
def test_merged_cells_count_in_the_other_formats_too(saved, data):
    sheets = read_all(saved("a", data))
    assert [(sheet["rage"], sheet.get("lore")) for sheet in sheets] == [(4, 2), (3, 2), (3, None)]


def test_an_ods_cell_keeps_its_lines_and_spaces_but_not_its_comment(saved):
    hobbies = (
        "<table:table-cell><office:annotation><text:p>Ask Kim</text:p></office:annotation>"
        "<text:p>Kite<text:s/><text:span>fly</text:span>ing</text:p><text:p>Chess</text:p>"
        "</table:table-cell>"
    )
    [sheet] = read_all(saved("a.ods", ods([[*HEADINGS, "Hobbies"], ["Åsa", 5, 6, hobbies]])))
    assert [test["name"] for test in sheet["tests"]] == ["Kite flying", "Chess"]


def test_an_ods_row_may_be_repeated_without_end(saved, refusal):
    empty = '<table:table-cell table:number-columns-repeated="16384"/>'
    assert read_all(saved("a.ods", ods([HEADINGS, ["Åsa", 5, 6], [empty]], 10**9))) == [ASA]
    assert "over 5,000 rows" in refusal("a.ods", ods([HEADINGS, ["Åsa", 5, 6]], 10**9))
    assert "far more than a roster" in refusal("a.ods", ods([HEADINGS, ["x" * 10**6]], 100))


@pytest.mark.parametrize("book", [xls, ods, lambda rows: workbook(Roster=rows)])
def test_a_column_past_the_last_is_not_lost_in_silence(refusal, book):
    rows = [[*HEADINGS, *[""] * 220, "Gnosis"], ["Åsa", 5, 6, *[""] * 220, 3]]
    assert "over 200 columns" in refusal("a", book(rows))
