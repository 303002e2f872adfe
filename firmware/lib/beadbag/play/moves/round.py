"""The moves of a round of dice combat."""

from beadbag.loading import seldom
from beadbag.play import attacks, fight
from beadbag.play.catalogue import built_in, can_make, own_place
from beadbag.play.moves.move import Draw, Move, Option, draw_of
from beadbag.play.moves.own import own_places
from beadbag.play.opposed import stop_attack, stopping_defences
from beadbag.play.state import State
from beadbag.rules import combat
from beadbag.rules.named import ATTACK_KEYS, MOST_HIT, SOAK, NamedTest
from beadbag.rules.traits import INCAPACITATED, harms_in, label
from beadbag.sheet.character import Character

CLAW = 2  # its number among the attacks
USUAL_HIT = 3


def fight_moves(sheet: Character, state: State) -> list[Move]:
    if state.game != "dice":
        return []
    moves = initiative(sheet) + damage_moves(sheet, state) + defence_moves(sheet, state)
    return moves + recovery_moves(sheet, state) + fight.soak_moves(sheet, state)


def _roll(sheet: Character, test: NamedTest) -> list[Move]:
    """Nothing, if the sheet cannot make the roll."""
    own = built_in(sheet, test)
    return [draw_of(test.kind, own)] if can_make(sheet, own) else []


def initiative(sheet: Character) -> list[Move]:
    return _roll(sheet, combat.INITIATIVE)


def gifts_and_gear(sheet: Character, state: State, others: list[Move]) -> list[int]:
    """The places of the sheet's own tests, less the attacks and those behind the other moves."""
    names = ["soak"] + [move.code for move in others if move.draws]
    names += ATTACK_KEYS if sheet.garou else ATTACK_KEYS[2:]  # even in a form that lacks some
    listed = [own_place(sheet, "dice", name) for name in names] + list(sheet.weapons)
    return [index for index in own_places(sheet, state) if index not in listed]


def attack_moves(sheet: Character, state: State) -> list[Move]:
    """Weapons, then claws, then the other attacks that the form has."""
    choices = attacks.attack_choices(sheet, state) if state.game == "dice" else []
    first = [choice for choice in choices if choice[0] >= combat.FIRST_WEAPON or choice[0] == CLAW]
    choices = first + [choice for choice in choices if choice not in first]
    return [Draw("attack", name, _attack, attack) for attack, name in choices]


def damage_moves(sheet: Character, state: State) -> list[Move]:
    """After a hit: its damage, or a defence that stops it."""
    if not state.attack:
        return []
    stopped = Move("stop-attack", "They stop it", stop_attack).asking(_ask_defence)
    return [Draw("damage", "Damage", attacks.damage_test), stopped]


def defence_moves(sheet: Character, state: State) -> list[Move]:
    return dodge(sheet) + hit_to_soak(sheet, state)


def dodge(sheet: Character) -> list[Move]:
    return _roll(sheet, combat.DODGE)


def hit_to_soak(sheet: Character, state: State) -> list[Move]:
    if state.game != "dice" or not can_make(sheet, built_in(sheet, SOAK)):
        return []
    return [Move("struck", "Soak a hit", fight.struck).asking(_ask_hit)]


def recovery_moves(sheet: Character, state: State) -> list[Move]:
    moves = []
    if sheet.garou and state.wounds == INCAPACITATED and not state.remained:
        moves += _roll(sheet, combat.REMAIN_ACTIVE)
    if sheet.garou and state.wounds and not sheet.in_natural_form(state.form):
        moves += _roll(sheet, combat.REGENERATE)
    return moves


def _attack(sheet: Character, state: State, attack: int) -> NamedTest:
    return attacks.attack_test(sheet, attack)


@seldom
def _ask_defence(sheet: Character, state: State) -> list[Option]:
    defences = stopping_defences(state)
    return [Option("theirs", "Their defence", defences[0], (defences[0], defences[-1]))]


@seldom
def _ask_hit(sheet: Character, state: State) -> list[Option]:
    harms = [(harm, label(harm)) for harm in harms_in("dice")]
    return [
        Option("levels", "Levels, before soak", USUAL_HIT, (1, MOST_HIT)),
        Option("harm", "Its kind", "lethal", None, harms),
    ]
