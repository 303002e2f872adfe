"""Every field is saved, the fullest entry fits, and the tables can grow."""

import ast
import inspect

import pytest

from beadbag.keeper import sealing
from beadbag.keeper.intake import storable
from beadbag.play.entry_kinds import ENTRY_RULES
from beadbag.play.state import STAGES, Entry, State
from beadbag.rules import dice, moon, named, traits
from beadbag.rules.beads import MOST_BEADS, PULL_KINDS, Pull
from beadbag.rules.dice import MOST_DICE, Roll, Switches
from beadbag.rules.effects import MOST_AMOUNT, MOST_RUNNING, Effect
from beadbag.rules.named import NamedTest
from beadbag.sheet.character import PLAYS, Character
from beadbag.store import layout, packing, record
from beadbag.store.packing import Newer
from beadbag.store.setup import decode_sheet, encode_sheet
from characters import YLVA
from store.rig import MEMORIES, PULL, in_play, plain

OWN = tuple(f"lore-{letter}" for letter in "abcdefghijkl")
# Each class's tables, and its fields that `record` and `setup` save in ways of their own.
TABLES = {
    State: (layout.STATE_LOGGED + layout.STATE, ""),
    NamedTest: (layout.TEST_LOGGED + layout.TEST, "name game"),
    Pull: (layout.PULL_LOGGED, "size"),
    Roll: (layout.ROLL_LOGGED, "size"),
    Entry: (layout.ENTRY_LOGGED, "kind text state seq number test plan drawn name_mark"),
    Switches: (layout.HOUSE_RULES, ""),
    Effect: (layout.EFFECT, ""),
    Character: (
        layout.CHARACTER + layout.CHARACTER_LISTS,
        "ratings switches tests effects colours extra_beads",
    ),
}


def lines(table):
    return tuple(zip(*[iter(table)] * packing.LINE, strict=True))


SAVED = {cls: (lines(table), by_hand) for cls, (table, by_hand) in TABLES.items()}
LONGEST = {
    "effects": (31,) * 3 * MOST_RUNNING,
    "traits": OWN[-named.MOST_TRAITS :],
    "cost": (named.MOST_COST,) * 3,
    "bag": (5, 3, 30, 1, 1),
    "amounts": (-MOST_AMOUNT, 0, MOST_AMOUNT),
    "targets": ("strength", "*armour", "🐺" * 37),
    "name": "🐺" * 30,
    "own_abilities": OWN,
    "passions": ("Pack", "Öde"),
    "kinds": ("Skill", "Fire", "Wyrm"),
    "weapons": (0, 39),
    "specialties": ("melee", "Klaives"),
    "health": (0,) * 12 + (10,),
    "difficulty": 10,
    "counts": 4,
    "willpower_dice": 10,
    "critical_at": 20,
}


def unsaved(cls):
    table, by_hand = SAVED[cls]
    return set(plain(cls())) - {name for name, _, _ in table} - set(by_hand.split())


def fullest(cls, **changes):
    """With no field at its default, so that each takes all its bits."""
    value = cls()
    for name, bits, shape in SAVED[cls][0]:
        if name in LONGEST:
            field = LONGEST[name]
        elif shape == packing.FLAG:
            field = not getattr(cls, name)
        else:
            field = shape + 2**bits - 1 if isinstance(shape, int) else shape[-1]
        setattr(value, name, field)
    return value.but(**changes)


