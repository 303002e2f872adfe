"""The Storyteller's side of the seal."""

import math
import re
import warnings
from typing import Any

import click

from beadbag.keeper import MOON_FILE, SHEET_FILE
from beadbag.keeper.sealing import CODE_BUTTONS, CODE_PRESSES
from beadbag.store.setup import decode_sheet
from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.link.device import Device, Status, Trouble
from beadbag_tools.words import printable

INITIALS = {button[0]: button for button in CODE_BUTTONS}


def parse_code(text: str) -> list[str]:
    """Words or their initials, with or without anything between them."""
    press = "|".join([*CODE_BUTTONS, *INITIALS])
    words = re.findall(r"[^\s,.+-]+", text.lower())
    # "up" on its own is UP, but in "uupdpd" it is UP and PULL.
    if len(words) == 1 and len(words[0]) == CODE_PRESSES:
        words = list(words[0])
    if len(words) != CODE_PRESSES or not all(re.fullmatch(press, word) for word in words):
        raise click.BadParameter(
            f"A code is {CODE_PRESSES} presses of UP, DOWN and PULL, such as "
            '"up up down pull down up", or UUDPDU for short.'
        )
    return [INITIALS[word[0]] for word in words]


def ask_code(given: str | None, *, new: bool, which: str = "Button code") -> list[str]:
    """The code from the command line, or else typed unseen; twice, if it is a new one."""
    if given is None:
        question = f"{which} ({CODE_PRESSES} of U, D and P; not shown)"
        with warnings.catch_warnings(action="ignore"):  # getpass's, that a pipe cannot hide it
            typed: list[str] = click.prompt(
                question, hide_input=True, confirmation_prompt=new, value_proc=parse_code, err=True
            )
        return typed
    try:
        return parse_code(given)
    except click.BadParameter as error:
        raise BadInput(error.message) from None


def status_if_any(device: Device) -> Status | None:
    """None if the device has no saved game yet."""
    try:
        return device.status()
    except Trouble as trouble:
        if trouble.kind == "blank":
            return None
        raise


def sealed_status(device: Device) -> Status | None:
    """None unless it is sealed."""
    status = status_if_any(device)
    return status if status and status.seal == "sealed" else None


def with_code(device: Device, job: str, code: list[str], *details: object) -> dict[str, Any]:
    """After a wrong code the device takes no other until it has been running for a while."""
    if seconds := math.ceil(device.status().wait_ms / 1000):
        click.echo(f"A wrong code was given before. Waiting {seconds} s.", err=True)
        device.pause(seconds)
    return device.ask(job, code, *details)


def take_in(device: Device, sheet: bytes | None = None) -> None:
    """Put the drive's files in force, before sealing. A sheet that is given must be the one."""
    taken = device.ask("take_in")
    if taken["refused"]:
        why = printable(taken["why"]) or f"The drive's {SHEET_FILE} or {MOON_FILE} was not used."
        raise Failed(f"Not sealed. {why} `beadbag install` with --sheet or --moon writes it again.")
    if sheet is not None and device.status().sheet != sheet:
        raise Failed("Not sealed: the device did not take the new sheet. Plug it in again.")


def seal(device: Device, code: list[str], *, new_game: bool) -> None:
    take_in(device)
    if new_game:
        device.ask("new_game", None)
    device.ask("seal", code)


def facts(status: Status) -> dict[str, object]:
    sheet = decode_sheet(status.sheet)
    skill, fire = sheet.bag("homid")[:2]
    return {
        "device": status.device,
        "firmware": status.firmware,
        "name": sheet.name,
        "bag": {"skill": skill, "fire": fire},
        "state": status.seal,
        "seal": status.code,
        "tests": status.tests,
    }


def describe(status: Status) -> str:
    sheet = decode_sheet(status.sheet)
    skill, fire = sheet.bag("homid")[:2]
    seal = {"sealed": f"Sealed: {status.code}", "broken": "The seal is BROKEN"}
    whose = (sheet.name or "No name") + f", {skill} Skill and {fire} Fire" * (sheet.plays != "dice")
    return printable(f"{whose}. {seal.get(status.seal, 'Not sealed')}")
