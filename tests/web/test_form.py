"""The form has a field for all that the validator takes, with the validator's limits."""

import json
import re

import pytest

from beadbag.sheet.fields import SAME, Fields
from beadbag_character.edits import plain_key
from beadbag_character.whole import RENOWN, check_whole
from beadbag_tools.sheets import example
from beadbag_tools.web.runtime import SOURCE

NAMED_BY_THE_PLAYER = ("abilities", "backgrounds", "specialties")


def places(fields, within=()):
    for field in fields:
        path = within + tuple(map(plain_key, field["path"]))
        yield path, field
        yield from places(field.get("fields", ()), path)


@pytest.fixture
def form(phones_python):
    from beadbag_phone.form import sections

    return dict(places([field for section in sections() for field in section["fields"]]))


def asked_by_the_validator(monkeypatch, method):
    """The place of each key that it reads with this method, and the details that it gives."""
    asked, real = {}, getattr(Fields, method)

    def note(fields, name, *details):
        path = [plain_key(step) for step in (*fields.path, name) if isinstance(step, str)]
        asked[tuple(path)] = details
        return real(fields, name, *details)

    kind, renown = (
        {"name": "Wyrm", "colour": "purple", "count": 2},
        dict.fromkeys(RENOWN, 1),
    )
    tests = [{"name": "Mail", "armour": 2}, {"name": "Howl", "level": 1}]
    sheet = example("tabletop") | {"rules": {}, "beads": [kind], "tribe": "Fianna", "totem": "Stag"}
    sheet |= {"renown": renown, "temporary_renown": renown, "tests": sheet["tests"] + tests}
    monkeypatch.setattr(Fields, method, note)
    check_whole(sheet)
    return {
        path: asked[path] for path in asked if path[0] not in NAMED_BY_THE_PLAYER or not path[1:]
    }


def test_every_key_has_a_field(form, monkeypatch):
    tables = {path[:length] for path in form for length in range(len(path))}
    asked = set(asked_by_the_validator(monkeypatch, "get"))
    assert asked - tables - set(form) == set()
    assert {path for path in form if path[0] != "abilities"} - asked == set()


def test_numbers_have_the_validators_limits(form, monkeypatch):
    for path, (low, high, _) in asked_by_the_validator(monkeypatch, "number").items():
        assert (form[path]["low"], form[path]["high"]) == (low, high), path


def test_the_page_knows_the_validators_other_spellings():
    source = (SOURCE / "page" / "drafts.js").read_text(encoding="utf-8")
    pairs = dict(json.loads(pair) for pair in re.findall(r'\["\w+", "\w+"\]', source))
    assert pairs == SAME | {"honour": "honor"}
