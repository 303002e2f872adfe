"""How a test's size and difficulty came about, in two rows at most."""

from beadbag.play.preview import Preview
from beadbag.rules.named import NamedTest
from beadbag.wording.fitting import WIDTH, fit, flow
from beadbag.wording.numbers import added_up, signed

MOST_ROWS = 2
# How many letters are kept of a trait's name, and of any other part's.
SHORTER_AND_SHORTER = ((WIDTH, WIDTH), (3, WIDTH), (3, 10), (3, 6), (3, 3), (1, 1))


def sum_rows(test: NamedTest, preview: Preview) -> list[str]:
    """Every part is named. The names are cut shorter and shorter until the rows hold them."""
    for trait_letters, letters in SHORTER_AND_SHORTER:
        pieces = _pieces(test, preview, trait_letters, letters)
        rows = flow([fit(piece) for piece in pieces])
        if len(rows) <= MOST_ROWS and (not pieces or len(pieces[0]) <= WIDTH):
            break
    return rows[:MOST_ROWS]


def _pieces(test: NamedTest, preview: Preview, trait_letters: int, letters: int) -> list[str]:
    terms = len(test.traits) + bool(test.number) if test.traits else 0
    parts = [(number, why[:letters].strip()) for number, why in preview.parts]
    difficulty = [(number, why[:letters].strip()) for number, why in preview.difficulty]
    is_frenzy_roll = test.kind == "frenzy" and test.game == "dice"
    if terms:
        names = [why[:trait_letters] for _, why in preview.parts[: len(test.traits)]]
        natural = "+".join(names) + (signed(test.number) if test.number else "")
        size = sum([number for number, _ in parts[:terms]])
        changes = added_up([(size, "")] + parts[terms:])
        # With nothing added, the size is also on the row that draws, and needs no row of its own.
        is_crowded = len(changes) == 1 and len(f"{natural}: {size}") > WIDTH
        pieces = [natural] if is_crowded else [natural + ":"] + changes
    else:
        pieces = added_up(parts)
        if is_frenzy_roll or pieces == [str(parts[0][0])]:
            pieces = pieces[1:]
    if is_frenzy_roll or len(difficulty) > 1:
        called, *changes = added_up(difficulty)
        pieces += ["Diff " + called] + changes
    return pieces
