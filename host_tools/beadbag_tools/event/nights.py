"""An event's nights. The list counts them, and each device and phone is brought up to the last."""

from datetime import timedelta

import click

from beadbag_tools.event.event_files import EventFiles
from beadbag_tools.event.rows import Event, Night, Row, event_of
from beadbag_tools.logs.times import local_words, utc_now

LONGEST_NIGHT = timedelta(hours=12)


def set_moon(files: EventFiles, moon: str | None) -> None:
    """For `setup`, which may be run again and again on one night."""
    if moon and moon != event_of(files.rows).moon:
        _begin(files, moon)


def begin_if_meant(files: EventFiles, moon: str | None, *, new_night: bool) -> None:
    """For `update`. One that was stopped is run again as it was, and must not begin a second."""
    event = event_of(files.rows)
    if not (moon or new_night):
        return
    if moon in (None, event.moon) and _is_still_tonight(event):
        unfinished = any(_waits_for_tonight(row) for row in files.rows)
        if unfinished or not new_night:
            advice = "" if unfinished else " --new-night begins another."
            click.echo(f"The night of {local_words(event.nights[-1].began)} goes on.{advice}")
            return
    _begin(files, moon or event.moon)


def _is_still_tonight(event: Event) -> bool:
    if event.collected or not event.nights:
        return False
    return utc_now() - event.nights[-1].began < LONGEST_NIGHT


def _waits_for_tonight(row: Row) -> bool:
    return bool(row.device and row.seal) and row.seals[-1].night < len(row.event.nights)


def _begin(files: EventFiles, moon: str) -> None:
    nights = event_of(files.rows).nights
    # A phone takes only a night that is later than its last.
    began = max([utc_now(), *(night.began + timedelta(seconds=1) for night in nights)])
    files.change(moon=moon, nights=(*nights, Night(began, moon)), collected=None)
