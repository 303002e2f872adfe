"""Any Attribute + Ability."""

from beadbag.play.catalogue import pool_test
from beadbag.play.moves.tests import abilities, attributes
from beadbag.rules.traits import in_form, label
from beadbag.ui.draw.preview import open_preview
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.grid import grid
from beadbag.ui.widgets.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def open_pool(ui: Navigator) -> None:
    sheet, state = ui.keeper.sheet, ui.keeper.state

    def items(traits: list[str], then: "Callable[[str], None]") -> list[Item]:
        return [
            Item(label(t), then, t).showing(in_form(t, sheet.rating(t), state.form)) for t in traits
        ]

    def open_list(title: str, listed: "Callable[[], list[Item]]", cursor: int = 0) -> None:
        ui.open(grid(ui, title, listed) if ui.device.has_keys else Menu(ui, title, listed, cursor))

    def ask_ability(attribute: str) -> None:
        """Those that the character has come first, and the cursor starts in the middle of them."""
        title, rated = label(attribute) + " +", [t for t in abilities(sheet) if sheet.rating(t)]

        def roll(ability: str) -> None:
            open_preview(ui, pool_test(sheet, state, attribute, ability))

        def others() -> list[Item]:
            return items(attributes(sheet) + [t for t in abilities(sheet) if t not in rated], roll)

        further = [Item("Other", open_list, title, others), Item("No ability", roll, "")]
        open_list(title, lambda: items(rated, roll) + further, len(rated) // 2)

    open_list("Attribute", lambda: items(attributes(sheet), ask_ability))
