"""Starting the game on a platform."""

from beadbag.keeper import Keeper
from beadbag.loading import Loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beadbag.app.loop import App
    from beadbag.platform import Platform


def start(platform: "Platform") -> "App":
    """The saved game is opened first, because checking a new sheet needs the screens' heap."""
    loader = Loader()
    from beadbag.app.memory import open_saved_game

    keeper = Keeper(platform.fram, platform.nvm, platform.random, platform.now, platform.history)
    files = open_saved_game(platform, keeper)
    del open_saved_game
    loader.let_go()
    from beadbag.app.loop import App

    return App(platform, keeper, files)
