"""The event's night and its moon, as the Storyteller's link gives them.

A sealed phone takes a night with no button code. Anybody can make a link, so the entry names the
night, and the audit compares that and the moon with the event's list.
"""

from beadbag.keeper import Keeper
from beadbag.play.upkeep import new_night, set_moon
from beadbag.store import record

NIGHT = "Night of "  # beadbag_tools/web/links.py has the same words, for the audit


def last_night(keeper: Keeper) -> str:
    """The time in the last link that began a night, or "" if none has."""
    journal = keeper.journal
    for seq in range(journal.seq, journal.oldest() - 1, -1):
        if record.kind_of(journal.record(seq)) == "night":
            text = keeper.entry(seq).text
            if text.startswith(NIGHT):
                return text[len(NIGHT) :]
    return ""


def begin_night(keeper: Keeper, night: str, moon: str) -> bool:
    """False if this night or a later one has begun, so that an old link brings no old moon."""
    if night <= last_night(keeper):
        return False
    state = keeper.state.but()
    set_moon(keeper.sheet, state, moon)
    entry = new_night(keeper.sheet, state)
    entry.text = NIGHT + night
    keeper.save(entry, state)
    return True
