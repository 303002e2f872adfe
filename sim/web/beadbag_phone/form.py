"""The form for a whole sheet. Its choices and limits are the validator's own."""

from beadbag.rules import named, traits
from beadbag.rules.beads import MOST_BEADS
from beadbag.rules.dice import EASIEST, HARDEST, PRESETS, SWITCHES, USUAL
from beadbag.rules.moon import AUSPICES
from beadbag.rules.traits import HIGHEST, key, label
from beadbag.sheet import check
from beadbag.sheet.character import PALETTES, PLAYS
from beadbag.sheet.fields import known_as
from beadbag.sheet.named import COMBAT_SKILLS
from beadbag_character import whole
from beadbag_phone import fields
from beadbag_phone.fields import choice, flag, items, number, start, text, texts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag_phone.fields import Field

HEALTH_HINT = "The penalty of each level before Incapacitated."
RULE_HINTS = {
    "ones_cancel": "Each 1 removes a success.",
    "willpower": "What a point of it adds to a roll.",
    "willpower_dice": "How many dice that is.",
    "bonus_cap": "Bonus dice stop at the natural pool.",
    "critical_at": "The successes for a critical.",
    "frenzy_difficulty": "By the moon, or a fixed number.",
    "frenzy_on": "Which gains above the Rage rating force a roll.",
    "halt": "What Willpower does to a frenzy.",
    "beast_within": "Which Rage drives it, and the Curse.",
    "damage_ones_cancel": "Each 1 removes a success from damage and soak.",
    "gift_willpower": "Willpower can help a Gift's roll.",
    "tens_twice": "Every 10 is two successes, with or without a specialty.",
    "damage_wounds": "Wounds take dice from damage.",
}


def _character() -> "list[Field]":
    will = number("will", 0, HIGHEST, hint="If empty, it is Composure + Resolve.")
    will["sumOf"] = [("attributes", "composure"), ("attributes", "resolve")]
    return [
        text("name"),
        will,
        number("rage", 0, HIGHEST),
        number("gnosis", 0, HIGHEST, 0),
        choice("game", PLAYS, "both", "Beads or dice"),
    ]


def _nature() -> "list[Field]":
    return [
        flag("garou", "if no spirit"),
        flag("spirit", False),
        choice("auspice", AUSPICES),
        choice("breed", traits.BREEDS),
        text("tribe"),
        text("totem"),
        number("rank", 0, traits.HIGHEST_RANK, 1),
        number("lore", 0, HIGHEST, 0),
        number("toughness", 0, HIGHEST, 0, hint="It comes off each hit in the bead game."),
        number("hide", 0, HIGHEST, 0),
        number("senses", 0, HIGHEST, 0, "Heightened Senses"),
        choice("soaks", traits.HARMS[:3], "as usual", "Worst harm soaked"),
        fields.numbers("health", "Health levels", traits.USUAL_HEALTH, HEALTH_HINT),
    ]


def _renown() -> "list[Field]":
    found = [number("experience", 0, whole.MOST_EXPERIENCE, 0, "Experience to spend")]
    for kind in whole.RENOWN:
        found.append(number("renown." + kind, 0, HIGHEST, 0))
        name = "Temporary " + label(kind)
        found.append(number("temporary_renown." + kind, 0, whole.MOST_TEMPORARY, 0, name))
    return found


