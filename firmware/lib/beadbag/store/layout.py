"""Version 2 of the format, field by field.

To save a new field, add a line at the end of its class's table, and to save a new choice, add it at
the end of its tuple. Saved games depend on all that is here already, and on each field's default.

A record always has room for the LOGGED tables, which are what a log shows. The others may run over
into an overflow, which is kept only for the newest entries.
"""

from beadbag.rules.named import NamedTest
from beadbag.store.packing import FLAG, ROW, SIGNED_ROW, TEXT, TEXTS, TRAIT_ROW, Packer, Unpacker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from beadbag.store.packing import Table

SAVED_KINDS = tuple(
    "start pull roll gift opposed form gain spend hit heal turn night game moon play frenzy"
    " correction setting sheet refused sealed opened broken guess cleared fault"
    " restored brought-back fight struck effect away recovered".split()
)
TEST_KINDS = tuple(
    "plain gift combat frenzy block come-out"
    " initiative dodge damage soak regenerate remain-active shift sideways".split()
)
MOONS = ("",) + tuple(
    "new waxing-crescent first-quarter waxing-gibbous full waning-gibbous last-quarter"
    " waning-crescent".split()
)
SAVED_GAMES: "tuple[Literal['', 'beads', 'dice'], ...]" = ("", "beads", "dice")
SAVED_FORMS = ("homid", "glabro", "crinos", "hispo", "lupus")
SAVED_HARMS = ("", "bashing", "lethal", "aggravated", "silver")

# fmt: off
ENTRY_LOGGED: "Table" = (
    "from_effects", 7, -64,
    "sheet_bonus", 5, 0,
    "sheet_weapon", 4, 0,
    "wiped", 0, FLAG,
)
STATE_LOGGED: "Table" = (
    "will", 4, 0,
    "rage", 4, 0,
    "gnosis", 4, 0,
    "moon", 4, MOONS,
    "seal", 2, ("open", "sealed", "broken"),
    "seal_code", 20, 0,
    "game", 1, SAVED_GAMES[1:],
    "form", 3, SAVED_FORMS,
    "wounds", 3, 0,
    "moon_seen", 0, FLAG,
    "fight", 0, FLAG,
    "frenzy", 3, ("", "due", "rising", "berserk", "fox", "bead"),
    "bashing", 3, 0,
    "aggravated", 6, 0,
    "dying", 6, 0,
    "other_levels", 5, -8,
    "more_bashing", 3, 0,
)
STATE: "Table" = (
    "fresh", 0, FLAG,
    "used_rage", 0, FLAG,
    "used_gnosis", 0, FLAG,
    "extra_actions", 3, 0,
    "effects", 5, ROW,
    "attack", 6, 0,
    "attack_successes", 6, 0,
    "injured", 0, FLAG,
    "offer", 2, ("", "rage", "frenzy", "first-turn"),
    "hit_levels", 5, 0,
    "hit_harm", 3, SAVED_HARMS,
    "talens_used", 8, 0,
    "goal", 6, 0,
    "progress", 6, 0,
    "task", 8, 0,
    "brightness", 2, 0,
    "reveal", 0, FLAG,
    "palette", 2, ("", "green-red", "blue-orange"),
    "old_form", 3, SAVED_FORMS,
    "numb", 0, FLAG,
    "held", 0, FLAG,
    "tried", 0, FLAG,
    "frenzy_successes", 4, 0,
    "thrall", 0, FLAG,
    "may_halt", 0, FLAG,
    "block_failed", 0, FLAG,
    "raged", 0, FLAG,
    "remained", 0, FLAG,
    "guesses", 4, 0,
    "past_first_turn", 0, FLAG,
    "split_pool", 6, 0,
    "split_used", 6, 0,
)
TEST_LOGGED: "Table" = (
    "kind", 5, TEST_KINDS,
    "number", 6, 0,
    "bonus", 5, 0,
    "attack", 6, 0,
    "goal", 6, 0,
    "willpower", 2, ("", "boost", "wounds"),
    "harder", 6, -32,
    "adjust", 6, -32,
    "excused", 0, FLAG,
    "moon", 4, MOONS,
    "split", 6, 0,
)
TEST: "Table" = (
    "traits", 6, TRAIT_ROW,
    "wounds", 0, FLAG,
    "cost", 3, ROW,
    "difficulty", 4, 0,
    "counts", 3, 0,
    "weapon", 4, 0,
    "needs", 5, 0,
    "specialty", 0, FLAG,
    "social", 0, FLAG,
    "opposed", 2, ("", "act", "defend"),
    "harm", 3, SAVED_HARMS,
    "damage", 5, 0,
    "fixed_damage", 0, FLAG,
    "levels", 6, 0,
    "effect", 4, 0,
    "power", 3, ("gift", "rite", "fetish", "talen"),
    "fetish", 4, 0,
    "talen", 4, 0,
    "skill", 2, 0,
    "towards", 3, ("",) + SAVED_FORMS,
    "unknown", 0, FLAG,
    "own_difficulty", 0, FLAG,
)
PULL_LOGGED: "Table" = (
    "bag", 6, ROW,
    "kind", 5, TEST_KINDS,
    "counts", 3, 0,
    "target", 5, 0,
    "weapon", 4, 0,
    "sure", 0, FLAG,
)
ROLL_LOGGED: "Table" = (
    "difficulty", 4, 0,
    "ones_cancel", 0, FLAG,
    "reading", 3, ("", "levels", "total", "berserk"),
    "sure", 0, FLAG,
    "specialty", 0, FLAG,
    "target", 5, 0,
    "critical_at", 5, 0,
    "frenzy_at", 3, 0,
    "frenzy", 0, FLAG,
    "plus", 7, -32,
)

