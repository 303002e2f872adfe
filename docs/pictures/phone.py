"""Makes phone.png and phone-tour.png beside this file, by playing the page in Chromium."""

import shutil
import threading
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from beadbag_tools.sheets import example
from beadbag_tools.web.links import character_link, roster_link
from beadbag_tools.web.server import Site
from beadbag_tools.web.site import site_files

WIDTH, HEIGHT, SCALE, GAP = 360, 700, 1.25, 16
SIGNE = example("tabletop")
FOMOR = {key: SIGNE[key] for key in ("attributes", "abilities")} | {"garou": False, "game": "dice"}
# The same bytes every time, so that the pictures change only when the page does.
SEEDED = """let seed = 5;
crypto.getRandomValues = (array) => {
  for (const at of array.keys()) array[at] = (seed = (seed * 48271) % 2147483647) >> 8;
  return array;
};"""


def tap(page: Page, *names: str) -> None:
    """Each by how its name begins. "Roll" and "Pull" are the draw button."""
    top = page.locator(".layer:not([inert])")
    for name in names:
        draws = name in ("Roll", "Pull")
        (top.locator(".draw") if draws else top.get_by_role("button", name=name).first).tap()
        page.wait_for_timeout(700)


def framed(page: Page) -> Image.Image:
    picture = Image.open(BytesIO(page.screenshot())).convert("RGBA")
    corners, box = Image.new("L", picture.size), (0, 0, picture.width - 1, picture.height - 1)
    ImageDraw.Draw(corners).rounded_rectangle(box, 22, 255)
    ImageDraw.Draw(picture).rounded_rectangle(box, 22, outline="#3a3d4a", width=2)
    picture.putalpha(corners)
    return picture


def tour(page: Page, site: str) -> list[Image.Image]:
    page.goto(character_link(SIGNE | {"game": "dice"}, site))
    tap(page, "Wits 3", "Alertness 2")
    pictures = [framed(page)]
    tap(page, "+ Will", "Roll")
    pictures.append(framed(page))
    page.goto(character_link(SIGNE | {"name": "Ylva"}, site))
    page.get_by_role("heading", name="Ylva").wait_for()
    tap(page, "Form", "Crinos", "Boar spear", "Pull")
    pictures.append(framed(page))
    page.goto(roster_link([FOMOR | {"name": f"Fomor {n}"} for n in range(1, 6)], site))
    page.wait_for_selector(".seat")
    tap(page, "Roll", "Wounds", "Take a hit", "3", "Clear", "Next")
    return [*pictures, framed(page)]


def main() -> None:
    with (
        Site(site_files(), "127.0.0.1", 0) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT},
            device_scale_factor=SCALE,
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
        )
        page.add_init_script(SEEDED)
        pictures = tour(page, f"http://127.0.0.1:{server.server_port}/")
    step = pictures[0].width + GAP
    row = Image.new("RGBA", (step * len(pictures) - GAP, pictures[0].height))
    for place, picture in enumerate(pictures):
        row.paste(picture, (place * step, 0))
    row.save(Path(__file__).with_name("phone-tour.png"), optimize=True)
    pictures[2].save(Path(__file__).with_name("phone.png"), optimize=True)


if __name__ == "__main__":
    main()
