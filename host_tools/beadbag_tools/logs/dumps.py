"""All that a device remembers, read from the lines that its firmware prints or a phone shares."""

import json
import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from beadbag.store import record
from beadbag.store.dump import PREFIX
from beadbag_tools.logs.times import read_time

LONGEST_LINE = 16_384  # letters. The longest that is real holds a sheet.
ANSWER_LINE = re.compile(rf"{PREFIX}(\{{[^\r\n]{{0,{LONGEST_LINE}}})")
FACTS = 100  # far more than any answer has


@dataclass(frozen=True)
class Dump:
    """It leaves out the code that opens the seal."""

    device: str
    firmware: str
    memory: str
    salt: int
    sheet: bytes
    tally: bytes
    oldest: int  # the seq of the first record
    records: tuple[bytes, ...]  # oldest first, damaged ones included
    overflow: bytes = b""  # of the newest record
    shared: datetime | None = None  # when a phone shared it, or a computer read it
    shared_sum: str | None = None  # as a phone wrote it. None for what this computer has read.


def read_answer(text: str) -> dict[str, Any]:
    """The facts of every line, with the records as a list."""
    answer: dict[str, Any] = {}
    records = []
    for line in ANSWER_LINE.finditer(text):
        answer |= json.loads(line[1])
        if len(answer) > FACTS:
            raise ValueError
        if "record" in answer:
            records.append(bytes.fromhex(answer.pop("record")))
    return answer | {"records": records}


def dump_of(answer: dict[str, Any]) -> Dump:
    """ValueError, KeyError or TypeError unless it is whole.

    What was lost on the way must not pass for damage in the device.
    """
    records, salt, oldest = answer["records"], answer["salt"], answer["oldest"]
    if not (type(salt) is type(oldest) is int and 0 <= salt < 2**32 and oldest > 0):
        raise ValueError
    if len(records) != answer["newest"] - oldest + 1 or set(map(len, records)) != {record.SIZE}:
        raise ValueError
    return Dump(
        device=str(answer["device"]),
        firmware=str(answer["firmware"]),
        memory=str(answer["memory"]),
        salt=salt,
        sheet=bytes.fromhex(answer["sheet"]),
        tally=bytes.fromhex(answer["tally"]),
        oldest=oldest,
        records=tuple(records),
        overflow=bytes.fromhex(answer.get("overflow", "")),  # version 1 had none
        shared=read_time(answer.get("shared")),
        shared_sum=str(answer.get("shared_sum", "")) if "shared" in answer else None,
    )


def dumps_in(text: str) -> list[Dump]:
    """One for each device, where several files were joined."""
    parts = re.split(f'(?={PREFIX}[^\r\n]{{0,200}}"device")', text)
    return [dump_of(read_answer(part)) for part in parts if ANSWER_LINE.search(part)]
