"""The last look before a draw: how its size came about, its chance, and what can be changed."""

from beadbag.loading import seldom
from beadbag.play.moves.move import Option
from beadbag.play.opposed import stop_attack
from beadbag.play.options import options, with_option
from beadbag.play.plans import SET_DIFFICULTY, at_difficulty
from beadbag.play.preview import Preview
from beadbag.play.split import with_its_share
from beadbag.play.state import ASK_MOON, TO_HEAL, Refusal
from beadbag.rules.beads import Pull
from beadbag.rules.dice import EASIEST, HARDEST, MOST_DICE, Roll
from beadbag.rules.named import NamedTest
from beadbag.rules.odds import Odds
from beadbag.ui.draw.moon_question import ask_tonights_moon
from beadbag.ui.draw.sums import sum_rows
from beadbag.ui.home.refusal import open_refusal
from beadbag.ui.navigator import Navigator
from beadbag.ui.widgets import ring_patterns
from beadbag.ui.widgets.asking import ask
from beadbag.ui.widgets.menu import Item, Menu
from beadbag.wording.effect_text import changes_of
from beadbag.wording.fitting import fit, flow, row
from beadbag.wording.numbers import chance, signed
from beadbag.wording.result_text import aim, price

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.ui.screen import Text

LONGEST_PRICE = 11
SPECIALTY_KEY = 1  # of a MacroPad, where the other keys give the difficulty


def open_preview(ui: Navigator, test: NamedTest) -> None:
    ui.defer(lambda: _open(ui, test))


def _open(ui: Navigator, test: NamedTest) -> None:
    if ui.keeper.state.split_used:
        test = with_its_share(ui.keeper.sheet, ui.keeper.state, test)
    try:
        ui.open(PreviewScreen(ui, test))
    except Refusal as refusal:
        if refusal.remedy == ASK_MOON:
            ask_tonights_moon(ui, lambda phase: _under_the_moon(ui, test, phase))
        elif refusal.remedy == TO_HEAL:
            to_heal = test.but(excused=True)
            open_refusal(ui, refusal, "test to heal", lambda: open_preview(ui, to_heal))
        else:
            raise


def _under_the_moon(ui: Navigator, test: NamedTest, phase: str) -> None:
    open_preview(ui, test if ui.keeper.state.moon else test.but(moon=phase))


def _shown_value(option: Option) -> object:
    if option.note and not option.value:
        return fit(option.note, 8) + "?"
    if option.code == "adjust":
        return signed(option.value)
    if option.code in ("goal", "split"):
        return option.value or "no"
    if option.code == "skill" or not option.choices:
        return option.value
    if option.code == "willpower":
        return bool(option.value)
    return fit(dict(option.choices)[option.value], 11)


