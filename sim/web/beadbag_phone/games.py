"""A stored game, on the screen or not: its card, its log, and its way to a file and back."""

import json
from binascii import crc32

from beadbag.keeper import Keeper
from beadbag.keeper.files import offer
from beadbag.play import seal
from beadbag.play.state import Entry
from beadbag.store.fram import FramJournal
from beadbag.store.packing import Newer, Unreadable
from beadbag.store.setup import decode_setup
from beadbag_phone.browser import FRAM_SIZE, Browser, Bytes
from beadbag_phone.nights import begin_night
from beadbag_phone.trouble import Trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    Game = dict[str, str]  # at least its id, its sheet.json and its memory

FILE_KIND, FILE_FORMAT = "beadbag game", 1
FILE_PARTS = ("id", "sheet", "memory")


def opened(game: "Game") -> "tuple[Keeper, Bytes]":
    """A keeper on a copy of its memory."""
    browser = Browser(game["id"], "", game["memory"])
    keeper = Keeper(browser.fram, browser.nvm, browser.random, browser.now)
    try:
        keeper.open()
    except Newer:
        raise Trouble("A newer game", "A later release saved it. Update the page first.") from None
    except Unreadable as why:
        raise Trouble("A damaged game", f"It cannot be read: {why}.") from None
    return keeper, browser.fram


def card(keeper: Keeper) -> dict[str, object]:
    """What the page stores beside the memory, to list the character by."""
    sheet, state, tests = keeper.sheet, keeper.state, keeper.last.number
    about = [f"Will {sheet.rating('will')}, Rage {sheet.rating('rage')}"]
    about.append("1 test" if tests == 1 else f"{tests} tests")
    if state.seal != "open":
        about.append("Seal " + seal.shown(state))
    return {
        "name": sheet.name or "No name",
        "about": " · ".join(about),
        "sealed": state.seal == "sealed",
    }


def log(game: "Game", now: str) -> str:
    from beadbag.store.dump import dump_lines

    return "\n".join(dump_lines(opened(game)[0].journal, game["id"], shared=now)) + "\n"


def _checksum(game: "Game") -> int:
    return crc32("\n".join([game[part] for part in FILE_PARTS]).encode())


def _break_seal(keeper: Keeper) -> None:
    if keeper.state.seal != "broken":
        state = keeper.state.but(seal="broken", guesses=0)
        keeper.save(Entry(kind="broken", text="Seal broken by a saved file"), state)


def _memory_for_a_file(game: "Game") -> str:
    """A copy with its seal broken, so that no release's page can show the seal code with it.

    It is written afresh, since the memory keeps the button code's lock in two places.
    """
    keeper = opened(game)[0]
    if keeper.state.seal == "sealed":
        _break_seal(keeper)
    journal, copy = keeper.journal, Bytes(FRAM_SIZE)
    setup = decode_setup(journal.setup).but(lock=0).encode()
    records = [journal.whole(seq) for seq in range(journal.oldest(), journal.seq + 1)]
    FramJournal(copy).begin(journal.salt, setup, records, journal.tally())
    return copy.text()


def game_file(game: "Game") -> str:
    game = dict(game, memory=_memory_for_a_file(game))
    content: dict[str, object] = {part: game[part] for part in FILE_PARTS}
    content.update(kind=FILE_KIND, format=FILE_FORMAT, checksum=_checksum(game))
    return json.dumps(content) + "\n"


def _read_game_file(text: str) -> "Game":
    if FILE_KIND not in text:
        what = "That is a log, for the Storyteller. " if text.startswith("beadbag:") else ""
        raise Trouble("Not a saved game", what + "Choose a file that “Save file” made.")
    try:
        content = json.loads(text)
        if content["format"] > FILE_FORMAT:
            raise Trouble("A newer game", "A later release saved it. Update the page first.")
        if _checksum(content) == content["checksum"] and content["memory"]:
            return {part: content[part] for part in FILE_PARTS}
    except (ValueError, KeyError, TypeError, RuntimeError):
        pass
    raise Trouble("A damaged game", "The file was changed or cut short, so it was not used.")


def bring_back(text: str, here: "list[Game]") -> dict[str, object]:
    """The game in a file, with an entry in its history that says where it came from.

    A copy could draw again what the original has drawn. So its seal is broken if it has one, or if
    the game that it replaces has or had one.
    """
    game = _read_game_file(text)
    keeper, memory = opened(game)
    replaced = [opened(other)[0] for other in here if other["id"] == game["id"]]
    if any(each.state.seal != "open" for each in [keeper] + replaced):
        _break_seal(keeper)
    keeper.save(Entry(kind="brought-back", text="Brought back from a file"))
    return dict(card(keeper), id=game["id"], sheet=game["sheet"], memory=memory.text())


def take_night(game: "Game", night: str, moon: str) -> "dict[str, object] | None":
    """The game on the link's night, or None if that night has begun already."""
    keeper, memory = opened(game)
    offer(keeper, game["sheet"].encode(), None)
    return dict(card(keeper), memory=memory.text()) if begin_night(keeper, night, moon) else None
