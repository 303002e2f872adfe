import random
import re

import pytest

from beadbag_tools.sheets import read_each
from beadbag_tools.sheets.files import read_drafts
from sheets.reading import read_all

STYLES = [
    *("{}: {}", "{} : {}", "{}:\t{}", "**{}:** {}", "**{}**: {}", "- {}: {}", "* __{}:__ {}  "),
    *("> {}: **{}**", "[b]{}:[/b] {}", "1. *{}*: {}"),
]
CHATTER = ["Here is mine, at last!", "Camp: Fianna", 'Quote: "Run, now', "## History"]
POST = """\
# Signe Ash-Tongue
**Breed:** Homid | **Auspice:** Galliard | Tribe: Fianna Rank: 2 (Fostern)

Physical: Strength 3, Dexterity 2
Skills: Melee 3 (Spears), Stealth 1

### Abilities
- Brawl: 2
- Sea Lore: 1

**Gifts:**
- Ember Song (1 Gnosis, pull Will)
-\u00a0Thorn Hide: 1 Will

Rage 6, Gnosis ●●●●○, Willpower 5
Notes: her Rage: feared by all
"""


def test_any_post_gives_its_characters_and_names_every_other_line(saved):
    for seed in range(200):
        chance = random.Random(seed)
        style, lines, cast, spare = chance.choice(STYLES), [], [], set()
        keys = chance.sample(["will", "rage", "gnosis", "name"], 4)
        for name in chance.sample(["Åsa Grå", "Will", "Bo, the Old"], chance.randint(1, 3)):
            cast.append({key: name if key == "name" else chance.randint(0, 9) for key in keys})
            for key, value in cast[-1].items():
                lines.append(style.format(key.title(), value))
                if chance.random() < 0.15:
                    lines.append(chance.choice(CHATTER))
                    spare.add(len(lines))
            lines += chance.choice([[], [""], ["", "---", ""]])
        file = chance.choice(["a.txt", "a.md", "a.toml", "a.csv"])
        drafts, notes = read_drafts(saved(file, "\n".join(lines)))
        assert [draft.sheet for draft in drafts] == cast, seed
        assert set(map(int, re.findall(r"line (\d+)", " ".join(notes)))) == spare, seed


def test_a_post_in_markdown_is_a_whole_character(saved, capsys):
    (sheet,) = read_all(saved("a.md", POST))
    assert sheet == {
        **{"name": "Signe Ash-Tongue", "breed": "homid", "auspice": "galliard", "rank": 2},
        **{"rage": 6, "gnosis": 4, "will": 5, "attributes": {"strength": 3, "dexterity": 2}},
        "abilities": {"melee": 3, "stealth": 1, "brawl": 2, "sea-lore": 1},
        "specialties": {"melee": "Spears"},
        "tests": [
            {"name": "Ember Song", "gift": True, "cost": "1 Gnosis", "pull": "will"},
            {"name": "Thorn Hide", "gift": True, "cost": "1 Will"},
        ],
    }
    took, passed_over = capsys.readouterr().err.splitlines()
    assert 'took "Signe Ash-Tongue" for the name' in took and 'line 16 "Notes"' in passed_over


def test_a_player_named_above_a_character_is_that_ones(saved):
    text = "Name: A\nWill: 1\nRage: 1\n\nPlayer: Kim\nName: B\nWill: 1\nRage: 1"
    assert [one.player for one, _ in read_each(saved("a.txt", text))] == ["", "Kim"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name: A\nWill: 3/5\nRage: 1", "a.txt, line 2: will: should be a whole number from 0"),
        ("Name: A\nWill: 1\nRage: 1\nWillpower: 4", "lines 2 and 4 both give Will"),
        ("# A\nWill: 1\nRage: 1\n# B\nWill: 2\nRage: 2", "start each character with a line"),
        ("Will: 1\nRage: 1", 'no line such as "Name: Ylva"'),
        ("Name: A\nWill: 1\n" + "and so on\n" * 10_000, "over 100,000 letters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_muddled_post_is_refused_with_its_line(refusal, text, words):
    assert words in refusal("a.txt", text)


def test_comments_do_not_make_a_toml_sheet_a_post(saved):
    text = '# Name: yours\n# Rage: 0 to 10\nname = "A"\nwill = 1\nrage = 2'
    assert read_all(saved("a.txt", text)) == [{"name": "A", "will": 1, "rage": 2}]


def test_a_post_is_taken_wherever_a_sheet_is(saved, run):
    saved("a.md", POST)
    assert "with 1 character" in run("bags", "a.md").stdout
    assert run("pull", "will", "--sheet", "a.md").exit_code == 0
