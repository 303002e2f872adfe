"""The firmware's validator: every key, limit and fault."""

import pytest

from beadbag.keeper.intake import storable
from beadbag.rules.dice import SWITCHES
from beadbag.rules.traits import ABILITIES, ATTRIBUTES
from beadbag.sheet.check import Faulty

BARE = {"name": "Ylva", "will": 5, "rage": 6}
WYRM = {"name": "Wyrm", "colour": "purple", "count": 2}


def sheet(**changes):
    return storable({**BARE, **changes})


def faults(table):
    with pytest.raises(Faulty) as caught:
        storable(table)
    return [str(fault) for fault in caught.value.faults]


def one(**keys):
    return {"tests": [{"name": "T", **keys}]}


def many(count, **keys):
    return {"tests": [{"name": f"T{number}", **keys} for number in range(count)]}


def test_a_name_will_and_rage_are_enough():
    ylva = sheet()
    assert (ylva.name, ylva.plays, ylva.garou, ylva.toughness) == ("Ylva", "both", True, 0)
    assert ylva.ratings == {"will": 5, "rage": 6, "gnosis": 0, "lore": 0, "rank": 1}
    assert ylva.bag("homid") == (5, 6)


@pytest.mark.parametrize(
    ("changes", "field", "value"),
    [
        ({"name": "  Two \t words "}, "name", "Two words"),
        ({"game": "Dice"}, "plays", "dice"),
        ({"garou": False}, "garou", False),
        ({"auspice": "THEURGE"}, "auspice", "theurge"),
        ({"breed": "metis"}, "breed", "metis"),
        ({"toughness": 2}, "toughness", 2),
        ({"passions": ["Pack", "Grove"]}, "passions", ("Pack", "Grove")),
        ({"palette": "Blue Orange"}, "colours", (0x0050FF, 0xFF6000)),
        ({"colors": {"skill": "#40C0FF", "fire": "White"}}, "colours", (0x40C0FF, 0xFFFFFF)),
        ({"beads": [WYRM]}, "kinds", ("Skill", "Fire", "Wyrm")),
        ({"beads": [WYRM]}, "extra_beads", (2,)),
        ({"abilities": {"Sea Lore": 1, "Primal_Urge": 2}}, "own_abilities", ("sea-lore",)),
    ],
)
def test_each_key_is_taken(changes, field, value):
    assert getattr(sheet(**changes), field) == value


def test_every_attribute_and_ability_is_rated():
    attributes = {**dict.fromkeys(ATTRIBUTES, 2), "resolve": 3}
    ylva = sheet(attributes=attributes, abilities=dict.fromkeys(ABILITIES, 4), gnosis=3, lore=1)
    expected = {**attributes, **dict.fromkeys(ABILITIES, 4), "gnosis": 3, "lore": 1}
    assert {trait: ylva.rating(trait) for trait in expected} == expected


def test_will_may_be_willpower_or_the_sum_of_two_attributes():
    assert storable({"Name": "A", "Willpower": 4, "RAGE": 1}).rating("will") == 4
    summed = {"name": "A", "rage": 1, "attributes": {"composure": 3, "resolve": 4}}
    assert storable(summed).rating("will") == 7


def test_only_garou_need_rage():
    assert storable({"name": "A", "will": 3, "garou": False}).rating("rage") == 0
    assert faults({}) == ["name: is missing.", "will: is missing.", "rage: is missing."]


@pytest.mark.parametrize(("name", "positions"), SWITCHES)
def test_each_switch_takes_each_position_and_no_other(name, positions):
    for position in positions:
        assert getattr(sheet(rules={name: position}).switches, name) == position
    (fault,) = faults({**BARE, "rules": {name: "sideways"}})
    assert fault.startswith(f"rules {name}: should be ")


