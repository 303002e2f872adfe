"""The tray: the test that the draw button would make, and what else comes next."""

from beadbag.keeper import Keeper
from beadbag.play.entry_kinds import CAN_UNDO, kind_is
from beadbag.play.moves import between, following
from beadbag.play.moves.move import Move, Option
from beadbag.play.options import options, with_option
from beadbag.play.preview import Preview
from beadbag.play.state import Refusal
from beadbag.play.steps import owed
from beadbag.rules.beads import Pull
from beadbag.rules.named import FRENZY_KINDS, NamedTest
from beadbag.wording.effect_text import changes_of
from beadbag.wording.numbers import chance
from beadbag.wording.result_text import aim, price
from beadbag_phone.offers import find, next_moves, offers, option_data, spaced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from beadbag.play.plans import Parts
    from beadbag_phone.offers import Data

    Pick = dict[str, Any]  # a move's key, its answers, and its options as pairs of code and value

# These stand in the tray itself whenever a test has them. So does any other that has been set.
AT_HAND = ("trait", "gnosis-cost", "defence", "willpower", "specialty")
NEVER_AT_HAND = ("difficulty", "kind", "counts", "needs")
NO_NEWS = ("start", "sheet", "setting", "pull", "roll", "sealed", "opened", "broken")


def picked_test(keeper: Keeper, pick: "Pick") -> NamedTest:
    """The test before its options. With `toHeal`, it is the one that the wounded may still make."""
    sheet, state = keeper.sheet, keeper.state
    move, answers = find(keeper, pick["key"]), pick["answers"]
    for ask, answer in zip(move.asks(sheet, state), answers):
        ask.must_allow(answer)
    refusal = move.refusal(sheet, state, *answers) if pick.get("toHeal") else None
    for remedy in following.remedies(sheet, state, refusal, move, *answers) if refusal else ():
        if remedy.code == "to-heal":
            return remedy.test(sheet, state)
    return move.test(sheet, state, *answers)


def _likeliest(keeper: Keeper, moves: list[Move]) -> "Pick | None":
    """A frenzy test is only ever put under the thumb when it is due."""
    state = keeper.state
    due = owed(state) == "frenzy-roll" or state.offer == "frenzy"
    for move in moves:
        if move.draws and (due or move.code not in FRENZY_KINDS):
            if move.asks(keeper.sheet, state) or move.refusal(keeper.sheet, state):
                return None
            return {"key": move.key(), "answers": [], "options": []}
    return None


def _sum(parts: "Parts") -> str:
    """Such as "Wits 3 + Alertness 2 − wound 1"."""
    terms = [f"{'−' if number < 0 else '+'} {why} {abs(number)}" for number, why in parts]
    return " ".join(" ".join(terms).split()).lstrip("+ ")


def _at_hand(keeper: Keeper, option: Option) -> bool:
    if option.code == "split":
        return keeper.state.fight or bool(option.value)
    return option.code in AT_HAND or (bool(option.value) and option.code not in NEVER_AT_HAND)


def _preview(keeper: Keeper, test: NamedTest) -> "Data":
    sheet, state = keeper.sheet, keeper.state
    preview = Preview(sheet, state, test)
    plan, said = preview.plan, []
    if not plan:
        verb, amount = "Use", ""
        said += [" ".join(changes_of(sheet.effects[test.effect - 1], 1))] if test.effect else []
    elif test.kind == "initiative":
        verb, amount, said = "Roll", "1 die", ["1 die + " + _sum(preview.parts)]
    else:
        one, many = ("bead", "beads") if isinstance(plan, Pull) else ("die", "dice")
        verb = "Pull" if isinstance(plan, Pull) else "Roll"
        amount = f"{plan.size} {one if plan.size == 1 else many}"
        said += [_sum(preview.parts)] if preview.parts != [(plan.size, "")] else []
        if len(preview.difficulty) > 1:
            said.append("difficulty " + _sum(preview.difficulty))
    odds = preview.odds
    return {
        "verb": verb,
        "amount": amount,
        "sum": "; ".join(said),
        "chance": f"{aim(test, plan, sheet.kinds)}: {chance(odds.finish())}"
        if odds and plan
        else "",
        "cost": price(preview.cost),
        "options": [
            dict(option_data(option), atHand=_at_hand(keeper, option))
            for option in options(sheet, state, test)
        ],
    }


def _armed(keeper: Keeper, pick: "Pick", move: Move) -> "Data":
    """An option that does not fit is left out. If it was the last one set, `problem` says why."""
    sheet, state, kept, problem = keeper.sheet, keeper.state, [], ""
    title = move.label
    try:
        test = picked_test(keeper, pick)
        title = title if move.code == "soak" else spaced(test.name)
        for code, value in pick["options"]:
            try:
                test, problem = with_option(sheet, state, test, code, value), ""
                kept.append((code, value))
            except Refusal as refusal:
                problem = refusal.why
        title += "*" if test.is_overruled() else ""
        return dict(
            _preview(keeper, test), pick=dict(pick, options=kept), title=title, problem=problem
        )
    except Refusal as refusal:
        remedies = following.remedies(sheet, state, refusal, move, *pick["answers"])
        return {
            "pick": pick,
            "title": title,
            "refusal": refusal.why,
            "remedies": offers(keeper, remedies),
        }


def tray(keeper: Keeper, pick: "Pick | None") -> "Data":
    """With no pick, or one that is no longer on offer, it holds the likeliest next test."""
    state, last, moves = keeper.state, keeper.last, next_moves(keeper)
    try:
        move = find(keeper, pick["key"]) if pick else None
    except Refusal:
        move = None
    if not move:
        pick = _likeliest(keeper, moves)
        move = find(keeper, pick["key"]) if pick else None
    # Any roll may be opposed, but only one that was meant to be has that next.
    opposed = keeper.result and keeper.result.test.opposed
    left_out = ("again", "attack", "" if opposed else "their-successes")
    steps = [each for each in moves if each.code not in left_out]
    steps = [each for each in steps if not pick or each.key() != pick["key"]]
    if state.fight and not owed(state):
        steps += between.next_turn(state)
    return {
        "armed": _armed(keeper, pick, move) if pick and move else None,
        "next": offers(keeper, steps),
        "owed": bool(owed(state)),
        "news": "" if last.kind in NO_NEWS else "New night" if last.kind == "night" else last.text,
        "undo": kind_is(last.kind, CAN_UNDO),
    }
