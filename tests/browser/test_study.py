"""The editor and the tree of variations, in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table

CELL = """
import civwidgets as cw
board = cw.play("dawn", ["Rome", "Egypt"], seed=1, map="G@ G G!A G G@", autosave=False)
board
"""
EGYPT = (0xD5, 0x5E, 0x00)


@pytest.fixture(scope="module")
def shared_lab(open_notebook):
    return open_notebook([CELL], run=False)


@pytest.fixture
def table(shared_lab):
    shared_lab.run_all()
    yield Table(shared_lab).bring_into_view()
    shared_lab.run("board.close()")
    assert shared_lab.errors == []


def assert_it_fits(table):
    notebook = table.page.locator(".jp-WindowedPanel-outer").first
    assert table.root.bounding_box()["height"] <= notebook.bounding_box()["height"]
    assert table.root.evaluate("e => e.scrollWidth <= e.clientWidth")


def test_a_position_is_drafted_mended_and_applied(table):
    problems = table.root.locator(".cw-problems")
    table.menu("Edit")
    table.card("Egypt's city").click()
    table.click_space("b1")
    expect(problems).to_contain_text("b1 holds a city next to another")
    expect(table.button("Apply")).to_be_disabled()
    table.card("Egypt's token").click()
    table.click_space("b1")
    expect(problems).to_contain_text("No problems")
    table.wait_until(lambda: table.colour_at("b1", 0.11) == EGYPT)
    assert_it_fits(table)

    sheet = table.root.locator(".cw-at-side")
    sheet.locator(".cw-field", has_text="Start Egypt's turn").locator("select").select_option(
        label="Start Egypt's turn"
    )
    sheet.get_by_role("button", name="Rome").click()
    sheet.locator(".cw-field", has_text="Tech dial").locator("select").select_option(label="9")
    table.wait_until(lambda: table.ask("board.game.draft().changes") == 4)
    table.button("Apply").click()
    expect(problems).to_be_hidden()
    expect(table.root.locator(".cw-players")).to_contain_text("9")
    facts = "[board.game.moves, board.game.to_move, board.game['b1'].owner]"
    assert table.ask(facts) == [["edit"], 1, 1]


def test_a_variation_is_made_annotated_and_promoted(table):
    table.lab.run("board.click('military'); board.game.play('attack c1', chance=[1, 6])")
    table.menu("Study")
    rows, comment = (
        table.root.locator(".cw-tree button"),
        table.root.locator("textarea"),
    )
    table.button("Choose the dice").click()
    table.card("Roll 6").click()
    expect(table.prompt).to_contain_text("defender's die")
    table.card("Roll 2").click()
    expect(rows.nth(3)).to_contain_text("attack c1 [6, 2]")
    assert_it_fits(table)

    table.button("Arrows").click()
    table.click_space("a1")
    table.click_space("c1")
    comment.fill("The lucky line")
    rows.nth(2).click()  # leaving the box keeps the comment, on the position that was shown
    expect(comment).to_have_value("")
    assert table.ask("board.game['c1'].barbarian") == "A"
    rows.nth(3).click()
    expect(comment).to_have_value("The lucky line")
    table.button("Promote").click()
    expect(rows.nth(2)).to_contain_text("[6, 2] ↗ “The lucky line”")
    assert table.ask("board.game.arrows") == [["a1", "c1"]]
