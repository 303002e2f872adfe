"""From a named test, a character and their state to the pull or the roll that it calls for."""

from beadbag.play.effects import added_to, targets_of
from beadbag.play.state import ASK_MOON, Refusal, State
from beadbag.rules import rage
from beadbag.rules.beads import Pull
from beadbag.rules.dice import EASIEST, HARDEST, MOST_DICE, Roll, bonus_asked, bonus_dice
from beadbag.rules.effects import DIFFICULTY, FRENZY, NO_PAIN
from beadbag.rules.moon import frenzy_pull
from beadbag.rules.named import FRENZY_KINDS, LEVEL_KINDS, MOST_NEEDED, NamedTest
from beadbag.rules.traits import POINTS, SOCIAL, in_form, key, label, soaks
from beadbag.rules.value import held_to
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Numbers that add up to a size or a difficulty, each with its reason.
    Parts = list[tuple[int, str]]

# The rules give these their difficulty, so another one is a departure from them.
SET_DIFFICULTY = FRENZY_KINDS + LEVEL_KINDS + ("regenerate", "remain-active")
WOLF_SENSES = {"hispo": -1, "lupus": -2}  # the change to the difficulty of Perception


def total(parts: "Parts") -> int:
    return sum([part[0] for part in parts])


def felt_rage(sheet: Character, state: State) -> int:
    return rage.felt_rage(state.rage, sheet.rating("rage"), sheet.switches)


def beast_within(sheet: Character, state: State) -> int:
    return max(0, felt_rage(sheet, state) - sheet.rating("will"))


def _wound_parts(sheet: Character, state: State) -> "Parts":
    """The wound penalty, and the effect that takes it away again if there is one."""
    if not state.wounds or sheet.spirit or state.numb or state.frenzied():
        return []
    penalty = max((0,) + sheet.health[: state.levels()])
    parts = [(-penalty, "wound")]
    if penalty and sheet.effects:
        parts += [(penalty, name) for _, name in added_to(sheet, state, NO_PAIN)[:1]]
    return parts


def wound_penalty(sheet: Character, state: State) -> int:
    return -total(_wound_parts(sheet, state))


def feels_wounds(sheet: Character, test: NamedTest) -> bool:
    """Whether the rules let wounds shrink it."""
    if test.kind == "damage":
        return test.wounds and sheet.switches.damage_wounds
    if test.game == "dice" and len(test.traits) == 1 and test.traits[0] in POINTS:
        return test.wounds and test.number > 0
    return test.wounds and test.kind not in LEVEL_KINDS and test.kind != "regenerate"


def may_spend_will(sheet: Character, test: NamedTest) -> bool:
    if test.game == "dice" and test.is_gift():
        return sheet.switches.gift_willpower
    return test.kind not in LEVEL_KINDS and test.kind not in ("frenzy", "initiative")


def _natural(sheet: Character, state: State, test: NamedTest) -> int:
    natural = test.number
    for trait in test.traits:
        if not sheet.has(trait):
            raise Refusal(f"The sheet has no {label(trait)}.")
        natural += in_form(trait, sheet.rating(trait), state.form)
    return natural


def _frenzy_size(sheet: Character, state: State, test: NamedTest) -> tuple[int, str]:
    if test.game == "dice":
        return max(state.rage, sheet.rating("rage")), "Rage"
    if test.number or test.traits:
        return _natural(sheet, state, test), ""
    moon = state.moon or test.moon
    if not moon:
        raise Refusal("A frenzy pull goes by the moon, and none is set.", ASK_MOON)
    return frenzy_pull(moon), "by the moon"


def stamina_soaks(sheet: Character, state: State, test: NamedTest) -> bool:
    """A sheet's own Soak that is rolled against no stated harm keeps its whole pool."""
    natural_form = sheet.in_natural_form(state.form)
    return not test.harm or soaks(test.harm, sheet.garou, natural_form, sheet.soaks)


