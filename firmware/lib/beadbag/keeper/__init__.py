"""The one door for change: it applies an action, saves it, and only then returns the entry.

What a start and a press need is here. The package's other modules are loaded when wanted.
"""

from binascii import crc32

from beadbag.loading import seldom
from beadbag.play.draw import make
from beadbag.play.entry_kinds import (
    ASIDE,
    ENDS_TURN,
    FORGETS_TEST,
    NEEDS_CODE,
    UNDER_SEAL,
    kind_is,
    perform,
)
from beadbag.play.state import Entry, Refusal, State
from beadbag.play.steps import for_a_new_turn, for_a_repeat
from beadbag.rules.chance import prove
from beadbag.rules.named import NamedTest
from beadbag.sheet.character import Character
from beadbag.store import memories, record
from beadbag.store.journal import VERSION, Journal
from beadbag.store.setup import LOCK_AT, SHEET_AT, Setup, decode_setup, decode_sheet
from beadbag.store.tally import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVarTuple, Unpack

    from beadbag.rules.chance import Source
    from beadbag.store.journal import Bytes, Memory, OpenHistory

    Details = TypeVarTuple("Details")
    Action = Callable[[Character, State, Unpack[Details]], Entry]

SHEET_FILE, MOON_FILE = "sheet.json", "moon.txt"
MOST_FILE_BYTES = 12_000
MOST_GUESSES = 15
MOST_RECENT = 6
LOOK_BACK = 24  # entries, for the last test
SEALED = "Sealed. The Storyteller's code opens it."


def wait_ms(guesses: int) -> int:
    """How long the next button code has to wait, after so many wrong ones."""
    return 2500 << min(guesses, 8) if guesses else 0


