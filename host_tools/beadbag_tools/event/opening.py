"""Button codes at an event: checking the organiser's, and opening devices with it."""

import sys
from dataclasses import dataclass

import click

from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.event.event_files import EventFiles
from beadbag_tools.link import Device, Status, Trouble, sealing

NOT_THE_CODE = "That is not the button code that this event's devices were sealed with."
TRIES = 3


def ask_event_code(files: EventFiles, given: str | None) -> list[str]:
    """A slip is caught here, before a device is sealed with it or logs it as a guess."""
    for tries_left in reversed(range(1 if given is not None else TRIES)):
        code = sealing.ask_code(given, new=not files.knows_code())
        if not files.is_wrong_code(code):
            break
        if not tries_left:
            raise BadInput(NOT_THE_CODE)
        click.echo(NOT_THE_CODE, err=True)
    if not files.has_sealed_devices():
        files.remember_code(code)
    return code


def _opens(device: Device, code: list[str]) -> int:
    """The entry that opened it, or 0 if the code is wrong."""
    guesses = device.status().wait_ms
    try:
        return int(sealing.with_code(device, "unseal", code)["entry"])
    except Trouble as trouble:
        if trouble.kind == "refused" and device.status().wait_ms >= max(1, guesses):
            return 0
        raise


@dataclass
class Opener:
    code: list[str]
    old_code: list[str] | None  # of the event before, if the organiser has given it
    was_typed_twice: bool  # as it is at the prompt, on a computer that cannot check it

    def must_be_sure(self, files: EventFiles) -> None:
        """Before sealing with a code that nothing has checked: a slip could never be opened."""
        if self.was_typed_twice or files.knows_code() or not files.has_sealed_devices():
            return
        why = "This computer cannot check the button code"
        if not sys.stdin.isatty():
            raise Failed(f"Not sealed. {why}. Leave out --code, and it is asked for twice.")
        if sealing.ask_code(None, new=False, which=f"  {why}. Once more") != self.code:
            raise Failed("The two button codes differ. If --code is wrong, stop and start again.")
        self.was_typed_twice = True

    def open_own(self, device: Device, *, listed: bool) -> int:
        """A character's device, whose seal is the list's or else one that somebody made since.

        It returns the entry that took the seal off.
        """
        if opened := _opens(device, self.code):
            return opened
        if listed:
            raise Failed(f"{NOT_THE_CODE} Stop, and start again with the right one.")
        if not click.confirm("  It was sealed again with another button code. Break that seal?"):
            raise Failed("It was left as it is.")
        return int(device.ask("unseal", None)["entry"])

    def take_over(self, device: Device, status: Status, *, listed: bool) -> None:
        """A spare device that is still sealed, by this event or by an earlier one."""
        click.echo(f"  This device is in use. {sealing.describe(status)}.")
        code = self.code if listed else self.old_code or self.code
        if code is self.code and not click.confirm("  Open it, and set it up anew?"):
            raise Failed("It was left sealed.")
        if _opens(device, code):
            return
        click.echo("  It was sealed with another button code.")
        old_code = sealing.ask_code(None, new=False, which="Its old button code")
        if not _opens(device, old_code):
            raise Failed("That did not open it either. On the device: MENU, Game, Break the seal.")
        self.old_code = old_code