def fullest_entry(kind, text):
    if kind == "split":  # such a roll is read for nothing but its successes
        entry = fullest_entry("roll", text)
        entry.test.split = MOST_DICE
        entry.plan.update(reading="", frenzy=False, frenzy_at=0)
        return entry
    entry = fullest(Entry, seq=2**24 - 1, number=2**22 - 1, kind=kind, text=text)
    entry.state = fullest(State)
    if kind == "pull":
        entry.test = fullest(NamedTest, name=text)
        entry.plan, entry.drawn = fullest(Pull, size=MOST_BEADS), LONGEST["bag"]
    elif kind == "roll":
        # A roll has no moon and no weapon, and only initiative, with its one die, has a plus.
        # An extended roll is never an attack, which takes as many bits, and is never split.
        entry.test = fullest(NamedTest, name=text, game="dice", moon="", goal=0, split=0)
        entry.plan, entry.drawn = fullest(Roll, size=MOST_DICE), (10, 1, 7, 4) * (MOST_DICE // 4)
        entry.sheet_weapon, entry.wiped = 0, False
        entry.plan.plus = 0
    return entry


def logged(value):
    tables = layout.STATE_LOGGED if isinstance(value, State) else layout.TEST_LOGGED
    return {name: getattr(value, name) for name, _, _ in lines(tables)}


@pytest.mark.parametrize("cls", SAVED)
def test_every_field_has_its_line_in_the_layout(cls):
    assert unsaved(cls) == set(), "Add a line for each to store/layout.py"


@pytest.mark.parametrize("cls", [State, Character])
def test_a_field_with_no_line_is_found(cls, monkeypatch):
    monkeypatch.setattr(cls, "renown", 0, raising=False)
    assert unsaved(cls) == {"renown"}


def test_every_kind_of_entry_can_be_saved_and_has_its_rules():
    source = inspect.getsource(inspect.getmodule(State))  # only a type checker runs this part
    kinds = set(ast.literal_eval(source.split("EntryKind = Literal")[1].split("]")[0] + "]"))
    assert set(layout.SAVED_KINDS) == kinds
    assert set(ENTRY_RULES) == kinds


def test_every_choice_that_the_rules_have_can_be_saved():
    shapes = {(cls, name): shape for cls, (table, _) in SAVED.items() for name, _, shape in table}
    needed = {
        (State, "form"): traits.FORMS,
        (State, "moon"): moon.PHASES,
        (State, "frenzy"): STAGES,
        (NamedTest, "kind"): PULL_KINDS + named.FRENZY_KINDS + named.FIGHT_KINDS,
        (State, "hit_harm"): traits.HARMS,
        (Character, "plays"): PLAYS,
        (Character, "auspice"): moon.AUSPICES,
        (Character, "breed"): traits.BREEDS,
    }
    for field, choices in needed.items():
        assert set(choices) <= set(shapes[field]), field
    assert set(traits.TRAITS) <= set(packing.SAVED_TRAITS)
    assert len(packing.SAVED_TRAITS) + len(OWN) <= packing.LAST_TRAIT + 1
    for name, positions in dice.SWITCHES:
        for position in positions:
            sheet = Character(name="A", switches=Switches(**{name: position}))
            assert getattr(decode_sheet(encode_sheet(sheet)).switches, name) == position
    for table, _ in SAVED.values():
        assert all(len(shape) <= 2**bits for _, bits, shape in table if isinstance(shape, tuple))


@pytest.mark.parametrize("kind", ["pull", "roll", "split", "sealed"])
@pytest.mark.parametrize("letter", "xå€🐺")
def test_the_fullest_entry_fits(kind, letter):
    entry = fullest_entry(kind, letter * 30)
    data = record.encode(entry, 7, OWN, kind == "sealed")
    assert len(data) == record.SIZE * (1 if kind == "sealed" else 2)
    whole, alone = record.decode(data, 7, OWN), record.decode(data[: record.SIZE], 7, OWN)
    assert plain(whole.state) == plain(entry.state)
    assert logged(alone.state) == logged(entry.state)
    for read in (whole, alone):
        assert (read.seq, read.number, read.drawn) == (entry.seq, entry.number, entry.drawn)
        assert entry.text.startswith(read.text.removesuffix("…"))
        assert read.text == entry.text or read.text[-1:] in ("", "…")
    if entry.plan:
        assert plain(whole.test) == plain(entry.test.but(name=whole.text))
        assert logged(alone.test) == logged(entry.test)
        assert plain(alone.plan) == plain(entry.plan)
        assert alone.name_mark == record.name_mark(entry.text)


def test_the_fullest_sheet_comes_back_the_same():
    sheet = fullest(Character, switches=fullest(Switches), colours=(0, 0xFFFFFF, 0x123456))
    sheet.update(ratings=dict.fromkeys(traits.TRAITS + OWN, 10), extra_beads=(40,))
    sheet.update(effects=(fullest(Effect), Effect(name="Mail")))
    sheet.tests = [fullest(NamedTest, name="Å", game=game) for game in ("", "beads", "dice")]

    def flat(sheet):
        inner = [sheet.switches, *sheet.effects, *sheet.tests]
        return plain(sheet.but(switches=None, effects=(), tests=())), list(map(plain, inner))

    assert flat(decode_sheet(encode_sheet(sheet))) == flat(sheet)


@pytest.mark.parametrize("memory", MEMORIES)
@pytest.mark.parametrize(("cls", "table"), [(State, "STATE"), (Character, "CHARACTER")])
def test_a_later_field_takes_one_line_and_reads_as_its_default(memory, cls, table, monkeypatch):
    def holder(keeper):
        return keeper.state if cls is State else keeper.sheet

    rig = in_play(memory)
    before = plain(holder(rig.start()))
    with monkeypatch.context() as later:
        later.setattr(cls, "renown", 2, raising=False)
        later.setattr(layout, table, (*getattr(layout, table), "renown", 4, 0))
        keeper = rig.start()
        assert (holder(keeper).renown, keeper.state.will) == (2, 5)
        assert plain(holder(keeper)).keys() - before.keys() == {"renown"}
        if cls is State:
            keeper.save(Entry(kind="gain"), keeper.state.but(renown=9))
        else:
            sealing.change_sheet(keeper, keeper.sheet.but(renown=9), "Renown")
        assert holder(rig.start()).renown == 9
    with pytest.raises(Newer):
        rig.start()


@pytest.mark.parametrize("memory", MEMORIES)
def test_a_long_name_is_whole_after_a_restart(memory):
    rig, name = in_play(memory), "Åkalla förfädernas långa vrede"
    rig.keeper.draw(PULL.but(name=name))
    assert len(rig.keeper.journal.whole(rig.keeper.last.seq)) > record.SIZE
    assert rig.start().last_test.name == name


def test_an_entry_says_how_much_of_its_bonus_is_on_the_sheet():
    sheet = storable(YLVA | {"tests": [{"name": "Klaive", "weapon": 4, "bonus": 1}]})
    rig = in_play("fram", 0, sheet)
    rig.keeper.draw(sheet.tests[0].but(bonus=3, weapon=6))
    entry = rig.start().last
    assert (entry.sheet_bonus, entry.sheet_weapon) == (1, 4)
    assert (entry.test.bonus, entry.plan.weapon) == (3, 6)
