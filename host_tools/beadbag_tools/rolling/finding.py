"""Finding the test that some words name."""

from beadbag.play.catalogue import named_rolls, sheet_test
from beadbag.rules import combat, named
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import ATTRIBUTES, key
from beadbag.sheet.character import Character
from beadbag.sheet.named import BadSum, read_sum
from beadbag_tools.errors import BadInput
from beadbag_tools.rolling.bot_pools import option_hint, spelt_out
from beadbag_tools.rolling.scene import Scene
from beadbag_tools.words import did_you_mean, printable

LONGEST_NUMBER = 8
DRAWS = {"beads": "pull", "dice": "roll"}
NATURAL_ATTACKS = [combat.natural_attack(number) for number in range(1, combat.FIRST_WEAPON)]
DAMAGE = NamedTest(name="Damage", game="dice", kind="damage")  # until its attack is known


def own_tests(scene: Scene) -> dict[str, NamedTest]:
    tests = [
        sheet_test(scene.sheet, index, scene.state.game) for index in range(len(scene.sheet.tests))
    ]
    return {key(test.name): test for test in tests if test.game == scene.state.game}


def find_test(scene: Scene, text: str, typed: str) -> NamedTest:
    """A number, the sheet's own test, a sum of traits, or a test that everybody has.

    `typed` is all that was typed, of which `text` may be a part.
    """
    game = scene.state.game
    if text.isascii() and text.isdigit():
        if len(text) > LONGEST_NUMBER:
            raise BadInput(f"That is far too many {game} to {DRAWS[game]}.")
        return named.by_number(game, int(text))
    own = own_tests(scene)
    if key(text) in own:
        return own[key(text)]
    if not all(term.strip() for term in text.split("+")):
        raise BadInput(
            f'"{printable(typed)}" lacks a trait or a number. Write the likes of 5, will or wits+2.'
        )
    # With no sheet, an attribute is read all the same, so that the error can ask for --sheet.
    sheet = scene.sheet if scene.has_sheet else Character(ratings=dict.fromkeys(ATTRIBUTES, 0))
    built_in = _built_in(sheet, game)
    name = key(text).rstrip("?")
    if name in built_in and not (name in sheet.traits() and sheet.has(name)):
        return built_in[name]
    if key(text) in [key(test.name) for test in sheet.tests] and name not in sheet.traits():
        raise BadInput(f'The sheet gives "{printable(text)}" no {DRAWS[game]}.')
    text = spelt_out(text, sheet.traits())
    try:
        traits, number = read_sum(text, sheet)
    except BadSum as bad:
        hint = bad.word and did_you_mean(bad.word, [*sheet.traits(), *own, *built_in])
        if bad.word and game == "dice" and not (hint and bad.word.isalpha()):
            hint = option_hint(typed) or hint
        raise BadInput(f"Cannot {DRAWS[game]} that: {printable(bad.why)}{hint}") from None
    if not traits:
        return named.by_number(game, number)
    test = named.by_traits(game, *traits)
    if "perception" in text.split("+") and "perception" not in traits:  # Wits has taken its place
        test.name = test.name.replace("Wits", "Perception", 1)
    return test.but(number=number, name=f"{test.name}+{number}") if number else test


def _built_in(sheet: Character, game: str) -> dict[str, NamedTest]:
    tests = [named.COMBAT, named.FRENZY_PULL, named.HOBBY]
    if game == "dice":
        tests = [*named_rolls(sheet), *NATURAL_ATTACKS, *combat.FIGHT_ROLLS, DAMAGE]
    return {key(test.name).rstrip("?"): test for test in tests}


def find_attack(scene: Scene, name: str) -> int:
    """The number of the natural attack or the weapon that has this name."""
    own = own_tests(scene)
    attacks = {key(test.name): test.attack for test in NATURAL_ATTACKS}
    attacks |= {name: test.attack for name, test in own.items() if test.attack}
    if key(name) in attacks:
        return attacks[key(name)]
    if key(name) in own:
        raise BadInput(
            f'The sheet gives "{printable(name)}" no damage. Add the likes of'
            ' damage = "strength + 2" to it.'
        )
    known = printable(", ".join(attacks))
    raise BadInput(
        f'"{printable(name)}" is not an attack. There are {known}.{did_you_mean(name, attacks)}'
    )
