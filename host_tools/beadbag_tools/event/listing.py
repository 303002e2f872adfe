"""An event's list as a CSV file, with one row for each character."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NoReturn

from filelock import FileLock, Timeout

from beadbag.play.seal import LETTERS
from beadbag.rules.beads import MOST_BEADS
from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.event import remembered
from beadbag_tools.event.rows import Row
from beadbag_tools.files import read_text, write_whole
from beadbag_tools.sheets.drafts import PlaysWith
from beadbag_tools.spreadsheets import GUARD, cell_text, one_of, read_table, safe_cell, whole_number
from beadbag_tools.words import printable, tidy

COLUMNS = ["name", "device", "skill", "fire", "seal"]
PLAYER, PLAYS_WITH, REMEMBERED = "player", "plays with", "kept by beadbag"
# These are written only if some row has a value for them.
FURTHER: dict[str, Callable[[Row], str]] = {
    PLAYER: lambda row: row.player,
    PLAYS_WITH: lambda row: "" if row.plays_with is PlaysWith.DEVICE else row.plays_with,
    REMEMBERED: remembered.to_cell,
}
HEADING = one_of(COLUMNS)
USUAL_NAME = "event.csv"
# By these a list is known even when its headings are lost: a device and a bag, or our own column.
LIST_ROW = re.compile(GUARD + r"[0-9a-f]{16}(\W{1,4}[0-9]+){2}\W|event=\S{0,20} (check|moon)=")
SUMS = ("total", "sum")  # a row that adds up the others
MISREAD = str.maketrans("OIL", "011")
LOCK_SECONDS = 20


class NotAList(BadInput):
    """The file is something else. A list that is damaged gives a plain BadInput."""


def change(path: Path, edit: Callable[[list[Row]], list[Row]]) -> list[Row]:
    """Edit the list as it is at this moment. Another run that wants to do the same waits."""
    target = path.resolve()
    try:
        with FileLock(target.with_name(f".{target.name}.lock"), timeout=LOCK_SECONDS):
            rows = edit(read(path) if path.exists() else [])
            write(path, rows)
    except Timeout:
        raise Failed(f"Another beadbag is writing {path}. Try again when it is done.") from None
    return rows


def write(path: Path, rows: Sequence[Row]) -> None:
    further = {head: cell for head, cell in FURTHER.items() if any(map(cell, rows))}
    own = [head for head, _ in max((row.others for row in rows), key=len, default=())]
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow([*COLUMNS, *further, *map(safe_cell, own)])
    for row in rows:
        device, seal = (code and GUARD + code for code in (row.device, row.seal))
        rest = [cell(row) for cell in further.values()] + [cell for _, cell in row.others]
        cells = [safe_cell(row.name), device, row.skill, row.fire, seal, *map(safe_cell, rest)]
        table.writerow(cells)
    write_whole(path, text.getvalue().encode("utf-8-sig"))


def read(path: Path) -> list[Row]:
    text = read_text(path)
    table = read_table(text, path, HEADING, strict=False)
    found = set(map(HEADING, table.headings.cells)) if table else set()
    if missing := [column for column in COLUMNS if column not in found]:
        if len(missing) == 1 or path.name.lower() == USUAL_NAME or LIST_ROW.search(text):
            why = f"it has no column {missing[0]}" if table else "it has no headings"
            raise BadInput(f"{path} is not an event's list, or is damaged: {why}.")
        raise NotAList(f"{path} is not an event's list, whose columns are {', '.join(COLUMNS)}.")
    table = read_table(text, path, HEADING)
    assert table
    if strays := [row.number for row in table.above if LIST_ROW.search(",".join(row.cells))]:
        raise BadInput(f"{path}, row {strays[0]} is above the headings. Move them to the top.")
    heads = table.headings.cells
    rows = [_row(heads, row.cells, f"{path}, row {row.number}") for row in table.rows]
    rows = [row for row in rows if row.device or row.event.id or row.name.lower() not in SUMS]
    _must_agree(rows, path)
    return rows


def _must_agree(rows: Sequence[Row], path: Path) -> None:
    if not rows:
        raise BadInput(f"{path} has a list's headings, but no characters.")
    if len({row.event.id for row in rows} - {""}) > 1:
        raise BadInput(f"{path} has rows from the lists of different events.")
    for what, cells in (("name", [r.name for r in rows]), ("device", [r.device for r in rows])):
        for cell, count in Counter(filter(None, cells)).items():
            if count > 1:
                raise BadInput(f"{path} has the {what} {cell} in {count} rows. Keep one.")


def seal_code(typed: str) -> str | None:
    """As somebody may have copied it from a screen. None if it is no seal code."""
    code = typed.strip().lstrip(GUARD).upper().translate(MISREAD)
    return code if re.fullmatch(f"[{LETTERS}]{{4}}", code) else None


def _row(heads: Sequence[str], cells: Sequence[str], place: str) -> Row:
    pairs = [(tidy(head), cell) for head, cell in zip_longest(heads, cells, fillvalue="")]
    others = [pair for pair in pairs if pair[0].lower() not in [*COLUMNS, *FURTHER] and any(pair)]
    ours = dict.fromkeys(FURTHER, "")
    for head, cell in pairs:
        if head.lower() in COLUMNS and head.lower() in ours:
            raise BadInput(f'{place} has two columns called "{head}". Rename one.')
        ours[head.lower()] = tidy(cell)
    if not ours["name"]:
        raise BadInput(f"{place} has no name.")

    def refuse(column: str, should: str) -> NoReturn:
        cell = printable(ours[column].lstrip(GUARD))
        raise BadInput(f'{place}: {column} is "{cell}", which is not {should}.')

    def beads(column: str) -> int:
        number = whole_number(ours[column])
        if number is None or number > MOST_BEADS:
            refuse(column, "a number of beads")
        return number

    advice = f"Type it again with {GUARD} before it, so that a spreadsheet leaves it alone"
    device, seal = ours["device"].lstrip(GUARD).lower(), ours["seal"].lstrip(GUARD)
    if not re.fullmatch("[0-9a-f]*", device):
        refuse("device", f"a device's id. {advice}")
    if seal.isdecimal():  # typed in without its guard, and its zeros dropped
        seal = seal.zfill(4)
    ways = {"": PlaysWith.DEVICE, "beads": PlaysWith.BEADS} | {way.value: way for way in PlaysWith}
    row = Row(
        name=cell_text(ours["name"]),
        device=device,
        skill=beads("skill"),
        fire=beads("fire"),
        seal=seal and (seal_code(seal) or refuse("seal", f"a seal code. {advice}")),
        others=tuple((cell_text(head), cell_text(cell)) for head, cell in others),
        player=cell_text(ours[PLAYER]),
        plays_with=ways.get(ours[PLAYS_WITH].lower())
        or refuse(PLAYS_WITH, "device, real beads or phone"),
    )
    try:
        return remembered.with_cell(row, ours[REMEMBERED])
    except ValueError:
        why = "Undo the change, or empty that cell, which forgets the character's earlier seals"
        raise BadInput(f'{place}: the cell under "{REMEMBERED}" is damaged. {why}.') from None
