"""Rolls that need no fight: extended, named and Gift rolls, and stepping sideways."""

from beadbag.play import attacks
from beadbag.play.moves.tests import further_tests
from beadbag.rules import combat


def named_rolls_of(table):
    moves = further_tests(table.sheet, table.state)
    return [move.test(table.sheet, table.state) for move in moves if move.code == "named"]


def test_the_time_that_stepping_sideways_takes():
    assert [combat.seconds_to_cross(successes) for successes in (1, 2, 3, 7)] == [300, 30, 0, 0]


def test_an_extended_roll_adds_up_until_its_goal_or_a_botch(dice):
    table, totals = dice(), []
    for faces in ([7, 8], [2, 3], [1, 2], [7, 8], [9, 9], [7, 2]):
        table.roll(2, faces, goal=4)
        totals.append(table.state.progress)
        table.roll(3, [9, 9, 9])
    assert totals == [2, 2, 0, 2, 4, 1]
    table.roll(3, [9, 2, 2], goal=4)
    assert table.state.progress == 1


def test_a_sheet_with_the_books_attributes_is_offered_rolls_that_it_can_make(reed, dice):
    table = reed()
    rolls = {test.name: test.traits for test in named_rolls_of(table)}
    assert len(rolls) == 6
    assert rolls["Perception"] == ("perception", "alertness")
    assert rolls["Bluff"] == ("manipulation", "subterfuge")
    bare = dice()
    assert named_rolls_of(bare) == []
    assert attacks.attack_choices(bare.sheet, bare.state) == []


def test_appearance_by_form(reed):
    forms = ("homid", "glabro", "crinos", "lupus")
    assert [reed(form).plan("appearance").size for form in forms] == [3, 2, 0, 3]


def test_willpower_helps_a_gift_only_under_the_house_rules(dice):
    gift = {"roll": 4, "gift": True}
    assert dice(test=gift).plan("own", willpower="boost").size == 7
    assert "Gift" in dice(test=gift, rules="w20").refuses("own", willpower="boost").why
    assert dice(test={"roll": 4, "rite": True}, rules="w20").plan("own", willpower="boost").sure