# The device's own editor changes only these two tables and the ratings.
CHARACTER: "Table" = (
    "plays", 2, ("both", "beads", "dice"),
    "garou", 0, FLAG,
    "auspice", 3, ("", "ragabash", "theurge", "philodox", "galliard", "ahroun"),
    "breed", 2, ("", "homid", "metis", "lupus"),
    "toughness", 4, 0,
    "spirit", 0, FLAG,
    "hide", 4, 0,
    "senses", 4, 0,
    "soaks", 3, SAVED_HARMS,
)
HOUSE_RULES: "Table" = (
    "ones_cancel", 0, FLAG,
    "willpower", 2, ("dice", "success"),
    "willpower_dice", 4, 0,
    "bonus_cap", 0, FLAG,
    "critical_at", 5, 0,
    "frenzy_difficulty", 4, ("moon", 2, 3, 4, 5, 6, 7, 8, 9, 10),
    "frenzy_on", 2, ("passion", "any"),
    "halt", 2, ("ends", "one-turn"),
    "beast_within", 2, ("permanent", "current"),
    "damage_ones_cancel", 0, FLAG,
    "gift_willpower", 0, FLAG,
    "tens_twice", 0, FLAG,
    "damage_wounds", 0, FLAG,
)
CHARACTER_LISTS: "Table" = (
    "name", 12, TEXT,
    "own_abilities", 12, TEXTS,
    "passions", 12, TEXTS,
    "kinds", 12, TEXTS,
    "weapons", 6, ROW,
    "background_count", 5, 0,
    "specialties", 12, TEXTS,
    "health", 4, ROW,
)
EFFECT: "Table" = (
    "name", 7, TEXT,
    "targets", 10, TEXTS,
    "amounts", 6, SIGNED_ROW,
    "lasts", 3, ("turn", "fight", "fights", "ended", "always"),
    "per_success", 0, FLAG,
    "forms", 5, 0,
    "fights", 3, 0,
)
# fmt: on


def pack_test(test: NamedTest, own_abilities: tuple[str, ...]) -> bytes:
    """A byte with its game and its length, then its fields. Its name is left out."""
    packer = Packer(own_abilities)
    packer.put(0, 8)
    packer.fields(test, TEST_LOGGED)
    packer.fields(test, TEST)
    data = packer.packed()
    data[0] = SAVED_GAMES.index(test.game) << 6 | len(data)
    return bytes(data)


def unpack_test(data: bytes, own_abilities: tuple[str, ...], at: int = 0) -> NamedTest:
    test, unpacker = (
        NamedTest(game=SAVED_GAMES[data[at] >> 6]),
        Unpacker(data, at + 1, own_abilities),
    )
    unpacker.fields(test, TEST_LOGGED)
    unpacker.fields(test, TEST)
    return test
