"""The commented sheet that `beadbag new` writes."""

import json
import re

from beadbag.rules.moon import AUSPICES
from beadbag.rules.traits import HOUSE_ATTRIBUTES
from beadbag_tools.sheets.drafts import Sheet

HEAD = """\
# A character for beadbag. Change it in any text editor, then run `beadbag check` on it.
# Whatever follows a # is only a comment. To use a line like "#lore = 1", take off its #.
"""
REMARKS = {
    "game": "beads, dice or both",
    "garou": "false for Kinfolk and others who have no forms",
    "auspice": ", ".join(AUSPICES),
    "toughness": "comes off each hit in the bead game",
    "experience": "not yet spent; `beadbag award` adds to it",
    "hide": "the bead game's Hide",
    "senses": "and its Heightened Senses",
    "palette": "easier to tell apart than green and red",
    "rules": 'the dice rules: "house" or "w20"',
    "passions": "each can be triggered for a point of Rage",
}
FOR_ANYBODY: Sheet = {
    "tribe": "Fianna",
    "experience": 0,
    "lore": 1,
    "toughness": 1,
    "palette": "blue-orange",
}
FOR_BEADS: Sheet = {"hide": 1, "senses": 1}
FOR_DICE: Sheet = {"rules": "w20", "passions": ["Guard the pack"]}
ABILITIES = """
# One that is left out is 0. Your table's own abilities can go here too.
#[abilities]
#brawl = 2
#primal-urge = 1
"""
TABLES = {
    "specialties": '\n# Each trait may have a specialty.\n#[specialties]\n#melee = "Klaives"\n',
    "backgrounds": "\n# A Background can be rolled.\n#[backgrounds]\n#ancestors = 2\n",
    "renown": "\n# Permanent Renown. An award gives temporary points.\n#[renown]\n#glory = 2\n",
}
TESTS = """
# A Gift, a weapon, a Profession or a favourite roll is a named test. Copy this one for each.
# It needs a name, and a cost or something to draw. The rest is up to you.
#[[tests]]
"""
GIFT = (
    ("", "name", "Ember Song", "as the device's menu shows it"),
    ("", "level", 1, "a Gift's or a Rite's"),
    ("", "cost", "1 gnosis", 'paid first; or the likes of "1 rage + 2 will"'),
    ("beads", "pull", "gnosis", "how many beads: a trait, a number or a sum"),
    ("beads", "counts", "skill", 'or "fire"'),
    ("dice", "roll", "gnosis + performance", "how many dice: traits, a number or a sum"),
    ("dice", "difficulty", 7, "6 if left out"),
    ("", "needs", 2, "successes; 1 if left out"),
)
DICE_WEAPON = """
# A weapon's damage is Strength and a number, or a plain number.
#[[tests]]
#name = "Silver knife"
#roll = "dexterity + melee"
#damage = "strength + 1"
#harm = "silver"               # or bashing, aggravated, or lethal if left out
"""
EFFECT = """
# A Gift, a fetish or armour can leave an effect. `beadbag new --example tabletop` has more.
#[[tests]]
#name = "Resist Pain"
#cost = "1 will"
#effect = "no wound penalty"   # or the likes of "soak +2" and "strength +1, all tests -1"
#lasts = "fight"               # or "turn", "3 fights" or "until ended"
"""
BEAD_TESTS = """
# A weapon needs only its bonus, and a Profession only its rating.
#[[tests]]
#name = "Boar spear"
#weapon = 1

#[[tests]]
#name = "Paramedic"
#profession = 3
"""


def commented(sheet: Sheet) -> str:
    """The answers, then what else this character's game can use, as lines to uncomment."""
    beads, dice = sheet["game"] != "dice", sheet["game"] != "beads"
    plain = {name: value for name, value in sheet.items() if not isinstance(value, (dict, list))}
    text = HEAD + "\n" + _lines(plain)
    offered = FOR_ANYBODY | (FOR_BEADS if beads else {}) | (FOR_DICE if dice else {})
    text += "".join("#" + _line(name, offered[name]) for name in offered if name not in sheet)
    if "attributes" in sheet:
        text += "\n[attributes]\n" + _lines(sheet["attributes"])
    elif dice:
        text += _attributes(sheet["will"])
    if "abilities" in sheet:
        text += "\n[abilities]\n" + _lines(sheet["abilities"])
    elif dice:
        text += ABILITIES
    for name, lines in TABLES.items():
        if name in sheet:
            text += f"\n[{name}]\n" + _lines(sheet[name])
        elif (name != "specialties" or dice) and (name != "renown" or sheet["garou"]):
            text += lines
    for test in sheet.get("tests", ()):
        text += "\n[[tests]]\n" + _lines(test)
    text += TESTS
    for game, name, value, remark in GIFT:
        if not game or sheet["game"] in (game, "both"):
            text += "#" + _line(name, value, remark)
    return text + (BEAD_TESTS if beads else "") + (DICE_WEAPON if dice else "") + EFFECT


def _lines(table: Sheet) -> str:
    return "".join(_line(name, value) for name, value in table.items())


def _line(name: str, value: object, remark: str = "") -> str:
    # TOML writes text, numbers, flags and lists as JSON does.
    written = name if re.fullmatch("[a-z0-9_-]+", name) else json.dumps(name, ensure_ascii=False)
    line = f"{written} = {json.dumps(value, ensure_ascii=False)}"
    remark = remark or REMARKS.get(name, "")
    return f"{line:30} # {remark}\n" if remark else line + "\n"


def _attributes(will: int) -> str:
    ratings = dict.fromkeys(HOUSE_ATTRIBUTES, 2)
    ratings |= {"composure": will // 2, "resolve": will - will // 2}
    lines = "".join("#" + _line(name, rating) for name, rating in ratings.items())
    return f"\n# Composure + Resolve must come to your Will.\n#[attributes]\n{lines}"
