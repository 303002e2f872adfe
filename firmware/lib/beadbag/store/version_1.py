"""Reading the records and sheets of version 1. Only a game that has some imports this."""

from beadbag.play.state import Entry
from beadbag.rules.beads import Pull
from beadbag.rules.dice import PRESETS, Roll, Switches
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import small_letters
from beadbag.rules.value import Value
from beadbag.sheet.character import Character
from beadbag.store.layout import MOONS, SAVED_FORMS, SAVED_GAMES, TEST_KINDS, pack_test
from beadbag.store.packed_tests import PackedTests
from beadbag.store.packing import SAVED_TRAITS, Unpacker

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A field's name, its bits, and either its lowest number or its choices.
    OldTable = tuple[tuple[str, int, int | tuple[object, ...]], ...]

NO_YES = (False, True)
OLD_TRAITS = SAVED_TRAITS[:46]


def _flags(names: str) -> "OldTable":
    return tuple([(name, 1, NO_YES) for name in names.split()])


OLD_STATE: "OldTable" = (
    ("game", 1, SAVED_GAMES[1:]),
    ("form", 3, SAVED_FORMS),
    ("will", 4, 0),
    ("rage", 4, 0),
    ("gnosis", 4, 0),
    ("wounds", 3, 0),
    ("moon", 4, MOONS),
    ("extra_actions", 3, 0),
    ("frenzy", 3, ("", "due", "rising", "berserk", "fox", "bead")),
    ("frenzy_successes", 4, 0),
    ("old_form", 3, SAVED_FORMS),
    ("seal", 2, ("open", "sealed", "broken")),
    ("seal_code", 20, 0),
    ("guesses", 4, 0),
    ("brightness", 2, 0),
    ("palette", 2, ("", "green-red", "blue-orange")),
) + _flags(
    "moon_seen used_rage used_gnosis numb held tried thrall may_halt block_failed raged"
    " fresh reveal"
)
OLD_TEST: "OldTable" = (
    ("game", 2, SAVED_GAMES),
    ("kind", 3, TEST_KINDS[:6]),
    ("number", 6, 0),
    ("bonus", 5, 0),
    ("needs", 5, 0),
    ("willpower", 2, ("", "boost", "wounds")),
    ("adjust", 7, -64),
    ("harder", 6, -32),
) + _flags("wounds excused")
OLD_PULL_TEST: "OldTable" = (("counts", 3, 0), ("weapon", 4, 0), ("moon", 4, MOONS))
OLD_ROLL_TEST: "OldTable" = (
    ("difficulty", 4, 0),
    ("opposed", 2, ("", "act", "defend")),
) + _flags("specialty social")
OLD_PULL: "OldTable" = (
    ("size", 6, 0),
    ("kind", 2, TEST_KINDS),
    ("counts", 3, 0),
    ("target", 5, 0),
    ("weapon", 4, 0),
    ("sure", 1, NO_YES),
)
OLD_ROLL: "OldTable" = (
    ("difficulty", 4, 0),
    ("target", 5, 0),
    ("critical_at", 5, 0),
    ("frenzy_at", 3, 0),
) + _flags("specialty sure ones_cancel frenzy")
OLD_CHARACTER: "OldTable" = (
    ("plays", 2, ("both", "beads", "dice")),
    ("garou", 1, NO_YES),
    ("auspice", 3, ("", "ragabash", "theurge", "philodox", "galliard", "ahroun")),
    ("breed", 2, ("", "homid", "metis", "lupus")),
    ("toughness", 4, 0),
)
OLD_RULES: "OldTable" = (
    ("ones_cancel", 5, NO_YES),
    ("willpower", 5, ("dice", "success")),
    ("willpower_dice", 5, 1),
    ("bonus_cap", 5, NO_YES),
    ("critical_at", 5, 1),
    ("frenzy_difficulty", 5, ("moon", 2, 3, 4, 5, 6, 7, 8, 9, 10)),
    ("frenzy_on", 5, ("passion", "any")),
    ("halt", 5, ("ends", "one-turn")),
    ("beast_within", 5, ("permanent", "current")),
)
ADDED_RULES = _flags("gift_willpower")


