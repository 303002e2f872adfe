"""Sound files, spoilt at random from a seed. Each is refused with a reason, or fits the device."""

import copy
import io
import json
import os
import random

import openpyxl
import pytest

from beadbag.keeper.intake import storable
from beadbag.sheet.check import Faulty
from beadbag.store.setup import decode_sheet, encode_sheet
from beadbag_tools.errors import BadInput
from beadbag_tools.sheets import EXAMPLES, example
from beadbag_tools.words import printable
from sheets.reading import read_all

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 400))
VALUES = [
    *(None, True, False, -1, 0, 1, 3, 10, 11, 40, 41, 2**70, 1.5, float("nan"), [], {}, [[]], [{}]),
    *("", " ", "+", "²", "٣", "İ", "\0", "\x1b[2J", "\ud800", "a\tb", "x" * 50, "#ffffff", "w20"),
    *("will", "1 rage", "wits + 40", "fire", "custom", "Advantage", "Ability", "Power", {"": 1}),
]
KEYS = ["Name", "pull", "roll", "cost", "counts", "weapon", "hobby", "opposed", "willpower", ""]
SCRAPS = [*"\"'[]{}(),;:=#+-.•\\\n\t\0\x1b²İ 019", '"""', "[[tests]]\n", "pull ", "a.b", "1e99"]
FULL = {
    **example("tabletop"),
    "rules": {"preset": "w20", "halt": "one-turn"},
    "colours": {"fire": "orange"},
    "beads": [{"name": "Wyrm", "colour": "purple", "count": 2}],
}
ACTOR = {
    "name": "Hedda",
    "type": "PC",
    "system": {
        "attributes": {"wits": {"value": 2}},
        "abilities": {"talent": {"art": {"value": 1}}},
    },
    "items": [
        {"type": "Advantage", "system": {"id": "willpower", "permanent": 4}},
        {"type": "Ability", "name": "Ride", "system": {"id": "ride", "value": 2}},
        {"type": "Power", "name": "Howl", "system": {"dice1": "wits", "difficulty": 6, "bonus": 1}},
        {"type": "Melee Weapon", "name": "Axe", "system": {"attack": {"ability": "ride"}}},
    ],
}
ROSTER = (EXAMPLES / "roster.csv").read_text("utf-8")
MORE_COLUMNS = 'name,will,rage,rules,extra beads\nA,1,1,"w20; critical at 4","Wyrm 2 (red)"\n'


def holders(value):
    if isinstance(value, (dict, list)) and value:
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from holders(item)


def spoilt_table(table, chance):
    table = copy.deepcopy(table)
    for _ in range(chance.randint(1, 2)):
        holder = chance.choice(list(holders(table)))
        places = [*holder, chance.choice(KEYS)] if isinstance(holder, dict) else range(len(holder))
        holder[chance.choice(places)] = copy.deepcopy(chance.choice(VALUES))
    return table


def spoilt_text(text, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(SCRAPS) + text[at + chance.choice((0, 0, 1, 8)) :]
    return text


def spoilt_workbook(chance):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["name", "will", "rage"])
    book.active.append(["Åsa", chance.choice([1, 2, 3.5, True, "•", "=A1", None]), 3])
    book.save(data)
    content = bytearray(data.getvalue())
    content[chance.randrange(len(content))] ^= 1 << chance.randrange(8)
    return bytes(content)


def assert_survives_the_memory(table):
    character = storable(table)
    kept = decode_sheet(encode_sheet(character))
    assert (kept.name, kept.ratings) == (character.name, character.ratings)
    assert (kept.passions, kept.bag("crinos")) == (character.passions, character.bag("crinos"))
    for before, after in zip(character.tests, kept.tests, strict=True):
        assert all(getattr(after, name) == value for name, value in vars(before).items())


def test_the_validator_refuses_with_reasons_or_accepts_what_it_can_store():
    chance, accepted = random.Random(1), 0
    for _ in range(ROUNDS * 5):
        try:
            assert_survives_the_memory(spoilt_table(FULL, chance))
            accepted += 1
        except Faulty as faulty:
            assert faulty.faults and all(fault.why.endswith(".") for fault in faulty.faults)
    assert 0 < accepted < ROUNDS * 5


SPOILERS = {
    "a.toml": lambda chance: spoilt_text((EXAMPLES / "tabletop.toml").read_text("utf-8"), chance),
    "a.csv": lambda chance: spoilt_text(chance.choice([ROSTER, MORE_COLUMNS]), chance),
    "a.json": lambda chance: json.dumps(spoilt_table(ACTOR, chance)),
    "a.xlsx": spoilt_workbook,
}


@pytest.mark.parametrize("name", SPOILERS)
def test_a_reader_refuses_in_words_or_gives_what_the_device_takes(saved, name):
    chance, accepted = random.Random(name), 0
    rounds = ROUNDS // 8 if name == "a.xlsx" else ROUNDS
    for _ in range(rounds):
        try:
            sheets = read_all(saved(name, SPOILERS[name](chance)))
        except BadInput as error:
            assert name in error.message
            assert all(line == printable(line) for line in error.message.split("\n"))
            continue
        accepted += 1
        for sheet in sheets:
            assert_survives_the_memory(json.loads(json.dumps(sheet, ensure_ascii=False).encode()))
    assert 0 < accepted < rounds
