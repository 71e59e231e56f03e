"""Makes Binder's environment in a folder, by the steps of repo2docker's Dockerfile."""

import os
import re
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# What repo2docker's environment.yml asks for, by pip's names.
BASE = [
    "ipywidgets",
    "jupyter-offlinenotebook",
    "jupyter-resource-usage",
    "jupyterhub",
    "jupyterlab",
    "notebook",
]


def copy_repository(home: Path) -> None:
    """Binder's home folder is a clone."""
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, home / name)


def validate(home: Path) -> Path:
    """Check the Dockerfile that repo2docker writes; give the frozen environment that it names."""
    command = [sys.executable, "-m", "repo2docker", "--no-build", "--user-id=1000", str(home)]
    dockerfile = subprocess.check_output(command, text=True)
    rest = dockerfile
    for step in (" src/ ${REPO_DIR}/", '-r "binder/requirements.txt"', "RUN ./binder/postBuild"):
        _, found, rest = rest.partition(step)
        if not found:
            sys.exit(f"repo2docker's Dockerfile lacks this step, or has it too early: {step}")
    python = (home / "binder/runtime.txt").read_text().strip().removeprefix("python-")
    lock = f"environment.py-{python}-linux-64.lock"
    # The Dockerfile spells punctuation in hexadecimal.
    if re.sub(r"\W", lambda mark: f"-{ord(mark[0]):x}", lock) not in dockerfile:
        sys.exit(f"repo2docker's Dockerfile does not start from {lock}.")
    return Path(str(files("repo2docker"))) / "buildpacks/conda" / lock


def make_base(prefix: Path, lock: Path, by_pip: bool) -> None:
    create = ["micromamba", "create", "--yes", "--prefix", str(prefix)]
    if not by_pip:
        subprocess.run([*create, "--file", str(lock)], check=True)
        return
    python = lock.name.split("-")[1]
    subprocess.run([*create, "--channel=conda-forge", f"python={python}", "pip"], check=True)
    pinned = re.findall(r"/([^/\s]+)-([^-/\s]+)-py[^-/\s]*\.(?:conda|tar\.bz2)", lock.read_text())
    pins = prefix / "pins.txt"
    names = {"jupyterhub-base": "jupyterhub", "nbconvert-core": "nbconvert"}
    pins.write_text("".join(f"{names.get(name, name)}=={version}\n" for name, version in pinned))
    subprocess.run([prefix / "bin/pip", "install", "-q", "-c", pins, *BASE], check=True)


def install(prefix: Path, home: Path) -> None:
    """Over whatever an earlier run left there."""
    shutil.rmtree(prefix / "share/jupyter/labextensions/civwidgets", ignore_errors=True)
    pip = [prefix / "bin/pip", "install", "-q", "-r", "binder/requirements.txt"]
    subprocess.run(pip, cwd=home, check=True)
    path = f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"
    env = {"HOME": home, "PATH": path, "NB_PYTHON_PREFIX": prefix}
    subprocess.run(["./binder/postBuild"], cwd=home, env=env, check=True)
