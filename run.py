"""Play or test civwidgets from a clone, with nothing installed but Python.

    python run.py         open the course in a browser
    python run.py test    run the tests

Further arguments go to the `civwidgets` command, or to pytest. Both commands keep their packages
in .venv, beside this file.
"""

# This file uses no recent syntax, so that an old Python gets as far as the message about it.

import hashlib
import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def main() -> None:  # A SyntaxError here means Python 2. Use Python 3.11 or later.
    if sys.version_info < OLDEST:
        sys.exit(
            f"civwidgets needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
            "Get one from https://www.python.org/downloads/ and run this file with it."
        )
    args = sys.argv[1:]
    if args[:1] in (["-h"], ["--help"]):
        print(__doc__)
    elif args[:1] == ["test"]:
        install("test")
        os.chdir(ROOT)
        hand_over("-m", "pytest", "-n", "auto", "--maxprocesses", "4", *args[1:])
    else:
        install("lab")
        if not args or args[0].startswith("-"):
            args.insert(0, str(ROOT / "civwidgets-notebooks"))
        hand_over("-m", "civwidgets.launcher", *args)


def works(*args: str) -> bool:
    """Whether the environment's Python runs with these arguments."""
    try:
        return subprocess.run([PYTHON, *args], capture_output=True).returncode == 0
    except OSError:
        return False


def make_environment() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            "This Python cannot make an environment, because it lacks venv or ensurepip. "
            "On Debian and Ubuntu, run: sudo apt install python3-venv"
        )
    print(f"Making an environment in {VENV}", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(f"The environment could not be made in {VENV}. The lines above say why.")


def install(extra: str) -> None:
    """Bring .venv up to date. The stamp is written last, so an interrupted run is done again."""
    broken = f"sys.version_info < {OLDEST} or sys.prefix == sys.base_prefix"
    if not works("-c", f"import sys; sys.exit({broken})"):
        make_environment()
    stamp = VENV / f"civwidgets-{extra}.stamp"
    # An editable install points at this folder, so a moved clone needs a new one.
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).digest()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    has_pip = ("-m", "pip", "--version")
    if not (works(*has_pip) or (works("-m", "ensurepip") and works(*has_pip))):
        make_environment()
    print("Installing civwidgets and what it needs. The first time takes a minute.", flush=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".[{extra}]"], cwd=ROOT):
        sys.exit(
            "The install failed; the lines above say why. Run this again to go on with it, "
            f"or delete {VENV} to start afresh."
        )
    stamp.write_bytes(wanted)


def hand_over(*args: str) -> None:
    """Run the environment's Python in place of this one, so that Ctrl+C is its to handle."""
    os.environ["PATH"] = os.path.dirname(PYTHON) + os.pathsep + os.environ.get("PATH", "")
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, *args])
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call([PYTHON, *args]))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to go on.")
