"""The tabs of an .xlsx workbook."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from beadbag_tools.sheets import cells
from beadbag_tools.sheets.layouts import limited
from beadbag_tools.sheets.workbooks.tabs import LAST_ROW, Merge, Tab
from beadbag_tools.spreadsheets import MOST_COLUMNS, Row, filled

MERGED = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z]+\d+:[A-Z]+\d+)"')
# A filled cell to the right of GR, the last column that is read.
FAR_CELL = re.compile(rb'<c r="(?:G[S-Z]|[H-Z][A-Z]|[A-Z]{3})\d+"[^<>]*(?<!/)><(?!/)')
# A spreadsheet saves each formula's result beside it. A script that writes workbooks saves none,
# or saves 0 and asks for everything to be worked out when the file is opened.
NO_RESULT = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<>]*</f>(<v ?/>|<v></v>)?</c>')
RESULT = re.compile(rb"(?:</f>|<f [^<>]*/>)<v>([^<>]+)</v>")
WORK_OUT_ON_OPENING = re.compile(rb'fullCalcOnLoad="(?:1|true)"')


def tabs(data: bytes, parts: dict[str, bytes], file: str, notes: list[str]) -> Iterator[Tab]:
    has_results, doubts = _formulas(list(parts.values()), file)
    notes += doubts
    with warnings.catch_warnings(action="ignore"):  # of styles and the like, which are not read
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=has_results, keep_links=False
        )
        with closing(book):
            every: list[Any] = list(book.worksheets)
            for tab in every:
                if tab.sheet_state != "visible":
                    yield Tab(tab.title, is_hidden=True)
                    continue
                # openpyxl's quick mode, which large files need, does not tell what is merged.
                merged = MERGED.findall(parts[tab._worksheet_path])
                merges = (Merge(*CellRange(cells.decode()).bounds) for cells in merged)
                rows = limited(filled(_rows(tab, has_results)))
                if rows and FAR_CELL.search(parts[tab._worksheet_path]):
                    rows[0] = Row(rows[0].number, [*rows[0].cells[:MOST_COLUMNS], "more"])
                yield Tab(tab.title, rows, merges)


def _formulas(parts: list[bytes], file: str) -> tuple[bool, list[str]]:
    """Whether the results that are saved beside the formulas can be used, and a note of doubt."""
    results = {result for part in parts for result in RESULT.findall(part)}
    all_zero = results == {b"0"}
    asks_for_results = any(WORK_OUT_ON_OPENING.search(part) for part in parts)
    if any(NO_RESULT.search(part) for part in parts) or (all_zero and asks_for_results):
        return False, [f"{file}: its formulas have no results until a spreadsheet saves it."]
    if all_zero or (asks_for_results and b"0" in results):
        why = "formulas that give 0 may never have been worked out"
        return True, [f"{file}: {why}. {cells.Formula.ADVICE}"]
    return True, []


def _rows(tab: Any, has_results: bool) -> Iterator[Sequence[str]]:
    def text(value: object) -> str:
        written = str(getattr(value, "text", value))  # an array's formula comes as an object
        return cells.Formula(written) if not has_results and written[:1] == "=" else written

    tab.reset_dimensions()  # some programs write them wrongly
    for values in islice(tab.iter_rows(max_col=MOST_COLUMNS, values_only=True), LAST_ROW):
        empty = values.count(None) == len(values)
        yield () if empty else ["" if value is None else text(value) for value in values]