def _old_fields(unpacker: Unpacker, value: Value, table: "OldTable") -> None:
    for name, bits, base in table:
        number = unpacker.take(bits)
        field = number + base if isinstance(base, int) else base[number]
        if field != getattr(value, name):
            setattr(value, name, field)


def _old_row(unpacker: Unpacker, count_bits: int, bits: int) -> tuple[int, ...]:
    return tuple([unpacker.take(bits) for _ in range(unpacker.take(count_bits))])


def _old_test(unpacker: Unpacker, own_abilities: tuple[str, ...]) -> NamedTest:
    test, traits = NamedTest(), OLD_TRAITS + own_abilities
    _old_fields(unpacker, test, OLD_TEST)
    _old_fields(unpacker, test, OLD_ROLL_TEST if test.game == "dice" else OLD_PULL_TEST)
    test.cost = unpacker.take(3), unpacker.take(3), unpacker.take(3)
    places = _old_row(unpacker, 2, 6)
    test.traits = tuple([traits[place] if place < len(traits) else "other" for place in places])
    return test


def read_old_entry(entry: Entry, data: bytes, own_abilities: tuple[str, ...]) -> None:
    """Fill in the entry from what follows its record's kind."""
    unpacker = Unpacker(data)
    entry.number = unpacker.take(22)
    _old_fields(unpacker, entry.state, OLD_STATE)
    if entry.kind == "pull":
        entry.test, entry.plan = _old_test(unpacker, own_abilities), Pull()
        _old_fields(unpacker, entry.plan, OLD_PULL)
        entry.plan.bag, entry.drawn = _old_row(unpacker, 3, 6), _old_row(unpacker, 3, 6)
    elif entry.kind == "roll":
        entry.test, entry.plan = _old_test(unpacker, own_abilities), Roll()
        _old_fields(unpacker, entry.plan, OLD_ROLL)
        entry.drawn = _old_row(unpacker, 6, 4)
        entry.plan.size = len(entry.drawn)
    entry.text = data[unpacker.at :].rstrip(b"\0").decode()
    if (entry.kind, entry.text) == ("start", "No saved game: wiped"):  # it had no flag for that
        entry.wiped = True


def read_old_sheet(data: bytes) -> Character:
    text, numbers = data.split(b"\0", 1)
    rows = [tuple(row.split("\t")) if row else () for row in text.decode().split("\n")]
    (name,), own, passions, kinds, test_names = rows
    own = tuple([small_letters(ability) for ability in own])
    sheet = Character(name=name, own_abilities=own, passions=passions, kinds=kinds)
    unpacker, switches = Unpacker(numbers), Switches()
    _old_fields(unpacker, sheet, OLD_CHARACTER)
    _old_fields(unpacker, switches, OLD_RULES)
    # The switches that came later take their positions from the preset that this one follows.
    by_the_book = (
        switches.ones_cancel and switches.willpower == "success" and not switches.bonus_cap
    )
    sheet.switches = PRESETS["w20" if by_the_book else "house"].but(**switches.__dict__)
    ratings = zip(OLD_TRAITS + own, _old_row(unpacker, 6, 4))
    sheet.ratings = {trait: rating for trait, rating in ratings if rating != 15}
    sheet.colours = tuple([unpacker.take(12) << 12 | unpacker.take(12) for _ in kinds])
    sheet.extra_beads = _old_row(unpacker, 2, 6)
    start = unpacker.at
    for _ in test_names:
        unpacker.whole_bytes(0)
        _old_test(unpacker, own)
    added = Unpacker(numbers, unpacker.at) if numbers[unpacker.at :] else None
    if added:  # by `version_1_writer`
        _old_fields(added, sheet.switches, ADDED_RULES)
    tests, unpacker = bytearray(), Unpacker(numbers, start)
    for _ in test_names:
        unpacker.whole_bytes(0)
        test = _old_test(unpacker, own)
        if added and added.take(1):
            test.power = "rite"
        tests.extend(pack_test(test, own))
    sheet.tests = PackedTests("\t".join(test_names), bytes(tests), own)  # type: ignore[assignment]
    return sheet
