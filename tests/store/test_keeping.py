"""How much is kept, and what keeping it costs."""

from collections import Counter

import pytest

from beadbag.keeper import sealing
from beadbag.keeper.intake import storable
from beadbag.sheet.check import Faulty
from beadbag.store.setup import MOST_SHEET_BYTES, encode_sheet, is_old
from characters import YLVA
from store.rig import CODE, MEMORIES, PULL, ROLL, Rig, in_play, plain

LARGEST = storable(
    YLVA | {"tests": [{"name": f"{n:02} {'å' * 14}{'x' * 13}", "pull": 3} for n in range(40)]}
)


@pytest.mark.parametrize(("memory", "fewest"), [("fram", 500), ("nvm", 16)])
def test_old_entries_give_way_while_numbers_and_tallies_go_on(memory, fewest):
    rig, faces, skill = in_play(memory, 0), Counter(), 0
    for number in range(2, 1101, 2):
        faces.update(rig.keeper.draw(ROLL).drawn)
        skill += rig.keeper.draw(PULL).drawn[0]
        rig.idle()
        journal = rig.keeper.journal
        assert journal.seq - journal.oldest() + 1 >= min(fewest, number + 2)
        if number % 70 == 0:
            rig.start()
    journal = rig.start().journal
    numbers = [rig.keeper.entry(seq).number for seq in range(journal.oldest(), journal.seq + 1)]
    assert numbers == list(range(1101 - len(numbers), 1101))
    assert journal.tally().faces == [faces[face] for face in range(1, 11)]
    assert journal.tally().beads == [skill, 3 * 550 - skill, 0]
    # Three beads from 5 Skill and 6 Fire, in 256ths of a bead.
    assert journal.tally().expected[0] / 256 == pytest.approx(550 * 3 * 5 / 11, rel=0.002)


def traffic(rig):
    """The bytes read and written by a start and then a pull."""
    device = rig.twin()
    device.start()
    starting = device.memory.bytes_read, device.memory.chip.written
    device.keeper.draw(PULL)
    return *starting, device.memory.bytes_read - starting[0], device.memory.chip.written


@pytest.mark.parametrize("memory", MEMORIES)
def test_starting_and_saving_cost_the_same_however_long_the_history(memory):
    rig = in_play(memory, 2)
    short = traffic(rig)
    assert short[1] == 0
    assert [traffic(rig.play(tests)) for tests in (48, 400, 600)] == [short] * 3


def test_nvm_erases_seldom_and_only_when_idle():
    rig = in_play("nvm", 0)
    for _ in range(40):
        erases = rig.nvm.chip.erases
        for _ in range(10):
            rig.keeper.draw(PULL)
        assert rig.nvm.chip.erases == erases
        rig.idle()
    assert 0 < rig.nvm.chip.erases <= 10


@pytest.mark.parametrize("memory", MEMORIES)
def test_the_largest_sheet_leaves_room_to_play(memory):
    assert MOST_SHEET_BYTES - 100 < len(encode_sheet(LARGEST)) <= MOST_SHEET_BYTES
    rig = in_play(memory, 30, LARGEST)
    sealing.change_sheet(rig.keeper, LARGEST.rated("rage", 7), "Stronger")
    game = rig.play(30).game()
    assert len(rig.start().sheet.tests) == len(LARGEST.tests)
    assert rig.game() == game


@pytest.mark.parametrize("memory", MEMORIES)
def test_nothing_stored_foretells_a_draw(memory):
    images = in_play(memory).images()
    draws = {Rig(memory, images, seed).start().draw(ROLL).drawn for seed in range(20)}
    assert len(draws) == 20


def detailed(letters, **more):
    """Forty tests that say all that the first release let them. It took up to 30 letters."""
    test = {"roll": "charisma + brawl + wits + 2", "cost": "1 will + 1 rage + 1 gnosis", "bonus": 2}
    test |= {"difficulty": 7, "needs": 3, "opposed": "defend", "wounds": False}
    test |= {"social": True, "specialty": True}
    tests = [
        {"name": f"{n:02} {'rite' if n % 3 else 'gift'} ".ljust(letters, "x"), **test}
        for n in range(40)
    ]
    own = {letter * 20: 2 for letter in "abcdefghijkl"}
    return YLVA | {"abilities": YLVA["abilities"] | own, "tests": tests, **more}


@pytest.mark.parametrize("memory", MEMORIES)
def test_a_sheet_that_only_fits_in_version_1_is_taken_played_edited_and_sealed(memory):
    sheet = storable(detailed(30, passions=["x" * 30]))
    assert is_old(encode_sheet(sheet))
    assert {test.power for test in sheet.tests} == {"gift", "rite"}
    rig = in_play(memory, 30, sheet)
    sealing.change_sheet(rig.keeper, rig.keeper.sheet.rated("rage", 7), "Stronger")
    sealing.seal(rig.keeper, CODE)
    kept = rig.play(30).start().sheet
    assert (kept.rating("rage"), kept.passions) == (7, sheet.passions)
    assert list(map(plain, kept.tests)) == list(map(plain, sheet.tests))


def test_version_1_is_not_used_for_a_sheet_of_which_it_would_lose_a_part():
    with pytest.raises(Faulty, match="Shorten some names"):
        storable(detailed(30, passions=["x" * 30], spirit=True))
