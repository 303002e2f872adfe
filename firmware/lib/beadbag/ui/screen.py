"""What the navigator asks of a screen: an input goes in, and text and ring colours come out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from beadbag.rules.named import NamedTest
    from beadbag.rules.odds import Odds

    Then = Callable[[], object]
    # Five rows, and a headline that takes the place of the second and third.
    Text = tuple[list[str], str]


class Screen:
    title = ""
    cursor = 0  # the chosen item of a list, the number on a dial, or the page
    repeats = True  # a held UP or DOWN goes on stepping
    passing = False  # MENU closes it without dismissing the result below it
    insists = False  # no shortcut may close it
    own_ring = False  # the ring shows something other than the bag or the points
    keeps_code = False  # what opens over it is small and leads back to it, so its code stays loaded
    is_message = False  # isinstance() cannot tell, since the class may have been loaded twice
    span: "tuple[int, int] | None" = None  # the numbers that can be entered directly
    due: "int | None" = None  # the time at which tick() next has something to do
    test: "NamedTest | None" = None  # the one that it is about to draw
    odds: "Odds | None" = None  # the chance that it shows, which is counted between presses

    def enter(self) -> None:
        """The screen has come to the top, for the first time or again."""

    def cover(self) -> None:
        """Another screen has been opened on top of it."""

    def press(self, button: str) -> None:
        """A button was pressed."""

    def turn(self, steps: int) -> None:
        """The knob was turned. Clockwise is positive."""

    def enter_number(self, number: int) -> None:
        """A number within the span was chosen."""

    def tick(self, now: int) -> None:
        """Time has passed."""

    def text(self) -> "Text":
        return [], ""

    def ring(self) -> "list[int] | None":
        """None leaves the ring showing the bag or the points."""
        return None
