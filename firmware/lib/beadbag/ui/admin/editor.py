"""Changing the sheet with no computer. The keeper refuses it all while the device is sealed."""

from beadbag.keeper.sealing import change_sheet, must_be_open
from beadbag.rules.dice import PRESETS, SWITCHES, preset_of
from beadbag.rules.moon import AUSPICES
from beadbag.rules.traits import ABILITIES, ATTRIBUTES, HIGHEST, HIGHEST_RANK, RATINGS, label
from beadbag.sheet.character import PLAYS, Character
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.dial import Dial
from beadbag.ui.widgets.menu import Item, Menu, in_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

SHORT_SWITCH_NAMES = {
    "frenzy_difficulty": "Frenzy diff",
    "beast_within": "Beast by",
    "damage_ones_cancel": "Ones in damage",
    "gift_willpower": "Will on Gifts",
    "tens_twice": "Every 10 twice",
    "damage_wounds": "Wounds on dmg",
}


def _save_edit(ui: Navigator, sheet: Character, name: str, value: object) -> None:
    change_sheet(ui.keeper, sheet, f"{name} set to {in_words(value) or 'none'}")
    ui.back()


def _choice_item(
    ui: Navigator,
    name: str,
    now: object,
    among: "Sequence[object]",
    changed: "Callable[[object], Character]",
) -> Item:
    def choose(value: object) -> None:
        _save_edit(ui, changed(value), name, value)

    def ask() -> None:
        must_be_open(ui.keeper)
        items = [Item(label(in_words(value)) or "None", choose, value) for value in among]
        ui.open(Menu(ui, name, items, among.index(now) if now in among else 0))

    return Item(name, ask).showing(now)


def _ask_rating(
    ui: Navigator, name: str, now: int, most: int, changed: "Callable[[int], Character]"
) -> None:
    must_be_open(ui.keeper)
    changed(now)  # this loads its code, so that the press that saves has less to wait for
    ui.open(Dial(ui, name, now, (0, most), lambda to: _save_edit(ui, changed(to), name, to)))


def _trait_items(ui: Navigator, traits: "Sequence[str]") -> list[Item]:
    sheet = ui.keeper.sheet

    def ask(trait: str) -> None:
        most = HIGHEST_RANK if trait == "rank" else HIGHEST
        _ask_rating(ui, label(trait), sheet.rating(trait), most, lambda to: sheet.rated(trait, to))

    return [
        Item(label(t), ask, t).showing(sheet.rating(t) if sheet.has(t) else "-") for t in traits
    ]


def open_ratings(ui: Navigator) -> None:
    def open_traits(title: str, traits: "Sequence[str]") -> None:
        ui.open(Menu(ui, title, lambda: _trait_items(ui, traits)))

    def items() -> list[Item]:
        sheet = ui.keeper.sheet

        def ask_toughness() -> None:
            _ask_rating(ui, "Toughness", sheet.toughness, HIGHEST, lambda n: sheet.but(toughness=n))

        found = _trait_items(ui, RATINGS)
        found.append(Item("Toughness", ask_toughness).showing(sheet.toughness))
        if sheet.plays != "beads":
            found.append(Item("Attributes", open_traits, "Attributes", ATTRIBUTES))
            abilities = sorted(ABILITIES + sheet.own_abilities)
            found.append(Item("Abilities", open_traits, "Abilities", abilities))
        auspices = AUSPICES + ("",)
        return found + [
            _choice_item(ui, "Auspice", sheet.auspice, auspices, lambda to: sheet.but(auspice=to)),
            _choice_item(ui, "Garou", sheet.garou, (True, False), lambda to: sheet.but(garou=to)),
            _choice_item(ui, "Plays", sheet.plays, PLAYS, lambda to: sheet.but(plays=to)),
        ]

    ui.open(Menu(ui, "Ratings", items))


def open_switches(ui: Navigator) -> None:
    def switch(name: str, positions: "Sequence[object]") -> Item:
        sheet = ui.keeper.sheet

        def thrown(to: object) -> Character:
            return sheet.but(switches=sheet.switches.but(**{name: to}))

        now = getattr(sheet.switches, name)
        return _choice_item(ui, SHORT_SWITCH_NAMES.get(name, label(name)), now, positions, thrown)

    def items() -> list[Item]:
        sheet, names = ui.keeper.sheet, sorted(PRESETS)
        now = preset_of(sheet.switches) or "own"
        preset = _choice_item(
            ui, "Preset", now, names, lambda to: sheet.but(switches=PRESETS[str(to)])
        )
        return [preset] + [switch(name, positions) for name, positions in SWITCHES]

    ui.open(Menu(ui, "Switches", items))
