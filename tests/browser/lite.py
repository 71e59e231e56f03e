"""Builds and serves the JupyterLite site, with a stand-in for the Pyodide that visitors get.

Pyodide's full distribution is not in a package registry. The stand-in is its runtime, from npm, and
the packages that the course loads, from pip.
"""

import hashlib
import json
import re
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distribution
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

from packaging.utils import parse_wheel_filename

from lite import packages

ROOT = Path(__file__).parents[2]
# The site takes these from Pyodide, along with what they depend on.
PURE = "attrs cloudpickle ipython jedi micropip packaging platformdirs tqdm typing-extensions"


class _Files(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *args):
        pass


@contextmanager
def serve(folder):
    """Yield the URL of a plain file server on 127.0.0.1."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def _wheel(folder, name, version, sources):
    path, info = folder / f"{name}-{version}-py3-none-any.whl", f"{name}-{version}.dist-info"
    with ZipFile(path, "w") as archive:
        archive.writestr(f"{info}/METADATA", f"Name: {name}\nVersion: {version}\n")
        for file, text in sources.items():
            archive.writestr(file, text)
    return path


def stand_in_for_pyodide(folder):
    """Fill an empty folder."""
    [kernel] = packages.download([packages.KERNEL], folder)
    version = re.search(r"/v([\d.]+)/", packages.default_pyodide(kernel))[1]
    npm = ["npm", "pack", "--silent", f"pyodide@{version}"]
    packed = subprocess.check_output(npm, cwd=folder, text=True).strip()
    with tarfile.open(folder / packed) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (folder / Path(member.name).name).write_bytes(archive.extractfile(member).read())
    lock = json.loads((folder / packages.LOCK).read_bytes())
    listed = {name.replace("_", "-"): package for name, package in lock["packages"].items()}
    names = PURE.split()
    for name in names:  # it grows
        names += {need.replace("_", "-") for need in listed[name]["depends"]} - set(names)
    pins = [f"{name}=={listed[name]['version']}" for name in names]
    wheels = packages.download([*pins, "numpy>=2.6.0rc1"], folder, lock)

    # Of the compiled packages, only numpy has a wheel for the browser. MarkupSafe works without
    # its compiled part, and ipycanvas imports Pillow for methods that the table never calls.
    markupsafe = distribution("markupsafe")
    sources = {str(file): file.read_text() for file in markupsafe.files if file.suffix == ".py"}
    wheels.append(_wheel(folder, "markupsafe", markupsafe.version, sources))
    empty = {"PIL/__init__.py": "", "PIL/Image.py": ""}
    wheels.append(_wheel(folder, "pillow", listed["pillow"]["version"], empty))

    for wheel in wheels:
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        listed[parse_wheel_filename(wheel.name)[0]].update(file_name=wheel.name, sha256=digest)
    (folder / packages.LOCK).write_text(json.dumps(lock))


def build(*args):
    command = [sys.executable, ROOT / "lite/build.py", *args]
    return subprocess.run(command, capture_output=True, text=True)
