"""A round of the dice game: an attack and its damage, a hit and its soak, and the other rolls."""

from beadbag.play import wounds
from beadbag.play.actions import change_form, hit
from beadbag.play.catalogue import built_in, can_make, own_place
from beadbag.play.state import Entry, Refusal, State, must_be_among
from beadbag.rules import combat
from beadbag.rules.combat import FIRST_WEAPON
from beadbag.rules.dice import PASSED, Roll
from beadbag.rules.named import MOST_HIT, NamedTest
from beadbag.rules.traits import HARMS, HIGHEST, INCAPACITATED, key, label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.traits import Form, Harm

MOST_SUCCESSES = 63


def attack_choices(sheet: Character, state: State) -> list[tuple[int, str]]:
    """The number and name of each weapon, then of each natural attack that the form allows."""
    headings = sheet.headings() if sheet.weapons else []
    choices = [(index + FIRST_WEAPON, headings[index][0]) for index in sheet.weapons]
    for attack in range(1, FIRST_WEAPON):
        test = combat.natural_attack(attack)
        index = own_place(sheet, "dice", test.name)
        possible = can_make(sheet, test) if index is None else index not in sheet.weapons
        if possible and combat.natural_damage(attack, state.form):
            choices.append((attack, test.name))
    return choices


def _must_have_the_form(sheet: Character, state: State, test: NamedTest) -> None:
    """A Garou's weapon that is called Claw or Bite needs a form with claws or fangs too."""
    if test.attack < FIRST_WEAPON:
        _natural_damage(state, test.attack)
    elif sheet.garou and key(test.name) in combat.ATTACK_KEYS:
        _natural_damage(state, combat.ATTACK_KEYS.index(key(test.name)) + 1)


def attack_test(sheet: Character, attack: int) -> NamedTest:
    if attack >= FIRST_WEAPON:
        return sheet.tests[attack - FIRST_WEAPON]
    return built_in(sheet, combat.natural_attack(attack))


def _natural_damage(state: State, attack: int) -> "tuple[int, Harm]":
    damage = combat.natural_damage(attack, state.form)
    if not damage:
        name = combat.NATURAL_ATTACKS[attack - 1][0].lower()
        raise Refusal(f"You cannot {name} in {label(state.form)}.")
    return damage


def _must_owe_damage(state: State) -> None:
    if not state.attack:
        raise Refusal("No damage is owed: attack first.")


def damage_test(sheet: Character, state: State, defence: int = 0) -> NamedTest:
    """The damage that is owed, once the defence has taken its successes from the attack."""
    _must_owe_damage(state)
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


def struck(sheet: Character, state: State, levels: int, harm: "Harm") -> Entry:
    """Enter a hit before its soak, so that switching off cannot escape it."""
    state.must_be_free()
    if state.game != "dice":
        raise Refusal("Hits are soaked only in the dice game.")
    if not 1 <= levels <= MOST_HIT:
        raise Refusal(f"A hit is from 1 to {MOST_HIT} levels.")
    must_be_among(harm, HARMS, "A hit")
    if not can_make(sheet, soak_test(sheet, state)):
        raise Refusal("The sheet has no Stamina.")
    state.fight, state.hit_levels, state.hit_harm = True, levels, harm
    return Entry(kind="struck", text=f"Hit by {levels} {harm}")


def soak_test(sheet: Character, state: State) -> NamedTest:
    """The soak of the hit that is owed."""
    test = built_in(sheet, combat.SOAK)
    harm = state.hit_harm or test.harm
    return test.but(game="dice", kind="soak", attack=0, harm=harm, levels=state.hit_levels)


def take_unsoaked(sheet: Character, state: State) -> Entry:
    levels, harm = state.hit_levels, state.hit_harm
    if not levels:
        raise Refusal("No hit is waiting.")
    state.hit_levels, state.hit_harm = 0, ""
    return hit(sheet, state, levels, harm)


def shift_test(sheet: Character, towards: "Form") -> NamedTest:
    return built_in(sheet, combat.SHIFT).but(towards=towards)


def begin_roll(sheet: Character, state: State, test: NamedTest) -> NamedTest:
    """Refuse a fight's roll unless this is the moment for it, and settle what was owed.

    Returns the test to roll: a soak is always of the hit that is owed, whatever was asked.
    """
    kind = test.kind
    if kind == "soak" and state.hit_levels:
        test = test.but(harm=state.hit_harm, levels=state.hit_levels)
        state.hit_levels, state.hit_harm = 0, ""
        return test
    state.must_be_free()
    if kind == "soak":
        if test.levels:
            raise Refusal("That hit has been soaked.")
    elif kind == "damage":
        if test.attack:
            _must_owe_damage(state)
            if test.attack != state.attack or test.levels > state.attack_successes:
                raise Refusal("That is the damage of an earlier attack.")
            state.attack = state.attack_successes = 0
    elif kind == "regenerate":
        if not sheet.garou:
            raise Refusal("Only Garou regenerate.")
        if sheet.in_natural_form(state.form):
            raise Refusal("You cannot regenerate in your breed form.")
        wounds.must_be_mendable(state)
    elif kind == "remain-active":
        if not (sheet.garou and sheet.rating("rage")):
            raise Refusal("Only a Garou's Rage can do that.")
        if state.wounds < INCAPACITATED:
            raise Refusal("That is only for the Incapacitated.")
        if state.remained:
            raise Refusal("You have tried that in this fight.")
        state.fight = state.remained = True
    elif kind == "shift":
        if test.towards == state.form:
            raise Refusal(f"You are in {label(state.form)} already.")
        change_form(sheet, state.but(), test.towards or state.form)  # only to see if it refuses
    else:
        if not test.excused:
            state.must_be_able()
        if test.attack:
            _must_have_the_form(sheet, state, test)
        if kind != "sideways":
            state.fight = True
    return test


def finish_roll(sheet: Character, state: State, entry: Entry) -> None:
    """Apply what the roll brings, so that it is saved in the same entry as the dice."""
    test, roll = entry.test, entry.plan
    assert isinstance(roll, Roll)
    successes, outcome = roll.score(entry.drawn)
    kind, passed = test.kind, outcome in PASSED
    if kind == "soak":
        wounds.wound(sheet, state, max(0, test.levels - successes), test.harm)
    elif test.attack and kind != "damage":
        state.attack = test.attack if passed else 0
        state.attack_successes = min(successes, MOST_SUCCESSES) if passed else 0
    elif kind == "initiative":
        if not state.past_first_turn and wounds.has_room_for_rage(sheet, state):
            state.offer = "first-turn"
        state.past_first_turn = True
    elif not passed:
        return
    elif kind == "regenerate":
        wounds.mend(sheet, state)
    elif kind == "shift" and test.towards:
        state.take_form(combat.shifted(state.form, test.towards, successes))
    elif kind == "remain-active":
        for _ in range(successes):
            wounds.mend(sheet, state, True)
        state.frenzy, state.held, state.may_halt = "berserk", False, False
        state.frenzy_successes = max(state.frenzy_successes, min(successes, HIGHEST))
        state.thrall = state.thrall or roll.fury(successes) == "thrall"
        if state.form != "hispo":
            state.take_form("crinos")
