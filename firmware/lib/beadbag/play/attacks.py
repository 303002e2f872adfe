"""The dice game's attacks, and the damage that a hit is owed."""

from beadbag.loading import seldom
from beadbag.play.catalogue import built_in, own_place
from beadbag.play.state import Refusal, State
from beadbag.rules import combat
from beadbag.rules.combat import FIRST_WEAPON
from beadbag.rules.named import ATTACK_KEYS, NamedTest
from beadbag.rules.traits import key, label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.traits import Harm


def attack_choices(sheet: Character, state: State) -> list[tuple[int, str]]:
    """The number and name of each weapon, then of each natural attack that the form allows."""
    choices = [(index + FIRST_WEAPON, sheet.test_name(index)) for index in sheet.weapons]
    for attack in range(1, FIRST_WEAPON):
        if combat.natural_damage(attack, state.form):
            index = own_place(sheet, "dice", ATTACK_KEYS[attack - 1])
            if sheet.has("dexterity") if index is None else index not in sheet.weapons:
                choices.append((attack, combat.NATURAL_ATTACKS[attack - 1][0]))
    return choices


@seldom
def must_have_the_form(sheet: Character, state: State, test: NamedTest) -> None:
    """A Garou's weapon that is called Claw or Bite needs a form with claws or fangs too."""
    if test.attack < FIRST_WEAPON:
        _natural_damage(state, test.attack)
    elif sheet.garou and key(test.name) in ATTACK_KEYS:
        _natural_damage(state, ATTACK_KEYS.index(key(test.name)) + 1)


def attack_test(sheet: Character, attack: int) -> NamedTest:
    if attack >= FIRST_WEAPON:
        return sheet.tests[attack - FIRST_WEAPON]
    return built_in(sheet, combat.natural_attack(attack))


@seldom
def _natural_damage(state: State, attack: int) -> "tuple[int, Harm]":
    damage = combat.natural_damage(attack, state.form)
    if not damage:
        name = combat.NATURAL_ATTACKS[attack - 1][0].lower()
        raise Refusal(f"You cannot {name} in {label(state.form)}.")
    return damage


@seldom
def must_owe_damage(state: State) -> None:
    if not state.attack:
        raise Refusal("No damage is owed: attack first.")


@seldom
def damage_test(sheet: Character, state: State, defence: int = 0) -> NamedTest:
    """The damage that is owed, once the defence has taken its successes from the attack."""
    must_owe_damage(state)
    left = state.attack_successes - defence
    if left < 1:
        raise Refusal("The defence stops it.")
    if state.attack >= FIRST_WEAPON:
        weapon = sheet.tests[state.attack - FIRST_WEAPON]
        name, dice, harm, fixed = weapon.name, weapon.damage, weapon.harm, weapon.fixed_damage
    else:
        name, fixed = combat.NATURAL_ATTACKS[state.attack - 1][0], False
        dice, harm = _natural_damage(state, state.attack)
    return NamedTest(
        name=name + " damage",
        game="dice",
        kind="damage",
        traits=() if fixed else ("strength",),
        number=dice,
        attack=state.attack,
        harm=harm,
        levels=left,
    )
