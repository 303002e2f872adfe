"""The actors here are made up, in the shapes of the World of Darkness 20 system's schema."""

import json

import pytest

from beadbag_tools.sheets import read_whole

SHOWN = {"strength": 3, "dexterity": 2, "wits": 4, "perception": 2}
GROUPS = {"talent": {"primalurge": 2, "brawl": 0}, "skill": {"craft": 1, "animalken": 3}}
ADVANTAGES = {"willpower": 5, "rage": 4, "gnosis": 2}
HEDDA = {
    **{"name": "Hedda", "will": 5, "rage": 4, "gnosis": 2, "rank": 2},
    **{"auspice": "philodox", "breed": "lupus", "attributes": SHOWN},
    "abilities": {"primal-urge": 2, "crafts": 1, "animal-ken": 3},
}


def dots(value, **more):
    return {"value": value, "bonus": 0, "total": 9, "speciality": "", "isvisible": True, **more}


def item(kind, name, **system):
    return {"_id": f"id-{name}", "name": name, "type": kind, "system": system}


def attributes():
    hidden = {name: dots(1, isvisible=False) for name in ("composure", "resolve")}
    return {name: dots(value) for name, value in SHOWN.items()} | hidden


def werewolf(*items, nested=False):
    groups = {group: {n: dots(v) for n, v in each.items()} for group, each in GROUPS.items()}
    system = {
        "attributes": attributes(),
        "abilities": groups if nested else groups["talent"] | groups["skill"],
        "advantages": {n: {"permanent": v, "temporary": 1} for n, v in ADVANTAGES.items()},
        "renown": {"rank": "2" if nested else 2},
        "auspice": "Philodox" if nested else "wod.bio.auspicename.philodox",
        "breed": "Lupus" if nested else "wod.bio.breedname.lupus",
    }
    return {"name": "Hedda", "type": "Werewolf", "system": system, "items": list(items)}


def pc(splat="werewolf", advantages=ADVANTAGES):
    items = [item("Trait", "Crinos", type="wod.types.shapeform")]
    for name, value in (GROUPS["talent"] | GROUPS["skill"]).items():
        items.append(item("Ability", f"Translated {name}", id=name, value=value, total=9))
    for name, value in {**advantages, "rank": 2}.items():
        items.append(item("Advantage", name.title(), id=name, permanent=value, temporary=1))
    fields = {
        "auspice": {"value": "wod.bio.auspicename.philodox"},
        "breed": {"value": "wod.bio.breedname.lupus"},
    }
    system = {
        "attributes": attributes(),
        "settings": {"splat": splat},
        "bio": {"splatfields": fields},
    }
    return {"name": "Hedda", "type": "PC", "system": system, "items": items}


def gift(name, **system):
    return item("Power", name, **{"type": "wod.types.gift", "isrollable": True, **system})


@pytest.fixture
def imported(saved, capsys):
    """The sheet, and the notes."""
    return lambda actor: (
        read_whole(saved("a.json", json.dumps(actor))).table,
        capsys.readouterr().err,
    )


@pytest.mark.parametrize("actor", [werewolf(), werewolf(nested=True), pc()])
def test_each_shape_of_actor_gives_its_base_values(imported, actor):
    note = "Note: a.json: left out hidden attributes: Composure, Resolve.\n"
    assert imported(actor) == (HEDDA, note)


@pytest.mark.parametrize(("willpower", "will", "kept"), [(7, 7, True), (0, 7, True), (5, 5, False)])
def test_composure_and_resolve_are_kept_when_they_make_will(imported, willpower, will, kept):
    actor = werewolf()
    actor["system"]["attributes"] |= {"composure": dots(3), "resolve": dots(4)}
    actor["system"]["advantages"]["willpower"]["permanent"] = willpower
    sheet, notes = imported(actor)
    assert (sheet["will"], "resolve" in sheet["attributes"]) == (will, kept)
    assert ("do not add up to Willpower" in notes) != kept


def test_gifts_rites_and_weapons_become_named_tests(imported):
    attack = {"attribute": "dexterity", "ability": "custom", "secondaryabilityid": "id-Archery"}
    sheet, _ = imported(
        werewolf(
            gift("Keen Nose", dice1="perception", dice2="primalurge", difficulty="7"),
            gift("Stone Skin", isrollable=False, spendrage=True, spendwillpower=True),
            gift("Rite of the Very Long Winter Night", type="wod.types.rite", dice1="willpower"),
            item("Trait", "Archery", type="wod.types.skillsecondability", value=2),
            item("Ranged Weapon", "Bow", attack={**attack, "accuracy": 1}, difficulty=6),
        )
    )
    assert sheet["abilities"]["archery"] == 2
    assert sheet["tests"] == [
        {"name": "Keen Nose", "roll": "perception + primal-urge", "gift": True, "difficulty": 7},
        {"name": "Stone Skin", "cost": "1 will + 1 rage", "gift": True},
        {"name": "Rite of the Very Long Winter …", "roll": "willpower", "gift": False},
        {"name": "Bow", "roll": "dexterity + archery", "bonus": 1, "difficulty": 6},
    ]


