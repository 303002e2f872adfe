"""In any state that play can reach, every listed move succeeds and every other is refused."""

import itertools
import random

import pytest

from beadbag.keeper.intake import storable
from beadbag.keeper.recent import recent_tests
from beadbag.play import (
    actions,
    attacks,
    effect_actions,
    fight,
    frenzy,
    opposed,
    rage_actions,
    upkeep,
)
from beadbag.play.at_a_glance import Glance
from beadbag.play.catalogue import sheet_test
from beadbag.play.draw import LIMITS, prepare
from beadbag.play.entry_kinds import perform
from beadbag.play.moves import every, following
from beadbag.play.options import options, with_option
from beadbag.play.preview import Preview
from beadbag.play.state import Refusal
from beadbag.play.steps import owed
from beadbag.rules import combat, named
from beadbag.rules.moon import PHASES
from beadbag.rules.named import SOAK
from beadbag.rules.rage import TRIGGERS
from beadbag.rules.traits import FORMS, HARMS, POINTS
from buttons.sheets import FIGHTER, GEAR, KINFOLK
from store.rig import in_play

TESTS = [
    *GEAR,
    {"name": "Klaive", "roll": "dexterity + melee", "damage": "strength + 2", "weapon": 1},
    {"name": "Claw", "roll": "dexterity + brawl"},
    {"name": "Whistle", "fetish": 7, "roll": "gnosis"},
    {"name": "Mindspeak", "gift": True},
]
GAROU = FIGHTER | {"tests": TESTS, "rage": 8, "passions": ["The pack"], "backgrounds": {"fate": 2}}
SHEETS = {
    "dice": GAROU | {"specialties": {"brawl": "Claws"}, "rules": {"frenzy_difficulty": 4}},
    "beads": GAROU | {"game": "beads"},
    "both": GAROU | {"game": "both", "health": [0, 1], "rules": {"halt": "one-turn"}},
    "kinfolk": KINFOLK | {"game": "dice", "attributes": {"dexterity": 2}},
}
STEPS, STEPS_BETWEEN_CHECKS = 240, 4


def every_action(sheet):
    """Written without the list of moves: all that a program might try, sense or nonsense."""
    forms, yes_or_no = (*FORMS, "bear"), (False, True)
    fields = (*POINTS, "form", "wounds", "bashing", "lethal", "aggravated", "progress", "seal")
    table = {
        actions.shift: [forms],
        actions.hurry_shift: [forms],
        actions.spend: [(*POINTS, "lore")],
        actions.regain: [(*POINTS, "lore")],
        actions.hit: [(-1, 0, 2, 32), (*HARMS, "")],
        actions.heal: [yes_or_no],
        actions.play: [("beads", "dice", "cards")],
        fight.struck: [(0, 2, 32), (*HARMS, "")],
        frenzy.give_in: [forms],
        opposed.stop_attack: [(0, 2, 40, 99)],
        effect_actions.end_effect: [sheet.effects],
        rage_actions.instant_change: [forms],
        rage_actions.gain_rage: [(*TRIGGERS, "The pack", "Boredom"), yes_or_no],
        rage_actions.see_moon: [(PHASES[0], PHASES[4], "blue")],
        upkeep.set_moon: [(PHASES[4], "", "blue")],
        upkeep.correct: [fields, (-1, 0, 3, 11, 40, "crinos")],
    }
    plain = [actions.next_turn, actions.end_fight, fight.take_unsoaked, upkeep.new_night]
    plain += [upkeep.new_game, rage_actions.extra_action, rage_actions.shake_off]
    table |= dict.fromkeys([*plain, frenzy.halt, frenzy.delay, frenzy.break_out, frenzy.end], ())
    return [(action, given) for action in table for given in itertools.product(*table[action])]


def every_test(sheet, state):
    """The tests with rules of their own, in both games, and each of the sheet's."""
    tests = [named.COMBAT, named.FRENZY_PULL, named.FRENZY_ROLL, named.BLOCK, named.COME_OUT]
    tests += [combat.INITIATIVE, combat.DODGE, combat.REGENERATE, combat.REMAIN_ACTIVE]
    tests += [attacks.attack_test(sheet, attack) for attack in range(1, combat.FIRST_WEAPON)]
    tests += [combat.SHIFT.but(towards=form) for form in FORMS]
    tests += [named.by_traits(game, "will") for game in named.GAMES]
    tests += [sheet_test(sheet, index, state.game) for index in range(len(sheet.tests))]
    return [*tests, SOAK.but(levels=state.hit_levels or 3)]


def is_refused(step, *details):
    try:
        step(*details)
    except Refusal:
        return True
    return False


def is_listed(keeper, moves, action, given):
    for move in moves:
        if move.action is action and given[: len(move.details)] == move.details:
            asks, answers = move.asks(keeper.sheet, keeper.state), given[len(move.details) :]
            pairs = zip(asks, answers, strict=True)
            if not any(is_refused(ask.must_allow, answer) for ask, answer in pairs):
                # A correction to the present value changes nothing, and is the one exception.
                return move.code != "correct" or not move.refusal(
                    keeper.sheet, keeper.state, *answers
                )
    return False


def any_value(option, chance):
    if option.span:
        low, high = option.span
        return chance.choice((low, min(low + 1, high), min(low + 3, high), option.value, high))
    return chance.choice(option.choices)[0] if option.choices else chance.random() < 0.5


