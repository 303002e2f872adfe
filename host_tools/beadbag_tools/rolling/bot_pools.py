"""Pools as people type them to a dice bot: `5d10`, `7 5`, `dex+brawl - 2`, `3 + wp`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from beadbag.rules.dice import EASIEST, HARDEST, MOST_DICE
from beadbag.rules.traits import ATTRIBUTES, key, label
from beadbag.sheet.fields import known_as
from beadbag_tools.errors import BadInput

NUMBER = r"[0-9]{1,8}(?![0-9])"
SHORT_ATTRIBUTES = {attribute[:3]: attribute for attribute in ATTRIBUTES}
# What other bots take, and the option that does it here.
HINTS = (
    (r"[<>@=]|\b(diff|dif|difficulty|vs|at|dc|tn)(?![a-z])|\sd[0-9]", "--difficulty N"),
    (r"\bspec", "--specialty"),
    (r"\b(wp|willpower)\b", '--willpower, or "+ wp"'),
    (r"\bbonus\b", "--bonus N"),
    (r"\bpenalty\b", "--penalty N"),
    (r"\b(target|needs?)\b", "--target N"),
    (r"\*|\bx ?[0-9]|[0-9] ?x\b|\btimes\b", "--times N"),
    (r"[0-9] *, *[0-9]|[0-9] [0-9]+ [0-9]", "--dice 1,7,10 to score faces"),
)


class BotPool(NamedTuple):
    pool: str  # what is left: a number, a sum or a name
    difficulty: int | None
    penalty: int
    willpower: bool


def read_bot_pool(text: str) -> BotPool:
    difficulty = None
    if last := re.search(rf"(?<=\w) ({NUMBER})$", text):
        text, difficulty = text[: last.start()], int(last[1])
    penalties = [int(number) for number in re.findall(rf"(?<=\w) ?- ?({NUMBER})", text)]
    text = re.sub(rf"(?<=\w) ?- ?{NUMBER}", "", text)
    text, points = re.subn(r"(?i) ?\+ ?wp\b|^wp ?\+ ?", "", text)
    if points > 1:
        raise BadInput("A roll takes one Willpower point at most.")
    if sum(penalties) > MOST_DICE:
        raise BadInput(f"That takes away {sum(penalties)} dice; the most is {MOST_DICE}.")
    terms = [_without_d10(term.strip()) for term in text.split("+")]
    return BotPool("+".join(terms), difficulty, sum(penalties), bool(points))


def _without_d10(term: str) -> str:
    dice = re.fullmatch(r"(?i)([0-9]*)d([0-9]+)", term)
    if dice and dice[2] != "10":
        raise BadInput(f"Only d10s are rolled. Write {dice[1][:8] or 1}d10, or see --difficulty.")
    return (dice[1] or "1") if dice else term


def must_be_a_difficulty(difficulty: int, option: int | None) -> None:
    if not EASIEST <= difficulty <= HARDEST:
        raise BadInput(
            f"A number after the pool is its difficulty, from {EASIEST} to {HARDEST}, not"
            f" {difficulty}. For more dice, write + or give --bonus."
        )
    if option not in (None, difficulty):
        raise BadInput(f"The pool ends in difficulty {difficulty}, but --difficulty is {option}.")


def spelt_out(text: str, traits: Sequence[str]) -> str:
    """The sum, with each trait that was cut short in full."""
    terms = []
    for term in text.split("+"):
        start = "will" if key(term) == "wp" else known_as(term)
        fits = {known_as(name) for name in (*traits, "willpower") if name.startswith(start)}
        if start in traits:
            terms.append(start)
        elif start in SHORT_ATTRIBUTES:
            terms.append(SHORT_ATTRIBUTES[start])
        elif not fits or not start[:1].isalpha():
            terms.append(term)
        elif len(fits) == 1:
            terms.append(fits.pop())
        else:
            names = " or ".join(map(label, sorted(fits)))
            raise BadInput(f'"{start}" could be {names}. Write more of it.')
    return "+".join(terms)


def option_hint(text: str) -> str:
    """A sentence that names the options for what was typed, or nothing."""
    options = [option for pattern, option in HINTS if re.search(pattern, text.lower())]
    if options:
        return f" Give {' and '.join(options)}."
    if re.search(r"[0-9](!|e\b)|explod|again", text.lower()):
        return " A 10 is not rolled again. With --specialty it counts twice."
    if re.search("[0-9]", text):
        return " Write the likes of 5, 5d10 or wits+2, and give the rest as in --difficulty 7."
    return ""
