import os
import shutil
import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright

from beadbag_tools.errors import Failed
from beadbag_tools.web.links import character_link
from beadbag_tools.web.runtime import SOURCE
from beadbag_tools.web.site import site_files
from web.cast import RUNA
from web.phones import CHROMIUM, LAUNCH, PHONE, Phone, hosting


@pytest.fixture(scope="session")
def site():
    """Each file of the site, by its place."""
    if not shutil.which("npm"):
        pytest.skip("the page's runtime needs npm")
    try:
        return site_files()
    except Failed as why:
        pytest.skip(why.message)


@pytest.fixture(scope="package")
def chromium(site):
    if not CHROMIUM:
        pytest.skip("there is no chromium on PATH, and BEADBAG_CHROMIUM is not set")
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="package")
def browser(chromium):
    with chromium.launch(**LAUNCH) as launched:
        yield launched


@pytest.fixture(scope="package")
def profile(browser, site):
    """One tab stays open in it, so that the others start in half the time, in its process."""
    with browser.new_context(**PHONE, service_workers="block") as context, hosting(site) as host:
        context.new_page().goto(host.url)
        yield context


@pytest.fixture
def host(site):
    """A port of its own, and so an origin with storage of its own."""
    with hosting(site) as hosted:
        yield hosted


@pytest.fixture
def new_phone(profile, host):
    """Opens a tab. It must meet no error, and ask nothing of another host."""
    phones, asked = [], []

    def make(context=profile):
        page = context.new_page()
        page.emulate_media(reduced_motion="reduce")
        page.on("request", lambda request: asked.append(request.url))
        phones.append(Phone(page))
        return phones[-1]

    yield make
    for phone in phones:
        phone.page.close()
    tools = profile.new_cdp_session(profile.pages[0])  # a later test may get the same port
    tools.send("Storage.clearDataForOrigin", {"origin": host.origin, "storageTypes": "all"})
    tools.detach()
    assert [error for phone in phones for error in phone.errors] == []
    assert [url for url in asked if not url.removeprefix("blob:").startswith(host.origin)] == []


@pytest.fixture
def own_phone(new_phone, host):
    """With Runa on it, for a test that tampers with the browser or leaves a setting changed."""
    return new_phone().open(character_link(RUNA, host.url))


@pytest.fixture(scope="package")
def shared_tab(profile, site):
    with hosting(site) as host, profile.new_page() as page:
        page.emulate_media(reduced_motion="reduce")
        yield Phone(page).open(host.url)


@pytest.fixture
def empty_phone(shared_tab):
    """Starting the page takes longer than most tests, so they share one, emptied."""
    shared_tab.page.bring_to_front()
    shared_tab.call("startAfresh")
    shared_tab.by_finger = False
    shared_tab.errors.clear()
    yield shared_tab
    assert shared_tab.errors == []


@pytest.fixture
def phone(empty_phone):
    """With Runa on it, who plays dice."""
    return empty_phone.take(RUNA)


@pytest.fixture
def phones_python(monkeypatch):
    """Makes `beadbag_phone` importable on CPython, with no page behind it."""
    page = SimpleNamespace(random=lambda count: os.urandom(count).hex(), now=lambda: "0")
    monkeypatch.setitem(sys.modules, "from_page", page)
    monkeypatch.syspath_prepend(SOURCE)