def check_the_list(keeper, moves):
    sheet, state = keeper.sheet, keeper.state
    assert len({move.key() for move in moves}) == len(moves)
    for action, given in every_action(sheet):
        listed = is_listed(keeper, moves, action, given)
        assert listed != is_refused(perform, action, sheet, state.but(), *given), (action, given)
    drawn = [move.tried(sheet, state).test for move in moves if move.draws]
    listed = {(test.name, test.game, test.towards) for test in drawn}
    for test in every_test(sheet, state):
        if not state.split_used and (test.name, test.game, test.towards) not in listed:
            assert is_refused(keeper.draw, test), test.name
    glance, codes = Glance(sheet, state), {move.code for move in moves}
    for is_lit, code in [
        (glance.fights, "dodge"),
        (glance.spends_rage, "extra-action"),
        (glance.has_own_tests, "own"),
        (glance.frenzies, "frenzy"),
        (glance.shifts, "shift"),
        (glance.heals, "heal"),
    ]:
        assert is_lit or code not in codes
    assert (glance.takes_hits, glance.has_turns) == ("hit" in codes, "next-turn" in codes)
    if owed(state):
        settling = {move.key() for move in following.owed_moves(sheet, state)}
        assert {move.key() for move in moves} - settling == {"set-moon", "new-game"}


def change_an_option(keeper, test, chance):
    sheet, state = keeper.sheet, keeper.state
    assert is_refused(with_option, sheet, state, test, "seal", 1)
    for option in options(sheet, state, test):
        for wrong in (option.span[0] - 1, option.span[1] + 1) if option.span else ("wrong",):
            assert is_refused(with_option, sheet, state, test, option.code, wrong)
    for field, (low, high) in LIMITS.items():
        assert is_refused(keeper.draw, test.but(**{field: chance.choice((low - 1, high + 1))}))
    for option in chance.choices(options(sheet, state, test) or [None]):
        value = option and any_value(option, chance)
        if option and not is_refused(with_option, sheet, state, test, option.code, value):
            test = with_option(sheet, state, test, option.code, value)
            shown = {each.code: each.value for each in options(sheet, state, test)}
            assert shown[option.code] == value
    return test


def make(keeper, move, chance):
    sheet, state = keeper.sheet, keeper.state
    answers = [any_value(ask, chance) for ask in move.asks(sheet, state)]
    if move.refusal(sheet, state, *answers):
        assert move.code in ("correct", "number", "pool")  # no change, or no dice to split
    elif move.draws:
        test = change_an_option(keeper, move.test(sheet, state, *answers), chance)
        preview, entry = Preview(sheet, state, test), keeper.draw(test)
        assert (preview.plan and vars(preview.plan)) == (entry.plan and vars(entry.plan))
        assert preview.cost[2] == state.gnosis - keeper.state.gnosis
    else:
        keeper.do(move.action, *move.details, *answers)


@pytest.mark.parametrize("name", SHEETS)
def test_every_listed_move_succeeds_and_every_other_is_refused(name):
    keeper, chance = in_play("fram", 0, storable(SHEETS[name])).keeper, random.Random(name)
    debts = set()
    for step in range(STEPS):
        sheet, state = keeper.sheet, keeper.state
        groups = [moves for group in every.GROUPS if (moves := every.moves(sheet, state, group))]
        if step % STEPS_BETWEEN_CHECKS == 0 or owed(state):
            check_the_list(keeper, list(itertools.chain(*groups)))
        debts.add(owed(state))
        next_moves = following.next_moves(sheet, state, keeper.result, keeper.last_test)
        groups.append([move for move in next_moves if not move.refusal(sheet, state)] or groups[0])
        make(keeper, chance.choice(chance.choice(groups)), chance)
    if name == "dice":
        assert debts == {"", "soak", "frenzy-roll", "frenzy-choice"}


def test_a_refused_move_names_the_moves_that_would_help(reed):
    table = reed(state={"fight": True, "used_rage": True})
    for key, helps in [
        ("trait:gnosis", ["next-turn"]),
        ("shift:crinos", ["instant-change:crinos", "roll-to-shift:crinos"]),
    ]:
        move = every.find(table.sheet, table.state, key)
        refusal = move.refusal(table.sheet, table.state)
        remedies = following.remedies(table.sheet, table.state, refusal, move)
        assert [remedy.key() for remedy in remedies] == helps


def test_a_preview_names_every_part(reed):
    table = reed("lupus", {"wounds": 2})
    preview = Preview(table.sheet, table.state, table.test("perception+alertness", bonus=1))
    assert preview.parts == [(3, "Perception"), (2, "Alertness"), (1, "bonus"), (-1, "wound")]
    assert preview.difficulty == [(6, ""), (-2, "Lupus")]


def test_a_roll_is_refused_in_the_bead_game(beads):
    assert "not for the game of beads" in beads().refusal(prepare, named.by_number("dice", 3)).why


def test_the_last_six_different_rolls_outlast_a_restart_however_long_their_names():
    own = {"name": "Åkalla förfädernas långa vrede", "roll": "wits + occult"}
    rig = in_play("fram", 0, storable(FIGHTER | {"tests": [own]}))
    keeper, sheet = rig.keeper, rig.keeper.sheet
    tests = [named.by_traits("dice", trait) for trait in ("wits", "resolve", "will", "stamina")]
    tests += [sheet_test(sheet, 0, "dice"), named.by_traits("dice", "manipulation", "intimidation")]
    for test in [*tests, named.by_number("dice", 4), tests[1].but(adjust=-1), combat.DODGE]:
        keeper.draw(test)
    keeper.draw(named.NAMED_ROLLS[0])
    for _ in range(40):  # these take the places of the long records' overflows
        keeper.draw(combat.DODGE.but(name="Å" * 30))
    newest_first = [named.NAMED_ROLLS[0], *(tests[place] for place in (1, 5, 4, 3, 2))]
    expected = [(test.name, test.traits, 0) for test in newest_first]
    for keeper in (rig.keeper, rig.start()):
        assert [(test.name, test.traits, test.adjust) for test in recent_tests(keeper)] == expected
