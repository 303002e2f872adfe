"""Which memory holds the journal. nvm remembers a FRAM, so that a loose one is missed."""

from beadbag.store.journal import MAGIC, READY, SALT_AT, Journal
from beadbag.store.packing import Newer, Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from beadbag.store.journal import Memory, OpenHistory

    Found = Literal["", "saved", "recovered"]  # which game a memory was found to hold, if any

NVM_SIZE = 4096
MARK = b"FRAM"
MARK_AT = NVM_SIZE - len(MARK)


class Silent(OSError):
    """The memory that should hold the journal does not answer."""


def _usable(nvm: "Memory") -> bool:
    return nvm.size >= NVM_SIZE


def _had_fram(nvm: "Memory") -> bool:
    return _usable(nvm) and nvm.read(MARK_AT, len(MARK)) == MARK


def _in_nvm(
    nvm: "Memory", open_history: "OpenHistory | None", before: "Journal | None" = None
) -> Journal:
    from beadbag.store.nvm import NvmJournal  # only the one in use is loaded

    return NvmJournal(nvm, open_history, before)


def choose(
    fram: "Memory",
    nvm: "Memory",
    open_history: "OpenHistory | None",
    before: "Journal | None" = None,
    give_up_fram: bool = False,
) -> Journal:
    """The journal that is in force, not yet opened. It takes over the buffer of the one before."""
    if fram.fitted():
        from beadbag.store.fram import FramJournal

        return FramJournal(fram)
    if not _usable(nvm) or (_had_fram(nvm) and not give_up_fram):
        raise Silent
    return _in_nvm(nvm, open_history, before)


def open_or_recover(journal: Journal) -> "Found":
    try:
        if journal.open():
            return "saved"
    except Unreadable as why:
        if isinstance(why, Newer) or not journal.recover():
            raise
        return "recovered"
    return "recovered" if journal.recover() else ""


def _is_new_fram(journal: Journal, nvm: "Memory") -> bool:
    """Whether the journal is on a FRAM that nvm does not know of."""
    return journal.memory is not nvm and _usable(nvm) and not _had_fram(nvm)


def _has_a_game(nvm: "Memory") -> bool:
    return nvm.read(0, 5) == READY + MAGIC


def move_in(journal: Journal, nvm: "Memory", open_history: "OpenHistory | None") -> "Found":
    """Give a blank FRAM the game that nvm kept until the FRAM was fitted."""
    if not _is_new_fram(journal, nvm):
        return ""
    old = _in_nvm(nvm, open_history)
    try:
        found = open_or_recover(old)
    except Unreadable:
        if _has_a_game(nvm):
            raise
        return ""  # another program's data
    if found:
        from beadbag.store.history import earlier_records

        kept = [old.whole(seq) for seq in range(old.oldest(), old.seq + 1)]
        journal.begin(old.salt, old.setup, kept, old.tally(), earlier_records(old))  # type: ignore[call-arg]
    return found


def stood_in(journal: Journal, nvm: "Memory") -> bool:
    """Whether another game was played in nvm while this one's FRAM was away."""
    salt = journal.salt.to_bytes(4, "big")
    return _is_new_fram(journal, nvm) and _has_a_game(nvm) and nvm.read(SALT_AT, 4) != salt


def remember(journal: Journal, nvm: "Memory") -> None:
    if _is_new_fram(journal, nvm):
        nvm.write(MARK_AT, MARK)
