"""A lasting effect in words."""

from beadbag.rules.effects import ALL_ATTACKS, ALL_TESTS, DIFFICULTY, NO_PAIN, Effect
from beadbag.rules.traits import label
from beadbag.wording.numbers import signed


def time_left(effect: Effect, fights: int) -> str:
    if effect.lasts == "fights":
        return "1 fight" if fights == 1 else f"{fights} fights"
    return "on" if effect.lasts == "ended" else effect.lasts


def target_name(target: str) -> str:
    of_all = target.startswith(ALL_TESTS) or target.startswith(ALL_ATTACKS)
    return label(target.replace("*", "all ") if of_all else target.lstrip("*"))


def changes_of(effect: Effect, times: int) -> list[str]:
    """Pieces to flow into rows, so that an amount stays beside what it changes."""
    said = []
    for target, amount in zip(effect.targets, effect.amounts):
        name = target_name(target).replace(DIFFICULTY, " diff")
        said.append("No wound penalty" if target == NO_PAIN else f"{name} {signed(amount * times)}")
    return [change + "," for change in said[:-1]] + said[-1:]
