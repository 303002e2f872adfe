"""`beadbag event`: set up every player's device, keep them up to date, and collect the logs."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from beadbag_tools import options
from beadbag_tools.errors import BadInput
from beadbag_tools.files import must_be_apart, must_be_free, write_whole
from beadbag_tools.web.options import site_option
from beadbag_tools.words import counted, printable

if TYPE_CHECKING:
    from beadbag_tools.event.characters import Roster
    from beadbag_tools.event.device_sources import DeviceSource
    from beadbag_tools.event.event_files import EventFiles
    from beadbag_tools.event.preparing import Preparer

EXAMPLES = """\b
Examples:
  beadbag event setup roster.csv --moon tonight   seals; writes the list, event.csv
  beadbag event setup roster.csv --rehearse try   the same on simulated devices
  beadbag event setup roster.csv --new            the next event
  beadbag event print roster.csv                  the seals and labels, as event.html
  beadbag event update roster.csv --moon full     a new night; keeps each game
  beadbag event update roster.csv                 carries only the roster's changes
  beadbag event replace roster.csv Ylva           a new device, with her game restored
  beadbag event phone roster.csv Tova K7QX        lists a phone's seal code
  beadbag event collect                           saves each log in the folder logs
"""
AGAIN = "Run the same command again to go on."

roster_argument = click.argument("roster_file", metavar="ROSTER", type=options.path)
list_option = click.option(
    "--list",
    "list_file",
    metavar="FILE",
    type=options.path,
    help="The list of names, devices, bags and seals.  [default: event.csv]",
)
logs_option = click.option(
    "--logs", metavar="DIR", type=options.folder, help="The folder of logs.  [default: logs]"
)
code_option = click.option(
    "--code", help="The button code that opens every device. Asked for if left out."
)
old_code_option = click.option(
    "--old-code", metavar="CODE", help="The button code of devices that an earlier event sealed."
)
rehearse_option = click.option(
    "--rehearse",
    metavar="DIR",
    type=options.folder,
    help="Use simulated devices. They, the list and the logs are kept in this folder.",
)


def _examples(name: str) -> str:
    lines = [line for line in EXAMPLES.splitlines() if f" event {name} " in line]
    return "\n".join(["\b\nExamples:", *lines])


@click.group(epilog=EXAMPLES)
def command() -> None:
    """Set up every player's device from a roster, update them, and collect the logs."""


def _files(list_file: Path | None, logs: Path | None, rehearse: Path | None) -> "EventFiles":
    from beadbag_tools.event.event_files import EventFiles
    from beadbag_tools.event.listing import USUAL_NAME

    home = rehearse or Path()
    return EventFiles(list_file or home / USUAL_NAME, logs or home / "logs")


def _roster_and_files(
    roster_file: Path,
    list_file: Path | None,
    logs: Path | None,
    rehearse: Path | None,
    about: str | None = None,
) -> tuple["Roster", "EventFiles"]:
    from beadbag_tools.event.characters import read_roster

    roster = read_roster(roster_file, about)
    if list_file:
        must_be_apart(list_file, [roster_file])
    return roster, _files(list_file, logs, rehearse)


def _source(rehearse: Path | None, build: str | None = None) -> "DeviceSource":
    from beadbag_tools.event.device_sources import Rehearsal, UsbDevices

    return Rehearsal(rehearse, build) if rehearse else UsbDevices()


def _preparer(
    files: "EventFiles",
    code: str | None,
    old_code: str | None = None,
    rehearse: Path | None = None,
    build: str | None = None,
) -> "Preparer":
    from beadbag_tools.event.opening import Opener, ask_event_code
    from beadbag_tools.event.preparing import Preparer
    from beadbag_tools.link.sealing import ask_code

    old = None if old_code is None else ask_code(old_code, new=False)
    opener = Opener(ask_event_code(files, code), old, was_typed_twice=code is None)
    return Preparer(files, _source(rehearse, build), opener, build)


@command.command(epilog=_examples("setup"))
@roster_argument
@options.encoding_option
@list_option
@logs_option
@code_option
@options.moon_option
@click.option("--new", is_flag=True, help="Begin another event, and keep the last one's list.")
@old_code_option
@options.build_option
@rehearse_option
def setup(
    roster_file: Path,
    list_file: Path | None,
    logs: Path | None,
    code: str | None,
    moon: str | None,
    new: bool,
    old_code: str | None,
    build: str | None,
    rehearse: Path | None,
) -> None:
    """Install, start a new game and seal: a device for each character.

    Stop when you like. It goes on from the list, which is saved after each device.
    """
    from beadbag_tools.event import nights, summaries, walks

    roster, files = _roster_and_files(roster_file, list_file, logs, rehearse)
    _must_be_codes(code, old_code)
    walks.begin_anew_if_meant(files, roster, new=new)
    walks.take_roster(files, roster)
    nights.set_moon(files, moon)
    if waiting := walks.unsealed(files, roster):
        walks.set_up(_preparer(files, code, old_code, rehearse, build), roster)
    summaries.after_setup(files, roster, idle=not waiting)
    if walks.unsealed(files, roster):
        click.echo("To go on, run it again without --new." if new else AGAIN)


def _must_be_codes(*typed: str | None) -> None:
    """Before the list is touched."""
    from beadbag_tools.link.sealing import ask_code

    for code in typed:
        if code is not None:
            ask_code(code, new=False)


