"""The tabs of an .xls workbook, as Excel saved them until 2003."""

import io
from collections.abc import Iterator

import olefile
import xlrd
from xlrd.sheet import Cell

from beadbag_tools.sheets.cells import Formula
from beadbag_tools.sheets.drafts import Unreadable
from beadbag_tools.sheets.layouts import limited
from beadbag_tools.sheets.workbooks.tabs import Merge, Tab
from beadbag_tools.spreadsheets import filled


def tabs(data: bytes, file: str) -> Iterator[Tab]:
    # xlrd can open the file itself, but goes round for ever in one whose sectors form a ring.
    with olefile.OleFileIO(io.BytesIO(data)) as office:
        streams = [name for name in ("Workbook", "Book") if office.exists(name)]
        if not streams:
            why = "is no workbook, or has a password"
            raise Unreadable(f"{file} {why}. Save the roster as .xlsx or .csv, without one.")
        records = office.openstream(streams[0]).read()
    book = xlrd.open_workbook(
        file_contents=records,
        logfile=io.StringIO(),
        formatting_info=True,  # without it, merged cells are not told
        on_demand=True,
        ragged_rows=True,
    )
    for index in range(book.nsheets):
        tab = book.sheet_by_index(index)
        rows = ([_text(cell) for cell in row] for row in tab.get_rows())
        merges = [
            Merge(left + 1, top + 1, right, bottom) for top, bottom, left, right in tab.merged_cells
        ]
        yield Tab(tab.name, limited(filled(rows)), merges, is_hidden=bool(tab.visibility))
        book.unload_sheet(index)


def _text(cell: Cell) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(int(cell.value), "#VALUE!")
    if cell.ctype == xlrd.XL_CELL_DATE:  # as when Excel takes 3/5 for one
        return "a date"
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return str(bool(cell.value))
    if cell.ctype == xlrd.XL_CELL_TEXT:
        return str(cell.value) or Formula()
    return str(cell.value).removesuffix(".0")
