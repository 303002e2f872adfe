"""`beadbag audit`: can these logs be trusted?"""

from pathlib import Path

import click

from beadbag_tools import options
from beadbag_tools.errors import BadInput
from beadbag_tools.files import must_be_apart, must_be_free, write_whole
from beadbag_tools.logs.options import sources
from beadbag_tools.output import console, print_json
from beadbag_tools.words import printable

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
    from beadbag_tools.audit.inputs import logs_and_list
    from beadbag_tools.audit.report import audit
    from beadbag_tools.logs.sources import must_be_logs

    if html:
        must_be_free(html, force)
    logs, rows = logs_and_list(paths, port, state, list_file)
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
