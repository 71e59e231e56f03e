"""Nobody loses a game when the kernel goes, and the table docks beside the cells."""

from playwright.sync_api import expect

import civwidgets as cw
from tests.browser.lab import open_lab
from tests.browser.table import Table

START = """
import civwidgets as cw
board = cw.play("dawn", ["Rome", "Egypt"], bots={"Egypt": "greedy"}, pace=0.05)
"""


def save(table, path):
    with table.page.expect_download() as download:
        table.menu("Save")
    download.value.save_as(path)
    return download.value.suggested_filename


def open_file(table, path):
    with table.page.expect_file_chooser() as chooser:
        table.menu("Open")
    chooser.value.set_files(path)


def test_save_resume_and_open_outlive_the_kernel(open_notebook, tmp_path):
    lab = open_notebook([START + "board"])
    table = Table(lab)
    table.play_card("Astrology")
    ply, position = table.wait_for_person(), table.ask("board.game.to_dict()")
    table.wait_until(lambda: table.ask("[game.moves for game in cw.shelf()]") == [ply])

    lab.shut_down_kernel()
    assert save(table, tmp_path / "kept.civ.json") == f"dawn-move-{ply}.civ.json"
    assert cw.load(tmp_path / "kept.civ.json").to_dict() == position
    expect(table.root).to_contain_text("Python did not answer")
    table.card("Pottery").click()
    expect(table.root).to_contain_text("run the cell again and press Resume")

    lab.start_kernel()
    lab.run_all()
    table = Table(lab)
    table.button("Resume").click()
    table.wait_until(lambda: table.ask("board.game.to_dict()") == position)

    lab.restart_kernel()
    expect(table.root).to_contain_text("Python has stopped")
    marks = """root => [root, ...root.querySelectorAll('.jupyter-widgets')]
        .map(it => getComputedStyle(it, '::before').content)"""
    assert set(table.root.evaluate(marks)) == {"none"}  # no broken links
    lab.page.mouse.move(*table.bring_into_view().on_screen(0.5, 0.5))
    expect(table.tooltip).to_be_visible()

    lab.run_all()
    table = Table(lab)
    table.button("New game").click()
    open_file(table, tmp_path / "kept.civ.json")
    expect(table.notice).to_contain_text("Opened kept.civ.json")
    assert table.ask("board.game.to_dict()") == position
    table.play_card("Astrology")
    assert table.wait_for_person() > ply + 1  # the bot is back in its seat


def test_a_typed_comment_is_saved_and_a_large_file_opens(open_notebook, tmp_path):
    path = tmp_path / "kept.civ.json"
    lab = open_notebook([START + "board"])
    table = Table(lab)
    table.menu("Study")
    table.root.locator("textarea").press_sequentially("Just typed")
    save(table, path)
    assert cw.load(path).comment == "Just typed"

    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(65_000_000)
    open_file(table, tmp_path / "huge.json")
    expect(table.notice).to_contain_text("it is larger than 64 MB")

    game = cw.Game("dawn", ["Japan", "France"], seed=1)
    game.save(path)
    path.write_text(path.read_text() + " " * 12_000_000)  # the server's limit is 10 MiB
    open_file(table, path)
    expect(table.notice).to_contain_text("Opened kept.civ.json")
    assert table.ask("board.game.to_dict()") == game.to_dict()
    assert lab.errors == []


def test_each_visitor_of_a_voila_finds_their_own_game():
    with open_lab([START + "board"], front_end="voila") as lab:
        table = Table(lab)
        table.card("Early Empire").click()
        expect(table.prompt).to_contain_text("2 left")
        table.menu("Shelf")
        expect(table.root.locator(".cw-page-shelf")).to_contain_text("1 game")

        stranger = lab.page.context.browser.new_page()
        stranger.context.add_cookies(lab.page.context.cookies())  # the server's token
        stranger.goto(lab.page.url)
        stranger.get_by_label("Menu", exact=True).click()
        stranger.get_by_role("button", name="Shelf").click()
        expect(stranger.locator(".cw-page-shelf")).to_contain_text("0 games")
        expect(stranger.get_by_role("button", name="Resume")).to_have_count(0)
        stranger.close()

        lab.reload()
        Table(lab).button("Resume 1 move").click()
        expect(lab.page.locator(".cw-prompt")).to_contain_text("2 left")


def test_the_table_docks_beside_the_cells_once(open_notebook):
    lab = open_notebook([START + "board.dock()"])
    table = Table(lab)
    cell = lab.page.locator(".jp-Cell").first.bounding_box()
    assert table.root.bounding_box()["x"] > cell["x"] + cell["width"]
    table.play_card("Early Empire")
    table.click_space("f3")

    lab.page.locator(".jp-Cell .jp-InputPrompt").first.click()
    lab.run_all()
    expect(lab.page.locator(".cw-offer:visible").last).to_contain_text("Resume 2 moves")
    expect(
        lab.page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab", has_text="A New Dawn")
    ).to_have_count(1)
    assert lab.errors == []
