"""A saved file cannot draw again under the seal, and a link brings the event's moon."""

import itertools
import json
import zlib
from datetime import UTC, datetime, timedelta

from beadbag.keeper.sealing import CODE_BUTTONS
from beadbag_tools.web.links import character_link, night_text
from web.cast import BODIL
from web.phones import CODE, logged, run

FRIDAY = datetime(2026, 10, 2, 18, tzinfo=UTC)


def codes_given_away(journal):
    everything = json.dumps(journal)
    codes = [" ".join(code) for code in itertools.product(CODE_BUTTONS, repeat=6)]
    locks = {code: f"{zlib.crc32(code.encode(), journal['salt']):08x}" for code in codes}
    return [code.upper() for code in codes if locks[code] in everything]


def test_no_file_keeps_or_mends_a_seal_or_gives_its_code_away(phone, tmp_path):
    unsealed = phone.download(tmp_path, "Menu", "Save to a file").rename(tmp_path / "unsealed.txt")
    code = phone.seal()
    phone.draw()
    sealed = phone.download(tmp_path, "Menu", "Save to a file")
    assert codes_given_away(phone.game()["journal"]) == [" ".join(CODE)]
    assert codes_given_away(json.loads(sealed.read_bytes())["games"][0]["game"]["journal"]) == []
    phone.open_file(sealed)
    phone.sees("here already")
    phone.tap("OK", "Back")
    phone.draw()
    assert phone.text(".seal") == code

    for path, tests in ((sealed, "1 test"), (unsealed, "0 tests")):
        phone.open_file(path)
        phone.sees(f"In the file: Homid · Unhurt · Will 5/5 · {tests}", ".question")
        phone.tap("Replace")
        phone.sees("BROKEN", ".seal")
        phone.tap("Menu", "History")
        assert "Brought back from a file" in phone.sees("Sheet: Runa") and code not in phone.text()
        phone.tap("Back")


def test_links_begin_each_night_once_and_all_else_takes_the_code(empty_phone, tmp_path):
    nights = [(FRIDAY + timedelta(days), moon) for days, moon in enumerate(("new", "full", "full"))]
    links = [character_link(BODIL, empty_phone.page.url, moon, night) for night, moon in nights]
    phone = empty_phone.open(links[0])
    code = phone.seal()
    for link in (links[1], links[0], links[2], links[2]):
        phone.open(link)
    phone.take(BODIL | {"rage": 9}).sees("Bodil is sealed")
    assert phone.call("names", "") == ["Close", "OK"]
    phone.tap("OK", "Frenzy")
    phone.draw()
    assert "#1 Frenzy" in phone.text(".result")  # with no star

    phone.tap("Menu", "Moon", "New", *CODE, "Menu", "New game", "New game", *["PULL"] * 6)
    phone.sees("Wrong code")
    phone.tap("OK")
    log = phone.download(tmp_path, "Menu", "Share log")
    first = json.loads(log.read_text(encoding="utf-8").splitlines()[0].removeprefix("beadbag:"))
    assert log.name.endswith(f"-log-{datetime.fromisoformat(first['shared']):%Y%m%d-%H%M%S}.txt")
    lines = logged(log)
    begun = [(line["text"], line["state"]["moon"]) for line in lines if line["event"] == "night"]
    assert begun == [(night_text(night), moon) for night, moon in nights]
    assert [(line["event"], line["seal"]) for line in lines[-2:]] == [
        ("moon", code),
        ("guess", code),
    ]
    assert "No fault" in run("audit", log)
