"""An audit that has not seen everything never reads as an all-clear."""

import pytest
from openpyxl import Workbook

from audit.logs import DEVICE, Audit, run, saved
from beadbag.keeper import sealing
from beadbag.play import seal
from beadbag.play.state import Entry
from beadbag_tools.event import listing
from beadbag_tools.event.rows import Row
from store.rig import CODE, in_play

NO_LIST = " With no list, the seals were not checked."


@pytest.fixture
def rig(tmp_path):
    """On nvm, which soon forgets. Its list lies among the logs."""
    rig = in_play("nvm", 0)
    sealing.seal(rig.keeper, CODE)
    row = Row("Ylva", DEVICE, 5, 6, seal.shown(rig.keeper.state))
    listing.write(tmp_path / "event.csv", [row])
    saved(rig.play(2), tmp_path / "friday.jsonl")
    return rig


def verdict(folder):
    """The terminal's last line, which the report's heading must agree with."""
    report = folder / "report.html"
    last = run("audit", folder, "--html", report, "--force").stdout.splitlines()[-1]
    last = last.removesuffix(NO_LIST)
    assert f"<h1>{last.removesuffix('.')}</h1>" in report.read_text("utf-8")
    assert Audit(folder).summary["clear"] == (last == "No fault found.")
    return last


def test_logs_that_overlap_leave_nothing_unseen(rig, tmp_path):
    for night in range(8):
        saved(rig.play(14), tmp_path / f"{night}.jsonl")
    assert rig.keeper.journal.oldest() > 50
    assert verdict(tmp_path) == "No fault found."


@pytest.mark.parametrize("lost", [[], ["friday.jsonl"], ["friday.jsonl", "event.csv"]])
def test_entries_that_gave_way_since_the_sealing(rig, tmp_path, lost):
    saved(rig.play(80), tmp_path / "sunday.jsonl")
    for name in lost:
        (tmp_path / name).unlink()
    assert f"#{rig.keeper.journal.oldest() - 4}" in Audit(tmp_path).says("unseen")
    assert verdict(tmp_path) == "Not everything was seen."


def test_entries_that_gave_way_before_the_sealing_are_not_missed(tmp_path):
    rig = in_play("nvm", 80)
    sealing.seal(rig.keeper, CODE)
    saved(rig.play(2), tmp_path / "a.jsonl")
    assert verdict(tmp_path) == "No fault found."


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:20],
        lambda data: data.replace(b"seal", b"zeal"),
        lambda data: data.replace(b",5,", b",five,"),
        lambda data: data.split(b"\n", 1)[1],
        lambda data: bytes(len(data)),
    ],
)
def test_a_damaged_list_among_the_logs(rig, tmp_path, spoil):
    listed = tmp_path / "event.csv"
    listed.write_bytes(spoil(listed.read_bytes()))
    assert "event.csv" in Audit(tmp_path).says("unread")
    assert verdict(tmp_path) == "Not everything was seen."


def test_an_empty_log_beside_a_sound_one(rig, tmp_path):
    (tmp_path / "sunday.jsonl").touch()
    assert "sunday.jsonl is empty" in Audit(tmp_path).says("unread")
    assert verdict(tmp_path) == "Not everything was seen."


def test_a_list_that_was_saved_as_a_workbook(rig, tmp_path):
    (tmp_path / "event.csv").unlink()
    Workbook().save(tmp_path / "event.xlsx")
    assert "event.xlsx" in Audit(tmp_path).says("unread")
    assert verdict(tmp_path) == "Not everything was seen."


def test_the_last_line_says_when_no_seal_was_checked(rig, tmp_path):
    assert run("audit", tmp_path).stdout.endswith("\nNo fault found.\n")
    assert Audit(tmp_path).summary["seals_checked"]
    (tmp_path / "event.csv").unlink()
    assert run("audit", tmp_path).stdout.endswith(f"\nNo fault found.{NO_LIST}\n")
    assert not Audit(tmp_path).summary["seals_checked"]


@pytest.mark.parametrize("kind", ["away", "fault"])  # the second is how older logs have it
def test_play_while_the_fram_was_away_is_not_seen(rig, tmp_path, kind):
    rig.keeper.save(Entry(kind=kind, text="FRAM was away"))
    saved(rig, tmp_path / "sunday.jsonl")
    assert Audit(tmp_path).looks == {"away"}
    assert verdict(tmp_path) == "Not everything was seen."
    assert run("audit", tmp_path).exit_code == 3
