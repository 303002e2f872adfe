"""What each character took and was given, to be set side by side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from beadbag.play.state import Entry, State
from beadbag.rules.beads import Pull
from beadbag_tools.audit.stints import Stint, Stretch


class Column(NamedTuple):
    title: str
    suspect: bool = True  # whether more of it is in the player's favour
    dice_only: bool = False  # the bead game has none, so its players are no measure


# Scripts rely on the keys.
COLUMNS = {
    "tests": Column("Tests", False),
    "wounds_taken": Column("Wounds", False),
    "healed": Column("Healed"),
    "will_regained": Column("Will"),
    "gnosis_regained": Column("Gnosis"),
    "rage_gained": Column("Rage", dice_only=True),
    "nights": Column("Nights", dice_only=True),
    "bonuses": Column("Bonus"),
    "weapon_bonuses": Column("Weapon"),
}
KEY = (
    "Levels taken and healed; points regained; the player's own new nights; and the beads or dice"
    " of bonus and weapon that are not on the sheet."
)
# These set the points and the wounds afresh, which is no gain.
FRESH_STARTS = ("start", "game", "sheet", "restored")
FEWEST_TO_COMPARE = 3
MARGIN = 3  # over twice what the others have, before a total stands out


@dataclass
class Totals:
    name: str
    devices: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    stands_out: list[str] = field(default_factory=list)
    played_dice: bool = False


def beyond_the_sheet(entry: Entry) -> tuple[int, int]:
    """The bonus and the weapon that the player added to a test."""
    weapon = entry.plan.weapon if isinstance(entry.plan, Pull) else 0
    return max(0, entry.test.bonus - entry.sheet_bonus), max(0, weapon - entry.sheet_weapon)


def _standing(state: State) -> tuple[int, ...]:
    return state.levels(), state.will, state.gnosis, state.rage


def _changes(before: Entry, entry: Entry) -> dict[str, int]:
    was, now = _standing(before.state), _standing(entry.state)
    if was == now or entry.kind in FRESH_STARTS:
        return {}
    wounds, will, gnosis, rage = (new - old for old, new in zip(was, now, strict=True))
    changes = {"wounds_taken": wounds, "healed": -wounds, "rage_gained": rage}
    changes |= {"will_regained": will, "gnosis_regained": gnosis}
    return {name: change for name, change in changes.items() if change > 0}


def _count(stint: Stint, stretch: Stretch, counts: Counter[str]) -> None:
    for entry in stretch.entries():
        if entry.plan:
            bonus, weapon = beyond_the_sheet(entry)
            counts["tests"] += 1
            counts["bonuses"] += bonus
            counts["weapon_bonuses"] += weapon
    for before, entry in stretch.steps():
        storytellers = before.kind == "moon" or stint.is_own(entry)
        if entry.kind == "night" and not storytellers:
            counts["nights"] += 1
        earlier = stretch.game.entry(before.seq - 1) if entry.kind == "correction" else None
        undoes = earlier and not before.plan and _standing(earlier.state) == _standing(entry.state)
        if earlier and undoes and before.seq >= stretch.first:
            counts.subtract(_changes(earlier, before))  # so that a slip counts for nothing
        elif changes := _changes(before, entry):
            counts.update(changes)


def totals_of(stints: Sequence[Stint]) -> list[Totals]:
    """A character on the list has one line, however many devices they had."""
    lines: dict[tuple[str, str], Totals] = {}
    for stint in stints:
        whose = stint.name, "" if stint.row else stint.device.id
        totals = lines.setdefault(whose, Totals(stint.name))
        if stint.device.id not in totals.devices:
            totals.devices.append(stint.device.id)
        for stretch in stint.stretches:
            _count(stint, stretch, totals.counts)
            totals.played_dice |= any(entry.state.game == "dice" for entry in stretch.entries())
    everybody = sorted(lines.values(), key=lambda totals: totals.name.casefold())
    for name, column in COLUMNS.items():
        alike = [totals for totals in everybody if totals.played_dice or not column.dice_only]
        if column.suspect and len(alike) >= FEWEST_TO_COMPARE:
            _mark_the_odd_ones(alike, name)
    return everybody


def _mark_the_odd_ones(alike: Sequence[Totals], column: str) -> None:
    others = sorted(totals.counts[column] for totals in alike)[:-1]
    usual = others[len(others) * 3 // 4]  # three in four have no more
    for totals in alike:
        if totals.counts[column] > 2 * usual + MARGIN:
            totals.stands_out.append(column)
