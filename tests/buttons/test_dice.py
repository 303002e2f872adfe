"""Pools of dice. Ylva has Will 5 and Rage 6, so the Beast Within takes one die."""

import pytest


@pytest.mark.parametrize(
    ("rules", "options", "faces", "headline"),
    [
        ("house", (), (6, 5), "1 SUCCESS"),
        ("house", (), (5, 2), "FAILURE"),
        ("house", (), (1, 7), "1 SUCCESS"),
        ("w20", (), (1, 7), "FAILURE"),
        ("house", (), (1, 1, 10), "1 SUCCESS"),
        ("w20", (), (1, 1, 10), "FAILURE"),
        ("house", (), (1, 5), "BOTCH"),
        ("w20", (), (1, 5), "BOTCH"),
        ("house", (), (6, 7, 8, 9, 2), "4 SUCCESS"),
        ("house", (), (6, 7, 8, 9, 10), "5 CRITICAL"),
        ("w20", ("Willpower",), (1, 1, 3), "1 SUCCESS"),
        ("w20", ("Willpower",), (1, 7, 8), "2 SUCCESS"),
        ("house", ("Specialty",), (10, 7), "3 SUCCESS"),
        ("w20", ("Specialty",), (10, 1), "1 SUCCESS"),
        ("house", ("Difficulty", "8"), (8, 7), "1 SUCCESS"),
        ("house", ("Needs", "3"), (8, 7, 2), "FAILURE"),
        ("house", ("Needs", "3"), (8, 7, 6), "3 SUCCESS"),
    ],
)
def test_outcomes(dice, rules, options, faces, headline):
    player = dice(rules=rules)
    player.number(len(faces))
    player.select(*options)
    player.roll(*faces)
    assert player.headline == headline
    player.expect(" ".join(map(str, sorted(faces, reverse=True))))


def test_a_difficulty_stays_between_2_and_10(dice):
    player = dice()
    player.number(3)
    player.select("Difficulty")
    assert sorted(map(int, player.offered())) == list(range(2, 11))


@pytest.mark.parametrize(
    ("rules", "natural", "options", "pool"),
    [
        ("house", 2, ("Bonus dice", "5"), 4),
        ("w20", 2, ("Bonus dice", "5"), 7),
        ("house", 2, ("Willpower",), 4),
        ("house", 4, ("Willpower",), 7),
        ("house", 4, ("Bonus dice", "2", "Willpower"), 8),
        ("house", 5, ("Social",), 4),
    ],
)
def test_bonus_dice_cannot_exceed_the_natural_pool(dice, rules, natural, options, pool):
    player = dice(rules=rules)
    player.number(natural)
    player.select(*options)
    player.roll(*[2] * pool)
    assert f"Will {5 - ('Willpower' in options)} of 5" in player.status()


def test_a_will_point_that_could_add_no_die_is_refused(dice):
    player = dice()
    player.number(2)
    player.select("Bonus dice", "2", "Willpower")
    player.expect("Not now")


def test_the_pool_is_floored_only_after_bonus_and_wounds(dice):
    player = dice()
    player.hit(2)
    player.number(1)
    player.select("Bonus dice", "1")
    player.shows("1 +1", "-1 wound")
    player.roll(7)
    player.number(1)
    player.roll()
    player.shows("FAILURE", "No dice")


def test_soak_takes_no_wound_penalty(dice):
    player = dice()
    player.hit(6)
    player.test("Soak")
    player.roll(6, 6, 2)
    assert player.headline == "2 SUCCESS"


@pytest.mark.parametrize(
    ("form", "ratings"),
    [
        ("Homid", (3, 3, 3, 2)),
        ("Glabro", (5, 3, 5, 0)),
        ("Crinos", (7, 4, 6, 0)),
        ("Hispo", (6, 5, 6, 0)),
        ("Lupus", (4, 5, 5, 0)),
    ],
)
def test_a_form_changes_the_attributes(dice, form, ratings):
    player = dice()
    player.menu("Form", form)
    player.test("Attribute + Ability")
    for name, rating in zip(
        ("Strength", "Dexterity", "Stamina", "Manipulation"), ratings, strict=True
    ):
        player.move_to(name)
        assert player.current().split() == [name, str(rating)]
    player.select("Strength", "Brawl")
    player.roll(*[2] * (ratings[0] + 3))
    player.expect("Strength+Brawl")


