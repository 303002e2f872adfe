"""The options of `pull`, `roll` and `frenzy`, which `odds` takes too."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import click

from beadbag.rules.beads import PULL_KINDS
from beadbag.rules.dice import EASIEST, HARDEST, MOST_DICE, PRESETS, SWITCHES, USUAL
from beadbag.rules.moon import AUSPICES
from beadbag.rules.named import MOST_GOAL, MOST_NEEDED, MOST_WEAPON
from beadbag.rules.traits import (
    BREEDS,
    FORMS,
    HARMS,
    HIGHEST,
    HIGHEST_RANK,
    INCAPACITATED,
    MOST_HEALTH,
    WOUNDS,
    key,
)
from beadbag_tools.options import (
    Choice,
    Whole,
    character_option,
    encoding_option,
    json_option,
    moon_option,
    sheet_option,
)
from beadbag_tools.words import did_you_mean, printable

Callback = Callable[..., Any]
Decorator = Callable[[Callback], Callback]
FACES = [str(face) for face in range(1, 11)]
MOST_TIMES = 1_000_000
YES_AND_NO = {"yes": "true", "on": "true", "no": "false", "off": "false"}


class Drawing(click.Command):
    """Reads `wits -2` and explains `pull -1`, where click would see only unknown options."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for at in range(1, len(args)):
            is_penalty = re.fullmatch("-[0-9]+", args[at]) and not args[at - 1].startswith("--")
            if is_penalty and ctx.info_name == "roll":
                args[at] = " " + args[at]
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            if error.option_name[1:].isdigit():
                ctx.fail("The number of beads or dice cannot be below 0.")
            raise


def _wounds(ctx: click.Context, param: click.Parameter, given: str) -> int | str:
    """A number of levels, or a name, which only the sheet's health track can turn into one."""
    levels = [str(level) for level in range(MOST_HEALTH + 2)]
    if given.strip().startswith("-") or key(given) not in [*levels, *WOUNDS]:
        raise click.BadParameter(
            f'"{printable(given)}" is not a number of levels from 0 to {INCAPACITATED},'
            f" or one of {', '.join(WOUNDS)}.{did_you_mean(given, WOUNDS)}"
        )
    return int(key(given)) if key(given) in levels else key(given)


def _among(positions: Sequence[object]) -> str:
    words = [str(position).lower() for position in positions if type(position) is not int]
    numbers = [position for position in positions if type(position) is int]
    return " or ".join(
        words + ([f"a number from {numbers[0]} to {numbers[-1]}"] if numbers else [])
    )


def _switches(
    ctx: click.Context, param: click.Parameter, given: tuple[str, ...]
) -> dict[str, object]:
    switches, chosen = dict(SWITCHES), {}
    for setting in given:
        word, equals, value = setting.partition("=")
        name = Choice(switches).convert(word, param, ctx)
        positions = {str(position).lower(): position for position in switches[name]}
        value = value.strip(" \"'")
        spelt = value if value.startswith("-") else YES_AND_NO.get(key(value), key(value))
        if spelt not in positions:
            fault = f'not "{printable(value)}"' if equals else f"as in {name}={[*positions][-1]}"
            raise click.BadParameter(
                f"{name} takes {_among(switches[name])}; {fault}." + did_you_mean(value, positions)
            )
        chosen[name] = positions[spelt]
    return chosen


def _faces(ctx: click.Context, param: click.Parameter, given: str | None) -> tuple[int, ...] | None:
    if given is None:
        return None
    faces = given.replace(",", " ").split()
    for face in faces:
        if face not in FACES:
            hint = " Write 10 for a die that shows 0." if face == "0" else ""
            raise click.BadParameter(f'"{printable(face)}" is not a face from 1 to 10.{hint}')
    return tuple(map(int, faces))


def _number(flag: str, low: int, high: int, text: str) -> Decorator:
    return click.option(flag, type=Whole(low, high), metavar="N", help=text)


def _flag(flag: str, text: str) -> Decorator:
    return click.option(flag, is_flag=True, help=text)


def _together(*decorators: Decorator) -> Decorator:
    def decorate(callback: Callback) -> Callback:
        for decorator in reversed(decorators):
            callback = decorator(callback)
        return callback

    return decorate


