"""All that a memory holds, apart from its lock, as the lines of text that the tools read."""

import json
from binascii import crc32, hexlify

from beadbag import __version__
from beadbag.store import record
from beadbag.store.history import earlier_records
from beadbag.store.journal import Journal
from beadbag.store.setup import SHEET_AT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PREFIX = "beadbag:"


def answer_line(**facts: object) -> str:
    return PREFIX + json.dumps(facts)


def in_hex(data: bytes) -> str:
    return hexlify(data).decode()


def shared_sum(shared: str, newest: int, sheet: bytes, salt: int) -> str:
    """It ties a log's date to its sheet and its end, which no record's checksum covers."""
    return hex(crc32(sheet, crc32(f"{shared} {newest}".encode(), salt)))


def dump_lines(journal: Journal, device_id: str, **more: str) -> "Iterator[str]":
    """One under the other, they are a log that `beadbag log` and `beadbag audit` take.

    `more` goes into the first line. A phone says there when the log was shared.
    """
    oldest, newest = journal.oldest(), journal.seq
    if "shared" in more:
        sheet = journal.setup[SHEET_AT:]
        more["shared_sum"] = shared_sum(more["shared"], newest, sheet, journal.salt)
    yield answer_line(device=device_id, firmware=__version__, memory=journal.name, **more)
    yield answer_line(salt=journal.salt, sheet=in_hex(journal.setup[SHEET_AT:]))
    yield answer_line(overflow=in_hex(journal.whole(newest)[record.SIZE :]))
    for data in earlier_records(journal):
        oldest = min(oldest, record.seq_of(data))
        yield answer_line(record=in_hex(data))
    for seq in range(journal.oldest(), newest + 1):
        yield answer_line(record=in_hex(journal.record(seq)))
    yield answer_line(tally=in_hex(journal.tally().encode()), oldest=oldest, newest=newest)
