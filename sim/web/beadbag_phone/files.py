"""A game's way to a saved file and back, and its log.

A copy could draw again what the original has drawn. So the copy in a file has its seal broken, and
lacks the lock, from which the button code could be worked out.
"""

from binascii import crc32

from beadbag.keeper import Keeper
from beadbag.play.state import Entry
from beadbag.store import record
from beadbag.store.dump import dump_lines
from beadbag.store.setup import LOCK_AT, SHEET_AT
from beadbag_phone.journal import PhoneJournal, PhoneKeeper, as_stored
from beadbag_phone.status import status
from beadbag_phone.trouble import Trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag_phone.journal import Stored


def log(game_id: str, stored: "Stored", now: str) -> str:
    return "\n".join(dump_lines(PhoneJournal(stored), game_id, shared=now)) + "\n"


def checksum(text: str) -> int:
    return crc32(text.encode())


def _without_seal(keeper: Keeper, broken: bool) -> None:
    keeper.journal.buffer[LOCK_AT:SHEET_AT] = bytes(SHEET_AT - LOCK_AT)
    if keeper.state.seal == "sealed" or (broken and keeper.state.seal == "open"):
        state = keeper.state.but(seal="broken", guesses=0)
        keeper.save(Entry(kind="broken", text="Seal broken by a saved file"), state)


def copy_for_a_file(stored: "Stored") -> "Stored":
    """With only the records that the copy has beyond the game's own."""
    keeper = PhoneKeeper(stored)
    _without_seal(keeper, False)
    return as_stored(keeper.journal, keeper.journal.unsaved)


def bring_back(stored: "Stored", had_a_seal: bool) -> dict[str, object]:
    """The records to add to a file's game. `had_a_seal` is said of the game that it replaces."""
    keeper = PhoneKeeper(stored)
    journal = keeper.journal
    for seq in range(journal.oldest(), journal.seq + 1):
        data = journal.record(seq)
        if not record.sound(data, journal.salt) or record.seq_of(data) != seq:
            raise Trouble("A damaged game", f"Entry {seq} of its history cannot be read.")
    _without_seal(keeper, had_a_seal)
    keeper.save(Entry(kind="brought-back", text="Brought back from a file"))
    return {"journal": as_stored(journal, journal.unsaved), "status": status(keeper)}
