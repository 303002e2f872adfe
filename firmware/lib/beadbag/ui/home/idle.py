"""The idle screen: the character, and what PULL will do."""

from beadbag.play import seal
from beadbag.play.effects import started
from beadbag.play.plans import plan, wound_penalty
from beadbag.play.state import Refusal
from beadbag.play.wounds import condition
from beadbag.rules.dice import USUAL
from beadbag.rules.named import NAMED_ROLLS, by_traits
from beadbag.rules.odds import Odds
from beadbag.rules.traits import INCAPACITATED, label
from beadbag.ui.home.resting import Resting
from beadbag.wording.fitting import WIDTH, first_fit, fit, row
from beadbag.wording.numbers import chance
from beadbag.wording.result_text import with_bonus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.ui.screen import Text

# Entries of these kinds have a screen of their own, or are no news to the player.
NOT_NEWS = ("start", "sheet", "refused", "fault", "setting", "pull", "roll")


class Idle(Resting):
    def enter(self) -> None:
        sheet, state = self.ui.keeper.sheet, self.ui.keeper.state
        test = self.ui.keeper.last_test
        if not test or test.game != state.game:
            perceives = state.game == "dice" and sheet.has("composure") and sheet.has("wits")
            test = NAMED_ROLLS[0] if perceives else by_traits(state.game, "will")
        self._test = test
        try:
            # No chance is shown for a test that the character is too hurt to make.
            self.odds = None if state.wounds == INCAPACITATED else Odds(plan(sheet, state, test))
        except Refusal:
            self.odds = None

    def choose(self) -> None:
        self.repeat(self._test)

    def holdings(self) -> str:
        """The bag and Gnosis, or in the dice game all three kinds of point."""
        state, bag = self.ui.keeper.state, self.ui.at_rest()
        if state.game == "dice":
            points = state.will, state.rage, state.gnosis
            return first_fit("Will %d Rage %d Gn %d" % points, "Will%d Rage%d Gn%d" % points)
        beads = "%d Skill %d Fire" % bag[:2]
        wordings = [f"{beads} +{sum(bag[2:])}", beads] if bag[2:] else [beads]
        if not self.ui.keeper.sheet.rating("gnosis"):
            return first_fit(*wordings)
        return _with_points(wordings, "Gn", state.gnosis)

    def mood(self) -> str:
        """A word for the character's state, beside the form."""
        return ""

    def hint(self) -> str:
        """What the last row says when there is nothing more pressing."""
        state = self.ui.keeper.state
        fighting = state.fight and state.game == "dice"
        return self._kept() or ("▲Number ▼Fight  MENU" if fighting else "▲Number ▼Tests  MENU")

    def _standing(self) -> str:
        sheet, state = self.ui.keeper.sheet, self.ui.keeper.state
        form = label(state.form) if sheet.garou else ""
        wounds = condition(state) if state.wounds else ""
        dice_lost = 0 if state.dying else wound_penalty(sheet, state)
        penalty = f"-{dice_lost}" if dice_lost else ""
        mood = self.mood()
        wordings = [
            " ".join([word for word in words if word])
            for words in ((form, mood, wounds, penalty), (mood, wounds, penalty), (wounds,))
        ]
        if state.game == "dice":
            return first_fit(*wordings)
        return _with_points(wordings, "Will", state.will)

    def _news(self) -> str:
        last = self.ui.keeper.last
        if last.seq <= self.ui.seen or last.kind in NOT_NEWS:
            return ""
        if last.kind == "gift":
            return "Used " + last.text
        if len(last.text) > WIDTH and last.kind != "correction":
            return last.text.split(": ")[-1]
        return last.text

    def _note(self) -> str:
        ui = self.ui
        state, device, beads = ui.keeper.state, ui.device, sum(ui.at_rest())
        if state.offer == "frenzy":
            return "Frenzy pull is due"
        pressing = self._news() or ("Battery low" if device.battery_low else ui.notice)
        if pressing:
            return pressing
        if self._test.goal and 0 < state.progress < state.goal:
            return f"Total {state.progress} of {state.goal}"
        if state.effects and not state.frenzy:
            names = [ui.keeper.sheet.effects[row[0]].name for row in started(state)]
            return ("On: " if len(names) == 1 else f"{len(names)} on: ") + ", ".join(names)
        if state.fresh and state.seal != "sealed":
            return "No saved game"
        if beads > device.ring_size and not (state.frenzy or device.has_keys):
            return f"Ring shows {device.ring_size} of {beads}"
        return self.hint()

    def _kept(self) -> str:
        """What a repeat keeps, besides the bonus that stands after its name."""
        test = self._test
        kept = [f"diff {test.difficulty}"] if test.difficulty != USUAL else []
        if test.specialty:
            kept.append("specialty")
        if test.weapon and (test.name, "beads") not in self.ui.keeper.sheet.headings():
            kept.append(f"weapon +{test.weapon}")
        if test.skill:
            kept.append(f"skill +{test.skill}")
        return first_fit("Keeps " + ", ".join(kept), ", ".join(kept)) if kept else ""

    def text(self) -> "Text":
        sheet, state, test = self.ui.keeper.sheet, self.ui.keeper.state, self._test
        name, odds = "PULL: " + ("*" if test.is_overruled() else "") + test.name, chance(self.odds)
        if len(with_bonus(name, test) + odds) >= WIDTH:
            odds = chance(self.odds, False)  # the name matters more than the tenths
        again = row(with_bonus(name, test, WIDTH - len(odds) - 1), odds)
        title = row(sheet.name, seal.shown(state))
        return [title, self.holdings(), self._standing(), again, fit(self._note())], ""


def _with_points(wordings: list[str], point: str, left: int) -> str:
    """The first wording that leaves room for the points, which must always be in sight."""
    short = f"{point[0]}{left}"
    for wording in wordings:
        for points in (f"{point} {left}", short):
            if len(wording + points) < WIDTH:
                return row(wording, points)
    return row(wordings[-1], short)
