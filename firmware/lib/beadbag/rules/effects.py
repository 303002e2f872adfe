"""A lasting effect, as a sheet describes one. Gifts, fetishes and armour all leave these."""

from beadbag.rules.traits import FORMS
from beadbag.rules.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Lasts = Literal["turn", "fight", "fights", "ended", "always"]

MOST_EFFECTS = 12  # on a sheet
MOST_RUNNING = 6  # at once, besides those that are always on
MOST_CHANGES = 3  # in one effect
MOST_AMOUNT = 20
MOST_FIGHTS = 7
MOST_TALENS = 8

# The targets that are neither a trait nor a test. The star keeps them apart from a sheet's names.
ALL_TESTS, NO_PAIN, TOUGHNESS, ARMOUR = "*tests", "*wounds", "*toughness", "*armour"
ALL_ATTACKS, FRENZY, HIDE, SENSES = "*attacks", "*frenzy", "*hide", "*senses"
# After a target, this makes it the roll's difficulty. No key has a space, so none ends like this.
DIFFICULTY = " difficulty"


class Effect(Value):
    name: str = ""
    targets: tuple[str, ...] = ()  # each is the key of a trait or a test, or a starred one
    amounts: tuple[int, ...] = ()  # one for each target
    per_success: bool = False  # whether the successes of its own test multiply the amounts
    forms: int = 0  # a bit for each form that it holds in; 0 for all of them
    lasts: "Lasts" = "fight"
    fights: int = 0  # how many, if it lasts for "fights"

    def holds_in(self, form: str) -> bool:
        return not self.forms or bool(self.forms >> FORMS.index(form) & 1)
