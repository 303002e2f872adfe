import os
import sys

import click
import psutil
import pytest
import serial
import tomlkit
from click.testing import CliRunner
from serial.tools import list_ports

from beadbag_tools.cli import beadbag as command
from beadbag_tools.drive import lay_out
from beadbag_tools.event import code_checks, device_sources
from beadbag_tools.link import wire
from characters import YLVA
from tools.cables import ComSerial
from tools.usb_boards import Usb, UsbBoard

# The larger chip, so that a test can install source too.
BOOT_OUT = (
    "Adafruit CircuitPython {version} on 2026-05-13; A board with rp2350\r\n"
    "Board ID:{board}\r\nUID:E66141040343B92B\r\nboot.py output:\r\n"
)


@pytest.fixture(autouse=True)
def usb(monkeypatch, tmp_path):
    """No test here sees the computer's real ports, drives or configuration."""
    made = Usb()
    monkeypatch.setattr(list_ports, "comports", made.comports)
    monkeypatch.setattr(list_ports, "grep", lambda _: [])  # mpremote asks, on Windows
    monkeypatch.setattr(psutil, "disk_partitions", made.disk_partitions)
    monkeypatch.setattr(os.path, "ismount", made.ismount)
    monkeypatch.setattr(device_sources, "PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(wire, "KEY_SECONDS", 0.02)
    monkeypatch.setattr(code_checks, "user_config_path", lambda *_, **__: tmp_path / ".config")
    monkeypatch.chdir(tmp_path)
    yield made
    for board in made.made:
        board.close()


@pytest.fixture
def plug_in(usb, tmp_path, monkeypatch):
    """A board on USB, running beadbag unless it is `fresh` from its box."""
    if sys.platform == "win32":
        monkeypatch.setattr(serial, "Serial", ComSerial)

    def plug(sheet=YLVA, fresh=False, **hardware):
        number = len(usb.made) + 1
        board = UsbBoard(tmp_path / f"CIRCUITPY{number}", number, **hardware)
        usb.made.append(board)
        usb.plugged.append(board)
        if not fresh:
            lay_out(board.drive, sheet)
            board.notice_files()
            board.player.settle()
        return board

    return plug


@pytest.fixture
def beadbag(usb):
    """Runs the command, insists on its exit code, and gives all that it printed."""

    def run(*words, exit=0, typed=None):
        arguments = [str(word) for word in words]
        result = usb.serving(
            lambda: CliRunner().invoke(command, arguments, typed, catch_exceptions=False)
        )
        assert result.exit_code == exit, result.output
        return result.stdout if "--json" in words else result.output

    return run


@pytest.fixture
def new_drive(tmp_path):
    """As CircuitPython formats one."""

    def make(board="adafruit_feather_rp2040_prop_maker", version="10.2.1", name="CIRCUITPY"):
        drive = tmp_path / name
        (drive / "lib").mkdir(parents=True)
        (drive / "boot_out.txt").write_bytes(BOOT_OUT.format(board=board, version=version).encode())
        (drive / "settings.toml").write_bytes(b"")
        (drive / "code.py").write_bytes(b'print("Hello World!")\n')
        return drive

    return make


@pytest.fixture
def sheet_file(tmp_path):
    def write(**changes):
        path = tmp_path / "sheet.toml"
        path.write_text(tomlkit.dumps(YLVA | changes), "utf-8")
        return path

    return write


@pytest.fixture
def state(beadbag, sheet_file, tmp_path):
    """A simulator's state folder, with one pull made."""
    folder = tmp_path / "state"
    beadbag("sim", sheet_file(), "--state", folder, "--script", "-", typed="press pull")
    return folder


@pytest.fixture
def organiser(usb, monkeypatch):
    """At each prompt, plugs in the next of these sets of boards; and then stops."""

    def plan(*turns):
        turns = list(turns)

        def prompt(*_, **__):
            usb.plugged[:] = turns[0] if turns else []
            return "" if turns and turns.pop(0) is not None else "q"

        monkeypatch.setattr(click, "prompt", prompt)

    return plan
