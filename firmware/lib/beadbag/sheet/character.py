"""A character, as a checked sheet describes one."""

from beadbag.loading import seldom
from beadbag.rules import beads
from beadbag.rules.dice import Switches
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import ATTRIBUTES, HIGHEST, TRAITS, USUAL_HEALTH
from beadbag.rules.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from beadbag.rules.effects import Effect
    from beadbag.rules.traits import Form, Harm

    Plays = Literal["both", "beads", "dice"]

PLAYS: "tuple[Plays, ...]" = ("both", "beads", "dice")
# The colours of Skill and Fire.
PALETTES = {"green-red": (0x00FF20, 0xFF0800), "blue-orange": (0x0050FF, 0xFF6000)}


class Character(Value):
    name: str = ""
    plays: "Plays" = "both"
    garou: bool = True
    spirit: bool = False
    auspice: str = ""
    breed: str = ""
    toughness: int = 0
    ratings: dict[str, int] = {"rank": 1}
    hide: int = 0
    senses: int = 0
    health: tuple[int, ...] = USUAL_HEALTH
    soaks: "Harm" = ""  # the worst harm that Stamina soaks, if the sheet says
    own_abilities: tuple[str, ...] = ()  # the sheet's own traits: abilities, then Backgrounds
    background_count: int = 0
    specialties: tuple[str, ...] = ()  # a trait, its specialty's name, the next trait, and so on
    passions: tuple[str, ...] = ()
    switches: Switches = Switches()
    tests: "Sequence[NamedTest]" = ()
    weapons: tuple[int, ...] = ()  # the places in `tests` of the rolls that do damage
    effects: "tuple[Effect, ...]" = ()
    # One of each for Skill, Fire and every further kind; only the further kinds have a count.
    kinds: tuple[str, ...] = ("Skill", "Fire")
    colours: tuple[int, ...] = PALETTES["green-red"]
    extra_beads: tuple[int, ...] = ()

    def rating(self, trait: str) -> int:
        return self.ratings.get(trait, 0)

    def has(self, trait: str) -> bool:
        """An ability that the sheet leaves out is 0, but an attribute is unknown."""
        return trait in self.ratings or trait not in ATTRIBUTES

    def traits(self) -> tuple[str, ...]:
        return TRAITS + self.own_abilities

    def backgrounds(self) -> tuple[str, ...]:
        return self.own_abilities[len(self.own_abilities) - self.background_count :]

    def specialty(self, traits: "Sequence[str]") -> str:
        """The names of the specialties that these traits have. Empty if they have none."""
        pairs = self.specialties
        return ", ".join([pairs[at + 1] for at in range(0, len(pairs), 2) if pairs[at] in traits])

    # Packed tests give their names and games without being unpacked.

    def test_name(self, index: int) -> str:
        packed = getattr(self.tests, "name", None)
        return packed(index) if packed else self.tests[index].name

    def test_games(self) -> list[str]:
        packed = getattr(self.tests, "games", None)
        return packed() if packed else [test.game for test in self.tests]

    def headings(self) -> list[tuple[str, str]]:
        """Each named test's name and game."""
        return [(self.test_name(index), game) for index, game in enumerate(self.test_games())]

    def bag(self, form: str) -> tuple[int, ...]:
        own = beads.bag(self.rating("will"), self.rating("rage"), form if self.garou else "homid")
        return own + self.extra_beads

    def breed_form(self) -> "Form":
        if self.garou and self.breed == "metis":
            return "crinos"
        return "lupus" if self.garou and self.breed == "lupus" else "homid"

    def in_natural_form(self, form: str) -> bool:
        """Whether this is a homid or a lupus in breed form, who is much like any human or wolf."""
        return form == self.breed_form() != "crinos"

    def can_frenzy(self) -> bool:
        return self.garou or self.rating("rage") > 0

    def summed_will(self) -> "int | None":
        if self.has("composure") and self.has("resolve"):
            return self.rating("composure") + self.rating("resolve")
        return None

    @seldom
    def rated(self, trait: str, rating: int) -> "Character":
        """With one rating changed. Will follows the attributes that make it."""
        changed = self.but(ratings=dict(self.ratings))
        changed.ratings[trait] = rating
        will = changed.summed_will()
        if will is not None and trait != "will":
            changed.ratings["will"] = will
        return changed

    @seldom
    def clashes(self) -> list[tuple[str, str]]:
        """Where ratings that are each allowed do not go together, and why."""
        found = []
        will, most = self.summed_will(), sum(self.bag("crinos"))
        if will is not None and will > HIGHEST:
            found.append(("will", f"Composure + Resolve is {will}, but Will stops at {HIGHEST}."))
        elif will is not None and will != self.rating("will"):
            found.append(("will", f"Will must be Composure + Resolve, which is {will}."))
        if most > beads.MOST_BEADS:
            found.append(("beads", f"The bag would hold {most}; the most is {beads.MOST_BEADS}."))
        return found
