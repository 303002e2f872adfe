"""Which screen is home just now, and which one reports a refusal or a fault."""

from beadbag.keeper import Keeper
from beadbag.parts import DeviceInfo
from beadbag.play.state import Refusal
from beadbag.play.steps import owed
from beadbag.ui.home.idle import Idle
from beadbag.ui.home.result import Result
from beadbag.ui.navigator import Navigator
from beadbag.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.ui.screen import Then


def start_screens(keeper: Keeper, device: DeviceInfo, connect: "Then") -> Navigator:
    return Navigator(keeper, device, connect, _home_screen, _report)


def _home_screen(ui: Navigator) -> Screen:
    keeper = ui.keeper
    if not ui.device.has_display:
        from beadbag.ui.home.ring_only import RingOnly

        return RingOnly(ui)
    if not keeper.sheet.name:
        from beadbag.ui.home.first_start import first_start

        return first_start(ui)
    if owed(keeper.state) == "soak":
        from beadbag.ui.fight.soak import owed_soak

        return owed_soak(ui)
    if keeper.result and ui.seen < keeper.result.seq:
        return Result(ui, keeper.result)
    if keeper.state.offers_rage() and not ui.offer_declined:
        from beadbag.ui.home.rage_offer import RageOffer

        return RageOffer(ui)
    if keeper.state.frenzy:
        from beadbag.ui.home.frenzied import Frenzied

        return Frenzied(ui)
    return Idle(ui)


def _report(ui: Navigator, error: Exception) -> None:
    if isinstance(error, Refusal):
        from beadbag.ui.home.refusal import open_refusal

        open_refusal(ui, error)
    else:
        from beadbag.ui.admin.trouble import Trouble

        ui.screens = [Trouble(ui, error)]
