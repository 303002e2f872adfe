"""What happens to an event after its first evening, on simulated devices."""

import json
import os
import shutil
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from itertools import product
from pathlib import Path

import pytest

from audit.evenings import Evening
from beadbag.play import actions, fight
from beadbag_sim.chips import PowerCut
from beadbag_tools.drive import sheet_file
from beadbag_tools.errors import BadInput, Failed
from beadbag_tools.event import code_checks, collecting, listing, preparing, rows, walks
from beadbag_tools.event.characters import read_roster
from beadbag_tools.event.event_files import now
from beadbag_tools.event.rows import Row
from beadbag_tools.link import connect, read_device, simulated
from beadbag_tools.link.sealing import parse_code
from beadbag_tools.logs.lines import lines_of
from store.rig import PULL, HistoryFile, Rig

LIST = Path("try/event.csv")
RELEASED = Path(__file__).parent / "first_release"  # made by it: Ylva is Hurt, and has pulled once
SECOND_RELEASE = Path(__file__).parents[1] / "store/version_2/event"
MEMORY = Path("try/ylva/fram.bin")
CODE = parse_code("UUDPDU")
ROSTER = "Name,Will,Rage,Gifts\nYlva,5,6,\nBjörn,6,3,\n"
HURT = "press menu\nselect Take a hit\nselect 2"


def write_roster(old="", new=""):
    Path("roster.csv").write_text(ROSTER.replace(old, new), "utf-8")