def test_a_preset_can_have_one_switch_changed():
    assert sheet(rules="W20").switches.ones_cancel
    switches = sheet(rules={"preset": "w20", "Bonus Cap": True}).switches
    assert (switches.ones_cancel, switches.bonus_cap) == (True, True)
    assert not sheet(rules="w20").switches.bonus_cap


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"pull": 3}, {"game": "beads", "number": 3, "wounds": False, "counts": 0, "needs": 1}),
        ({"pull": "Gnosis + 1"}, {"traits": ("gnosis",), "number": 1, "wounds": True}),
        ({"pull": "willpower", "wounds": False}, {"traits": ("will",), "wounds": False}),
        ({"pull": 2, "counts": "wyrm", "needs": 2}, {"counts": 2, "needs": 2}),
        ({"weapon": 2}, {"kind": "combat", "traits": ("rage",), "weapon": 2, "counts": 1}),
        ({"profession": 3}, {"number": 3, "wounds": True, "kind": "plain"}),
        ({"hobby": True}, {"number": 1, "traits": ()}),
        ({"cost": "2 Will + rage"}, {"game": "", "kind": "gift", "cost": (2, 1, 0)}),
        ({"cost": "gnosis", "pull": 1, "gift": False}, {"kind": "plain", "cost": (0, 0, 1)}),
        ({"pull": 1, "gift": True}, {"kind": "gift"}),
        ({"roll": "rage+brawl"}, {"game": "dice", "traits": ("rage", "brawl"), "difficulty": 6}),
        ({"roll": 4, "difficulty": 8, "bonus": 2}, {"difficulty": 8, "bonus": 2}),
        ({"roll": 4, "speciality": True, "social": True}, {"specialty": True, "social": True}),
        ({"roll": 4, "opposed": True}, {"opposed": "act"}),
        ({"roll": 4, "opposed": "defend"}, {"opposed": "defend"}),
    ],
)
def test_each_key_of_a_named_test_is_taken(keys, expected):
    (test,) = sheet(beads=[WYRM], **one(**keys)).tests
    assert {name: getattr(test, name) for name in expected} == expected


def test_a_pull_and_a_roll_make_a_test_for_each_game():
    assert [test.game for test in sheet(**one(pull=1, roll=2)).tests] == ["beads", "dice"]


LIMITS = {
    "name": (lambda n: {"name": "x" * n}, 1, 40),
    **{name: (lambda n, name=name: {name: n}, 0, 10) for name in ("will", "rage", "gnosis")},
    "lore": (lambda n: {"lore": n}, 0, 10),
    "rank": (lambda n: {"rank": n}, 0, 6),
    "toughness": (lambda n: {"toughness": n}, 0, 10),
    "attribute": (lambda n: {"attributes": {"wits": n}}, 0, 10),
    "ability": (lambda n: {"abilities": {"brawl": n}}, 0, 10),
    "ability's name": (lambda n: {"abilities": {"x" * n: 1}}, 1, 20),
    "own abilities": (lambda n: {"abilities": {f"a{i}": 1 for i in range(n)}}, None, 12),
    "passions": (lambda n: {"passions": ["x"] * n}, None, 6),
    "passion's name": (lambda n: {"passions": ["x" * n]}, 1, 30),
    "kinds": (lambda n: {"beads": [{**WYRM, "name": f"k{i}"} for i in range(n)]}, None, 3),
    "kind's name": (lambda n: {"beads": [{**WYRM, "name": "x" * n}]}, 1, 10),
    "beads beside 13 in Crinos": (lambda n: {"beads": [{**WYRM, "count": n}]}, 1, 27),
    "tests": (lambda n: many(n, pull=1), None, 40),
    "tests for both games": (lambda n: many(n, pull=1, roll=1), None, 20),
    "test's name": (lambda n: one(name="x" * n, pull=1), 1, 30),
    "pull": (lambda n: one(pull=n), 0, 40),
    "roll": (lambda n: one(roll=n), 0, 40),
    "traits": (lambda n: one(roll="+".join(["will"] * n)), 1, 3),
    "cost": (lambda n: one(cost=f"{n} rage"), 1, 7),
    "weapon": (lambda n: one(weapon=n), 0, 10),
    "profession": (lambda n: one(profession=n), 1, 10),
    "bonus": (lambda n: one(pull=1, bonus=n), 0, 20),
    "needs": (lambda n: one(pull=1, needs=n), 0, 20),
    "difficulty": (lambda n: one(roll=1, difficulty=n), 2, 10),
}


