"""The questions that `beadbag new` asks."""

import re
from collections.abc import Callable
from copy import deepcopy

import click

from beadbag.rules.dice import EASIEST, HARDEST, USUAL
from beadbag.rules.moon import AUSPICES
from beadbag.rules.named import MOST_WEAPON
from beadbag.rules.traits import ABILITIES, BREEDS, HARMS, HIGHEST, HIGHEST_RANK, label
from beadbag.sheet.check import MOST_TESTS, Faulty
from beadbag_character.whole import MOST_EXPERIENCE, check_whole
from beadbag_tools.options import Choice, Whole
from beadbag_tools.sheets.columns import RATED_LISTS
from beadbag_tools.sheets.drafts import Sheet
from beadbag_tools.sheets.records import Record
from beadbag_tools.sheets.row_reader import RowReader
from beadbag_tools.words import did_you_mean, printable, tidy

ATTRIBUTE_SETS = {
    "house": "strength dexterity stamina charisma manipulation intelligence wits",
    "book": "strength dexterity stamina charisma manipulation appearance perception intelligence"
    " wits",
}


def _must_be_sound(sheet: Sheet) -> None:
    try:
        check_whole(sheet)
    except Faulty as faulty:
        fault = faulty.faults[0]
        hint = did_you_mean(fault.word, fault.known) if fault.word else ""
        subject = "Give another name:" if "already" in fault.why else f"The {fault.path[-1]}"
        raise click.BadParameter(printable(f"{subject} {fault.why}") + hint) from None


def _text(question: str, default: str | None, sheet_with: Callable[[str], Sheet]) -> str:
    """Ask until the answer makes a sound sheet. An empty answer is taken if it is the default."""

    def checked(typed: str) -> str:
        if tidy(typed) or default != "":
            _must_be_sound(sheet_with(tidy(typed)))
        return tidy(typed)

    answer: str = click.prompt(question, default, show_default=bool(default), value_proc=checked)
    return answer


def _rating(name: str, default: int | None = None, highest: int = HIGHEST, lowest: int = 0) -> int:
    question = f"{name} ({lowest}-{highest})"
    rating: int = click.prompt(question, default, type=Whole(lowest, highest))
    return rating


def ask_name() -> str:
    return _text("Character's name", None, lambda name: {"name": name, "will": 0, "rage": 0})


def ask_the_rest(name: str) -> Sheet:
    game = click.prompt("Game", "both", type=Choice(("beads", "dice", "both")))
    garou = click.confirm("Garou?", default=True)
    sheet: Sheet = {"name": name, "game": game, "garou": garou, "will": _rating("Will")}
    if garou:
        sheet["rage"] = _rating("Rage")
    sheet["gnosis"] = _rating("Gnosis", None if garou else 0)
    if garou:
        sheet["rank"] = _rating("Rank", 1, HIGHEST_RANK)
        auspice = click.prompt("Auspice", "none", type=Choice((*AUSPICES, "none")))
        if auspice != "none":
            sheet["auspice"] = auspice
    try:
        _ask_for_a_fight(sheet)
        _ask_for_a_chronicle(sheet)
    except click.Abort as abort:
        # The character can be played by now, so answers that run out here are enough.
        if not isinstance(abort.__context__, EOFError):
            raise
        click.echo()
    return sheet


def _ask_for_a_fight(sheet: Sheet) -> None:
    if sheet["garou"]:
        sheet["breed"] = click.prompt("Breed", BREEDS[0], type=Choice(BREEDS))
    if sheet["game"] != "beads":
        click.echo("Attributes: the house rules have Composure and Resolve, and the book has not.")
        which = click.prompt("Attributes", "house", type=Choice((*ATTRIBUTE_SETS, "later")))
        if which != "later":
            sheet["attributes"] = _ask_attributes(which, sheet["will"])
        _ask_cell(sheet, "abilities", 'Abilities, like "Brawl 3, Melee 2"')
        for name in sheet.get("abilities", ()):
            if name not in ABILITIES:
                hint = did_you_mean(name, ABILITIES)
                click.echo(f"{printable(label(name))} is taken as an ability of your own.{hint}")
    while weapon := _ask_weapon(sheet):
        sheet["tests"] = [*sheet.get("tests", ()), weapon]


