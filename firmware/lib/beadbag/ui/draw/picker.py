"""The list of tests."""

from beadbag.play.catalogue import can_make, named_rolls, own_place, sheet_test
from beadbag.play.effects import started
from beadbag.play.state import Entry, Refusal
from beadbag.rules import named
from beadbag.rules.named import NamedTest, by_traits
from beadbag.rules.traits import INCAPACITATED, key
from beadbag.ui.draw import umbra
from beadbag.ui.draw.number import open_again, open_number
from beadbag.ui.draw.opposed import ask_their_successes
from beadbag.ui.draw.pool import open_pool
from beadbag.ui.draw.preview import open_preview
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.menu import Item, Menu
from beadbag.ui.widgets.other_game import other_game_items

UNOPPOSED = named.FRENZY_KINDS + ("initiative",)
FIGHT_NAMES = ("bite", "claw", "punch", "kick", "regenerate")


def open_picker(ui: Navigator) -> None:
    state, (items, cursor) = ui.keeper.state, _listed(ui)
    title = "Pulls" if state.game != "dice" else "Rolls, in a fight" if state.fight else "Rolls"
    menu = Menu(ui, title, items, cursor)
    ui.open(menu)
    menu.remake_with(lambda: _listed(ui)[0])


def _listed(ui: Navigator) -> tuple[list[Item], int]:
    """The cursor starts among the commonest tests, so that each is three steps away at most."""
    sheet, state = ui.keeper.sheet, ui.keeper.state
    game, dice = state.game, state.game == "dice"

    def replaced(test: NamedTest) -> bool:
        return own_place(sheet, game, test.name) is not None

    def built_in(*tests: NamedTest) -> list[Item]:
        """Those that the sheet can make, and has not replaced with a test of the same name."""
        tests = tuple([t for t in tests if can_make(sheet, t) and not replaced(t)])
        return [Item(test.name, open_preview, ui, test) for test in tests]

    items = []
    if state.frenzy:
        items.append(Item("Frenzy", _open_frenzy, ui))
    elif sheet.can_frenzy():
        test = named.FRENZY_ROLL if dice else named.FRENZY_PULL
        due = "due" if state.offer == "frenzy" else ""
        items.append(Item(test.name, open_preview, ui, test).showing(due))
    items += built_in(by_traits(game, "will"))
    if dice:
        items, cursor = _first_rolls(ui, items + [Item("Attribute + Ability", open_pool, ui)])
    else:
        items, cursor = items + built_in(named.COMBAT), len(items)
    listed = [own_place(sheet, game, item.label) for item in items] if dice and state.fight else []
    items += _own_items(ui, listed)
    if dice:
        items += built_in(*named_rolls(sheet))
    for trait in ("gnosis", "rage") if dice else ("gnosis", "rage", "lore"):
        if sheet.rating(trait):
            items += built_in(by_traits(game, trait))
    if not dice:
        items += built_in(named.HOBBY)
    if sheet.rating("gnosis") and not replaced(named.SIDEWAYS):
        items.append(Item(named.SIDEWAYS.name, umbra.ask_gauntlet, ui))
    if sheet.rating("gnosis") and not dice and not replaced(named.ATTUNE):
        items.append(Item(named.ATTUNE.name, umbra.ask_fetish_rating, ui))
    items.append(Item("Any number", open_number, ui, False))
    return items + _last_items(ui), cursor


def open_own_tests(ui: Navigator) -> None:
    items = _own_items(ui, [])
    if not items:
        raise Refusal("The sheet has no test of its own for this game.")
    ui.open(Menu(ui, "Gifts and gear", items))


def _first_rolls(ui: Navigator, rolls: list[Item]) -> tuple[list[Item], int]:
    """The top of the dice game's list, and the place of the cursor."""
    sheet, last, again = ui.keeper.sheet, ui.keeper.last_test, []
    if last and last.game == "dice":
        again = [Item("Again", open_again, ui, last).showing(f"diff {last.difficulty}")]
    if ui.keeper.state.fight:
        from beadbag.ui.fight.round import around_rolls

        return around_rolls(ui, rolls, again)
    may_rise = sheet.garou and ui.keeper.state.wounds == INCAPACITATED
    if sheet.has("dexterity") or sheet.has("stamina") or sheet.weapons or may_rise:
        rolls.insert(0, Item("Fight", _open_round, ui))
    return rolls + again, len(rolls + again) - 1


def _own_items(ui: Navigator, listed: "list[int | None]") -> list[Item]:
    sheet, state, items = ui.keeper.sheet, ui.keeper.state, []
    running = [sheet.effects[row[0]].name for row in started(state)]
    for index, (name, game) in enumerate(sheet.headings()):
        if game in (state.game, "") and index not in listed:
            used = state.talens_used and state.talens_used & sheet.tests[index].talen_bit()
            mark = "on" if name in running else "used" if used else ""
            items.append(Item(name, _open_own, ui, index).showing(mark))
    return items


def _last_items(ui: Navigator) -> list[Item]:
    result, items = ui.keeper.result, []
    if result and result.kind == "roll" and result.test.kind not in UNOPPOSED:
        items.append(Item("Their successes", ask_their_successes, ui, result))
    if result:
        items.append(Item("Result in full", _open_details, ui, result))
    return items + other_game_items(ui)


def _open_own(ui: Navigator, index: int) -> None:
    test = sheet_test(ui.keeper.sheet, index, ui.keeper.state.game)
    if test.game == "dice" and key(test.name) in FIGHT_NAMES:
        from beadbag.ui.fight.round import with_its_job

        test = with_its_job(ui, test)
    open_preview(ui, test)


def _open_round(ui: Navigator) -> None:
    from beadbag.ui.fight.round import open_round

    open_round(ui)


def _open_frenzy(ui: Navigator) -> None:
    from beadbag.ui.actions.frenzy_menu import open_frenzy_menu

    open_frenzy_menu(ui)


def _open_details(ui: Navigator, result: Entry) -> None:
    from beadbag.ui.info.history import open_details

    open_details(ui, result)
