"""Rage and frenzy in the dice game."""

from beadbag.rules.dice import USUAL, Switches
from beadbag.rules.moon import AUSPICES, fullness

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.traits import Form

PASSION = "Passion"
FIRST_TURN, WOUND = "Combat begins", "Wound taken"
TRIGGERS = (PASSION, FIRST_TURN, WOUND, "Packmate wounded", "Silver weapon", "Other")
BERSERK_FORMS: "tuple[Form, ...]" = ("crinos", "hispo")
FOX_FORM: "Form" = "lupus"


def forces_frenzy_roll(temporary: int, permanent: int, passion: bool, switches: Switches) -> bool:
    return temporary > permanent and (passion or switches.frenzy_on == "any")


def most_extra_actions(permanent: int) -> int:
    return (permanent + 1) // 2


def felt_rage(temporary: int, permanent: int, switches: Switches) -> int:
    """The Rage that others sense, for the Beast Within and the Curse."""
    return temporary if switches.beast_within == "current" else permanent


def frenzy_difficulty(
    moon: str, auspice: str, form: str, rank: int, switches: Switches
) -> list[tuple[int, str]]:
    """The numbers that add up to it, each with its reason."""
    if isinstance(switches.frenzy_difficulty, int):
        parts = [(switches.frenzy_difficulty, "fixed")]
    elif not moon:
        parts = [(USUAL, "no moon")]
    else:
        parts = [(8 - fullness(moon), "moon")]
        if auspice == AUSPICES[fullness(moon)]:
            parts.append((-1, "auspice"))
        elif form == "crinos":
            parts.append((-1, "Crinos"))
    if rank >= 3:
        parts.append((min(rank - 2, 2), "Rank"))
    return parts


def frenzy_at(rank: int) -> int:
    return max(4, rank)


def spares_packmates(rage: int, gnosis: int) -> bool:
    return rage <= gnosis