class PreviewScreen(Menu):
    """Its first row draws. An ordinary roll has rows on either side for other difficulties."""

    test: NamedTest
    keeps_code = True

    def __init__(self, ui: Navigator, test: NamedTest, more: "list[Item] | None" = None) -> None:
        """`more` are items to put after the options."""
        super().__init__(ui, test.name, self._list)
        self.test, self._more = test, more or []

    def enter(self) -> None:
        sheet, test = self.ui.keeper.sheet, self.test
        self._preview = preview = Preview(sheet, self.ui.keeper.state, test)
        self.plan, self.notes = preview.plan, []
        if self.plan:
            # The last note is the chance, which text() fills in when it has been counted.
            self.notes = sum_rows(test, preview) + ([""] if preview.odds else [])
        elif test.effect:
            self.notes = flow(changes_of(sheet.effects[test.effect - 1], 1))[:3]
        self._options = options(sheet, self.ui.keeper.state, test)
        super().enter()
        self._count_the_chance()

    def move(self, step: int) -> None:
        super().move(step)
        self._count_the_chance()

    def _count_the_chance(self) -> None:
        """It is the chance of the row that the cursor is on."""
        self.odds = self._preview.odds
        if self.plan and self.cursor in self._difficulties:
            self.odds = Odds(self.plan.but(difficulty=self._difficulties[self.cursor]), False)

    def _list(self) -> list[Item]:
        found, items = self._options, [self._draw_item()]
        items += [Item(o.label, self._ask, o).showing(_shown_value(o)) for o in found]
        items += self._more
        self._difficulties: dict[int, int] = {}  # of the rows that roll at another one
        self.span, self.is_a_loop = None, False
        called = [option.value for option in found if option.code == "difficulty"]
        if called and self.test.kind not in SET_DIFFICULTY:
            may_specialise = "specialty" in [option.code for option in found]
            self.span = SPECIALTY_KEY if may_specialise else EASIEST, HARDEST
            self._add_roll(items, 2 if found[0].note else 1, called[0], -1)
            self._add_roll(items, len(items), called[0], 2)
            self._add_roll(items, len(items), called[0], 1)
        return items

    def _add_roll(self, items: list[Item], place: int, called: int, harder: int) -> None:
        assert isinstance(self.plan, Roll)
        difficulty = self.plan.difficulty + harder
        if EASIEST <= difficulty <= HARDEST and EASIEST <= called + harder <= HARDEST:
            items.insert(place, Item(f"Roll at diff {difficulty}", self._roll_at, called + harder))
            self._difficulties[place] = difficulty
            self.is_a_loop |= harder > 0

    def _roll_at(self, called: int) -> None:
        self.ui.draw(at_difficulty(self.ui.keeper.sheet, self.ui.keeper.state, self.test, called))

    def _draw_item(self) -> Item:
        plan, costs = self.plan, price(self._preview.cost)
        if len(costs) > LONGEST_PRICE:
            costs = "".join([word[0] for word in costs.split()])
        name, value, self.corner = "Use it", "-" + costs if costs else "", ""
        if isinstance(plan, Pull):
            name = ("Pull all " if plan.size == sum(plan.bag) else "Pull ") + str(plan.size)
        elif plan:
            name, self.corner = "Roll", value
            value = f"{plan.size}{' dice' if plan.size < 10 or plan.difficulty < 10 else 'd'}"
            value += f" diff {plan.difficulty}"
            if plan.reading == "total":
                value = "1 die " + (signed(plan.plus) if plan.plus else "+0")
        return Item(name, self.ui.draw, self.test).showing(value)

    @seldom
    def _ask(self, option: Option) -> None:
        if not (option.span or option.choices):
            self.ui.defer(lambda: self._set(option.code, not option.value))
            return
        span = option.span
        if option.code == "defence":  # a greater one stops the attack
            option.span = 0, MOST_DICE
        elif option.code == "split" and span and not option.value:
            option.value = (span[1] + 1) // 2
        elif option.code in ("willpower", "skill") and not option.value:
            option.value = option.choices[1][0]  # nobody opens the list so as to change nothing
        ask(self.ui, option, lambda value: self._set(option.code, value))

    @seldom
    def _set(self, code: str, value: int) -> None:
        """Change an option, and close its screen."""
        ui, state = self.ui, self.ui.keeper.state
        if code == "defence" and value >= state.attack_successes:
            ui.do(stop_attack, value)
            return
        self.test, self.cursor = with_option(ui.keeper.sheet, state, self.test, code, value), 0
        del ui.screens[ui.screens.index(self) + 1 :]
        ui.defer(self.enter)

    def enter_number(self, number: int) -> None:
        if number == SPECIALTY_KEY:
            self._set("specialty", not self.test.specialty)
        else:
            self._set("difficulty", number)

    def text(self) -> "Text":
        if self.plan and self.odds:
            what = aim(self.test, self.plan, self.ui.keeper.sheet.kinds)
            self.notes[-1] = row(what, chance(self.odds))
        return super().text()

    def ring(self) -> list[int]:
        return ring_patterns.counting(self.plan.size if self.plan else 0, self.ui.device.ring_size)
