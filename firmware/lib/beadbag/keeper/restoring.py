"""Going on with the game of a device that died, from its log."""

from beadbag.keeper import Keeper
from beadbag.keeper.sealing import must_be_open
from beadbag.play.state import Entry, Refusal
from beadbag.play.upkeep import follow_sheet
from beadbag.store import record
from beadbag.store.packing import Unreadable


def restore(keeper: Keeper, data: bytes, salt: int) -> Entry:
    """Go on from the state in another memory's record, with this device's sheet and seal."""
    must_be_open(keeper)
    if not keeper.sheet.name:
        raise Refusal("There is no sheet to play with.")
    try:
        last = record.decode(data, salt)
    except Unreadable as why:
        raise Refusal(f"The log's last entry cannot be read: {why}.")
    # Without its overflow, an entry still has the points, the wounds, the form and the moon.
    what = "Restored" if record.is_whole(data) else "Partly restored"
    now = keeper.state
    state = last.state.but(seal=now.seal, seal_code=now.seal_code, guesses=now.guesses, fresh=False)
    # The sheet may have lost an effect since.
    running = [state.effects[at : at + 3] for at in range(0, len(state.effects), 3)]
    state.effects = sum([each for each in running if each[0] < len(keeper.sheet.effects)], ())
    follow_sheet(keeper.sheet, keeper.sheet, state, True)
    return keeper.save(Entry(kind="restored", text=f"{what} as after #{last.number}"), state)
