"""What can be changed in a test before it is drawn."""

from beadbag.play import plans
from beadbag.rules import named
from beadbag.rules.beads import PULL_KINDS, Pull, counted_in
from beadbag.rules.dice import EASIEST, HARDEST, MOST_DICE, Roll
from beadbag.rules.named import NamedTest
from beadbag.rules.traits import label
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets.dial import Dial
from beadbag.ui.widgets.menu import Item, Menu
from beadbag.wording.numbers import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Options:
    def __init__(
        self,
        ui: Navigator,
        test: NamedTest,
        plan: "Pull | Roll",
        given: NamedTest,
        free: bool,
        change: "Callable[[NamedTest], None]",
    ) -> None:
        """`given` is the test as the rules or the sheet gave it. `change` takes a changed one."""
        self._ui, self._test, self._plan = ui, test, plan
        self._given, self._free, self._change = given, free, change

    def items(self) -> list[Item]:
        test, plan = self._test, self._plan
        items = self._of_pull(plan) if isinstance(plan, Pull) else self._of_roll(plan)
        most = named.MOST_ADJUSTED
        adjust = self._dial("Adjust size", test.adjust, -most, most, lambda to: test.but(adjust=to))
        items.append(adjust.showing(signed(test.adjust)))
        if self._is_hurt():
            items.append(self._flag("Ignore wounds", test.excused, lambda to: test.but(excused=to)))
        return items

    def _is_hurt(self) -> bool:
        keeper = self._ui.keeper
        return (
            plans.feels_wounds(keeper.sheet, self._test)
            and plans.wound_penalty(keeper.sheet, keeper.state) > 0
        )

    def _of_pull(self, pull: Pull) -> list[Item]:
        test, free, sheet, items = self._test, self._free, self._ui.keeper.sheet, []
        if free:
            items.append(Item("Kind", self._ask_kind).showing(label(test.kind)))
        # A weapon on the sheet is as the sheet says.
        if test.kind == "combat" and (test.name, "beads") not in sheet.headings():
            most = named.MOST_WEAPON
            items.append(self._dial("Weapon", test.weapon, 0, most, lambda to: test.but(weapon=to)))
        if test.kind == "combat" and test.traits and not self._given.skill:
            items.append(Item("Combat Skill", self._ask_skill).showing(test.skill))
        if test.kind in named.FRENZY_KINDS:
            return items
        items.append(Item("Will point", self._ask_will).showing(bool(test.willpower)))
        items.append(self._bonus("Bonus"))
        if test.kind != "combat":
            items.append(self._dial("Needs", pull.target, 0, named.MOST_NEEDED, self._needing))
        if free and test.kind == "plain":
            items.append(Item("Counts", self._ask_counts).showing(sheet.kinds[test.counts]))
        return items

    def _of_roll(self, roll: Roll) -> list[Item]:
        test, given, keeper = self._test, self._given, self._ui.keeper
        if test.kind == "initiative":
            return []
        items = []
        if test.kind == "damage" and test.attack:
            defence = keeper.state.attack_successes - test.levels
            items.append(Item("Their defence", self._ask_defence, defence).showing(defence))
        items.append(
            self._dial("Difficulty", roll.difficulty, EASIEST, HARDEST, self._at_difficulty)
        )
        if plans.may_spend_will(keeper.sheet, test):
            items.append(self._flag("Willpower", bool(test.willpower), self._boosted))
        if test.kind in named.FRENZY_KINDS:
            return items
        items.append(self._bonus("Bonus dice"))
        if test.kind not in named.LEVEL_KINDS:
            items.append(self._flag("Specialty", test.specialty, lambda to: test.but(specialty=to)))
        if test.attack or test.kind in named.FIGHT_KINDS:
            return items
        least = 1 if self._free else max(1, given.needs)  # never less than the sheet asks
        items.append(self._dial("Needs", roll.target, least, named.MOST_NEEDED, self._needing))
        goal = self._dial(
            "Extended to", test.goal, 0, named.MOST_GOAL, lambda to: test.but(goal=to)
        )
        items.append(goal.showing(test.goal or "no"))
        if self._free or not given.social:
            items.append(self._flag("Social", test.social, lambda to: test.but(social=to)))
        return items

    def _ask_defence(self, now: int) -> None:
        self._ui.open(Dial(self._ui, "Their defence", now, (0, MOST_DICE), self._defended))

    def _defended(self, defence: int) -> None:
        left = self._ui.keeper.state.attack_successes - defence
        if left > 0:
            self._change(self._test.but(levels=left))
            return
        from beadbag.play.opposed import stop_attack

        self._ui.do(stop_attack, defence)

    def _boosted(self, spent: bool) -> NamedTest:
        return self._test.but(willpower="boost" if spent else "")

    def _needing(self, needs: int) -> NamedTest:
        """A pull that the rules or the sheet gave keeps the change as an adjustment."""
        test = self._test
        if self._free or test.game == "dice":
            return test.but(needs=needs)
        return test.but(harder=needs - test.needs)

    def _at_difficulty(self, difficulty: int) -> NamedTest:
        keeper = self._ui.keeper
        return plans.at_difficulty(keeper.sheet, keeper.state, self._test, difficulty)

    def _bonus(self, name: str) -> Item:
        test = self._test
        return self._dial(name, test.bonus, 0, named.MOST_BONUS, lambda to: test.but(bonus=to))

    def _flag(self, name: str, now: bool, changed: "Callable[[bool], NamedTest]") -> Item:
        return Item(name, lambda: self._change(changed(not now))).showing(now)

    def _dial(
        self, name: str, now: int, low: int, high: int, changed: "Callable[[int], NamedTest]"
    ) -> Item:
        def turned(to: int) -> None:
            self._change(self._test if to == now else changed(to))

        ui = self._ui
        return Item(name, lambda: ui.open(Dial(ui, name, now, (low, high), turned))).showing(now)

    def _ask(self, title: str, choices: list[tuple[str, NamedTest]], cursor: int = 0) -> None:
        items = [Item(name, self._change, test) for name, test in choices]
        self._ui.open(Menu(self._ui, title, items, cursor))

    def _ask_kind(self) -> None:
        bare = self._test.but(weapon=0, willpower="")
        kinds = [(label(kind), bare.but(kind=kind, counts=counted_in(kind))) for kind in PULL_KINDS]
        self._ask("Kind", kinds)

    def _ask_skill(self) -> None:
        skills = enumerate(("None", "Hobby", "Profession"))
        self._ask("Combat Skill", [(name, self._test.but(skill=n)) for n, name in skills], 1)

    def _ask_counts(self) -> None:
        kinds = enumerate(self._ui.keeper.sheet.kinds)
        self._ask("Counts", [(name, self._test.but(counts=kind)) for kind, name in kinds])

    def _ask_will(self) -> None:
        test = self._test
        buys = [("Keep the point", self._boosted(False)), ("One success sure", self._boosted(True))]
        if self._is_hurt():
            buys.append(("No wound penalty", test.but(willpower="wounds")))
        self._ask("Will point", buys, 0 if test.willpower else 1)
