"""An entry of the history as a record of 56 checksummed bytes.

What does not fit goes into an overflow of 56 more, which follows the record wherever both are at
hand. The record alone is enough for the log.
"""

from binascii import crc32

from beadbag.loading import seldom
from beadbag.play.state import Entry, State
from beadbag.rules.beads import Pull
from beadbag.rules.dice import Roll
from beadbag.rules.named import NamedTest
from beadbag.store import layout
from beadbag.store.packing import IMPOSSIBLE, Newer, Packer, Unpacker, Unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.play.state import EntryKind

SIZE = 56
BODY = 52
NEW_SETUP, VERSION_2, KIND_BITS = 0x80, 0x40, 0x3F  # of byte 3
OVERFLOWS = 0x80  # of byte 4
NAME_MARKED = 0x80  # of the text's length
ELLIPSIS = "…"


def summed(data: bytes, salt: int) -> bytes:
    """With its checksum. The salt keeps one journal's bytes from passing in another."""
    return data + crc32(data, salt).to_bytes(4, "big")


def sound(data: bytes, salt: int) -> bool:
    return len(data) >= 4 and crc32(memoryview(data)[:-4], salt).to_bytes(4, "big") == data[-4:]


def seq_of(record: bytes) -> int:
    return int.from_bytes(record[:3], "big")


def kind_of(record: bytes) -> "EntryKind":
    if record[3] & KIND_BITS >= len(layout.SAVED_KINDS):
        raise Newer("it has a kind of entry that this release lacks")
    return layout.SAVED_KINDS[record[3] & KIND_BITS]  # type: ignore[return-value]


def brings_setup(record: bytes) -> bool:
    return record[3] >= NEW_SETUP


def overflows(record: bytes) -> bool:
    return bool(record[3] & VERSION_2 and record[4] & OVERFLOWS)


def is_whole(data: bytes) -> bool:
    """Whether the record is followed by its overflow, or needs none."""
    return len(data) > SIZE or not overflows(data)


@seldom
def must_be_whole(data: bytes) -> None:
    if not is_whole(data):
        raise Unreadable("a part of an entry is gone")


def belongs(overflow: bytes, record: bytes) -> bool:
    return sound(overflow, crc32(record[:SIZE]))


def name_mark(name: str) -> int:
    """It tells apart two tests whose names are the same as far as the record keeps them."""
    return crc32(name.encode()) & 0xFFFF


def _cut(data: bytes, room: int) -> str:
    end = max(0, room - 3)
    while end and data[end] & 0xC0 == 0x80:  # not in the middle of a letter
        end -= 1
    return data[:end].decode() + ELLIPSIS if end else ""


def encode(entry: Entry, salt: int, own_abilities: tuple[str, ...], new_setup: bool) -> bytes:
    """The record, and its overflow if it needs one. One that brings a setup never does."""
    logged, rest, plan = Packer(), Packer(own_abilities), entry.plan
    flags = VERSION_2 | NEW_SETUP if new_setup else VERSION_2
    logged.put(entry.seq, 24)
    logged.put(flags | layout.SAVED_KINDS.index(entry.kind), 8)
    logged.put(entry.number, 23)
    logged.fields(entry, layout.ENTRY_LOGGED)
    logged.fields(entry.state, layout.STATE_LOGGED)
    if plan:
        logged.fields(entry.test, layout.TEST_LOGGED)
        rest.fields(entry.test, layout.TEST)
        _put_draw(logged, plan, entry.drawn)
    rest.fields(entry.state, layout.STATE)
    data, tail, text = logged.packed(), rest.packed(), entry.text.encode()
    marked = bool(plan) and len(data) + 1 + len(text) > BODY
    room = (BODY if new_setup else 2 * BODY) - len(data) - len(tail) - (3 if marked else 1)
    if room < 0 or len(data) + 3 > BODY:
        raise OverflowError("the entry")
    if len(text) > room:
        text = _cut(text, room).encode()
    data.append(NAME_MARKED | len(text) if marked else len(text))
    if marked:
        data.extend(name_mark(entry.text).to_bytes(2, "big"))
    data.extend(text)
    data.extend(tail)
    if len(data) > BODY:
        data[4] |= OVERFLOWS
    body = bytes(data) + bytes(-len(data) % BODY)
    record = summed(body[:BODY], salt)
    return record + summed(body[BODY:], crc32(record)) if len(body) > BODY else record