@pytest.mark.parametrize("limit", LIMITS)
def test_a_limit_can_be_reached_but_not_passed(limit):
    changes, lowest, highest = LIMITS[limit]
    for edge, beyond in ((highest, 1), (lowest, -1)):
        if edge is not None:
            assert sheet(**changes(edge)).name
            assert len(faults({**BARE, **changes(edge + beyond)})) == 1


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"rgae": 1}, "rgae: is not a key"),
        ({"Willpower": 5}, "is given twice"),
        ({"name": 7}, "name: should be some text, not 7"),
        ({"name": "a\x1b[2J"}, "name: has a control character"),
        ({"will": True}, "will: should be a whole number from 0 to 10, not true"),
        ({"will": 5.0}, "not 5.0"),
        ({"will": [5]}, "not a list"),
        ({"garou": "no"}, "garou: should be true or false"),
        ({"game": "cards"}, "game: should be one of both, beads, dice"),
        ({"attributes": 3}, "attributes: should be a table"),
        ({"attributes": {"luck": 3}}, "attributes luck: is not a key"),
        ({"attributes": {"composure": 2, "resolve": 2}}, "Composure + Resolve, which is 4"),
        ({"attributes": {"composure": 6, "resolve": 5}}, "is 11, but Will stops at 10"),
        ({"abilities": {"wits": 1}}, "abilities wits: is not an ability"),
        ({"abilities": {"a+b": 1}}, "would read as a sum"),
        ({"abilities": {"7": 1}}, "would read as a sum"),
        ({"passions": "Pack"}, "passions: should be a list"),
        ({"rules": "v5"}, "rules: should be one of house, w20"),
        ({"rules": {"ones_cancel": 1}}, "should be false or true, not 1"),
        ({"rules": {"explode": True}}, "rules explode: is not a key"),
        ({"colours": {"fire": "#000000"}}, "(not black)"),
        ({"colours": {"ice": "blue"}}, "colours ice: is not a key"),
        ({"beads": [{**WYRM, "name": "fire"}]}, 'a kind of bead called "fire" already'),
        ({"beads": [{"name": "Wyrm", "count": 1}]}, "beads 1 colour: is missing"),
        ({"beads": [{"name": "Wyrm", "colour": "red"}]}, "beads 1 count: is missing"),
        ({"tests": [{"pull": 1}]}, "tests 1 name: is missing"),
        ({"tests": [{"name": "T", "pull": 1}, {"name": "t", "pull": 2}]}, 'called "t" already'),
        (one(), "a test needs a pull, a roll, a weapon or a cost"),
        (one(pull="luck"), '"luck" is not a trait'),
        (one(pull=True), "should be a number or traits"),
        (one(roll="wits"), "the sheet has no Wits"),
        (one(pull=1, hobby=True), "only one of pull, profession and hobby"),
        (one(pull=1, counts="wyrm"), "counts: should be one of skill, fire"),
        (one(pull=1, difficulty=7), "difficulty: needs a roll"),
        (one(roll=1, counts="fire"), "counts: needs a pull"),
        (one(roll=1, opposed="both"), "opposed: should be one of act, defend"),
        (one(cost="1 blood"), 'cost: should be like "1 gnosis"'),
        (one(cost="1 rage + 1 rage"), "names Rage twice"),
        (one(pull=1, reach=1), "tests 1 reach: is not a key"),
    ],
)
def test_each_fault_is_told_alone(changes, words):
    (fault,) = faults({**BARE, **changes})
    assert words in fault


def test_what_is_no_table_is_one_fault():
    assert faults([BARE]) == ["should be a table of keys, not a list."]


def test_the_longest_latin_names_fit_the_memory_but_not_all_names_do():
    def named(letter):
        tests = [{"name": f"{number:02}" + letter * 28, "pull": 1} for number in range(40)]
        return {**BARE, "tests": tests}

    assert len(storable(named("x")).tests) == 40
    assert "bytes; the most is 2058" in faults(named("狼"))[0]


def test_a_cost_may_follow_a_draw_of_its_name_as_in_the_first_release():
    tests = [{"name": "Shift", "roll": 3}, {"name": "Shift", "cost": "1 will"}]
    assert storable(BARE | {"tests": tests}).headings() == [("Shift", "dice"), ("Shift", "")]
