"""Carrying a changed roster or a new night to the devices."""

from pathlib import Path

import pytest

from beadbag.play import actions, fight
from beadbag_tools.drive import sheet_file
from beadbag_tools.errors import Failed
from beadbag_tools.event import listing, preparing, rows
from tools.later_evenings.rehearsal import (
    LIST,
    findings,
    gist,
    history,
    write_roster,
    ylva,
    ylvas_keeper,
)


def test_a_change_outside_the_bag_is_carried_and_the_game_kept(event, friday, beadbag):
    before, first = history(), ylva().seals[0]
    write_roster("5,6,", "5,6,Thorn Hide (1 Will)")
    assert "Ylva has a changed sheet" in event("setup")
    assert "1 to go (Ylva)" in event("update")
    after, second = history(), ylva().seals[1]
    assert gist(after[: len(before)]) == gist(before)
    assert [entry.kind for entry in after[len(before) :]] == ["opened", "sheet", "sealed"]
    assert (second.first, second.entry) == (len(before) + 1, len(after))
    assert (after[-1].state.wounds, after[-1].state.moon) == (2, "new")
    assert [seal.code for seal in ylva().seals] == [first.code, ylva().seal]
    assert "Plug in" not in event("update")
    assert "2 to go" in event("collect")
    assert findings(beadbag, exit=0) == set()


def test_a_new_moon_keeps_the_seal_and_waits_for_those_who_missed_it(event, friday):
    seal = ylva().seal
    assert "Not updated: Ylva" in event("update", "--moon", "full", typed="\nq\n")
    assert "The moon is full" in event("update")
    assert ylva() in rows.behind(listing.read(LIST))
    state = history()[-1].state
    assert (ylva().seal, state.seal, state.moon, state.wounds) == (seal, "sealed", "full", 2)


@pytest.mark.parametrize(("name", "answer"), [("Ylwa", ""), ("Moon-Singer", "y")])
def test_a_new_name_keeps_the_game(event, friday, name, answer):
    write_roster("Ylva,5,6", f"{name},5,6")
    assert f"Is {name} a new name for Ylva" in event("update", typed=f"{answer}\n\n")
    assert (ylva().name, len(ylva().seals), history()[-1].state.wounds) == (name, 2, 2)


def test_a_sheet_that_was_left_on_the_drive_does_not_end_the_game(event, friday):
    Path("try/ylva/drive/sheet.json").write_bytes(sheet_file({"name": "Ulf", "will": 9, "rage": 1}))
    write_roster("5,6", "6,6")
    event("update")
    assert (ylva().skill, history()[-1].state.wounds) == (6, 2)


@pytest.mark.parametrize(
    ("words", "gnosis"),
    [(("--moon", "full"), 3), (("--new-night",), 3), (("--moon", "full"), 4)],
    ids=["another moon", "the same moon", "a changed sheet"],
)
def test_a_new_night_ends_a_bead_fight_and_its_effects(event, beadbag, words, gnosis):
    def write(gnosis):
        gift = '"Hide (1 Will, toughness +1, for the fight)"'
        Path("roster.csv").write_text(f"Name,Will,Rage,Gnosis,Gifts\nYlva,5,6,{gnosis},{gift}\n")

    write(3)
    event("setup", "--moon", "new")
    with ylvas_keeper() as keeper:
        keeper.do(actions.hit, 1)
        keeper.draw(keeper.sheet.tests[0])
        assert keeper.state.fight and keeper.state.injured and keeper.state.effects
    write(gnosis)
    event("update", *words)
    with ylvas_keeper() as keeper:
        state = keeper.state
    assert (state.fight, state.injured, state.effects, state.wounds) == (False, False, (), 1)
    event("collect")
    assert findings(beadbag, exit=0) == set()
    assert '"nights": 0' in beadbag("audit", "try/logs", "--list", LIST, "--json")


def test_a_hit_that_is_owed_neither_stops_a_new_night_nor_is_dropped(event, friday):
    with ylvas_keeper() as keeper:
        keeper.do(actions.play, "dice")
        keeper.sheet = keeper.sheet.rated("stamina", 3)
        keeper.do(fight.struck, 2, "lethal")
    assert "up to date" in event("update", "--moon", "full")
    with ylvas_keeper() as keeper:
        assert (keeper.last.kind, keeper.state.hit_levels) == ("night", 2)
        keeper.sheet = keeper.sheet.rated("stamina", 3)
        keeper.draw(fight.soak_test(keeper.sheet, keeper.state))
        assert not keeper.state.hit_levels


def test_the_same_command_goes_on_with_a_night_until_it_is_collected(event, friday):
    def nights():
        return [entry.kind for entry in history("björn")].count("night")

    assert "Not updated: Ylva" in event("update", "--moon", "new", typed="\nq\n")
    assert "1 to go (Ylva)" in event("update", "--new-night")
    assert "--new-night begins another" in event("update", "--moon", "new")
    assert nights() == 1
    event("update", "--new-night")
    assert nights() == 2


def test_an_update_that_is_cut_short_goes_on(event, friday, monkeypatch):
    def unplugged(*_):
        raise Failed("It was unplugged.")

    opened = len(history()) + 1
    write_roster("5,6", "6,6")
    with monkeypatch.context() as patch:
        patch.setattr(preparing.Preparer, "_seal", unplugged)
        assert "Not updated: Ylva" in event("update", typed="\nq\n")
    event("update")
    assert (ylva().skill, ylva().seals[-1].first, history()[-1].state.wounds) == (6, opened, 2)
