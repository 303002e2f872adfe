"""A lasting effect in words, much as a sheet writes it."""

from beadbag.rules.effects import ALL_TESTS, ARMOUR, NO_PAIN, TOUGHNESS, Effect
from beadbag.rules.traits import FORMS, label
from beadbag.wording.effect_text import target_name
from beadbag_tools.words import counted

TARGETS = {ALL_TESTS: "all tests", ARMOUR: "armour", TOUGHNESS: "Toughness"}
SPANS = {"turn": " for a turn", "fight": " for the fight", "ended": " until ended", "always": ""}


def effect_in_words(effect: Effect) -> str:
    changes = []
    for target, amount in zip(effect.targets, effect.amounts, strict=True):
        size = f"{amount:+}" + (" for each success" if effect.per_success else "")
        name = TARGETS.get(target, target_name(target))
        changes.append("no wound penalty" if target == NO_PAIN else f"{name} {size}")
    forms = " or ".join(label(form) for form in FORMS if effect.holds_in(form))
    span = SPANS.get(effect.lasts, " for " + counted(effect.fights, "fight", "fights"))
    return " and ".join(changes) + (f" in {forms}" if effect.forms else "") + span
