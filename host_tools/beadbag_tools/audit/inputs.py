"""Finding what is to be audited: an event's list, and the logs that are that event's."""

from collections.abc import Sequence
from pathlib import Path

from beadbag_tools.errors import BadInput
from beadbag_tools.event import listing
from beadbag_tools.event.log_folder import folder_of, later_events
from beadbag_tools.event.rows import Row
from beadbag_tools.files import read_text
from beadbag_tools.logs.sources import Gathered, gather
from beadbag_tools.words import printable


def logs_and_list(
    paths: Sequence[Path], port: str | None, state: Path | None, list_file: Path | None
) -> tuple[Gathered, list[Row] | None]:
    """Without `list_file`, the list is the one that lies among the logs, if any does."""
    rows = listing.read(list_file) if list_file else None
    logs = gather([_this_events(path, rows) for path in paths], port, state)
    lists = _take_lists(logs)
    if rows:
        return logs, rows
    if not lists:
        _note_later_events(paths, logs)
        return logs, None
    if len(lists) > 1:
        raise BadInput(f"There are {len(lists)} event lists among the logs. Pick one with --list.")
    # That event may keep its logs in a folder of their own.
    own = [_this_events(path, lists[0]) for path in paths]
    if own != list(paths):
        logs = gather(own, port, state)
        _take_lists(logs)
    return logs, lists[0]


def _this_events(path: Path, rows: list[Row] | None) -> Path:
    """A later event's logs lie in a folder inside the first one's."""
    own = folder_of(rows, path) if rows and path.is_dir() else path
    if own != path and not (own.is_dir() and any(own.iterdir())):
        raise BadInput(
            f"The logs in {printable(path)} are another event's. This one's go in {printable(own)}:"
            " see `beadbag event collect`."
        )
    return own


def _note_later_events(paths: Sequence[Path], logs: Gathered) -> None:
    """With no list, nothing says that the first event is the one that was meant."""
    for later in (inner for path in paths if path.is_dir() for inner in later_events(path)):
        if later not in paths:
            why = "holds a later event's logs, which were left out. Pick an event with --list"
            logs.unread[later] = BadInput(f"{printable(later)} {why}.")


def _take_lists(logs: Gathered) -> list[list[Row]]:
    """Take the lists out of the files that are not logs. A damaged one counts as unread."""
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
    return list(lists.values())


def _is_text(path: Path) -> bool:
    try:
        return bool(read_text(path))
    except BadInput:
        return False
