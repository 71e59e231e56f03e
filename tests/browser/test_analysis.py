"""An overlay, a hint and a review, in a real JupyterLab."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.lab import open_lab
from tests.browser.table import Table
from tests.browser.test_access import audit, tab_to
from tests.browser.test_study import assert_it_fits

TABLE = """
import civwidgets as cw
game, bot = cw.Game("dawn", ["Rome", "Egypt"], seed=3), cw.bot("greedy", seed=0)
while game.state.round < 6:
    game.play(bot.choose(game))
board, end = cw.Board(game, autosave=False), game.ply
board
"""
WASTED = """
wasted = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
for move in ("reset industry", "reset culture", "reset science", "reset economy"):
    wasted.play(move)
other = cw.Board(wasted, "greedy", autosave=False)
other
"""


@pytest.fixture(scope="module")
def shared_table():
    with open_lab([TABLE, WASTED]) as lab:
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
    expect(table.root.locator(".cw-best")).to_contain_text("to win")
    box = table.root.locator(".cw-score")
    box.fill("focus military")
    box.press("Enter")
    named = table.root.locator(".cw-named")
    expect(named).to_contain_text("to win")
    table.root.locator(".cw-plan[data-spaces]").first.hover()
    expect(table.root.locator(".cw-lit")).to_have_count(1)
    assert table.ask("game.ply == end")
    assert_it_fits(table)
    named.click()
    expect(table.root.locator(".cw-hint")).to_be_hidden()
    assert table.ask("game.moves[end:]")[0] == "focus military"


def test_a_review_is_worked_by_keys_and_axe_finds_nothing_in_it(table):
    lab, page, outer = table.lab, table.page, Table(table.lab, "other", 1)
    page.evaluate(Axe().axe_script)
    page.add_style_tag(content="body { height: 100vh; }")  # or axe-core takes all text for hidden
    outer.bring_into_view().menu("Review")
    review = Table(lab, root=page.locator(".cw-review-box > .cw-table"))
    expect(review.root.locator(".cw-better")).to_be_visible()
    found = audit(review.root)

    for name, shown in (
        ("Try again", "Find a better plan"),
        ("Show the answer", "the better line"),
        ("Back to the review", "Where the game turned"),
    ):
        tab_to(page, review.button(name), "Shift+Tab" if name.startswith("Back") else "Tab")
        page.keyboard.press("Enter")
        expect(review.root.locator(".cw-review")).to_contain_text(shown)
        found |= audit(review.root, texts=8)
    assert not found, "\n".join(sorted(found))

    for key, ply in (("Home", 0), ("ArrowRight", 2)):
        review.root.get_by_role("slider", name="Round").press(key)
        review.expect_ply(ply)
    review.button("Close").press("Enter")
    expect(review.root).to_have_count(0)  # until then, the outer table holds two prompts
    expect(outer.prompt).to_be_focused()
    assert outer.ask("[move.verb for move in wasted.moves]") == ["reset"] * 4
