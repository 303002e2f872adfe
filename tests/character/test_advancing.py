"""Prices, awards and Rank, on a sheet's plain table."""

import pytest

from beadbag.sheet.check import Faulty
from beadbag_character import advancing, renown
from beadbag_character.advancing import Refused, award, buy, learning, raise_of
from beadbag_character.edits import edited
from beadbag_character.whole import check_whole, for_play

BRAND = {
    "name": "Brand",
    "Willpower": 4,
    "rage": 5,
    "gnosis": 3,
    "auspice": "ahroun",
    "tribe": "Get of Fenris",
    "totem": "Boar",
    "experience": 20,
    "attributes": {"Strength": 3, "stamina": 5, "appearance": 0},
    "abilities": {"Primal Urge": 2, "sea-lore": 1},
    "renown": {"glory": 4, "Honour": 1},
    "Temporary Renown": {"wisdom": 12, "glory": 9},
    "tests": [
        {"name": "Red Howl", "cost": "1 rage", "level": 1},
        {"name": "Sailor", "profession": 2},
    ],
}


def brand(**changes):
    return check_whole({**BRAND, **changes})


def after(whole, edits):
    return check_whole(edited(whole.table, edits))


def test_play_gets_none_of_what_matters_only_between_evenings():
    whole = brand()
    assert (whole.tribe, whole.totem, whole.experience) == ("Get of Fenris", "Boar", 20)
    assert whole.renown == {"glory": 4, "honor": 1, "wisdom": 0}
    assert whole.levels == {"red-howl": 1}
    assert set(BRAND) - set(whole.play) == {
        *("tribe", "totem", "experience", "renown", "Temporary Renown")
    }
    assert whole.play["tests"][0] == {"name": "Red Howl", "cost": "1 rage"}
    awarded = after(whole, award(whole, experience=3, glory=2, honor=1))
    assert (awarded.experience, awarded.temporary) == (23, {"glory": 11, "honor": 1, "wisdom": 12})
    assert awarded.play == whole.play


@pytest.mark.parametrize(("name", "power"), [("Reed Song", "gift"), ("Rite of Mist", "rite")])
def test_a_level_makes_a_gift_or_a_rite(name, power):
    [test] = for_play({"tests": [{"name": name, "pull": "gnosis", "Level": 2}]})["tests"]
    assert test == {"name": name, "pull": "gnosis", power: True}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"experience": -1}, "experience: should be a whole number from 0 to 9999, not -1."),
        ({"tribe": 3}, "tribe: should be some text, not 3."),
        ({"renown": {"glory": 11}}, "renown glory: should be a whole number from 0 to 10, not 11."),
        ({"renown": {"fame": 1}}, "renown fame: is not Glory, Honor or Wisdom."),
        ({"renown": {"honor": 1, "honour": 1}}, 'renown honour: is given twice, also as "honor".'),
        ({"renown": 3}, "renown: should be a table of keys, not 3."),
        (
            {"tests": [{"name": "Axe", "weapon": 1, "level": 1}]},
            "tests 1 level: is for a Gift, a Rite or a fetish.",
        ),
    ],
)
def test_faults(changes, fault):
    with pytest.raises(Faulty) as caught:
        brand(**changes)
    assert [str(each) for each in caught.value.faults] == [fault]


@pytest.mark.parametrize(
    ("trait", "old", "cost"),
    [
        ("strength", 3, 12),
        ("Primal-Urge", 2, 4),
        ("sea lore", 1, 2),
        ("brawl", 0, 3),
        ("rage", 5, 5),
        ("gnosis", 3, 6),
        ("willpower", 4, 4),
    ],
)
def test_a_raise_goes_by_the_current_rating(trait, old, cost):
    whole = brand()
    step = raise_of(whole, trait)
    assert (step.old, step.new, step.cost) == (old, old + 1, cost)
    raised = after(whole, buy(whole, step))
    assert (raised.character.rating(step.trait), raised.experience) == (old + 1, 20 - cost)
    assert whole.table == BRAND


@pytest.mark.parametrize(
    ("trait", "why"),
    [
        ("stamina", "stops at 5"),
        ("appearance", "no price for a first point"),
        ("lore", "no price for Lore"),
        ("sailor", "no price for a Profession"),
        ("glory", "the sheet has 9"),
        ("rank", "Rank 2 needs 1 more Wisdom."),
    ],
)
def test_what_has_no_price_needs_the_storytellers(trait, why):
    whole = brand()
    step = raise_of(whole, trait)
    with pytest.raises(Refused, match=why):
        buy(whole, step)
    raised = after(whole, buy(whole, step, cost=7))
    assert (raise_of(raised, trait).old, raised.experience) == (step.old + 1, 13)


def test_the_bead_game_has_no_prices_but_its_renown_is_turned_in():
    whole = brand(game="beads")
    costs = {trait: raise_of(whole, trait).cost for trait in advancing.raisable(whole)}
    assert {trait: cost for trait, cost in costs.items() if cost is not None} == {"wisdom": 0}


def test_will_follows_composure_and_resolve():
    whole = brand(attributes={"composure": 2, "resolve": 2})
    with pytest.raises(Refused, match="Composure"):
        raise_of(whole, "will")
    raised = after(whole, buy(whole, raise_of(whole, "resolve")))
    assert (raised.table["Willpower"], raised.experience) == (5, 12)


def test_what_is_refused():
    whole = brand(experience=11, rage=10)
    with pytest.raises(Refused, match="Strength 4 costs 12 experience, and Brand has 11"):
        buy(whole, raise_of(whole, "strength"))
    with pytest.raises(Refused, match="from 0 to 10, not 11"):
        buy(whole, raise_of(whole, "rage"), cost=0)
    with pytest.raises(Refused, match="would be -1"):
        award(whole, honor=-1)
    with pytest.raises(Refused, match="has red howl already"):
        learning(whole, "gift", "red howl", 1)


def test_a_gift_costs_by_its_level_and_is_held_to_the_rank():
    whole = brand(rank=2)
    assert learning(whole, "gift", "Reed Song", 2).cost == 6
    assert learning(whole, "gift", "Reed Song", 2, outside=True).cost == 10
    assert learning(whole, "gift", "Reed Song", 3).cost is None


def test_renown_turned_in_opens_a_rank():
    whole = brand()
    assert renown.rank_in_words(whole) == [
        "Rank 2 needs 1 more Wisdom.",
        "A rite can turn ten temporary Wisdom into one permanent point.",
    ]
    whole = after(whole, buy(whole, raise_of(whole, "wisdom")))
    assert (whole.renown["wisdom"], whole.temporary["wisdom"], whole.experience) == (1, 2, 20)
    assert renown.rank_in_words(whole) == [
        "Rank 2 is open, by a challenge.",
        "Rank 3 needs 2 more Glory and 2 more Honor.",
    ]
    assert after(whole, buy(whole, raise_of(whole, "rank"))).character.rating("rank") == 2


@pytest.mark.parametrize(
    ("auspice", "points", "rank"),
    [
        ("ragabash", (1, 1, 0), 0),
        ("ragabash", (0, 6, 7), 3),
        ("theurge", (1, 0, 5), 2),
        ("theurge", (10, 10, 4), 1),
        ("philodox", (3, 8, 4), 4),
        ("galliard", (9, 5, 9), 5),
        ("ahroun", (9, 4, 2), 4),
        ("ahroun", (9, 3, 2), 3),
    ],
)
def test_the_rank_that_is_open(auspice, points, rank):
    points = dict(zip(("glory", "honor", "wisdom"), points, strict=True))
    assert renown.rank_open(brand(auspice=auspice, renown=points)) == rank
