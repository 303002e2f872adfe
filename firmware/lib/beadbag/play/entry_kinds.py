"""How each kind of entry is treated. Whatever the table does not grant to a kind is refused."""

from beadbag.play.state import FRENZY_FIRST, Entry, Refusal, State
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
ENDS_TURN = 64  # a repeat no longer keeps what belonged to the turn before it
SETTLES_FRENZY = 128  # it may come while a frenzy roll or choice is owed, if its own rules allow

ENTRY_RULES: "dict[EntryKind, int]" = {
    "pull": UNDER_SEAL,
    "roll": UNDER_SEAL | SETTLES_FRENZY,
    "opposed": UNDER_SEAL,
    "frenzy": UNDER_SEAL | SETTLES_FRENZY,
    "night": UNDER_SEAL | ENDS_TURN,
    "correction": UNDER_SEAL,
    "gift": UNDER_SEAL | CAN_UNDO,
    "effect": UNDER_SEAL | CAN_UNDO,
    "form": UNDER_SEAL | CAN_UNDO,
    "gain": UNDER_SEAL | CAN_UNDO,
    "spend": UNDER_SEAL | CAN_UNDO,
    "struck": UNDER_SEAL | CAN_UNDO,
    "hit": UNDER_SEAL | CAN_UNDO,
    "heal": UNDER_SEAL | CAN_UNDO,
    "turn": UNDER_SEAL | CAN_UNDO | ENDS_TURN,
    "fight": UNDER_SEAL | CAN_UNDO | ENDS_TURN,
    "play": UNDER_SEAL | FORGETS_TEST,
    "setting": UNDER_SEAL | OUT_OF_PLAY,
    "game": NEEDS_CODE | ENDS_TURN | SETTLES_FRENZY,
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

    A soak or a frenzy that is owed comes before any other play. Any other action declines what
    was on offer, such as a point of Rage.
    """
    owes_soak, owes_frenzy, offer = state.hit_levels, state.pending(), state.offer
    state.offer = ""
    entry = action(sheet, state, *details, **named)
    if kind_is(entry.kind, OUT_OF_PLAY):
        state.offer = offer
    elif owes_soak:
        state.must_owe_no_soak()
    elif owes_frenzy and not kind_is(entry.kind, SETTLES_FRENZY):
        raise Refusal(FRENZY_FIRST)
    return entry
