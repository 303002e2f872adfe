import json
from dataclasses import replace

import pytest
import serial

from beadbag_sim import BUILDS
from beadbag_tools.drive import drive_files, lay_out
from beadbag_tools.install import installer


@pytest.fixture
def faults(beadbag):
    def found(*words):
        lines = map(json.loads, beadbag("doctor", "--json", *words, exit=1).splitlines())
        return {line["part"]: line["message"] for line in lines if line["verdict"] == "fault"}

    return found


def test_a_healthy_device_is_left_running(beadbag, plug_in):
    board = plug_in()
    assert "not joined" in beadbag("doctor")
    beadbag("install")
    said = beadbag("doctor")
    assert {line.split()[0] for line in said.splitlines()} == {"ok"}
    assert "FRAM. Ylva Månsdotter, 5 Skill and 6 Fire. Not sealed" in said
    assert board.sim.state == "running"


def test_no_drive_a_bootloader_and_an_old_circuitpython(faults, usb, new_drive, tmp_path):
    assert "cable that carries data" in faults()["drive"]
    (tmp_path / "INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n")
    usb.other_drives.append((tmp_path, "vfat"))
    assert "in its bootloader" in faults()["drive"]
    usb.other_drives.append((new_drive("raspberry_pi_pico", "8.2.10"), "vfat"))
    assert "circuitpython.org/board/raspberry_pi_pico" in faults()["board"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("lib/neopixel.py", None, "A library is missing: lib/neopixel.py"),
        ("code.py", None, "Missing: code.py"),
        ("lib/beadbag/keeper/intake.py", "# other", "Not as in beadbag"),
        ("code.txt", "print(1)", "In the way: code.txt"),
    ],
)
def test_wrong_files_are_named(beadbag, faults, new_drive, name, content, message):
    drive = new_drive()
    assert "not installed" in faults("--drive", drive)["files"]
    lay_out(drive, None)
    beadbag("doctor", "--drive", drive)
    (drive / name).write_text(content) if content else (drive / name).unlink()
    assert message in faults("--drive", drive)["files"]
    beadbag("install", "--drive", drive)
    beadbag("doctor", "--drive", drive)


def test_a_busy_port(faults, plug_in):
    with serial.Serial(plug_in().port, exclusive=True):
        assert "is busy" in faults()["port"]


def test_only_the_handheld_must_have_a_fram(beadbag, faults, plug_in):
    handheld = plug_in(hardware=replace(BUILDS["handheld"], fram=False))
    assert list(faults("--drive", handheld.drive)) == ["fram"]
    bare = replace(BUILDS["breadboard"], fram=False, display=None)
    said = beadbag("doctor", "--drive", plug_in(hardware=bare, build="breadboard").drive)
    assert "No FRAM answers" in said
    assert "ring alone" in said


def test_a_board_with_no_fram_says_what_it_makes_of_its_history_file(beadbag, faults, plug_in):
    board = plug_in(hardware=BUILDS["macropad"], build="macropad")
    assert "history.bin has room for 72 copies" in beadbag("doctor")
    (board.drive / "history.bin").write_bytes(bytes(100_000))
    assert "fewer than 500 entries" in faults()["history"]
    (board.drive / "history.bin").unlink()
    assert "history.bin is missing" in faults()["history"]


def test_wrong_settings_and_a_refused_sheet(faults, state):
    (state / "drive/settings.toml").write_text("BEADBAG_RING_SZIE = 16\n")
    (state / "drive/sheet.json").write_text("{")
    found = faults("--state", state)
    assert "BEADBAG_RING_SZIE" in found["settings"]
    assert "not in force" in found["sheet"]


def test_damaged_memory_is_wiped_only_when_asked_and_confirmed(beadbag, faults, state):
    afresh = "doctor", "--state", state, "--start-afresh"
    assert "is sound" in beadbag(*afresh, typed="y", exit=1)
    damaged = b"\xa5junk" + (state / "fram.bin").read_bytes()[5:]
    (state / "fram.bin").write_bytes(damaged)
    assert "--start-afresh" in faults("--state", state)["memory"]
    for answer, code in (("n", 1), ("\n", 1), ("", 2)):
        beadbag(*afresh, typed=answer, exit=code)
    assert (state / "fram.bin").read_bytes() == damaged
    assert "Ylva" in beadbag(*afresh, typed="y")
    assert "wiped" in beadbag("log", "--state", state)