@pytest.fixture
def event(beadbag, monkeypatch):
    """Runs a rehearsal's command, with Enter for each question that `typed` does not answer."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
    monkeypatch.setattr(simulated, "time", type("Time", (), {"sleep": lambda _: None}))
    write_roster()

    def run(job, *words, code="UUDPDU", typed="\n\n", exit=0):
        given = [] if job == "collect" else ["roster.csv", *words, "--code", code]
        words = given or words
        return beadbag("event", job, *words, "--rehearse", "try", typed=typed, exit=exit)

    return run


@pytest.fixture
def friday(event, beadbag, tmp_path_factory):
    """Both are sealed and collected, and Ylva is wounded. It is played once, and then copied."""
    kept = tmp_path_factory.getbasetemp() / "friday"
    if kept.exists():
        shutil.copytree(kept, ".", dirs_exist_ok=True)
    else:
        event("setup", "--moon", "new")
        play(beadbag, HURT)
        event("collect")
        shutil.copytree(".", kept)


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


def test_two_long_nights_on_a_board_with_no_fram_are_seen_whole(event, beadbag):
    write_roster("Björn,6,3,\n")
    event("setup", "--build", "macropad", "--moon", "new")
    newest = play_without_fram(600, cut=False)
    assert f"Saved {newest} entries" in event("collect")
    event("update", "--moon", "full")
    newest = play_without_fram(1200, cut=True)
    event("collect")
    assert findings(beadbag, exit=0) == {"recovered"}
    assert len(beadbag("log", "try/logs", "--json").splitlines()) == newest


def test_a_change_outside_the_bag_is_carried_and_the_game_kept(event, friday, beadbag):
    before, first = history(), ylva().seals[0]
    write_roster("5,6,", "5,6,Thorn Hide (1 Will)")
    assert "Ylva has a changed sheet" in event("setup")
    assert "1 to go (Ylva)" in event("update")
    after, second = history(), ylva().seals[1]
    assert gist(after[: len(before)]) == gist(before)
    assert [entry.kind for entry in after[len(before) :]] == ["opened", "sheet", "sealed"]
    assert (second.first, second.entry) == (len(before) + 1, len(after))
    assert (after[-1].state.wounds, after[-1].state.moon) == (2, "new")
    assert [seal.code for seal in ylva().seals] == [first.code, ylva().seal]
    assert "Plug in" not in event("update")
    assert "2 to go" in event("collect")
    assert findings(beadbag, exit=0) == set()


def test_a_new_moon_keeps_the_seal_and_waits_for_those_who_missed_it(event, friday):
    seal = ylva().seal
    assert "Not updated: Ylva" in event("update", "--moon", "full", typed="\nq\n")
    assert "The moon is full" in event("update")
    assert ylva() in rows.behind(listing.read(LIST))
    state = history()[-1].state
    assert (ylva().seal, state.seal, state.moon, state.wounds) == (seal, "sealed", "full", 2)


@pytest.mark.parametrize(("name", "answer"), [("Ylwa", ""), ("Moon-Singer", "y")])
def test_a_new_name_keeps_the_game(event, friday, name, answer):
    write_roster("Ylva,5,6", f"{name},5,6")
    assert f"Is {name} a new name for Ylva" in event("update", typed=f"{answer}\n\n")
    assert (ylva().name, len(ylva().seals), history()[-1].state.wounds) == (name, 2, 2)


def test_a_sheet_that_was_left_on_the_drive_does_not_end_the_game(event, friday):
    Path("try/ylva/drive/sheet.json").write_bytes(sheet_file({"name": "Ulf", "will": 9, "rage": 1}))
    write_roster("5,6", "6,6")
    event("update")
    assert (ylva().skill, history()[-1].state.wounds) == (6, 2)


def test_a_dead_device_is_replaced_with_its_game(event, friday, beadbag):
    old, state = ylva().device, history()[-1].state
    shutil.rmtree("try/ylva")
    assert "restored as it was" in event("replace", "ylva")
    new = history()[-1].state
    assert (new.wounds, new.will, new.moon, new.seal) == (2, state.will, "new", "sealed")
    assert ylva().devices == (old, ylva().device)
    assert [seal.restored for seal in ylva().seals] == [False, True]


def test_no_game_is_restored_from_a_log_that_is_not_the_last(event, friday):
    next(Path("try/logs").glob("ylva*")).unlink()
    assert "give its folder with --logs" in event("replace", "Ylva", typed="\nq\n")
    assert len(ylva().seals) == 1


def test_a_wiped_device_gets_its_game_back(event, friday):
    ask("start_afresh")
    assert "Restore it from the last log?" in event("update", "--moon", "full", typed="\n\ny\n")
    assert (history()[-1].state.wounds, history()[-1].state.moon) == (2, "full")


def test_collect_reads_again_and_keeps_the_earlier_log(event, friday, beadbag):
    before = {path: path.read_bytes() for path in Path("try/logs").iterdir()}
    ask("unseal", None)
    assert "BROKEN" in event("collect")
    assert {path: path.read_bytes() for path in before} == before
    assert len(list(Path("try/logs").iterdir())) == 3  # Björn's was the same as before
    assert "seal-broken" in findings(beadbag, exit=1)


def test_an_empty_file_is_no_log(event, friday):
    path = next(Path("try/logs").glob("ylva*"))
    log = path.read_text().splitlines()
    path.write_bytes(b"")
    assert "Missing: Ylva" in event("collect", typed="q\n")
    event("collect", typed="\n")
    assert path.read_text().splitlines()[:-1] == log[:-1]  # the last has the time


@pytest.mark.parametrize("sign", ["play", "time"])
def test_whoever_misses_the_next_collection_is_behind(event, friday, beadbag, monkeypatch, sign):
    if sign == "play":
        play(beadbag, "press pull", "björn")
    else:
        monkeypatch.setattr(collecting, "now", lambda: now() + timedelta(days=1))
    assert "their logs are old: Ylva" in event("collect", typed="\nq\n")
    assert rows.behind(listing.read(LIST)) == [ylva()]


def test_a_mistyped_code_for_a_late_player_is_caught(event, friday):
    write_roster("Björn", "Tova,7,2,\nBjörn")
    assert "not the button code" in event("setup", code="UUDPDD", exit=2)
    assert not Path("try/tova").exists()
    event("setup")
    assert history("tova")[-1].state.moon == "new"


def test_the_button_codes_checksum_is_kept_apart_from_the_event(event, friday):
    (kept,) = Path(".config/events").iterdir()
    files = [path for path in Path("try").rglob("*") if path.is_file()]
    assert not any(kept.read_bytes() in path.read_bytes() for path in files)
    assert "check" not in LIST.read_text("utf-8")


def test_another_computer_asks_twice_until_a_device_has_taken_the_code(event, friday, beadbag):
    shutil.rmtree(".config")
    update = "event", "update", "roster.csv", "--rehearse", "try", "--moon"
    said = beadbag(*update, "full", typed="UUDPDD\nUUDPDU\n" + "UUDPDU\n" * 2 + "\n\n")
    assert "do not match" in said and "up to date" in said
    assert "not the button code" in event("update", "--moon", "new", code="UUDPDD", exit=2)


def test_another_computer_seals_nothing_with_a_code_that_was_given_only_once(
    event, friday, beadbag
):
    shutil.rmtree(".config")
    ask("unseal", None)
    listing.write(LIST, [replace(ylva(), seal=""), *listing.read(LIST)[1:]])
    write_roster("Björn", "Late,4,4,\nBjörn")
    assert event("setup", code="UUDPDD").count("Leave out --code") == 2
    assert [bool(row.seal) for row in listing.read(LIST)] == [False, True, False]
    setup = "event", "setup", "roster.csv", "--rehearse", "try"
    assert "3 of 3 are sealed" in beadbag(*setup, typed="UUDPDU\n" * 2 + "\n\n")


@pytest.mark.parametrize("words", [("update",), ("setup", "--new")])
def test_an_old_list_loses_its_checksum_which_still_catches_a_slip(event, words):
    shutil.copytree(SECOND_RELEASE, "try")
    old = listing.read(LIST)[0].event
    event(*words, typed="q\n")
    lists = list(Path("try").glob("*.csv"))
    assert lists and not any(old.old_check in path.read_text("utf-8") for path in lists)
    every_code = product(("up", "down", "pull"), repeat=6)
    known = code_checks.known(old.id)
    assert sum(code_checks.check_of(old.id, code) == known for code in every_code) == 1


def test_a_sheet_has_the_fingerprint_that_an_old_list_gave_it():
    listed = listing.read(SECOND_RELEASE / "event.csv")[1]
    Path("roster.csv").write_text(ROSTER, "utf-8")
    assert read_roster(Path("roster.csv"))["Björn"].fingerprint == listed.sheet


@pytest.mark.parametrize(("pulls", "says"), [(0, "went from 8 to 6"), (3, "entry 8 is not")])
def test_a_memory_that_was_put_back_is_told_at_once_and_stays_a_fault(
    event, friday, beadbag, pulls, says
):
    copy, logs = MEMORY.read_bytes(), set(Path("try/logs").iterdir())
    with ylvas_keeper() as keeper:
        keeper.do(actions.heal, False)
        keeper.do(actions.heal, False)
    event("collect")
    for path in set(Path("try/logs").glob("ylva*")) - logs:
        path.unlink()  # the list alone must be enough
    MEMORY.write_bytes(copy)
    with ylvas_keeper() as keeper:
        for _ in range(pulls):
            keeper.draw(PULL)
    assert says in event("collect")
    assert "put back" not in event("collect")
    assert "put-back" in findings(beadbag, exit=1)


def test_every_use_of_the_button_code_but_the_events_own_is_listed(event, friday, beadbag):
    event("update", "--moon", "full")
    event("collect")
    assert findings(beadbag, exit=0) == set()
    ask("set_moon", CODE, "new")
    ask("new_game", CODE)
    ask("unseal", CODE)
    write_roster("5,6", "6,6")
    event("update")  # which must not take that opening for its own
    event("collect")
    assert findings(beadbag, exit=0) == {"moon-change", "new-game", "seal-change"}
    said = beadbag("audit", "try/logs", "--list", LIST)
    assert said.count("with the button code") == 3 and "Moon: new" in said


@pytest.mark.parametrize(
    ("words", "gnosis"),
    [(("--moon", "full"), 3), (("--new-night",), 3), (("--moon", "full"), 4)],
    ids=["another moon", "the same moon", "a changed sheet"],
)
def test_a_new_night_ends_a_bead_fight_and_its_effects(event, beadbag, words, gnosis):
    def write(gnosis):
        gift = '"Hide (1 Will, toughness +1, for the fight)"'
        Path("roster.csv").write_text(f"Name,Will,Rage,Gnosis,Gifts\nYlva,5,6,{gnosis},{gift}\n")

    write(3)
    event("setup", "--moon", "new")
    with ylvas_keeper() as keeper:
        keeper.do(actions.hit, 1)
        keeper.draw(keeper.sheet.tests[0])
        assert keeper.state.fight and keeper.state.injured and keeper.state.effects
    write(gnosis)
    event("update", *words)
    with ylvas_keeper() as keeper:
        state = keeper.state
    assert (state.fight, state.injured, state.effects, state.wounds) == (False, False, (), 1)
    event("collect")
    assert findings(beadbag, exit=0) == set()
    assert '"nights": 0' in beadbag("audit", "try/logs", "--list", LIST, "--json")


def test_a_hit_that_is_owed_neither_stops_a_new_night_nor_is_dropped(event, friday):
    with ylvas_keeper() as keeper:
        keeper.do(actions.play, "dice")
        keeper.sheet = keeper.sheet.rated("stamina", 3)
        keeper.do(fight.struck, 2, "lethal")
    assert "up to date" in event("update", "--moon", "full")
    with ylvas_keeper() as keeper:
        assert (keeper.last.kind, keeper.state.hit_levels) == ("night", 2)
        keeper.sheet = keeper.sheet.rated("stamina", 3)
        keeper.draw(fight.soak_test(keeper.sheet, keeper.state))
        assert not keeper.state.hit_levels


def test_the_same_command_goes_on_with_a_night_until_it_is_collected(event, friday):
    def nights():
        return [entry.kind for entry in history("björn")].count("night")

    assert "Not updated: Ylva" in event("update", "--moon", "new", typed="\nq\n")
    assert "1 to go (Ylva)" in event("update", "--new-night")
    assert "--new-night begins another" in event("update", "--moon", "new")
    assert nights() == 1
    event("update", "--new-night")
    assert nights() == 2


def test_last_months_list_is_not_taken_for_this_events(event, friday, monkeypatch):
    first = LIST.read_bytes()
    monkeypatch.setattr(walks, "now", lambda: now() + timedelta(days=30))
    assert "0 of 2 are sealed" in event("setup", typed="y\nq\n")
    assert next(Path("try").glob("event-*.csv")).read_bytes() == first


def test_nor_is_a_list_of_mostly_other_characters(event, friday):
    rows = listing.read(LIST)
    listing.write(LIST, [*rows, Row("Tova", "", 7, 3, "")])
    Path("roster.csv").write_text("Name,Will,Rage\nYlva,5,6\nUlf,9,9\n")
    said = event("setup", typed="\nq\n")
    assert "has 2 characters who are not on this roster. Is this a new event?" in said
    assert [(row.name, row.seal) for row in listing.read(LIST)] == [("Ylva", ""), ("Ulf", "")]


def test_a_list_of_the_first_release_has_no_date_so_the_organiser_is_reminded(event):
    shutil.copytree(RELEASED, "try")
    Path("roster.csv").write_text(ROSTER + "Tova,7,2,\n", "utf-8")
    assert "For a new event, stop and give --new" in event("setup", typed="q\n")
    assert ylva().seal == "W157"


def test_the_first_events_logs_do_not_pass_for_the_seconds(event, friday, beadbag):
    event("setup", "--new", "--old-code", "UUDPDU", code="DDDDDD")
    assert "another event's" in beadbag("audit", "try/logs", "--list", LIST, exit=2)
    event("collect")
    assert findings(beadbag, exit=0) == set()
    said = beadbag("audit", "try/logs", exit=2)
    assert "a later event's logs" in said and "\nNot everything was seen." in said


def test_an_update_that_is_cut_short_goes_on(event, friday, monkeypatch):
    def unplugged(*_):
        raise Failed("It was unplugged.")

    opened = len(history()) + 1
    write_roster("5,6", "6,6")
    with monkeypatch.context() as patch:
        patch.setattr(preparing.Preparer, "_seal", unplugged)
        assert "Not updated: Ylva" in event("update", typed="\nq\n")
    event("update")
    assert (ylva().skill, ylva().seals[-1].first, history()[-1].state.wounds) == (6, opened, 2)


def test_a_seal_waits_for_a_list_that_a_spreadsheet_holds(event, monkeypatch):
    write, refusals = listing.write, [BadInput("Close it there.")]

    def held(path, rows):
        if rows[0].seal and refusals:
            raise refusals.pop()
        write(path, rows)

    monkeypatch.setattr(listing, "write", held)
    assert "is not on the list yet. Close it there." in event("setup", typed="\n\nq\n")
    assert ylva().seals[0].entry == len(history())


def test_an_event_of_the_first_release_goes_on(event, beadbag):
    shutil.copytree(RELEASED, "try")
    before = history()
    assert "Nothing had to change" in event("update", typed="\nq\n")
    assert ylva().seal == "W157"
    write_roster("5,6", "6,6")
    assert "Stop, and start again" in event("update", code="DDDDDD", typed="\nq\n")
    event("update", typed="\nq\n")
    assert "not the button code" in event("update", code="DDDDDD", exit=2)
    assert gist(history()[: len(before)]) == gist(before)
    assert (history()[-1].state.wounds, history()[-1].number) == (2, 1)
    assert [(seal.code, seal.skill) for seal in ylva().seals] == [("W157", 5), (ylva().seal, 6)]
    assert "1 of 2 logs are in try" in event("collect", typed="\nq\n")
    assert findings(beadbag, exit=1) & {"seal-differs", "bag-differs", "missing-device"} == {
        "missing-device"  # the fixture has no device for Björn
    }


def test_a_chronicle_says_what_changed_and_what_it_costs(beadbag, event):
    def run(line):
        words = [*line.split(), *["--rehearse", "try", "--code", "UUDPDU"] * ("event" in line)]
        return beadbag(*words, typed="\n")

    Path("pack").mkdir()
    rest = "rage = 4\nexperience = 30\n[attributes]\ncomposure = 2\nresolve = 2"
    Path("pack/a.toml").write_text(f'name = "Ylva"\ngame = "dice"\n{rest}')
    Path("pack/b.toml").write_text(f'name = "Sly"\ngame = "beads"\nplays_with = "bag"\n{rest}')
    assert "Skill" not in run("event setup pack --moon new")
    seal = ylva().seal
    run("award pack --experience 2 --glory 3")
    assert "changed" not in run("event update pack") and ylva().seal == seal
    for words in ("Ylva resolve", "Ylva brawl", "Ylva brawl", "Ylva Howl --level 1"):
        run(f"raise pack --character {words}")
    run("raise pack --character Sly rage --cost 3")
    assert run("event update pack").splitlines()[:10] == [
        "Sly has changed. `beadbag bags` prints their new card.",
        "  Rage 4 → 5",
        "  The price is yours to set.",
        "Ylva has a changed sheet.",
        "Ylva:",
        "  Brawl 0 → 2, for 5",
        "  Resolve 2 → 3, for 8",
        "  Will 4 → 5",
        "  Howl is new, at level 1, for 3 (or 5, if it is an outside Gift)",
        "  That costs 16 experience.",
    ]
    assert ylva().seal != seal and "→" not in run("event update pack")


def test_a_chronicles_list_goes_on_when_a_player_joins(event, friday, monkeypatch):
    event("update", "--moon", "full")
    rows_now = listing.read(LIST)
    first, last = rows_now[0].event.nights
    nights = (first._replace(began=first.began - timedelta(days=7)), last)
    listing.write(LIST, [replace(r, event=replace(r.event, nights=nights)) for r in rows_now])
    monkeypatch.setattr(walks, "now", lambda: now() + timedelta(days=7))
    Path("roster.csv").write_text(ROSTER + "Tova,7,2,\n", "utf-8")
    assert "2 of 3 are sealed" in event("setup", typed="\nq\n")
