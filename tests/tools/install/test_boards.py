"""Finding the board, and telling which build it is."""

import psutil
import pytest

from tools.install.drives import contents, put


@pytest.mark.parametrize(
    ("files", "code", "message"),
    [
        ({}, 2, "not a CircuitPython drive"),
        ({"code.py": b"mine"}, 2, "not a CircuitPython drive"),
        ({"boot_out.txt": b"MicroPython 1.2.3"}, 2, "names no version"),
        ({"INFO_UF2.TXT": b"UF2 Bootloader v3.0"}, 1, "in its bootloader"),
        ({"boot_out.txt": b"Adafruit CircuitPython 9.0.5 on"}, 1, "9.0.5 is too old"),
    ],
)
def test_other_folders_are_refused(beadbag, tmp_path, files, code, message):
    (folder := tmp_path / "folder").mkdir()
    put(folder, files)
    assert message in beadbag("install", "--drive", folder, exit=code)
    assert contents(folder) == files


def test_a_new_folder_becomes_a_simulators_drive(beadbag, sheet_file, tmp_path):
    words = "--simulated", "--build", "breadboard", "--sheet", sheet_file()
    beadbag("install", "--drive", "try", *words)
    beadbag("sim", "--drive", "try", "--script", "-", typed="press pull\nexpect #1")
    assert "has files in it" in beadbag("install", "--drive", tmp_path, *words, exit=2)


def test_the_build_is_set_only_on_a_board_that_needs_it(beadbag, new_drive):
    known, other = new_drive(), new_drive("raspberry_pi_pico_w", "10.0.3", "other")
    assert "lacks the pins" in beadbag("install", "--drive", known, "--build", "breadboard", exit=2)
    said = beadbag("install", "--drive", other)
    assert "how this board is wired" in said
    own = b'WIFI = "x"\r\nBEADBAG_BUILD = "handheld"\r\n[table]\r\n'
    put(other, {"settings.toml": own})
    for _ in range(2):
        beadbag("install", "--drive", other, "--build", "breadboard")
    changed = b'BEADBAG_BUILD = "breadboard"\nWIFI = "x"\r\n[table]\r\n'
    assert (other / "settings.toml").read_bytes() == changed
    assert [path.read_bytes() for path in other.glob("saved-*/settings.toml")] == [own]


STACK = b"CIRCUITPY_PYSTACK_SIZE = 2048\n"


@pytest.mark.parametrize(
    ("release", "own", "wanted"),
    [
        ("9.2.8", b"", STACK),
        ("9.1.0", b'WIFI = "x"\r\n', STACK + b'WIFI = "x"\r\n'),
        ("9.2.8", b"[table]\n" + STACK, STACK + b"[table]\n"),
        ("9.2.8", b"CIRCUITPY_PYSTACK_SIZE=0x1000", b"CIRCUITPY_PYSTACK_SIZE=0x1000"),
        ("9.2.8", b'CIRCUITPY_PYSTACK_SIZE = "4000"', STACK),
        ("10.2.1", b"A = 1\nCIRCUITPY_PYSTACK_SIZE = 1536 # mine\n", STACK + b"A = 1\n"),
        ("10.2.1", b"A = 1\n", b"A = 1\n"),
    ],
)
def test_a_board_is_given_the_stack_that_the_firmware_needs(
    beadbag, new_drive, release, own, wanted
):
    drive = new_drive("raspberry_pi_pico", release)
    put(drive, {"settings.toml": own})
    said = beadbag("install", "--drive", drive)
    assert ("Set CIRCUITPY_PYSTACK_SIZE" in said) == (own != wanted)
    assert (f"tested with CircuitPython 10.2.1, not {release}" in said) == (release != "10.2.1")
    assert (drive / "settings.toml").read_bytes() == wanted
    kept = [path.read_bytes() for path in drive.glob("saved-*/settings.toml")]
    assert kept == [own] * (own not in (b"", wanted))


@pytest.mark.parametrize(
    ("name", "kind"), [("a", "vfat"), ("b", "msdos"), ("E", "FAT"), ("CIRCUITPY 1", "fuseblk")]
)
def test_the_drive_is_found(beadbag, usb, new_drive, tmp_path, name, kind):
    usb.other_drives = [(tmp_path, "vfat"), (new_drive(name="a copy"), "nfs")]
    assert "No CIRCUITPY drive" in beadbag("install", exit=1)
    usb.other_drives.append((new_drive(name=name), kind))
    beadbag("install")
    assert (tmp_path / name / "lib/beadbag").is_dir()
    usb.other_drives.append((new_drive(name="second"), "vfat"))
    assert "Pick one with --drive" in beadbag("install", exit=1)


def test_windows_is_not_asked_about_its_network_drives(beadbag, monkeypatch):
    asked = []
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: asked.append(all) or [])
    monkeypatch.setattr(psutil, "WINDOWS", True)
    beadbag("install", exit=1)
    assert set(asked) == {False}
