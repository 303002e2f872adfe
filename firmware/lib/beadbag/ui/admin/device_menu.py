"""The device's own settings, which the seal leaves free."""

from beadbag import __version__
from beadbag.play.upkeep import prefer
from beadbag.ui.admin.self_test import open_self_test
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item, Menu
from beadbag.ui.widgets.page import Page
from beadbag.wording.fitting import row, wrap
from beadbag.wording.numbers import charge

# Each setting's label, its field of the state, and its values with their labels.
PREFERENCES: "tuple[tuple[str, str, tuple[tuple[object, str], ...]], ...]" = (
    ("Brightness", "brightness", ((0, "Hiding"), (1, "Low"), (2, "Medium"), (3, "Bright"))),
    ("Reveal", "reveal", ((True, "On"), (False, "Off"))),
    (
        "Colours",
        "palette",
        (("", "Sheet's"), ("green-red", "Green, red"), ("blue-orange", "Blue, orange")),
    ),
)


def open_device_menu(ui: Navigator) -> None:
    def items() -> list[Item]:
        found = [_preference(ui, *preference) for preference in PREFERENCES]
        found.append(Item("Lock", ui.lock, True).showing("hold MENU"))
        if ui.device.pins:  # a phone has no wiring to test
            found.append(Item("Self-test", open_self_test, ui))
        return found + [Item("About", _about, ui)]

    millivolts = ui.device.millivolts
    ui.open(Menu(ui, "Device", items, note="Battery " + charge(millivolts) if millivolts else ""))


def _preference(
    ui: Navigator, name: str, field: str, among: "tuple[tuple[object, str], ...]"
) -> Item:
    def choose(value: object, text: str) -> None:
        ui.keeper.do(prefer, field, value, f"{name}: {text}")
        ui.back()

    def ask() -> None:
        ui.open(Menu(ui, name, [Item(text, choose, value, text) for value, text in among], now))

    now = [value for value, _ in among].index(getattr(ui.keeper.state, field))
    return Item(name, ask).showing(among[now][1][:11])


def _about(ui: Navigator) -> None:
    journal = ui.keeper.journal
    lines = [row("Memory", journal.name), row("Entries", str(journal.seq - journal.oldest() + 1))]
    ui.open(Page(ui, "beadbag " + __version__, lines + wrap("Device id", ui.device.device_id)))