_character = _together(
    sheet_option,
    character_option,
    encoding_option,
    _number("--will", 0, HIGHEST, "The Will rating."),
    _number("--rage", 0, HIGHEST, "The permanent Rage rating."),
    _number("--gnosis", 0, HIGHEST, "The Gnosis rating."),
    _number("--lore", 0, HIGHEST, "The Lore rating."),
    _number("--rank", 0, HIGHEST_RANK, "Rank, if it is not 1."),
    click.option("--auspice", type=Choice(AUSPICES), metavar="NAME", help="Ragabash to Ahroun."),
    click.option("--breed", type=Choice(BREEDS), metavar="NAME", help="Homid, metis or lupus."),
    click.option(
        "--form", type=Choice(FORMS), metavar="FORM", default=FORMS[0], help="Homid to Lupus."
    ),
    click.option(
        "--wounds",
        metavar="LEVEL",
        default=WOUNDS[0],
        callback=_wounds,
        help="Bruised to Incapacitated, or the levels taken.",
    ),
    click.option(
        "--effect",
        "effects",
        metavar="NAME[=N]",
        multiple=True,
        help="One of the sheet's effects is running; N is its successes. It can be repeated.",
    ),
    _flag("--fight", "It is in a fight, where a fetish may cost more."),
    moon_option,
    click.option("--rules", "preset", type=Choice(PRESETS), help="Set every switch."),
    click.option(
        "--rule",
        "switches",
        metavar="NAME=VALUE",
        multiple=True,
        callback=_switches,
        help="Set one switch, as in ones_cancel=true. It can be repeated.",
    ),
    json_option,
)
_temporary = _number("--temporary", 0, HIGHEST, "Temporary Rage, if it is not the rating.")
_dice = click.option(
    "--dice", metavar="1,7,10", callback=_faces, help="Score dice that were rolled by hand."
)
_unknown_gift = _together(
    click.option("--traits", metavar="SUM", help="For a Gift with only a name, if not Gnosis."),
    click.option("--cost", metavar="POINTS", help='For such a Gift, as in "1 rage".'),
)

pull = _together(
    click.argument("words", metavar="[X]", nargs=-1),
    click.option("--test", "kind", type=Choice(PULL_KINDS), help="The kind of test."),
    _number("--target", 0, MOST_NEEDED, "The successes needed, if not 1."),
    _number("--weapon", 0, MOST_WEAPON, "A weapon's bonus, in combat."),
    click.option("--skill", type=Choice(("hobby", "profession")), help="A combat Skill."),
    _number("--bonus", 0, MOST_DICE, "More beads."),
    _flag("--willpower", "Spend a Will point for at least one success."),
    _flag("--willpower-wounds", "Spend it on having no wound penalty."),
    _unknown_gift,
    _character,
)
roll = _together(
    click.argument("words", metavar="POOL", nargs=-1, required=True),
    _number("--difficulty", EASIEST, HARDEST, f"The face that succeeds, if not {USUAL}."),
    _number("--bonus", 0, MOST_DICE, "More dice."),
    _number("--penalty", 0, MOST_DICE, "Fewer dice."),
    _number("--target", 1, MOST_DICE, "The successes needed, if not 1."),
    _flag("--specialty", "A 10 is two successes."),
    _flag("--willpower", "Spend a Willpower point."),
    _flag("--social", "The Beast Within takes its dice."),
    click.option("--attack", metavar="NAME", help="For damage: a natural attack or a weapon."),
    _number("--hit", 1, 31, "For damage: the successes left by the defence. For soak: the levels."),
    click.option("--harm", type=Choice(HARMS), help="For soak, if it is not lethal."),
    click.option("--to", "towards", type=Choice(FORMS), metavar="FORM", help="For shift: the aim."),
    click.option(
        "--extended", "goal", type=Whole(1, MOST_GOAL), metavar="N", help="Its goal in successes."
    ),
    _number("--so-far", 0, MOST_GOAL, "An extended roll's total before this roll."),
    _number("--split", 1, MOST_DICE, "Its share of the dice, in a split action."),
    click.option(
        "--with",
        "others",
        metavar="POOL",
        multiple=True,
        help="Another action of the split. It can be repeated.",
    ),
    _unknown_gift,
    _dice,
    _temporary,
    _character,
)
frenzy = _together(_temporary, _dice, _character)


def draws(hidden: bool = False) -> Decorator:
    """`odds` hides these and ignores them, so that it can be put before any command line."""
    shown: dict[str, Any] = {"metavar": "N", "hidden": hidden, "expose_value": not hidden}
    return _together(
        click.option(
            "--times", type=Whole(1, MOST_TIMES), default=1, help="Draw this often.", **shown
        ),
        click.option("--seed", type=int, help="Make the draws repeatable.", **shown),
    )
