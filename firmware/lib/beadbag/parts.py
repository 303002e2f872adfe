"""The parts that every beadbag has. The firmware, the simulator and the emulator all read this."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Button = Literal["pull", "up", "menu", "down"]

BUTTONS: "tuple[Button, ...]" = ("pull", "up", "menu", "down")

# The display in dots, and the top of each of its rows of letters.
DISPLAY_SIZE = 128, 64
ROW_TOPS = (0, 16, 28, 40, 52)
COLUMNS, ROWS = 20, len(ROW_TOPS)

# The installer puts it on the drive. A board with no FRAM keeps its older entries there.
HISTORY_FILE = "history.bin"


class DeviceInfo:
    """What the screens know of the hardware. The Platform fills it in and keeps it up to date."""

    ring_size = 24
    ring_order = "GRB"
    has_display = True
    has_keys = False  # the lights are under twelve keys, as on a MacroPad
    millivolts = 0  # 0 if there is no battery to measure
    battery_low = False
    device_id = ""
    pins: dict[str, str] = {}  # the name of each part's pin, for the self-test
