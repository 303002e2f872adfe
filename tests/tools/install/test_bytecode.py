"""Bytecode or source, and the change from one to the other."""

import shutil
import sys
import zipfile

import pytest

from beadbag_tools.bytecode import compiler
from beadbag_tools.drive import drive_files, lay_out
from beadbag_tools.install import copying
from tools.install.drives import contents, put


def endings(drive):
    return {path.suffix for path in (drive / "lib").rglob("*.*")} & {".py", ".mpy"}


@pytest.mark.parametrize(
    ("version", "words", "has_compiler", "ending", "message"),
    [
        ("10.2.1", [], True, ".mpy", "It runs as bytecode"),
        ("10.2.1", ["--source"], True, ".py", "It runs as source"),
        ("10.2.1", [], False, ".py", "mpy-cross, is not installed"),
        ("11.0.0", [], True, ".py", "not been checked for CircuitPython 11.0.0"),
        ("10.3.0", [], True, ".mpy", "It runs as bytecode"),
        ("9.1.0", [], True, ".mpy", "It runs as bytecode"),
    ],
)
def test_it_says_whether_it_put_bytecode_or_source(
    beadbag, new_drive, monkeypatch, version, words, has_compiler, ending, message
):
    if not has_compiler:
        monkeypatch.setitem(sys.modules, "mpy_cross", None)
        monkeypatch.setattr(compiler, "find_compiler", compiler.find_compiler.__wrapped__)
    drive = new_drive(version=version)
    assert message in beadbag("install", "--drive", drive, *words)
    assert endings(drive) == {ending}
    assert all(path.read_bytes()[:2] == b"C\x06" for path in drive.rglob("*.mpy"))
    beadbag("doctor", "--drive", drive)


@pytest.mark.parametrize(("version", "words"), [("10.2.1", ["--source"]), ("11.0.0", [])])
def test_an_rp2040_is_never_given_source(beadbag, new_drive, version, words):
    banner = (drive := new_drive(version=version)) / "boot_out.txt"
    banner.write_bytes(banner.read_bytes().replace(b"rp2350", b"rp2040"))
    before = contents(drive)
    assert "too little memory" in beadbag("install", "--drive", drive, *words, exit=1)
    assert contents(drive) == before


def test_one_kind_replaces_the_other_and_the_game_stays(beadbag, state, new_drive):
    drive, clean = state / "drive", new_drive(name="clean")
    shutil.copy(clean / "boot_out.txt", drive)
    for number, words in enumerate(([], ["--source"], []), 2):
        assert "Saved" not in beadbag("install", "--drive", drive, *words)
        shutil.rmtree(clean / "lib")
        beadbag("install", "--drive", clean, *words)
        assert {path.relative_to(drive) for path in (drive / "lib").rglob("*")} == {
            path.relative_to(clean) for path in (clean / "lib").rglob("*")
        }
        script = f"wait 1000\npress pull\nexpect #{number}"
        beadbag("sim", "--drive", drive, "--state", state, "--script", "-", typed=script)


@pytest.mark.parametrize("words", [[], ["--source"]])
def test_code_py_is_away_for_as_long_as_the_library_is_changing(beadbag, drive, monkeypatch, words):
    beadbag("install", "--drive", drive, *([] if words else ["--source"]))
    seen = set()

    def watch(owner, name):
        real = getattr(owner, name)

        def watched(path, *rest, **options):
            if drive / "lib" in path.parents:
                seen.add((name, (drive / "code.py").exists()))
            return real(path, *rest, **options)

        monkeypatch.setattr(owner, name, watched)

    watch(copying, "_write")
    watch(type(drive), "unlink")
    beadbag("install", "--drive", drive, *words)
    assert seen == {("_write", False), ("unlink", False)}
    assert (drive / "code.py").read_bytes() == drive_files(None)["code.py"]


def test_the_simulator_refuses_bytecode_that_a_board_would(beadbag, drive):
    beadbag("install", "--drive", drive)
    put(drive, {"lib/beadbag/app/main.mpy": b"C"})
    said = beadbag("sim", "--drive", drive, "--script", "-", typed="show", exit=1)
    assert "main.mpy is missing or damaged" in said


def test_source_that_another_computer_packed_is_up_to_date(beadbag, drive):
    beadbag("install", "--drive", drive)
    with zipfile.ZipFile(drive / "lib/beadbag/source.zip") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(drive / "lib/beadbag/source.zip", "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    assert "as bytecode" in beadbag("doctor", "--drive", drive)


def test_source_laid_over_bytecode_is_replaced_too(beadbag, drive):
    beadbag("install", "--drive", drive)
    before = contents(drive)
    lay_out(drive, None)
    assert "In the way" in beadbag("doctor", "--drive", drive, exit=1)
    beadbag("install", "--drive", drive)
    assert contents(drive) == before
