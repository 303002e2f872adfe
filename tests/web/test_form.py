"""The form has a field for all that the validator takes, with the validator's limits."""

import pytest

from beadbag.sheet.check import check
from beadbag.sheet.fields import Fields, known_as
from beadbag_tools.sheets import example
from beadbag_tools.web.runtime import SOURCE

# The form has no field for these, and keeps them as they came.
KEPT_AS_GIVEN = {
    (key,)
    for key in (
        "specialties",
        "backgrounds",
        "health",
        "tribe",
        "totem",
        "experience",
        "renown",
        "temporary-renown",
    )
}


def places(fields, within=()):
    for field in fields:
        path = within + tuple(field["path"])
        yield path, field
        yield from places(field.get("fields", ()), path)


@pytest.fixture
def form(monkeypatch):
    monkeypatch.syspath_prepend(SOURCE)
    from beadbag_phone.form import sections

    return dict(places([field for section in sections() for field in section["fields"]]))


def asked_by_the_validator(monkeypatch, method):
    """The place of each key that it reads with this method, and the details that it gives."""
    asked, real = {}, getattr(Fields, method)

    def note(fields, name, *details):
        path = [known_as(step) for step in (*fields.path, name) if isinstance(step, str)]
        asked[tuple(path)] = details
        return real(fields, name, *details)

    monkeypatch.setattr(Fields, method, note)
    kind = {"name": "Wyrm", "colour": "purple", "count": 2}
    tests = [*example("tabletop")["tests"], {"name": "Mail", "armour": 2}]
    check(example("tabletop") | {"rules": {}, "beads": [kind], "tests": tests})
    return asked


def test_every_key_has_a_field(form, monkeypatch):
    tables = {path[:length] for path in form for length in range(len(path))}
    asked = set(asked_by_the_validator(monkeypatch, "get"))
    assert asked - tables - set(form) <= KEPT_AS_GIVEN
    assert {path for path in form if path[0] != "abilities"} - asked == set()


def test_numbers_have_the_validators_limits(form, monkeypatch):
    for path, (low, high, _) in asked_by_the_validator(monkeypatch, "number").items():
        if path not in KEPT_AS_GIVEN:
            assert (form[path]["low"], form[path]["high"]) == (low, high), path
