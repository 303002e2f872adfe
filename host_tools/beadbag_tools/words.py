"""Users' words: taking them as they were typed, and showing them safely."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from beadbag.rules.traits import key

# Controls, halves of surrogate pairs, and the marks that reverse the text after them.
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Marks that come along when a name is copied from a chat or a web page. The two joiners shape
# emoji and some scripts, so they are dropped only beside a Latin letter or at either end.
INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u3164\ufeff\ufff9-\ufffc]"
    "|(?<![^\0-\u024f])[\u200c\u200d]+|[\u200c\u200d]+(?![^\0-\u024f])"
)


def nearest(word: str, known: Iterable[str], closeness: float = 0.7) -> str | None:
    """The known word that this one was probably meant for."""
    spelt = {key(name): name for name in known}
    typed = key(word[:80])
    close = difflib.get_close_matches(typed, spelt, 3, closeness)
    close = [name for name in close if name[:1] == typed[:1] or _only_starts_wrong(typed, name)]
    close = close or [name for name in spelt if sorted(name) == sorted(typed)]
    return spelt[close[0]] if close else None


def _only_starts_wrong(typed: str, name: str) -> bool:
    """People seldom get the first letter wrong: Health is not Stealth, and Age is not Rage."""
    return (
        min(len(typed), len(name)) > 4 and difflib.SequenceMatcher(None, typed, name).ratio() > 0.85
    )


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A question to add to a message, with the space before it; empty if nothing is near."""
    known = list(known)
    longer = [name for name in known if len(word) > 2 and key(word) in key(name)]
    near = nearest(word, known)
    meant = longer if len(longer) == 2 or (len(longer) == 1 and not near) else [near]
    names = " or ".join(f'"{printable(name)}"' for name in meant if name)
    return names and f" Did you mean {names}?"


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def printable(text: object) -> str:
    """One line that cannot steer a terminal."""
    return UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\r\n" else "?", str(text))


def tidy(text: str) -> str:
    """With single spaces, no invisible marks, and each accent joined to its letter."""
    if text.isascii():
        return " ".join(text.split())
    return unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", text).split()))
