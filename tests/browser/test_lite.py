"""The JupyterLite site, built by its own command and served from a subfolder on 127.0.0.1."""

import os
import shutil
from copy import deepcopy

import pytest
from playwright.sync_api import expect

import civwidgets as cw
from lite.build import for_the_browser
from tests.browser import lite
from tests.browser.lab import new_page
from tests.browser.table import Table
from tests.browser.way_in import LAPTOP, PHONE, STARTING, Visitor

PUZZLE = "dawn/winning"
GAME = """
import civwidgets as cw
board = cw.play("dawn", ["Rome", "Egypt", "Japan"], seed=1, bots={1: "greedy", 2: "search"})
board
"""


@pytest.fixture
def site(tmp_path):
    """Its URL. Pyodide comes from another origin, as it does for a visitor."""
    if not shutil.which("npm"):
        reason = "No npm found. It fetches Pyodide."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    (tmp_path / "pyodide").mkdir()
    lite.stand_in_for_pyodide(tmp_path / "pyodide")
    with lite.serve(tmp_path / "pyodide") as pyodide, lite.serve(tmp_path / "www") as www:
        built = lite.build(tmp_path / "www/course", "--pyodide", pyodide)
        assert built.returncode == 0, built.stderr
        yield f"{www}course/"


def test_a_visitor_learns_and_plays_and_finds_both_again(site, tmp_path):
    with new_page(timeout=180, viewport=PHONE) as page:
        lab, asked = Visitor(page, tmp_path), []
        page.context.on("request", lambda request: asked.append(request.url))
        lab.arrive(site)
        lab.make_the_first_move()

        page.set_viewport_size(LAPTOP)
        lab.go_to_the_notebooks()
        lab.set_cells([GAME])
        lab.run_all()
        assert lab.run("import sys; print(sys.platform)") == "emscripten"
        table = Table(lab, root=page.locator(".jp-Notebook .cw-table"))
        table.button("Hint").click()
        expect(table.root.locator(".cw-best")).to_contain_text("to win")
        table.play_card("Astrology")
        assert table.wait_for_person() >= 3  # both bots have moved
        quiet = "cw.simulate('dawn', ['random'] * 2, games=1, max_moves=9, progress=False)"
        assert lab.run(f"_ = {quiet}") == ""  # no warning about threads
        saves = "import glob; names = glob.glob('/drive/civwidgets-data/autosaves/*.civ.json')\n"
        latest = f"{saves}print([cw.load(name).moves for name in names] == [board.game.moves])"
        table.wait_until(lambda: lab.run(latest) == "True")

        lab.command("docmanager:save")
        lab.command("application:close-all")
        page.wait_for_timeout(2000)  # for speed: until the layout is saved, the notebook reopens
        puzzle = cw.lessons([PUZZLE])
        page.goto(f"{site}#{puzzle.share()}")  # the kernels go with the page
        expect(lab.course.get_by_text(puzzle[PUZZLE].title)).to_be_visible(timeout=STARTING)
        lab.expect_only_the_course()
        lab.go_home()
        expect(lab.course.locator(".cw-solved-so-far").first).to_contain_text("1 of")
        lab.expect_to_continue("Your game of A New Dawn")
        expect(lab.table().root.locator(".cw-clock")).to_contain_text("Round 2")
        send_a_link_and_follow_another(lab, site)

        assert any(url.endswith(".whl") for url in asked)  # the kernel's requests are seen too
        assert [url for url in asked if url.startswith("http") and "//127.0.0.1:" not in url] == []
        assert lab.errors == []


def send_a_link_and_follow_another(lab, site):
    page, table = lab.page, lab.table()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table.menu("Copy")
    table.button("Copy link").click()
    expect(table.root.locator(".cw-share-told")).to_have_text("The link is copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{site}#civ1position")
    assert cw.load(link).state.round == 2
    table.root.locator(".cw-page-copy .cw-close").click()
    expect(table.root.locator(".cw-page-copy")).to_have_count(0)

    side = cw.Game("classic", ["Rome", "China"], seed=1).share(seat="China")
    page.evaluate("code => { location.hash = code }", side)
    expect(lab.course.locator(".cw-comment")).to_contain_text("as China knew it", timeout=STARTING)
    assert "#" not in page.url  # or a reload would begin it again


def test_a_cell_that_needs_pandas_or_matplotlib_imports_it():
    cells = [
        {"cell_type": "code", "source": ["runs.plot()\n", "runs.to_frame()"]},
        {"cell_type": "code", "source": ["runs"]},
        {"cell_type": "markdown", "source": ["Try `runs.plot()`."]},
    ]
    changed = for_the_browser({"metadata": {}, "cells": deepcopy(cells)})["cells"]
    assert changed[0]["source"].startswith("import pandas, matplotlib")
    assert changed[0]["source"].endswith("\nruns.plot()\nruns.to_frame()")
    assert changed[1:] == cells[1:]


def test_the_build_leaves_a_folder_of_other_files_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with lite.serve(tmp_path) as url:
        refused = lite.build(tmp_path, "--pyodide", url)
    assert refused.returncode
    assert "holds something else" in refused.stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("index.html", "mine")
    ]
