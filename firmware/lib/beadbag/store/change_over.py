"""Bringing a memory of version 1 to version 2, before anything more is saved in it.

Its records stay as they are, since each says which version it is. The header and the sheet change.
"""

from beadbag.store.journal import Journal
from beadbag.store.setup import MOST_SHEET_BYTES, decode_setup, decode_sheet, encode_sheet


def change_over(journal: Journal) -> None:
    setup = decode_setup(journal.setup)
    sheet = setup.sheet and encode_sheet(decode_sheet(setup.sheet))
    if len(sheet) <= MOST_SHEET_BYTES:
        setup.sheet = sheet
    journal.rewrite(setup.encode())
