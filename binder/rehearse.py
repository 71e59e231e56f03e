"""Runs the course in a copy of Binder's environment, with no Docker, and measures its memory.

It needs Linux, micromamba, Chromium and the `binder` extra.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import expect

from binder import environment
from tests.browser.lab import free_port, new_page, server
from tests.browser.way_in import LAPTOP, PHONE, STARTING, Visitor

MB = 10**6
LIMIT = 450 * MB  # what mybinder.org guarantees
SIZES = {"phone": PHONE, "laptop": LAPTOP}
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


def report(name, meter):
    """Print a line of the table. Give what went wrong."""
    meter.read()
    print(f"{name:44} {meter.alone // MB:5}  {meter.together // MB:5}", flush=True)
    return [f"{name} needs more than {LIMIT // MB} MB."] if meter.alone > LIMIT else []


def come_in(visitor, url, work, size):
    """As a newcomer: the first move, and then a turn against a bot."""
    visitor.page.set_viewport_size(SIZES[size])
    visitor.arrive(url)
    visitor.screenshot(work / f"{size}-welcome.png")
    visitor.make_the_first_move()
    visitor.screenshot(work / f"{size}-lesson.png")
    visitor.go_home()
    visitor.button("Play").click()
    table = visitor.table()
    table.play_card("Astrology")
    expect(table.root.locator(".cw-clock")).to_contain_text("Round 2", timeout=STARTING)
    visitor.wait_until(lambda: any(key.startswith("game/") for key in visitor.kept()))
    visitor.screenshot(work / f"{size}-game.png")


def run_notebooks(visitor, meter, work, paths):
    """Leave every notebook open. Give what went wrong."""
    problems = []
    visitor.go_to_the_notebooks()
    visitor.command("docmanager:toggle-autosave")  # which could collide with the saving below
    visitor.wait_until(lambda: len(meter.children()) == 1)  # the course's kernel has ended
    welcome = set(meter.children())  # it counts with each notebook, as it is the way to them
    for path in paths:
        meter.reset(older=set(meter.children()) - welcome)
        visitor.open(f"notebooks/{path.name}")
        try:
            visitor.run_all()
        except RuntimeError as error:
            problems.append(f"{path.name}: {error}")
        visitor.run("pass")  # the kernel has now drawn its tables
        visitor.screenshot(work / f"{path.stem}.png")
        problems += report(path.name, meter)

    visitor.command("docmanager:save-all")
    visitor.command("application:close-all")
    _, alive = psutil.wait_procs(meter.children(), timeout=60)
    if alive:
        problems.append(f"{len(alive)} processes outlived their notebooks.")
    meter.reset()
    return problems + report("All closed", meter)


@contextmanager
def session(prefix, home, port, user):
    """A server as Binder starts one: at a new path, with nothing in its data folder."""
    data = home / ".local/share/civwidgets"
    shutil.rmtree(data, ignore_errors=True)
    env = {
        "HOME": str(home),
        "CIVWIDGETS_HOME": str(data),
        "PYTHONPATH": "",
        "BINDER_REPO_URL": "rehearsal",
        "JUPYTERHUB_USER": user,
    }
    python, at = prefix / "bin/python", (port, f"/user/{user}")
    with (
        tempfile.TemporaryDirectory() as temp,
        server(python, Path(temp), home, "home", env, timeout=300, at=at) as (url, pid),
    ):
        yield url, Meter(pid)


def rehearse(work, prefix, home, paths):
    """A phone comes in. Then a laptop does, and comes back on a new server for the notebooks."""
    port, problems = free_port(), []
    print(f"{'Peak MB':44} alone  with the notebooks above open")
    for size in SIZES:
        with new_page(timeout=600) as page:
            visitor = Visitor(page, home)
            with session(prefix, home, port, f"first-{size}") as (url, meter):
                come_in(visitor, url, work, size)
                problems += report(f"The way in, on a {size}", meter)
                page.goto("about:blank")
            if size == "laptop":
                with session(prefix, home, port, "second") as (url, meter):
                    visitor.arrive(url)
                    visitor.screenshot(work / "coming-back.png")
                    expect(
                        visitor.course.get_by_text(re.compile(r"^1 of \d+ solved"))
                    ).to_be_visible()
                    visitor.expect_to_continue("Your game of A New Dawn")
                    visitor.table()
                    problems += report("Coming back, on a new server", meter)
                    problems += run_notebooks(visitor, meter, work, paths)
            problems += [f"In the page: {error}" for error in dict.fromkeys(visitor.errors)]
    return problems


def read_arguments():
    parser = argparse.ArgumentParser(prog="python -m binder.rehearse", description=__doc__)
    parser.add_argument(
        "--pip",
        action="store_true",
        help="install the frozen versions with pip, where a mirror lacks the frozen conda builds",
    )
    parser.add_argument(
        "--work", type=Path, default=environment.ROOT / "dist/binder", help="default: dist/binder"
    )
    parser.add_argument(
        "--reuse", action="store_true", help="install this tree over the last run's environment"
    )
    parser.add_argument(
        "--notebooks", nargs="*", type=int, metavar="N", help="by number (default: all of them)"
    )
    args = parser.parse_args()
    shipped = sorted(environment.ROOT.glob("notebooks/*.ipynb"))
    by_number = {int(path.name[:2]): path for path in shipped}
    if unknown := set(args.notebooks or ()) - by_number.keys():
        parser.error(f"there is no notebook {min(unknown)}")
    args.paths = shipped if args.notebooks is None else [by_number[it] for it in args.notebooks]
    return args


def main():
    args = read_arguments()
    if not shutil.which("micromamba"):
        sys.exit("No micromamba found: put it on PATH.")
    work = args.work.absolute()
    prefix, home, mark = work / "env", work / "home", work / "rehearsal.txt"
    if (prefix.exists() or home.exists()) and not mark.exists():
        sys.exit(f"{work} has an env or a home that no rehearsal made. Name another with --work.")
    work.mkdir(parents=True, exist_ok=True)
    mark.write_text("A rehearsal of Binder replaces env and home in this folder.\n")
    shutil.rmtree(home, ignore_errors=True)
    environment.copy_repository(home)
    try:
        lock = environment.validate(home)
        if not (args.reuse and prefix.exists()):
            shutil.rmtree(prefix, ignore_errors=True)
            environment.make_base(prefix, lock, args.pip)
        environment.install(prefix, home)
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error}\nThe lines above say why. If a conda build is missing, try --pip.")
    listed = subprocess.check_output([prefix / "bin/pip", "list", "--format=freeze"], text=True)
    print(*(line for line in listed.split() if line.partition("==")[0] in PACKAGES))
    if problems := rehearse(work, prefix, home, args.paths):
        sys.exit("\n".join(problems))
    print(f"The course ran. Screenshots are in {work}.")


if __name__ == "__main__":
    main()
