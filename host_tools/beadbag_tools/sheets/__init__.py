"""Characters from files: TOML sheets, rosters and Foundry actors.

A reader only makes a draft, which is a plain dict that remembers where each part stood.
The firmware's validator judges it.
"""

from collections.abc import Iterable
from pathlib import Path

import click

from beadbag.rules.traits import key
from beadbag_character.whole import Whole
from beadbag_tools.errors import BadInput
from beadbag_tools.sheets.drafts import Draft, Sheet
from beadbag_tools.sheets.files import read_drafts
from beadbag_tools.sheets.verdicts import judge
from beadbag_tools.words import did_you_mean, printable, tidy

EXAMPLES = Path(__file__).parent / "examples"
NAMES_SHOWN = 8


def read_sheet(path: Path, character: str | None = None) -> Sheet:
    """The part of one character that play needs, which is all that a board may be given."""
    return read_whole(path, character).play


def read_whole(path: Path, character: str | None = None) -> Whole:
    return read_one(path, character)[1]


def read_one(path: Path, character: str | None = None) -> tuple[Draft, Whole]:
    """One character. The faults and notes of a roster's other rows do not come into it."""
    drafts, notes = read_drafts(path)
    chosen = _called(character, drafts, path) if character else drafts
    if len(chosen) > 1:
        names = ", ".join(draft.name for draft in chosen[:NAMES_SHOWN] if draft.name)
        more = ", …" if len(chosen) > NAMES_SHOWN else "."
        why = f"{path} has {len(chosen)} characters. Pick one with --character: {names}{more}"
        raise BadInput(printable(why))
    return chosen[0], _sound(chosen, chosen[0].notes if drafts[1:] else notes)[0]


def read_all_whole(path: Path) -> list[Whole]:
    return [whole for _, whole in read_each(path)]


def read_each(path: Path, *, quiet: bool = False) -> list[tuple[Draft, Whole]]:
    """Each character with its draft, which knows its place in the file and its player.

    `quiet` shows no notes.
    """
    drafts, notes = read_drafts(path)
    return list(zip(drafts, _sound(drafts, notes, quiet=quiet), strict=True))


def example(name: str) -> Sheet:
    return read_sheet(EXAMPLES / f"{name}.toml")


def show_notes(notes: Iterable[str]) -> None:
    for note in dict.fromkeys(notes):
        click.echo(f"Note: {printable(note)}", err=True)


def _called(name: str, drafts: list[Draft], path: Path) -> list[Draft]:
    """By the whole name, or by first words that only one character's name starts with."""
    wanted = key(tidy(name))
    whole = [draft for draft in drafts if key(draft.name) == wanted]
    started = [draft for draft in drafts if key(draft.name).startswith(wanted + "-")]
    if whole:
        return whole[-1:]  # of two with one name, the later carries the fault
    if len(started) == 1:
        return started
    if started:
        why = f'{path} has {len(started)} names that start with "{name}". Give the whole name.'
    else:
        why = f'{path} has nobody called "{name}".' + did_you_mean(name, [d.name for d in drafts])
    raise BadInput(printable(why))


def _sound(drafts: list[Draft], notes: list[str], *, quiet: bool = False) -> list[Whole]:
    verdicts = [judge(draft) for draft in drafts]
    if not quiet:
        show_notes(notes + [note for verdict in verdicts for note in verdict.notes])
    faults = list(dict.fromkeys(fault for verdict in verdicts for fault in verdict.faults))
    if faults:
        count = [f"{len(faults)} faults:"] if len(faults) > 1 else []
        raise BadInput("\n".join(count + faults))
    return [verdict.whole for verdict in verdicts if verdict.whole]
