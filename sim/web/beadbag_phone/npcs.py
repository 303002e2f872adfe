"""The short form for an NPC: a name and a few pools, from which a whole sheet is made."""

from beadbag.rules import named
from beadbag.rules.dice import MOST_DICE
from beadbag.rules.traits import HARMS, HIGHEST, USUAL_HEALTH, label
from beadbag.sheet.check import LONGEST_OWN_NAME, MOST_TESTS
from beadbag.sheet.fields import Fault, Fields
from beadbag_phone import sheets
from beadbag_phone.fields import choice, items, number, numbers, start, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag_character.edits import Table
    from beadbag_phone.fields import Field

# Each pool's key, the most that it can be, and what it is if it is left empty.
POOLS = (
    ("attack", MOST_DICE, 5),
    ("damage", named.MOST_DAMAGE, 4),
    ("soak", MOST_DICE, 3),
    ("dodge", MOST_DICE, 4),
    ("initiative", 2 * HIGHEST, 5),
    ("will", HIGHEST, 3),
)
AS_GIVEN = ("name", "health")


def sections() -> "list[Field]":
    pools = [number(name, 0, most, usual) for name, most, usual in POOLS]
    pools[2:2] = [choice("harm", HARMS, "lethal")]
    health = numbers(
        "health", "Health levels", USUAL_HEALTH, "Each level's penalty. A thug has 0, 1."
    )
    other = [text("name"), number("roll", 1, MOST_DICE, name="Dice")]
    more = items("tests", MOST_TESTS, other, [start("Another pool", "name", roll=4)])
    hint = "Pools are in dice, and initiative is what is added to its die. Edit can add the rest."
    return [{"title": "NPC", "hint": hint, "fields": [text("name")] + pools + [health, more]}]


def sheet_for(table: "Table") -> "Table":
    pools = {name: table.get(name, usual) for name, _, usual in POOLS}
    attack = {"name": "Attack", "roll": pools["attack"], "damage": pools["damage"]}
    attack["harm"] = table.get("harm", "lethal")
    others = [{"name": label(name), "roll": pools[name]} for name in ("soak", "dodge")]
    wits = pools["initiative"] // 2  # initiative adds these two
    attributes = {"dexterity": pools["initiative"] - wits, "wits": wits}
    sheet = {name: table[name] for name in AS_GIVEN if name in table}
    # The table's own tests stay first, so that a fault in one has the same place in both.
    tests = table.get("tests", []) + [attack] + others
    return dict(
        sheet, game="dice", garou=False, will=pools["will"], attributes=attributes, tests=tests
    )


def faults(table: "Table") -> list[dict[str, object]]:
    found: list[Fault] = []
    given = Fields(table, (), found)
    given.name(LONGEST_OWN_NAME)
    for name, most, usual in POOLS:
        given.number(name, 0, most, usual)
    return [sheets.as_data(fault) for fault in found] or sheets.faults(sheet_for(table))