def _ask_attributes(which: str, will: int) -> dict[str, int]:
    ratings = {name: _rating(label(name), 2) for name in ATTRIBUTE_SETS[which].split()}
    if which == "house":
        ratings["composure"] = _rating("Composure", will // 2, will)
        ratings["resolve"] = will - ratings["composure"]
        click.echo(f"Resolve is {ratings['resolve']}, since the two add up to Will.")
    return ratings


def _ask_for_a_chronicle(sheet: Sheet) -> None:
    if sheet["garou"]:
        _ask_cell(sheet, "gifts", 'Gifts and their levels, like "Sense Wyrm 1, Staredown 2"')
    _ask_cell(sheet, "tribe", "Tribe")
    _ask_cell(sheet, "totem", 'Totem, like "Boar" or "Boar (brawl +1)"')
    _ask_cell(sheet, "backgrounds", 'Backgrounds, like "Ancestors 2, Kinfolk 1"')
    if sheet["game"] != "beads":
        _ask_cell(sheet, "specialties", 'Specialties, like "Melee (Klaives)"')
    if sheet["garou"]:
        _ask_cell(sheet, "renown", 'Permanent Renown, like "Glory 2, Honor 1"')
    if experience := _rating("Unspent experience", 0, MOST_EXPERIENCE):
        sheet["experience"] = experience


def _ask_cell(sheet: Sheet, column: str, question: str) -> None:
    """The answer is read as a roster's cell is."""

    def with_it(typed: str) -> Sheet:
        record = Record([typed], {0: column}, "", str, "")
        givers = [record] if column == "totem" and typed.strip() else []
        draft = RowReader(record, "", givers, deepcopy(sheet)).draft
        if faults := draft.faults + draft.doubts:
            raise click.BadParameter(printable(faults[0]))
        if column in RATED_LISTS and re.search(r"\d", "".join(draft.sheet.get(column, ()))):
            raise click.BadParameter("Give each a rating, with commas between.")
        _must_be_sound(draft.sheet)
        return draft.sheet

    question += " (Enter for none)"
    sheet |= click.prompt(question, "", show_default=False, value_proc=with_it)


def _ask_weapon(sheet: Sheet) -> Sheet | None:
    """A roll needs attributes, so a sheet for dice alone that has none is asked for no weapons."""
    beads, dice = sheet["game"] != "dice", "attributes" in sheet
    if not (beads or dice) or len(sheet.get("tests", ())) >= MOST_TESTS // 2:
        return None
    weapon: Sheet = {}

    def ask(field: str, question: str, default: str, **more: object) -> None:
        def sheet_with(answer: str) -> Sheet:
            return sheet | {"tests": [*sheet.get("tests", ()), weapon | more | {field: answer}]}

        weapon[field] = _text(question, default, sheet_with)

    draw = {"weapon": 0} if beads else {"roll": 1}  # a name can be checked only with a draw
    ask("name", "A weapon's name (Enter for no more)", "", **draw)
    if not weapon["name"]:
        return None
    if beads:
        weapon["weapon"] = _rating("  Its bonus in the bead game", 1, MOST_WEAPON)
    if dice:
        ask("roll", "  Its roll", "dexterity + melee")
        weapon["difficulty"] = _rating("  Its difficulty", USUAL, HARDEST, EASIEST)
        ask("damage", "  Its damage, which may be a plain number", "strength + 1")
        weapon["harm"] = click.prompt("  Its harm", "lethal", type=Choice(HARMS))
    return weapon