def _natural_parts(sheet: Character, state: State, test: NamedTest) -> "Parts":
    """The natural pool, which is what bonus dice are capped at."""
    parts, traits = [(_natural(sheet, state, test), "")], test.traits
    if test.kind == "damage" and test.levels:
        parts.append((test.levels - 1, "hit"))
    elif test.kind == "soak" and "stamina" in traits and not stamina_soaks(sheet, state, test):
        parts.append((-in_form("stamina", sheet.rating("stamina"), state.form), test.harm))
        traits = tuple([trait for trait in traits if trait != "stamina"])
    if sheet.effects:
        parts += added_to(sheet, state, *traits)
    return parts


def size_parts(sheet: Character, state: State, test: NamedTest) -> "Parts":
    """What makes up the beads or the dice; for initiative, what is added to its one die."""
    if test.kind == "frenzy":
        added = added_to(sheet, state, FRENZY) if test.game == "dice" else []
        return [_frenzy_size(sheet, state, test)] + added + [(test.adjust, "adjusted")]
    dice, switches = test.game == "dice", sheet.switches
    parts = _natural_parts(sheet, state, test)
    room = max(0, total(parts))  # for bonus dice, under the cap
    capped = dice and switches.bonus_cap and test.kind != "initiative"
    if sheet.effects:
        for amount, name in added_to(sheet, state, *targets_of(test)):
            if capped and amount > 0 and test.kind != "soak":
                amount = min(amount, room)
                room -= amount
            parts.append((amount, name))
    if not dice and test.traits:  # a number that the player chose is the whole pull
        parts.append((test.weapon, "weapon"))
        if test.skill and not state.frenzied():
            parts.append((test.skill, "skill"))
    asked = bonus_asked(test.bonus, dice and bool(test.willpower), switches)
    bonus = bonus_dice(room, asked, switches) if capped else asked
    parts.append((bonus, "capped" if bonus < asked else "bonus"))
    if feels_wounds(sheet, test) and not test.excused and test.willpower != "wounds":
        parts += _wound_parts(sheet, state)
    if dice and (test.social or any([trait in SOCIAL for trait in test.traits])):
        parts.append((-beast_within(sheet, state), "Beast"))
    if test.split:
        parts.append((test.split - unsplit_pool(sheet, state, test), "split"))
    parts.append((test.adjust, "adjusted"))
    return parts


def unsplit_pool(sheet: Character, state: State, test: NamedTest) -> int:
    """The dice that it has to share. Willpower's dice and an adjustment go on top of its share."""
    return total(size_parts(sheet, state, test.but(split=0, willpower="", adjust=0)))


def from_effects(sheet: Character, state: State, test: NamedTest, parts: "Parts") -> int:
    """How much of the size that these parts make is owed to effects."""
    reasons = [part[1] for part in parts]
    for effect in sheet.effects:
        if effect.name in reasons:
            without = size_parts(sheet.but(effects=()), state, test)
            return held_to(total(parts) - total(without), -64, 63)
    return 0


def _called_parts(sheet: Character, state: State, test: NamedTest) -> "Parts":
    """The difficulty that the rules or the Storyteller call, before senses and effects."""
    parts = [(test.difficulty, "")]
    if test.kind == "frenzy":
        rank = sheet.rating("rank")
        parts = rage.frenzy_difficulty(state.moon, sheet.auspice, state.form, rank, sheet.switches)
    elif test.kind == "come-out":
        parts = [(sheet.rating("rage"), "Rage")]
    elif test.kind == "shift" and state.form in ("glabro", "hispo"):
        parts.append((1, label(state.form)))
    return parts


def _perceives(test: NamedTest) -> bool:
    """By its name too, since Wits does Perception's work on a sheet that has none."""
    return "perception" in test.traits or "perception" in key(test.name).split("+")


