"""A phone's moon, against the event's nights.

A link sets the moon of a sealed phone with no button code, and anybody can make a link.
"""

from beadbag.play.state import Entry
from beadbag_tools.audit.findings import KindName
from beadbag_tools.audit.history import when
from beadbag_tools.audit.stints import Stint, Stretch
from beadbag_tools.event.rows import Event, Seal
from beadbag_tools.logs.times import local_words
from beadbag_tools.web.links import NIGHT, night_text
from beadbag_tools.words import counted


def check_moons(stint: Stint, seal: Seal, sealed: Stretch) -> None:
    assert stint.row
    event = stint.row.event
    for first, tests in _spells(sealed):
        moon, made = first.state.moon, f"{counted(tests, 'test was', 'tests were')} made"
        if _is_linked(first) and moon != (right := _moon_at(event, first.text)):
            why = f"a link set {_words(moon)}, when the event had {_words(right)}, and {made} so"
            kind: KindName = "moon-differs" if tests and right else "moon-change"
            stint.note(kind, f"{when(first)}: {why}.", first.seq)
        elif first.kind == "sealed" and tests and seal.moon not in ("", moon):
            why = f"It was sealed with {_words(moon)}, when the event had {_words(seal.moon)}"
            stint.note("moon-change", f"{why}, and {made} so.", first.seq)
    if seal.code == stint.row.seal and _missed_tonight(event, seal, sealed):
        began, moon = event.nights[-1]
        why = f"It never took the link for the night of {local_words(began)}, with {_words(moon)}."
        stint.note("moon-change", why)


def _words(moon: str) -> str:
    return f"the {moon.replace('-', ' ')} moon" if moon else "no moon"


def _is_linked(entry: Entry) -> bool:
    return entry.kind == "night" and entry.text.startswith(NIGHT)


def _spells(stretch: Stretch) -> list[tuple[Entry, int]]:
    """Its first entry and each that sets the moon, with the count of tests until the next."""
    spells: list[list[Entry]] = []
    for entry in stretch.entries():
        if not spells or entry.kind == "moon" or _is_linked(entry):
            spells.append([])
        spells[-1].append(entry)
    return [(spell[0], sum(bool(entry.plan) for entry in spell)) for spell in spells]


def _moon_at(event: Event, night: str) -> str:
    """The event's moon at the time that a link's night names. Such names sort by their times."""
    moons = [moon for began, moon in event.nights if night_text(began) <= night]
    return moons[-1] if moons else event.nights[0].moon if event.nights else event.moon


def _missed_tonight(event: Event, seal: Seal, sealed: Stretch) -> bool:
    if not (event.nights and event.moon and seal.made):
        return False
    began = event.nights[-1].began
    if seal.made.astimezone() >= began and seal.moon == event.moon:
        return False  # it was sealed tonight
    seen_since = any(time >= began for time, _ in sealed.game.times)
    linked = [entry.text for entry in sealed.game.entries if _is_linked(entry)]
    return seen_since and max(linked, default="") < night_text(began)
