from html.parser import HTMLParser
from pathlib import Path


class Page(HTMLParser):
    def __init__(self, name="bags.html"):
        super().__init__()
        self.words, self.tags, self.attributes = [], [], set()
        self.feed(Path(name).read_text("utf-8"))
        self.text = " ".join(self.words)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= set(dict(attrs))

    def handle_data(self, data):
        self.words += data.split()


def test_each_form_has_its_bag_and_its_odds_under_each_moon(shell):
    assert "1 character." in shell.text("bags runa.toml")
    page = Page()
    assert "New pull 6 Crescent pull 5 Half pull 4 Gibbous pull 3 Full pull 2" in page.text
    assert "Homid Glabro 5 Skill 6 Fire 0.2% 1.3% 4.5% 12.1% 27.3%" in page.text
    assert "Crinos Hispo Lupus 5 Skill 8 Fire 1.6% 4.4% 9.8% 19.6% 35.9%" in page.text
    assert page.tags.count("i") == 11 + 13


def test_rosters_and_sheets_mix(shell):
    assert "3 characters" in shell.text("bags roster.csv kin.toml --out all.html")
    text = Page("all.html").text
    assert text.index("Ask Will 7") < text.index("Embla Will 3") < text.index("Tove")
    assert text.endswith("Always 6 Skill 3 Fire 25 Old Luck Does not frenzy")


def test_names_stay_text_and_the_page_needs_nothing_else(shell):
    Path("odd.toml").write_text(
        'name = "<script>Åke</script> &amp;"\nwill = 3\nrage = 3\n'
        "beads = [{name = '\"><img>', colour = 'white', count = 1}]",
        "utf-8",
    )
    shell.run("bags odd.toml")
    page = Page()
    assert "<script>Åke</script> &amp;" in page.text
    assert not {"script", "img", "link"} & set(page.tags)
    assert not {"src", "href"} & page.attributes


def test_a_file_is_replaced_only_when_told(shell):
    Path("bags.html").write_text("mine")
    assert "--force" in shell.error("bags runa.toml")
    shell.error("bags runa.toml nowhere.toml --force")
    assert Path("bags.html").read_text() == "mine"
    shell.run("bags runa.toml --force")
    assert "Runa" in Page().text


def test_it_never_writes_over_the_characters(shell):
    assert "is being read" in shell.error("bags runa.toml --out ./runa.toml --force")


def test_a_missing_folder_is_named(shell):
    assert "nowhere" in shell.error("bags runa.toml --out nowhere/bags.html")


def test_a_card_has_the_weapons_gifts_and_professions(shell):
    shell.run("new --example tabletop")
    shell.run("bags tabletop.toml")
    text = Page().text
    assert "Weapons Boar spear pull 7, count Fire, damage +1 Bow pull 7, count Fire" in text
    assert "Gifts Ember Song (level 2) 1 Gnosis, pull 4 Thorn Hide 1 Will" in text
    assert "Plate armour +1 and all tests -1 in Homid for 4 fights" in text
    assert "Professions and Hobbies Paramedic pull 3" in text
    assert "Luna" not in text  # it has only a roll
    assert "Tribe Fianna Totem Stag Rank 2 Renown Glory 4 (+3 temporary), Honor 0" in text


def test_hide_counts_what_is_always_on_and_dice_alone_get_no_bag(shell):
    Path("a.csv").write_text(
        "Name,Game,Will,Rage,Hide,Senses,Totem\nAnn,beads,3,3,1,2,Owl (hide +1)\nBo,dice,3,3,,,"
    )
    shell.run("bags a.csv")
    text = Page().text
    assert "Ann Will 3 · Rage 3 · Hide 2 · Heightened Senses 2" in text
    assert text.endswith("Always on Owl Hide +1 Totem Owl Bo Will 3 · Rage 3")
