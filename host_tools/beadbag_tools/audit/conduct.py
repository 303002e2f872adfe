"""What a player did that the device allows, but that a Storyteller may want to ask about."""

from collections.abc import Iterator
from itertools import chain, takewhile
from typing import TYPE_CHECKING

from beadbag.play.entry_kinds import NEEDS_CODE, kind_is
from beadbag.play.state import Entry, State
from beadbag.rules.named import FIGHT_KINDS
from beadbag_tools.audit.devices import Game
from beadbag_tools.audit.findings import KindName, span
from beadbag_tools.audit.history import when
from beadbag_tools.audit.stints import Stint, Stretch
from beadbag_tools.audit.totals import beyond_the_sheet
from beadbag_tools.logs.lines import adjustments, identity
from beadbag_tools.words import counted

if TYPE_CHECKING:
    from beadbag.play.state import EntryKind

# An entry's kind, and the finding that it is.
NOTED: "dict[EntryKind, KindName]" = {
    "broken": "seal-broken",
    "opened": "seal-change",
    "guess": "wrong-code",
    "cleared": "cleared",
    "refused": "file-refused",
    "game": "new-game",
    "correction": "correction",
    "fault": "restart",
    "restored": "restored",
    "brought-back": "brought-back",
    "recovered": "recovered",
}
OLD_AWAY = "FRAM was away"  # the text of a `fault`, before `away` was a kind of entry
USUAL_BONUS, USUAL_WEAPON = 3, 5  # the most that goes without a word, beyond the sheet
SHORT_NIGHT = 3  # tests
UNWANTED = ("failure", "botch", "frenzy", "thrall")
# The rules ask for these again and again.
DUE_AGAIN = {"combat", "block", "come-out", *FIGHT_KINDS} - {"sideways"}

Found = Iterator[tuple[KindName, str, Entry]]


def review(stint: Stint, stretch: Stretch) -> None:
    entries = stretch.entries()
    found = chain(
        _events(stint, stretch),
        _tests(entries, stretch.game),
        _nights(stint, stretch),
        _repeats(stint, entries),
    )
    for kind, message, entry in found:
        stint.note(kind, message, entry.seq)


def _events(stint: Stint, stretch: Stretch) -> Found:
    entries, game = stretch.entries(), stretch.game
    begun = False  # with a test, or with a seal
    if entries and entries[0].state.seal == "broken" and entries[0].kind != "broken":
        yield "seal-broken", "The seal was broken before the log begins.", entries[0]
    for entry in entries:
        kind, text = NOTED.get(entry.kind), entry.text
        if entry.wiped:
            kind = "wiped"
        elif begun and entry.kind in ("sheet", "sealed"):
            kind = "sheet-change" if entry.kind == "sheet" else "seal-change"
        elif entry.kind == "away" or (entry.kind, text) == ("fault", OLD_AWAY):
            kind, text = "away", "the FRAM was away, and what was played without it is in no log"
        elif entry.kind == "broken" and _is_only_a_move(game, entry):
            kind = None
        elif entry.kind == "brought-back" and entry.state.seal == "sealed":
            why = "it came from a file with its seal on, so draws may have been undone"
            yield "unseen", f"{when(entry)}: {why}.", entry
        if _took_the_code(entry) and not _is_by_a_command(stint, game, entry):
            kind, text = kind or "moon-change", f"{text}, with the button code"
        if kind:
            yield kind, f"{when(entry)}: {text}.", entry
        begun = begun or bool(entry.plan) or entry.state.seal == "sealed"


def _is_only_a_move(game: Game, broken: Entry) -> bool:
    """A game that comes from a phone's file loses its seal, and must wait for another."""
    later = (entry for entry in game.entries if entry.seq > broken.seq)
    unsealed = takewhile(lambda entry: entry.state.seal == "broken", later)
    return game.is_moved_at(broken.seq) and not any(entry.plan for entry in unsealed)


def _took_the_code(entry: Entry) -> bool:
    under_seal = entry.state.seal == "sealed" or entry.kind == "opened"
    return under_seal and kind_is(entry.kind, NEEDS_CODE)


