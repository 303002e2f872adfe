"""Which Rank a character's Renown opens. Taking it needs a challenge, which is the table's."""

from beadbag.rules.traits import HIGHEST, label
from beadbag_character.whole import RENOWN, Whole

TURNED_IN = 10  # temporary points, for one permanent point of their kind
HIGHEST_BY_RENOWN = 5
# Glory, Honor and Wisdom for Ranks 1 to 5.
NEEDED = {
    "theurge": ((0, 0, 3), (1, 0, 5), (2, 1, 7), (4, 2, 9), (4, 9, 10)),
    "philodox": ((0, 3, 0), (1, 4, 1), (2, 6, 2), (3, 8, 4), (4, 10, 9)),
    "galliard": ((2, 0, 1), (4, 0, 2), (4, 2, 4), (7, 2, 6), (9, 5, 9)),
    "ahroun": ((2, 1, 0), (4, 1, 1), (6, 3, 1), (9, 4, 2), (10, 9, 4)),
}
RAGABASH_NEEDS = (3, 7, 13, 19, 25)  # of any kinds together
NO_AUSPICE = "Which Rank is open depends on the auspice, and the sheet has none."


def lacks(whole: Whole, rank: int) -> list[tuple[str, int]]:
    """Each kind of Renown that is short for this Rank, and by how much. A Ragabash's is "any"."""
    if whole.character.auspice == "ragabash":
        short = [("any", RAGABASH_NEEDS[rank - 1] - sum(whole.renown.values()))]
    else:
        needed = NEEDED[whole.character.auspice][rank - 1]
        short = [(kind, points - whole.renown[kind]) for kind, points in zip(RENOWN, needed)]
    return [(kind, points) for kind, points in short if points > 0]


def rank_open(whole: Whole) -> "int | None":
    """The highest Rank that the Renown is enough for. With no auspice there is no telling."""
    if not whole.character.auspice:
        return None
    rank = 0
    while rank < HIGHEST_BY_RENOWN and not lacks(whole, rank + 1):
        rank += 1
    return rank


def can_turn_in(whole: Whole) -> list[str]:
    """The kinds that have enough temporary points for a permanent one, and room for it."""
    return [k for k in RENOWN if whole.temporary[k] >= TURNED_IN and whole.renown[k] < HIGHEST]


def lacks_in_words(whole: Whole, rank: int) -> str:
    """Such as "Rank 3 needs 2 more Glory and 1 more Honor." """
    parts = [
        f"{points} more {'Renown of any kind' if kind == 'any' else label(kind)}"
        for kind, points in lacks(whole, rank)
    ]
    listed = ", ".join(parts[:-1]) + " and " * (len(parts) > 1) + parts[-1]
    return f"Rank {rank} needs {listed}."


def rank_in_words(whole: Whole) -> list[str]:
    """Sentences on which Rank is open, what the next one lacks, and what can be turned in."""
    said, reached, rank = [], rank_open(whole), whole.character.rating("rank")
    if reached is None:
        said.append(NO_AUSPICE)
    else:
        if reached > rank:
            said.append(f"Rank {reached} is open, by a challenge.")
        if max(reached, rank) < HIGHEST_BY_RENOWN:
            said.append(lacks_in_words(whole, max(reached, rank) + 1))
    for kind in can_turn_in(whole):
        said.append(f"A rite can turn ten temporary {label(kind)} into one permanent point.")
    return said
