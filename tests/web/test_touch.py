"""No draw that was not meant and no tap that is lost, by finger, keyboard or Back."""

import math

from beadbag_tools.web.links import character_link
from web.cast import BODIL, RUNA

# The ways from the sheet to each other screen.
SCREENS = (
    ("Form",), ("Will:",), ("Rage:",), ("Wounds",), ("Options",), ("Step sideways",), ("Menu",),
    ("Menu", "Correct"), ("Menu", "Moon"), ("Menu", "The seal", "Seal it"), ("Menu", "Settings"),
    ("Menu", "History"), ("Menu", "Delete"), ("Runa",), ("Runa", "Learn"),
    ("Runa", "Take an award"), ("Characters",), ("Characters", "Scan"),
    ("Menu", "Edit", "Gifts, weapons", "Klaive", "Specialties", "Nature"),
    ("Menu", "More of"), ("Menu", "Players"), ("Add an NPC",), ("Wounds",),  # at the table
)  # fmt: skip


def finger(phone, *points):
    """Down at the first point, through the others, and up."""
    tools = phone.page.context.new_cdp_session(phone.page)
    phone.call("skip", 1000)
    for at, (x, y) in enumerate(points):
        touch = {"x": x, "y": y, "radiusX": 12, "radiusY": 12}
        kind = "touchMove" if at else "touchStart"
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [touch]})
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tools.detach()
    phone.call("settled")


def double_tap(phone, x, y):
    for pause in (1000, 150):
        phone.call("skip", pause)
        phone.touch(x, y)
        phone.call("settled")


def go_home(phone):
    while phone.page.locator(".layer").count() > 1:
        phone.page.keyboard.press("Escape")


def test_near_misses_swipes_and_double_taps_draw_nothing_more(phone):
    phone.by_finger = True
    phone.tap("Wits")
    x, y = phone.call("aim", "", "", 0)
    reach = phone.page.locator(".draw").bounding_box()["width"] / 2 + 2
    for turn in (0, 0.125, 0.25, 0.375, 0.5):
        finger(
            phone, (x + reach * math.sin(turn * math.tau), y - reach * math.cos(turn * math.tau))
        )
    finger(phone, (x, y), (x, y - 30))
    finger(phone, (x, y), (x - 25, y), (x, y))
    finger(phone, (x - 60, y - 30), (x - 30, y), (x, y))
    assert phone.tests() == 0
    phone.draw()
    for pause in (80, 400):
        phone.tap("", pause=pause)
    assert phone.tests() == 1
    phone.tap("", pause=200)  # this one comes 680 ms after the draw
    assert phone.tests() == 2

    phone.call("skip", 1000)
    phone.page.evaluate("addEventListener('touchend', () => hand.skip(900), { once: true })")
    phone.draw()  # its click comes late, as on a busy phone
    assert phone.tests() == 3

    phone.tap("Will:", "Spend Will")
    phone.tap("Undo")
    phone.tap("Initiative")
    phone.draw()
    double_tap(phone, *phone.call("aim", "Next turn", "main", 0))
    phone.tap("Menu", "History")
    assert phone.text().count("Next turn") == 1


def test_every_screen_fits_a_finger_and_a_double_tap_on_it_draws_nothing(phone):
    phone.tap("Wits")
    phone.draw()
    assert phone.call("misfits") == []
    over_the_draw_button = phone.call("aim", "", "", 0)
    for way in SCREENS:
        phone.tap(*way)
        assert phone.call("misfits") == [], way
        # The first tap may close the screen, and leave the draw button under the second.
        double_tap(phone, *over_the_draw_button)
        go_home(phone)
        assert phone.tests() == 1, way


def test_quick_taps_all_count_even_during_a_save(phone):
    phone.by_finger = True
    for name in ("Wits", "Alertness", "Difficulty 7", "Difficulty 8", ""):
        phone.tap(name, pause=120)
    assert "#1 Wits + Alertness" in phone.text(".result") and "diff 8" in phone.text(".result")
    phone.tap("Options")
    for _ in range(3):
        phone.tap("More Bonus dice", pause=120)
    assert "8 dice" in phone.text(".says")
    phone.tap("Done")
    phone.page.evaluate("""() => {
      const tap = (label) => document.querySelector(`[aria-label^="${label}"]`).click();
      tap("Roll");
      return Promise.resolve().then(() => ["Strength", "Brawl"].forEach(tap));
    }""")
    phone.call("settled")
    assert phone.tests() == 2 and "Strength + Brawl" in phone.text(".says")


def test_it_fits_on_its_side_on_a_tablet_and_with_large_text(new_phone, host):
    phone = new_phone().open(character_link(RUNA, host.url))
    phone.call("dice", *[7] * 5)
    phone.tap("Klaive")
    phone.draw()
    tools = phone.page.context.new_cdp_session(phone.page)
    for width, height, letters in ((568, 320, 16), (1024, 768, 16), (320, 568, 28)):
        tools.send("Page.setFontSizes", {"fontSizes": {"standard": letters}})
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.wait_for_selector(".play.wide" if width > 320 else ".play:not(.wide)")
        assert phone.call("misfits") == []
        box = phone.page.locator(".draw").bounding_box()
        assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height


def test_a_keyboard_plays_and_a_screen_reader_is_told(empty_phone):
    phone = empty_phone.take(BODIL)
    page = phone.page
    page.get_by_role("button", name="Axe").press("Enter")
    page.get_by_role("button", name="Pull Axe, 5 beads").focus()
    for _ in range(3):  # a key that is held repeats
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    phone.call("settled")
    assert phone.tests() == 1
    assert page.text_content("#spoken").startswith("Number 1, Axe: ")
    page.get_by_role("button", name="Form: Homid").press("Space")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    assert page.get_by_role("dialog").locator(":focus").inner_text().startswith("Homid")
    page.keyboard.press("Escape")
    assert page.get_attribute(":focus", "aria-label") == "Form: Homid"


def test_back_goes_one_step_and_what_was_put_away_stays_away(own_phone, host):
    phone = own_phone

    def back():
        phone.page.evaluate("new Promise((done) => { onpopstate = done; history.back(); })")

    phone.tap("Wits")
    phone.draw()
    phone.tap("Strength", "Runa", "Take an award")
    for gone in ("Take it", "Learn something new", "Clear", "Put the result away"):
        assert phone.call("has", gone)
        back()
        assert not phone.call("has", gone)
    phone.reload()
    assert phone.text(".result") == "" and phone.page.url == host.url

    phone.tap("Menu", "Pocket lock", "1", "3", "2", "3")
    back()
    phone.reload()
    assert phone.text("h1") == "Locked"
    phone.tap("1", "2", "3")
    assert phone.text("h1") == "Runa Flint"
