"""The characters that the page's tests play."""

from characters import YLVA

RUNA = YLVA | {
    "name": "Runa Flint",
    "game": "dice",
    "tribe": "Get of Fenris",
    "experience": 10,
    "renown": {"glory": 4, "honor": 1, "wisdom": 1},
    "passions": ["Guard the cubs"],
    "specialties": {"stealth": "Forests"},
    "backgrounds": {"ancestors": 2},
    "tests": [
        {"name": "Klaive", "roll": "dexterity + melee", "damage": "strength + 2", "harm": "silver"},
        {"name": "Razor Claws", "level": 1, "cost": "1 rage", "effect": "claw damage +2"},
    ],
}
BODIL = {
    **{"name": "Bodil", "game": "beads", "will": 5, "rage": 4, "gnosis": 3},
    "tests": [{"name": "Axe", "weapon": 1}, {"name": "Howl", "cost": "1 will", "pull": "gnosis"}],
}
