"""`beadbag roll`: a roll of d10s."""

from typing import Any

import click

from beadbag_tools.rolling import options

EXAMPLES = """\b
Examples:
  beadbag roll 5 --difficulty 7
  beadbag roll wits+empathy --sheet ylva.toml --willpower
  beadbag roll "look threatening" --sheet ylva.toml --form glabro
  beadbag roll dex+brawl - 2 --sheet ylva.toml
  beadbag roll damage --attack claw --hit 3 --sheet ylva.toml --form crinos
  beadbag roll claw --split 3 --with dodge --sheet ylva.toml --form crinos
  beadbag roll 3 --dice 1,7,10 --rules w20    score real dice by the book
"""


@click.command(cls=options.Drawing, epilog=EXAMPLES)
@options.roll
@options.draws()
def command(times: int, seed: int | None, as_json: bool, **flags: Any) -> None:
    """Roll a pool of d10s.

    POOL is a number, traits like wits+empathy, or the name of a roll: the sheet's own, or
    initiative, bite, claw, punch, kick, dodge, damage, soak, regenerate, remain-active, shift or
    step-sideways. It can also be typed as for a dice bot: 5d10, 7 5, or 3 + wp.
    """
    from beadbag_tools.rolling import command_line, reports

    reports.draw(command_line.roll(**flags), times, seed, as_json)
