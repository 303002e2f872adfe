"""What a fight changes in the bead game."""

import pytest

from beadbag.play import actions
from beadbag.rules.named import COMBAT, FRENZY_PULL


def test_the_first_injury_of_each_bead_fight_calls_for_a_frenzy_pull(beads):
    table, offers = beads(toughness=1, state={"moon": "full"}), []
    for step in ((actions.hit, 1), (actions.hit, 2), (actions.hit, 2), (actions.end_fight,)):
        table.do(*step)
        offers.append(table.state.offer)
    assert offers == ["", "frenzy", "", ""]
    table.do(actions.hit, 2)
    assert table.state.offer == "frenzy"
    assert table.pull(1, skill=1) == (1, "success")  # the pull is not forced


@pytest.mark.parametrize(("skill", "added"), [("hobby", 1), ("profession", 2)])
def test_a_combat_skill_adds_to_the_pull_but_not_to_the_damage_or_in_a_frenzy(beads, skill, added):
    table = beads(test={"weapon": 1, "skill": skill}, state={"moon": "full"})
    assert (table.plan("own").size, table.plan("own").damage(2)) == (5 + added, 3)
    table.pull(FRENZY_PULL, fire=2)
    assert table.plan("own").size == 5


def test_a_form_takes_a_round_a_step_in_a_bead_fight_unless_will_hurries_it(beads):
    table = beads()
    assert table.do(actions.shift, "glabro").text == "Now in Glabro"
    table.pull(COMBAT, fire=4)
    assert table.do(actions.shift, "lupus").text == "Lupus in 3 rounds"
    assert "needs no Will" in table.refusal(actions.hurry_shift, "homid").why
    assert table.do(actions.shift, "homid").text == "Homid in 1 round"
    table.do(actions.hurry_shift, "hispo")
    assert (table.state.form, table.state.will) == ("hispo", 3)


def test_spirits_take_no_wound_penalty(beads):
    table = beads(spirit=True, state={"wounds": 6})
    assert (table.plan("will").size, table.sheet.garou) == (5, False)
