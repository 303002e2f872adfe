"""Saved before shown: through a kill, a failed save, a second tab, no network and a new release."""

import contextlib

import psutil

from beadbag_tools.web.links import character_link
from beadbag_tools.web.site import with_worker
from web.cast import RUNA
from web.phones import LAUNCH, PHONE, Phone

WATCH_THE_PAGE = """() => {
  window.shown = [];
  new MutationObserver(() => shown.push(document.body.textContent))
    .observe(document.body, { childList: true, characterData: true, subtree: true });
}"""
# The write is taken, and the commit then fails, as on a full disk.
FAIL_SAVES = """(count) => {
  const commit = IDBTransaction.prototype.commit;
  IDBTransaction.prototype.commit = function () {
    if (--count === 0) IDBTransaction.prototype.commit = commit;
    this.abort();
  };
}"""
# As Safari does in the background: the connection is gone, and no event says so.
DROP_THE_CONNECTION = """() => {
  const transaction = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...details) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return transaction.apply(this, details);
  };
}"""
# An iPhone's home-screen app, whose share sheet refuses the first call as too long after the tap.
HOME_SCREEN_APP = """() => {
  window.shared = [];
  navigator.standalone = true;
  navigator.share = async ({ files }) => {
    if (shared.push(files[0].name) === 1) throw new DOMException("", "NotAllowedError");
  };
}"""


def test_a_result_outlasts_a_killed_browser(chromium, host, tmp_path):
    def start():
        options = PHONE | {"reduced_motion": "reduce", "service_workers": "block"}
        return chromium.launch_persistent_context(tmp_path, **LAUNCH, **options)

    before = set(psutil.Process().children(recursive=True))
    context = start()
    phone = Phone(context.pages[0]).open(character_link(RUNA, host.url))
    started = set(psutil.Process().children(recursive=True)) - before
    ours = [process for process in started if str(tmp_path) in command_of(process)]
    phone.draw()
    result = phone.text(".result")
    for process in ours:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
    assert ours
    context.close()

    with start() as context:
        assert Phone(context.pages[0]).open(host.url).text(".result") == result != ""


def command_of(process):
    try:
        return " ".join(process.cmdline())
    except psutil.Error:
        return ""


def test_a_result_that_was_not_saved_is_never_shown(own_phone):
    phone = own_phone
    phone.page.evaluate(DROP_THE_CONNECTION)
    phone.draw()
    assert "#1" in phone.text(".result")

    kept = phone.games()
    phone.page.evaluate(WATCH_THE_PAGE)
    phone.page.evaluate(FAIL_SAVES, 2)
    phone.draw()
    phone.sees("did not happen")
    assert phone.call("has", "Reload")
    phone.tap("OK")
    assert phone.text(".result") == ""  # and not #1, which could pass for the lost result
    assert not [text for text in phone.page.evaluate("shown") if "#2" in text]
    assert phone.games() == kept
    phone.draw()
    assert "#2" in phone.text(".result")


def test_an_iphone_shares_its_backup_and_is_told_of_the_home_screen(own_phone):
    phone = own_phone
    phone.draw()
    phone.page.evaluate("navigator.standalone = false")
    phone.tap("Characters: some play is not backed up")
    assert "That copy starts empty" in phone.text()
    phone.page.evaluate(HOME_SCREEN_APP)
    phone.tap("Back up all", "Share it")
    phone.sees("No play is waiting for a backup")
    assert phone.page.evaluate("shared")[1].startswith("runa-flint-game-")


def test_a_second_tab_plays_only_by_taking_over(own_phone, new_phone, host):
    phone = own_phone
    phone.draw()
    result = phone.text(".result")
    second = new_phone().open(host.url)
    second.page.keyboard.press("Escape")
    assert second.text("h1") == "Open in another tab" and phone.text(".result") == result
    with second.page.expect_navigation():
        second.touch(*second.call("aim", "Play here", "", 1000))
    phone.sees("Open in another tab")
    assert second.sees("#1", ".result") == result


def test_with_no_locks_two_tabs_still_cannot_draw_the_same_number(new_phone, host):
    first, second = new_phone(), new_phone()
    for phone in (first, second):
        phone.page.add_init_script("delete Navigator.prototype.locks")  # as over plain HTTP
    first.open(character_link(RUNA, host.url)).sees("Runa")
    second.open(host.url)
    first.draw()
    kept = first.games()
    second.draw()
    second.sees("Played in another tab")
    assert second.games() == kept and second.page.locator(".result").count() == 0


def test_it_plays_offline_and_takes_a_release_only_when_asked(browser, new_phone, host, site):
    go_offline = "import('./offline.js').then((offline) => offline.goOffline())"
    with browser.new_context(**PHONE) as context:
        phone = new_phone(context).open(character_link(RUNA, host.url))
        phone.draw()
        phone.tap("Characters")
        phone.sees("Ready to play offline")

        host.publish({})
        context.set_offline(True)
        phone.reload()
        phone.sees("#1")
        context.set_offline(False)

        newer = with_worker(site | {"menu.js": site["menu.js"].replace(b"Pocket lock", b"Newer")})
        host.publish(newer | {"menu.js": site["menu.js"]})  # half uploaded
        phone.page.evaluate(go_offline)
        assert not phone.call("has", "Characters: a new release")

        host.publish(newer)
        phone.page.evaluate(go_offline)
        phone.go("about:blank")  # with no tab open, a browser would swap its service worker
        phone.open(host.url).tap("Menu")
        assert phone.call("has", "Pocket lock")
        phone.tap("Close", "Characters: a new release")
        with phone.page.expect_navigation():
            phone.touch(*phone.call("aim", "Update now", "", 1000))
        phone.sees("#1")
        phone.tap("Menu", "Newer")
