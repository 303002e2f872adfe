"""The open screens as a few bytes that outlast a deep sleep, and the way back to them."""

import struct
from binascii import crc32

from beadbag.parts import BUTTONS
from beadbag.play.state import Refusal
from beadbag.store import layout
from beadbag.ui.navigator import Navigator
from beadbag.ui.screen import Screen
from beadbag.ui.widgets.message import Message

MOST_PLACE_BYTES = 200
# The last entry, the last one seen, the lock, a declined offer, and the length of the name of
# the entry button.
PLACE_HEAD, PLACE_HEAD_SIZE = ">IIBBB", 11
# For each screen: a mark of its class, its cursor, whether it is a message, and the length of
# what follows. That is a message's words, or the test of a preview.
LEVEL, LEVEL_SIZE = ">HiBB", 8


def _kind_mark(screen: Screen) -> int:
    return crc32(type(screen).__name__.encode()) & 0xFFFF


def _as_message(screen: Screen) -> "Message | None":
    return screen if screen.is_message else None  # type: ignore[return-value]


def pack_place(ui: Navigator) -> bytes:
    """A button code, the self-test and a fault's screen are left out: each starts afresh."""
    button = ui.entry_button.encode()
    head = ui.keeper.last.seq, ui.seen, ui.locked, ui.offer_declined, len(button)
    data = struct.pack(PLACE_HEAD, *head) + button
    for screen in ui.screens:
        if screen.insists and screen.passing:
            break
        room, more = MOST_PLACE_BYTES - len(data) - LEVEL_SIZE, b""
        message = _as_message(screen)
        plain_message = bool(message and not message.then)
        if message and plain_message:
            lines = [message.title, message.headline] + message.lines
            while len(lines) > 3 and len("\n".join(lines).encode()) > room:
                lines.pop()
            more = "\n".join(lines).encode()
        elif screen.test:
            more = layout.pack_test(screen.test, ui.keeper.sheet.own_abilities)
        if len(more) > room:
            break
        data += struct.pack(LEVEL, _kind_mark(screen), screen.cursor, plain_message, len(more))
        data += more
    return data


def resume(ui: Navigator, data: bytes) -> None:
    """Open each screen as the player did. Nothing can be saved meanwhile, so nothing is drawn."""
    keeper = ui.keeper
    if len(data) < PLACE_HEAD_SIZE or struct.unpack(">I", data[:4])[0] != keeper.last.seq:
        return
    _, ui.seen, locked, declined, length = struct.unpack(PLACE_HEAD, data[:PLACE_HEAD_SIZE])
    at, depth = PLACE_HEAD_SIZE + length, 0
    ui.entry_button = data[PLACE_HEAD_SIZE:at].decode()
    ui.offer_declined = bool(declined)
    ui.lock(bool(locked))
    keeper.is_open = False
    try:
        while at < len(data):
            mark, cursor, plain_message, length = struct.unpack(LEVEL, data[at : at + LEVEL_SIZE])
            at += LEVEL_SIZE + length
            more = data[at - length : at]
            if plain_message:
                lines = more.decode().split("\n")
                message = Message(ui, lines[0], lines[2:], "PULL: OK")
                message.headline, more = lines[1], b""
                ui.open(message)
            elif depth:
                _press_again(ui, ui.entry_button if depth == 1 else "pull", mark)
            # The home screen may rightly differ, if something was saved while it was covered.
            if len(ui.screens) != depth + 1 or (depth and _kind_mark(ui.screens[-1]) != mark):
                break
            _set_up(ui, cursor, more)
            depth += 1
    except (OSError, Refusal):
        pass
    keeper.is_open = True
    del ui.screens[max(depth, 1) :]


def _press_again(ui: Navigator, button: str, mark: int) -> None:
    """Repeat the press that opened a screen. If a refusal came first, take its remedy again."""
    try:
        if button in BUTTONS:
            ui.screens[-1].press(button)
        else:
            from beadbag.ui.shortcuts import begin_job

            begin_job(ui, int(button))
        ui.take_deferred()
    except Refusal as refusal:
        ui.report(ui, refusal)
    top = _as_message(ui.screens[-1])
    if top and _kind_mark(top) != mark:
        top.choose()
        ui.take_deferred()


def _set_up(ui: Navigator, cursor: int, packed_test: bytes) -> None:
    screen = ui.screens[-1]
    screen.cursor = cursor
    if screen.test and packed_test:
        test = layout.unpack_test(packed_test, ui.keeper.sheet.own_abilities)
        screen.test = test.but(name=screen.test.name)
    screen.enter()
