"""The phone's page against its budgets, in the Chromium on PATH, at a phone's size.

Times are the clock's, so run it on an idle machine. It prints the load. A touch is timed from the
finger's lifting to the first frame that shows its answer, with no reveal. Exits with 1 if a budget
is missed.
"""

import gzip
import os
import shutil
import statistics
import sys
import tempfile
import threading
from collections.abc import Callable
from typing import Any

import psutil
from playwright.sync_api import CDPSession, Page, sync_playwright

from beadbag_tools.sheets import example
from beadbag_tools.web.links import character_link, roster_link
from beadbag_tools.web.server import Site
from beadbag_tools.web.site import site_files

STARTS, TOUCHES, ENTRIES, CHARACTERS, IDLE_MS = 5, 15, 5000, 30, 3000
MOST_KB = 650
BUDGETS_MS = {1: (1000, 50), 4: (4000, 150)}  # by how much the processor is slowed: start, touch
FLAGS = [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",  # the address bar's own pages
    "--disable-gpu",  # or a machine with none would imitate one, slowly
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
SHEET = example("tabletop") | {"game": "dice"}

INSTRUMENTS = """
// The page takes a second draw within 600 ms for a double tap, so its events are set apart.
const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
let skipped = 0;
const later = { get() { return stamp.call(this) + skipped; } };
Object.defineProperty(Event.prototype, "timeStamp", later);

const painted = (holds) => new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!holds()) return;
    observer.disconnect();
    // A task that is posted from a frame's callback runs when that frame has been painted.
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { subtree: true, childList: true, characterData: true });
});
window.ready = painted(() => document.querySelector(".draw"));

window.expectChange = (selector) => {
  const text = () => document.querySelector(selector)?.textContent;
  const before = text();
  skipped += 1000;
  let lifted;
  const note = (event) => { lifted = stamp.call(event); };
  addEventListener("pointerup", note, { once: true, capture: true });
  window.answered = painted(() => text() !== before).then((shown) => shown - lifted);
};

window.drawMany = async (count) => {
  const { allGames, change } = await import("./games.js");
  const pick = { key: "pool", answers: ["wits", "alertness"], options: [] };
  for (let done = 0; done < count; done += 50) {
    await change([allGames()[0].id], (act) => {
      for (let each = 0; each < 50; each++) act("acting.draw", pick);
    });
  }
};
"""


def metrics(tools: CDPSession) -> dict[str, float]:
    return {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}


def time_start(page: Page) -> float:
    page.reload()
    return float(page.evaluate("ready"))


def time_touch(page: Page, target: str, changes: str, place: int = 0) -> float:
    control = page.locator(target).nth(place)
    control.scroll_into_view_if_needed()
    page.wait_for_timeout(150)
    page.evaluate("expectChange", changes)
    control.tap()
    return float(page.evaluate("answered"))


def on_the_sheet(page: Page, turn: int) -> dict[str, float]:
    time_touch(page, ".attributes button", ".says", turn % 9)
    return {
        "Touch to its preview": time_touch(page, ".abilities button", ".says", turn % 14),
        "Touch to the saved result": time_touch(page, ".draw", ".result h2"),
    }


def at_the_table(page: Page, turn: int) -> dict[str, float]:
    return {
        "Touch to its preview": time_touch(page, ".seat .move:text('Dodge')", ".says", turn),
        "Touch to the saved result": time_touch(page, ".draw", ".result h2"),
    }


def judge(what: str, figure: float, budget: float, more: str = "") -> bool:
    verdict = "" if figure <= budget else "  MISSED"
    print(f"{what:58}{figure:6.0f} {'of ' + str(budget):9}{more}{verdict}", flush=True)
    return figure <= budget


def measure(
    page: Page, tools: CDPSession, title: str, play: Callable[[Page, int], dict[str, float]]
) -> list[bool]:
    print(title)
    met = []
    for rate, (start_budget, touch_budget) in BUDGETS_MS.items():
        tools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        slowed = f", slowed {rate} times" if rate > 1 else ""
        timed = {"Second start": [time_start(page) for _ in range(STARTS)]}
        for turn in range(TOUCHES):
            for what, took in play(page, turn).items():
                timed.setdefault(what, []).append(took)
        for what, times in timed.items():
            budget = start_budget if what == "Second start" else touch_budget
            median, worst = statistics.median(times), f"at worst {max(times):.0f}"
            met.append(judge(f"  {what}{slowed}, median ms", median, budget, worst))
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return met


def while_idle(page: Page, tools: CDPSession) -> list[bool]:
    page.wait_for_timeout(1000)
    busy = metrics(tools)
    page.wait_for_timeout(IDLE_MS)
    idle = {name: value - busy[name] for name, value in metrics(tools).items()}
    return [
        judge("Idle: script, microseconds", idle["ScriptDuration"] * 1e6, 0),
        judge("Idle: layouts and styles", idle["LayoutCount"] + idle["RecalcStyleCount"], 0),
    ]


def measure_all(page: Page, tools: CDPSession, site: str) -> list[bool]:
    met = measure(page, tools, "One character, a short history", on_the_sheet)
    page.evaluate("drawMany", ENTRIES)
    page.goto(roster_link([SHEET | {"name": f"NPC {n}"} for n in range(CHARACTERS)], site))
    page.wait_for_selector(".seat")
    took = time_touch(page, ".draw", ".turns")
    print(f"Initiative for all {CHARACTERS}, saved: {took:.0f} ms")
    met += measure(page, tools, f"A table of {CHARACTERS}", at_the_table)
    page.goto(character_link(SHEET, site))
    page.wait_for_selector(".attributes")
    met += measure(page, tools, f"{ENTRIES} entries, beside those {CHARACTERS}", on_the_sheet)
    return met + while_idle(page, tools)


def main() -> int:
    chromium = os.environ.get("BEADBAG_CHROMIUM") or shutil.which("chromium")
    if not chromium:
        sys.exit("There is no chromium on PATH, and BEADBAG_CHROMIUM is not set.")
    files = site_files()
    size = sum(len(gzip.compress(content, 6)) for content in files.values())
    met = [judge("The whole site by gzip, KB", size / 1000, MOST_KB)]
    phone: dict[str, Any] = {"viewport": {"width": 390, "height": 750}}
    phone.update(is_mobile=True, has_touch=True)
    with (
        Site(files, "127.0.0.1", 0) as server,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,  # on disk, so that a save has to reach it
        playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium, args=FLAGS, reduced_motion="reduce", **phone
        ) as browser,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page, site = browser.pages[0], f"http://127.0.0.1:{server.server_port}/"
        page.add_init_script(INSTRUMENTS)
        page.goto(character_link(SHEET, site))
        page.evaluate("ready")
        page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        server.shutdown()
        server.server_close()  # so that every later start is from the browser's own copy
        tools = browser.new_cdp_session(page)
        tools.send("Performance.enable")
        met += measure_all(page, tools, site)
    print(f"Load: {psutil.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
