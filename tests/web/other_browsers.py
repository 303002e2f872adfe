"""The page's main paths in Firefox and WebKitGTK. `.ci/run` runs them, and `run.py test` does not.

They need `pip install ".[browsers]"`, geckodriver, WebKitWebDriver and a display.
"""

import json
import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions import interaction
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

from beadbag_tools.web.links import character_link, roster_link
from beadbag_tools.web.site import with_worker
from web.cast import BODIL, RUNA
from web.phones import CODE, HAND, PATIENCE_MS, RELEASED, STORE_AS_RELEASED, Hand, logged

CALL = """const [job, details, done] = arguments;
const answer = (async () => window.hand[job](...details))();
answer.then((value) => done({ value }), (why) => done({ why: `${why}` }));"""
# Neither driver can work a file dialog or fetch a download, so files pass through the page.
CATCH_FILES = """const make = URL.createObjectURL;
URL.createObjectURL = (file) => make(window.handedOver = file);
HTMLAnchorElement.prototype.click = () => {};
HTMLInputElement.prototype.click = function () {
  const chosen = new DataTransfer();
  chosen.items.add(window.handedOver);
  this.files = chosen.files;
  this.dispatchEvent(new Event("change"));
};"""
READ_THE_FILE = """
const look = () => window.handedOver?.text().then(arguments[0]) ?? setTimeout(look);
look();"""


def installed(*names):
    """Selenium is always given a path, so that it never fetches a browser or a driver itself."""
    paths = [path for path in map(shutil.which, names) if path]
    return paths[0] if paths else pytest.skip(f"there is no {names[0]} on PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # it has no business but with 127.0.0.1
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    # With no graphics card, it draws in software.
    plainly = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=plainly)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Other(Hand):
    by_finger = True

    def __init__(self, driver, pointer):
        self.driver, self._pointer = driver, pointer

    def call(self, job, *details):
        answer = self.driver.execute_async_script(CALL, job, details)
        assert "why" not in answer, answer["why"]
        return answer.get("value")

    def touch(self, x, y):
        finger = ActionBuilder(self.driver, PointerInput(self._pointer, "finger"), duration=0)
        finger.pointer_action.move_to_location(x, y).pointer_down().pointer_up()
        finger.perform()

    def go(self, url):
        self.driver.get(url)

    def reload(self):
        url = self.driver.current_url  # Firefox's driver would refresh past the service worker
        self.go("about:blank")
        self.open(url)

    def download(self, path, *names):
        self.driver.execute_script(CATCH_FILES + "window.handedOver = null;")
        self.tap(*names)
        path.write_text(self.driver.execute_async_script(READ_THE_FILE), encoding="utf-8")
        return path


@pytest.fixture(scope="module")
def site(site):
    """With the hand in it, since a driver's scripts would get their own copies of the modules."""
    page = site["index.html"].replace(b"</title>", b'</title><script src="hand.js"></script>')
    return with_worker(site | {"index.html": page, "hand.js": f"({HAND})({PATIENCE_MS})".encode()})


@pytest.fixture(scope="module", params=[firefox, webkit])
def other(request, site):
    with request.param() as driver:
        driver.set_script_timeout(2 * PATIENCE_MS / 1000)
        driver.set_window_size(500, 850)
        touches = request.param is firefox  # WebKitGTK's driver has only a mouse
        yield Other(driver, interaction.POINTER_TOUCH if touches else interaction.POINTER_MOUSE)


def test_a_sealed_evening_with_dice(other, host, tmp_path):
    other.open(character_link(RUNA, host.url, "full")).sees("Runa")
    code = other.seal()
    other.tap("Wits", "Alertness", "Difficulty 7")
    other.call("dice", 10, 7, 6, 5, 1)
    other.draw()
    other.tap("", pause=150)
    other.sees("#1 Wits + Alertness", ".result")
    assert "2 of 5 dice, diff 7" in other.text(".result") and other.call("misfits") == []

    other.tap("Initiative")
    other.draw()
    other.tap("Gain 1 Rage", "Instant Crinos", "Klaive")
    other.call("dice", *[7] * 6)
    other.draw()
    other.draw()
    other.tap("Wounds", "Aggravated", "9")
    other.draw()
    result = other.sees("#5 Soak", ".result")
    other.reload()
    assert other.text(".result") == result and other.text(".seal") == code
    log = logged(other.download(tmp_path / "log.txt", "Menu", "Share log"))
    assert [line["text"] for line in log if line["event"] == "roll"][-2:] == [
        "Klaive damage",
        "Soak",
    ]

    other.download(tmp_path / "backup.txt", "Characters", "Back up all")
    other.tap("Runa Flint", "Menu", "Delete", "Delete", "Open a file")
    other.sees("BROKEN", ".seal")
    assert other.tests() == 5


def test_the_form_a_pull_and_the_table(other, host):
    other.open(host.url).tap("Make a character")
    other.driver.find_element("id", "field-name").send_keys("Åsa")
    other.reload()
    other.tap("More Will", "More Will", "More Rage", "Save", "4")
    other.draw()
    assert "#1 Pull 4" in other.text(".result") and other.game("Åsa")["sheet"]["will"] == 2
    other.tap("Menu")
    other.driver.execute_async_script("onpopstate = () => arguments[0](); history.back();")
    assert not other.call("has", "Pocket lock")

    other.open(roster_link([RUNA, RUNA | {"name": "Runa 2"}, BODIL], host.url)).sees("Runa 2")
    other.draw()
    assert "Acting now" in other.text(".turns") and other.tests() == 3


def test_the_second_releases_storage_opens_and_the_page_starts_offline(other, host):
    other.go(host.url + "credits.txt")
    storage = json.loads((RELEASED / "storage.json").read_bytes())
    other.driver.execute_async_script(
        f"({STORE_AS_RELEASED})(arguments[0]).then(arguments[1])", storage
    )
    other.open(host.url).tap("Characters")
    other.sees("Ready to play offline")
    other.tap("Signe")
    host.publish({})
    other.reload()
    other.draw()
    assert "#4 Will" in other.text(".result") and other.text(".seal") == "ASSC"
    other.tap("Seal", "Open the seal", *CODE)
    assert other.text(".seal") == ""
