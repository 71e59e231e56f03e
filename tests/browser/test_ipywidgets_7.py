"""The version of ipywidgets that Colab pins, with its own front end, in JupyterLab."""

import json
import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import civwidgets as cw
from tests.browser.lab import open_lab
from tests.browser.table import TOKENS, LessonTable, Table

PINNED = ["ipywidgets==7.7.1", "ipython-genutils==0.2.0", "jupyterlab-widgets==1.1.11"]
GAME = """
import civwidgets as cw
board = cw.play("dawn", ["Rome", "Egypt"], seed=1, bots={"Egypt": "greedy"}, pace=0, autosave=False)
board
"""
REVIEW = """
import civwidgets as cw
game, bot = cw.Game("dawn", 2, seed=1), cw.bot("greedy", seed=0)
while game.ply < 60:
    game.play(bot.choose(game))
review = cw.review(game)
review
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pinned")
    install = ["pip", "install", "-qq", "--no-deps", "--no-compile", f"--target={folder}", *PINNED]
    subprocess.run([sys.executable, "-m", *install], check=True)
    first = {"PYTHONPATH": folder, "JUPYTER_PATH": folder / "share/jupyter"}
    env = {
        name: os.pathsep.join(filter(None, [str(path), os.environ.get(name)]))
        for name, path in first.items()
    }
    with open_lab([""], run=False, env=env, timeout=120) as lab:
        assert lab.run("import ipywidgets; print(ipywidgets.__version__)") == "7.7.1"
        yield lab
        assert lab.errors == []


def show(lab, *cells):
    lab.set_cells(list(cells))
    lab.run_all()
    assert all(it["output_type"] != "stream" for cell in lab.cells() for it in cell["outputs"])


def test_a_table_plays_keeps_its_picture_and_outlives_a_reload(lab):
    show(lab, GAME)
    table = Table(lab).bring_into_view()
    (output,) = lab.cells()[0]["outputs"]
    assert "image/svg+xml" in output["data"]
    table.card("Early Empire").click()
    expect(table.prompt).to_contain_text("2 left")
    lab.page.mouse.move(*table.spot("f5"))
    expect(table.tooltip).to_contain_text("f5")
    table.click_space("f5")
    assert table.ask("board.game.moves") == ["focus culture", "place f5"]

    lab.reload()
    expect(Table(lab).prompt).to_contain_text("1 left")
    show(lab, "")  # this front end throws if any widget is closed while it shows
    assert lab.run("board.close(); board").startswith("<Board")


def test_what_a_cell_replaces_is_freed_and_can_be_shown_again(lab):
    show(lab, f"import civwidgets as cw\nshown = cw.lesson({TOKENS!r})\nshown")
    LessonTable(lab)
    lab.run("first = shown")
    lab.run_all()
    assert lab.run("print(first.comm, first.board.comm)") == "None None"
    show(lab, "first")
    LessonTable(lab).claim_land()


def test_the_welcome_page_leads_to_a_lesson(lab):
    show(lab, "import civwidgets as cw\ncw.welcome()")
    menu, title = lab.page.locator(".cw-welcome"), cw.lessons()[TOKENS].title
    menu.get_by_role("button", name="All lessons").first.click()
    menu.get_by_role("button", name=title).click()
    LessonTable(lab).claim_land()


def test_the_contents_take_a_name_and_give_a_hand_in(lab):
    show(lab, "import civwidgets as cw\ncw.lessons()")
    lab.page.get_by_placeholder("Your name").fill("Ada")
    with lab.page.expect_download() as download:
        lab.page.get_by_role("button", name="Download progress").click()
    assert "Ada" in json.loads(download.value.path().read_text()).values()


def test_a_review_is_a_table(lab):
    show(lab, REVIEW)
    table = Table(lab)
    table.root.get_by_role("slider", name="Round").press("Home")
    table.expect_ply(table.ask("review.plies[0]"))
