"""What `install` writes, keeps and saves, and what a failing drive does to that."""

import errno
import json
import shutil

import pytest

from beadbag.parts import HISTORY_FILE
from beadbag_sim import BUILDS
from beadbag_sim.chips import HISTORY_BYTES
from beadbag_tools.astronomy import tonight
from beadbag_tools.bytecode.compiler import as_bytecode
from beadbag_tools.drive import drive_files
from beadbag_tools.install import copying, installer
from beadbag_tools.install.plan import plan
from characters import YLVA
from tools.install.drives import contents, put


@pytest.mark.parametrize("build", BUILDS)
def test_the_drive_boots_from_that_folder_alone(beadbag, new_drive, sheet_file, play, build):
    drive = new_drive(BUILDS[build].board.id)
    said = beadbag("install", "--drive", drive, "--sheet", sheet_file(), "--build", build)
    assert f"{BUILDS[build].board.id}, CircuitPython 10.2.1" in said
    player = play(drive=drive, hardware=BUILDS[build])
    player.expect("Ylva")
    player.press("pull")
    player.expect("#1")
    assert player.device.modules["neopixel"].__file__ == "/lib/neopixel.py"
    assert (drive / "settings.toml").read_bytes() == b""


def test_only_what_changed_is_copied_and_flushed(beadbag, drive, sheet_file, no_flushing):
    def copied(*words):
        return json.loads(beadbag("install", "--drive", drive, "--json", *words))["copied"]

    first = copied("--sheet", sheet_file())
    assert first == [HISTORY_FILE, *as_bytecode(drive_files(YLVA))]
    assert first[-1] == "code.py"
    flushed = [inode for inode in no_flushing if inode != drive.stat().st_ino]
    assert flushed[-1] == (drive / "code.py").stat().st_ino
    assert {(drive / name).stat().st_ino for name in first} <= set(flushed)
    no_flushing.clear()
    assert copied("--sheet", sheet_file()) == copied() == no_flushing == []
    assert copied("--sheet", sheet_file(rage=7)) == ["sheet.json"]
    assert not (drive / "saved-2").exists()


@pytest.mark.parametrize(
    ("given", "phase"), [("Waxing Gibbous", "waxing-gibbous"), ("tonight", tonight())]
)
def test_the_moon_is_set(beadbag, drive, sheet_file, given, phase):
    beadbag("install", "--drive", drive, "--sheet", sheet_file(), "--moon", given)
    beadbag("sim", "--drive", drive, "--state", "state", "--script", "-", typed="show")
    assert "Moon: " + phase.replace("-", " ") in beadbag("log", "--state", "state", "--json")


def test_other_files_are_kept_or_saved(beadbag, drive, sheet_file):
    kept = {"settings.toml": b"WIFI='x'", "notes.txt": b"a", "main.py": b"b", "lib/own.py": b"c"}
    in_the_way = {
        **dict.fromkeys(("code.py", "boot.py", "code.txt", "sheet.json", "beadbag.txt"), b"mine"),
        **dict.fromkeys(("neopixel.py", "lib/neopixel.mpy", "lib/neopixel.py"), b"old"),
        **dict.fromkeys(("lib/neopixel/__init__.py", "lib/beadbag/mine.py"), b"own"),
        **dict.fromkeys(("lib/licences", "safemode.py/inside"), b"odd"),
    }
    put(drive, kept | in_the_way | {"saved-1/code.py": b"earlier"})
    said = beadbag("install", "--drive", drive, "--sheet", sheet_file())
    saved = {f"saved-2/{name}": content for name, content in in_the_way.items()}
    after = contents(drive)
    del after["boot_out.txt"], after["beadbag.txt"], after[HISTORY_FILE]
    assert after == as_bytecode(drive_files(YLVA)) | kept | saved | {"saved-1/code.py": b"earlier"}
    assert said.count("Saved your") == len(in_the_way)


def test_the_history_file_is_made_whole_but_never_replaced(beadbag, drive):
    put(drive, {HISTORY_FILE: b"an evening"})
    assert HISTORY_FILE in beadbag("install", "--drive", drive, "--json")
    assert (drive / HISTORY_FILE).read_bytes() == b"an evening".ljust(HISTORY_BYTES, b"\0")
    assert "Up to date" in beadbag("install", "--drive", drive)
    (drive / HISTORY_FILE).unlink()
    assert f"cut short: {HISTORY_FILE}" in beadbag("doctor", "--drive", drive, exit=1)


