"""Characters as they are posted in a forum or a chat: `Name: value` lines, plain or in Markdown.

Each filled line is part of a character, or is named in a note.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from beadbag.rules.traits import ABILITIES, ATTRIBUTES, TRAITS, key, label
from beadbag_character.whole import RENOWN
from beadbag_tools.sheets import cells
from beadbag_tools.sheets.columns import BACKGROUNDS, LISTS, NUMBERS, columns_of, meaning
from beadbag_tools.sheets.drafts import Reading, Unreadable
from beadbag_tools.sheets.headings import (
    heads_something_else,
    ignored_heading,
    nearly_named,
    twin_headings,
)
from beadbag_tools.sheets.nesting import flattened
from beadbag_tools.sheets.records import LONGEST_CELL, Misnamed, Record
from beadbag_tools.sheets.roster import read_records
from beadbag_tools.spreadsheets import FEWEST_HEADINGS, MOST_COLUMNS
from beadbag_tools.words import tidy

MOST_LETTERS = 100_000
LETTERS_SAMPLED = 20_000  # to tell a post from a table
# As the books group them.
GROUPS = {
    **dict.fromkeys(("physical", "social", "mental"), "attributes"),
    **dict.fromkeys(("talents", "skills", "knowledges"), "abilities"),
}
MARKUP = re.compile(r"[\s>]*(?:(?P<title>#{1,6}\s)|(?P<bullet>[-*+–]\s|[•◦·]|\d{1,2}[.)]\s))?")
EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)([^\s*_`][^*_`]{0,200})\1(?![*_])")
FORUM_TAG = re.compile(r"\[/?(?:[biu]|size|color|center|quote|list|\*)(?:=[^\]]{0,20})?\]")
RULE = re.compile(r"[-=_*~ ]*")
NEXT_HEADING = re.compile(r"[\s,;|/]{1,5}(?=([^\W\d_]{1,20}(?:[ -][^\W\d_]{1,20})?) ?:)")
BARE_RATING = re.compile(rf"([^\W\d_]+(?:[ -][^\W\d_]+)?) ?(\d+|(?:{cells.DOTS} ?)+)")


@dataclass
class Field:
    line: int
    paragraph: int
    heading: str  # for a line that is not `heading: value`, the whole line
    value: str = ""
    name: str | None = None  # the heading's meaning
    is_title: bool = False


def is_stat_block(text: str) -> bool:
    names = {
        field.name for field in islice(_fields(text[:LETTERS_SAMPLED]), MOST_COLUMNS) if field.value
    }
    return len(names - {None}) >= FEWEST_HEADINGS


def read_stat_blocks(text: str, file: str) -> Reading:
    if len(text) > MOST_LETTERS:
        why = f"has over {MOST_LETTERS:,} letters, which is the most for a post"
        raise Unreadable(f"{file} {why}. Make a roster of it instead.")
    fields = list(_fields(text))
    notes = []
    if not any(field.name == "name" for field in fields):
        title = next((field for field in fields if field.is_title and not field.name), None)
        if not title:
            raise Unreadable(f'{file} has no line such as "Name: Ylva".')
        notes.append(f'{file}, line {title.line}: took "{title.heading[:40]}" for the name.')
        title.heading, title.value, title.name = "Name", title.heading, "name"
    records, ignored = [], []
    for character in _characters(fields):
        columns = columns_of([field.heading if field.name else "" for field in character])
        columns |= {at: field.name for at, field in enumerate(character) if field.name in LISTS}
        for at in list(columns):
            if heads_something_else(columns[at], [character[at].value]):
                del columns[at]
        if twins := twin_headings(columns):
            first, second = (character[at].line for at in twins)
            raise Unreadable(
                f"{file}: lines {first} and {second} both give {label(columns[twins[0]])}."
                ' Remove one, or start each character with a line such as "Name: Ylva".'
            )
        records.append(_record(character, columns))
        ignored += [
            f"{field.line} {ignored_heading(field.heading, columns)}"
            for at, field in enumerate(character)
            if at not in columns and at not in [each.at for each in records[-1].misnamed]
        ]
    if ignored:
        notes.append(f"{file}: passed over line {', line '.join(ignored)}.")
    return read_records(records, notes, file)


def _record(fields: list[Field], columns: dict[int, str]) -> Record:
    where = f"line {fields[min(columns)].line}"
    values = [field.value for field in fields]
    misnamed = [
        Misnamed(at, field.heading[:40], meant, f"line {field.line}")
        for at, field in enumerate(fields)
        if at not in columns and cells.is_count(field.value)
        if (meant := nearly_named(field.heading, columns))
    ]
    return Record(values, columns, where, lambda at: f"line {fields[at].line}", where, "", misnamed)


def _characters(fields: list[Field]) -> Iterator[list[Field]]:
    """Each time that the name's heading comes again, another character has begun."""
    name = next(key(field.heading) for field in fields if field.name == "name")
    opening = next(field.name for field in fields if field.name)
    names = [at for at, field in enumerate(fields) if field.name and key(field.heading) == name]
    starts = [0]
    for earlier, later in pairwise(names):
        between = range(earlier + 1, later + 1)
        paragraph = fields[later].paragraph
        if fields[earlier].paragraph != paragraph:
            between = range(
                next(at for at in between if fields[at].paragraph == paragraph), later + 1
            )
        # It begins as the first did, or else with its paragraph if that is not the other's rest.
        like_first = [at for at in between if fields[at].name == opening]
        only_player = all(fields[at].name in (None, "player") for at in between[:-1])
        own_paragraph = fields[earlier].paragraph != paragraph and only_player
        starts.append(between[0] if own_paragraph else (like_first or [later])[-1])
    return (fields[start:end] for start, end in pairwise([*starts, len(fields)]))


