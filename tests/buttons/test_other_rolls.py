"""Rolls that need no fight, through the buttons: sideways, extended, called and named ones."""

import pytest

from buttons.sheets import FIGHTER


@pytest.mark.parametrize(
    ("faces", "told"),
    [((8, 2, 2, 2), "five minutes"), ((8, 8, 8, 7), "at once"), ((1, 7, 7, 7), "Trapped")],
)
def test_stepping_sideways_rolls_gnosis_against_the_gauntlet(sit, faces, told):
    player = sit(FIGHTER)
    player.hit(5)
    player.test("Step sideways", "Downtown")
    player.roll(*faces)
    player.expect(told)


def test_an_extended_roll_adds_up_and_a_botch_loses_the_total(sit):
    player = sit(FIGHTER)
    player.number(2)
    player.select("Extended to", "3")
    for faces, told in [((7, 7), "Total 2 of 3"), ((1, 2), "lost"), ((7, 2), "Total 1 of 3")]:
        player.roll(*faces)
        player.expect(told)
    player.power_cycle()
    player.roll(7, 7)
    player.expect("Done: 3 of 3")


def test_the_storytellers_difficulty_has_no_star(sit):
    player = sit(FIGHTER)
    player.test("Will", "Difficulty", "8")
    player.roll(7, 7, 7, 7, 8)
    player.shows("#1 Will", "1 SUCCESS")
    player.press("up")
    player.select("Will")
    player.move_to("7")
    player.roll(7, 7, 7, 7, 6)
    player.shows("#2 Will", "4 SUCCESS")


def test_a_sheet_with_the_books_attributes_is_offered_only_what_it_can_roll(sit):
    attributes = {"manipulation": 2, "perception": 3}
    player = sit(FIGHTER, attributes=attributes)
    player.press("down")
    assert not {"Fight", "Look threatening", "Spot a bluff"} & set(player.offered())
    player.select("Perception")
    player.roll(*[7] * 5)
    player.test("Bluff")
    player.roll(*[7] * 3)
