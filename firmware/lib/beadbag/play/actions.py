"""What a player does between tests. Each action changes the state that it is given, or refuses."""

from beadbag.loading import seldom
from beadbag.play.effects import expire
from beadbag.play.state import END_FIGHT, ROLL_TO_SHIFT, Entry, Refusal, State, must_be_among
from beadbag.play.wounds import condition, levels_taken, mend, must_be_mendable, wound
from beadbag.rules.named import GAMES, MOST_HIT
from beadbag.rules.rage import BERSERK_FORMS
from beadbag.rules.traits import FORMS, INCAPACITATED, POINTS, harms_in, label
from beadbag.sheet.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.rules.named import Game
    from beadbag.rules.traits import Form, Harm, Point


@seldom
def change_form(sheet: Character, state: State, form: "Form") -> None:
    """The change itself, however it was paid for. A frenzy may forbid it."""
    state.must_be_able()
    if not sheet.garou:
        raise Refusal("Only Garou have forms.")
    if state.frenzy == "bead" and state.held:  # the frenzy has yet to begin
        state.old_form = form
    elif state.frenzy and (state.frenzy != "berserk" or state.held or form not in BERSERK_FORMS):
        raise Refusal("The frenzy keeps you from that form.")
    state.take_form(form)


def rounds_to_shift(sheet: Character, state: State, form: "Form") -> int:
    """In a bead fight it is a round for each step, or one round to the breed form."""
    if not state.fight or state.game != "beads":
        return 0
    steps = abs(FORMS.index(form) - FORMS.index(state.form))
    return min(steps, 1) if form == sheet.breed_form() else steps


def shift(sheet: Character, state: State, form: "Form") -> Entry:
    """The change of form that takes no roll and no point."""
    must_be_among(form, FORMS, "A form")
    rounds = rounds_to_shift(sheet, state, form)
    free = state.frenzy or form in (state.form, sheet.breed_form())
    change_form(sheet, state, form)
    if state.fight and state.game == "dice" and not free:
        raise Refusal("In a fight, that form takes a roll or a Rage point.", ROLL_TO_SHIFT)
    if rounds:
        unit = "round" if rounds == 1 else "rounds"
        return Entry(kind="form", text=f"{label(form)} in {rounds} {unit}")
    return Entry(kind="form", text="Now in " + label(form))


def hurry_shift(sheet: Character, state: State, form: "Form") -> Entry:
    """Make the whole change in this round of a bead fight, for a Will point a further step."""
    must_be_among(form, FORMS, "A form")
    price = rounds_to_shift(sheet, state, form) - 1
    if price < 1:
        raise Refusal("That change needs no Will.")
    change_form(sheet, state, form)
    state.pay((price, 0, 0))
    return Entry(kind="spend", text=f"Will -{price}: {label(form)}")


@seldom
def spend(sheet: Character, state: State, point: "Point", use: str = "") -> Entry:
    must_be_among(point, POINTS, "A point")
    state.must_be_free()
    if point == "rage":
        state.must_be_able()
        if state.game != "dice":
            raise Refusal("Rage is not spent in the bead game.")
    state.pay(tuple([int(each == point) for each in POINTS]))
    return Entry(kind="spend", text=f"{label(point)} -1" + (use and ": " + use))


def regain(sheet: Character, state: State, point: "Point") -> Entry:
    must_be_among(point, ("will", "gnosis"), "A regained point")
    left = getattr(state, point)
    if left >= sheet.rating(point):
        raise Refusal(f"{label(point)} is full.")
    setattr(state, point, left + 1)
    return Entry(kind="gain", text=label(point) + " +1")


def hit(sheet: Character, state: State, levels: int, harm: "Harm" = "lethal") -> Entry:
    """In the dice game these are the levels left after any soak."""
    must_be_among(levels, range(1, MOST_HIT + 1), "The levels of a hit")
    must_be_among(harm, harms_in(state.game), "A hit")
    levels = levels_taken(sheet, state, levels)
    if state.game == "beads":
        state.fight = True
    wound(sheet, state, levels, harm)
    verb = "Hit" if state.wounds == INCAPACITATED else "Took"  # the shorter word fits the row
    return Entry(kind="hit", text=f"{verb} {levels}: {condition(state)}")


def heal(sheet: Character, state: State, aggravated: bool) -> Entry:
    """With `aggravated` it mends the worst level of any kind, as a hit's kind may be misentered."""
    must_be_mendable(state, aggravated)
    if aggravated and not (sheet.garou or state.aggravated):
        raise Refusal("You have no aggravated wound.")
    said = "Healed: "
    if aggravated and state.game == "beads":
        state.pay((1, 0, 0))
        said = "Will -1, "
    elif aggravated:
        if state.fight:
            raise Refusal("It takes a day's rest, and you are in a fight.", END_FIGHT)
        said = "Rested: "
    mend(sheet, state, aggravated)
    return Entry(kind="heal", text=said + condition(state))


def next_turn(sheet: Character, state: State) -> Entry:
    state.must_play_dice()
    state.must_be_free()
    state.begin_turn()
    expire(sheet, state, "turn")
    return Entry(kind="turn", text="Next turn")


def leave_fight(sheet: Character, state: State) -> None:
    """End the fight or the scene. Armour counts it only if there really was a fight."""
    expire(sheet, state, "turn", "fight", "fights" if state.fight else "")
    state.fight = state.injured = state.remained = state.past_first_turn = False
    state.attack = state.attack_successes = state.split_pool = state.split_used = 0


def end_fight(sheet: Character, state: State) -> Entry:
    state.must_be_free()
    fight, effects = state.fight, state.effects
    leave_fight(sheet, state)
    if not fight and effects == state.effects:
        raise Refusal("You are not in a fight.")
    if not state.frenzy:
        state.begin_turn()
    return Entry(kind="fight", text="Fight is over" if fight else "Scene is over")


def play(sheet: Character, state: State, game: "Game") -> Entry:
    if sheet.plays not in ("both", game):
        raise Refusal(f"This character plays only {sheet.plays}.")
    must_be_among(game, GAMES, "The game")
    if game == state.game:
        raise Refusal(f"You are playing {game} already.")
    if state.frenzy:
        raise Refusal("The frenzy must end first.")
    state.effects = ()  # an effect was paid for by the other game's rules
    leave_fight(sheet, state)
    state.game = game
    state.numb = False
    return Entry(kind="play", text="Playing " + game)
