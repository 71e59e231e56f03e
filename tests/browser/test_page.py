"""The table in a real JupyterLab: what a headless test cannot show."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.lab import open_lab
from tests.browser.stranger import Stranger
from tests.browser.table import Table

CELL = """
import civwidgets as cw
board = cw.play("dawn", ["Rome", "Egypt"], seed=1, bots={"Egypt": "greedy"}, pace=0.05)
board
"""
SECOND = 'other = cw.play("dawn", 4, seed=2, map="build")\nother'
ROME = (0x00, 0x72, 0xB2)
OFF_CENTRE = 0.014  # past a token's letter, and still on its disc


def has_roman_token(table, space):
    return table.colour_at(space, OFF_CENTRE) == ROME


@pytest.fixture(scope="module")
def shared_lab():
    with open_lab([CELL, SECOND], run=False, device_scale_factor=2) as lab:
        yield lab


@pytest.fixture
def table(shared_lab):
    shared_lab.page.set_viewport_size({"width": 1366, "height": 768})
    shared_lab.forget()
    shared_lab.run_all()
    yield Table(shared_lab).bring_into_view()
    shared_lab.run("board.close(); other.close()")
    assert shared_lab.errors == []


def test_clicks_and_cells_share_one_game(table):
    table.card("Early Empire").click()
    expect(table.prompt).to_contain_text("token")
    table.click_space("b1")
    expect(table.notice).to_contain_text("b1 is not next to a city of yours")
    expect(table.notice).to_contain_text("Placing control tokens")
    table.click_space("f3")
    table.wait_until(lambda: has_roman_token(table, "f3"))
    assert table.ask("[board.selected, board.ply, board.game['f3'].owner]") == ["f3", 2, 0]

    code = table.root.locator(".cw-code code")
    expect(code).to_have_text('board.game.play("place f3")')
    table.button("Undo").click()
    table.wait_until(lambda: not has_roman_token(table, "f3"))
    table.lab.run(code.inner_text())
    table.wait_until(lambda: has_roman_token(table, "f3"))


def test_typed_moves_and_the_history_bar(table):
    table.type_move("focus culture")
    expect(table.prompt).to_contain_text("2 left")
    table.type_move("PLACE f3")
    expect(table.prompt).to_contain_text("1 left")
    table.root.get_by_label("Type a move").fill("place g3")
    table.button("Replay").click()  # leaving the box plays nothing
    table.expect_ply(0)
    table.expect_ply(2)
    table.slider.click(position={"x": 1, "y": 12})
    table.wait_until(lambda: table.ask("board.ply") == 0)


def test_the_page_never_rewinds_a_game_that_a_cell_played_on(table):
    table.lab.run("for _ in range(20): board.game.play(board.game.legal_actions()[0])")
    ply = table.wait_for_person()
    assert table.ask("board.ply") == ply >= 20


def test_two_boards_survive_a_reload(table):
    table.lab.run("board.click('culture'); board.click('f3')")
    other = Table(table.lab, "other", 1)
    Stranger(other.bring_into_view()).play_until(lambda: other.ask("other.ply") == 2)  # a tile
    table.wait_until(lambda: has_roman_token(table, "f3"))
    before = table.picture(), other.picture()

    table.lab.reload()
    table, other = Table(table.lab), Table(table.lab, "other", 1)
    table.wait_until(lambda: table.looks_like(before[0]) and other.looks_like(before[1]))
    assert has_roman_token(table, "f3")
    table.bring_into_view().click_space("g3")
    table.wait_until(lambda: has_roman_token(table, "g3"))
    assert other.ask("other.ply") == 2


def test_it_fits_a_laptop_sharply_and_lets_the_page_scroll(table):
    notebook = table.page.locator(".jp-WindowedPanel-outer").first
    assert table.root.bounding_box()["height"] <= notebook.bounding_box()["height"]
    sharpness = "c => c.width / c.getBoundingClientRect().width"
    table.wait_until(lambda: table.canvas.evaluate(sharpness) >= 2 / 1.15)
    table.page.mouse.move(*table.spot("f3"))
    top = notebook.evaluate("e => e.scrollTop")
    table.page.mouse.wheel(0, 200)
    table.wait_until(lambda: notebook.evaluate("e => e.scrollTop") > top)


def test_a_narrow_window_wraps_and_still_takes_clicks(table):
    table.page.set_viewport_size({"width": 820, "height": 768})
    table.wait_until(lambda: table.root.bounding_box()["width"] < 500)
    assert table.root.evaluate("e => e.scrollWidth <= e.clientWidth")
    table.bring_into_view().play_card("Early Empire")
    table.click_space("g4")
    table.wait_until(lambda: table.ask("board.game.moves[-1]") == "place g4")


def test_panels_follow_the_dark_theme(table):
    def brightness(style):
        read = f"e => getComputedStyle(e).{style}.match(/[\\d.]+/g).slice(0, 3).map(Number)"
        return sum(table.root.locator(".cw-player").first.evaluate(read)) / 3

    assert brightness("color") < 0.4 < brightness("backgroundColor")
    table.lab.command("apputils:change-theme", theme="JupyterLab Dark")
    table.wait_until(lambda: brightness("backgroundColor") < 0.4 < brightness("color"))
    table.lab.command("apputils:change-theme", theme="JupyterLab Light")
    table.wait_until(lambda: brightness("color") < 0.4)
    table.page.wait_for_selector("#jupyterlab-splash", state="detached")


def test_a_saved_notebook_holds_a_picture(table):
    table.lab.command("docmanager:save")
    output = json.loads(table.lab.notebook.read_text())["cells"][0]["outputs"][0]["data"]
    assert "Geneva" in "".join(output["image/svg+xml"])


def test_running_a_cell_again_frees_the_table_that_it_replaces(table):
    count = "len(__import__('ipywidgets').widgets.widget._instances)"
    before = table.ask(count)
    table.lab.run("old = board")
    table.lab.run_all()
    assert table.ask(count) == before

    table.lab.run("old.click('culture')")
    table.lab.set_cells(["old"])
    table.lab.run_all()
    Table(table.lab, "old").bring_into_view().click_space("f3")
    assert table.ask("old.game.moves") == ["focus culture", "place f3"]
    table.lab.set_cells([CELL, SECOND])
