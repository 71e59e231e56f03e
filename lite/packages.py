"""Adds civwidgets to Pyodide's list of packages, so that `import civwidgets` fetches it."""

from __future__ import annotations

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from email import message_from_bytes
from pathlib import Path
from typing import Any
from urllib.parse import urljoin
from urllib.request import urlopen
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

Lock = dict[str, Any]  # a pyodide-lock.json

LOCK = "pyodide-lock.json"
# Downloaded and never installed: its extension leaves Voila's page blank in the same environment.
KERNEL = "jupyterlite-pyodide-kernel==0.8.8"
_NOT_FOR_THE_KERNEL = {"jupyterlab-widgets", "widgetsnbextension"}  # these hold only JavaScript


def read_lock(pyodide: str) -> Lock:
    """The list of the distribution at this URL, with the full address of each package."""
    with urlopen(urljoin(pyodide, LOCK), timeout=60) as response:
        lock: Lock = json.load(response)
    for package in lock["packages"].values():
        package["file_name"] = urljoin(pyodide, package["file_name"])
    return lock


def default_pyodide(kernel: Path) -> str:
    """The URL of the distribution that this wheel of the kernel was made for."""
    schema = json.loads(_read(kernel, "/kernel.v0.schema.json"))
    return urljoin(str(schema["properties"]["pyodideUrl"]["default"]), ".")


def _read(wheel: Path, ending: str) -> bytes:
    with ZipFile(wheel) as archive:
        return archive.read(next(name for name in archive.namelist() if name.endswith(ending)))


def download(requirements: Iterable[str], folder: Path, lock: Lock | None = None) -> list[Path]:
    """Fetch wheels without their dependencies. Given a lock, fetch those that its Pyodide runs."""
    pip = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", "--only-binary=:all:"]
    if lock:
        pip.append(f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32")
        pip.append(f"--python-version={lock['info']['python']}")
    with tempfile.TemporaryDirectory() as temp:
        subprocess.run([*pip, f"--dest={temp}", *requirements], check=True)
        return [Path(shutil.copy(wheel, folder)) for wheel in Path(temp).iterdir()]


def _needs(wheel: Path, lock: Lock) -> list[Requirement]:
    listed = message_from_bytes(_read(wheel, ".dist-info/METADATA")).get_all("Requires-Dist", [])
    python = lock["info"]["python"]
    browser = {
        "sys_platform": "emscripten",
        "platform_system": "Emscripten",
        "python_full_version": python,
        "python_version": python.rpartition(".")[0],
        "extra": "",
    }
    return [it for it in map(Requirement, listed) if not it.marker or it.marker.evaluate(browser)]


def _has(lock: Lock, need: Requirement) -> bool:
    package = lock["packages"].get(canonicalize_name(need.name))
    return bool(package) and need.specifier.contains(package["version"], prereleases=True)


def add(wheels: list[Path], lock: Lock, folder: Path, also: Iterable[str] = ()) -> list[Path]:
    """List these wheels, and what they need that Pyodide lacks. Give all that were added."""
    needs = list(map(Requirement, also))
    for wheel in wheels:
        name, version, _, _ = parse_wheel_filename(wheel.name)
        own = _needs(wheel, lock)
        needs += own
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        lock["packages"][name] = {
            "name": name,
            "version": str(version),
            # A rebuilt wheel gets a new address, so that no browser uses the one in its cache.
            "file_name": f"{digest[:12]}/{wheel.name}",
            "sha256": digest,
            "imports": [name.replace("-", "_")],
            "depends": sorted({canonicalize_name(it.name) for it in own} - _NOT_FOR_THE_KERNEL),
            "install_dir": "site",
            "package_type": "package",
            "unvendored_tests": False,
        }
    missing = {f"{it.name}{it.specifier}" for it in needs if not _has(lock, it)}
    return wheels + (add(download(missing, folder, lock), lock, folder) if missing else [])


def write(lock: Lock, wheels: list[Path], folder: Path) -> None:
    for wheel in wheels:
        target = folder / lock["packages"][parse_wheel_filename(wheel.name)[0]]["file_name"]
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(wheel, target)
    (folder / LOCK).write_text(json.dumps(lock))
