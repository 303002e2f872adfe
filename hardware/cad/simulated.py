"""What the pictures show on the display and the lights, taken from the simulator."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from beadbag_sim import BUILDS, Player, Simulator
from beadbag_sim.face import Look
from beadbag_sim.macropad_face import MacroPadFace
from beadbag_tools import sheets
from beadbag_tools.drive import lay_out


@contextmanager
def _playing(build: str) -> Iterator[Player]:
    """The example character, who has just pulled 3 Skill and 2 Fire."""
    with TemporaryDirectory() as folder:
        lay_out(Path(folder), sheets.example("tabletop"))
        with Simulator(Path(folder), BUILDS[build], seed=1) as device:
            player = Player(device)
            player.settle()
            player.press("up")
            player.move_to("5")
            device.entropy.script(bytes([0, 0, 0, 5, 5]))
            player.press("pull")
            player.expect("3 SKILL")
            yield player


def handheld_look() -> Look:
    with _playing("handheld") as player:
        return Look.of(player.device)


def macropad_picture() -> Image.Image:
    with _playing("macropad") as player:
        result = Look.of(player.device)
        player.press("menu", 2)
        beads = Look.of(player.device)
        player.press("menu")
        player.select("Play dice")
        dice = Look.of(player.device)
        player.press("down")
        player.select("Attribute + Ability")
        attributes = Look.of(player.device)
    face = MacroPadFace(zoom=2)
    width, height = face.size
    picture = Image.new("RGB", (4 * width, height))
    for place, look in enumerate((beads, dice, attributes, result)):
        picture.paste(face.draw(look), (place * width, 0))
    return picture
