"""`beadbag raise`: spending experience."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from beadbag_character.advancing import NEW_KINDS
from beadbag_character.whole import HIGHEST_LEVEL, MOST_EXPERIENCE
from beadbag_tools import options
from beadbag_tools.errors import BadInput
from beadbag_tools.words import did_you_mean, tidy

if TYPE_CHECKING:
    from beadbag_character.advancing import Raise
    from beadbag_character.whole import Whole

EXAMPLES = """\b
Examples:
  beadbag raise ylva.toml brawl --dry-run          what it would cost
  beadbag raise ylva.toml "Sense Wyrm" --level 1   a new Gift
  beadbag raise ylva.toml Chess --new hobby --cost 9
  beadbag raise ylva.toml glory                    turn in ten temporary points
  beadbag raise ylva.toml rank                     after the challenge
"""


@click.command(epilog=EXAMPLES)
@click.argument("file", metavar="SHEET", type=options.path)
@click.argument("words", metavar="TRAIT", nargs=-1, required=True)
@click.option(
    "--level",
    metavar="N",
    type=options.Whole(1, HIGHEST_LEVEL),
    help="A new Gift's or Rite's level.",
)
@click.option("--outside", is_flag=True, help="The Gift is of another breed, auspice or tribe.")
@click.option("--new", type=options.Choice(NEW_KINDS), help="What it is, if the sheet lacks it.")
@click.option(
    "--cost", metavar="N", type=options.Whole(0, MOST_EXPERIENCE), help="The Storyteller's price."
)
@options.character_option
@options.encoding_option
@options.dry_run_option
@options.json_option
def command(
    file: Path,
    words: tuple[str, ...],
    level: int | None,
    outside: bool,
    new: str | None,
    cost: int | None,
    character: str | None,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Raise a trait by one, or learn a Gift, and pay for it.

    A TOML sheet is rewritten, with its comments kept. A roster never is: the cells to change are
    named. Exits with 2 if there is too little experience.
    """
    from beadbag_character.advancing import Refused, buy, learning
    from beadbag_tools.sheets import read_one
    from beadbag_tools.sheets.changing import Change, make

    new = new or ("gift" if level or outside else None)
    if (outside and new != "gift") or (level and new not in ("gift", "rite")):
        raise BadInput("Only a Gift is --outside, and only a Gift or a Rite has a --level.")
    if new == "gift" and not level:
        raise BadInput("A Gift's price goes by its level. Give that with --level.")
    draft, whole = read_one(file, character)
    name, step = tidy(" ".join(words)), None
    try:
        step = learning(whole, new, name, level or 0, outside) if new else _raise_of(whole, name)
        change = Change(draft, whole, buy(whole, step, cost))
    except Refused as refused:
        lacks_a_price = step and refused.why == step.why
        advice = " The Storyteller can set a price with --cost." if lacks_a_price else ""
        raise BadInput(refused.why + advice) from None
    paid, left = whole.experience - change.after.experience, change.after.experience
    what = f"learns {step.name}" if new else f"{step.name} {step.old} → {step.new}"
    change.words = f"{what}, for {paid} experience. That leaves {left}." if paid else what + "."
    change.facts = {"trait": step.trait, "from": step.old, "to": step.new, "cost": paid}
    make([change], dry_run, as_json)


def _raise_of(whole: "Whole", name: str) -> "Raise":
    from beadbag.rules.traits import ATTRIBUTES
    from beadbag_character.advancing import raisable, raise_of
    from beadbag_character.edits import plain_key
    from beadbag_tools.sheets.columns import OTHER_NAMES

    known = [*raisable(whole), *ATTRIBUTES]
    trait = plain_key(name)
    trait = trait if trait in known else OTHER_NAMES.get(trait, trait)
    if trait not in known:
        advice = (
            did_you_mean(name, known)
            or " For a new Gift give --level, and for anything else --new."
        )
        raise BadInput(f'{whole.character.name} has no trait called "{name[:40]}".{advice}')
    return raise_of(whole, trait)
