"""The `civwidgets` command: copies the notebooks to a folder, and opens the course."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

WELCOME = "00-welcome.ipynb"
# Only a JupyterLab that is pointed here opens on the course, so the user's own stays as it is.
EXTENSIONS = Path(__file__).parent / "widgets/frontend/lab"
_FOLDER = "civwidgets-notebooks"


def shipped() -> list[Path]:
    """The notebooks: inside an installed package, or beside it in a checkout."""
    package = Path(__file__).parent
    for folder in (package / "notebooks", package.parent / "notebooks"):
        if (folder / WELCOME).is_file():
            return sorted(folder.glob("*.ipynb"))
    sys.exit("This copy of civwidgets has lost its notebooks. Install it again.")


def copy_notebooks(folder: Path) -> None:
    """Add the notebooks that the folder lacks. A file that is there is never touched."""
    folder.mkdir(parents=True, exist_ok=True)
    for source in shipped():
        target, content = folder / source.name, source.read_bytes()
        if not os.path.lexists(target):
            _create(target, content)
            print(f"Copied {target}")
        elif not target.is_file() or target.read_bytes() != content:
            print(f"Kept your {target} (rename or delete it to get a fresh copy)")


def _create(target: Path, content: bytes) -> None:
    file = target.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        target.unlink()  # or half a notebook would pass for the user's own from now on
        raise


def _read_arguments(args: list[str]) -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog="civwidgets",
        usage="%(prog)s [folder] [--copy-only] [JupyterLab's options]",
        description="Copy the notebooks to a folder, never over your own, and open the course.",
        epilog="Other options, such as --no-browser or --port 9000, go to JupyterLab. "
        "Name the folder before them.",
        allow_abbrev=False,
    )
    parser.add_argument("folder", nargs="?", default=_FOLDER, help="default: ./%(default)s")
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    # The 9000 of `--port 9000` must not be taken for the folder.
    first = next((arg for arg in args if arg != "--copy-only"), "")
    options, rest = parser.parse_known_args([_FOLDER, *args] if first.startswith("-") else args)
    if rest and (options.copy_only or not rest[0].startswith("-")):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return options, rest


def lab_options(folder: Path) -> list[str]:
    """What makes JupyterLab open on the course, and keep its layout apart from the user's own."""
    return [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.extra_labextensions_path={EXTENSIONS}",
        f"--LabApp.workspaces_dir={folder / '.workspaces'}",
    ]


def main(argv: Sequence[str] | None = None) -> None:
    """The `civwidgets` command: copy the course's notebooks to a folder, and open JupyterLab."""
    options, for_lab = _read_arguments(list(sys.argv[1:] if argv is None else argv))
    folder = Path(os.path.expanduser(options.folder)).absolute()
    try:
        copy_notebooks(folder)
    except OSError as error:
        cause = "It is not a folder" if os.path.isfile(folder) else error.strerror
        sys.exit(
            f"The notebooks cannot be copied to {folder}. {cause}. "
            "Name another folder, as in: civwidgets ~/civ"
        )
    print(f"The notebooks are in {folder}", flush=True)
    if options.copy_only:
        return
    if not find_spec("jupyterlab"):
        sys.exit(
            f"JupyterLab is not installed. Open {WELCOME} in a Jupyter of your own, or run this "
            f'and try again:\n  "{sys.executable}" -m pip install jupyterlab sidecar'
        )
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    LabApp.launch_instance([*lab_options(folder), *for_lab])  # type: ignore[no-untyped-call, unused-ignore]


if __name__ == "__main__":
    main()
