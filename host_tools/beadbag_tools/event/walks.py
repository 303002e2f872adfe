"""The walks through a roster. The list is saved after each device, and says where to go on."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

import click

from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.event import characters, listing, log_folder
from beadbag_tools.event.characters import Character, Roster
from beadbag_tools.event.event_files import EventFiles, now
from beadbag_tools.event.preparing import Preparer
from beadbag_tools.event.rows import Row, Seal, event_of
from beadbag_tools.event.steps import Stopped, step, to_go
from beadbag_tools.sheets.drafts import PlaysWith
from beadbag_tools.words import printable

# A list that has lain for longer than this is more likely last event's than this one's.
LONGEST_EVENT = timedelta(days=4)


def begin_anew_if_meant(files: EventFiles, roster: Roster, *, new: bool) -> None:
    times = [t for row in files.rows for seal in row.seals for t in (seal.made, seal.read) if t]
    if last_collected := event_of(files.rows).collected:  # phones are never read
        times.append(last_collected.astimezone().replace(tzinfo=None))
    collected = log_folder.holds_logs(files.logs()) or any(
        seal.read for row in files.rows for seal in row.seals
    )
    name = printable(files.list_path)
    if new and times and not collected:  # most likely the same command, run again after a break
        new = click.confirm(f"The event of {name} has no logs yet. Begin another all the same?")
    elif not new and (sign := _sign_of_another_event(files, roster, times)):
        # A list whose nights lie further apart than an event's is a chronicle's, and goes on.
        nights = [night.began for night in event_of(files.rows).nights]
        is_chronicle = bool(nights) and nights[-1] - nights[0] > LONGEST_EVENT
        new = click.confirm(f"{name} {sign}. Is this a new event?", default=not is_chronicle)
    elif not new and not times and files.has_sealed_devices():  # the first release noted no times
        click.echo(f"Note: {name} goes on. For a new event, stop and give --new.", err=True)
    if new and files.rows:
        click.echo(
            f"This is a new event. The last one's list is now {printable(files.put_away())}."
        )


def _sign_of_another_event(files: EventFiles, roster: Roster, times: list[datetime]) -> str:
    """Before any log is collected it may be the same event, set up well ahead."""
    if not (files.rows and log_folder.holds_logs(files.logs())):
        return ""
    if times and now() - max(times) > LONGEST_EVENT:
        return f"was last used on {max(times):%Y-%m-%d}"
    gone = sum(row.name not in roster for row in files.rows)
    if len(files.rows) / 2 < gone < len(files.rows):  # if all are gone, take_roster refuses
        return f"has {gone} characters who are not on this roster"
    return ""


def take_roster(files: EventFiles, roster: Roster) -> None:
    """Bring the list up to the roster."""
    renamed = _renamed(files.rows, roster)
    if files.rows and not renamed and not any(row.name in roster for row in files.rows):
        why = "Give `beadbag event setup` --new, or give --list another name"
        raise BadInput(f"{files.list_path} is another event's list. {why}.")

    def followed(rows: list[Row]) -> list[Row]:
        rows = [replace(row, name=renamed.get(row.name, row.name)) for row in rows]
        for row in rows:
            if row.name in roster and (news := _news(row, roster[row.name])):
                click.echo(printable(f"{row.name} {news}."))
                for line in characters.sheet_changes(row, roster[row.name]):
                    click.echo(printable(f"  {line}"))
        return characters.merged(roster, rows)

    new_event = not files.rows
    files.change(followed)
    files.make_logs(new_event=new_event)


def _renamed(rows: list[Row], roster: Roster) -> dict[str, str]:
    renamed: dict[str, str] = {}
    for old, new, alike in characters.maybe_renamed(roster, rows):
        if old not in renamed and new not in renamed.values():
            question = printable(f"Is {new} a new name for {old}, whose game goes on?")
            if click.confirm(question, default=alike):
                renamed[old] = new
    return renamed


def _news(row: Row, character: Character) -> str:
    if row.plays_with is not character.plays_with:
        return f'now plays with "{character.plays_with}", as the roster says'
    if not characters.is_changed_without_device(row, character):
        return ""
    if row.plays_with is PlaysWith.PHONE:
        return "has changed. Print their QR code again, and seal their phone again"
    return "has changed. `beadbag bags` prints their new card"


def with_devices(files: EventFiles, roster: Roster) -> list[Row]:
    """In the roster's order."""
    return [files.row(name) for name in roster if roster[name].plays_with is PlaysWith.DEVICE]


