"""`beadbag bags`: a page to print, for those who play with real beads."""

from pathlib import Path

import click

from beadbag_tools import options
from beadbag_tools.files import must_be_apart, must_be_free, write_whole
from beadbag_tools.words import counted, printable

EXAMPLES = """\b
Examples:
  beadbag bags roster.csv                            writes bags.html
  beadbag bags ylva.toml bjorn.toml --out pack.html
"""


@click.command(epilog=EXAMPLES)
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.path)
@click.option(
    "--out",
    metavar="FILE",
    type=options.path,
    default="bags.html",
    show_default=True,
    help="The page to write.",
)
@options.encoding_option
@options.force_option
def command(files: tuple[Path, ...], out: Path, force: bool) -> None:
    """Write a page to print, with each character's bags and frenzy odds.

    Each FILE is a roster, a sheet or a Foundry actor.
    """
    from beadbag_tools.rolling.page import page
    from beadbag_tools.sheets import read_all_whole

    sheets = [whole for file in files for whole in read_all_whole(file)]
    must_be_apart(out, files)
    must_be_free(out, force)
    write_whole(out, page(sheets).encode())
    characters = counted(len(sheets), "character", "characters")
    click.echo(f"Wrote {printable(out)}, with {characters}. Open it in a browser to print it.")
