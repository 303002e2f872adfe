"""Reading a lasting effect from the keys `effect`, `armour`, `lasts` and `forms` of a test."""

from beadbag.rules import effects
from beadbag.rules.effects import ALL_TESTS, ARMOUR, MOST_AMOUNT, NO_PAIN, TOUGHNESS, Effect
from beadbag.rules.traits import FORMS, HIGHEST, key
from beadbag.sheet.fields import Fields, known_as, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.effects import Lasts

IGNORES_WOUNDS = ("no-wound-penalty", "ignore-wounds", "ignores-wounds")
OWN_TARGETS = {
    "toughness": TOUGHNESS,
    "armour": ARMOUR,
    "all-tests": ALL_TESTS,
    "all-pulls": ALL_TESTS,
    "all-rolls": ALL_TESTS,
}
# A trait or a test of the sheet's own that has one of these names is meant before them.
FURTHER_TARGETS = {
    "attacks": effects.ALL_ATTACKS,
    "all-attacks": effects.ALL_ATTACKS,
    "frenzy": effects.FRENZY,
    "frenzy-dice": effects.FRENZY,
    "frenzy-roll": effects.FRENZY,
    "hide": effects.HIDE,
    "senses": effects.SENSES,
    "heightened-senses": effects.SENSES,
}
NO_DIFFICULTY = (TOUGHNESS, ARMOUR, effects.HIDE, effects.SENSES, "initiative")
SPANS: "dict[str, Lasts]" = {
    "turn": "turn",
    "fight": "fight",
    "scene": "fight",
    "until-ended": "ended",
    "always": "always",
}


def _pieces(fields: Fields, name: str) -> list[str]:
    """The items of a list, or of text with commas in it."""
    value = fields.get(name)
    if name not in fields.given:
        return []
    pieces = value.split(",") if isinstance(value, str) else value
    if isinstance(pieces, list) and pieces and all([isinstance(each, str) for each in pieces]):
        return pieces
    fields.fault(name, f"should be some text, not {quoted(value)}.")
    return []


def _change(text: str) -> tuple[str, str]:
    """The target and the signed amount in "soak +2", "soak + 2" or "+2 soak"."""
    words = text.replace("+", " +").replace("+ ", "+").replace(" - ", " -").split()
    for at in (-1, 0) if words else ():
        if words[at][0] in "+-":
            amount = words.pop(at)
            return known_as(" ".join(words)), amount.lower()
    return key(text), ""


def _named(word: str, targets: list[str]) -> str:
    return OWN_TARGETS.get(word) or (word if word in targets else FURTHER_TARGETS.get(word, ""))


def _target(word: str, targets: list[str]) -> str:
    """What the likes of "soak" and "claw-difficulty" change, as it is saved. Empty if nothing."""
    words = word.split("-")
    if _named(word, targets) or words[-1] not in ("difficulty", "difficulties", "diff"):
        return _named(word, targets)
    roll = _named("-".join(words[:-1]) or "all-tests", targets)
    return roll + effects.DIFFICULTY if roll and roll not in NO_DIFFICULTY else ""


def _read_changes(fields: Fields, effect: Effect, targets: list[str]) -> None:
    changes, fixed = [], False
    if "armour" in fields.given:
        changes, fixed = [(ARMOUR, fields.number("armour", 1, HIGHEST, 1))], True
    for piece in _pieces(fields, "effect"):
        target, amount = _change(piece)
        if target in IGNORES_WOUNDS and not amount:
            changes.append((NO_PAIN, 1))
            continue
        by_successes = amount[1:] == "successes"
        if not (by_successes or amount[1:] in [str(n + 1) for n in range(MOST_AMOUNT)]):
            why = 'should be like "no wound penalty", "soak +successes" or "claw damage +2"'
            fields.fault("effect", f"{why}, up to {MOST_AMOUNT}; not {quoted(piece.strip())}.")
        elif not _target(target, targets):
            why = f"{quoted(target.replace('-', ' '))} is not a trait or a test that it can change."
            known = targets + sorted(OWN_TARGETS) + sorted(FURTHER_TARGETS)
            fields.fault("effect", why, target, known)
        else:
            number = int(amount[0] + "1" if by_successes else amount)
            changes.append((_target(target, targets), number))
            effect.per_success |= by_successes
            fixed |= not by_successes
    if fixed and effect.per_success:
        fields.fault("effect", "mixes fixed amounts with successes. Give one or the other.")
    if len(changes) > effects.MOST_CHANGES:
        fields.fault("effect", f"has {len(changes)} changes; the most is {effects.MOST_CHANGES}.")
    effect.targets = tuple([target for target, _ in changes])
    effect.amounts = tuple([number for _, number in changes])


def _read_span(fields: Fields, effect: Effect) -> None:
    value = fields.get("lasts")
    words = key(str(value)).split("-")
    if words[0] in ("a", "the", "one") or words[:2] == ["1", "turn"]:
        words.pop(0)
    span = "-".join(words)
    counts = [str(count + 1) for count in range(effects.MOST_FIGHTS)]
    if span in SPANS:
        effect.lasts = SPANS[span]
    elif words[1:] in (["fight"], ["fights"]) and words[0] in counts:
        effect.lasts, effect.fights = "fights", int(words[0])
    else:
        why = f'should be "turn", "fight", "until ended", "always" or up to "{counts[-1]} fights"'
        fields.fault("lasts", f"{why}; not {quoted(value)}.", span, sorted(SPANS))


def read_effect(fields: Fields, targets: list[str], used: bool) -> "Effect | None":
    """`used` says that the test has a cost or a draw. Without one the effect is just there."""
    has_effect = fields.get("effect") is not None or fields.get("armour") is not None
    effect = Effect(lasts="fight" if used else "always")
    _read_changes(fields, effect, targets)
    if fields.get("lasts") is not None:
        _read_span(fields, effect)
    for form in _pieces(fields, "forms"):
        if key(form) in FORMS:
            effect.forms |= 1 << FORMS.index(key(form))
        else:
            why = f"should be among {', '.join(FORMS)}; not {quoted(form.strip())}."
            fields.fault("forms", why, key(form), FORMS)
    for name in ("lasts", "forms"):
        if name in fields.given and not has_effect:
            fields.fault(name, "needs an effect to go with it.")
    if has_effect and used and effect.lasts == "always":
        fields.fault("lasts", 'cannot be "always" with a cost or a draw. Try "until ended".')
    return effect if has_effect else None
