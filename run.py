"""Run beadbag from a clone. It sets itself up in .venv the first time.

python3 run.py test [pytest's arguments]
python3 run.py sim, install, or any other beadbag command
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Install again only when pyproject.toml has changed, or the clone has moved."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if PYTHON.exists() and stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Setting up {ENVIRONMENT}. This happens once.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    try:
        if (
            not PYTHON.exists()
            or subprocess.run([*pip, "--version"], capture_output=True).returncode
        ):
            venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
    if subprocess.call([*pip, "install", "-e", "." + extras], cwd=ROOT, stdout=sys.stderr):
        sys.exit("pip could not install what beadbag needs. Its reason is above.")
    stamp.write_text(wanted)


def hand_over(arguments: list[str]) -> int:
    """Run the environment's Python, and leave Ctrl-C to it: it may have a device to start again."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Its console sends Ctrl-C to both, and this one waits.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before pip can say so)
        sys.exit("beadbag needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        set_up("[test]")
        os.chdir(ROOT)
        return hand_over(["-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]])
    set_up("")
    return hand_over(["-P", "-m", "beadbag_tools", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
