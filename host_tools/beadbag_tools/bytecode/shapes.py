"""How the firmware is cut into files. benchmarks/device.py shows what a change here does."""

from dataclasses import replace

from beadbag_tools.bytecode.grouping import Shape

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
            "beadbag.play.moves.move",
            "beadbag.play.moves.own",
            "beadbag.ui.choosing",
            "beadbag.ui.widgets.long_list",
            "beadbag.play.catalogue",
        ),
    },
    short_file_names=True,
)
FOR_SOURCE = replace(FOR_BYTECODE, compiled=False, short_file_names=False)
