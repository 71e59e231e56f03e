"""The `civwidgets` command, and `run.py`. Nothing here installs a package."""

import errno
import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from jupyterlab.labapp import LabApp

from civwidgets import launcher

ROOT = Path(__file__).parents[1]
SHIPPED = {path.name: path.read_bytes() for path in ROOT.glob("notebooks/*.ipynb")}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(autouse=True)
def started(tmp_path, monkeypatch):
    """The arguments of each JupyterLab that would have started."""
    calls = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(LabApp, "launch_instance", calls.append)
    return calls


def test_it_copies_the_notebooks_and_opens_the_course(tmp_path, started):
    launcher.main([])
    folder = tmp_path / "civwidgets-notebooks"
    assert contents(folder) == SHIPPED
    assert {"00-welcome.ipynb", "01-dawn-first-steps.ipynb"} <= SHIPPED.keys()
    assert started == [
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.extra_labextensions_path={ROOT / 'civwidgets/widgets/frontend/lab'}",
            f"--LabApp.workspaces_dir={folder / '.workspaces'}",
        ]
    ]


@pytest.mark.parametrize(
    ("args", "folder", "for_lab"),
    [
        ("a/b", "a/b", ""),
        ("~/civ", "home/civ", ""),
        ("--port 9000", "civwidgets-notebooks", "--port 9000"),
        ("civ --no-browser --port 9000", "civ", "--no-browser --port 9000"),
        ("civ --copy-only", "civ", None),
        ("--copy-only civ", "civ", None),
        ("--copy-only", "civwidgets-notebooks", None),
    ],
)
def test_arguments(args, folder, for_lab, tmp_path, started, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    launcher.main(args.split())
    assert contents(tmp_path / folder) == SHIPPED
    assert [" ".join(call[3:]) for call in started] == ([] if for_lab is None else [for_lab])


@pytest.mark.parametrize("args", ["one two", "--copy-only --no-browser"])
def test_arguments_that_would_be_lost_are_refused(args, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        launcher.main(args.split())
    assert f"unrecognized arguments: {args.split()[1]}" in capsys.readouterr().err
    assert contents(tmp_path) == {}


def test_it_keeps_edits_and_replaces_only_what_is_missing(tmp_path, capsys):
    launcher.main([".", "--copy-only"])
    (tmp_path / "00-welcome.ipynb").write_bytes(b"mine")
    (tmp_path / "11-scripting.ipynb").unlink()
    capsys.readouterr()
    launcher.main([".", "--copy-only"])
    assert contents(tmp_path) == SHIPPED | {"00-welcome.ipynb": b"mine"}
    said = capsys.readouterr().out
    assert f"Kept your {tmp_path / '00-welcome.ipynb'}" in said
    assert "first-steps" not in said


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_a_folder_that_cannot_be_made(folder, tmp_path, started):
    (tmp_path / "file").write_bytes(b"mine")
    with pytest.raises(SystemExit, match=r"cannot be copied to .*Name another folder"):
        launcher.main([folder])
    assert contents(tmp_path) == {"file": b"mine"}
    assert not started


def test_a_full_disk_leaves_no_half_notebook(tmp_path, monkeypatch):
    real_open = Path.open

    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def open_on_a_full_disk(path, mode="r", *args, **kwargs):
        file = real_open(path, mode, *args, **kwargs)
        if "x" in mode:
            file.write = fail
        return file

    monkeypatch.setattr(Path, "open", open_on_a_full_disk)
    with pytest.raises(SystemExit, match="No space left on device"):
        launcher.main(["."])
    assert contents(tmp_path) == {}


def test_without_jupyterlab_it_still_copies_and_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlab", None)
    with pytest.raises(SystemExit, match=r"(?s)JupyterLab is not installed.*install jupyterlab"):
        launcher.main(["."])
    assert contents(tmp_path) == SHIPPED


def test_a_built_wheel_has_the_notebooks_and_the_pages_code(tmp_path):
    from hatchling.builders.sdist import SdistBuilder
    from hatchling.builders.wheel import WheelBuilder

    (sdist,) = SdistBuilder(str(ROOT)).build(directory=str(tmp_path))
    shutil.unpack_archive(sdist, "source")
    (source,) = (tmp_path / "source").iterdir()
    (wheel,) = WheelBuilder(str(source)).build(directory=str(tmp_path), versions=["standard"])
    shutil.unpack_archive(wheel, "site", "zip")
    # -S hides the installed packages, this checkout among them.
    command = [sys.executable, "-S", "-m", "civwidgets.launcher", "../copy", "--copy-only"]
    subprocess.run(command, cwd="site", check=True)
    assert contents(tmp_path / "copy") == SHIPPED
    page_code = [path for path in ROOT.glob("civwidgets/**/*") if path.suffix in (".js", ".css")]
    page_code.append(launcher.EXTENSIONS / "civwidgets/package.json")
    assert not list(tmp_path.glob("site/*.data"))  # nothing goes into the user's own JupyterLab
    assert [it for it in page_code if not ("site" / it.relative_to(ROOT)).exists()] == []


class Clone:
    """`run.py` in a folder of its own. It makes real environments, but pip is a stand-in."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.pip_fails = folder, False
        (folder / "pyproject.toml").write_text("# one")
        self.script = runpy.run_path(shutil.copy(ROOT / "run.py", folder))["main"].__globals__
        self._patch, self._call, self._works = monkeypatch, subprocess.call, self.script["works"]
        monkeypatch.setattr(subprocess, "call", self.call)
        self.script["works"] = lambda *args: args[:2] == ("-m", "pip") or self._works(*args)
        self.script["hand_over"] = lambda *args: setattr(self, "ran", args)

    def call(self, command, **options):
        if "venv" in command:
            self.did.append("make")
            return self._call([*command, "--without-pip"])
        self.did.append(command[-1])
        return int(self.pip_fails)

    def run(self, *args):
        self.did, self.ran = [], None
        self._patch.setattr(sys, "argv", ["run.py", *args])
        self.script["main"]()
        return self.did


@pytest.fixture
def clone(tmp_path, monkeypatch):
    return Clone(tmp_path, monkeypatch)


def test_run_installs_once_and_again_when_the_project_changes(clone):
    assert clone.run() == ["make", ".[lab]"]
    assert clone.run() == []
    assert clone.run("test") == [".[test]"]
    assert clone.run("test") == clone.run() == []
    (clone.folder / "pyproject.toml").write_text("# two")
    assert clone.run() == [".[lab]"]


def test_run_passes_its_arguments_on(clone):
    clone.run("--no-browser")
    folder = str(clone.folder / "civwidgets-notebooks")
    assert clone.ran == ("-m", "civwidgets.launcher", folder, "--no-browser")
    clone.run("elsewhere")
    assert clone.ran == ("-m", "civwidgets.launcher", "elsewhere")
    clone.run("test", "-k", "saves")
    assert clone.ran[:2] + clone.ran[-2:] == ("-m", "pytest", "-k", "saves")


def test_run_goes_on_with_an_install_that_failed(clone):
    clone.pip_fails = True
    with pytest.raises(SystemExit, match="The install failed"):
        clone.run()
    assert clone.ran is None
    clone.pip_fails = False
    assert clone.run() == [".[lab]"]


@pytest.mark.parametrize("lost", ["pyvenv.cfg", "Scripts" if os.name == "nt" else "bin"])
def test_run_makes_a_broken_environment_again(clone, lost):
    clone.run()
    (clone.folder / ".venv" / lost).rename(clone.folder / "lost")
    assert clone.run() == ["make", ".[lab]"]


def test_run_says_that_python_is_too_old(clone, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 10, 13))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
            clone.run()
    assert clone.did == []


def test_run_says_that_venv_is_missing(clone, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        clone.run()


def test_a_changed_value_fails_a_notebook(tmp_path):
    """With the project's own settings, which skip the pictures."""
    for name in ("pyproject.toml", "conftest.py"):
        shutil.copy(ROOT / name, tmp_path)
    notebook = json.loads(SHIPPED["11-scripting.ipynb"])
    notebook["cells"] = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"][:2]
    (shown,) = notebook["cells"][0]["outputs"]
    shown["data"]["text/plain"] = "'Egypt: choose a focus card'"
    (tmp_path / "changed.ipynb").write_text(json.dumps(notebook))
    command = [sys.executable, "-m", "pytest", "-q", "changed.ipynb"]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert "Cell outputs differ" in report
    assert "1 failed, 1 passed" in report
