"""The games that are open, and what the page has yet to store of them."""

from beadbag_phone.journal import PhoneKeeper, as_stored
from beadbag_phone.status import status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag_phone.journal import Stored

AT_HAND = 64  # entries. The page keeps at least as many beside each game's sheet.

keepers: dict[str, PhoneKeeper] = {}


def open_game(game_id: str, stored: "Stored | None") -> None:
    keepers[game_id] = PhoneKeeper(stored)


def close_games(*game_ids: str) -> None:
    """Whatever they had not stored is forgotten."""
    for game_id in game_ids:
        keepers.pop(game_id, None)


def unsaved(game_id: str) -> "dict[str, object] | None":
    """The new records, and the state that they leave. None of it is shown until it is saved."""
    keeper = keepers[game_id]
    journal = keeper.journal
    if not journal.unsaved:
        return None
    stored, cleared = as_stored(journal, journal.unsaved), journal.cleared
    journal.forget_all_but(AT_HAND)
    return {"journal": stored, "cleared": cleared, "status": status(keeper)}
