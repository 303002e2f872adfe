"""What the ring shows, as colours clockwise from the top.

In a result, what counts lies together from the top and the rest lies apart, so colour is never
the only sign.
"""

from beadbag.play.state import Entry
from beadbag.rules.beads import FIRE, SKILL, Pull
from beadbag.wording.result_text import scored

WHITE, GOLD, VIOLET, EMBER = 0x909090, 0xFFB000, 0x9000FF, 0xFF5000
# For each: the colour of what counts (0 keeps the bead's own), the glow round it, and its spacing.
SPECIAL_RESULTS = {
    "critical": (GOLD, GOLD, 2),
    "botch": (VIOLET, 0, 1),
    "frenzy": (0, EMBER, 1),
    "thrall": (VIOLET, VIOLET, 1),
}
REVEAL_MS, STIR_MS = 690, 380


def dimmed(colour: int) -> int:
    return colour >> 3 & 0x1F1F1F or colour


def arrange(together: list[int], apart: list[int], size: int, spaced: bool = False) -> list[int]:
    ring = together[:size] + [0] * (size - len(together))
    room = size - len(together)
    apart = apart[: max(room, 0)]
    step = 2 if spaced and 2 * len(apart) < room else 1
    place = len(together) + (room - (len(apart) - 1) * step) // 2
    for colour in apart:
        ring[place] = colour
        place += step
    return ring


def resting(counts: tuple[int, ...], colours: tuple[int, ...], size: int) -> list[int]:
    """Skill on the right and the other kinds on the left, in a soft light.

    Nothing is bright and nothing starts from the top, so it cannot be taken for a result. A bag
    too large for the ring gives up beads of whichever kind has most.
    """
    left = list(counts)
    while sum(left) > size:
        left[left.index(max(left))] -= 1
    step = 2 if 2 * sum(left) + 2 <= size else 1
    spare = size - step * sum(left)
    ring = [0] * ((spare + 2) // 4)
    for kind, count in enumerate(left):
        ring += [colours[kind] >> 2 & 0x3F3F3F or colours[kind], 0][:step] * count
        if kind == SKILL:
            ring += [0] * (spare // 2)
    return (ring + [0] * size)[:size]


def counting(count: int, size: int) -> list[int]:
    return arrange([WHITE] * count, [], size)


def trouble(size: int) -> list[int]:
    """Four pairs, which no bag or result looks like."""
    return [(VIOLET, WHITE, 0)[min(place % (size // 4), 2)] for place in range(size)]


def result_pattern(entry: Entry, colours: tuple[int, ...], size: int) -> list[int]:
    """One bright pixel a success. White is one that Will or a specialty gave."""
    plan, drawn = entry.plan, entry.drawn
    assert plan
    (successes, word), others = scored(entry), []
    if isinstance(plan, Pull):
        colours += (WHITE,) * len(drawn)  # an old entry may have kinds that the sheet has lost
        colour, hits = colours[plan.counts], drawn[plan.counts]
        for kind, count in enumerate(drawn):
            if kind != plan.counts:
                others += [dimmed(colours[kind])] * count
    elif plan.reading == "total":
        return counting(drawn[0], size)
    else:
        colour, ones = colours[FIRE if plan.frenzy_at else SKILL], drawn.count(1)
        hits = min(successes - plan.sure, len([face for face in drawn if face >= plan.difficulty]))
        others = [dimmed(WHITE)] * (len(drawn) - hits - ones) + [dimmed(colours[FIRE])] * ones
    counted = [colour] * hits + [WHITE] * (successes - hits)
    if word not in SPECIAL_RESULTS:
        return arrange(counted, others, size, True)
    colour, glow, spacing = SPECIAL_RESULTS[word]
    if word == "botch":  # the ones stand alone, evenly round the ring
        ones = min(entry.drawn.count(1), size)
        return [colour if place * ones % size < ones else dimmed(WHITE) for place in range(size)]
    around = [0 if place % spacing else dimmed(glow) for place in range(size - len(counted) - 2)]
    return arrange([colour or own for own in counted], around, size)


def reveal(final: list[int], elapsed: int) -> list[int]:
    """A hand stirs the bag once round, then lays the beads down. No pixel lights up thrice."""
    size = len(final)
    if elapsed >= STIR_MS:
        laid = 1 + size * (elapsed - STIR_MS) // (REVEAL_MS - STIR_MS)
        return final[:laid] + [0] * (size - laid)
    ring = [0] * size
    head = size * elapsed // STIR_MS
    for behind in range(min(4, head + 1)):
        ring[head - behind] = (0xC0 >> behind) * 0x010101
    return ring
