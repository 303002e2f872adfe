"""`beadbag link`: a character as a link and a QR code, for the phone's page."""

import shutil
from datetime import datetime
from pathlib import Path

import click

from beadbag_tools import options
from beadbag_tools.files import must_be_apart, must_be_free, write_whole
from beadbag_tools.output import print_json
from beadbag_tools.web.options import site_option
from beadbag_tools.words import printable

EXAMPLES = """\b
Examples:
  beadbag link ylva.toml --site https://example.org/beadbag/
  beadbag link roster.csv --character Ylva --out ylva.png
  beadbag link roster.csv --moon tonight
  beadbag link npcs.csv --table --out npcs.txt
"""
ENDINGS = (".txt", ".png", ".svg")
LONGEST_TO_SCAN = 3000  # letters
MARGIN = 2  # modules of white round the code in a terminal


@click.command(epilog=EXAMPLES)
@click.argument("file", metavar="SHEET", type=options.path)
@site_option
@options.character_option
@options.encoding_option
@options.moon_option
@click.option(
    "--table", is_flag=True, help="One link that seats them all at a Storyteller's table."
)
@click.option(
    "--out",
    metavar="FILE",
    type=options.path,
    help="Save the QR code as .png or .svg, or the link as .txt.",
)
@options.force_option
@options.json_option
def command(
    file: Path,
    site: str | None,
    character: str | None,
    moon: str | None,
    table: bool,
    out: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Show a character as a link and a QR code, for a phone.

    SHEET is a sheet, a Foundry actor or a roster. A roster gives a link for each character, unless
    --character picks one. With --moon, the link begins a new night under that moon, also on a
    sealed phone.
    """
    from beadbag_tools.sheets import read_all_whole, read_whole
    from beadbag_tools.web.links import character_link, roster_link

    just_one = character or (out and not table)
    wholes = [read_whole(file, character)] if just_one else read_all_whole(file)
    if table:
        links = [("Storyteller's table", roster_link([each.table for each in wholes], site, moon))]
    else:
        night = datetime.now()
        links = [(w.character.name, character_link(w.table, site, moon, night)) for w in wholes]
    if out:
        must_be_apart(out, [file])
        _save(links[0][1], out, force)
    if as_json:
        print_json({"name": name, "url": link} for name, link in links)
        return
    for name, link in links:
        click.echo(f"{printable(name)}\n{link}")
        if out:
            click.echo(f"Wrote {printable(out)}.")
        elif table and len(link) > LONGEST_TO_SCAN:
            click.echo("It is too long to scan. Send it, or save it with --out FILE.txt.", err=True)
        else:
            _show(link)
    if not site:
        click.echo(
            "Note: with no --site, the link opens only on a computer that runs `beadbag web`."
            " On a phone, open the page first, and scan or paste the link there.",
            err=True,
        )


def _save(link: str, out: Path, force: bool) -> None:
    from io import BytesIO

    from beadbag_tools.errors import BadInput
    from beadbag_tools.web.links import qr_code

    if out.suffix.lower() not in ENDINGS:
        raise BadInput(f"{out} should end in {' or '.join(ENDINGS)}.")
    must_be_free(out, force)
    if out.suffix.lower() == ".txt":
        write_whole(out, f"{link}\n".encode())
        return
    picture = BytesIO()
    qr_code(link).save(picture, kind=out.suffix[1:], scale=8, light="#fff")
    write_whole(out, picture.getvalue())


def _show(link: str) -> None:
    """White on black whatever the terminal's own colours, or a scanner would see a negative."""
    from io import StringIO

    from beadbag_tools.web.links import qr_code

    code, drawing = qr_code(link), StringIO()
    width = code.symbol_size(border=MARGIN)[0]
    if width > shutil.get_terminal_size((200, 50)).columns:
        click.echo(f"The QR code needs {width} columns. Widen the window, or use --out.", err=True)
        return
    code.terminal(drawing, border=MARGIN, compact=True)
    for line in drawing.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black")
