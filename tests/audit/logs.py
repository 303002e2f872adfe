"""Logs made by real play, and the commands that read them."""

import json

from click.testing import CliRunner

from beadbag import __version__
from beadbag.store import record
from beadbag.store.setup import decode_setup
from beadbag_tools.cli import beadbag
from beadbag_tools.link import Dump
from beadbag_tools.logs.write import save

DEVICE = "e6614103e71d2f2a"


def dump(rig, device=DEVICE, shared=None):
    journal = rig.keeper.journal
    return Dump(
        device=device,
        firmware=__version__,
        memory=journal.name,
        salt=journal.salt,
        sheet=decode_setup(journal.setup).sheet,
        tally=journal.tally().encode(),
        oldest=journal.oldest(),
        records=tuple(rig.history()),
        overflow=journal.whole(journal.seq)[record.SIZE :],
        shared=shared,
    )


def saved(rig, path, device=DEVICE, shared=None):
    save(dump(rig, device, shared), path, overwrite=True)
    return path


def run(*arguments, **more):
    return CliRunner().invoke(beadbag, list(map(str, arguments)), catch_exceptions=False, **more)


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def rewrite(path, change):
    lines = objects(path.read_text())
    change(lines)
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


class Audit:
    def __init__(self, *arguments):
        result = run("audit", "--json", *arguments)
        *self.objects, self.summary = objects(result.stdout)
        self.findings = [found for found in self.objects if found["type"] == "finding"]
        self.faults = {found["kind"] for found in self.findings if found["fault"]}
        self.looks = {found["kind"] for found in self.findings if not found["fault"]}
        self.totals = {found["name"]: found for found in self.objects if found["type"] == "totals"}
        unseen = 2 if "unread" in self.looks else 3 if self.summary["unseen"] else 0
        assert result.exit_code == (1 if self.faults else unseen)

    def says(self, kind):
        return " ".join(found["message"] for found in self.findings if found["kind"] == kind)