def unsealed(files: EventFiles, roster: Roster) -> list[Row]:
    return [row for row in with_devices(files, roster) if not row.seal]


def outdated(files: EventFiles, roster: Roster) -> list[Row]:
    rows = with_devices(files, roster)
    return [row for row in rows if characters.needs_update(row, roster[row.name])]


def set_up(preparer: Preparer, roster: Roster) -> None:
    files = preparer.files
    names = [row.name for row in with_devices(files, roster)]

    def work(name: str) -> None:
        files.change()
        if (row := files.row(name)).seal:
            click.echo(f"  Another run has done that one meanwhile, with seal {row.seal}.")
        else:
            board = preparer.source.board_for(name, _taken(files), row.device)
            preparer.prepare(roster[name], board)

    with suppress(Stopped):
        for number, name in enumerate(names, 1):
            if not (row := files.row(name)).seal:
                question = f"{number}/{len(names)} Plug in the device for {_who(row)}"
                step(preparer.source, question, partial(work, name), may_skip=True)


def update(preparer: Preparer, roster: Roster) -> None:
    """The devices come in any order."""
    files = preparer.files

    def work() -> None:
        files.change()
        wanted = {row.device: row.name for row in outdated(files, roster)}
        if not wanted:
            click.echo("  Another run has done the rest meanwhile.")
            return
        board = preparer.source.board_among(list(wanted))
        if board.device not in wanted:
            if owner := _taken(files).get(board.device):
                raise Failed(f"That device belongs to {owner}, and needs no update.")
            raise Failed(
                "That device is nobody's. `beadbag event replace` gives it to a character."
            )
        preparer.prepare(roster[wanted[board.device]], board)

    with suppress(Stopped):
        while waiting := outdated(files, roster):
            question = f"{to_go([row.name for row in waiting])}. Plug in any of them and wake it"
            step(preparer.source, question, work)


def replace_device(preparer: Preparer, character: Character) -> bool:
    """False if the organiser stopped first."""
    files, name = preparer.files, character.name

    def work() -> None:
        taken = [device for row in files.rows for device in row.devices]
        board = preparer.source.board_for(name, taken, "")
        if board.device == files.row(name).device:
            raise Failed("That is their old device. Plug in the new one.")
        preparer.prepare(character, board, replacing=True)

    with suppress(Stopped):
        step(preparer.source, f"Plug in the new device for {_who(files.row(name))}", work)
        return True
    return False


def list_phone(files: EventFiles, roster: Roster, character: Character, typed: str) -> str:
    """The code, as it now stands in the list."""
    if character.plays_with is not PlaysWith.PHONE:
        raise BadInput(f'In the roster, put "phone" under "Plays with" for {character.name} first.')
    code = listing.seal_code(typed)
    if not code:
        raise BadInput(f'"{typed[:20]}" is no seal code, which is four letters and digits.')
    take_roster(files, roster)
    for other in files.rows:
        if other.name != character.name and code in [seal.code for seal in other.seals]:
            advice = "Look at the phone again. If it does show that code, open it and seal it again"
            raise BadInput(f"{code} is on the list already, for {other.name}. {advice}.")
    seal = Seal(
        *("", code, character.skill, character.fire),
        made=now(),
        sheet=character.fingerprint,
        stored=character.stored,
        moon=event_of(files.rows).moon,
    )

    def listed(row: Row) -> Row:
        if row.seal and row.seal != code:
            question = printable(f"Was {row.seal} a mistake? If not, it is kept as an earlier seal")
            if click.confirm(question):
                return replace(row, seal="", remembered=row.seals[:-1]).sealed(seal)
        return row if row.seal == code else row.sealed(seal)

    new = listed(files.row(character.name))  # asked outside the lock, which others wait for
    files.change_row(
        character.name,
        lambda row: replace(row, seal=new.seal, device="", remembered=new.remembered),
    )
    return code


def _taken(files: EventFiles) -> dict[str, str]:
    return {row.device: row.name for row in files.rows if row.device and row.seal}


def _who(row: Row) -> str:
    return printable(f"{row.name} ({row.player})" if row.player else row.name)
