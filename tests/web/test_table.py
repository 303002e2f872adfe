"""The Storyteller's table."""

from web.phones import run

ROSTER = """Name,Game,Will,Rage,Dexterity,Wits,Stamina,Strength
Grim,dice,4,3,4,4,3,3
Skade,dice,4,3,1,1,3,3
"""


def order(phone):
    return phone.page.eval_on_selector_all(
        ".seat .total", "(boxes) => boxes.map((box) => `${box.ariaLabel.slice(14)} ${box.value}`)"
    )


def test_a_fight_from_a_roster_and_an_npc_of_a_few_pools(new_phone, host, tmp_path):
    (tmp_path / "npcs.csv").write_text(ROSTER, encoding="utf-8")
    run("link", tmp_path / "npcs.csv", "--table", "--out", tmp_path / "npcs.txt")
    phone = new_phone().open(host.url)
    phone.open_file(tmp_path / "npcs.txt")
    phone.tap("Add an NPC")
    phone.fill("Name", "Thug")
    phone.fill("Health levels", "0, 1")
    phone.tap("More Attack", "Save")
    phone.sees("Thug", ".seats")
    phone.tap("More of this one", within="[aria-label=Thug]")
    phone.tap("4", "Players")
    phone.fill("Player 1", "Ylva")
    phone.tap("Done")

    phone.draw()  # each game proves the random source before its first draw
    phone.call("dice", 9, 9, 1, 2, 3, 4, 5)
    phone.draw()
    phone.fill("Initiative of Ylva", "12")
    phone.page.keyboard.press("Enter")
    thugs = ["Thug 5 10", "Thug 4 9", "Thug 3 8", "Thug 2 7", "Thug 6"]
    assert order(phone) == ["Grim 17", "Ylva 12", "Skade 11", *thugs]
    assert phone.call("misfits") == []
    phone.tap("Next", "Next")
    phone.reload()
    assert "Acting now Skade" in phone.text(".turns")

    row, before = "[aria-label='Thug 2']", phone.taps
    phone.tap("Attack", within=row)
    phone.call("dice", 8, 8, 8, 2, 2, 2)
    phone.draw()
    assert phone.taps - before == 2 and "3 of 6 dice" in phone.text(".result")
    phone.tap("Clear")
    phone.tap("Damage", within=row)
    phone.draw()
    assert "of 6 dice" in phone.text(".result") and "Attack damage" in phone.text(".result")
    phone.tap("Soak a hit", within=row)
    phone.tap("3", "Next turn")
    phone.sees("Thug 2: The hit comes first.", ".question")
    phone.tap("OK")
    assert "Acting now Grim" in phone.text(".turns")
    phone.tap("Soak 3", within=row)
    phone.call("dice", 8, 2, 2)
    phone.draw()
    assert "Hurt −1" in phone.text(row)

    phone.tap("Menu", "End the fight for all")
    assert not any(game["status"]["fight"] for game in phone.games())
    phone.open_file(tmp_path / "npcs.txt")
    assert len(phone.games()) == 7
