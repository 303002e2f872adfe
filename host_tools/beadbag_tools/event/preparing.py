"""The work on one device: the firmware, the sheet, the game, the moon and the seal."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import click

from beadbag.play.seal import shown
from beadbag.store.setup import decode_sheet, encode_sheet
from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.event import restoring
from beadbag_tools.event.characters import Character
from beadbag_tools.event.device_sources import DeviceSource
from beadbag_tools.event.event_files import EventFiles, now
from beadbag_tools.event.opening import NOT_THE_CODE, Opener
from beadbag_tools.event.readings import Reading, amend_last_seal, last_seal, read_log
from beadbag_tools.event.rows import Row, Seal, event_of
from beadbag_tools.install.boards import Board
from beadbag_tools.install.installer import install, notes_on
from beadbag_tools.link import Device, Status, connect, sealing
from beadbag_tools.words import printable

# Puts the game in order on an open device that has the sheet, and says what it did.
Begin = Callable[[Device], str]


@dataclass
class Preparer:
    files: EventFiles
    source: DeviceSource
    opener: Opener
    build: str | None = None

    def prepare(self, character: Character, board: Board, *, replacing: bool = False) -> None:
        """A character's first device gets a new game. After that, their game is always kept."""
        self.files.change()  # so that a list that cannot be written stops it before any harm
        if self.files.is_wrong_code(self.opener.code):  # another run sealed the first device
            raise Failed(NOT_THE_CODE)
        self._must_be_free(board.device, character)
        # The firmware goes first, to ask about a seal before another's sheet is left on the drive.
        as_source = self.source.simulated  # the simulator has no use for bytecode
        install(board, build=self.build, source=as_source)
        with connect(*self.source.connection_to(board), changing=True) as device:
            device_id = device.ask("parts")["device"]
            self._must_be_free(device_id, character)
            status = sealing.status_if_any(device)
            # What the event's own devices hold is saved before anything is done to them.
            known = any(device_id in row.devices for row in self.files.rows)
            reading = read_log(self.files, device) if status and known else None
            row = self.files.row(character.name)
            if status and reading and device_id == row.device and _has_game(row, reading):
                if not self._open_own(device, status, row, character):
                    return
                begin: Begin = _keep_game
            else:
                self.opener.must_be_sure(self.files)
                begin = self._game_for(row, sure=replacing)
                if status and status.seal == "sealed":
                    self._open_spare(device, status, row)
            # Before the device starts again, or it would take in whatever sheet lay on its drive.
            install(board, character.sheet, anew=True, same=begin is _keep_game, source=as_source)
        before = last_seal(self.files.rows, device_id)
        first = reading.next_entry(before.own if before else ()) if reading else 0
        with connect(*self.source.connection_to(board), changing=True) as device:
            done = self._seal(device, character, begin, first)
        if self.source.simulated:
            done += f" It is simulated, in {printable(board.drive.parent)}"
        for line in [done, *notes_on(board)]:
            click.echo("  " + line)

    def _must_be_free(self, device: str, character: Character) -> None:
        for row in self.files.rows:
            if device and row.device == device and row.seal and row.name != character.name:
                raise Failed(f"That device is done already: it belongs to {row.name}.")

    def _open_own(self, device: Device, status: Status, row: Row, character: Character) -> bool:
        """False if the seal can stay on, because there was no more to change than the night."""
        listed = status.code in [seal.code for seal in row.seals]
        if not (listed and status.seal == "sealed"):  # or else the device checks the code
            self.opener.must_be_sure(self.files)
        if status.seal != "sealed":
            return True
        same_sheet = encode_sheet(decode_sheet(status.sheet)) == character.stored
        if same_sheet and status.code == row.seal:
            self._bring_to_tonight(device, status, row, character)
            return False
        opened = self.opener.open_own(device, listed=listed)
        if listed:
            self.files.remember_code(self.opener.code)
            self._note_own(status.device, [opened])
        elif not row.seals:  # its cell was emptied, in a list that remembered no seals
            skill, fire = decode_sheet(status.sheet).bag("homid")[:2]
            was = Seal(status.device, status.code, skill, fire)
            self.files.change_row(row.name, lambda row: replace(row, remembered=(was,)))
        return True

    def _open_spare(self, device: Device, status: Status, row: Row) -> None:
        codes = [seal.code for other in self.files.rows for seal in other.seals]
        if status.device == row.device:  # it was wiped, and then sealed by somebody
            self.opener.open_own(device, listed=False)
        else:
            self.opener.take_over(device, status, listed=status.code in codes)

    def _note_own(self, device: str, entries: list[int]) -> None:
        """So that the audit can tell the event's uses of the button code from anybody else's."""
        if seal := last_seal(self.files.rows, device):
            self.files.change(lambda rows: amend_last_seal(rows, device, own=(*seal.own, *entries)))

    def _bring_to_tonight(
        self, device: Device, status: Status, row: Row, character: Character
    ) -> None:
        event, news = event_of(self.files.rows), "Nothing had to change"
        if _lacks_tonight(row):
            made = sealing.with_code(device, "begin_night", self.opener.code, event.moon)
            if made["moon_changed"]:  # which took the code
                self.files.remember_code(self.opener.code)
            self._note_own(status.device, made["entries"])
            news = "A new night has begun"
            news += f". The moon is {event.moon.replace('-', ' ')}" if event.moon else ""

        def noted(row: Row) -> Row:
            seal = replace(row.seals[-1], sheet=character.fingerprint, stored=character.stored)
            seal = replace(seal, moon=event.moon, night=len(event.nights))
            return replace(row.amended(-1, seal), skill=character.skill, fire=character.fire)

        self.files.change_row(character.name, noted)
        click.echo(f"  {sealing.describe(status)}, as before. {news}.")

    def _game_for(self, row: Row, *, sure: bool) -> Begin:
        """For a device that does not hold the character's game."""
        if not (row.seals or row.device):
            return _new_game
        line, name = restoring.last_line(self.files, row), printable(row.name)
        if not line or not line.entry:
            question = f"  No log has the game of {name}. Start a new one, unhurt and refilled?"
            if not click.confirm(question):
                raise Failed("Nothing was changed. `beadbag event collect` reads the old device.")
            return _new_game
        after = f"after test #{line.entry.number}" if line.entry.number else "before any test"
        question = f"  This device does not have the game of {name}. Restore it from the last log?"
        if not (sure or click.confirm(question)):
            raise Failed("Nothing was changed.")

        done = f"The game is restored as it was {after}. Enter by hand what has happened since."
        code = shown(line.entry.state)
        if any(seal.code == code and seal.sheet != row.sheet for seal in row.seals):
            done += " The sheet may have changed, so check which effects are running."

        def restore(device: Device) -> str:
            device.ask("restore", (line.record + line.overflow).hex(), line.reading.salt)
            return done

        return restore

    def _seal(self, device: Device, character: Character, begin: Begin, first: int) -> str:
        sealing.take_in(device, character.stored)
        done, event = begin(device), event_of(self.files.rows)
        if begin is not _new_game and _lacks_tonight(self.files.row(character.name)):
            device.ask("begin_night", None, event.moon)
        elif event.moon:
            device.ask("set_moon", None, event.moon)
        made = device.ask("seal", self.opener.code)
        status = device.status()
        seal = Seal(
            *(status.device, status.code, character.skill, character.fire),
            made=now(),
            sheet=character.fingerprint,
            stored=character.stored,
            moon=event.moon,
            night=len(event.nights),
            salt=made["salt"],
            first=first,
            entry=made["entry"],
            restored=begin not in (_new_game, _keep_game),
        )
        self._list(character.name, seal)
        return f"{sealing.describe(status)}. {done}".rstrip()

    def _list(self, name: str, seal: Seal) -> None:
        """The device has this seal now, so the list must get it, however long that takes."""
        while True:
            try:
                return self.files.change_row(name, lambda row: row.sealed(seal))
            except BadInput as error:
                click.echo(f"  Seal {seal.code} is not on the list yet. {error.message}", err=True)
                click.prompt("  Press Enter to try again", default="", show_default=False)


def _lacks_tonight(row: Row) -> bool:
    """A list of format 2 counted no nights, so there only another moon tells of a new one."""
    if not row.seals:
        return bool(row.event.nights)
    seal = row.seals[-1]
    return seal.night < len(row.event.nights) or row.event.moon not in ("", seal.moon)


def _has_game(row: Row, reading: Reading) -> bool:
    """False if the memory was wiped since it was sealed."""
    salts = [seal.salt for seal in row.seals if seal.device == row.device and seal.salt is not None]
    return not salts or salts[-1] == reading.dump.salt


def _new_game(device: Device) -> str:
    device.ask("new_game", None)
    return ""


def _keep_game(device: Device) -> str:
    return "The seal code is new, and the game is kept."
