"""A fight with dice, through the buttons. The fighter is a homid with Rage 4."""

import pytest

from buttons.sheets import FIGHTER, KINFOLK
from characters import YLVA


def dice_of(successes, pool):
    return [10] * successes + [2] * (pool - successes)


@pytest.fixture
def fighter(sit):
    """In a fight, in this form, on the result of initiative."""

    def start(form="Crinos", **changes):
        player = sit(FIGHTER, **changes)
        player.menu("Form", form)
        player.test("Fight", "Initiative")
        player.roll(5)
        return player

    return start


def test_initiative_is_a_total_that_wounds_shrink(sit):
    player = sit(FIGHTER)
    player.menu("Form", "Crinos")
    player.hit(4)
    player.test("Fight", "Initiative")
    player.shows("7 -2 wound", "1 die +5")
    player.roll(1)
    assert player.headline == "TOTAL 6"
    player.press("pull")
    assert player.current() == "Gain 1 Rage"
    player.press("pull")
    assert (player.current(), player.sees("Rage 5")) == ("Claw", True)


def test_only_a_fights_first_initiative_offers_rage(fighter):
    player = fighter()
    player.power_cycle()
    player.press("menu", 2)
    player.shows("The first turn", "Gain 1 Rage")
    player.select("No Rage")
    player.test("Initiative", "Roll")
    player.press("pull")
    assert "Gain 1 Rage" not in player.offered()
    player.select("End the fight")
    player.test("Fight", "Initiative", "Roll")
    player.expect("PULL: Rage")


@pytest.mark.parametrize(
    ("form", "attack", "pool", "difficulty", "damage", "harm"),
    [
        ("Crinos", "Claw", 7, 6, 9, "AGGR."),
        ("Lupus", "Claw", 8, 6, 5, "BASHING"),
        ("Hispo", "Bite", 8, 5, 8, "AGGR."),
        ("Crinos", "Punch", 7, 6, 7, "LETHAL"),
        ("Homid", "Kick", 6, 7, 4, "BASHING"),
    ],
)
def test_a_natural_attack_leads_to_its_damage(
    fighter, form, attack, pool, difficulty, damage, harm
):
    player = fighter(form)
    player.test(attack)
    player.shows(f"{pool} dice diff {difficulty}", "A hit")
    player.roll(*dice_of(1, pool))
    player.expect("PULL: damage")
    player.press("pull")
    player.roll(*dice_of(2, damage))
    assert player.headline == f"2 {harm}"


def test_only_the_attacks_of_the_form_are_offered(fighter):
    player = fighter("Homid")
    player.press("pull")
    assert {"Bite", "Claw", "Punch", "Kick"} & set(player.offered()) == {"Punch", "Kick"}


def test_a_defence_takes_from_the_hit_and_the_rest_carries_over_once(fighter):
    player = fighter()
    player.test("Claw")
    player.roll(*dice_of(4, 7))
    player.press("pull")
    player.select("Their defence", "1")
    assert not {"Willpower", "Specialty"} & set(player.offered())
    player.roll(*[1] * 11)
    assert player.headline == "0 AGGR."  # damage cannot botch
    player.press("down")
    assert "Damage" not in player.offered()


def test_after_a_miss_or_its_damage_pull_attacks_again(fighter):
    player = fighter()
    player.test("Claw")
    player.roll(*dice_of(0, 7))
    player.roll(*dice_of(1, 7))
    player.press("pull")
    player.roll(*dice_of(1, 9))
    player.roll(*dice_of(0, 7))
    player.expect("#5 Claw")


def test_a_weapon_of_the_sheet_has_its_own_damage(fighter):
    gun = {"name": "Rifle", "roll": "dexterity + firearms", "damage": 8}
    player = fighter("Homid", tests=[gun])
    player.press("pull")
    player.select("Rifle")
    player.roll(10, 10, 2)
    player.press("pull")
    player.roll(*dice_of(3, 9))
    assert player.headline == "3 LETHAL"