@command.command(epilog=_examples("update"))
@roster_argument
@options.encoding_option
@list_option
@logs_option
@code_option
@options.moon_option
@click.option("--new-night", is_flag=True, help="Begin a new night, even under the same moon.")
@rehearse_option
def update(
    roster_file: Path,
    list_file: Path | None,
    logs: Path | None,
    code: str | None,
    moon: str | None,
    new_night: bool,
    rehearse: Path | None,
) -> None:
    """Carry a changed roster or a new night to the sealed devices.

    --moon begins a new night. Each keeps its wounds, points and history.
    A changed sheet gets a new seal code, and you are told what changed and what that costs.
    """
    from beadbag_tools.event import nights, summaries, walks

    roster, files = _roster_and_files(roster_file, list_file, logs, rehearse)
    files.must_exist()
    _must_be_codes(code)
    walks.take_roster(files, roster)
    nights.begin_if_meant(files, moon, new_night=new_night)
    summaries.tell_changes(files, roster)
    before = files.rows
    if walks.outdated(files, roster):
        walks.update(_preparer(files, code, rehearse=rehearse), roster)
    summaries.after_update(files, roster, before, new_night=new_night or bool(moon))
    if walks.outdated(files, roster):
        click.echo(AGAIN)


@command.command(epilog=_examples("replace"))
@roster_argument
@click.argument("name")
@options.encoding_option
@list_option
@logs_option
@code_option
@old_code_option
@options.build_option
@rehearse_option
def replace(
    roster_file: Path,
    name: str,
    list_file: Path | None,
    logs: Path | None,
    code: str | None,
    old_code: str | None,
    build: str | None,
    rehearse: Path | None,
) -> None:
    """Give a character a new device, with their game as it was in their last log."""
    from beadbag_tools.event import characters, summaries, walks
    from beadbag_tools.sheets.drafts import PlaysWith

    roster, files = _roster_and_files(roster_file, list_file, logs, rehearse, about=name)
    files.must_exist()
    character = characters.called(roster, name)
    if character.plays_with is not PlaysWith.DEVICE:
        raise BadInput(
            f'The roster says that {character.name} plays with "{character.plays_with}".'
        )
    _must_be_codes(code, old_code)
    walks.take_roster(files, roster)
    before = files.rows
    if not walks.replace_device(_preparer(files, code, old_code, rehearse, build), character):
        click.echo("No device was replaced.")
    summaries.tell_new_seals(files, before)


@command.command(epilog=_examples("phone"))
@roster_argument
@click.argument("name")
@click.argument("seal_code")
@options.encoding_option
@list_option
@logs_option
@rehearse_option
def phone(
    roster_file: Path,
    name: str,
    seal_code: str,
    list_file: Path | None,
    logs: Path | None,
    rehearse: Path | None,
) -> None:
    """List the seal code of a phone that you have sealed by its own buttons."""
    from beadbag_tools.event import characters, walks

    roster, files = _roster_and_files(roster_file, list_file, logs, rehearse, about=name)
    files.must_exist()
    character = characters.called(roster, name)
    code = walks.list_phone(files, roster, character, seal_code)
    click.echo(printable(f"{character.name} has seal {code}. Their log goes in {files.logs()}."))


@command.command("print", epilog=_examples("print"))
@roster_argument
@options.encoding_option
@list_option
@site_option
@click.option(
    "--out", metavar="FILE", type=options.path, help="The page to write.  [default: event.html]"
)
@options.force_option
@rehearse_option
def print_page(
    roster_file: Path,
    list_file: Path | None,
    site: str | None,
    out: Path | None,
    force: bool,
    rehearse: Path | None,
) -> None:
    """Write a page to print: the seal codes, a label for each device, and QR codes for phones."""
    from beadbag_tools.event import page

    roster, files = _roster_and_files(roster_file, list_file, None, rehearse)
    files.must_exist()
    out = out or files.list_path.with_suffix(".html")
    must_be_apart(out, [roster_file, files.list_path])
    must_be_free(out, force or page.is_ours(out))
    write_whole(out, page.page(roster, files.rows, site).encode())
    characters = counted(len(roster), "character", "characters")
    click.echo(f"Wrote {printable(out)}, with {characters}. Open it in a browser to print it.")


@command.command(epilog=_examples("collect"))
@list_option
@logs_option
@rehearse_option
@options.encoding_option
def collect(list_file: Path | None, logs: Path | None, rehearse: Path | None) -> None:
    """Save each device's log, in any order. The devices stay sealed, and earlier logs stay.

    Phones share their logs once this has begun: one from before it counts as old.
    """
    from beadbag_tools.event import summaries
    from beadbag_tools.event.collecting import Collecting
    from beadbag_tools.event.steps import Stopped

    files = _files(list_file, logs, rehearse)
    files.must_exist()
    if not any(row.device or row.seal for row in files.rows):
        advice = "`beadbag event setup` adds devices, and `beadbag event phone` phones"
        raise BadInput(f"{files.list_path} has nothing to collect from yet. {advice}.")
    files.change()
    files.make_logs(new_event=False)
    walk = Collecting(files, _source(rehearse))
    with suppress(Stopped):
        walk.walk()
    summaries.after_collecting(files, walk)
    if walk.due():
        click.echo(AGAIN)
