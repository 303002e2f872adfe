"""The sheet that an actor becomes, and what had to be left out of it."""

from collections import defaultdict
from typing import Any

from beadbag.sheet.check import Faulty
from beadbag_character.edits import edited, value_at
from beadbag_character.whole import check_whole
from beadbag_tools.sheets.drafts import KeyPath, Sheet
from beadbag_tools.sheets.foundry.values import text_at
from beadbag_tools.sheets.verdicts import tidied


class Taking:
    def __init__(self, actor: Sheet, items: list[Any]) -> None:
        self.system, self.items = actor["system"], items
        self.sheet: Sheet = {"name": text_at(actor, "name"), "attributes": {}, "abilities": {}}
        self.out: dict[str, list[str]] = defaultdict(list)  # what was left out, by the reason
        self.notes: list[str] = []

    def put(self, name: str, path: KeyPath, value: object) -> bool:
        """Says whether the sheet could take it. One odd Gift should not stop the import."""
        changed = edited(self.sheet, [(path, value)])
        faults = _faults(changed)
        earlier = _faults(self.sheet) if faults else []
        if new := [why for place, why in faults if (place, why) not in earlier]:
            self.out["what a sheet cannot hold"].append(f"{name} ({new[0].rstrip('.')})")
            return False
        self.sheet = changed
        return True

    def put_once(self, name: str, path: KeyPath, value: object) -> None:
        if value_at(self.sheet, path) is None:
            self.put(name, path, value)
        else:
            self.out["what the actor has a second time"].append(name)

    def add_test(self, name: str, test: Sheet) -> int | None:
        """Its place among the tests, if the sheet could take it."""
        place = len(self.sheet.get("tests", ()))
        return place if self.put(name, ("tests", place), test) else None


def _faults(sheet: Sheet) -> list[tuple[KeyPath, str]]:
    try:
        check_whole(tidied(sheet))
    except Faulty as faulty:
        return [(fault.path, fault.why) for fault in faulty.faults]
    return []