@pytest.mark.parametrize(("theirs", "verdict"), [(2, "DODGED"), (5, "HIT BY 3")])
def test_a_dodge_is_set_against_their_attack(fighter, theirs, verdict):
    player = fighter()
    player.test("Dodge")
    player.roll(5, 5, 4, 4, 4, 4)
    player.press("pull")
    player.select(str(theirs))
    assert player.headline == verdict


@pytest.mark.parametrize(
    ("form", "harm", "faces", "taken", "kind"),
    [
        ("Homid", "Lethal", (1, 2, 3), 3, "3 lethal"),
        ("Homid", "Bashing", (1, 7, 8), 1, "1 bashing"),
        ("Homid", "Aggravated", (), 3, "3 aggravated"),
        ("Crinos", "Aggravated", (7, 2, 2, 2, 2, 2), 2, "2 aggravated"),
        ("Crinos", "Silver", (), 3, "3 aggravated"),
        ("Homid", "Silver", (7, 2, 2), 2, "2 lethal"),
    ],
)
def test_a_hit_is_soaked_entered_and_gives_its_rage(fighter, form, harm, faces, taken, kind):
    player = fighter(form)
    player.test("Soak a hit", "3", harm)
    player.roll(*faces)
    assert player.headline == f"TOOK {taken}"
    player.press("pull")
    player.select("Gain 1 Rage")
    player.expect("Rage 5")
    assert kind in player.status()


def test_a_hit_that_is_wholly_soaked_gives_no_rage(fighter):
    player = fighter("Homid")
    player.menu("Soak a hit", "2", "Lethal")
    player.shows("Soak it all", "50.0%")  # two or three of three dice
    player.roll(7, 7, 7)
    assert player.headline == "NO HARM"
    player.press("pull")
    player.expect("Rage 4")


def test_a_waiting_hit_can_be_taken_unsoaked_or_undone_but_not_left(fighter):
    player = fighter()
    player.test("Soak a hit", "2", "Lethal")
    player.press("menu", 2)
    player.select("Undo the hit", "No Rage")
    assert "Unhurt" in player.status()
    player.test("Soak a hit", "2", "Lethal", "Take it unsoaked", "No Rage")
    player.expect("Hurt -1")


def test_only_a_garou_soaks_lethal(sit):
    player = sit(KINFOLK, game="dice", will=5, attributes=YLVA["attributes"])
    player.menu("Soak a hit", "2", "Lethal")
    player.roll()
    assert player.headline == "TOOK 2"


def test_bashing_on_a_full_track_turns_lethal_and_more_is_dying(sit):
    player = sit(FIGHTER)
    player.hit(5)
    player.menu("Bashing hit", "3", "No Rage")
    assert "6 lethal 1 bashing" in player.status()
    player.menu("Aggravated hit")
    player.move_to("2")
    player.expect("Leaves Dying by 2")
    player.select("2", "No Rage")
    player.expect("Dying by 2")
    player.menu("Correct", "Aggr. levels", "0")
    player.expect("Incapacitated")


def test_aggravated_levels_heal_only_by_rest_after_the_fight(fighter):
    player = fighter()
    player.menu("Aggravated hit", "2", "No Rage")
    player.menu("Heal")
    player.expect("Only aggravated")
    player.rest()
    player.menu("Heal aggr.")
    player.expect("PULL: end the fight")
    player.press("pull")
    player.expect("Hurt -1")
    player.menu("Heal aggr.")
    player.shows("Bruised", "Will 5")


def test_regenerating_feels_no_wounds_and_is_not_for_the_breed_form(fighter):
    player = fighter()
    player.hit(5)
    player.test("Regenerate")
    player.roll(8, 7, 7, 7, 7, 7)
    player.shows("HEALED", "Now Wounded")
    player.menu("Form", "Homid")
    player.press("down")
    assert "Regenerate" not in player.offered()


def test_the_incapacitated_may_remain_active_once_a_fight(fighter):
    player = fighter()
    player.hit(7)
    player.press("down")
    assert player.current() == "Remain active"
    player.press("pull")
    player.roll(8, 9, 2, 2)
    player.shows("FRENZY", "Healed 2, and a scar")
    player.press("pull")
    player.shows("BERSERK", "Mauled")
    player.hit(2)
    player.press("down")
    assert "Remain active" not in player.offered()


