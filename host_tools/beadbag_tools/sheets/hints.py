"""What a faulty sheet probably meant, and what a sound one may not have meant."""

import re
from functools import cache, lru_cache

from beadbag.device.font import LETTERS, tile
from beadbag.rules.traits import ABILITIES, ATTRIBUTES, TRAITS, key, label
from beadbag.sheet.character import Character
from beadbag.sheet.check import Faulty
from beadbag.sheet.fields import Fault, known_as
from beadbag_character.edits import spelt
from beadbag_character.whole import RENOWN, check_whole
from beadbag_tools.sheets.drafts import Sheet
from beadbag_tools.words import counted, did_you_mean, nearest

KINDS_OF_TEST = ("gift", "weapon", "profession", "hobby", "hobbie", "rite", "roll")
DICE_TARGET = re.compile(r"soak|initiative|(.+-)?damage")
SHOWN = frozenset(LETTERS)
LETTERS_NAMED = 12
# How the validator's words begin for a key that may only be under the wrong heading.
MISPLACED = ("is not a key", "is not an ability", "is not a Background", "is not Glory")
GAME_NAMES = {"beads": "bead", "dice": "dice"}


def with_likely_fix(fault: Fault, value: object, typed_as_toml: bool) -> str:
    """The validator's reason, in the words of this kind of file, and what to do about it."""
    if fault.path == ("rage",) and fault.why == "is missing.":
        mark = "add `garou = false`" if typed_as_toml else 'put "no" under a heading "Garou"'
        return f"{fault.why} For somebody who is not Garou, {mark}."
    suggestion = _suggestion(fault.word, tuple(fault.known)) if fault.word else ""
    if typed_as_toml:
        return fault.why + (_toml_slip(fault, value) or suggestion)
    return (
        re.sub("^should be (true or false|false or true)", "should be yes or no", fault.why)
        + suggestion
    )


def doubts(sheet: Sheet, character: Character) -> list[Fault]:
    found = []
    table = spelt(sheet, "abilities") if character.own_abilities else ""
    for name in sheet.get(table, ()):
        if key(name) in character.own_abilities and (doubt := _own_ability(key(name))):
            found.append(Fault((table, name), f"is taken as an ability of your own. {doubt}"))
    if character.plays != "both":
        shown = {test.name for test in character.tests if test.game in (character.plays, "")}
        names = dict.fromkeys(test.name for test in character.tests if test.name not in shown)
        if names:
            why = f"the {GAME_NAMES[character.plays]} game will not offer {', '.join(names)}."
            need = "pull" if character.plays == "beads" else "roll"
            found.append(Fault((spelt(sheet, "game"),), f"{why} A test needs a {need} for that."))
    return found + _dice_only_effects(character) + _unshown(character)


def _dice_only_effects(character: Character) -> list[Fault]:
    if character.plays != "beads":
        return []
    pulls = {key(name) for name, game in character.headings() if game == "beads"}
    names = [
        effect.name
        for effect in character.effects
        if any(DICE_TARGET.fullmatch(target) for target in set(effect.targets) - pulls)
    ]
    why = "the bead game rolls no damage, soak or initiative. Try combat or toughness."
    return [Fault((), f'"{name}" changes a roll, but {why}') for name in names]


def _unshown(character: Character) -> list[Fault]:
    """One note for the whole character, since a sheet in another script has many such names."""
    tests = [name for name, _ in character.headings()]
    names = [character.name, *tests, *character.passions, *character.kinds]
    names += map(label, character.own_abilities)
    boxed = [name for name in dict.fromkeys(names) if not SHOWN.issuperset(name)]
    if not boxed:
        return []
    letters = list(dict.fromkeys(letter for letter in "".join(boxed) if letter not in SHOWN))
    some = " ".join(letters[:LETTERS_NAMED]) + (" …" if letters[LETTERS_NAMED:] else "")
    looks = "".join(LETTERS[tile(letter)] for letter in boxed[0])
    more = counted(len(boxed) - 1, "more name", "more names")
    others = f" So it is with {more}." if boxed[1:] else ""
    why = f'The display lacks {some}, so it shows "{boxed[0]}" as "{looks}".{others}'
    return [Fault((), why)]


@lru_cache(maxsize=1024)  # a roster makes the same slip in many rows
def _suggestion(word: str, known: tuple[str, ...]) -> str:
    return did_you_mean(word, known)


@lru_cache(maxsize=1024)
def _own_ability(name: str) -> str:
    if name in _top_keys() or name in RENOWN:
        return "For the sheet's own key, move it out from among the abilities."
    meant = nearest(name, TRAITS, closeness=0.8)
    return f'Did you mean "{meant}"?' if meant else ""


@cache
def _top_keys() -> tuple[str, ...]:
    """As the validator lists them, when it meets one that it does not know."""
    try:
        check_whole({"?": 0})
    except Faulty as faulty:
        return tuple(map(key, faulty.faults[-1].known))
    raise AssertionError("an unknown key was accepted")


def _toml_slip(fault: Fault, value: object) -> str:
    """The slips that come of TOML's headings and quotation marks."""
    name, on_top = known_as(str(fault.path[-1])) if fault.path else "", len(fault.path) == 1
    if fault.why.startswith(MISPLACED):
        if name in ATTRIBUTES:
            return " It goes under [attributes]."
        if name in ABILITIES:
            return " It goes under [abilities]."
        if name in (*RENOWN, "honour"):
            return " It goes under [renown] or [temporary_renown]."
        if name in _top_keys():
            return " Move it above the first [heading]."
        if on_top and name.removesuffix("s") in KINDS_OF_TEST:
            return " Gifts, weapons and Professions each go under a [[tests]] heading."
    elif fault.why.startswith("should be a list"):
        heading = f" Its heading takes two brackets: [[{name}]]."
        return heading if isinstance(value, dict) else ' Write it like ["this", "and this"].'
    return ""