class Keeper:
    """After any exception but a Refusal, open() must succeed before the next change."""

    journal: Journal
    is_open = False
    news = ""  # of the memory, for the player
    result: "Entry | None" = None  # the last test, if nothing has happened since
    last_test: "NamedTest | None" = None  # the last test that PULL may repeat
    unsearched = 0  # the newest entry that `recent.py` has yet to search for earlier rolls
    _proven = False  # the random source has been checked

    @seldom
    def __init__(
        self,
        fram: "Memory",
        nvm: "Memory",
        source: "Source",
        now: "Callable[[], int]",
        open_history: "OpenHistory | None" = None,
    ) -> None:
        self.fram, self.nvm, self.source, self.now = fram, nvm, source, now
        self.open_history = open_history
        self.before_erase: Callable[[], object] = lambda: None  # the screens give up their heap
        self.guessed_at = now()  # switching off and on starts the wait again
        self.sheet, self.state, self.last = Character(), State(), Entry()
        self.recent: dict[str, tuple[int, NamedTest]] = {}  # by name: its newest seq and test

    # Taking up the saved game.

    @seldom
    def open(self) -> None:
        journal = self._choose(False)
        found = memories.open_or_recover(journal)
        found = found or memories.move_in(journal, self.nvm, self.open_history)
        if not found:
            self._begin(Entry(text="No saved game"))
        self.sheet = decode_sheet(decode_setup(journal.setup).sheet)
        self.last = self.entry(journal.seq, True)
        self.state = self.last.state
        self._look_back()
        journal.settle()
        self.is_open = True
        if found == "recovered":
            self.save(Entry(kind="recovered", text="Recovered from drive"))
        if memories.stood_in(journal, self.nvm):
            self.news = "The FRAM is back. Play without it is left behind."
            self.save(Entry(kind="away", text="FRAM was away"))
        self.is_open = False  # until nvm has noted the FRAM
        memories.remember(journal, self.nvm)
        self.is_open = True

    @seldom
    def start_afresh(self) -> None:
        """Give up a memory that is damaged or gone. Only the player decides this."""
        self._choose(True)
        self._begin(Entry(text="No saved game: wiped", wiped=True))

    @seldom
    def _choose(self, give_up_fram: bool) -> Journal:
        self.is_open = self._proven = False
        before = getattr(self, "journal", None)
        self.journal = memories.choose(self.fram, self.nvm, self.open_history, before, give_up_fram)
        self.journal.before_erase = self._before_erase
        return self.journal

    def _before_erase(self) -> None:
        self.before_erase()

    @seldom
    def _begin(self, entry: Entry) -> None:
        entry.seq, entry.kind = 1, "start"
        self.prove_source()
        salt = int.from_bytes(self.source(4), "big")
        self.journal.begin(salt, Setup().encode(), [record.encode(entry, salt, (), True)], Tally())

    @seldom
    def _look_back(self) -> None:
        """Find the result that was on the screen, and the test that PULL would repeat."""
        journal, result, showing = self.journal, None, True
        self.last_test, self.recent, self.unsearched = None, {}, journal.seq
        turn_ended = False
        for seq in range(journal.seq, max(journal.oldest() - 1, journal.seq - LOOK_BACK), -1):
            data = journal.whole(seq)
            if not record.sound(data[: record.SIZE], journal.salt):
                break
            kind = record.kind_of(data)
            if kind in ("pull", "roll"):
                if not record.is_whole(data):
                    break  # too little of it is kept to repeat it
                entry = self.last if seq == journal.seq else self.entry(seq)
                self._note(entry)
                result = entry if showing else result
            if kind_is(kind, FORGETS_TEST) or self.last_test:
                break
            showing = showing and kind_is(kind, ASIDE)
            turn_ended = turn_ended or kind_is(kind, ENDS_TURN)
        if self.last_test and turn_ended:
            self.last_test = for_a_new_turn(self.last_test)
        self.result = result

    def entry(self, seq: int, whole: bool = False) -> Entry:
        return self.journal.entry(seq, self.sheet.own_abilities, whole)

    # Changing it.

    def do(
        self,
        action: "Action[Unpack[Details]]",
        *details: "Unpack[Details]",
        code: "list[str] | None" = None,
    ) -> Entry:
        state = self.state.but()
        entry = perform(action, self.sheet, state, *details)
        if entry.plan and (entry.test.bonus or entry.test.weapon):
            self._credit_the_sheet(entry)
        return self.save(entry, state, code=code)

    def draw(self, test: NamedTest) -> Entry:
        self.prove_source()
        return self.do(make, test, self.source)

    def _credit_the_sheet(self, entry: Entry) -> None:
        """The audit has no sheet, so the entry says how much of a bonus came from there."""
        headings, heading = self.sheet.headings(), (entry.test.name, entry.test.game)
        if heading in headings:
            test = self.sheet.tests[headings.index(heading)]
            entry.sheet_bonus, entry.sheet_weapon = test.bonus, test.weapon

    def save(
        self,
        entry: Entry,
        state: "State | None" = None,
        setup: "Bytes" = b"",
        code: "list[str] | None" = None,
    ) -> Entry:
        """Every change comes through here, so this is where the seal is kept."""
        self.ready()
        entry.state = state or self.state
        if self.state.seal == "sealed" and not kind_is(entry.kind, UNDER_SEAL):
            if not kind_is(entry.kind, NEEDS_CODE):
                raise Refusal(SEALED)
            self._try_code(code or [])
            entry.state = entry.state.but(guesses=0)
        self.is_open = False
        entry.seq, entry.number = self.last.seq + 1, self.last.number + (1 if entry.plan else 0)
        data = record.encode(entry, self.journal.salt, self.sheet.own_abilities, bool(setup))
        self.journal.append(data, entry, setup)
        self.last, self.state = entry, entry.state
        self._note(entry)
        self.is_open = True
        return entry

    def ready(self) -> Journal:
        """The journal, fit to be written to. Take a setup from here if it is to be saved again."""
        if not self.is_open:
            raise OSError("not open")
        if self.journal.version < VERSION:
            from beadbag.store.change_over import change_over

            self.is_open = False
            change_over(self.journal)
            self.sheet = decode_sheet(self.journal.setup[SHEET_AT:])
            self.is_open = True
        return self.journal

    def _note(self, entry: Entry) -> None:
        if not kind_is(entry.kind, ASIDE):
            self.result = entry if entry.plan else None
        if kind_is(entry.kind, FORGETS_TEST):
            self.last_test, self.recent, self.unsearched = None, {}, 0
        elif entry.plan and entry.test.repeats():
            self.last_test = test = for_a_repeat(entry.test)
            if test.is_recalled():
                self.recent[test.name] = entry.seq, test
                if len(self.recent) > MOST_RECENT:
                    del self.recent[min(self.recent.values())[1].name]
        elif self.last_test and kind_is(entry.kind, ENDS_TURN):
            self.last_test = for_a_new_turn(self.last_test)

    def prove_source(self) -> None:
        """Raise Stuck unless the random source passes its check, which it need do only once."""
        if not self._proven:
            prove(self.source)
            self._proven = True

    def tidy(self, idle: bool) -> bool:
        """Do a little of what a start or a press put off, and say whether there was any."""
        if self._proven:
            return self.journal.tidy(idle and self.journal.version == VERSION)
        self.prove_source()
        return True

    # The button code.

    @seldom
    def lock(self, code: list[str]) -> bytes:
        return crc32(" ".join(code).encode(), self.journal.salt).to_bytes(4, "big")

    @seldom
    def must_have_waited(self) -> None:
        left = self.guessed_at + wait_ms(self.state.guesses) - self.now()
        if left > 0:
            raise Refusal(f"A wrong code was given. Wait {(left + 999) // 1000} s.")

    @seldom
    def _try_code(self, code: list[str]) -> None:
        self.must_have_waited()
        if self.lock(code) != bytes(self.journal.buffer[LOCK_AT:SHEET_AT]):
            state = self.state.but(guesses=min(self.state.guesses + 1, MOST_GUESSES))
            self.save(Entry(kind="guess", text="Wrong code"), state)
            self.guessed_at = self.now()
            raise Refusal("Wrong code. It is in the history.")