def test_all_that_is_left_out_is_named(imported):
    actor = werewolf(
        gift("Always On", isrollable=False, dice1="wits"),
        gift("Boast", dice1="glory", difficulty=6),
        gift("Stare", dice1="wits", difficulty=-1),
        item("Melee Weapon", "Axe", attack={"attribute": "dexterity"}, difficulty=7),
        item("Melee Weapon", "Club"),
        item("Armor", "Coat"),
        item("Trait", "Lore of the Deepest Umbra", type="wod.types.talentsecondability", value=1),
    )
    actor["system"]["abilities"] |= {
        "dodge": dots(2, isvisible=False),
        "melee": dots(4, speciality="Axes"),
    }
    actor["system"]["attributes"]["wits"]["bonus"] = 2
    actor["system"]["auspice"] = "wod.bio.aspectname.dawn"
    sheet, notes = imported(actor)
    assert [test["name"] for test in sheet["tests"]] == ["Stare", "Axe", "Always On"]
    for words in (
        "no roll or cost in Foundry: Club",
        "no item gives: Wits +2",
        'Boast ("glory" is not a trait',
        "not fixed, of: Stare",
        "the damage of: Axe",
        "no place for: Coat",
        "umbra (is 25 letters long",
        "hidden abilities: Dodge",
        "not a Garou's: dawn",
    ):
        assert words in notes


def test_tests_beyond_the_most_are_left_out(imported):
    gifts = [gift(f"Gift {number}", dice1="gnosis", difficulty=6) for number in range(1, 42)]
    sheet, notes = imported(werewolf(*gifts))
    assert len(sheet["tests"]) == 40
    assert "Gift 41 (has 41; the most is 40)" in notes


def test_a_mortal_pc_is_not_garou(imported):
    assert imported(pc("mortal", {"willpower": 4}))[0]["garou"] is False


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (json.dumps({**werewolf(), "type": "Vampire"}), 'type "Vampire", not Werewolf or PC'),
        (json.dumps(pc("mage", {"willpower": 4})), "is a mage, not a werewolf"),
        (json.dumps(pc("werewolf", {"willpower": 4})), "a.json: rage: is missing"),
        (json.dumps(pc("werewolf", {"willpower": 4, "rage": 12})), "from 0 to 10, not 12"),
        (json.dumps(gift("Howl")), "is not an actor"),
        (json.dumps(werewolf(*[{}] * 1001)), "over 1,000 items"),
        ('{\n"name": "Hedda",', "a.json:2: is not JSON"),
        ("[" * 100_000, "nested too deep"),
    ],
    ids=lambda text: text[-20:],
)
def test_what_is_no_werewolf_is_refused(refusal, text, why):
    assert why in refusal("a.json", text)


@pytest.mark.parametrize(
    ("damage", "keys"),
    [
        (
            {"attribute": "strength", "bonus": "2", "type": "aggravated"},
            ("strength + 2", "aggravated"),
        ),
        ({"attribute": "", "bonus": 6, "type": "lethal"}, (6, "lethal")),
        ({"attribute": "strength", "bonus": 0, "type": ""}, ("strength + 0", None)),
        ({"attribute": "strength", "bonus": 1, "isrollable": False}, (None, None)),
        ({"attribute": "strength", "bonus": -1}, (None, None)),
        ({"attribute": "wits", "bonus": 1}, (None, None)),
    ],
)
def test_a_weapon_brings_its_damage_or_says_that_it_does_not(imported, damage, keys):
    axe = item("Melee Weapon", "Axe", attack={"attribute": "dexterity"}, damage=damage)
    sheet, notes = imported(werewolf(axe))
    (test,) = sheet["tests"]
    assert (test.get("damage"), test.get("harm")) == keys
    assert ("the damage of: Axe" in notes) == (keys[0] is None)


def test_a_natural_weapon_keeps_the_damage_of_each_form(imported):
    rolls = {"attack": {"attribute": "dexterity"}, "damage": {"attribute": "strength", "bonus": 2}}
    sheet, _ = imported(werewolf(item("Melee Weapon", "Claw", isnatural=True, **rolls)))
    assert sheet["tests"] == [{"name": "Claw", "roll": "dexterity"}]


def test_armour_comes_with_its_forms_and_its_penalty(imported):
    soak = {"bashing": 2, "lethal": 2, "aggravated": 2}
    forms = {"hashomid": True, "hasglabro": True, "hascrinos": False}
    actor = werewolf(
        item("Armor", "Vest", soak=soak, dexpenalty=-1, forms=forms, isequipped=True),
        item("Armor", "Coat", soak=soak | {"lethal": 1}, dexpenalty=1, isequipped=False),
    )
    actor["system"]["shapes"] = {"homid": {"isactive": True}}
    sheet, notes = imported(actor)
    assert sheet["tests"] == [
        {"name": "Vest", "armour": 2, "effect": "dexterity -1", "forms": ["homid", "glabro"]},
        {"name": "Coat", "armour": 1, "lasts": "until ended"},
    ]
    for words in ("Coat (now 1 against all)", "no minus sign, from: Coat"):
        assert words in notes


