"""The roster's characters, and how they differ from what the list knows of them."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from beadbag.store.packing import Unreadable
from beadbag.store.setup import decode_sheet, encode_sheet
from beadbag_character.whole import Whole
from beadbag_tools.errors import BadInput
from beadbag_tools.event.rows import Row
from beadbag_tools.sheets import differences, read_each, read_one
from beadbag_tools.sheets.drafts import PlaysWith, Sheet
from beadbag_tools.words import did_you_mean, nearest, printable, tidy


@dataclass(frozen=True)
class Character:
    name: str
    whole: Whole
    stored: bytes  # the sheet as a device keeps it
    skill: int  # the bag in Homid
    fire: int
    player: str
    plays_with: PlaysWith

    @property
    def sheet(self) -> Sheet:
        """The part that a device is given."""
        return self.whole.play

    @property
    def has_bag(self) -> bool:
        return self.whole.character.plays != "dice"

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.stored)


def fingerprint(stored: bytes) -> str:
    """Any change to a sheet that a device would notice changes it."""
    return hashlib.sha256(stored).hexdigest()[:12]


Roster = Mapping[str, Character]


def read_roster(path: Path, about: str | None = None) -> Roster:
    """For a command that is `about` one character, only their own notes are shown."""
    characters = []
    for draft, whole in read_each(path, quiet=bool(about)):
        skill, fire = whole.character.bag("homid")[:2]
        name, stored = tidy(whole.character.name), encode_sheet(whole.character)
        player, plays_with = tidy(draft.player), draft.plays_with
        characters.append(Character(name, whole, stored, skill, fire, player, plays_with))
    for name, count in Counter(character.name for character in characters).items():
        if not name:
            raise BadInput("A character has no name, and the list needs one for each.")
        if count > 1:
            raise BadInput(f"{count} characters are called {printable(name)}. Tell them apart.")
    roster = {character.name: character for character in characters}
    if about:
        read_one(path, called(roster, about).name)
    return roster


def called(roster: Roster, typed: str) -> Character:
    """By the whole name in any letter case, or by a start that only one name has."""
    wanted = tidy(typed).casefold()
    whole = [name for name in roster if name.casefold() == wanted]
    found = whole or [name for name in roster if wanted and name.casefold().startswith(wanted)]
    if len(found) > 1:
        raise BadInput(f'"{typed}" could be {" or ".join(found)}. Give the whole name.')
    if not found:
        raise BadInput(f'The roster has nobody called "{typed}".{did_you_mean(typed, roster)}')
    return roster[found[0]]


def maybe_renamed(roster: Roster, rows: Sequence[Row]) -> Iterator[tuple[str, str, bool]]:
    """A name that has left the roster, one that has come, and whether the two look alike."""
    listed = {row.name for row in rows}
    gone = [row for row in rows if row.name not in roster and (row.seals or row.device)]
    come = [character for character in roster.values() if character.name not in listed]
    for character in come:
        near = nearest(character.name, [row.name for row in gone])
        for row in gone:
            same_player = row.player and row.player == character.player
            same_bag = (row.skill, row.fire) == (character.skill, character.fire)
            if row.name == near or same_player or (same_bag and len(gone) == len(come) == 1):
                yield row.name, character.name, row.name == near


def merged(roster: Roster, rows: Sequence[Row]) -> list[Row]:
    """The list with the roster's news. A sealed device's bag stays until it is updated."""
    listed = {row.name for row in rows}
    added = [Row(name, "", 0, 0, "") for name in roster if name not in listed]
    every = [*rows, *added]
    return [_followed(row, roster[row.name]) if row.name in roster else row for row in every]


def _followed(row: Row, character: Character) -> Row:
    if row.plays_with is not character.plays_with or is_changed_without_device(row, character):
        row = replace(row, remembered=row.seals, device="", seal="")
    if not row.seal:
        row = replace(row, skill=character.skill, fire=character.fire)
    player = character.player or row.player
    stored = b"" if character.plays_with is PlaysWith.DEVICE else character.stored
    row = replace(row, player=player, plays_with=character.plays_with)
    return replace(row, sheet=character.fingerprint, stored=stored)


def is_changed_without_device(row: Row, character: Character) -> bool:
    """Nothing can carry the change to a phone or a bag of real beads: its player has to."""
    changed = row.sheet not in ("", character.fingerprint)
    return changed and character.plays_with is not PlaysWith.DEVICE


def changes(row: Row, character: Character) -> list[str]:
    """What the character's sealed device is known to lack, each in a few words."""
    if not (row.seal and row.device):
        return []
    seal, found = row.seals[-1], []
    if (row.skill, row.fire) != (character.skill, character.fire):
        found.append("a new bag" if character.has_bag else "a changed sheet")
    elif seal.sheet not in ("", character.fingerprint):
        found.append("a changed sheet")
    if row.event.moon not in ("", seal.moon):
        found.append(f"a new moon ({row.event.moon.replace('-', ' ')})")
    elif seal.night < len(row.event.nights):
        found.append("a new night")
    return found


def sheet_changes(row: Row, character: Character) -> list[str]:
    """Each change and its cost, since the player was last given the sheet. Old lists cannot say."""
    stored = row.stored or (row.seals[-1].stored if row.seal else b"")
    if stored in (b"", character.stored):
        return []
    try:
        return differences.in_words(decode_sheet(stored), character.whole)
    except (Unreadable, OverflowError):  # the list's cell was tampered with
        return []


def needs_update(row: Row, character: Character) -> bool:
    """Where the list has no fingerprint or no seal, only the device can tell."""
    if not row.device:
        return False
    return not row.seal or not row.seals[-1].sheet or bool(changes(row, character))