def test_a_device_with_no_display_goes_on_without_its_lost_fram(beadbag, faults, plug_in):
    board = plug_in(hardware=replace(BUILDS["breadboard"], display=None), build="breadboard")
    board.sim.plug("fram", False)
    assert "FRAM is silent" in faults()["memory"]
    assert "nvm. Ylva" in beadbag("doctor", "--start-afresh", typed="y")
    board.player.press("pull")
    assert json.loads(beadbag("seal", "--status", "--json"))["tests"] == 1


def test_a_half_copied_sheet_is_found_with_no_device(beadbag, faults, new_drive):
    drive = new_drive()
    beadbag("install", "--drive", drive)
    (drive / "sheet.json").write_text('{"format": 1, "she')
    assert "It is broken or half copied" in faults("--drive", drive)["sheet"]


SETTINGS = "# Mine\nBEADBAG_RING_SIZE = 16\nBEADBAG_RING_TOP = 4\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SETTINGS.replace("\n", "\r").encode(), "old Mac line ends"),
        (SETTINGS.replace("\n", "\r", 1).encode(), "old Mac line ends"),
        (SETTINGS.replace("\n", "\u2028").encode(), "from a word processor"),
        (SETTINGS.encode("utf-16"), "UTF-16"),
        (SETTINGS[7:].encode("utf-8-sig"), "byte-order mark"),
        (b"{\\rtf1 " + SETTINGS.encode(), "rich text"),
        (b"[wifi]\n" + SETTINGS.encode(), "at a [table]"),
        (SETTINGS.replace("\n", "\r\n").encode("utf-8-sig") + b"[wifi]\r\nname = 1\r", ""),
    ],
)
def test_settings_that_the_board_would_pass_over_are_named(
    beadbag, faults, new_drive, content, cause
):
    drive = new_drive()
    lay_out(drive, None)
    (drive / "settings.toml").write_bytes(content)
    if cause:
        assert cause in faults("--drive", drive)["settings"]
    else:
        beadbag("doctor", "--drive", drive)


def test_a_build_is_not_added_to_settings_that_cannot_be_read(beadbag, new_drive):
    drive = new_drive("another_board")
    (drive / "settings.toml").write_bytes(own := SETTINGS.replace("\n", "\r").encode())
    assert "old Mac" in beadbag("install", "--drive", drive, "--build", "breadboard", exit=2)
    assert (drive / "settings.toml").read_bytes() == own


def test_circuitpython_9_needs_its_line_in_the_settings(beadbag, faults, new_drive):
    drive = new_drive("raspberry_pi_pico", "9.2.8")
    beadbag("install", "--drive", drive)
    beadbag("doctor", "--drive", drive)
    (drive / "settings.toml").write_text(SETTINGS)
    assert "CIRCUITPY_PYSTACK_SIZE" in faults("--drive", drive)["settings"]


def test_bytecode_is_checked_too(beadbag, faults, new_drive):
    drive = new_drive()
    beadbag("install", "--drive", drive)
    assert "as bytecode" in beadbag("doctor", "--drive", drive)
    (drive / "lib/neopixel.mpy").unlink()
    assert "A library is missing: lib/neopixel.mpy. Run" in faults("--drive", drive)["files"]
    banner = drive / "boot_out.txt"
    banner.write_bytes(banner.read_bytes().replace(b"10.2.1", b"11.0.0"))
    assert "not been checked for CircuitPython 11.0.0" in faults("--drive", drive)["files"]


def test_another_release_is_one_finding(beadbag, new_drive, monkeypatch):
    drive, loop = new_drive(), "lib/beadbag/app/loop.py"
    older = drive_files(None)
    older[loop] += b"print('Older')\n"
    with monkeypatch.context() as patch:
        patch.setattr(installer, "drive_files", lambda *_, **__: older)
        beadbag("install", "--drive", drive)
    said = beadbag("doctor", "--drive", drive, exit=1)
    assert said.count("fault") == 1
    assert "another release of beadbag" in said