def difficulty_parts(sheet: Character, state: State, test: NamedTest) -> "Parts":
    parts = _called_parts(sheet, state, test)
    if state.form in WOLF_SENSES and _perceives(test):
        parts.append((WOLF_SENSES[state.form], label(state.form)))
    if sheet.effects and _changes_difficulties(sheet):
        targets = targets_of(test) + list(test.traits)
        parts += added_to(sheet, state, *[target + DIFFICULTY for target in targets])
    return parts + [(test.harder, "adjusted")]


def _changes_difficulties(sheet: Character) -> bool:
    """Most sheets have no such effect, and are spared the making of the targets' names."""
    for effect in sheet.effects:
        for target in effect.targets:
            if target.endswith(DIFFICULTY):
                return True
    return False


def called_difficulty(sheet: Character, state: State, test: NamedTest) -> int:
    """The number that at_difficulty() changes."""
    parts = difficulty_parts if test.kind in SET_DIFFICULTY else _called_parts
    return held_to(total(parts(sheet, state, test)), EASIEST, HARDEST)


def at_difficulty(sheet: Character, state: State, test: NamedTest, difficulty: int) -> NamedTest:
    """The roll at the difficulty that the Storyteller calls.

    An ordinary roll earns no star for that, and a wolf's senses and effects still change it.
    """
    if test.kind in SET_DIFFICULTY:
        unadjusted = total(difficulty_parts(sheet, state, test)) - test.harder
        by_rule = held_to(unadjusted, EASIEST, HARDEST)
        return test.but(harder=0 if difficulty == by_rule else difficulty - unadjusted)
    change = difficulty - total(_called_parts(sheet, state, test))
    return test.but(difficulty=test.difficulty + change, harder=0)


def plan(
    sheet: Character, state: State, test: NamedTest, parts: "Parts | None" = None
) -> "Pull | Roll":
    """`parts` are those of its size, if the caller has them already."""
    if test.willpower and not may_spend_will(sheet, test):
        what = "a Gift's roll" if test.is_gift() else test.kind
        raise Refusal(f"Will cannot help {'a frenzy test' if what == 'frenzy' else what}.")
    size = total(parts or size_parts(sheet, state, test))
    if test.kind == "initiative":
        return Roll(reading="total", plus=held_to(size, -32, 95))
    if test.game == "dice":
        return _roll(sheet, state, test, max(0, size))
    bag = sheet.bag(state.form)
    return Pull(
        bag=bag,
        size=held_to(size, 0, sum(bag)),
        kind=test.kind,
        counts=test.counts,
        target=held_to(test.needs + test.harder, 0, MOST_NEEDED),
        weapon=test.weapon,
        sure=test.willpower == "boost",
    )


def _roll(sheet: Character, state: State, test: NamedTest, size: int) -> Roll:
    if size > MOST_DICE:
        raise Refusal(f"That is {size} dice; the most is {MOST_DICE}.")
    switches, kind = sheet.switches, test.kind
    roll = Roll(
        size=size,
        difficulty=held_to(total(difficulty_parts(sheet, state, test)), EASIEST, HARDEST),
        target=state.frenzy_successes if kind == "block" else max(1, test.needs),
        specialty=switches.tens_twice or (test.specialty and kind not in LEVEL_KINDS),
        sure=bool(test.willpower) and switches.willpower == "success",
        ones_cancel=switches.ones_cancel,
        critical_at=switches.critical_at,
        frenzy=kind == "frenzy",
    )
    rage_alone = test.traits == ("rage",) and not test.number and not state.frenzy
    if kind in LEVEL_KINDS:
        roll.reading = "levels"
        roll.ones_cancel = switches.damage_ones_cancel
    elif kind in ("frenzy", "remain-active") or rage_alone:
        roll.frenzy_at = rage.frenzy_at(sheet.rating("rank"))
        if kind == "remain-active":
            roll.reading = "berserk"
    return roll
