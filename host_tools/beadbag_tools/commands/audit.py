"""`beadbag audit`: can these logs be trusted?"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from beadbag_tools import options
from beadbag_tools.errors import BadInput
from beadbag_tools.files import must_be_apart, must_be_free, read_text, write_whole
from beadbag_tools.logs.options import sources
from beadbag_tools.output import console, print_json
from beadbag_tools.words import printable

if TYPE_CHECKING:
    from beadbag_tools.event.rows import Row
    from beadbag_tools.logs.sources import Gathered

EXAMPLES = """\b
Examples:
  beadbag audit                          the device that is plugged in
  beadbag audit ylva.jsonl               a log that `beadbag log --out` saved
  beadbag audit logs --list event.csv    a whole event, against its list
  beadbag audit logs --html report.html  with a report to pass round

It exits with 1 if it finds a fault, 2 if a log or the list cannot be read, and
3 if it finds no fault but has not seen everything. Without a list, the seals
are not checked.
"""
NOT_ALL_SEEN = 3


@click.command(epilog=EXAMPLES)
@sources
@click.option(
    "--list",
    "list_file",
    metavar="FILE",
    type=options.path,
    help="The event's list of names, bags and seal codes, unless it lies among the logs.",
)
@options.encoding_option
@options.json_option
@click.option("--html", metavar="FILE", type=options.path, help="Write a report with charts.")
@options.force_option
def command(
    paths: tuple[Path, ...],
    port: str | None,
    state: Path | None,
    list_file: Path | None,
    as_json: bool,
    html: Path | None,
    force: bool,
) -> None:
    """Check logs for edits, gaps, broken seals and unfair draws."""
    from beadbag_tools.audit.report import audit
    from beadbag_tools.logs.sources import gather, must_be_logs

    if html:
        must_be_free(html, force)
    rows = _named_list(list_file)
    logs = gather([_this_events(path, rows) for path in paths], port, state)
    if rows is None and (rows := _list_among(logs)):
        # The list that lay among them may keep its logs in a folder of their own.
        own = [_this_events(path, rows) for path in paths]
        if own != list(paths):
            logs = gather(own, port, state)
    _list_among(logs, only_one=False)
    if rows is None:
        _note_later_events(paths, logs)
    if html:
        must_be_apart(html, [*logs.files, *filter(None, [list_file])])
    must_be_logs(logs, paths)
    report = audit(logs, rows)
    if html:
        from beadbag_tools.audit.page import page

        write_whole(html, page(report).encode(errors="replace"))
    if as_json:
        print_json(report.objects())
    else:
        from beadbag_tools.audit.terminal import told

        console().print(*told(report), sep="\n")
    if html:
        click.echo(f"The report is in {printable(html)}.", err=True)
    if report.faults:
        raise click.exceptions.Exit(1)
    if logs.unread:
        raise click.exceptions.Exit(BadInput.exit_code)
    if report.unseen:
        raise click.exceptions.Exit(NOT_ALL_SEEN)


def _named_list(path: Path | None) -> "list[Row] | None":
    from beadbag_tools.event import listing

    return listing.read(path) if path else None


def _this_events(path: Path, rows: "list[Row] | None") -> Path:
    """A later event's logs lie in a folder inside the first one's."""
    from beadbag_tools.event.log_folder import folder_of

    own = folder_of(rows, path) if rows and path.is_dir() else path
    if own != path and not (own.is_dir() and any(own.iterdir())):
        raise BadInput(
            f"The logs in {printable(path)} are another event's. This one's go in {printable(own)}:"
            " see `beadbag event collect`."
        )
    return own


def _note_later_events(paths: tuple[Path, ...], logs: "Gathered") -> None:
    """With no list, nothing says that the first event is the one that was meant."""
    from beadbag_tools.event.log_folder import later_events

    for later in (inner for path in paths if path.is_dir() for inner in later_events(path)):
        if later not in paths:
            why = "holds a later event's logs, which were left out. Pick an event with --list"
            logs.unread[later] = BadInput(f"{printable(later)} {why}.")


def _list_among(logs: "Gathered", only_one: bool = True) -> "list[Row] | None":
    """Take the lists out of the files that are not logs. A damaged one counts as unread."""
    from beadbag_tools.event import listing

    lists = {}
    for path in [*logs.others, *logs.unread]:
        try:
            lists[path.resolve()] = listing.read(path)
            logs.unread.pop(path, None)
        except listing.NotAList:
            continue
        except BadInput as why:
            named_so = path.stem.lower() == Path(listing.USUAL_NAME).stem
            if not (named_so or path.suffix.lower() in (".csv", ".tsv") or _is_text(path)):
                continue
            logs.unread[path] = why
        logs.others.pop(path, None)
    if only_one and len(lists) > 1:
        raise BadInput(f"There are {len(lists)} event lists among the logs. Pick one with --list.")
    return next(iter(lists.values()), None)


def _is_text(path: Path) -> bool:
    try:
        return bool(read_text(path))
    except BadInput:
        return False
