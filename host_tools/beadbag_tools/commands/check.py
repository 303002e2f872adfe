"""`beadbag check`: every fault in sheets, rosters and Foundry actors."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from beadbag.rules.traits import POINTS, key, label
from beadbag_tools import options
from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.output import console, print_json
from beadbag_tools.words import counted, printable

if TYPE_CHECKING:
    from beadbag.sheet.character import Character
    from beadbag_character.whole import Whole

EXAMPLES = """\b
Examples:
  beadbag check ylva.toml
  beadbag check roster.xlsx fvtt-Actor-ylva.json
  beadbag check pack --json       every .toml sheet in a folder
"""


@click.command(epilog=EXAMPLES)
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.path)
@options.encoding_option
@options.json_option
def command(files: tuple[Path, ...], as_json: bool) -> None:
    """Find every fault in sheets, rosters and Foundry actors.

    Exits with 1 if there is a fault, and with 2 if a file cannot be read at all.
    """
    worst = 0
    for file in files:
        try:
            _check(file, as_json)
        except (BadInput, Failed) as error:
            error.show()
            worst = max(worst, error.exit_code)
    click.get_current_context().exit(worst)


def _check(file: Path, as_json: bool) -> None:
    from beadbag_tools.sheets import show_notes
    from beadbag_tools.sheets.drafts import PlaysWith
    from beadbag_tools.sheets.files import read_drafts
    from beadbag_tools.sheets.verdicts import judge

    drafts, notes = read_drafts(file)
    verdicts = [judge(draft) for draft in drafts]
    ready = [verdict.whole for verdict in verdicts if verdict.whole]
    if as_json:
        print_json(map(_facts, ready))
    else:
        for draft, verdict in zip(drafts, verdicts, strict=True):
            if verdict.whole:
                line = _line(verdict.whole)
                if draft.plays_with is not PlaysWith.DEVICE:
                    line += f" Plays with: {draft.plays_with}."
                click.echo("\n  ".join(map(printable, [line, *_standing(verdict.whole)])))
    show_notes(notes + [note for verdict in verdicts for note in verdict.notes])
    faults = dict.fromkeys(fault for verdict in verdicts for fault in verdict.faults)
    for fault in faults:
        click.echo(fault, err=True)
    if faults:
        rest = f" {len(ready)} of its {len(drafts)} characters can be played." if ready else ""
        raise Failed(f"{printable(file)} has {counted(len(faults), 'fault', 'faults')}.{rest}")
    if not as_json:
        characters = counted(len(ready), "character", "characters")
        console().print(f"{printable(file)}: {characters}, no faults.", style="green")


def _bag(character: "Character") -> dict[str, int]:
    return dict(zip(character.kinds, character.bag("homid"), strict=True))


def _test_names(character: "Character") -> list[str]:
    always_on = [effect.name for effect in character.effects if effect.lasts == "always"]
    return list(dict.fromkeys([test.name for test in character.tests] + always_on))


def _facts(whole: "Whole") -> dict[str, object]:
    from beadbag_character.renown import rank_open

    character, specialties = whole.character, whole.character.specialties
    return {
        "name": character.name,
        **{name: character.rating(name) for name in POINTS},
        "bag": {key(kind): count for kind, count in _bag(character).items()},
        "tribe": whole.tribe or None,
        "totem": whole.totem or None,
        "experience": whole.experience,
        "renown": whole.renown,
        "temporary_renown": whole.temporary,
        "rank": character.rating("rank"),
        "rank_open": rank_open(whole),
        "backgrounds": {name: character.rating(name) for name in character.backgrounds()},
        "specialties": dict(zip(specialties[::2], specialties[1::2], strict=True)),
        "tests": _test_names(character),
    }


def _line(whole: "Whole") -> str:
    character = whole.character
    ratings = ", ".join(f"{label(name)} {character.rating(name)}" for name in POINTS)
    line = f"{character.name}: {ratings}."
    if character.plays != "dice":
        line += f" Bag: {', '.join(f'{count} {kind}' for kind, count in _bag(character).items())}."
    tests = ", ".join(_test_names(character))
    return line + (tests and f" Tests: {tests}.")


def _standing(whole: "Whole") -> list[str]:
    """A character with no Renown is told nothing of Rank, since the table may not use it."""
    from beadbag_character.renown import rank_in_words
    from beadbag_tools.sheets.standing import has_renown, standing_in_words

    facts = " ".join(f"{what}: {words}." for what, words in standing_in_words(whole).items())
    rank = " ".join(rank_in_words(whole)) if has_renown(whole) else ""
    return [line for line in (facts, rank) if line]
