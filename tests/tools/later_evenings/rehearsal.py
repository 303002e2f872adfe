"""An event on simulated devices: its files, and ways to play and to look at them."""

import json
from contextlib import contextmanager
from pathlib import Path

from audit.evenings import Evening
from beadbag_sim.chips import PowerCut
from beadbag_tools.event import listing
from beadbag_tools.link import connect, read_device
from beadbag_tools.link.sealing import parse_code
from beadbag_tools.logs.lines import lines_of
from store.rig import HistoryFile, Rig

LIST = Path("try/event.csv")
RELEASED = Path(__file__).parents[1] / "first_release"  # in it, Ylva is Hurt and has pulled once
SECOND_RELEASE = Path(__file__).parents[2] / "store/version_2/event"
MEMORY = Path("try/ylva/fram.bin")
CODE = parse_code("UUDPDU")
ROSTER = "Name,Will,Rage,Gifts\nYlva,5,6,\nBjörn,6,3,\n"
HURT = "press menu\nselect Take a hit\nselect 2"


def write_roster(old="", new=""):
    Path("roster.csv").write_text(ROSTER.replace(old, new), "utf-8")


def play(beadbag, script, folder="ylva"):
    beadbag("sim", "--state", f"try/{folder}", "--script", "-", typed=script)


def history(folder="ylva"):
    return [line.entry for line in lines_of(read_device(None, Path("try", folder)))]


def gist(entries):
    return [(entry.seq, entry.text, entry.drawn, entry.state.wounds) for entry in entries]


def ylva():
    return listing.read(LIST)[0]


def ask(job, *details):
    with connect(None, Path("try/ylva"), changing=True) as device:
        device.ask(job, *details)


@contextmanager
def ylvas_keeper():
    rig = Rig("fram", (MEMORY.read_bytes(), None))
    yield rig.start()
    MEMORY.write_bytes(rig.images()[0])


def findings(beadbag, *, exit, listed=LIST):
    said = beadbag("audit", "try/logs", "--list", listed, "--json", exit=exit)
    return {line["kind"] for line in map(json.loads, said.splitlines()) if "kind" in line}


def play_without_fram(entries, cut):
    """An honest evening, with the power cut in the first erase if `cut`."""
    nvm, file = Path("try/ylva/nvm.bin"), Path("try/ylva/history.bin")
    rig = Rig("nvm", (None, nvm.read_bytes()), entries, HistoryFile(file.read_bytes()))
    evening = Evening(rig.start(), entries)
    if cut:
        rig.nvm.chip.cut_in_erase(0.5)
    while rig.keeper.last.seq < entries:
        try:
            evening.play("beads", 5)
        except PowerCut:
            evening.keeper = rig.start()
    nvm.write_bytes(rig.nvm.chip.data)
    file.write_bytes(rig.file.chip.data)
    return rig.keeper.last.seq
