"""`beadbag award`: experience and Renown, after an evening."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from beadbag.rules.traits import label
from beadbag_tools import options
from beadbag_tools.errors import BadInput

EXAMPLES = """\b
Examples:
  beadbag award ylva.toml --experience 3 --glory 2
  beadbag award pack --experience 1      every sheet in a folder
  beadbag award roster.csv --character Ylva --honor -1
"""


def _amount(*names: str, help: str) -> Callable[[Any], Any]:
    return click.option(*names, metavar="N", type=options.Whole(-999, 999), default=0, help=help)


@click.command(epilog=EXAMPLES)
@click.argument("files", metavar="SHEET...", nargs=-1, required=True, type=options.path)
@_amount("--experience", "--xp", "experience", help="Experience points.")
@_amount("--glory", help="Temporary Glory.")
@_amount("--honor", "--honour", "honor", help="Temporary Honor.")
@_amount("--wisdom", help="Temporary Wisdom.")
@options.character_option
@options.encoding_option
@options.dry_run_option
@options.json_option
def command(
    files: tuple[Path, ...], character: str | None, dry_run: bool, as_json: bool, **amounts: int
) -> None:
    """Give experience and Renown. An amount below 0 takes some away.

    A TOML sheet is rewritten, with its comments kept. A roster never is: the cells to change are
    named, for every character unless --character picks one.
    """
    from beadbag_character.advancing import Refused, award
    from beadbag_character.whole import RENOWN
    from beadbag_tools.sheets import read_each, read_one
    from beadbag_tools.sheets.changing import Change, make

    if not any(amounts.values()):
        raise BadInput("Give what is awarded: --experience, --glory, --honor or --wisdom.")
    changes = []
    for file in {file.resolve(): file for file in files}.values():
        for draft, whole in [read_one(file, character)] if character else read_each(file):
            try:
                change = Change(draft, whole, award(whole, **amounts))
            except Refused as refused:
                raise BadInput(f"{whole.character.name}: {refused.why} Nothing changed.") from None
            after, totals = change.after, []
            if amounts["experience"]:
                totals.append(f"Experience {whole.experience} → {after.experience}")
            totals += [
                f"Temporary {label(kind)} {whole.temporary[kind]} → {after.temporary[kind]}"
                for kind in RENOWN
                if amounts[kind]
            ]
            change.words = ", ".join(totals) + "."
            change.facts = {"temporary_renown": after.temporary}
            changes.append(change)
    make(changes, dry_run, as_json)
