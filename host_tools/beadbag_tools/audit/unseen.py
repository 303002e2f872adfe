"""The play that no log shows. An audit that has missed some is never an all-clear."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime

from beadbag_tools.audit.devices import Game
from beadbag_tools.audit.findings import span
from beadbag_tools.audit.stints import Stint, Stretch
from beadbag_tools.event.rows import Seal
from beadbag_tools.logs.times import is_past, local_words
from beadbag_tools.words import counted


def note_unseen(stint: Stint, left_out: Collection[str]) -> None:
    """`left_out` are the names of those whose device the last collection did not read."""
    for stretch in stint.stretches:
        for first, last in _holes(stretch):
            if stretch is stint.sealed or _was_sealed(stretch.game, first, last):
                stint.note("unseen", _hole_in_words(stretch.game, first, last), first)
    if stint.seal and stint.sealed and (why := _ends_early(stint, stint.seal, left_out)):
        last_seen = stint.sealed.game.entries[-1]
        after = f"after test #{last_seen.number}" if last_seen.number else "since"
        stint.note(
            "unseen", f"{why}, so whatever was done {after} is in no log.", last_seen.seq + 1
        )


def _holes(stretch: Stretch) -> Iterator[tuple[int, int]]:
    """The runs of its entries that had given way whenever the device was read."""
    reached = stretch.first - 1
    for oldest, newest in sorted((each.oldest, each.newest) for each in stretch.game.readings):
        if reached < (last := min(oldest - 1, stretch.last)):
            yield reached + 1, last
        reached = max(reached, newest)


def _was_sealed(game: Game, first: int, last: int) -> bool:
    """With no list, this is told by the entries on either side. An opened seal leaves its code."""
    before, after = game.entry(first - 1), game.entry(last + 1)
    if before and before.state.seal == "sealed":
        return True
    if not after or after.kind in ("sealed", "cleared"):
        return False
    sealed_later = any(entry.kind == "sealed" and entry.seq > last for entry in game.entries)
    return after.state.seal != "open" or (bool(after.state.seal_code) and not sealed_later)


def _hole_in_words(game: Game, first: int, last: int) -> str:
    before, after = game.entry(first - 1), game.entry(last + 1)
    latest = after.number - bool(after.plan) if after else 0
    if before and latest > before.number:
        tests = f", with test {span(before.number + 1, latest, '#')}"
    else:
        tests = f", up to test #{latest}" if latest and not before else ""
    if first == 1:
        return f"The sealing and what followed it{tests}, gave way before the device was read."
    count = counted(last - first + 1, "entry", "entries")
    return f"{count} since the sealing gave way unread: {span(first, last)}{tests}."


def _ends_early(stint: Stint, seal: Seal, left_out: Collection[str]) -> str:
    """Why the logs may stop short of the end of this seal's play."""
    assert stint.sealed and stint.row
    game = stint.sealed.game
    if game.newest < seal.entry:
        return f"Its log is older than its seal {seal.code}"
    if stint.sealed.last < game.newest:  # the log goes on to the next sealing
        return ""
    if game.newest < seal.newest and len(stint.stretches) == 1:
        return "The last log that was saved of it is not among these"
    seals = stint.row.seals
    later = seals[seals.index(seal) + 1 :]
    if not seal.device:
        return _phone_ends_early(game, stint.row.event.collected, later)
    if not later:
        old = stint.name in left_out and game.newest <= seal.newest
        return "Its log is old: the last collection did not read it" if old else ""
    if later[0].salt == seal.salt and later[0].device == seal.device:
        return ""  # the next seal's own stint says that no log reaches it
    read_since = seal.read and later[0].made and seal.read > later[0].made
    if read_since or game.entries[-1].state.seal == "open":
        return ""
    return "The game was replaced without a last reading"


def _phone_ends_early(game: Game, collected: datetime | None, later: Sequence[Seal]) -> str:
    """Nobody reads a phone, so its log must have been shared after its last play."""
    if later and game.entries[-1].state.seal != "sealed":
        return ""
    if not game.times:
        return "Its log does not say when it was shared"
    times = [time for time, _ in game.times if is_past(time)]
    if not times:
        return "Its log is dated in the future"
    if later:
        read_since = later[0].made and max(times) >= later[0].made.astimezone()
        return "" if read_since else "The game was replaced without a last log"
    if not collected:
        return "`beadbag event collect` has not been run tonight, and its log may be old"
    if max(times) < collected:
        shared, began = local_words(max(times)), local_words(collected)
        return f"Its log is old: it was shared on {shared}, before the collection of {began}"
    return ""
