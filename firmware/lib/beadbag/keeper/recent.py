"""The last few different rolls, so that any of them can be made again."""

from beadbag.keeper import MOST_RECENT, Keeper
from beadbag.play.attacks import attack_test
from beadbag.play.catalogue import named_rolls, own_place, sheet_test
from beadbag.play.entry_kinds import FORGETS_TEST, kind_is
from beadbag.play.state import Entry
from beadbag.play.steps import for_a_new_turn
from beadbag.rules.named import NamedTest, by_traits
from beadbag.rules.traits import key
from beadbag.sheet.character import Character
from beadbag.store import record
from beadbag.store.packing import Unreadable

LONGEST_SEARCH = 60  # entries


def recent_tests(keeper: Keeper) -> list[NamedTest]:
    """The newest comes first. None keeps what belonged to its turn."""
    if keeper.unsearched:
        _search_the_history(keeper)
    return [for_a_new_turn(test) for _, test in sorted(keeper.recent.values(), reverse=True)]


def _search_the_history(keeper: Keeper) -> None:
    """For the rolls from before this start. A start would be too slow if it did this itself."""
    journal, newest, keeper.unsearched = keeper.journal, keeper.unsearched, 0
    for seq in range(newest, max(journal.oldest() - 1, newest - LONGEST_SEARCH), -1):
        data = journal.whole(seq)
        try:
            if len(keeper.recent) == MOST_RECENT or kind_is(record.kind_of(data), FORGETS_TEST):
                return
            if record.kind_of(data) != "roll":
                continue
            entry = record.decode(data, journal.salt, keeper.sheet.own_abilities)
        except Unreadable:
            return
        test = entry.test if record.is_whole(data) else _by_its_name(keeper.sheet, entry)
        if test and test.is_recalled() and test.name not in keeper.recent:
            keeper.recent[test.name] = seq, test


def _by_its_name(sheet: Character, entry: Entry) -> "NamedTest | None":
    """An old record may have lost its traits, and the end of its name, with its overflow."""
    name, logged = entry.text, entry.test
    if not logged.repeats():
        return None
    for own, _ in sheet.headings() if entry.name_mark is not None else ():
        name = own if record.name_mark(own) == entry.name_mark else name
    index, traits = own_place(sheet, "dice", key(name)), [key(term) for term in name.split("+")]
    found = [test for test in named_rolls(sheet) if test.name == name]
    if logged.attack:
        found = [attack_test(sheet, logged.attack)]
    elif index is not None:
        found = [sheet_test(sheet, index, "dice")]
    elif not found and all([trait in sheet.traits() for trait in traits]):
        found = [by_traits("dice", *traits)]
    return found[0].but(bonus=logged.bonus, goal=logged.goal) if found else None