def test_a_file_of_ours_that_was_edited_is_saved(beadbag, drive):
    beadbag("install", "--drive", drive)
    put(drive, {"lib/beadbag/intake.py": b"# my change"})
    assert "Saved your lib/beadbag/intake.py" in beadbag("install", "--drive", drive)
    assert (drive / "saved-2/lib/beadbag/intake.py").read_bytes() == b"# my change"


def test_an_older_release_is_replaced_without_a_trace(beadbag, drive, new_drive, monkeypatch):
    now = drive_files(None)
    gone = ("lib/beadbag/gone.py", "lib/beadbag/intake/__init__.py", "lib/once/needed.py")
    older = dict.fromkeys(gone, b"gone") | {name: b"# older\n" + now[name] for name in now}
    with monkeypatch.context() as patch:
        patch.setattr(installer, "drive_files", lambda *_, **__: older)
        beadbag("install", "--drive", drive, "--source")
    assert "Saved" not in beadbag("install", "--drive", drive)
    beadbag("install", "--drive", clean := new_drive(name="clean"))
    assert contents(drive) == contents(clean)
    assert not (drive / "lib/beadbag/intake").exists()


def test_the_list_of_our_files_reaches_nothing_else(beadbag, drive, tmp_path):
    beadbag("install", "--drive", drive)
    line = next(line for line in (drive / "beadbag.txt").open() if line.endswith(" code.py\n"))
    shutil.copy(drive / "code.py", tmp_path / "outside.py")
    put(drive, {"beadbag.txt": (line + line.replace("code.py", "../outside.py")).encode()})
    beadbag("install", "--drive", drive)
    assert (tmp_path / "outside.py").is_file()


@pytest.mark.parametrize("cut_at", [0, 9, -6, -5, -4, -2, -1])
def test_an_interrupted_install_is_mended(beadbag, new_drive, sheet_file, monkeypatch, cut_at):
    whole, drive, sheet = new_drive(name="whole"), new_drive(), sheet_file()
    cut = list(plan(drive, as_bytecode(drive_files(YLVA)), {}).write)[cut_at]
    beadbag("install", "--drive", whole, "--sheet", sheet)
    write = copying._write

    def unplugged(path, content):
        write(path, content[: len(content) // 2] if path == drive / cut else content)
        if path == drive / cut:
            raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(copying, "_write", unplugged)
        assert "interrupted" in beadbag("install", "--drive", drive, "--sheet", sheet, exit=1)
    assert (drive / "code.py").exists() == (cut == "code.py")
    beadbag("install", "--drive", drive, "--sheet", sheet)
    assert contents(drive) == contents(whole)


def test_a_drive_that_does_not_keep_a_file_is_noticed(beadbag, drive, monkeypatch):
    monkeypatch.setattr(copying, "_flush_folder", lambda _: put(drive, {"boot.py": b""}))
    assert "boot.py does not read back" in beadbag("install", "--drive", drive, exit=1)


def test_a_read_only_drive_is_named(beadbag, drive, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(copying, "_write", refuse)
    assert "is read-only" in beadbag("install", "--drive", drive, exit=1)


@pytest.mark.parametrize("cluster", [512, 1024, 4096])
def test_free_space_is_counted_in_clusters(beadbag, drive, monkeypatch, cluster):
    def leave(clusters):
        usage = 2001 * cluster, 0, clusters * cluster
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)

    before = contents(drive)
    filled = sum(-(-len(content) // cluster) for content in as_bytecode(drive_files(None)).values())
    filled += HISTORY_BYTES // cluster
    leave(filled)  # nothing over for the folders
    assert "not enough free space" in beadbag("install", "--drive", drive, exit=1)
    assert contents(drive) == before
    leave(filled + 60)
    beadbag("install", "--drive", drive)
    leave(0)
    assert "Up to date" in beadbag("install", "--drive", drive)


def test_a_faulty_sheet_changes_nothing(beadbag, drive, sheet_file):
    before = contents(drive)
    assert "rgae" in beadbag("install", "--drive", drive, "--sheet", sheet_file(rgae=3), exit=2)
    assert contents(drive) == before


def test_it_says_when_a_sealed_device_will_not_take_the_sheet(beadbag, plug_in, sheet_file):
    board = plug_in()
    beadbag("seal", "--code", "UUUUUU")
    assert "The device is sealed" in beadbag("install", "--sheet", sheet_file(name="Tova"))
    assert "Tova" in beadbag("seal", "--open", "--code", "UUUUUU")
    board.player.expect("Tova")