def _fields(text: str) -> Iterator[Field]:
    paragraph = 0
    open_list: str | None = None  # the list that the lines under a bare "Gifts:" belong to
    list_depth = items = 0
    for number, line, is_foreign in flattened(FORUM_TAG.sub("", text)):
        if is_foreign:
            yield Field(number, paragraph, tidy(line))
            continue
        markup = MARKUP.match(line)
        assert markup  # every part of it is optional
        marked = tidy(line[markup.end() :]).removesuffix("\\")
        words = EMPHASIS.sub(r"\2", marked).strip()
        if RULE.fullmatch(words):
            paragraph += 1
            open_list = None if items else open_list
            continue
        is_title = bool(markup["title"] or EMPHASIS.fullmatch(marked))
        depth = markup.end() if markup["bullet"] else 0
        for heading, value in _pairs(words):
            name = GROUPS.get(key(heading)) or meaning(heading)
            is_deeper = depth > list_depth
            if open_list and name and _is_key_of(open_list, name, value):
                name, is_deeper = None, True
            if name in LISTS and not value:
                open_list, list_depth, items = name, depth, 0
                yield Field(number, paragraph, heading, "", name)
            elif name and (value or ":" in words):
                if name not in ATTRIBUTES + ABILITIES:
                    open_list = None
                yield Field(number, paragraph, heading, value, name)
            elif open_list and _is_item(open_list, value, is_deeper, is_title or ":" in words):
                items += 1
                yield Field(
                    number,
                    paragraph,
                    open_list,
                    f"{heading}: {value}" if value else heading,
                    open_list,
                )
            else:
                open_list = None
                yield Field(number, paragraph, heading, value, is_title=is_title and not value)


def _is_key_of(open_list: str, name: str, value: str) -> bool:
    """Under "Temporary Renown:", a line "Glory: 7" is an item, and so under other lists."""
    if open_list == "specialties":
        return name in TRAITS and not re.match(rf"\d|{cells.DOTS}|$", value)
    if open_list == "backgrounds":
        return name in ("totem", "rites", *BACKGROUNDS) and cells.is_rating(value)
    return open_list in ("renown", "temporary-renown") and name in RENOWN


def _is_item(open_list: str, value: str, is_deeper: bool, is_heading: bool) -> bool:
    return (
        is_deeper
        or not is_heading
        or (open_list in ("abilities", "backgrounds") and cells.is_rating(value))
    )


def _pairs(words: str) -> list[tuple[str, str]]:
    """A line may hold several: "Rage: 4, Gnosis: 3", or "Rage 4 | Gnosis 3"."""
    if ":" not in words:
        bare = [BARE_RATING.fullmatch(part.strip()) for part in re.split("[,;|]", words)]
        pairs = [(found[1], found[2]) for found in bare if found and meaning(found[1]) in NUMBERS]
        return pairs if len(pairs) == len(bare) else [(words, "")]
    starts = [0]
    for gap in NEXT_HEADING.finditer(words, words.index(":") + 1):
        if _starts_a_pair(words[starts[-1] : gap.start()], gap):
            starts.append(gap.end())
    parts = (words[start:end].partition(":") for start, end in pairwise([*starts, len(words)]))
    return [(heading.strip(), value.strip().rstrip(",;|/ ")) for heading, _, value in parts]


def _starts_a_pair(before: str, gap: re.Match[str]) -> bool:
    """A list's items have colons of their own, so there only a bar or a rating starts one."""
    heading, colon, value = before[:LONGEST_CELL].partition(":")
    if not colon or value.count("(") > value.count(")"):
        return False
    if "|" in gap[0]:
        return True
    name = GROUPS.get(key(heading)) or meaning(heading)
    if name is None and not gap[0].strip():  # it may be prose: "Notes: loses Rage: often"
        after = gap.string[gap.end() : gap.end() + 80].partition(":")[2].split()[:1]
        return bool(meaning(gap[1]) and after and cells.is_rating(after[0].rstrip(",;")))
    if name in LISTS:
        return bool(gap[0].strip()) and meaning(gap[1]) in ("will", "rage", "gnosis", "rank")
    return bool(meaning(gap[1]) or gap[0].strip())
