"""The screens that are open, and the way from an input to the keeper."""

from beadbag.keeper import Keeper
from beadbag.parts import BUTTONS, ROWS, DeviceInfo
from beadbag.play.state import Refusal
from beadbag.rules.chance import Stuck
from beadbag.rules.named import NamedTest
from beadbag.sheet.character import PALETTES
from beadbag.store.packing import Unreadable
from beadbag.ui.keys import HOLD, TAP
from beadbag.ui.screen import Screen
from beadbag.ui.widgets import ring_patterns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVarTuple, Unpack

    from beadbag.play.state import Entry, State
    from beadbag.sheet.character import Character
    from beadbag.ui.screen import Text, Then

    Details = TypeVarTuple("Details")
    Action = Callable[[Character, State, Unpack[Details]], Entry]

ATTACK_KEY = 2  # of a MacroPad
SECOND_TAP_MS = 700  # a PULL this soon after one that saved something is a slip of the thumb


class Navigator:
    changed = True  # the frame has to be sent again
    now = 0
    seen = 0  # the newest entry that the player has dismissed
    locked = False
    offer_declined = False  # the player has said no to the Rage of the last wound
    notice = ""
    entry_button = ""  # the button that left the home screen, or a MacroPad key's number
    drawn_at: "int | None" = None  # when the reveal began, while it lasts
    deaf_until = 0
    _deferred: "Then | None" = None

    def __init__(
        self,
        keeper: Keeper,
        device: DeviceInfo,
        connect: "Then",
        home_screen: "Callable[[Navigator], Screen]",
        report: "Callable[[Navigator, Exception], None]",
    ) -> None:
        """`connect` finds the hardware and opens the game. `report` shows a refusal or a fault."""
        self.keeper, self.device, self._connect = keeper, device, connect
        self._home_screen, self.report = home_screen, report
        self.screens = [Screen()]
        self.let_go: Then = lambda: None  # a board sets this, to drop the code outside its core
        keeper.before_erase = self._make_room_to_erase

    def start(self) -> None:
        self.changed = True
        self.guarded(self._connect)

    def guarded(self, step: "Then") -> None:
        """Take the step, and then any that it defers."""
        due: Then | None = step
        try:
            while due:  # not by take_deferred(), which would be one more nested call
                self._deferred = None
                due()
                due = self._deferred
        except Refusal as refusal:
            self.report(self, refusal)
        except (OSError, Unreadable, Stuck) as error:
            self.fail()
            self.report(self, error)

    def defer(self, step: "Then") -> None:
        """Take this step once the present one has returned. A board can nest only some 30 calls."""
        self._deferred = step

    def take_deferred(self) -> None:
        """For a step that was taken outside guarded()."""
        while self._deferred:
            step, self._deferred = self._deferred, None
            step()

    def fail(self) -> None:
        """Dismiss the last result, or the player would take it for the draw that was just lost."""
        self.keeper.is_open, self.seen, self.changed = False, self.keeper.last.seq, True

    # Inputs.

    def press(self, button: str, when: int, repeat: bool = False) -> None:
        top, has_display = self.screens[-1], self.device.has_display
        if button == HOLD and (self.locked or (has_display and self.keeper.is_open)):
            self.drawn_at = None
            self.lock(not self.locked)
        elif button == TAP and self.drawn_at is not None:
            pass  # pressing MENU hurries a reveal, and letting it go must not do so again
        elif (button in BUTTONS or not has_display) and (top.repeats or not repeat):
            self.handle(button, when, lambda: top.press(button))

    def turn(self, steps: int, when: int) -> None:
        self.handle("down" if steps > 0 else "up", when, lambda: self.screens[-1].turn(steps))

    def takes_number(self, number: int) -> bool:
        span = self.screens[-1].span
        return not self.locked and span is not None and span[0] <= number <= span[1]

    def enter_number(self, number: int, when: int) -> None:
        if self.takes_number(number):
            self.handle("pull", when, lambda: self.screens[-1].enter_number(number))

    def handle(self, button: str, when: int, step: "Then") -> None:
        """Take the step that an input calls for. The input counts as a press of this button."""
        self.now = when
        if self.locked or (button == "pull" and when < self.deaf_until):
            return
        self.changed = True
        if self.drawn_at is not None:
            self.drawn_at = None  # an input during the reveal only hurries it
            return
        last = self.keeper.last
        if len(self.screens) == 1:
            self.entry_button = button
        self.guarded(step)
        if button == "pull" and (self.keeper.last is not last or len(self.screens) == 1):
            self.deaf_until = when + SECOND_TAP_MS

    def lock(self, locked: bool) -> None:
        self.locked, self.changed = locked, True
        if self.keeper.is_open:
            self.go_home()

    def tick(self, now: int) -> None:
        self.now = now
        if self.drawn_at is None:
            self.screens[-1].tick(now)
            return
        self.changed = True
        if now - self.drawn_at >= ring_patterns.REVEAL_MS:
            self.drawn_at = None

    def think(self) -> bool:
        """Count a little more of the chance on the screen. False when there is no more to do."""
        odds = self.screens[-1].odds
        if not odds or odds.done:
            return False
        odds.step()
        self.changed |= odds.done
        return True

    # What the screens ask for.

    def make_room(self) -> None:
        """For a screen that is about to cover the top one."""
        self.screens[-1].cover()
        if len(self.screens) > 1 and not self.screens[-1].keeps_code:
            self.let_go()

    def _make_room_to_erase(self) -> None:
        """An erase of nvm loads as much code as a screen does. The top one recovers by itself."""
        self.screens[-1].cover()
        self.let_go()

    def open(self, screen: Screen) -> None:
        self.make_room()
        screen.enter()
        self.screens.append(screen)

    def back(self) -> None:
        screens = self.screens
        if len(screens) > (1 if screens[-1].passing or not self.keeper.is_open else 2):
            screens.pop()
            if not screens[-1].keeps_code:
                self.let_go()
            screens[-1].enter()
        else:
            self.dismiss()

    def dismiss(self) -> None:
        """Go home, and leave the last result or piece of news behind."""
        self.seen = self.keeper.last.seq
        self.go_home()

    def go_home(self) -> None:
        del self.screens[1:]  # the new screen's code may need their room
        self.screens = [self._home_screen(self)]
        self.screens[0].enter()

    def do(self, action: "Action[Unpack[Details]]", *details: "Unpack[Details]") -> None:
        self.keeper.do(action, *details)
        self.offer_declined = False
        self.go_home()

    def draw(self, test: NamedTest) -> None:
        self.keeper.draw(test)
        self.offer_declined = False
        self.go_home()
        if test.game and self.keeper.state.reveal:
            self.drawn_at = self.now

    # Outputs.

    def colours(self) -> tuple[int, ...]:
        own = self.keeper.sheet.colours
        return PALETTES.get(self.keeper.state.palette, own[:2]) + own[2:]

    def at_rest(self) -> tuple[int, ...]:
        """What the ring shows: the bag, or in the dice game the points of Will and Rage."""
        state = self.keeper.state
        if state.game == "dice" and self.device.has_display:
            return state.will, state.rage
        return self.keeper.sheet.bag(state.form)

    def ring(self) -> list[int]:
        size = self.device.ring_size
        if self.locked:
            return [0] * size
        ring = self.screens[-1].ring() or ring_patterns.resting(
            self.at_rest(), self.colours(), size
        )
        if self.drawn_at is None:
            return ring
        return ring_patterns.reveal(ring, self.now - self.drawn_at)

    def text(self) -> "Text":
        if self.locked:
            return ["", "", "", "", "Hold MENU to unlock"], "LOCKED"
        lines, headline = self.screens[-1].text()
        return lines + [""] * (ROWS - len(lines)), headline
