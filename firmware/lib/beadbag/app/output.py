"""Sending a frame: the ring first, because it is quick, and then the display."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.platform import Platform
    from beadbag.ui.navigator import Navigator

# For each setting of the brightness: the ring's level in 256ths, and the display's brightness.
LEVELS = ((8, 0.01), (24, 0.1), (64, 0.4), (160, 1.0))
ODDS_MS = 15  # the display waits this long for the chance, and then goes ahead without it
FRAME_MS = 15
FRAMES_PER_COLLECTION = 12


class Output:
    dim = False
    _frames = 0  # of this reveal
    _sent: "tuple[list[int], int] | None" = None

    def __init__(self, platform: "Platform", ui: "Navigator") -> None:
        self._platform, self._ui, self.lights = platform, ui, ui.ring

    def show(self, waits_for_odds: bool) -> int:
        """Returns the milliseconds until the next frame of a reveal, or else 0."""
        ui, platform = self._ui, self._platform
        began = platform.now()
        level, brightness = LEVELS[ui.keeper.state.brightness]
        if self.dim:
            level, brightness = max(level // 4, LEVELS[0][0]), LEVELS[0][1]
        frame = self.lights(), 0 if ui.locked else level  # dark pixels take current too, unless off
        if frame != self._sent or ui.drawn_at is not None:
            platform.show_ring(frame[0], frame[1])
            self._sent = frame
        if ui.drawn_at is not None:
            # The display is dark, so that it neither spoils the reveal nor holds up the ring.
            platform.light_display(0)
            if not self._frames % FRAMES_PER_COLLECTION:
                platform.collect_garbage()
            self._frames += 1
            return max(1, began + FRAME_MS - platform.now())
        self._frames = 0
        while waits_for_odds and platform.now() - began < ODDS_MS and self.think():
            pass
        if not platform.event_waiting():
            ui.changed = False
            platform.show_text(*ui.text())
            platform.light_display(brightness)
        return 0

    def think(self) -> bool:
        """A large pool's odds take kilobytes to count. Play can go on without them."""
        try:
            return self._ui.think()
        except MemoryError:
            self._ui.screens[-1].odds = None
            return False

    def off(self) -> None:
        self._platform.show_ring([], 0)
        self._platform.light_display(0)
        self._sent = None
