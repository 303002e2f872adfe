"""A phone's browser on a site served from loopback."""

import json
import os
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

from click.testing import CliRunner

from beadbag_tools.cli import beadbag
from beadbag_tools.web.links import character_link
from beadbag_tools.web.server import Site

CHROMIUM = os.environ.get("BEADBAG_CHROMIUM") or shutil.which("chromium")
LAUNCH = {
    "executable_path": CHROMIUM,
    "args": [
        # Half of each new window's cost is an address bar and a graphics card that nobody sees.
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
        "--disable-gpu",
        "--disable-software-rasterizer",
        "--process-per-site",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
}
PHONE = {
    "viewport": {"width": 320, "height": 568},
    "device_scale_factor": 1,
    "is_mobile": True,
    "has_touch": True,
}
PATIENCE_MS = int(os.environ.get("BEADBAG_PATIENCE_MS", 60_000))
PATH = "some/where/"  # the site must work at any path
HAND = (Path(__file__).parent / "hand.js").read_text(encoding="utf-8")
RELEASED = Path(__file__).parent / "second_release"
CODE = ("UP", "DOWN", "DOWN", "UP", "UP", "DOWN")  # also that of the released sealed game
STORE_AS_RELEASED = """({ games, localStorage: small }) => new Promise((done) => {
  Object.assign(localStorage, small);
  const request = indexedDB.open("beadbag", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("games", { keyPath: "id" });
    for (const game of games) store.put(game);
  };
  request.onsuccess = () => done(request.result.close());
})"""


def run(*words, code=0):
    done = CliRunner().invoke(beadbag, [str(word) for word in words])
    assert done.exit_code == code, done.output
    return done.stdout


def logged(path):
    return [json.loads(line) for line in run("log", path, "--json").splitlines()]


class Host:
    def __init__(self, server):
        self._server = server
        self.origin = f"http://127.0.0.1:{server.server_port}/"
        self.url = self.origin + PATH

    def publish(self, files):
        self._server.files = {PATH + name: content for name, content in files.items()}


@contextmanager
def hosting(files):
    with Site({}, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        host = Host(server)
        host.publish(files)
        try:
            yield host
        finally:
            server.shutdown()


class Hand:
    """A player's hand and eyes, in any browser. A browser gives it `call`, `touch` and `go`."""

    taps = 0
    by_finger = False  # real touches take far longer, so only the tests of touch use them

    def open(self, url):
        self.go(url)
        self.call("ready")
        return self

    def tap(self, *names, within="", pause=1000):
        """Each control by how its name begins, `pause` ms after the last. "" is the draw button."""
        self.taps += len(names)
        if not self.by_finger:
            return self.call("click", names, within)
        for name in names:
            self.touch(*self.call("aim", name, within, pause))
            self.call("settled")

    def draw(self):
        self.tap("")

    def text(self, selector=""):
        return self.call("text", selector)

    def sees(self, text, selector=""):
        return self.call("sees", text, selector)

    def game(self, name=""):
        """As it is on the disk."""
        return next(game for game in self.games() if game["status"]["name"].startswith(name))

    def games(self):
        return self.call("games")

    def tests(self):
        return sum(game["status"]["tests"] for game in self.games())

    def seal(self):
        self.tap("Menu", "The seal", "Seal it", *CODE, *CODE, "OK")
        return self.text(".seal")


class Phone(Hand):
    """One tab of Chromium."""

    def __init__(self, page):
        self.page, self.errors = page, []
        page.add_init_script(f"({HAND})({PATIENCE_MS})")
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(error))

    def call(self, job, *details):
        return self.page.evaluate("([job, details]) => hand[job](...details)", [job, details])

    def touch(self, x, y):
        self.page.touchscreen.tap(x, y)

    def go(self, url):
        self.page.goto(url)

    def take(self, sheet):
        return self.open(character_link(sheet, self.page.url))

    def reload(self):
        self.page.reload()
        self.call("ready")

    def fill(self, label, text):
        self.page.locator(".layer:not([inert])").get_by_label(label, exact=True).last.fill(text)

    def download(self, folder, *names):
        with self.page.expect_download() as coming:
            self.tap(*names)
        path = folder / coming.value.suggested_filename
        coming.value.save_as(path)
        return path

    def open_file(self, path):
        if not self.call("has", "Open a file"):
            self.tap("Characters")
        with self.page.expect_file_chooser() as chooser:
            self.tap("Open a file")
        self.call("expectChange")
        chooser.value.set_files(path)
        self.call("changed")
