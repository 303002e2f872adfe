"""A pack's totem. One row gives it with its effects, and every member gets them."""

from collections import defaultdict
from collections.abc import Iterable

from beadbag.rules.traits import key
from beadbag_tools.sheets import cells
from beadbag_tools.sheets.records import LONGEST_CELL, Record
from beadbag_tools.words import nearest, tidy

MOST_COMPARED = 20  # so that a roster of many totems is still quick to check


def totem_name(cell: str) -> str:
    return tidy(cell[:LONGEST_CELL].partition("(")[0])


class Totems:
    """A member is a row with the totem's name, or with the same Pack and no totem of its own."""

    def __init__(self, records: Iterable[Record]) -> None:
        # The rows that write a totem out, one for each way that it is written.
        self._in_full: dict[tuple[str, str | None], dict[str, Record]] = defaultdict(dict)
        self._of_pack: dict[str, dict[str, Record]] = defaultdict(dict)
        for record in records:
            cell = record.cell("totem")[:LONGEST_CELL]
            if _names_none(cell):
                continue
            name, pack = key(totem_name(cell)), _pack(record)
            if pack:
                self._of_pack[pack].setdefault(name, record)
            if "(" in cell:
                for whose in (pack, None):
                    self._in_full[name, whose].setdefault("".join(cell.lower().split()), record)
        self._names = [name for name, pack in self._in_full if pack is None][:MOST_COMPARED]

    def givers(self, record: Record) -> list[Record]:
        """The rows that this one takes its totem from. More than one means that they disagree."""
        cell, pack = record.cell("totem"), _pack(record)
        named = [record]
        if _names_none(cell):
            named = _first_two(self._of_pack.get(pack, {}))
        elif "(" in cell:
            return named
        if len(named) != 1:
            return named
        name = key(totem_name(named[0].cell("totem")))
        in_full = self._in_full.get((name, pack)) or self._in_full.get((name, None), {})
        return _first_two(in_full) or named

    def meant_by(self, name: str) -> str | None:
        """The totem that is written out in another row, if this name only just misses it."""
        if (key(name), None) in self._in_full:
            return None
        return nearest(name, self._names, closeness=0.8)


def _names_none(cell: str) -> bool:
    """A number is the dots in the Totem Background."""
    return cells.is_nothing(cell) or isinstance(cells.number(cell[:50]), int)


def _pack(record: Record) -> str:
    cell = record.cell("pack")[:100]
    return "" if cells.is_nothing(cell) else key(tidy(cell))


def _first_two(records: dict[str, Record]) -> list[Record]:
    return [record for record, _ in zip(records.values(), range(2), strict=False)]