def _put_draw(packer: Packer, plan: "Pull | Roll", drawn: tuple[int, ...]) -> None:
    if isinstance(plan, Pull):
        packer.fields(plan, layout.PULL_LOGGED)
        packer.row(drawn, 6)
        return
    packer.fields(plan, layout.ROLL_LOGGED)
    packer.put(len(drawn), 6)
    for at in range(0, len(drawn), 3):  # each die is a digit, and three digits take ten bits
        digits, bits = 0, 1
        for face in drawn[at : at + 3]:
            digits, bits = digits * 10 + face - 1, bits + 3
        packer.put(digits, bits)


@seldom
def decode(
    data: bytes, salt: int, own_abilities: tuple[str, ...] = (), logged_only: bool = False
) -> Entry:
    """A record of either version. Without its overflow, only the logged fields are read."""
    record, overflow = data[:SIZE], data[SIZE:]
    if len(record) != SIZE or not sound(record, salt) or (overflow and not belongs(overflow, data)):
        raise Unreadable("its checksum is wrong")
    entry = Entry(seq=seq_of(record), kind=kind_of(record), state=State())
    try:
        if record[3] & VERSION_2:
            unpacker = Unpacker(record[:BODY] + overflow[:BODY], 4, own_abilities)
            _take_entry(entry, unpacker, is_whole(data) and not logged_only)
        else:
            from beadbag.store.version_1 import read_old_entry

            read_old_entry(entry, record[4:BODY], own_abilities)
        if entry.plan:
            entry.test.name = entry.text
            _must_be_possible(entry.plan, entry.drawn)
    except (IndexError, ValueError):
        raise Unreadable(IMPOSSIBLE)
    return entry


def _take_entry(entry: Entry, unpacker: Unpacker, whole: bool) -> None:
    unpacker.take(1)
    entry.number = unpacker.take(22)
    unpacker.fields(entry, layout.ENTRY_LOGGED)
    unpacker.fields(entry.state, layout.STATE_LOGGED)
    if entry.kind in ("pull", "roll"):
        _take_draw(entry, unpacker)
    length = unpacker.whole_bytes(1)[0]
    if length & NAME_MARKED:
        length -= NAME_MARKED
        entry.name_mark = unpacker.take(16)
    text = unpacker.whole_bytes(length)
    entry.text = text.decode() if len(text) == length else _cut(text + b" ", len(text) + 2)
    if whole:
        if entry.plan:
            unpacker.fields(entry.test, layout.TEST)
        unpacker.fields(entry.state, layout.STATE)


def _take_draw(entry: Entry, unpacker: Unpacker) -> None:
    entry.test = NamedTest()
    unpacker.fields(entry.test, layout.TEST_LOGGED)
    if entry.kind == "pull":
        entry.plan = plan = Pull()
        unpacker.fields(plan, layout.PULL_LOGGED)
        entry.drawn = unpacker.row(6)
        plan.size = sum(entry.drawn)
        return
    entry.test.game, entry.plan = "dice", Roll()
    unpacker.fields(entry.plan, layout.ROLL_LOGGED)
    entry.plan.size = size = unpacker.take(6)
    dice: list[int] = []
    while len(dice) < size:
        count = min(3, size - len(dice))
        digits = unpacker.take(1 + 3 * count)
        dice += (digits // 100 + 1, digits // 10 % 10 + 1, digits % 10 + 1)[-count:]
    entry.drawn = tuple(dice)


def _must_be_possible(plan: "Pull | Roll", drawn: tuple[int, ...]) -> None:
    if isinstance(plan, Pull):
        fits = max(1, plan.counts) < len(drawn) == len(plan.bag) and sum(drawn) == plan.size
        if not (fits and any(plan.bag)) or any([out > had for out, had in zip(drawn, plan.bag)]):
            raise ValueError
    elif not 2 <= plan.difficulty <= 10 or (drawn and not 1 <= min(drawn) <= max(drawn) <= 10):
        raise ValueError
