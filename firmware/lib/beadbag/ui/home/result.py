"""A result. It stays until the next press."""

from beadbag.play.state import Entry
from beadbag.play.steps import next_step, test_after
from beadbag.play.wounds import condition
from beadbag.rules.beads import Pull
from beadbag.rules.dice import Roll
from beadbag.ui.home.resting import Resting
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.ring_patterns import result_pattern
from beadbag.wording import result_text
from beadbag.wording.fight_text import consequence
from beadbag.wording.fitting import WIDTH, beside, first_fit, fit, flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.ui.screen import Text


class Result(Resting):
    """PULL goes on with the test: to the step that the result names, or else to the same again."""

    own_ring = True

    def __init__(self, ui: Navigator, entry: Entry) -> None:
        super().__init__(ui)
        self._entry = entry
        self._ring = result_pattern(entry, ui.colours(), ui.device.ring_size)

    def choose(self) -> None:
        ui, result, last = self.ui, self._entry, self.ui.keeper.last_test
        step = next_step(ui.keeper.state, result, last)
        if step == "again":
            self.repeat(test_after(result, last))
        elif step == "damage":
            from beadbag.ui.fight.round import open_damage

            open_damage(ui)
        elif step == "their-successes":
            from beadbag.ui.draw.opposed import ask_their_successes

            ask_their_successes(ui, result)
        elif step == "round":
            self.open_turn()
        elif step == "frenzy":
            self.open_frenzy()
        elif step == "frenzy-test":
            self.preview(result.test)  # a PULL that was meant as OK must not risk a frenzy
        else:
            ui.dismiss()

    def _verdict(self, made: "Pull | Roll") -> str:
        """Where PULL does anything but repeat the test, this row says so."""
        entry, device, test = self._entry, self.ui.device, self._entry.test
        score = f"{made.score(entry.drawn)[0]} of {made.size}"
        if test.attack and entry.state.attack:
            return first_fit(score + ", PULL: damage", "A hit. PULL: damage")
        if test.attack and test.kind == "damage":
            return "Damage. PULL: attack"
        if test.opposed:
            return first_fit(score + ", PULL: theirs", "PULL: their count")
        if entry.state.offer == "rage":
            return first_fit(condition(entry.state) + ", PULL: Rage", "Down. PULL: Rage")
        told = ""
        if isinstance(made, Roll) and (test.kind != "plain" or test.goal):
            told = consequence(entry, made)
        if not told and made.size > device.ring_size and not device.has_keys:
            return f"Ring shows {device.ring_size} of {made.size}"
        verdict = told or result_text.verdict(entry, self.ui.keeper.sheet.kinds)
        if isinstance(made, Roll):
            return verdict
        if made.size == sum(made.bag):
            verdict = first_fit(verdict + ", whole bag", "The whole bag")
        return beside(verdict, f"pull {made.size}")

    def text(self) -> "Text":
        entry, made, kinds = self._entry, self._entry.plan, self.ui.keeper.sheet.kinds
        assert made
        if isinstance(made, Pull):
            drawn = flow(result_text.beads(entry.drawn, kinds)) or [""]
        elif entry.test.kind == "initiative":
            drawn = ["PULL: Rage, and act" if entry.state.offers_rage() else "PULL: your turn"]
        else:
            drawn = flow(result_text.faces(entry.drawn)) or ["No dice to roll"]
        shown = drawn[0]
        if len(drawn) > 1:
            shown = (shown.rsplit(" ", 1)[0] if len(shown) > WIDTH - 2 else shown) + " …"
        lines = [result_text.title(entry), "", "", fit(self._verdict(made)), fit(shown)]
        return lines, result_text.headline(entry, kinds)

    def ring(self) -> list[int]:
        return self._ring
