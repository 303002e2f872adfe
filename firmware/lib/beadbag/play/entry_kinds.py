"""How each kind of entry is treated. Whatever the table does not grant to a kind is refused."""

from beadbag.play.state import Entry, State
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Concatenate, ParamSpec

    from beadbag.play.state import EntryKind

    Details = ParamSpec("Details")

UNDER_SEAL = 1  # a sealed device allows it
NEEDS_CODE = 2  # a sealed device allows it only with the Storyteller's code
CAN_UNDO = 4
ASIDE = 8  # the last result stays on the screen
FORGETS_TEST = 16  # PULL no longer repeats the test before it
OUT_OF_PLAY = 32  # it may come between a hit and its soak, and an offer outlasts it

ENTRY_RULES: "dict[EntryKind, int]" = {
    "pull": UNDER_SEAL,
    "roll": UNDER_SEAL,
    "opposed": UNDER_SEAL,
    "frenzy": UNDER_SEAL,
    "night": UNDER_SEAL,
    "correction": UNDER_SEAL,
    "gift": UNDER_SEAL | CAN_UNDO,
    "effect": UNDER_SEAL | CAN_UNDO,
    "form": UNDER_SEAL | CAN_UNDO,
    "gain": UNDER_SEAL | CAN_UNDO,
    "spend": UNDER_SEAL | CAN_UNDO,
    "struck": UNDER_SEAL | CAN_UNDO,
    "hit": UNDER_SEAL | CAN_UNDO,
    "heal": UNDER_SEAL | CAN_UNDO,
    "turn": UNDER_SEAL | CAN_UNDO,
    "fight": UNDER_SEAL | CAN_UNDO,
    "play": UNDER_SEAL | FORGETS_TEST,
    "setting": UNDER_SEAL | OUT_OF_PLAY,
    "game": NEEDS_CODE,
    "moon": NEEDS_CODE | OUT_OF_PLAY,
    "sheet": FORGETS_TEST | OUT_OF_PLAY,
    "cleared": FORGETS_TEST | OUT_OF_PLAY,
    "start": FORGETS_TEST | OUT_OF_PLAY,
    "restored": FORGETS_TEST | OUT_OF_PLAY,
    "brought-back": UNDER_SEAL | FORGETS_TEST | OUT_OF_PLAY,
    "sealed": OUT_OF_PLAY,
    "opened": NEEDS_CODE | OUT_OF_PLAY,
    "broken": UNDER_SEAL | OUT_OF_PLAY,
    "guess": UNDER_SEAL | OUT_OF_PLAY,
    "refused": UNDER_SEAL | ASIDE | OUT_OF_PLAY,
    "fault": UNDER_SEAL | ASIDE | OUT_OF_PLAY,
    "away": UNDER_SEAL | ASIDE | OUT_OF_PLAY,
    "recovered": UNDER_SEAL | ASIDE | OUT_OF_PLAY,
}


def kind_is(kind: "EntryKind", flag: int) -> bool:
    return bool(ENTRY_RULES.get(kind, 0) & flag)


def perform(
    action: "Callable[Concatenate[Character, State, Details], Entry]",
    sheet: Character,
    state: State,
    *details: "Details.args",
    **named: "Details.kwargs",
) -> Entry:
    """Apply an action under two rules that hold for all of them.

    A hit that is owed comes before any other play, and any other play passes an offer by.
    """
    owed, offer = state.hit_levels, state.offer
    state.offer = ""
    entry = action(sheet, state, *details, **named)
    if kind_is(entry.kind, OUT_OF_PLAY):
        state.offer = offer
    elif owed:
        state.must_owe_no_soak()
    return entry
