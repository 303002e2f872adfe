"""Backgrounds, specialties, other health levels, further effects, and names in any alphabet."""

import pytest

from beadbag.play import actions, attacks, upkeep
from beadbag.play.wounds import condition
from beadbag.rules import combat, named
from beadbag.rules.named import SOAK
from beadbag.rules.traits import key, label
from beadbag.sheet.check import Faulty, check
from beadbag.store.setup import decode_sheet, encode_sheet
from characters import REED
from store.rig import in_play


def fault(**keys):
    with pytest.raises(Faulty) as faulty:
        check(REED | keys)
    (only,) = faulty.value.faults
    return str(only)


def test_the_new_keys_come_back_from_the_memory():
    keys = {"hide": 1, "senses": 2, "health": [0, -1, -2], "soaks": "Lethal"}
    keys |= {"backgrounds": {"Pure Breed": 2}, "specialties": {"Brawl": "Claws", "wits": "Ambush"}}
    sheet = decode_sheet(encode_sheet(check(REED | keys | {"abilities": {"sea lore": 1}})))
    assert (sheet.hide, sheet.senses, sheet.health, sheet.soaks) == (1, 2, (0, 1, 2), "lethal")
    assert (sheet.backgrounds(), sheet.rating("pure-breed")) == (("pure-breed",), 2)
    assert (sheet.specialty(("dexterity", "brawl")), sheet.specialty(("melee",))) == ("Claws", "")


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"health": [0, 2, 1]}, "from the lightest penalty to the worst"),
        ({"health": [0, "dead"]}, "Leave Incapacitated out"),
        ({"health": [0] * 14}, "the most is 13"),
        ({"health": 7}, "should be a list"),
        ({"backgrounds": {"brawl": 1}}, "is a trait already"),
        ({"backgrounds": dict.fromkeys("abcdefghijklmnopqrs", 1)}, "the most is 18"),
        ({"specialties": {"mele": "Klaives"}}, "is not a trait"),
        ({"specialties": {"resolve": "Vigils"}}, "does not have"),
        ({"specialties": {"melee": True}}, "should be some text"),
        ({"tests": [{"name": "A", "effect": "hide difficulty -1"}]}, "not a trait or a test"),
        ({"tests": [{"name": "A"}]}, "gift = true"),
    ],
)
def test_a_fault_names_its_cause(keys, why):
    assert why in fault(**keys)


def test_a_background_is_rolled_like_a_trait(reed):
    table = reed(backgrounds={"ancestors": 3}, test={"roll": "ancestors + wits"})
    assert (table.plan("ancestors").size, table.plan("own").size) == (3, 6)


def test_a_sheets_own_name_is_meant_before_a_further_target():
    tests = [{"name": "Hide", "pull": 2}, {"name": "Moss", "effect": "hide +1, senses +2"}]
    assert check(REED | {"tests": tests}).effects[0].targets == ("hide", "*senses")


@pytest.mark.parametrize(
    ("health", "steps"),
    [
        ([0, 1, 1, 2, 2, 5], "Bruised 6, Hurt 5, Injured 5, Wounded 4, Mauled 4, Crippled 1"),
        ([0, 0, 0, 1, 3, 3, 5], "Bruised 6, " * 3 + "Hurt 5, Mauled 3, Mauled 3, Crippled 1"),
        ([0, 2], "Bruised 6, Wounded 4"),
    ],
)
def test_each_level_of_a_track_has_its_name_and_its_penalty(reed, health, steps):
    table, seen = reed(health=health), []
    for _ in health:
        table.do(actions.hit, 1, "bashing")
        seen.append(f"{condition(table.state)} {table.plan('dexterity+brawl').size}")
    assert ", ".join(seen) == steps
    table.do(actions.hit, 1, "bashing")
    assert (condition(table.state), table.track()) == ("Incapacitated", (len(health) + 1, 0, 0))
    table.do(actions.hit, 2, "lethal")
    assert condition(table.state) == "Dying by 2"
    for _ in range(3):
        table.do(actions.heal, False)
    assert condition(table.state) == steps.split()[-2]


@pytest.mark.parametrize("health", [[], [10], [0] * 13])
def test_every_level_of_the_oddest_tracks_can_be_saved(health):
    rig = in_play("fram", 0, check(REED | {"health": health, "game": "dice"}))
    for level in range(1, len(health) + 2):
        rig.keeper.do(actions.hit, 1, "bashing")
        assert rig.start().state.harms() == [level, 0, 0]


def test_wounds_keep_their_levels_when_the_sheet_gains_one(reed):
    table = reed()
    table.do(actions.hit, 7, "lethal")
    upkeep.follow_sheet(table.sheet, table.sheet.but(health=(0, 0, 1, 1, 2, 2, 5)), table.state)
    assert (condition(table.state), table.state.levels()) == ("Crippled", 7)


@pytest.mark.parametrize(
    ("soaks", "dice"),
    [("bashing", [3, 0, 0, 0]), ("lethal", [3, 3, 0, 3]), ("aggravated", [3, 3, 3, 3])],
)
def test_others_than_garou_soak_what_the_sheet_says(reed, soaks, dice):
    table = reed(garou=False, soaks=soaks)
    harms = ("bashing", "lethal", "aggravated", "silver")
    assert [table.plan(SOAK, harm=harm).size for harm in harms] == dice


@pytest.mark.parametrize(
    ("effect", "claw", "dodge", "frenzy"),
    [
        ("claw difficulty -1", (7, 5), (4, 5), (4, 6)),
        ("all attacks +2, attacks difficulty +1", (9, 7), (4, 5), (4, 6)),
        ("dexterity difficulty -2", (7, 4), (4, 3), (4, 6)),
        ("difficulty +1", (7, 7), (4, 6), (4, 6)),
        ("frenzy -1, frenzy difficulty +2", (7, 6), (4, 5), (3, 8)),
    ],
)
def test_what_an_effect_does_to_dice_and_difficulty(reed, effect, claw, dodge, frenzy):
    table = reed("crinos", test={"effect": effect})
    tests = attacks.attack_test(table.sheet, 2), combat.DODGE, named.FRENZY_ROLL
    plans = [table.plan(test) for test in tests]
    assert [(plan.size, plan.difficulty) for plan in plans] == [claw, dodge, frenzy]


@pytest.mark.parametrize(("form", "difficulty"), [("crinos", 6), ("hispo", 5), ("lupus", 4)])
def test_a_wolf_perceives_more_easily(reed, form, difficulty):
    table = reed(form)
    for test in ("perception+alertness", named.NAMED_ROLLS[0].but(traits=("wits",))):
        assert table.plan(test).difficulty == difficulty
    assert table.plan("wits+alertness").difficulty == 6


def test_every_ten_counts_twice_only_by_its_switch(reed):
    assert reed().roll(2, [10, 7])[0] == 2
    assert reed(rules={"tens_twice": True}).roll(2, [10, 7])[0] == 3


@pytest.mark.parametrize(("switch", "dice"), [(False, 3), (True, 1)])
def test_wounds_shrink_damage_only_by_their_switch(reed, switch, dice):
    owed = {"wounds": 4, "attack": 3, "attack_successes": 1}
    table = reed(state=owed, rules={"damage_wounds": switch})
    assert table.plan(attacks.damage_test(table.sheet, table.state)).size == dice


@pytest.mark.parametrize("name", ["Épée", "Örtkunskap", "Żubr", "Ștefan", "Ÿ", "Ώρα", "Ёж", "Ấn"])
def test_accented_capitals_are_matched_as_the_desktop_does(name):
    assert (key(name), label(name.lower())) == (name.lower(), name)
