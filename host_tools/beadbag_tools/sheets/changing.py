"""What `award` and `raise` share: saving their changes, and telling of them."""

from typing import TYPE_CHECKING

import click

from beadbag_character.edits import edited
from beadbag_character.renown import rank_in_words
from beadbag_character.whole import Whole, check_whole
from beadbag_tools.files import must_be_writable, write_whole
from beadbag_tools.output import print_json
from beadbag_tools.sheets.drafts import Draft
from beadbag_tools.sheets.rewriting import by_hand, rewritten
from beadbag_tools.words import printable

if TYPE_CHECKING:
    from beadbag_character.edits import Edit


class Change:
    def __init__(self, draft: Draft, before: Whole, edits: "list[Edit]") -> None:
        self.draft, self.before, self.edits = draft, before, edits
        self.after = check_whole(edited(before.table, edits))
        self.words = ""
        self.facts: dict[str, object] = {}  # for --json


def make(changes: list[Change], dry_run: bool, as_json: bool) -> None:
    """Every sheet is made ready before any is written, so that a refusal changes none."""
    sheets = {file: rewritten(file, c.edits) for c in changes if (file := c.draft.toml_file)}
    for file in () if dry_run else sheets:
        must_be_writable(file)
    for change in changes:
        file = change.draft.toml_file
        is_written = bool(file) and not dry_run
        if file and is_written:
            write_whole(file, sheets[file])
        to_do = [] if file else by_hand(change.draft, change.edits)
        name, experience = change.after.character.name, change.after.experience
        if as_json:
            rest = {"experience": experience, "written": is_written, "by_hand": to_do}
            print_json([{"name": name, **change.facts, **rest}])
        else:
            lines = [f"{name}: {change.words}", *_news(change, is_written), *to_do]
            click.echo("\n  ".join(map(printable, lines)))
    if not as_json and (dry_run or not all(change.draft.toml_file for change in changes)):
        by_you = "Only a TOML sheet is rewritten, so make those changes yourself."
        click.echo("Nothing was changed." if dry_run else by_you)


def _news(change: Change, is_written: bool) -> list[str]:
    before = rank_in_words(change.before)
    news = [line for line in rank_in_words(change.after) if line not in before]
    if is_written and change.after.play != change.before.play:
        news.append("A device or a phone needs the new sheet.")
    return news
