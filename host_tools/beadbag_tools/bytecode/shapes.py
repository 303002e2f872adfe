"""How the firmware is cut into files. benchmarks/device.py shows what a change here does."""

from dataclasses import replace

from beadbag_tools.bytecode.grouping import Shape

# Functions and methods that are loaded only to run: most at a start, a sleep or a fault.
# Each leaves a stub of 56 bytes behind, so only larger ones are worth naming, or those that alone
# use others. Name none that App runs before it makes its Loader, or their file would stay.
SELDOM = {
    "device.board": "Board._wire Board._find_buttons Board._learn_why_it_started Board._sleep"
    " Board.connect Board.traceback",
    "device.bus": "Bus.open Bus.take",
    "device.display": "Display.__init__ Display.attach",
    "device.macropad": "MacroPad.__init__",
    "device.ring": "Ring.__init__",
    "sheet.character": "Character.rated Character.clashes Character.traits",
    "rules.dice": "Switches.same_as",
    "play.extended": "add_to_total",
    "store.journal": "Journal._read_header Journal._read_head Journal._start Journal._unwrap"
    " Journal._wrapped",
    "store.fram": "FramJournal.open FramJournal._mended FramJournal._blank FramJournal.begin"
    " FramJournal.rewrite",
    "store.nvm": "NvmJournal.open NvmJournal._read_cells NvmJournal.begin NvmJournal._newest"
    " NvmJournal.rewrite NvmJournal._put_setup_back",
    "store.record": "decode",
    "store.packed_tests": "PackedTests.__init__",
    "store.setup": "decode_sheet",
    "keeper": "Keeper.__init__ Keeper.open Keeper._choose Keeper._begin Keeper._look_back"
    " Keeper._try_code",
    "ui.draw.options": "Options._of_pull Options._ask_kind Options._ask_skill Options._ask_counts"
    " Options._ask_will",  # the bead game's, which a fight with dice has no room for
    "app.start": "Start.open_first_screen Start.warn_of_battery Start._connect",
    "app.loop": "App._begin App._recover App._sleep App.save_failed",
    "ui.navigator": "Navigator.touch_row",
    "ui.widgets.menu": "Menu.touchable_rows Menu.touch_row",
}
# Those that play needs now and then, which must not have to load all that the start does.
APART = ("sheet.character", "rules.dice", "play.extended", "store.journal", "store.record")
# The board's compiler needs about 20 bytes of heap for each node of a file. These are the modules
# that are too large for that in a fight, and what is cut off them.
HALVES = {
    "ui.draw.preview": "Preview._sums Preview._list",
    "play.fight": "begin_roll finish_roll",
}


def _by_module(table: dict[str, str]) -> dict[str, list[str]]:
    return {f"beadbag.{module}": names.split() for module, names in table.items()}


FOR_BYTECODE = Shape(
    core=("beadbag.device.board", "beadbag.app.main", "beadbag.app.loop"),
    public=("beadbag.device.board", "beadbag.app.main", "beadbag.app.usb"),
    screens=("beadbag.ui.", "beadbag.play."),
    also_lazy=("beadbag.keeper.",),
    scatters="beadbag.keeper.intake",
    at_hand={
        # Taking a sheet in uses these, and has no room to load the screens for their sake.
        "beadbag.app.main": ("beadbag.play.seal", "beadbag.play.wounds"),
        "beadbag.app.loop": (
            "beadbag.ui.widgets.menu",
            "beadbag.ui.widgets.dial",
            "beadbag.ui.widgets.other_game",
        ),
    },
    seldom=_by_module(SELDOM),
    apart=[f"beadbag.{module}" for module in APART],
    short_file_names=True,
)
FOR_SOURCE = replace(
    FOR_BYTECODE,
    compiled=False,
    short_file_names=False,
    seldom=_by_module(SELDOM | HALVES),
    largest_file=800,
)
