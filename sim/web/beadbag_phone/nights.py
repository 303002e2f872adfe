"""The event's night and its moon, as the Storyteller's link gives them.

A sealed phone takes a night with no button code. Anybody can make a link, so the entry names the
night, and the audit compares that and the moon with the event's list.
"""

from beadbag.keeper import Keeper
from beadbag.play.upkeep import new_night, set_moon

NIGHT = "Night of "  # beadbag_tools/web/links.py has the same words, for the audit


def begin_night(keeper: Keeper, night: str, moon: str) -> None:
    state = keeper.state.but()
    set_moon(keeper.sheet, state, moon)
    entry = new_night(keeper.sheet, state)
    entry.text = NIGHT + night
    keeper.save(entry, state)
