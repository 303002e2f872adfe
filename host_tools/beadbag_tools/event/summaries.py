"""What each command says at its end: how far it got, and what the organiser should do next."""

from collections.abc import Sequence

import click

from beadbag_tools.event import characters
from beadbag_tools.event.characters import Roster
from beadbag_tools.event.collecting import Collecting
from beadbag_tools.event.event_files import EventFiles
from beadbag_tools.event.rows import Row, event_of
from beadbag_tools.event.steps import MOST_NAMES
from beadbag_tools.event.walks import outdated, unsealed, with_devices
from beadbag_tools.sheets.drafts import PlaysWith
from beadbag_tools.words import counted, printable


def _say(line: str) -> None:
    click.echo(printable(line))


def _names(rows: Sequence[Row]) -> str:
    return ", ".join(row.name for row in rows)


def tell_changes(files: EventFiles, roster: Roster) -> bool:
    """What `update` would carry to the devices. False if there is nothing."""
    by_change: dict[str, list[Row]] = {}
    for row in with_devices(files, roster):
        for change in characters.changes(row, roster[row.name]):
            by_change.setdefault(change, []).append(row)
    for change, rows in by_change.items():
        who = _names(rows) if len(rows) <= MOST_NAMES else f"{len(rows)} characters"
        _say(f"{who} {'has' if len(rows) == 1 else 'have'} {change}.")
    for row in with_devices(files, roster):
        if lines := characters.sheet_changes(row, roster[row.name]):
            for line in (f"{row.name}:", *(f"  {line}" for line in lines)):
                _say(line)
    return bool(by_change)


def tell_new_seals(files: EventFiles, before: Sequence[Row]) -> None:
    old = {row.name: row.seal for row in before}
    if new := [f"{row.name} {row.seal}" for row in files.rows if row.seal != old.get(row.name)]:
        _say(f"New seal codes: {', '.join(new)}. `beadbag event print` writes the page again.")


def _tell_phones(files: EventFiles, roster: Roster) -> None:
    rows = [files.row(name) for name in roster]
    if phones := [row for row in rows if row.plays_with is PlaysWith.PHONE and not row.seal]:
        _say(f"Phones to seal by hand: {_names(phones)}.")
        _say("`beadbag event print` gives each a QR code; `beadbag event phone` lists its seal.")


def after_setup(files: EventFiles, roster: Roster, *, idle: bool) -> None:
    count = len(with_devices(files, roster))
    done = count - len(unsealed(files, roster))
    sealed = f"{done} of {count} are sealed. " if count else ""
    _say(f"{sealed}The list is {files.list_path}, and the logs go in {files.logs()}.")
    if beads := [files.row(n) for n in roster if roster[n].plays_with is PlaysWith.BEADS]:
        _say(f"With real beads: {_names(beads)}. `beadbag bags` prints their bags.")
    _tell_phones(files, roster)
    if tell_changes(files, roster):
        _say("`beadbag event update` carries that to the devices, and keeps each game.")
    if idle and count:
        _say("There was nobody to set up. If this is a new event, give --new.")
    elif count and done == count:
        _say("`beadbag event print` writes the seal codes and the labels on a page.")


def after_update(files: EventFiles, roster: Roster, before: Sequence[Row], new_night: bool) -> None:
    if left := outdated(files, roster):
        _say(f"Not updated: {_names(left)}.")
    elif with_devices(files, roster):
        _say("Every sealed device is up to date.")
    tell_new_seals(files, before)
    phones = [row for row in files.rows if row.plays_with is PlaysWith.PHONE and row.seal]
    if phones and new_night and event_of(files.rows).moon:
        _say(f"Run `beadbag event print`, and have each scan their new QR code: {_names(phones)}.")
    elif phones and new_night:
        _say(f"A link carries a night only with a --moon. Begin it by hand for {_names(phones)}.")
    if new := [row for row in unsealed(files, roster) if not row.device]:
        _say(f"With no device yet: {_names(new)}. `beadbag event setup` gives them one.")
    _tell_phones(files, roster)


def after_collecting(files: EventFiles, walk: Collecting) -> None:
    count, missing, folder = len(walk.with_devices()), walk.missing(), files.logs()
    if count:
        _say(f"{count - len(missing)} of {counted(count, 'log is', 'logs are')} in {folder}.")
    if missing:
        _say(f"Missing: {_names(missing)}.")
    if old := [row for row in walk.due() if row not in missing]:
        _say(f"Not read this time, so their logs are old: {_names(old)}.")
    if phones := walk.phones_due():
        _say(f"Have these phones share their logs now, and put them in {folder}: {_names(phones)}.")
        _say("A log that was shared before this collection began counts as old.")
    elif walk.phones():
        _say(f"Every phone's log is in {folder}.")
    if not walk.due():
        _say(
            f'When all are in, check them with: beadbag audit "{folder}" --list "{files.list_path}"'
        )