@pytest.mark.parametrize("second", [("No ability",), ("Other", "Firearms")])
def test_an_ability_that_the_sheet_leaves_out_adds_nothing(dice, second):
    player = dice()
    player.test("Attribute + Ability", "Wits", *second)
    player.roll(7, 7, 7)
    assert player.headline == "3 SUCCESS"


@pytest.mark.parametrize(
    ("name", "natural", "social"),
    [
        ("Perception", 1 + 8, False),
        ("Look threatening", 2 + 3, True),
        ("Hidden threat", 4 + 3, True),
        ("Bluff", 1 + 5, True),
        ("Spot a bluff", 8 + 2, False),
        ("Was that a threat?", 8 + 3, False),
    ],
)
def test_the_named_rolls_and_the_beast_within(dice, name, natural, social):
    player = dice(
        will=4,
        attributes={"composure": 1, "resolve": 3, "wits": 8, "charisma": 2, "manipulation": 4},
        abilities={"intimidation": 3, "subterfuge": 5, "empathy": 2},
        tests=[],
    )
    player.test(name)
    assert player.sees("-2 Beast") == social
    player.roll(*[2] * (natural - 2 * social))
    assert player.headline == "FAILURE"


def test_the_status_gives_the_curse_and_the_beast_within(dice):
    status = dice().status()
    assert "Beast Within: -1" in status
    assert "Willpower below 6" in status


def test_a_named_roll_brings_its_own_difficulty(dice):
    player = dice()
    player.menu("Form", "Crinos")
    player.test("Bite")
    player.expect("7 dice diff 5")
    player.roll(5, 5, 4, 4, 4, 4, 4)
    player.expect("2 SUCCESS")


@pytest.mark.parametrize(
    ("name", "faces", "side", "theirs", "verdict"),
    [
        ("Bluff", (7, 7), (), 1, "won"),
        ("Bluff", (7, 7), (), 2, "lost"),
        ("Spot a bluff", (7, 7, 2, 2), (), 2, "won"),
        ("Spot a bluff", (7, 7, 2, 2), (), 3, "lost"),
        ("Soak", (7, 7, 2), ("You act",), 2, "lost"),
        ("Soak", (7, 7, 2), ("You defend",), 2, "won"),
    ],
)
def test_in_an_opposed_roll_a_tie_goes_to_the_defender(dice, name, faces, side, theirs, verdict):
    player = dice()
    player.test(name)
    player.roll(*faces)
    if side:
        player.test("Their successes")
    else:
        player.press("pull")
    player.select(str(theirs), *side)
    player.shows(verdict, f"2 to {theirs}")


@pytest.mark.parametrize(
    ("switch", "size", "options", "faces", "headline"),
    [
        (("Preset", "W20"), 2, ("Willpower",), (1, 7), "1 SUCCESS"),
        (("Ones cancel", "Yes"), 2, (), (1, 7), "FAILURE"),
        (("Willpower", "Success"), 2, ("Willpower",), (7, 7), "3 SUCCESS"),
        (("Willpower dice", "1"), 3, ("Willpower",), (7, 7, 7, 7), "4 SUCCESS"),
        (("Bonus cap", "No"), 1, ("Willpower",), (7, 7, 7, 7), "4 SUCCESS"),
        (("Critical at", "2"), 2, (), (7, 7), "2 CRITICAL"),
    ],
)
def test_a_switch_thrown_on_the_device_lasts(dice, switch, size, options, faces, headline):
    player = dice()
    player.menu("Game", "Switches", *switch)
    player.power_cycle()
    player.number(size)
    player.select(*options)
    player.roll(*faces)
    assert player.headline == headline


def test_the_beast_within_can_follow_current_rage(dice):
    player = dice()
    player.menu("Gain Rage", "Silver weapon")
    assert "Beast Within: -1" in player.status()
    player.menu("Game", "Switches", "Beast by", "Current")
    player.rest()
    player.test("Look threatening")
    player.expect("-2 Beast")


def test_forty_dice_can_each_be_read_and_one_more_is_refused(dice):
    player = dice()
    player.number(40)
    player.select("Bonus dice", "1")
    player.expect("41 dice; the most is 40")
    player.rest()
    player.number(40)
    player.roll(*list(range(1, 11)) * 4)
    player.expect("Ring shows 24 of 40")
    player.test("Result in full")
    assert " ".join(str(face) for face in range(10, 0, -1) for _ in range(4)) in player.read()
