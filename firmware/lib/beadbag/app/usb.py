"""What the tools run at the REPL, while code.py is stopped. The game itself never imports it."""

import json
import os
from binascii import unhexlify

from beadbag import __version__
from beadbag.app.memory import offer_files
from beadbag.device.bus import Bus, Fram, Nvm
from beadbag.device.clock import Clock
from beadbag.device.display import Display
from beadbag.device.drive import open_history, read_file
from beadbag.device.settings import Settings
from beadbag.keeper import MOST_FILE_BYTES, SHEET_FILE, Keeper, files, restoring, sealing, wait_ms
from beadbag.play import seal, upkeep
from beadbag.play.state import Refusal
from beadbag.rules.chance import Stuck
from beadbag.store import memories
from beadbag.store.dump import answer_line, dump_lines, in_hex
from beadbag.store.journal import Journal
from beadbag.store.packing import Newer, Unreadable
from beadbag.store.setup import decode_setup


class Blank(Exception):
    """The memory has never held a game."""


NO_SUCH_FILE = 2  # an OSError's number
# The first that fits names the trouble.
TROUBLES = (
    (Refusal, "refused"),
    (Blank, "blank"),
    (Newer, "newer"),
    (Unreadable, "damaged"),
    (memories.Silent, "silent"),
    (Stuck, "stuck"),
    (OSError, "unreliable"),
)


def _say(**facts: object) -> None:
    print(answer_line(**facts))


class Usb:
    def __init__(self) -> None:
        self._settings = settings = Settings()
        bus = Bus(settings.pins)
        self._display = Display(bus, settings.display, settings.rotation)
        self._display.attach()  # which takes the bus back from the display that code.py left
        self._bus, self._fram, self._nvm = bus, Fram(bus), Nvm()
        self._keeper = Keeper(self._fram, self._nvm, os.urandom, Clock().now, open_history)

    def ask(self, request: str) -> None:
        """Do the job in a JSON list: its name, then its details. Each line of answer is JSON."""
        words = json.loads(request)
        try:
            getattr(self, words[0])(*words[1:])
        except Exception as error:
            for kind, name in TROUBLES:
                if isinstance(error, kind):
                    _say(trouble=name, why=getattr(error, "why", str(error)))
                    return
            raise

    # These only read.

    def parts(self) -> None:
        sectors, trouble = 0, ""
        try:
            with open_history() as file:
                sectors = sum([file.owns(start) for start in file.sectors()])
        except OSError as error:
            trouble = "missing" if error.args[0] == NO_SUCH_FILE else str(error)
        _say(
            history_sectors=sectors,
            history_trouble=trouble,
            device=self._settings.device_id,
            build=self._settings.build,
            display=self._display.fitted or self._settings.display == "none",
            fram=self._fram.fitted(),
            faults=self._settings.faults + ([self._bus.fault] if self._bus.fault else []),
        )

    def _journal(self) -> Journal:
        journal = memories.choose(self._fram, self._nvm, open_history)
        if not journal.open():
            raise Blank
        return journal

    def status(self) -> None:
        journal = self._journal()
        setup, last = decode_setup(journal.setup), journal.entry(journal.seq)
        sheet = read_file(SHEET_FILE, MOST_FILE_BYTES + 1)
        _say(
            device=self._settings.device_id,
            firmware=__version__,
            memory=journal.name,
            sheet=in_hex(setup.sheet),
            seal=last.state.seal,
            code=seal.shown(last.state) if last.state.seal == "sealed" else "",
            wait_ms=wait_ms(last.state.guesses),
            tests=last.number,
            sheet_waits=sheet is not None and files.mark(sheet) != setup.sheet_mark,
        )

    def dump(self) -> None:
        for line in dump_lines(self._journal(), self._settings.device_id):
            print(line)

    # These go through the keeper.

    def take_in(self) -> None:
        """As code.py does when it starts, which it may not have done since the files changed."""
        self._keeper.open()
        refused, why = offer_files(self._keeper, read_file)
        _say(refused=refused, why=why)

    def new_game(self, code: "list[str] | None") -> None:
        self._keeper.open()
        self._keeper.do(upkeep.new_game, code=code)

    def seal(self, code: list[str]) -> None:
        self._keeper.open()
        _say(entry=sealing.seal(self._keeper, code).seq, salt=self._keeper.journal.salt)

    def set_moon(self, code: "list[str] | None", phase: str) -> None:
        _say(changed=bool(self._change_moon(code, phase)))

    def _change_moon(self, code: "list[str] | None", phase: str) -> list[int]:
        """The entries that it made: one, or none."""
        keeper = self._keeper
        keeper.open()
        if phase in ("", keeper.state.moon):
            return []
        return [keeper.do(upkeep.set_moon, phase, code=code).seq]

    def begin_night(self, code: "list[str] | None", phase: str) -> None:
        """With no phase, the moon stays as it is."""
        keeper, changed = self._keeper, self._change_moon(code, phase)
        # Not through do(), which refuses while a hit is owed. That hit stays owed.
        state = keeper.state.but(offer="")
        night = keeper.save(upkeep.new_night(keeper.sheet, state), state)
        _say(moon_changed=bool(changed), entries=changed + [night.seq])

    def unseal(self, code: "list[str] | None") -> None:
        self._keeper.open()
        _say(entry=sealing.unseal(self._keeper, code).seq)

    def restore(self, record: str, salt: int) -> None:
        self._keeper.open()
        restoring.restore(self._keeper, unhexlify(record), salt)

    def start_afresh(self) -> None:
        self._keeper.start_afresh()
