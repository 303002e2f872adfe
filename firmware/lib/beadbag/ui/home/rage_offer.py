"""The point of Rage that a wound or a fight's first turn gives. The saved state holds the offer."""

from beadbag.play.moves.rage import offered_rage
from beadbag.play.wounds import condition
from beadbag.ui.choosing import move_items
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item, Menu


class RageOffer(Menu):
    def __init__(self, ui: Navigator) -> None:
        last, state = ui.keeper.last, ui.keeper.state
        title = last.text if last.kind == "hit" else "Now " + condition(state)
        items = move_items(ui, offered_rage(state)) + [Item("No Rage", self.press, "menu")]
        super().__init__(ui, "The first turn" if state.offer == "first-turn" else title, items)

    def press(self, button: str) -> None:
        if button == "menu":
            self.ui.offer_declined = True
            self.ui.go_home()
        else:
            super().press(button)