def test_in_a_fight_a_form_takes_a_roll_or_rage_but_the_breed_form_is_free(fighter):
    player = fighter("Homid")
    player.menu("Form", "Crinos", "Roll to shift")
    player.roll(*dice_of(1, 5))
    player.shows("GLABRO", "Short of Crinos")
    player.menu("Form", "Lupus", "At once")
    player.shows("Lupus", "Rage 3")
    player.menu("Form", "Homid")
    player.menu("End the fight")
    player.menu("Form", "Hispo")
    player.shows("Now in Hispo", "Rage 3")


def test_no_power_cut_in_a_round_escapes_a_hit_or_gives_a_second_roll(fighter):
    """The power goes after every step, and each roll takes just the dice that were laid out."""
    player = fighter()
    player.test("Claw")
    player.roll(*dice_of(2, 7))
    player.power_cycle()
    player.press("pull")
    player.roll(*dice_of(1, 10))
    player.power_cycle()
    player.shows("#3 Claw damage", "1 AGGR.")
    player.test("Soak a hit", "3", "Lethal")
    for _ in range(2):
        player.power_cycle()
        player.expect("Soak 3 lethal")
        player.press("menu")
    player.roll(*dice_of(1, 6))
    player.power_cycle()
    player.shows("#4 Soak", "TOOK 2")
    player.press("pull")
    player.select("Gain 1 Rage")
    player.power_cycle()
    player.shows("Rage 5", "Hurt -1")


@pytest.fixture
def clawed(fighter):
    """On the result of a claw with four successes."""
    player = fighter()
    player.test("Claw")
    player.roll(*dice_of(4, 7))
    return player


def test_their_successes_after_an_attack_are_its_defence(clawed):
    clawed.test("Their successes", "3")
    assert clawed.headline == "HIT BY 1"
    clawed.power_cycle()
    clawed.press("down")
    assert clawed.current() == "Damage"
    clawed.press("pull")
    clawed.expect(" 9 dice")


@pytest.mark.parametrize("theirs", ["4", "8"])
@pytest.mark.parametrize(
    ("button", "label"), [("down", "Their successes"), ("pull", "Their defence")]
)
def test_a_full_defence_leaves_no_damage_to_roll(clawed, button, label, theirs):
    clawed.press(button)
    clawed.select(label, theirs)
    clawed.rest()
    clawed.expect(f"4 to {theirs}")
    clawed.press("down")
    assert "Damage" not in clawed.offered()


def test_pull_after_damage_never_repeats_a_roll_that_came_between(clawed):
    clawed.test("Will", "Roll")
    clawed.test("Damage", "Roll")
    clawed.expect("PULL: attack")
    clawed.press("pull")
    assert clawed.current() == "Claw"


def test_the_sheets_own_claw_and_regenerate_do_their_jobs_out_of_a_fight(sit):
    tests = [{"name": "Claw", "roll": "brawl"}, {"name": "Regenerate", "roll": "stamina + 1"}]
    player = sit(FIGHTER, tests=tests)
    player.test("Claw")
    player.expect("You cannot claw in Homid")
    player.rest()
    player.menu("Form", "Crinos")
    player.hit(2)
    player.test("Regenerate")
    player.roll(*dice_of(1, 7))
    player.expect("Now Bruised")
    player.test("Claw")
    player.roll(10, 2, 2)
    player.expect("PULL: damage")


def test_remain_active_is_offered_after_gnosis_with_its_remedy(fighter):
    player = fighter()
    player.test("Gnosis", "Roll")
    player.hit(7)
    player.test("Remain active")
    player.shows("Gnosis used", "next turn")


def test_remain_active_needs_nothing_but_rage(sit):
    player = sit({"name": "Bare", "game": "dice", "will": 5, "rage": 4})
    player.hit(7)
    player.test("Fight", "Remain active")
    player.expect("4 dice diff 8")


def test_a_soak_that_lets_a_wound_through_names_its_rage(fighter):
    player = fighter("Homid")
    player.test("Soak a hit", "3", "Lethal")
    player.roll(7, 2, 2)
    player.expect("Hurt, PULL: Rage")
    player.press("pull")
    assert player.current() == "Gain 1 Rage"
