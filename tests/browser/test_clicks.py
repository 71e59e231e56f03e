"""Clicks that were not meant make no move, and lift no curtain."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import table_of

DAWN = 'board = cw.play("dawn", ["Rome", "Egypt"], seed=1, autosave=False{})'
CLASSIC = """
game = cw.Game("classic", ["Rome", "China"], seed=1)
with game.edit() as position:
    position.players["Rome"].hand = ["sabotage"]
    position.players["China"].hand = ["drought"]
    position.players["Rome"].trade = position.players["China"].trade = 8
    position.begin("research", "Rome")
board = cw.Board(game)
"""


@pytest.fixture(scope="module")
def lab(open_notebook):
    lab = open_notebook(run=False)
    yield lab
    assert lab.errors == []


def centre(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_click(table, x, y):
    """With time between the two for the table to be repainted."""
    mouse = table.page.mouse
    mouse.move(x, y)
    for count in (1, 2):
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        table.page.wait_for_timeout(400)


def moves(table):
    table.page.wait_for_timeout(300)
    return table.ask("board.game.moves")


def test_a_click_on_a_map_that_is_partly_out_of_view_lands_where_it_was_aimed(lab):
    table = table_of(lab, "# a long cell\n" * 20 + DAWN.format("") + "\nboard.click('culture')")
    scroller = lab.page.locator(".jp-WindowedPanel-outer").first
    window, canvas = scroller.bounding_box(), table.canvas.bounding_box()
    spare = window["y"] + window["height"] - canvas["y"] - canvas["height"]
    scroller.evaluate("(e, by) => e.scrollBy(0, by)", -spare - 60)
    lab.page.wait_for_timeout(300)
    canvas = table.canvas.bounding_box()
    assert canvas["y"] + canvas["height"] - window["y"] - window["height"] > 55
    lab.page.mouse.click(*table.spot("f3"))
    assert moves(table) == ["focus culture", "place f3"]
    assert table.canvas.bounding_box()["y"] == canvas["y"]


def test_only_one_click_of_the_main_button_makes_a_move(lab):
    table = table_of(lab, DAWN.format("") + "\nboard.click('culture')")
    for button in ("middle", "right"):
        lab.page.mouse.click(*table.spot("f3"), button=button)
        lab.page.keyboard.press("Escape")
    assert moves(table) == ["focus culture"]
    double_click(table, *table.spot("f3"))
    assert moves(table) == ["focus culture", "place f3"]
    expect(table.notice).to_be_hidden()


def test_on_the_whole_map_a_press_plays_and_its_release_does_nothing(lab):
    table = table_of(lab, DAWN.format("") + "\nboard.click('culture')")
    other = table.spot("g3")
    lab.page.mouse.move(*table.spot("f3"))
    lab.page.mouse.down()
    assert moves(table) == ["focus culture", "place f3"]
    lab.page.mouse.move(*other, steps=3)
    lab.page.mouse.up()
    assert moves(table) == ["focus culture", "place f3"]


def test_a_double_click_on_a_card_or_a_die_plays_once(lab):
    table = table_of(lab, DAWN.format(""))
    double_click(table, *centre(table.card("Astrology")))
    assert moves(table) == ["focus science"]  # and not Egypt's turn as well

    code = DAWN.format(', chance="ask", map="G@ G G!A G G@"')
    setup = "while 'focus' not in board.game.prompt: board.game.play(board.game.legal_actions()[0])"
    table = table_of(lab, f"{code}\n{setup}\nboard.click('military'); board.click('c1')")
    double_click(table, *centre(table.card("Roll 3")))
    assert moves(table)[-2:] == ["attack c1", "roll 3"]


def test_two_clicks_while_a_cell_runs_play_once(lab):
    table = table_of(lab, DAWN.format(""))
    # JupyterLab 4.4 hands clicks to another thread, so there only the lock makes them wait.
    lab.page.evaluate(
        """code => { jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .requestExecute({code}); }""",
        "import time\nwith board.game.engine.lock: time.sleep(2)",
    )
    for _ in range(2):
        lab.page.mouse.click(*centre(table.card("Astrology")))
        lab.page.wait_for_timeout(600)
    assert moves(table) == ["focus science"]


def test_a_second_click_at_the_end_of_a_turn_leaves_the_curtain_down(lab):
    table = table_of(lab, CLASSIC)
    expect(table.prompt).to_contain_text("Rome is next")
    table.button("I am Rome").click()
    end = table.button("Skip research")
    box = end.bounding_box()
    end.click()
    expect(table.prompt).to_contain_text("China is next")
    for x in range(2, int(box["width"]), 12):  # slow second clicks, anywhere on the old button
        lab.page.mouse.click(box["x"] + x, box["y"] + box["height"] / 2)
    assert moves(table) == ["edit", "research nothing"]
    assert table.ask("[board.screen.side.curtain, board.screen.side.trusting]") == [True, False]

    double_click(table, *centre(table.button("No curtain")))
    expect(table.prompt).to_contain_text("China is next")
    table.button("Show every hand").click()
    expect(table.prompt).not_to_contain_text("is next")
    table.menu("Curtain")
    expect(table.prompt).to_contain_text("China is next")


def test_resume_and_open_keep_the_curtain_down(lab, tmp_path):
    table = table_of(lab, CLASSIC)
    lab.run(f"game.save({str(tmp_path / 'a.json')!r})")
    table.button("I am Rome").click()
    table.menu("Hand")
    expect(table.root).to_contain_text("Sabotage", use_inner_text=True)
    with lab.page.expect_file_chooser() as chooser:
        table.menu("Open")
    chooser.value.set_files(tmp_path / "a.json")
    expect(table.prompt).to_contain_text("Rome is next")
    expect(table.root).not_to_contain_text("Sabotage", use_inner_text=True)

    table.root.locator(".cw-at-page").get_by_role("button", name="Close").click()
    table.button("I am Rome").click()
    expect(table.root).to_contain_text("Sabotage", use_inner_text=True)
    table.menu("Shelf")
    table.root.locator(".cw-page-shelf").get_by_role("button", name="Open").first.click()
    expect(table.notice).to_contain_text("Resumed")
    expect(table.prompt).to_contain_text("Rome is next")
    expect(table.root).not_to_contain_text("Sabotage", use_inner_text=True)
