"""The idle screen: the character, and what PULL will do."""

from beadbag.loading import seldom
from beadbag.play import seal
from beadbag.play.effects import started
from beadbag.play.plans import plan, wound_penalty
from beadbag.play.state import Refusal
from beadbag.play.steps import test_at_rest
from beadbag.play.wounds import condition
from beadbag.rules.odds import Odds
from beadbag.rules.traits import INCAPACITATED, label
from beadbag.store.packing import Unreadable
from beadbag.ui.home.resting import Resting
from beadbag.wording.fitting import WIDTH, beside, first_fit, fit, row
from beadbag.wording.numbers import chance
from beadbag.wording.result_text import what_is_kept, with_bonus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.ui.screen import Text

# Entries of these kinds have a screen of their own, or are no news to the player.
NOT_NEWS = ("start", "sheet", "refused", "fault", "setting", "pull", "roll")
FIRST_ENTRIES = 3  # the start, and the sheet and the moon that it found on the drive


class Idle(Resting):
    def enter(self) -> None:
        sheet, state = self.ui.keeper.sheet, self.ui.keeper.state
        self._test = test = test_at_rest(sheet, state, self.ui.keeper.last_test)
        self._kept = what_is_kept(sheet, state, test) if test and not state.split_used else ""
        self.odds = None
        try:
            # No chance is shown for a test that the character is too hurt to make.
            if test and state.wounds != INCAPACITATED and not state.split_used:
                self.odds = Odds(plan(sheet, state, test), False)
        except Refusal:
            pass

    def choose(self) -> None:
        if self._test:
            self.repeat(self._test)
        else:
            self.open_turn()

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
        keeper = self.ui.keeper
        dice = keeper.state.game == "dice"
        up = "▲Again " if dice else "▲Number"
        return up + (" ▼Fight  MENU" if dice and keeper.state.fight else " ▼Tests  MENU")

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
        """What is pressing, or else what has just happened."""
        ui, last = self.ui, self.ui.keeper.last
        if last.state.offer == "frenzy":
            return "Frenzy pull is due"
        if last.seq > ui.seen and last.kind not in NOT_NEWS:
            return "Used " + last.text if last.kind == "gift" else last.text
        return "Battery low" if ui.device.battery_low else ui.notice

    @seldom
    def _was_wiped(self) -> bool:
        try:
            return self.ui.keeper.entry(1).wiped
        except Unreadable:
            return False

    def _note(self) -> str:
        ui, keeper = self.ui, self.ui.keeper
        state, device, beads = keeper.state, ui.device, sum(ui.at_rest())
        if state.split_used:
            return f"Split: {state.split_pool - state.split_used} dice left"
        if state.effects and not state.frenzy:
            names = [keeper.sheet.effects[row[0]].name for row in started(state)]
            return ("On: " if len(names) == 1 else f"{len(names)} on: ") + ", ".join(names)
        if keeper.last.seq <= FIRST_ENTRIES and keeper.last.kind in ("start", "sheet", "moon"):
            return "No saved game" if self._was_wiped() else "A new game begins"
        if beads > device.ring_size and not (state.frenzy or device.has_keys):
            return f"Ring shows {device.ring_size} of {beads}"
        return self.hint()

    def text(self) -> "Text":
        sheet, state, test = self.ui.keeper.sheet, self.ui.keeper.state, self._test
        again, kept = "PULL: attack or act", self._kept
        if test:
            name, odds = (
                "PULL: " + ("*" if test.is_overruled() else "") + test.name,
                chance(self.odds),
            )
            if len(with_bonus(name, test) + odds) >= WIDTH:
                odds = chance(self.odds, False)  # the name matters more than the tenths
            again = row(with_bonus(name, test, WIDTH - len(odds) - 1), odds)
        news, standing = self._news(), self._standing()
        if kept and state.effects:
            standing = beside(standing, f"{len(started(state))} on")
        # What a repeat keeps must be in sight, so any news then takes the place of the name.
        title = row(news if kept and news else sheet.name, seal.shown(state))
        return [title, self.holdings(), standing, again, fit(kept or news or self._note())], ""


def _with_points(wordings: list[str], point: str, left: int) -> str:
    """The first wording that leaves room for the points, which must always be in sight."""
    short = f"{point[0]}{left}"
    for wording in wordings:
        for points in (f"{point} {left}", short):
            if len(wording + points) < WIDTH:
                return row(wording, points)
    return row(wordings[-1], short)
