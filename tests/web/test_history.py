"""The second release's storage, files and links open whole; and no entry is ever let go."""

import json

from web.phones import CODE, RELEASED, STORE_AS_RELEASED, logged

STORAGE = json.loads((RELEASED / "storage.json").read_bytes())
LINKS = json.loads((RELEASED / "links.json").read_bytes())
NAMES = {"sealed": "Signe", "open": "Tova", "broken": "Tove", "long": "Old Sigrid"}
DRAW_MANY = """async (count) => {
  for (let done = 0; done < count; done++) {
    document.querySelector(".draw").click();
    await hand.settled();
  }
}"""


def records(path):
    return [line["record"] for line in logged(path)]


def shared_log(phone, folder, name):
    phone.tap("Characters", name)
    return phone.download(folder, "Menu", "Share log")


def test_released_storage_opens_whole_and_a_backup_keeps_every_entry(new_phone, host, tmp_path):
    phone = new_phone()
    phone.go(host.url + "credits.txt")
    phone.page.evaluate(STORE_AS_RELEASED, STORAGE)
    assert phone.open(host.url).text("h1") == "Old Sigrid"  # who was played last
    for what, name in NAMES.items():
        assert records(shared_log(phone, tmp_path, name)) == records(RELEASED / f"{what}-log.txt")
    phone.page.evaluate(DRAW_MANY, 10)  # which takes it past a FRAM's 506 entries, and a page's end
    long = records(phone.download(tmp_path, "Menu", "Share log"))
    assert long[:-10] == records(RELEASED / "long-log.txt")

    phone.tap("Characters", "Signe")
    assert phone.text(".seal") == "ASSC" and "#3 Will" in phone.text(".result")
    assert phone.game("Signe")["sheet"]["gnosis"] == 7  # as its buttons had set it
    phone.tap("Seal", "Open the seal", *CODE)
    assert phone.text(".seal") == ""
    phone.open(host.url + LINKS["open"][LINKS["open"].index("#") :]).sees("Tova", "h1")
    assert len(phone.games()) == 4

    backup = phone.download(tmp_path, "Characters", "Back up all")
    phone.sees("No play is waiting")
    phone.tap("Old Sigrid", "Menu", "History", "Clear the history", "Clear it")
    assert len(records(phone.download(tmp_path, "Menu", "Share log"))) == 1
    phone.open_file(backup)
    phone.tap("Replace")
    assert records(shared_log(phone, tmp_path, "Old Sigrid"))[:-1] == long


def test_released_files_come_back_whole_and_a_bad_one_is_named(empty_phone, tmp_path):
    phone = empty_phone
    for what, seal, added in (("sealed", "BROKEN", 2), ("open", "", 1), ("broken", "BROKEN", 1)):
        phone.open_file(RELEASED / f"{what}-game.txt")
        phone.sees(NAMES[what], "h1")
        assert phone.text(".seal") == seal
        kept = records(phone.download(tmp_path, "Menu", "Share log"))
        assert kept[:-added] == records(RELEASED / f"{what}-log.txt")

    path = tmp_path / "bad.txt"
    old = (RELEASED / "open-game.txt").read_bytes()
    new = phone.download(tmp_path, "Menu", "Save to a file").read_bytes()
    games = phone.games()
    for content, why in (
        (old.replace(b"AAAA", b"AAAB", 1), "A damaged game"),
        (new.replace(b'"rage":0', b'"rage":9').replace(b"Tove", b"Tora"), "A damaged game"),
        (new[:-40], "A damaged game"),
        (new.replace(b'"format":2', b'"format":3'), "A newer game"),
        ((RELEASED / "open-log.txt").read_bytes(), "That is a log"),
        (b"Name,Will\nYlva,5\n", "make a link with"),
        (b"\x89PNG\r\n", "not text"),
        (b"", "empty"),
        (b"\xef\xbb\xbf" + new.replace(b"\n", b"\r\n"), "here already"),
    ):
        path.write_bytes(content)
        phone.open_file(path)
        phone.sees(why, ".panel")
        phone.tap("OK")
    assert phone.games() == games
