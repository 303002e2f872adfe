"""The way to the first screen: after power-on, after a deep sleep, or after a fault."""

from beadbag.loading import seldom
from beadbag.play.state import Entry
from beadbag.ui.home.screens import start_screens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.keeper import Keeper
    from beadbag.platform import Platform


class Start:
    fault = ""  # the last one, until it is in the history
    _warned = False

    def __init__(
        self, platform: "Platform", keeper: "Keeper", files: "tuple[bool, str] | None"
    ) -> None:
        """`files` is whether one stands refused, and why; or None if they were not looked at."""
        self._platform, self._files = platform, files
        self.ui = start_screens(keeper, platform.info, self._connect)

    @seldom
    def open_first_screen(self) -> None:
        ui, platform = self.ui, self._platform
        ui.now, ui.drawn_at = platform.now(), None
        platform.check_parts()
        ui.start()
        place, self_test, wrong = platform.place, platform.wants_self_test, platform.wrong_settings
        platform.place, platform.wants_self_test, platform.wrong_settings = b"", False, ""
        if place and ui.keeper.is_open:
            from beadbag.ui.resume import resume

            self._warned = bool(place[0])
            resume(ui, place[1:])
        elif self_test:
            from beadbag.ui.admin.self_test import open_self_test

            open_self_test(ui)
        elif wrong:
            self._tell("settings.toml", wrong)
        self.warn_of_battery()

    @seldom
    def place(self) -> bytes:
        from beadbag.ui.resume import pack_place

        return bytes((self._warned,)) + pack_place(self.ui)

    @seldom
    def warn_of_battery(self) -> None:
        """Only on starting or waking, so that it never covers a new result; and only once."""
        low = self._platform.info.battery_low
        if low and not self._warned:
            self._open_message("Battery low", "Charge it soon.")
        self._warned = low

    @seldom
    def _tell(self, title: str, text: str) -> None:
        print(f"{title}: {text}")
        if self._platform.info.has_display:
            self._open_message(title, text)

    @seldom
    def _open_message(self, title: str, text: str) -> None:
        from beadbag.ui.widgets.message import open_message

        open_message(self.ui, title, text)

    @seldom
    def _connect(self) -> None:
        """Also what "try again" does, after trouble with the memory."""
        ui, keeper, platform = self.ui, self.ui.keeper, self._platform
        platform.connect()
        if platform.crash:
            self.fault, platform.crash = platform.crash, ""
            if self.fault == "MemoryError":  # a draw may have been lost with it, as in ui.fail()
                ui.seen = keeper.last.seq
        if not keeper.is_open:
            keeper.open()
            # Files are only taken in at the start. Waiting for a press rules out endless restarts.
            if ui.entry_button and (not self._files or keeper.last.kind == "start"):
                platform.restart()
        fault, self.fault = self.fault, ""
        if fault:
            keeper.save(Entry(kind="fault", text=fault))
        refused, why = self._files or (False, "")
        self._files = refused, ""
        ui.notice = "File not used" if refused else ""
        ui.seen = min(ui.seen, keeper.last.seq)
        ui.go_home()
        if keeper.news:
            self._tell("Saved game", keeper.news)
            keeper.news = ""
        if why:
            self._tell("File not used", why)
        if fault:
            self._tell("Sorry: a fault", fault + ". Play goes on from the last save.")
