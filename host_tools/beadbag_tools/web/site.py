"""The static site: the page, the firmware's source, and the runtime that runs it."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

import beadbag
import beadbag_character
from beadbag_tools.errors import BadInput
from beadbag_tools.files import write_whole
from beadbag_tools.sheets import EXAMPLES, read_whole
from beadbag_tools.web.icon import icons
from beadbag_tools.web.links import character_link
from beadbag_tools.web.runtime import SOURCE, vendor_files

WORKER, FIRMWARE = "worker.js", "firmware.json"
DEVICE_ONLY = ("beadbag/app/", "beadbag/device/", "beadbag/ui/")
RING = "beadbag/ui/widgets/ring_patterns.py"
PAGE_KINDS = (".html", ".css", ".js", ".json", ".txt")


def python_sources() -> dict[str, str]:
    """The firmware, less what only a device needs; and the phone's own Python."""
    sources = {}
    packages = [Path(str(module.__file__)).parent for module in (beadbag, beadbag_character)]
    for package in (*packages, SOURCE / "beadbag_phone"):
        for path in sorted(package.rglob("*.py")):
            name = path.relative_to(package.parent).as_posix()
            if name == RING or path.name == "__init__.py" or not name.startswith(DEVICE_ONLY):
                sources[name] = path.read_text(encoding="utf-8")
    return sources


def site_files() -> dict[str, bytes]:
    """Each file's place and content. Every address in them is relative, so any path will do."""
    page = [path for path in sorted((SOURCE / "page").iterdir()) if path.suffix in PAGE_KINDS]
    files = {path.name: path.read_bytes() for path in page} | vendor_files() | icons(192, 512)
    files[FIRMWARE] = json.dumps(python_sources(), ensure_ascii=False).encode()
    files["example.txt"] = character_link(
        read_whole(EXAMPLES / "tabletop.toml").table, "./"
    ).encode()
    return with_worker(files)


def with_worker(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The worker comes last. It lists the other files, so a change to any is a new release."""
    others = {name: content for name, content in files.items() if name != WORKER}
    hashes = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in others.items()
    }
    release = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]
    del hashes["index.html"]
    hashes["./"] = ""  # with no hash, since some hosts add to a page as they serve it
    head = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(hashes, indent=2)};\n\n'
    return others | {WORKER: head.encode() + (SOURCE / "page" / WORKER).read_bytes()}


def write_site(folder: Path, files: Mapping[str, bytes], force: bool) -> None:
    """An earlier release is written over, but another site's files are not."""
    taken = [name for name in files if (folder / name).exists()]
    if taken and not force and not (folder / FIRMWARE).is_file():
        raise BadInput(
            f"{folder / taken[0]} is there already, and is not beadbag's."
            " Give another folder, or --force to replace it."
        )
    for name in sorted(files, key=lambda name: (name != FIRMWARE, name == WORKER)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, files[name])
