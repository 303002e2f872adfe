"""The moments that logs and lists hold. They are in UTC, since phones and computers travel."""

from datetime import UTC, datetime, timedelta

CLOCK_ERROR = timedelta(minutes=10)  # the most that a phone's clock is taken to be ahead


def utc_now() -> datetime:
    """To the second, as a phone tells it."""
    return datetime.now(UTC).replace(microsecond=0)


def is_past(time: datetime) -> bool:
    return time <= utc_now() + CLOCK_ERROR


def time_text(time: datetime) -> str:
    return f"{time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def read_time(text: object) -> datetime | None:
    """None unless it is ISO 8601 with a time zone, in a year that every system can show."""
    try:
        time = datetime.fromisoformat(str(text).strip())
    except ValueError:
        return None
    return time.astimezone(UTC) if time.tzinfo and 1971 < time.year < 3000 else None


def local_words(time: datetime) -> str:
    return f"{time.astimezone():%a %Y-%m-%d %H:%M}"
