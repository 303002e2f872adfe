"""The worked examples of docs/rules.md, in their order."""

from fractions import Fraction

import pytest

from beadbag.play import actions, attacks, fight, rage_actions
from beadbag.rules.combat import INITIATIVE, natural_attack
from beadbag.rules.named import BLOCK, COMBAT, COME_OUT, FRENZY_PULL, FRENZY_ROLL, SOAK
from beadbag.rules.odds import Odds
from beadbag.wording.numbers import percent


@pytest.mark.parametrize(
    ("will", "rage", "form", "bag"),
    [
        (3, 2, "homid", (5, 3)),
        (3, 2, "crinos", (5, 5)),
        (7, 6, "glabro", (7, 6)),
        (7, 6, "lupus", (7, 8)),
    ],
)
def test_the_bag(beads, will, rage, form, bag):
    assert beads(will=will, rage=rage, state={"form": form}).plan(1).bag == bag


def test_pulling_three_from_the_smallest_bag(beads):
    odds = Odds(beads(will=3, rage=2).plan(3, kind="combat", counts=COMBAT.counts)).finish()
    assert (odds.successes, odds.total) == ({0: 10, 1: 30, 2: 15, 3: 1}, 56)


def test_wounded_in_bead_combat(beads):
    table = beads(rage=5, state={"wounds": 4})
    pull = table.plan(COMBAT, weapon=1)
    successes, _ = table.pull(COMBAT, skill=2, fire=2, weapon=1)
    assert (pull.size, pull.damage(successes)) == (4, 3)


def test_a_bead_frenzy_under_the_full_moon(beads):
    pull = beads(will=5, rage=6, state={"form": "crinos", "moon": "full"}).plan(FRENZY_PULL)
    odds = Odds(pull).finish()
    assert (pull.size, pull.bag) == (2, (5, 8))
    assert Fraction(odds.ways("frenzy"), odds.total) == Fraction(14, 39)


@pytest.mark.parametrize(
    ("rules", "faces", "how", "score"),
    [
        ("house", [1, 7], {}, (1, "success")),
        ("w20", [1, 7], {}, (0, "failure")),
        ("house", [1, 1, 10], {}, (1, "success")),
        ("w20", [1, 1, 10], {}, (0, "failure")),
        ("house", [1, 5], {}, (0, "botch")),
        ("w20", [1, 5], {}, (0, "botch")),
        ("w20", [1, 1, 3], {"willpower": "boost"}, (1, "success")),
        ("w20", [1, 7, 8], {"willpower": "boost"}, (2, "success")),
        ("house", [10, 7], {"specialty": True}, (3, "success")),
        ("w20", [10, 1], {"specialty": True}, (1, "success")),
    ],
)
def test_scoring(dice, rules, faces, how, score):
    assert dice(rules=rules).roll(len(faces), faces, **how) == score


def test_willpower_dice_are_capped(dice):
    assert dice().plan(2, willpower="boost").size == 4


def test_a_bonus_is_capped_before_a_penalty_comes_off(dice):
    assert dice(state={"wounds": 2}).plan(1, bonus=1).size == 1


def test_the_beast_within(dice):
    assert dice(rage=6, will=4).plan(5, social=True).size == 3


def test_a_passion_at_full_rage(dice):
    table = dice(rage=4)
    table.do(rage_actions.gain_rage, "Passion", True)
    assert (table.state.rage, table.state.frenzy, table.plan(FRENZY_ROLL).size) == (5, "due", 5)


@pytest.mark.parametrize("form", ["homid", "crinos"])
def test_an_ahroun_under_the_full_moon(dice, form):
    table = dice(auspice="ahroun", state={"moon": "full", "form": form})
    assert table.plan(FRENZY_ROLL).difficulty == 3


@pytest.mark.parametrize(
    ("successes", "outcome"), [(4, "calm"), (5, "frenzy"), (6, "frenzy"), (7, "thrall")]
)
def test_an_elder_under_the_half_moon(dice, successes, outcome):
    table = dice(rank=5, rage=8, auspice="ahroun", state={"moon": "first-quarter"})
    assert table.plan(FRENZY_ROLL).difficulty == 8
    assert table.frenzy(successes) == outcome


def test_a_block_holds_once_and_then_fails(dice):
    table = dice(rage=6, will=5)
    table.frenzy(5)
    table.roll(BLOCK, [6, 6, 6, 6, 6])
    assert table.state.held
    table.do(actions.next_turn)
    table.roll(BLOCK, [6, 6, 6, 6, 5])
    assert table.state.pending()
    assert "no more" in table.refuses(BLOCK).why


def test_coming_out_goes_by_permanent_rage(dice):
    roll = dice(will=5, rage=6, state={"rage": 9, "frenzy": "berserk"}).plan(COME_OUT)
    assert (roll.size, roll.difficulty) == (5, 6)


@pytest.mark.parametrize(("rules", "chance"), [("house", "94.2%"), ("w20", "76.7%")])
def test_the_chance_of_frenzy(dice, rules, chance):
    odds = Odds(dice(rage=8, rules=rules, state={"moon": "full"}).plan(FRENZY_ROLL)).finish()
    assert percent(odds.ways("frenzy", "thrall"), odds.total) == chance


def test_initiative_in_crinos_and_wounded(reed):
    assert reed("crinos", {"wounds": 4}).plan(INITIATIVE).total((1,)) == 1 + 4 + 3 - 2


def test_a_claw_in_crinos_that_is_partly_dodged(reed):
    table, claw = reed("crinos"), natural_attack(2)
    assert (table.plan(claw).size, table.plan(claw).difficulty) == (7, 6)
    table.succeed(claw, 4)
    damage = attacks.damage_test(table.sheet, table.state, 1)
    assert (damage.levels, table.plan(damage).size, damage.harm) == (3, 7 + 2 + 2, "aggravated")


@pytest.mark.parametrize(
    ("faces", "score"), [([1, 2, 3], (0, "failure")), ([1, 7, 8], (2, "success"))]
)
def test_ones_do_nothing_in_a_soak(reed, faces, score):
    assert reed().roll(SOAK, faces) == score


@pytest.mark.parametrize(
    ("harm", "form", "size"),
    [("aggravated", "homid", 0), ("aggravated", "crinos", 6), ("silver", "crinos", 0)],
)
def test_what_a_homid_soaks(reed, harm, form, size):
    assert reed(form).plan(SOAK, harm=harm).size == size


def test_gnosis_while_mauled(reed):
    assert reed(state={"wounds": 5}).plan("gnosis").size == 4


def test_one_success_towards_crinos_reaches_glabro(reed):
    table = reed()
    table.succeed(fight.shift_test(table.sheet, "crinos"), 1)
    assert table.state.form == "glabro"


def test_bashing_on_a_full_track(reed):
    table = reed(state={"wounds": 7, "bashing": 2})
    table.do(actions.hit, 1, "bashing")
    assert (table.track(), table.state.dying) == ((1, 6, 0), 0)


def test_heal_does_not_mend_aggravated_wounds(reed):
    table = reed(state={"wounds": 2, "aggravated": 2})
    assert "aggravated" in table.refusal(actions.heal, False).why
