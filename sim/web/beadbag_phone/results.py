"""A result, the history and the tally, as plain data."""

from beadbag.keeper import Keeper
from beadbag.play import seal
from beadbag.play.moves.following import their_successes
from beadbag.play.state import Entry
from beadbag.rules.dice import Roll
from beadbag.sheet.character import PALETTES
from beadbag.store import record
from beadbag.store.packing import Unreadable
from beadbag.store.tally import PARTS
from beadbag.ui.widgets import ring_patterns
from beadbag.wording import result_text
from beadbag.wording.details import details
from beadbag.wording.fight_text import consequence
from beadbag_phone.offers import offers, spaced

RING_SIZE = 24
# Their own text has the seal code.
SEAL_ENTRIES = {"sealed": "Sealed", "opened": "Seal opened", "broken": "Seal broken"}


def _colours(keeper: Keeper, blue_orange: bool) -> tuple[int, ...]:
    own, palette = keeper.sheet.colours, "blue-orange" if blue_orange else keeper.state.palette
    return PALETTES[palette] + own[2:] if palette else own


def _for_css(colours: "list[int] | tuple[int, ...]") -> list[str]:
    return ["#%06x" % colour if colour else "" for colour in colours]


def _beads(keeper: Keeper, counts: tuple[int, ...], colours: tuple[int, ...]) -> list[object]:
    return [
        {"name": name, "count": count, "colour": colour}
        for name, count, colour in zip(keeper.sheet.kinds, counts, _for_css(colours))
    ]


def bag(keeper: Keeper, blue_orange: bool) -> dict[str, object]:
    """The ring at rest: the bag, or in the dice game the points of Will and Rage."""
    state, colours = keeper.state, _colours(keeper, blue_orange)
    beads = state.game == "beads"
    counts = keeper.sheet.bag(state.form) if beads else (state.will, state.rage)
    ring = _for_css(ring_patterns.resting(counts, colours, RING_SIZE))
    return {"ring": ring, "beads": _beads(keeper, counts, colours) if beads else []}


def _dice(entry: Entry, roll: Roll) -> list[object]:
    """Each face, and what it is worth. The die of a total is neither a success nor a miss."""
    faces = sorted(entry.drawn, reverse=True)
    return [(face, None if roll.reading == "total" else roll.worth(face)) for face in faces]


def result(keeper: Keeper, blue_orange: bool) -> "dict[str, object] | None":
    """The last draw, if nothing has happened since."""
    entry = keeper.result
    if not entry or not entry.plan:
        return None
    plan, kinds, colours = entry.plan, keeper.sheet.kinds, _colours(keeper, blue_orange)
    settled = entry.test.opposed or entry.test.levels  # the tray asks, or the hit has said it all
    rolled = isinstance(plan, Roll)
    told = consequence(entry, plan) if isinstance(plan, Roll) else ""
    return {
        "number": entry.number,
        "star": entry.test.is_overruled(),
        "title": spaced(entry.text),
        "headline": result_text.headline(entry, kinds),
        "outcome": result_text.outcome(entry),
        "verdict": told or result_text.verdict(entry, kinds),
        "ring": _for_css(ring_patterns.result_pattern(entry, colours, RING_SIZE)),
        "dice": _dice(entry, plan) if isinstance(plan, Roll) else [],
        "beads": [] if rolled else _beads(keeper, entry.drawn, colours),
        "opposing": [] if settled else offers(keeper, their_successes(entry)),
    }


def _row(keeper: Keeper, data: str) -> dict[str, object]:
    try:
        entry = record.decode(bytes.fromhex(data), keeper.journal.salt, (), True)
    except Unreadable:
        entry = Entry(text="This entry is damaged.")
    if not entry.plan:
        return {"title": SEAL_ENTRIES.get(entry.kind, entry.text)}
    # A code from before a seal was broken or renewed is not shown, or it could pass for today's.
    code = seal.shown(entry.state)
    return {
        "number": entry.number,
        "star": entry.test.is_overruled(),
        "title": spaced(entry.text),
        "seal": code if code == seal.shown(keeper.state) else "",
        "details": details(entry, keeper.sheet.kinds),
    }


def history(keeper: Keeper, records: list[str]) -> list[dict[str, object]]:
    return [_row(keeper, data) for data in records]


def tally(keeper: Keeper) -> list[tuple[str, int, float]]:
    """Each face and kind of bead: how often it came, and how often it would on average."""
    counted = keeper.journal.tally()
    dice = sum(counted.faces)
    rows = [(f"{at + 1}s", seen, dice / 10) for at, seen in enumerate(counted.faces) if dice]
    for name, seen, expected in zip(("Skill", "Fire", "Other"), counted.beads, counted.expected):
        if expected:
            rows.append((name, seen, expected / PARTS))
    return rows
