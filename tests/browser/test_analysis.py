"""An overlay, a hint and a review, in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import open_lab
from tests.browser.table import Table
from tests.browser.test_study import assert_it_fits

TABLE = """
import civwidgets as cw
game, bot = cw.Game("dawn", ["Rome", "Egypt"], seed=3), cw.bot("greedy", seed=0)
while game.state.round < 6:
    game.play(bot.choose(game))
board, review, end = cw.Board(game, autosave=False), cw.review(game), game.ply
board
"""


@pytest.fixture(scope="module")
def shared_table():
    with open_lab([TABLE, "review"]) as lab:
        yield Table(lab)


@pytest.fixture
def table(shared_table):
    yield shared_table
    shared_table.lab.run("board.overlay = None; game.goto(end)")
    assert shared_table.lab.errors == []


def test_an_overlay_and_a_heat_map_shade_the_map_and_have_legends(table):
    legend, choice = table.root.locator(".cw-legend"), table.root.locator(".cw-at-overlays")
    table.lab.run("found = cw.arrays(game)")
    space = table.ask("found.name[found.attack_reach & (found.terrain == 'grassland')][0]")
    plain = table.colour_at(space, 0.022)
    choice.get_by_label("Overlays").click()
    choice.get_by_role("button", name="Reach").click()
    expect(legend).to_contain_text("caravan")
    table.wait_until(lambda: table.colour_at(space, 0.022) != plain)
    assert table.ask("board.overlay") == "reach"
    assert_it_fits(table)

    table.lab.run(f"board.overlay = found.on_map & (found.name != {space!r})")
    expect(legend).to_contain_text("Where the array is true")
    table.wait_until(lambda: table.colour_at(space, 0.022) == plain)
    choice.get_by_label("Overlays").click()
    choice.get_by_role("button", name="No overlay").click()
    expect(legend).to_be_hidden()


def test_a_hint_scores_a_named_move_and_plays_a_plan(table):
    table.button("Hint").click()
    expect(table.root.locator(".cw-best")).to_contain_text("For:")
    box = table.root.locator(".cw-score")
    box.fill("focus military")
    box.press("Enter")
    named = table.root.locator(".cw-named")
    expect(named).to_contain_text("(military)")
    assert table.ask("game.ply == end")
    assert_it_fits(table)
    named.click()
    expect(table.root.locator(".cw-hint")).to_be_hidden()
    assert table.ask("game.moves[end:]")[0] == "focus military"


def test_a_click_on_a_turning_point_goes_there_on_the_table(table):
    review = table.page.locator(".cw-review-box")
    plies = table.ask("[point.ply for point in review.turning_points]")
    review.locator(".cw-point", has_text=f"move {plies[-1]}.").click()
    table.expect_ply(plies[-1])
    dot = review.locator("circle").nth(1)
    dot.scroll_into_view_if_needed()
    box = dot.bounding_box()
    table.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    table.expect_ply(plies[1])
