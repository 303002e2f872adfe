"""Where on the page each move stands. One that nothing here names still shows, with its group."""

from beadbag.keeper import Keeper
from beadbag.play import frenzy
from beadbag.play.effects import with_effects
from beadbag.play.fight import soak_moves
from beadbag.play.moves import every, round, tests
from beadbag.play.moves.move import Move
from beadbag.rules.traits import in_form, label
from beadbag_phone.offers import offers, recent_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag_phone.offers import Data

# Each panel's sections: a heading, and its moves. "rage" is that whole group; "rage passion" is the
# moves in it whose key begins so. A move that an earlier section took is not shown again.
PANELS = {
    "form": (
        ("", ("forms shift:",)),
        ("At once", ("forms hurry-shift", "forms instant-change")),
        ("By a roll", ("forms",)),
    ),
    "will": (
        ("", ("points spend:will", "points regain:will", "tests will")),
        ("Correct", ("corrections correct:will",)),
    ),
    "gnosis": (
        ("", ("points spend:gnosis", "points regain:gnosis", "tests trait:gnosis")),
        ("Correct", ("corrections correct:gnosis",)),
    ),
    "rage": (
        ("Spend it on", ("rage extra-action", "rage shake-off", "rage spend")),
        ("Gain it from", ("rage",)),
        ("Tests", ("frenzy", "tests trait:rage", "tests combat")),
        ("Correct", ("corrections correct:rage",)),
    ),
    "wounds": (
        ("", ("fight soak", "fight take-unsoaked", "fight struck", "wounds hit")),
        ("Healing", ("wounds", "fight regenerate", "fight remain-active")),
        ("Correct", ("corrections correct:wounds",)),
    ),
    "effects": (("", ("effects", "turn end-fight")),),
    "frenzy": (("", ("frenzy", "turn next-turn")),),
    "moon": (("", ("rage see-moon", "story new-night", "story set-moon")),),
    "game": (("", ("turn", "story")),),
    "corrections": (("", ("corrections",)),),
}
FIGHT = (
    "fight initiative", "attacks", "fight dodge", "fight struck", "fight regenerate",
    "fight remain-active",
)  # fmt: skip
IN_A_FIGHT = (
    "forms instant-change:crinos",
    "rage extra-action",
    "turn next-turn",
    "turn end-fight",
)


class Picker:
    """Hands out each move once."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._left: dict[str, list[tuple[str, Move]]] = {}

    def take(self, *places: str) -> list[Move]:
        found = []
        for place in places:
            group, _, start = place.partition(" ")
            if group not in self._left:
                moves = every.offers(self._keeper.sheet, self._keeper.state, group)
                self._left[group] = [(move.key(), move) for move in moves]
            left = self._left[group]
            found += [move for key, move in left if key.startswith(start)]
            self._left[group] = [pair for pair in left if not pair[0].startswith(start)]
        return found


def _section(keeper: Keeper, title: str, moves: list[Move], kind: str = "moves") -> "list[Data]":
    return [{"kind": kind, "title": title, "offers": offers(keeper, moves)}] if moves else []


def panel(keeper: Keeper, name: str) -> "list[Data]":
    picker = Picker(keeper)
    found = [
        s for title, places in PANELS[name] for s in _section(keeper, title, picker.take(*places))
    ]
    if name == "form" and not keeper.state.fight:  # few will pay for what is free just now
        for section in found[1:]:
            section["kind"] = "folded"
    return found


def _traits(keeper: Keeper, kind: str, title: str, names: list[str]) -> "list[Data]":
    sheet, state, traits = keeper.sheet, keeper.state, []
    for name in names:
        own = sheet.rating(name)
        now = in_form(name, own, state.form)
        now = max(0, with_effects(sheet, state, now, name)) if state.effects else now
        traits.append((name, label(name), now, own, name in sheet.specialties))
    return [{"kind": kind, "title": title, "traits": traits}] if traits else []


def _dice_sheet(keeper: Keeper, picker: Picker) -> "list[Data]":
    sheet, fighting = keeper.sheet, keeper.state.fight
    fight = picker.take(*FIGHT) + (picker.take(*IN_A_FIGHT) if fighting else [])
    names = [move.label for move in fight]
    own = [move for move in picker.take("tests own") if move.label not in names]
    abilities = tests.abilities(sheet) if picker.take("tests pool") else []
    rated = [name for name in abilities if sheet.rating(name)]
    pools = _traits(keeper, "attributes", "Attributes", tests.attributes(sheet))
    pools += _traits(keeper, "abilities", "Abilities", rated)
    pools += _section(keeper, "Gifts and gear", own)
    sections = _section(keeper, "Recent", recent_moves(keeper), "recent")
    round_of_it = _section(keeper, "Fight", fight)
    sections += round_of_it + pools if fighting else pools + round_of_it
    sections += _section(keeper, "Other rolls", picker.take("tests", "frenzy frenzy", "turn play"))
    untrained = [name for name in abilities if name not in rated]
    return sections + _traits(keeper, "untrained", "Untrained", untrained)


def _bead_sheet(keeper: Keeper, picker: Picker) -> "list[Data]":
    number, own = picker.take("tests number"), picker.take("tests own")
    pulls = picker.take("tests will", "tests trait", "tests combat")
    sections = _section(keeper, "Pull", pulls) + _section(keeper, "Any number", number, "asking")
    sections += _section(keeper, "Gifts and gear", own)
    others = picker.take("tests", "frenzy frenzy", "turn")
    return sections + _section(keeper, "More", others)


def sheet(keeper: Keeper) -> "list[Data]":
    picker, state = Picker(keeper), keeper.state
    first: list[Data] = []
    if state.frenzy:
        danger = frenzy.danger(keeper.sheet, state)[1] if state.frenzied() else ""
        moves = offers(keeper, picker.take("frenzy"))
        first = [{"kind": "moves", "title": frenzy.name(state), "note": danger, "offers": moves}]
    return first + (_dice_sheet if state.game == "dice" else _bead_sheet)(keeper, picker)


def row(keeper: Keeper) -> "list[Data]":
    """What a row of the Storyteller's table offers."""
    sheet, state = keeper.sheet, keeper.state
    if state.game == "beads":
        return offers(keeper, Picker(keeper).take("tests combat", "tests will"))
    owed = soak_moves(sheet, state)[:1] + round.damage_moves(sheet, state)[:1]
    # Its weapons, or with none its two likeliest attacks. The others are on its sheet.
    attacks = round.attack_moves(sheet, state)[: len(sheet.weapons) or 2]
    return offers(keeper, owed + attacks + round.defence_moves(sheet, state))
