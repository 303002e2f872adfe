"""The validator's word on a draft, with each fault's place and its likely fix."""

import math
from dataclasses import dataclass, field
from typing import Any

from beadbag.keeper import MOST_FILE_BYTES
from beadbag.rules.traits import key
from beadbag.sheet.character import Character
from beadbag.sheet.check import Faulty
from beadbag.sheet.fields import Fault, known_as
from beadbag_character.whole import Whole, check_whole, for_play
from beadbag_tools.drive import sheet_file
from beadbag_tools.sheets.drafts import Draft, KeyPath, Sheet
from beadbag_tools.sheets.hints import doubts, with_likely_fix
from beadbag_tools.words import printable, tidy

LONGEST_QUOTE = 40


@dataclass
class Verdict:
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    whole: Whole | None = None  # only when nothing is at fault


def judge(draft: Draft) -> Verdict:
    sheet = draft.sheet if draft.has_cells else tidied(draft.sheet)  # cells are tidied as read
    notes = _told(draft.doubts, draft, sheet)
    try:
        whole, faults = check_whole(sheet), []
    except Faulty as faulty:
        whole, faults = None, faulty.faults
    if whole is None or draft.faults:
        # What the reader could not make out is not also called missing.
        muddled = [fault.path for fault in draft.faults]
        faults = draft.faults + [fault for fault in faults if not _within(fault.path, muddled)]
        return Verdict(_told(faults, draft, sheet), notes)
    whole.table = _plain(sheet, whole.character)
    whole.play = for_play(whole.table)
    size = len(sheet_file(whole.play, anew=True))
    if size > MOST_FILE_BYTES:
        why = f"The sheet's file would take {size} bytes; the most is {MOST_FILE_BYTES}."
        return Verdict(faults=_told([Fault((), why + " Drop some tests.")], draft, sheet))
    notes += _told(doubts(sheet, whole.character), draft, sheet)
    return Verdict([], notes, whole)


def tidied(value: Any) -> Any:
    """With all its text tidy, since the device cannot join an accent to its letter."""
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, dict):
        names = [tidy(name) for name in value]
        distinct = names if len(set(names)) == len(names) else list(value)
        return {name: tidied(item) for name, item in zip(distinct, value.values(), strict=True)}
    if isinstance(value, list):
        return [tidied(item) for item in value]
    if isinstance(value, int) and value.bit_length() > 64:
        return math.inf  # Python will not print the longest
    return value


def _plain(sheet: Sheet, character: Character) -> Sheet:
    """In one spelling. The device matches letter case only from A to Z, so it needs this."""
    plain = {known_as(name): value for name, value in sheet.items()}
    for name in plain.keys() & {"game", "auspice", "breed", "palette"}:
        plain[name] = key(plain[name])
    kinds = {key(kind): kind for kind in character.kinds[2:]}
    for table in plain.keys() & {"abilities", "backgrounds", "specialties"}:
        plain[table] = {key(name): value for name, value in plain[table].items()}
    if "tests" in plain:
        plain["tests"] = [
            {key(name): item for name, item in test.items()} for test in plain["tests"]
        ]
    for test in plain.get("tests", ()):
        for name in ("pull", "roll"):
            if isinstance(test.get(name), str):
                test[name] = test[name].lower()
        if "counts" in test:
            test["counts"] = kinds.get(key(test["counts"]), test["counts"])
    return plain


def _within(path: KeyPath, others: list[KeyPath]) -> bool:
    """Whether it is one of the others, or is the pull that a muddled test is left without."""
    return path in others or (path[-1:] == ("pull",) and path[:-1] in others)


def _told(faults: list[Fault], draft: Draft, sheet: Sheet) -> list[str]:
    lines = []
    for fault in sorted(faults, key=lambda fault: draft.place(fault.path).order):
        subject, value = _follow(fault.path, sheet)
        why = with_likely_fix(fault, value, bool(draft.toml_file))
        parts = (draft.place(fault.path).words, subject, why)
        lines.append(printable(": ".join(part for part in parts if part)))
    return lines


def _follow(path: KeyPath, sheet: Sheet) -> tuple[str, object]:
    """What to call the thing at this path, and its value. A test goes by its name."""
    words: list[str] = []
    value: Any = sheet
    for step in path:
        if isinstance(step, str):
            value = value.get(step) if isinstance(value, dict) else None
            words.append(step[:LONGEST_QUOTE])
            continue
        value = value[step]
        name = value.get("name") if isinstance(value, dict) else None
        if name and isinstance(name, str):
            words = [f'"{name[:LONGEST_QUOTE]}"']
        else:
            words.append(str(step + 1))
    return " ".join(words), value
