"""How many taps each job takes, counted as the job is done."""

from contextlib import contextmanager

from web.cast import BODIL


@contextmanager
def at_most(phone, taps):
    before = phone.taps
    yield
    assert phone.taps - before <= taps


def test_ordinary_rolls(phone):
    phone.by_finger = True
    with at_most(phone, 3):
        phone.tap("Wits", "Alertness")
        assert "Wits 3 + Alertness 2 Success: 96.9%" in phone.text(".says")
        phone.call("dice", 10, 7, 6, 5, 1)
        phone.draw()
    assert "3 SUCCESS #1 Wits + Alertness 10 7 6 5 1 3 of 5 dice, diff 6" in phone.text(".result")
    with at_most(phone, 4):
        phone.tap("Strength", "Law", "Difficulty 8")
        phone.draw()
    assert "of 3 dice, diff 8" in phone.text(".result")
    with at_most(phone, 5):
        phone.tap("Dexterity", "Stealth", "Difficulty 7", "+ Will")
        phone.draw()
    assert "of 8 dice, diff 7" in phone.text(".result") and phone.call("has", "Will: 4 of 5")
    with at_most(phone, 5):
        phone.tap("Stealth", "Wits", "Difficulty 5", "Forests")
        phone.call("dice", 10, 2, 2, 2, 2)
        phone.draw()
    assert "2 SUCCESS #4 Wits + Stealth" in phone.text(".result")
    with at_most(phone, 1):
        phone.draw()
    assert "#5 Wits + Stealth" in phone.text(".result")
    with at_most(phone, 2):
        phone.tap("Strength + Law")
        phone.draw()
    assert "#6 Strength + Law" in phone.text(".result") and "diff 8" in phone.text(".result")


def test_two_rounds_of_a_fight(phone):
    def strike():
        phone.call("dice", *[7] * 30)
        phone.draw()
        phone.draw()
        assert "Klaive damage" in phone.text(".result")

    def soak_three():
        phone.tap("Wounds", "3")
        phone.call("dice", 7, 7, *[2] * 10)
        phone.draw()
        assert "TOOK 1" in phone.text(".result")

    with at_most(phone, 16):
        phone.tap("Initiative")
        phone.draw()
        phone.tap("Gain 1 Rage", "Instant Crinos", "Extra action", "Klaive")
        strike()
        strike()
        soak_three()
    assert phone.call("has", "Rage: 5 of 6") and phone.call("has", "Form: Crinos")
    with at_most(phone, 9):
        phone.tap("Next turn", "Klaive")
        strike()
        soak_three()
    assert phone.call("has", "Wounds: Hurt, penalty 1, 2 lethal")


def test_beads_and_bookkeeping(empty_phone):
    phone = empty_phone.take(BODIL)
    for number, (name, title) in enumerate(
        [("Gnosis",) * 2, ("Howl",) * 2, ("Axe",) * 2, ("4", "Pull 4")]
    ):
        with at_most(phone, 2):
            phone.tap(name, within="main")
            phone.draw()
        assert f"#{number + 1} {title}" in phone.text(".result")
    for taps, shown in (
        (("Form", "Lupus"), "Form: Lupus"),
        (("Will:", "Spend Will"), "Will: 3 of 5"),
        (("Wounds", "Aggravated", "2"), "Wounds: Hurt, penalty 1, 2 aggravated"),
        (("Undo",), "Wounds: Unhurt"),
    ):
        with at_most(phone, 3):
            phone.tap(*taps)
        assert phone.call("has", shown)