def test_any_item_with_dice_is_a_roll(imported):
    sheet, _ = imported(werewolf(item("Item", "Lockpicks", dice1="dexterity", difficulty=7)))
    assert sheet["tests"] == [
        {"name": "Lockpicks", "roll": "dexterity", "gift": False, "difficulty": 7}
    ]


def old_and_new():
    items = [
        item("Feature", "Pure Breed", type="wod.types.background", level="3", value=1),
        item("Experience", "Moot", type="wod.types.expgained", amount="12", isspent=False),
        item("Experience", "Brawl", type="wod.types.expspent", amount=4, isspent=True),
        item("Experience", "Planned", type="wod.types.expspent", amount=5, isspent=False),
        gift("Staredown", level="2", isrollable=False),
        item("Fetish", "Flute", type="wod.types.fetish", gnosis=5, difficulty=7, isrollable=True),
        item("Fetish", "Salve", type="wod.types.talen", gnosis=4, isrollable=False),
    ]
    life = {"tribe": "wod.bio.werewolf.bonegnawer", "packtotem": "Rat"}
    old, new = werewolf(*items), pc()
    old["system"] |= life
    old["system"]["renown"]["honor"] = {"permanent": 2, "temporary": 7}
    old["system"]["abilities"]["craft"]["speciality"] = "Knives"
    new["system"]["bio"]["splatfields"] |= {name: {"value": life[name]} for name in life}
    new["items"][3]["system"]["speciality"] = "Knives"
    honor = item("Advantage", "Ehre", id="honor", group="renown", permanent=2, temporary=7)
    new["items"] += [*items, honor]
    for actor in (old, new):
        actor["system"]["attributes"]["wits"]["speciality"] = "Ambushes"
    return old, new


@pytest.mark.parametrize("actor", old_and_new(), ids=["old", "new"])
def test_the_whole_character_comes_in(imported, actor):
    sheet, notes = imported(actor)
    assert sheet == HEDDA | {
        **{"tribe": "Bone Gnawers", "totem": "Rat", "experience": 8},
        **{"renown": {"honor": 2}, "temporary-renown": {"honor": 7}},
        "backgrounds": {"pure-breed": 3},
        "specialties": {"wits": "Ambushes", "crafts": "Knives"},
        "tests": [
            {"name": "Flute", "fetish": 5, "roll": "gnosis", "difficulty": 7},
            {"name": "Salve", "talen": 4},
            {"name": "Staredown", "gift": True, "level": 2},
        ],
    }
    assert len(notes.splitlines()) == 1  # of the hidden attributes


def bonus(kind, setting, value, isactive=False):
    return {"type": kind, "settingtype": setting, "value": value, "isactive": isactive}


def test_health_levels_come_from_the_actor_and_from_what_is_switched_on(imported):
    levels = [bonus("health_buff", "hurt", 1, True), bonus("health_buff", "mauled", 1)]
    actor = werewolf(item("Feature", "Huge", type="wod.types.merit", bonuslist=levels))
    actor["system"]["health"] = {"bruised": {"value": 2}, "crippled": {"value": 1, "penalty": -4}}
    sheet, notes = imported(actor)
    assert sheet["health"] == [0, 0, 1, 1, 1, 2, 2, 4]
    assert "no effect can give: Huge (health buff mauled)" in notes


def test_bonuses_become_effects(imported):
    sheet, notes = imported(
        werewolf(
            gift(
                "Sly", dice1="wits", difficulty=6, bonuslist=[bonus("attribute_diff", "wits", -1)]
            ),
            gift("Bark", spendgnosis=True, bonuslist=[bonus("soak_buff", "", "2", True)]),
            gift("Calm", bonuslist=[bonus("frenzy_diff", "", 1), bonus("movement_buff", "run", 2)]),
            item("Feature", "Scar", type="wod.types.flaw"),
            item("Bonus", "old", parentid="id-Scar", **bonus("ability_buff", "craft", -1, True)),
            item("Bonus", "Fury", **bonus("attack_buff", "TYPES.Item.Melee Weapon", 1, True)),
            item("Bonus", "Ears", parentid="lupus", **bonus("attribute_diff", "wits", -2, True)),
        )
    )
    assert [(test["name"], test.get("effect"), test.get("lasts")) for test in sheet["tests"]] == [
        ("Sly", "wits difficulty -1", None),
        ("Bark", None, None),
        ("Bark (on)", "soak +2", None),
        ("Calm", "frenzy difficulty +1", "until ended"),
        ("Scar", "crafts -1", None),
        ("Fury", "all attacks +1", None),
    ]
    assert "Bark is switched on in Foundry" in notes and "Calm (movement buff run)" in notes
