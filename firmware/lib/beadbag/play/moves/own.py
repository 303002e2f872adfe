"""The sheet's own tests: its Gifts, weapons, gear and favourite rolls."""

from beadbag.play.catalogue import sheet_test
from beadbag.play.effects import started
from beadbag.play.moves.move import Draw, Move
from beadbag.play.state import State
from beadbag.rules.named import NamedTest
from beadbag.sheet.character import Character


def own_places(sheet: Character, state: State) -> list[int]:
    """Where those for this game stand among the sheet's tests."""
    return [index for index, game in enumerate(sheet.test_games()) if game in (state.game, "")]


def own_test(sheet: Character, state: State, index: int) -> Move:
    test = sheet.tests[index]
    is_on = test.effect - 1 in [row[0] for row in started(state)]
    note = "on" if is_on else "used" if state.talens_used & test.talen_bit() else ""
    return Draw("own", test.name, _own, index).noting(note)


def own_tests(sheet: Character, state: State) -> list[Move]:
    return [own_test(sheet, state, index) for index in own_places(sheet, state)]


def _own(sheet: Character, state: State, index: int) -> NamedTest:
    return sheet_test(sheet, index, state.game)
