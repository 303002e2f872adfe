"""What the page takes from npm. It is fetched once, by the lock file, into the user's cache."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

import click
from filelock import FileLock
from platformdirs import user_cache_path

from beadbag_tools.errors import Failed

_IN_WHEEL = Path(__file__).parent / "source"
SOURCE = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[3] / "sim" / "web"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
TEXT_FONT = "@fontsource/atkinson-hyperlegible-next"
TOML_PARTS = (
    "index",
    "date",
    "error",
    "extract",
    "parse",
    "primitive",
    "stringify",
    "struct",
    "util",
)
# Each file's name in the site, and its place among the packages. Not every host knows .mjs.
VENDOR = {
    "micropython.js": f"{MICROPYTHON}/micropython.mjs",
    "micropython.wasm": f"{MICROPYTHON}/micropython.wasm",
    "qr/decode.js": "qr/decode.js",
    "qr/index.js": "qr/index.js",
    "qr/licence.txt": "qr/LICENSE-MIT",
    "lit-html.js": "lit-html/lit-html.js",
    "lit-html-licence.txt": "lit-html/LICENSE",
    **{f"toml/{part}.js": f"smol-toml/dist/{part}.js" for part in TOML_PARTS},
    "toml/licence.txt": "smol-toml/LICENSE",
    **{
        f"text-{cut}.woff2": f"{TEXT_FONT}/files/atkinson-hyperlegible-next-{cut}-normal.woff2"
        for cut in ("latin-400", "latin-700", "latin-ext-400", "latin-ext-700")
    },
    "text-licence.txt": f"{TEXT_FONT}/LICENSE",
    "title.woff2": "@fontsource/cinzel/files/cinzel-latin-700-normal.woff2",
    "title-licence.txt": "@fontsource/cinzel/LICENSE",
}
NPM_CI = ("ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
PATIENCE = ("--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--fetch-timeout=30000")


def vendor_files() -> dict[str, bytes]:
    pinned = hashlib.sha256((SOURCE / "package-lock.json").read_bytes()).hexdigest()[:16]
    packages = user_cache_path("beadbag", ensure_exists=True) / f"web-{pinned}"
    with FileLock(packages.with_suffix(".lock")):
        if not all((packages / place).is_file() for place in VENDOR.values()):
            _fetch(packages)
    return {f"vendor/{name}": (packages / place).read_bytes() for name, place in VENDOR.items()}


def _fetch(packages: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise Failed(
            "The page's runtime is fetched once with npm, and npm was not found."
            " Install Node.js, which brings it, and run this again."
        )
    click.echo("Fetching the page's runtime with npm. This happens once.", err=True)
    with tempfile.TemporaryDirectory(dir=packages.parent) as work:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(SOURCE / name, work)
        done = subprocess.run(
            [npm, *NPM_CI, *PATIENCE],
            cwd=work,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            said = "\n".join(done.stderr.splitlines()[:3])
            raise Failed(
                "npm could not fetch the page's runtime. Connect to the internet and run this"
                f" again; after that no network is needed.\n{said}"
            )
        shutil.rmtree(packages, ignore_errors=True)
        (Path(work) / "node_modules").rename(packages)
