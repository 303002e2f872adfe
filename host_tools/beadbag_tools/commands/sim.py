"""`beadbag sim`: the device on the desktop."""

import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from beadbag.device.builds import BOARDS, PINS
from beadbag_tools import options
from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.files import decode_text, file_name, read_stream
from beadbag_tools.output import console, print_json
from beadbag_tools.words import printable

if TYPE_CHECKING:
    from beadbag_sim import Device, Simulator
    from beadbag_sim.script import Step

Sheet = dict[str, object]
DEMONSTRATION = "show\npress pull\nshow"
EXAMPLES = """\b
Examples:
  beadbag sim                               play with the example character
  beadbag sim ylva.toml --moon full         play with your own
  beadbag sim --build macropad              play on twelve keys and a knob
  beadbag sim --script round.txt --seed 1   play a script, the same way each time
"""


@click.command(epilog=EXAMPLES)
@click.argument("sheet_file", metavar="[SHEET]", required=False, type=options.path)
@options.character_option
@options.encoding_option
@options.moon_option
@click.option("--no-sheet", is_flag=True, help="Start as a device with no character on it.")
@click.option(
    "--drive",
    metavar="DIR",
    type=options.folder,
    help="Boot this folder as it is, wired as its settings.toml says.",
)
@click.option(
    "--build",
    type=options.Choice(list(PINS)),
    help="The board and wiring.  [default: handheld]",
)
@click.option("--no-display", is_flag=True, help="Leave the display out: play by the ring alone.")
@click.option("--terminal", is_flag=True, help="Play in the terminal, not in a window.")
@click.option("--script", type=click.File("rb"), help="Play these steps; - is standard input.")
@click.option(
    "--state",
    metavar="DIR",
    type=options.folder,
    help="Keep the device's memory in this folder.",
)
@click.option("--seed", type=int, help="Make the draws repeatable.")
@options.json_option
def command(
    sheet_file: Path | None,
    character: str | None,
    moon: str | None,
    no_sheet: bool,
    drive: Path | None,
    build: str | None,
    no_display: bool,
    terminal: bool,
    script: BinaryIO | None,
    state: Path | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Run the device's own firmware on virtual hardware."""
    from beadbag_sim.drive_hardware import board_id, hardware_for
    from beadbag_sim.state import StateError, StateFolder
    from beadbag_tools.drive import lay_out

    options.refuse_together({"SHEET": sheet_file, "--no-sheet": no_sheet, "--drive": drive})
    options.refuse_together({"--moon": moon, "--drive": drive})
    options.refuse_together({"--script": script, "--terminal": terminal})
    options.refuse_together({"--json": as_json, "--terminal": terminal})
    options.must_have_roster(character, sheet_file, "`beadbag sim FILE`")
    if drive and not drive.is_dir():
        raise BadInput(f"There is no folder {drive}.")
    if drive and not (drive / "code.py").is_file():
        raise BadInput(
            f"{drive} has no code.py. `beadbag install --drive DIR --simulated` lays a drive out."
        )
    steps = read_steps(script) if script else None
    sheet = None if no_sheet or drive else _sheet(sheet_file, character, state)
    view = None if script or as_json else _choose_view(terminal)

    with ExitStack() as stack:
        if not state and view and not drive:
            state = _remembered(sheet, build)
            click.echo(f"This device's memory is kept in {state}", err=True)
        folder = StateFolder(state or Path(stack.enter_context(tempfile.TemporaryDirectory())))
        hardware = hardware_for(drive or folder.drive, build)
        if drive and not build and board_id(drive) not in ("", *BOARDS):
            click.echo(
                f"The simulator does not know this drive's board, {board_id(drive)}. It is "
                f"simulating the {BOARDS[hardware.board.id]} build; --build chooses another.",
                err=True,
            )
        if hardware.has_keys and no_display:
            raise BadInput("A MacroPad's display is built in, so --no-display cannot leave it out.")
        if steps and not hardware.has_keys:
            _refuse_macropad_steps(steps, _name(script))
        if no_display:
            hardware = replace(hardware, display=None)
        try:
            simulator = stack.enter_context(folder.open(hardware, seed, drive))
        except StateError as error:
            raise BadInput(str(error)) from None
        if not drive:
            lay_out(folder.drive, sheet, moon)
            if build and hardware.board.id != board_id(folder.drive):
                _name_the_board(folder.drive, hardware.board.id)
        simulator.power_on()
        if view:
            view(simulator)
        else:
            _play(simulator, steps, _name(script), as_json)


def _name(script: BinaryIO | None) -> str:
    return printable(getattr(script, "name", "<stdin>"))


def read_steps(script: BinaryIO) -> "list[Step]":
    from beadbag_sim.script import BadScript, parse

    data = read_stream(script, _name(script))
    try:
        return parse(decode_text(data, _name(script)))
    except BadScript as error:
        raise BadInput(f"{_name(script)}, {error}") from None


def _refuse_macropad_steps(steps: "list[Step]", name: str) -> None:
    from beadbag_sim.script import BadScript, refuse_macropad_steps

    try:
        refuse_macropad_steps(steps)
    except BadScript as error:
        raise BadInput(f"{name}, {error}") from None


def _name_the_board(drive: Path, board: str) -> None:
    """As a board does, so that later runs and the other commands take it for the same build."""
    from beadbag_tools.install.boards import BANNER, TESTED, dotted

    banner = f"Simulated CircuitPython {dotted(TESTED)}\nBoard ID:{board}\n"
    (drive / BANNER).write_text(banner, "ascii")


def _sheet(path: Path | None, character: str | None, state: Path | None) -> Sheet | None:
    """The sheet to put on the drive, or None to leave a kept device as it is."""
    from beadbag_tools import sheets

    if path:
        return sheets.read_sheet(path, character)
    return None if state and (state / "drive").is_dir() else sheets.example("tabletop")


def _remembered(sheet: Sheet | None, build: str | None) -> Path:
    """Each character has a device of their own, so that none inherits another's wounds."""
    from platformdirs import user_data_path

    folder = f"character-{file_name(str(sheet['name']))}" if sheet else "no-sheet"
    if build == "macropad":  # it has no FRAM, which is where the others keep the game
        folder = "macropad-" + folder
    return user_data_path("beadbag", appauthor=False) / "sim" / folder


def _choose_view(in_terminal: bool) -> "Callable[[Simulator], None] | None":
    from beadbag_sim import terminal, window
    from beadbag_sim.live import Live

    if not in_terminal and window.has_screen():
        run: Callable[[Live, Callable[[], None]], None] = window.run
    elif sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        run = terminal.run
    else:
        return None

    def view(simulator: "Simulator") -> None:
        with suppress(KeyboardInterrupt):
            run(Live(simulator), lambda: _pass_on_console(simulator))

    return view


def _pass_on_console(simulator: "Simulator") -> None:
    for line in simulator.read_console().splitlines():
        click.echo(printable(line), err=True)


def _play(simulator: "Simulator", steps: "list[Step] | None", name: str, as_json: bool) -> None:
    from beadbag_sim import Player, script, terminal

    def show(device: "Device") -> None:
        if as_json:
            print_json([{"screen": device.screen(), "ring": device.ring()}])
        else:
            console().print(terminal.drawing(device), "")

    if steps is None:
        click.echo("Nowhere to play, so here is the device at rest and after PULL.", err=True)
        steps = script.parse(DEMONSTRATION)
    player = Player(simulator)
    try:
        player.settle()
        script.play(steps, player, show)
    except script.StepFailed as error:
        raise Failed(f"{name}, {error}") from None
    finally:
        _pass_on_console(simulator)
    if simulator.crashes:
        raise Failed("The device's program crashed.")
