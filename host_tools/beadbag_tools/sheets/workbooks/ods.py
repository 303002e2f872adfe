"""The tabs of an .ods workbook, as LibreOffice saves them."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from beadbag_tools.sheets.cells import Formula
from beadbag_tools.sheets.drafts import Unreadable
from beadbag_tools.sheets.layouts import limited
from beadbag_tools.sheets.workbooks.tabs import Merge, Tab
from beadbag_tools.spreadsheets import MOST_COLUMNS, Row

OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in ("office", "style", "table", "text")
)
SPACES = {TEXT + "s": " ", TEXT + "tab": " ", TEXT + "line-break": "\n"}
# A cell or a row may say that it is repeated, so a small file can hold a great deal.
MOST_CELLS = 1_500_000  # with the empty ones before a row's last
MOST_LETTERS = 20_000_000


def tabs(parts: dict[str, bytes], file: str) -> Iterator[Tab]:
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise Unreadable(f"{file} has a password. Save it without one.")
    content = fromstring(parts["content.xml"])
    hidden = {
        style.get(STYLE + "name")
        for style in content.iter(STYLE + "style")
        if any(part.get(TABLE + "display") == "false" for part in style)
    }
    cells = letters = 0
    for table in content.iterfind(f"{OFFICE}body/{OFFICE}spreadsheet/{TABLE}table"):
        title = table.get(TABLE + "name", "")
        if table.get(TABLE + "style-name") in hidden:
            yield Tab(title, is_hidden=True)
            continue
        merges: list[Merge] = []
        rows = limited(_rows(table, merges))
        cells += sum(len(row.cells) for row in rows)
        letters += sum(sum(map(len, row.cells)) for row in rows)
        if cells > MOST_CELLS or letters > MOST_LETTERS:
            raise Unreadable(f"{file} holds far more than a roster does. Save its tab as CSV.")
        yield Tab(title, rows, merges)


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{TABLE}number-{what}", 1)))


def _rows(table: Element, merges: list[Merge]) -> Iterator[Row]:
    """The filled rows. What is merged is added to `merges`."""
    number = 1
    for row in table.iter(TABLE + "table-row"):
        cells: list[str] = []
        column = 1
        for cell in row:
            repeats = _count(cell, "columns-repeated")
            if cell.tag == TABLE + "table-cell":
                across, down = _count(cell, "columns-spanned"), _count(cell, "rows-spanned")
                if across * down > 1:
                    merges.append(Merge(column, number, column + across - 1, number + down - 1))
                if text := _value(cell):
                    cells += [""] * (min(column - 1, MOST_COLUMNS) - len(cells))
                    cells += [text] * min(repeats, MOST_COLUMNS + 1 - len(cells))
            column += repeats
        repeats = _count(row, "rows-repeated")
        if any(map(str.strip, cells)):
            yield from (Row(number + more, cells) for more in range(repeats))
        number += repeats


def _value(cell: Element) -> str:
    """A number is taken as it is stored, since a cell may show it rounded."""
    kind = cell.get(OFFICE + "value-type")
    shown = "\n".join(_words(paragraph) for paragraph in cell.iterfind(TEXT + "p"))
    if TABLE + "formula" in cell.attrib and not kind and cell.find(TEXT + "p") is None:
        return Formula(cell.attrib[TABLE + "formula"].removeprefix("of:"))
    if kind == "float" and not shown.startswith(("#", "Err:")):
        return cell.get(OFFICE + "value", shown)
    if kind == "boolean":
        return cell.get(OFFICE + "boolean-value", shown)
    if kind == "date":
        return cell.get(OFFICE + "date-value", shown)
    return shown or cell.get(OFFICE + "string-value", "")


def _words(element: Element) -> str:
    inner = "".join(_words(child) + (child.tail or "") for child in element)
    return SPACES.get(element.tag, element.text or "") + inner
