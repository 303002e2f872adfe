"""Kinds of value, and the options that several commands share. Quick to import, for --help."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from beadbag.device.builds import PINS
from beadbag.rules.moon import PHASES
from beadbag.rules.traits import key
from beadbag_tools.astronomy import tonight
from beadbag_tools.errors import BadInput
from beadbag_tools.words import did_you_mean, printable


class Choice(click.Choice[str]):
    """A choice in any letter case, with spaces, hyphens or underscores."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return key(str(choice))

    def get_invalid_choice_message(self, value: str, ctx: click.Context | None) -> str:
        why = f'"{printable(value)}" is not one of {", ".join(self.choices)}.'
        return why + did_you_mean(value, self.choices)


class Phase(Choice):
    """Also as people say it: "full moon", or "tonight" for the real one."""

    def __init__(self) -> None:
        super().__init__((*PHASES, "tonight"))

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        phase = super().convert(re.sub(r"(?i)[ _-]moon$", "", value), param, ctx)
        return tonight() if phase == "tonight" else phase

    def get_invalid_choice_message(self, value: str, ctx: click.Context | None) -> str:
        halves = ' A half moon is "first-quarter" or "last-quarter".' * ("half" in key(value))
        return super().get_invalid_choice_message(value, ctx) + halves


class Whole(click.IntRange):
    name = "whole number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        try:
            return int(super().convert(value, param, ctx))
        except click.BadParameter:
            span = f"from {self.min:,} to {self.max:,}"
            self.fail(f'"{printable(value)[:40]}" is not a whole number {span}.', param, ctx)


def _filled(text: str) -> str:
    """A script's unset variable must not stand for this folder, or for any port."""
    if not text.strip():
        raise ValueError("it is empty.")
    return text


def path(text: str) -> Path:
    return Path(_filled(str(text)))


def folder(text: str) -> Path:
    """It need not be there yet."""
    if os.path.isfile(text):
        raise ValueError(f"{printable(text)} is a file, and this needs a folder.")
    return path(text)


def _keep_encoding(context: click.Context, _: click.Parameter, name: str | None) -> None:
    try:
        "".encode(name or "utf-8")
    except (LookupError, ValueError):
        why = f'"{printable(name)[:40]}" is not an encoding. Try the likes of cp1252 or mac-roman.'
        raise click.BadParameter(why) from None
    context.meta["beadbag.encoding"] = name


def named_encoding() -> str | None:
    """What the running command was given with --encoding."""
    context = click.get_current_context(silent=True)
    return context.meta.get("beadbag.encoding") if context else None


def refuse_together(options: Mapping[str, object]) -> None:
    given = [name for name, value in options.items() if value]
    if len(given) > 1:
        raise BadInput(f"{given[0]} and {given[1]} cannot be used together.")


def must_have_roster(character: str | None, sheet_file: Path | None, how: str = "--sheet") -> None:
    if character is not None and not sheet_file:
        raise BadInput(f"--character picks a row of a roster. Give the roster with {how}.")


build_option = click.option(
    "--build", type=Choice(list(PINS)), help="The wiring, for a board that is no build's own."
)
character_option = click.option(
    "--character", metavar="NAME", type=_filled, help="Which row of a roster."
)
drive_option = click.option(
    "--drive", metavar="DIR", type=folder, help="The CIRCUITPY drive, if it is not found."
)
dry_run_option = click.option("--dry-run", is_flag=True, help="Tell of it, but change nothing.")
encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    type=_filled,
    expose_value=False,
    callback=_keep_encoding,
    help="How a file that is not Unicode was saved, like cp1252.",
)
force_option = click.option("--force", is_flag=True, help="Replace the file if it is there.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
moon_option = click.option(
    "--moon",
    metavar="PHASE",
    type=Phase(),
    help="new, waxing-crescent and so on, or tonight for the real moon.",
)
port_option = click.option(
    "--port", metavar="PORT", type=_filled, help="The device's serial port, if it is not found."
)
sheet_option = click.option(
    "--sheet", "sheet_file", metavar="FILE", type=path, help="A sheet, a roster or a Foundry actor."
)
state_option = click.option(
    "--state", metavar="DIR", type=folder, help="A simulator's state folder, in place of a device."
)