def _tests() -> "list[Field]":
    effects = "Also “no wound penalty”, “soak +successes”, or several with commas."
    lasts = "Also “turn”, “until ended” or “always”. With a cost or a draw, it is one fight."
    parts = [
        text("name"),
        number("level", 1, whole.HIGHEST_LEVEL),
        text("cost", example="1 gnosis + 1 will"),
        text("pull", "Beads to pull", "gnosis + 1"),
        number("weapon", 0, named.MOST_WEAPON, name="Weapon bonus, in beads"),
        choice("skill", COMBAT_SKILLS, name="Combat Skill"),
        number("profession", 1, HIGHEST, name="Profession's rating"),
        flag("hobby", False),
        text("counts", "Beads that count", "fire"),
        text("roll", "Dice to roll", "dexterity + melee"),
        number("difficulty", EASIEST, HARDEST, USUAL),
        text("damage", "Dice of damage", "strength + 2"),
        choice("harm", traits.HARMS, "lethal"),
        flag("specialty", False),
        flag("social", False),
        choice("opposed", ("act", "defend"), "no"),
        number("armour", 1, HIGHEST),
        text("effect", "Lasting effect", "claw damage +2", effects),
        text("lasts", "It lasts", "3 fights", lasts),
        text("forms", "Only in the forms", "crinos, hispo"),
        number("needs", 0, named.MOST_NEEDED, 1, "Successes needed"),
        number("bonus", 0, named.MOST_BONUS, 0, "Bonus beads or dice"),
        flag("wounds", True, "Wounds shrink it"),
        flag("gift", "if it costs", "A Gift"),
        flag("rite", "if so named", "A Rite"),
        number("fetish", 1, HIGHEST, name="Fetish's Gnosis"),
        number("talen", 1, HIGHEST, name="Talen's Gnosis"),
    ]
    starts = [
        start("Gift", "name level cost pull roll effect", gift=True),
        start("Weapon", "name roll damage harm", weapon=0),
        start("Armour", "name forms", armour=1, lasts="until ended"),
        start("Profession", "name", profession=1),
        start("Rite", "name cost pull roll needs", rite=True),
        start("Fetish", "name effect", fetish=1),
        start("Talen", "name effect", talen=1),
        start("Other test", "name pull roll difficulty"),
    ]
    return [items("tests", check.MOST_TESTS, parts, starts)]


def _rules() -> "list[Field]":
    switches = [
        choice("rules." + known_as(name), among, "as preset", label(key(name)), RULE_HINTS[name])
        for name, among in SWITCHES
    ]
    return [choice("rules.preset", sorted(PRESETS), "house")] + switches


def _beads() -> "list[Field]":
    colours = sorted(check.COLOURS)
    kind = [text("name"), choice("colour", colours), number("count", 1, MOST_BEADS)]
    return [
        choice("palette", sorted(PALETTES), "green-red"),
        choice("colours.skill", colours, "as palette"),
        choice("colours.fire", colours, "as palette"),
        items("beads", check.MOST_KINDS, kind, [start("Kind of bead", "name colour", count=1)]),
    ]


def sections() -> "list[Field]":
    attributes = [number("attributes." + name, 0, HIGHEST) for name in traits.ATTRIBUTES]
    abilities = [number(name, 0, HIGHEST, 0) for name in sorted(traits.ABILITIES)]
    rating = number("rating", 0, HIGHEST, 0)
    own = fields.named("abilities", abilities, "An ability of your own", rating, 1)
    backgrounds = fields.named("backgrounds", [], "A Background", rating, 1)
    specialty = text("specialty", example="Klaives")
    specialties = fields.named("specialties", [], "An attribute or an ability", specialty, "")
    passions = texts("passions", check.MOST_PASSIONS, "Passion", "Guard the pack")
    found = (
        ("Character", "A name, Will and Rage are enough.", _character()),
        ("Attributes", "For dice. One that is left empty cannot be rolled.", attributes),
        ("Abilities", "For dice.", [own]),
        ("Specialties", "Name the trait, and then its specialty.", [specialties]),
        ("Gifts, weapons and tests", "", _tests()),
        ("Backgrounds", "", [backgrounds]),
        ("Passions", "Each is a trigger for Rage.", [passions]),
        ("Nature and rank", "", _nature()),
        ("Experience and Renown", "", _renown()),
        ("Rules", "Your Storyteller says which of these the table uses.", _rules()),
        ("Beads and colours", "", _beads()),
    )
    return [{"title": title, "hint": hint, "fields": parts} for title, hint, parts in found]
