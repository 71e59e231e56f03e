"""Builds the course as a JupyterLite site, which any static host can serve."""

from __future__ import annotations

import argparse
import json
import runpy
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[1]
PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
PACKAGES = "static/packages"
EXTENSIONS = ("anywidget", "ipycanvas", "jupyterlab_widgets", "sidecar")
WAY_IN = ROOT / "civwidgets/widgets/frontend/lab/civwidgets"
# The kernel fetches a package when it sees a cell import it. These methods import theirs unseen.
HIDDEN_IMPORTS = {".to_frame(": "pandas", ".plot(": "matplotlib"}
# JupyterLite's own first page sends visitors on without the "#" and the share code of their link.
FORWARD = """<script>
if (/^#civ/i.test(location.hash)) {
  stop();
  location.replace('lab/index.html' + location.hash);
}
</script>"""


def for_the_browser(notebook: dict[str, Any]) -> dict[str, Any]:
    kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    notebook["metadata"]["kernelspec"] = kernel
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        hidden = [module for call, module in HIDDEN_IMPORTS.items() if call in source]
        if cell["cell_type"] == "code" and hidden:
            cell["source"] = f"import {', '.join(hidden)}  # for the browser to fetch\n\n{source}"
    return notebook


def write_json(path: Path, data: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, indent=1), encoding="utf-8")


def write_contents(source: Path) -> None:
    """Laid out as in the repository, so that the notebooks' links fit."""
    files = source / "files"
    for path in ROOT.glob("notebooks/*.ipynb"):
        notebook = for_the_browser(json.loads(path.read_bytes()))
        write_json(files / "notebooks" / path.name, notebook)
    for pattern in ("*.md", "LICENSE", "docs/*.md", "docs/images/*"):
        for path in ROOT.glob(pattern):
            target = files / path.relative_to(ROOT)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, target)


def write_settings(source: Path, pyodide: str) -> None:
    options = {
        "lockFileURL": f"./{PACKAGES}/pyodide-lock.json",
        "packages": ["civwidgets", "comm", "ipython", "jedi", "micropip", "sidecar"],
        # Only /drive outlives the kernel: it is the browser's storage.
        "env": {"CIVWIDGETS_HOME": "/drive/civwidgets-data"},
    }
    kernel = {"pyodideUrl": f"{pyodide}pyodide.mjs", "loadPyodideOptions": options}
    config = {
        "appName": "civwidgets",
        "exposeAppInBrowser": True,
        "litePluginSettings": {PLUGIN: kernel},
        "settingsOverrides": json.loads((ROOT / "binder/overrides.json").read_bytes()),
    }
    write_json(
        source / "jupyter-lite.json",
        {"jupyter-lite-schema-version": 0, "jupyter-config-data": config},
    )


def forward_links(site: Path) -> None:
    page = site / "index.html"
    before, head, after = page.read_text(encoding="utf-8").partition("<head>")
    page.write_text(before + head + FORWARD + after, encoding="utf-8")


def run(*command: object, cwd: Path) -> None:
    """Quiet unless it fails."""
    words = [sys.executable, "-m", *map(str, command)]
    done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}{command[0]} failed. The lines above say why.")


def build(site: Path, pyodide: str | None) -> None:
    import packages  # it needs the `lite` extra

    with tempfile.TemporaryDirectory() as temp:
        source = Path(temp)
        folder, output = source / "wheels", source / "site"
        [kernel] = packages.download([packages.KERNEL], source)
        pyodide = (pyodide or packages.default_pyodide(kernel)).rstrip("/") + "/"
        try:
            lock = packages.read_lock(pyodide)
        except (OSError, ValueError, LookupError, TypeError) as error:
            sys.exit(f"Pyodide's list of packages cannot be read from {pyodide}: {error}")
        run("hatchling", "build", "--target=wheel", f"--directory={folder}", cwd=ROOT)
        wheels = packages.add([*folder.iterdir()], lock, folder, also=["sidecar>=0.8"])
        write_contents(source)
        write_settings(source, pyodide)
        # Each extension comes from the wheel that the kernel gets, so that the two halves match.
        extensions = [kernel, *(wheel for wheel in wheels if wheel.name.startswith(EXTENSIONS))]
        config = {
            "output_dir": str(output),
            "apps": ["lab"],
            "no_sourcemaps": True,
            "ignore_sys_prefix": True,
            "federated_extensions": list(map(str, [*extensions, WAY_IN])),
        }
        write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": config})
        run("jupyterlite_core", "build", cwd=source)
        packages.write(lock, wheels, output / PACKAGES)
        forward_links(output)
        shutil.copytree(output, site, dirs_exist_ok=True)


def start_again_with_tools() -> None:
    """In the environment that run.py keeps."""
    launcher = runpy.run_path(str(ROOT / "run.py"))
    if (
        Path(sys.prefix) == launcher["VENV"]
        and (launcher["VENV"] / "civwidgets-lite.stamp").exists()
    ):
        sys.exit(f"{sys.prefix} has lost a package. Delete it, and try again.")
    launcher["install"]("lite")
    launcher["hand_over"](__file__, *sys.argv[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ROOT / "dist/lite", help="default: dist/lite"
    )
    parser.add_argument(
        "--pyodide",
        metavar="URL",
        help="the folder from which visitors get Pyodide (default: JupyterLite's choice)",
    )
    args = parser.parse_args()
    if args.pyodide and urlsplit(args.pyodide).scheme not in ("http", "https"):
        parser.error(f"--pyodide must be an http or https URL, not {args.pyodide!r}")
    site = args.folder
    ours = (site / "jupyter-lite.json").exists()
    if site.exists() and not ours and (site.is_file() or any(site.glob("[!.]*"))):
        parser.error(f"{site} holds something else. Name a new or empty folder.")
    if not all(map(find_spec, ("hatchling", "jupyter_server", "jupyterlite_core", "pip"))):
        start_again_with_tools()
    try:
        build(site, args.pyodide)
    except subprocess.CalledProcessError:
        sys.exit("pip could not fetch a package. The lines above say why.")
    print(f"Built {site}. To try it, run this and open http://127.0.0.1:8000")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{site}"')


if __name__ == "__main__":
    main()