def _is_by_a_command(stint: Stint, game: Game, entry: Entry) -> bool:
    seal = stint.seal
    if seal and seal.device and seal.moon and not seal.night and entry.kind == "moon":
        # A list of format 2 noted no nights, but `event update` saved the log just before.
        return any(reading.newest == entry.seq - 1 for reading in game.readings)
    return stint.is_own(entry)


def _tests(entries: list[Entry], game: Game) -> Found:
    for entry in entries:
        if not entry.plan:
            continue
        if changes := adjustments(entry):
            yield "adjusted", f"{when(entry)}, {entry.text}: {', '.join(changes)}.", entry
        bonus, weapon = beyond_the_sheet(entry)
        if bonus > USUAL_BONUS:
            why = f"a bonus of +{bonus}"
            if game.lines[entry.seq].is_version_1():
                why += ", of which the first release did not note how much is on the sheet"
            yield "bonus", f"{when(entry)}, {entry.text}: {why}.", entry
        if weapon > (0 if entry.sheet_weapon else USUAL_WEAPON):
            given = entry.sheet_weapon
            sheet = f"where the sheet has +{given}" if given else "which is not on the sheet"
            why = f"a weapon of +{weapon + given}, {sheet}"
            yield "bonus", f"{when(entry)}, {entry.text}: {why}.", entry


def _nights(stint: Stint, stretch: Stretch) -> Found:
    """The moon gives its Rage once a night, and the player can begin a new one."""
    sighting = None
    for before, entry in stretch.steps():
        if entry.kind in ("moon", "game") or stint.is_own(entry):
            sighting = None
        elif entry.state.moon_seen and not before.state.moon_seen:
            if sighting and entry.number - sighting.number < SHORT_NIGHT:
                tests = counted(entry.number - sighting.number, "test", "tests")
                why = f"the moon gave its Rage again, after a night of {tests}"
                yield "short-night", f"{when(entry)}: {why}.", entry
            sighting = entry if entry.kind == "gain" else None


def _repeats(stint: Stint, entries: list[Entry]) -> Found:
    """The same test again, with nothing real between. The device has no clock to tell more by."""
    runs: list[list[Entry]] = [[]]
    before, stakes = Entry(), _stakes(State())  # as the last test left them
    for entry in entries:
        run, unchanged = runs[-1], _stakes(before.state) == stakes
        if run and (
            entry.seq != before.seq + 1
            or stint.is_own(entry)
            or not _goes_on(run[-1], entry)
            or (entry.plan and not unchanged)
        ):
            runs.append(run := [])
        if entry.plan and not _is_due_again(entry):
            run.append(entry)
        paid_for_a_form = entry.kind == "spend" and entry.state.form != before.state.form
        if entry.plan or (paid_for_a_form and unchanged):
            stakes = _stakes(entry.state)
        before = entry
    for run in (run for run in runs if len(run) > 1):
        retries = sum(_went_badly(made) for made in run[:-1])
        after = f", {retries} straight after a bad result" if retries else ""
        tests = span(run[0].number, run[-1].number, "#")
        message = f"Tests {tests}, {run[0].text}: {len(run)} in a row{after}."
        yield "repeated-after-failure" if retries else "repeated", message, run[0]


def _stakes(state: State) -> tuple[object, ...]:
    """What a player has to gain or lose. Whatever leaves it as it was does not part two tries."""
    return state.will, state.rage, state.gnosis, state.harms(), state.moon, state.frenzy


def _goes_on(last_test: Entry, entry: Entry) -> bool:
    if entry.plan:
        one, other = ((each.kind, each.test.kind, identity(each)) for each in (last_test, entry))
        return one == other and not _is_due_again(entry)
    # In a fight, each turn has its own action. One that was begun since the test is no excuse.
    return not (entry.kind == "turn" and entry.state.fight and last_test.state.fight)


def _is_due_again(entry: Entry) -> bool:
    test = entry.test
    return bool(test.kind in DUE_AGAIN or test.attack or test.goal or test.split)


def _went_badly(entry: Entry) -> bool:
    assert entry.plan
    return entry.plan.score(entry.drawn)[1] in UNWANTED
