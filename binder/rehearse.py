"""Runs the course in a copy of Binder's environment, with no Docker, and measures its memory.

It needs Linux, micromamba, Chromium and the `binder` extra.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

import civwidgets as cw
from binder import environment
from tests.browser.lab import Lab, new_page, server
from tests.browser.table import TOKENS, LessonTable

MB = 10**6
LIMIT = 1000 * MB
PACKAGES = ("jupyterlab", "ipykernel", "ipywidgets", "ipycanvas")


class Meter:
    """Peaks since `reset`, read five times a second from the server and all that it started."""

    def __init__(self, pid):
        self._server = psutil.Process(pid)
        self._lock = threading.Lock()
        self.reset()
        threading.Thread(target=self._watch, daemon=True).start()

    def children(self):
        return self._server.children(recursive=True)

    def reset(self, older=()):
        """`alone` leaves out the `older` processes."""
        with self._lock:
            self._older, self.alone, self.together = set(older), 0, 0

    def read(self):
        with self._lock:
            alone = together = 0
            for process in [self._server, *self.children()]:
                with suppress(psutil.Error):  # it has just ended
                    memory = process.memory_full_info()
                    alone += memory.rss * (process not in self._older)
                    together += memory.pss  # shared pages count once, as they do in a container
            self.alone, self.together = max(self.alone, alone), max(self.together, together)

    def _watch(self):
        with suppress(psutil.NoSuchProcess):
            while True:
                self.read()
                time.sleep(0.2)


def learn_by_clicks(lab):
    lab.page.get_by_role("button", name="All lessons").first.click()
    lab.page.get_by_role("button", name=cw.lessons()[TOKENS].title, exact=True).click()
    LessonTable(lab).claim_land()


def run_course(lab, meter, work):
    """Leave every notebook open. Give what went wrong."""
    problems = []
    print(f"{'Peak MB':44} alone  with those above open")
    for number, path in enumerate(sorted((lab.folder / "notebooks").glob("*.ipynb"))):
        if number:  # the first must open by itself
            meter.reset(older=meter.children())
            lab.open(f"notebooks/{path.name}")
        elif lab.path != f"notebooks/{path.name}":
            problems.append(f"JupyterLab started on {lab.path}.")
        try:
            lab.run_all()
        except RuntimeError as error:
            problems.append(f"{path.name}: {error}")
        if not number:
            learn_by_clicks(lab)
        lab.run("pass")  # the kernel has now drawn its tables
        lab.screenshot(work / f"{path.stem}.png")
        meter.read()
        print(f"{path.name:44} {meter.alone // MB:5}  {meter.together // MB:5}", flush=True)
        if meter.alone > LIMIT:
            problems.append(f"{path.name} needs more than {LIMIT // MB} MB.")

    lab.command("docmanager:save-all")
    lab.command("application:close-all")
    _, alive = psutil.wait_procs(meter.children(), timeout=60)
    if alive:
        problems.append(f"{len(alive)} processes outlived their notebooks.")
    meter.reset()
    meter.read()
    print(f"{'All closed':44} {meter.alone // MB:5}  {meter.together // MB:5}")
    return problems + [f"In the page: {error}" for error in dict.fromkeys(lab.errors)]


def rehearse(work, prefix, home):
    folders = {
        "HOME": home,
        "JUPYTER_CONFIG_DIR": home / ".jupyter",
        "JUPYTERLAB_WORKSPACES_DIR": home / ".jupyter/lab/workspaces",
    }
    env = {name: str(folder) for name, folder in folders.items()}
    as_shipped = {"@jupyterlab/notebook-extension:tracker": {}}
    with (
        tempfile.TemporaryDirectory() as temp,
        server(prefix / "bin/python", Path(temp), home, "home", env, as_shipped) as (url, pid),
        new_page(timeout=600) as page,
    ):
        lab, meter = Lab(page, home, "lab"), Meter(pid)
        page.goto(url)
        lab.wait_ready()
        return run_course(lab, meter, work)


def main():
    parser = argparse.ArgumentParser(prog="python -m binder.rehearse", description=__doc__)
    parser.add_argument(
        "--pip",
        action="store_true",
        help="install the frozen versions with pip, where a mirror lacks the frozen conda builds",
    )
    by_pip = parser.parse_args().pip
    if not shutil.which("micromamba"):
        sys.exit("No micromamba found: put it on PATH.")
    work = environment.ROOT / "dist/binder"
    prefix, home = work / "env", work / "home"
    for folder in (prefix, home):
        shutil.rmtree(folder, ignore_errors=True)
    environment.copy_repository(home)
    try:
        environment.make_base(prefix, environment.validate(home), by_pip)
        environment.install(prefix, home)
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error}\nThe lines above say why. If a conda build is missing, try --pip.")
    listed = subprocess.check_output([prefix / "bin/pip", "list", "--format=freeze"], text=True)
    print(*(line for line in listed.split() if line.partition("==")[0] in PACKAGES))
    if problems := rehearse(work, prefix, home):
        sys.exit("\n".join(problems))
    print(f"The course ran. Screenshots are in {work}.")


if __name__ == "__main__":
    main()
