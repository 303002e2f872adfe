"""Scripts: a step a line, played on any Device. The whole script is checked before it starts."""

import difflib
import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from beadbag.parts import BUTTONS
from beadbag_sim.device import Device
from beadbag_sim.player import NotThere, Player

BUTTON = rf"({'|'.join(BUTTONS)})"
# Each step: what may follow it, and an example.
STEPS = {
    "press": (BUTTON + r"(?:\s+([0-9]{1,5}))?", "press up 3"),
    "hold": (BUTTON, "hold menu"),
    "push": (BUTTON, "push pull"),
    "release": (BUTTON, "release pull"),
    "key": ("([1-9]|1[0-2])", "key 7"),
    "turn": ("([-+]?[0-9]{1,3})", "turn -2"),
    "select": ("(.+)", "select Crinos"),
    "wait": ("([0-9]{1,10})", "wait 1500"),
    "power-cycle": ("", "power-cycle"),
    "expect": ("(.+)", "expect FIRE"),
    "show": ("", "show"),
    "screenshot": (r"(.+\.png)", "screenshot pull.png"),
    "record": (r"(.+\.gif)", "record pull.gif"),
}
MACROPAD_STEPS = ("key", "turn")


class BadScript(Exception):
    """A line that cannot be played."""


class StepFailed(Exception):
    """The device did not show what a step looked for."""


@dataclass(frozen=True)
class Step:
    line: int
    verb: str
    words: tuple[str, ...]


def _hint(word: str, known: Collection[str], what: str) -> str:
    near = difflib.get_close_matches(word[:40], known, 1)
    return f"Did you mean '{near[0]}'?" if near else f"The {what} are {', '.join(known)}."


def _likely_mistake(pattern: str, rest: str) -> str:
    """What is likely to be wrong with the words after a step's name."""
    words = rest.lower().split() or [""]
    if "#" in rest:
        return " A comment needs a line of its own."
    if rest.startswith(('"', "'")):
        return " Leave the quotation marks out."
    if BUTTON in pattern and words[0] not in BUTTONS:
        return " " + _hint(words[0], BUTTONS, "buttons")
    if re.fullmatch("[0-9]{6,}", words[-1]):
        return " That number is too large."
    return ""


def _parse_line(number: int, line: str) -> Step:
    line = re.sub(r"(?i)^power\s+cycle", "power-cycle", line.replace("\xa0", " "))
    verb, rest = (*line.split(maxsplit=1), "")[:2]
    name = verb.lower().replace("_", "-")
    if name not in STEPS:
        hint = _hint(name, STEPS, "steps")
        raise BadScript(f"line {number}: {verb[:40]!r} is not a step. {hint}")
    pattern, example = STEPS[name]
    found = re.fullmatch(pattern, rest, re.IGNORECASE | re.ASCII)
    if not found or not "".join(rest.split()).isprintable():
        why = f"should look like '{example}'.{_likely_mistake(pattern, rest)}"
        raise BadScript(f"line {number}: {line[:60]!r} {why}")
    if name in ("screenshot", "record") and not os.path.isdir(folder := Path(rest).parent):
        raise BadScript(f"line {number}: there is no folder {folder}.")
    return Step(number, name, tuple(word for word in found.groups() if word))


def parse(text: str) -> list[Step]:
    text = unicodedata.normalize("NFC", text)  # the display has å, not a and a ring
    lines = enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1)
    return [_parse_line(number, line) for number, line in lines if line and line[0] != "#"]


def refuse_macropad_steps(steps: Iterable[Step]) -> None:
    """For a device that has neither keys nor a knob."""
    for step in steps:
        if step.verb in MACROPAD_STEPS:
            raise BadScript(f"line {step.line}: '{step.verb}' needs --build macropad.")


def play(steps: Iterable[Step], player: Player, show: Callable[[Device], None]) -> None:
    device, film = player.device, None
    try:
        for step in steps:
            if step.verb == "record":
                from beadbag_sim.pictures import Film  # drawing is slow to import

                if film:
                    film.save()
                player.device = film = Film(device, Path(step.words[0]))
            else:
                _play_step(step, player, show)
        if film:
            film.save()
    finally:
        player.device = device


def _play_step(step: Step, player: Player, show: Callable[[Device], None]) -> None:
    device = player.device
    try:
        match step.verb, *step.words:
            case "press", button:
                player.press(button.lower())
            case "press", button, times:
                player.press(button.lower(), int(times))
            case "hold", button:
                player.hold(button.lower())
            case "push", button:
                device.push(button.lower())
            case "release", button:
                device.release(button.lower())
            case "key", number:
                player.key(int(number))
            case "turn", detents:
                player.turn(int(detents))
            case "select", label:
                player.select(label)
            case "wait", ms:
                device.wait(int(ms))
            case ("power-cycle",):
                player.power_cycle()
            case "expect", text:
                player.expect(text)
            case ("show",):
                show(device)
            case "screenshot", name:
                from beadbag_sim.pictures import screenshot

                screenshot(device, Path(name))
    except NotThere as error:
        raise StepFailed(f"line {step.line}: {error}") from None
