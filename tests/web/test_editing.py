"""Making and editing a character, TOML sheets, and what happens between evenings."""

import tomllib

from beadbag_tools.web.links import character_link
from web.cast import BODIL, RUNA
from web.phones import run

HOSTILE = "<img src=x onerror=a()> Åsa 狼"


def test_a_newcomer_makes_a_character_through_a_reload_and_a_link(new_phone, host):
    phone = new_phone().open(host.url)
    phone.sees("This browser may clear your games")
    phone.tap("Make a character")
    phone.fill("Name", HOSTILE)
    phone.fill("Will", "11")
    phone.tap("More Rage", "Save")
    assert phone.text("main .fault") == "Will should be a whole number from 0 to 10, not 11."
    phone.fill("Will", "")
    phone.tap(
        "Attributes", *["More Composure"] * 2, *["More Resolve"] * 3, "More Wits", "More Will"
    )
    assert phone.page.input_value("#field-will") == "6"
    phone.tap("Less Will")
    assert phone.text(".fault") == ""

    phone.tap("Abilities")
    phone.page.get_by_label("An ability of your own").press_sequentially("Lawörtkunskap")
    phone.reload()
    phone.open(character_link(BODIL, host.url)).sees("Bodil", "h1")
    phone.tap("Characters", "Go on with it", "Nature", *["Less Rank"] * 3, "Passions")
    phone.fill("Passion 1", "Gone")
    phone.fill("Passion 1", "")
    phone.tap("Gifts, weapons", "+ Weapon")
    phone.page.keyboard.type("Axe")
    phone.tap("Save")
    phone.sees("Åsa", "h1")
    assert phone.game("<img")["sheet"] == {
        **{"name": HOSTILE, "rage": 1, "will": 5, "rank": 0, "abilities": {"Lawörtkunskap": 1}},
        "attributes": {"composure": 2, "resolve": 3, "wits": 1},
        "tests": [{"name": "Axe", "weapon": 0}],
    }
    assert phone.text("h1") == HOSTILE and phone.page.locator("img").count() == 0
    phone.tap("Menu", "Play dice", "Wits", "Lawörtkunskap")
    phone.draw()
    assert "#1 Wits + Lawörtkunskap" in phone.text(".result")


def test_editing_changes_only_what_was_edited(empty_phone):
    sheet = RUNA | {"Colors": {"Skill": "#40c0ff"}, "rules": "W20"}
    phone = empty_phone.take(sheet)
    phone.tap("Form", "Crinos", "Razor Claws")
    phone.draw()
    phone.tap("Menu", "Edit", "Rules", "Gifts, weapons", "Razor Claws")
    assert phone.page.input_value("[id='field-rules.preset']") == "W20"
    phone.page.fill("[id='field-tests.1.name']", "Long Claws")
    phone.tap("More Gnosis", "Cancel")
    assert "Long Claws is added Razor Claws is removed Gnosis: 3 → 4" in phone.text(".question")
    phone.tap("Stay", "Save")
    phone.sees("Long Claws", ".running")
    tests = [RUNA["tests"][0], RUNA["tests"][1] | {"name": "Long Claws"}]
    assert phone.game()["sheet"] == sheet | {"gnosis": 4, "tests": tests}
    assert phone.call("has", "Form: Crinos")


def test_awards_raises_and_rank_and_the_sheet_as_toml(phone, tmp_path):
    code = phone.seal()
    phone.tap("Runa")
    assert "Get of Fenris" in phone.text(".facts") and "Rank 2 is open" in phone.text(".notice")
    phone.tap("Take an award", "More Experience", "More Experience", "More Glory", "Take it")
    phone.tap("Strength")
    assert "Strength 3 → 4 costs 12 experience. You have 12." in phone.text(".question")
    phone.tap("Buy for 12")
    phone.sees("Sealed", "h2")
    assert phone.game()["status"]["seal"] == code

    phone.tap("OK", "Close", "Back", "Seal", "Break the seal", "Break it")
    phone.tap("Runa", "Strength", "Buy for 12", "Rank", "Buy for 0", "Learn")
    phone.fill("Name", "True Fear")
    phone.tap("Buy for 3")
    phone.sees("costs 3 experience, and Runa Flint has 0")
    phone.tap("OK", "Close", "Back")
    path = phone.download(tmp_path, "Menu", "Save as TOML")
    changed = {"experience": 0, "rank": 2, "temporary_renown": {"glory": 1}}
    changed["attributes"] = RUNA["attributes"] | {"strength": 4}
    assert tomllib.loads(path.read_text(encoding="utf-8")) == RUNA | changed
    run("check", path)

    typed = tmp_path / "typed.toml"
    text = (
        '# Hers\r\n"name" = "Åsa"\r\nwill = "6"\r\nrage = 2\r\n[abilities]\r\n"Örtkunskap" = 2\r\n'
    )
    for content, why in ((text + "= 3", "Line 7 is not TOML"), (text + "x = 11", "from 0 to 10")):
        typed.write_text(content, encoding="utf-8", newline="")
        phone.open_file(typed)
        phone.sees(why)
        phone.tap("OK")
    typed.write_text(text, encoding="utf-16", newline="")
    phone.open_file(typed)
    assert phone.game("Åsa")["sheet"] == {
        "name": "Åsa",
        "will": 6,
        "rage": 2,
        "abilities": {"Örtkunskap": 2},
    }
