"""Characters come by a link or a QR code, and go only when the player says so."""

import base64
import zlib

from beadbag_tools.sheets import EXAMPLES, example
from beadbag_tools.web.links import character_link
from web.cast import RUNA
from web.phones import run


def packed(data):
    return "#c=" + base64.b32encode(zlib.compress(data)).decode()


def paste(phone, text):
    phone.fill("Or paste the link", text)
    phone.tap("Use this link")


def test_a_bad_link_is_named_and_a_changed_one_says_what_it_changes(phone):
    phone.draw()
    kept, link = phone.games(), character_link(RUNA | {"rage": 4, "experience": 0})
    cases = {
        "https://example.org/": "has #c= in it",
        link[:-20]: "cut short",
        link[:-4]: "cut short",
        link[:-30] + "AB"[link[-30] == "A"] + link[-29:]: "cut short",
        "#c=": "cut short",
        "#c=" + "A" * 100_000: "100000 letters at most",
        packed(b" " * 3_000_000): "too large",
        packed(b"[" * 5000): "cut short",
        packed(b'{"format": 99, "sheet": {}}'): "newer",
        packed(b'{"format": 1, "sheet": {"name": "\xff", "will": 1, "rage": 1}}'): "No saved game",
        packed(b'{"format": 1, "sheet": {}, "moon": "blue"}'): "cut short",
        packed(b'{"format": 1, "roster": [7]}'): "should be a table",
        character_link(RUNA | {"rage": 11}): "rage: should be a whole number",
    }
    phone.tap("Characters", "Scan or paste")
    for text, why in cases.items():
        paste(phone, text)
        phone.sees(why, ".panel")
        phone.tap("OK")
    paste(phone, character_link(RUNA))
    assert phone.text("h1") == "Runa Flint" and phone.games() == kept

    phone.tap("Characters", "Scan or paste")
    paste(phone, f"Yours is <{link[:70]} {link[70:]}>. See you!")
    phone.sees("Experience: 10 → 0 Rage: 6 → 4", ".question")
    phone.tap("Update the sheet")
    assert phone.call("has", "Rage: 6 of 4") and phone.tests() == 1


def test_a_code_is_read_by_the_camera_or_from_a_picture_and_deleting_asks(empty_phone, tmp_path):
    for name in ("tabletop", "kinfolk"):
        run("link", EXAMPLES / f"{name}.toml", "--out", tmp_path / f"{name}.png")
    phone = empty_phone
    phone.page.evaluate(CAMERA, list((tmp_path / "tabletop.png").read_bytes()))
    phone.tap("Scan or paste", "Scan with the camera")
    phone.sees(example("tabletop")["name"], "h1")
    assert phone.page.evaluate("film.getTracks()[0].readyState") == "ended"
    phone.tap("Characters", "Scan or paste")
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Read a picture")
    chooser.value.set_files(tmp_path / "kinfolk.png")
    phone.sees(example("kinfolk")["name"], "h1")

    phone.draw()
    phone.tap("Menu", "Delete")
    assert "1 test" in phone.text() and "No backup holds" in phone.text()
    phone.tap("Keep")
    assert len(phone.games()) == 2
    phone.tap("Menu", "Delete", "Delete")
    phone.sees(example("tabletop")["name"], "h1")
    assert len(phone.games()) == 1


# A camera that sees the picture askew, on grey, and a little out of focus.
CAMERA = """async (png) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 960, height: 720 });
  const pen = canvas.getContext("2d");
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  navigator.mediaDevices.getUserMedia = async () => {
    window.film = canvas.captureStream();
    pen.fillStyle = "#777";
    pen.fillRect(0, 0, 960, 720);
    pen.filter = "blur(0.8px) contrast(0.7)";
    pen.setTransform(1, 0.12, -0.15, 1, 260, 60);
    pen.drawImage(picture, 0, 0, 520, 520);
    return film;
  };
}"""
