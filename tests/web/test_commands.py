"""`beadbag link` and `beadbag web`, with no browser."""

import base64
import http.client
import json
import os
import shutil
import socket
import subprocess
import sys
import zlib
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from beadbag_tools.cli import beadbag
from beadbag_tools.sheets import EXAMPLES, read_all_whole
from beadbag_tools.web import runtime

ROSTER = EXAMPLES / "roster.csv"


def run(*words, code=0):
    done = CliRunner().invoke(beadbag, [str(word) for word in words])
    assert done.exit_code == code, done.output
    return done


def test_a_roster_gives_a_link_for_each_character():
    printed = run("link", ROSTER, "--site", "https://example.org/bag/#old", "--json").stdout
    links = [json.loads(line) for line in printed.splitlines()]
    for link, whole in zip(links, read_all_whole(ROSTER), strict=True):
        sheet = whole.table
        site, letters = link["url"].split("#c=")
        data = zlib.decompress(base64.b32decode(letters + "=" * (-len(letters) % 8)))
        assert (site, link["name"]) == ("https://example.org/bag/", sheet["name"])
        assert json.loads(data) == {"format": 1, "sheet": sheet}


def test_link_draws_the_code_or_says_why_not(monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    done = run("link", EXAMPLES / "beads.toml")
    assert "█" in done.stdout and "no --site" in done.stderr
    monkeypatch.setenv("COLUMNS", "30")
    assert "Widen the window" in run("link", EXAMPLES / "beads.toml").stderr


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["link", ROSTER, "--site", "example.org"], "should be like https://"),
        (["link", ROSTER, "--site", "javascript:alert(1)"], "should be like https://"),
        (["link", ROSTER, "--site", "https://example.org/" + "x" * 3000], "too long for a QR"),
        (["link", ROSTER, "--out", "all.png"], "--character"),
        (["link", EXAMPLES / "beads.toml", "--out", "code.gif"], ".txt or .png or .svg"),
        (["web", "--out", "site", "--port", "1"], "cannot be used together"),
    ],
)
def test_bad_arguments(words, why, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert why in run(*words, code=2).stderr
    assert not list(tmp_path.iterdir())


def test_the_site_replaces_its_own_files_and_no_others(site, tmp_path):
    (tmp_path / "index.html").write_bytes(b"Mine")
    assert "is not beadbag's" in run("web", "--out", tmp_path, code=2).stderr
    assert (tmp_path / "index.html").read_bytes() == b"Mine"
    run("web", "--out", tmp_path, "--force")
    run("web", "--out", tmp_path)
    assert {name: (tmp_path / name).read_bytes() for name in site} == site


def test_it_serves_the_site_alone_on_loopback(site):
    command = [sys.executable, "-m", "beadbag_tools", "web", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = urlsplit(server.stdout.readline().strip())
            assert address.hostname == "127.0.0.1"
            answers = []
            for path in ("/", "/../pyproject.toml"):
                connection = http.client.HTTPConnection(address.netloc)
                connection.request("GET", path)
                answer = connection.getresponse()
                answers.append((answer.status, answer.read() == site["index.html"]))
        finally:
            server.terminate()
    assert answers == [(200, True), (404, False)]


def test_a_port_in_use_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --port" in run("web", "--port", taken.getsockname()[1], code=2).stderr


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path)
    return tmp_path


def test_with_no_npm_it_says_what_to_install(empty_cache, monkeypatch):
    monkeypatch.setenv("PATH", os.fspath(empty_cache))
    assert "Install Node.js" in run("web", "--out", empty_cache / "site", code=1).stderr


def test_with_no_network_it_says_so_and_leaves_nothing(empty_cache, monkeypatch):
    if not shutil.which("npm"):
        pytest.skip("it needs npm")
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", os.fspath(empty_cache / "npm"))
    assert "Connect to the internet" in run("web", "--out", empty_cache / "site", code=1).stderr
    assert [path.name for path in empty_cache.iterdir() if path.suffix != ".lock"] == ["npm"]


def test_the_lock_file_names_no_registry():
    lock = json.loads((runtime.SOURCE / "package-lock.json").read_bytes())
    packages = [package for place, package in lock["packages"].items() if place]
    assert all("integrity" in package and "resolved" not in package for package in packages)
