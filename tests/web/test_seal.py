"""A saved file cannot draw again under the seal, and a link brings the event's moon."""

import base64
import itertools
import json
import zlib
from datetime import UTC, datetime, timedelta
from pathlib import Path

from beadbag.keeper.sealing import CODE_BUTTONS
from beadbag_tools.web.links import character_link, night_text
from characters import YLVA
from web.test_characters import download, run

RELEASED = Path(__file__).parent / "second_release"
FRIDAY = datetime(2026, 10, 2, 18, tzinfo=UTC)


def seal(phone):
    phone.menu("Game", "Seal")
    for _ in range(12):
        phone.settled(lambda: phone.page.keyboard.press("ArrowUp"))


def bring_back(phone, path, replace=True):
    phone.page.set_input_files("#game-file", path)
    if replace:
        phone.told("Replace")
        phone.answer("Replace")
    phone.page.wait_for_selector("#characters", state="hidden")


def entries(phone, folder, name):
    phone.tap("Characters")
    log = download(phone, f"Share log: {name}", folder)
    return [json.loads(line) for line in run("log", log, "--json").splitlines()]


def codes_given_away(path):
    memory = base64.b64decode(json.loads(path.read_bytes())["memory"])
    salt = int.from_bytes(memory[6:10], "big")
    codes = [" ".join(code) for code in itertools.product(CODE_BUTTONS, repeat=6)]
    return [code for code in codes if zlib.crc32(code.encode(), salt).to_bytes(4, "big") in memory]


def test_a_released_file_comes_back_whole_with_its_seal_broken(phone, tmp_path):
    assert codes_given_away(RELEASED / "sealed-game.txt") == ["up down down up up down"]
    phone.tap("Characters")
    bring_back(phone, RELEASED / "sealed-game.txt", replace=False)
    assert phone.pull(4)[0].endswith("BROKEN")
    before = run("log", RELEASED / "sealed-log.txt", "--json").splitlines()
    kept = [entry["record"] for entry in entries(phone, tmp_path, "Signe")[:-3]]
    assert kept == [json.loads(line)["record"] for line in before]
    assert codes_given_away(download(phone, "Save file: Signe", tmp_path)) == []


def test_no_file_keeps_or_mends_a_seal(phone, tmp_path):
    phone.tap("Characters")
    unsealed = download(phone, "Save file", tmp_path).rename(tmp_path / "unsealed.txt")
    phone.tap("Done")
    seal(phone)
    phone.tap("Characters")
    sealed = download(phone, "Save file", tmp_path)
    assert codes_given_away(sealed) == []
    phone.tap("Done")
    assert "BROKEN" not in phone.pull(1)[0]
    for path in (sealed, unsealed):
        phone.tap("Characters")
        bring_back(phone, path)
        assert phone.pull(1)[0].endswith("BROKEN")


def test_links_begin_each_night_once_on_a_sealed_phone(new_phone, host, tmp_path):
    nights = [(FRIDAY + timedelta(days), moon) for days, moon in enumerate(("new", "full", "full"))]
    links = [character_link(YLVA, host.url, moon, night) for night, moon in nights]
    phone = new_phone().open(links[0])
    seal(phone)
    for link in (links[1], links[0], links[2], links[2]):
        phone.page.evaluate(
            "(link) => import('./characters.js').then((c) => c.takeLink(link))", link
        )
    phone.tap("Characters")
    log = download(phone, "Share log", tmp_path)
    shared = json.loads(log.read_text(encoding="utf-8").splitlines()[0].removeprefix("beadbag:"))
    assert log.name.endswith(f"-log-{datetime.fromisoformat(shared['shared']):%Y%m%d-%H%M%S}.txt")
    lines = [json.loads(line) for line in run("log", log, "--json").splitlines()]
    begun = [(line["text"], line["state"]["moon"]) for line in lines if line["event"] == "night"]
    assert begun == [(night_text(night), moon) for night, moon in nights]
    assert lines[-1]["seal"] not in ("", "BROKEN")
