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
        table.button("Save").click()
    download.value.save_as(path)
    return download.value.suggested_filename


def open_file(table, path):
    with table.page.expect_file_chooser() as chooser:
        table.button("Open").click()
    chooser.value.set_files(path)


def test_save_resume_and_open_outlive_the_kernel(tmp_path):
    with open_lab([START + "board"]) as lab:
        table = Table(lab)
        table.click_move("cw.Action('focus science')")
        ply, position = table.wait_for_person(), table.ask("board.game.to_dict()")
        table.wait_until(lambda: table.ask("[game.moves for game in cw.shelf()]") == [ply])

        lab.shut_down_kernel()
        assert save(table, tmp_path / "kept.civ.json") == f"dawn-move-{ply}.civ.json"
        assert cw.load(tmp_path / "kept.civ.json").to_dict() == position
        expect(table.root.locator(".cw-save")).to_contain_text("Python did not answer")

        lab.start_kernel()
        lab.run_all()
        table = Table(lab)
        table.button("Resume").click()
        table.wait_until(lambda: table.ask("board.game.to_dict()") == position)

        lab.run_all()
        table = Table(lab)
        table.button("New game").click()
        open_file(table, tmp_path / "kept.civ.json")
        expect(table.notice).to_contain_text("Opened kept.civ.json")
        assert table.ask("board.game.to_dict()") == position
        table.click_move("cw.Action('focus science')")
        assert table.wait_for_person() > ply + 1  # the bot is back in its seat


def test_a_typed_comment_is_saved_and_a_large_file_opens(tmp_path):
    path = tmp_path / "kept.civ.json"
    with open_lab([START + "board"]) as lab:
        table = Table(lab)
        table.button("Study").click()
        table.root.locator(".cw-comment textarea").press_sequentially("Just typed")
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
        expect(table.prompt).to_contain_text("place a control token")
        table.button("Shelf").click()
        expect(table.root.locator(".cw-shelf")).to_contain_text("1 game")

        stranger = lab.page.context.browser.new_page()
        stranger.context.add_cookies(lab.page.context.cookies())  # the server's token
        stranger.goto(lab.page.url)
        stranger.get_by_role("button", name="Shelf").click()
        expect(stranger.locator(".cw-shelf")).to_contain_text("0 games")
        expect(stranger.get_by_role("button", name="Resume")).to_have_count(0)

        lab.reload()
        Table(lab).button("Resume 1 move").click()
        expect(lab.page.locator(".cw-prompt")).to_contain_text("place a control token")


def test_the_table_docks_beside_the_cells_once():
    with open_lab([START + "board.dock()"]) as lab:
        table = Table(lab)
        cell = lab.page.locator(".jp-Cell").first.bounding_box()
        assert table.root.bounding_box()["x"] > cell["x"] + cell["width"]
        table.click_move("cw.Action('focus culture')")
        table.wait_for_person()
        table.click_move("cw.Action('place f3')")

        lab.page.locator(".jp-Cell .jp-InputPrompt").first.click()
        lab.run_all()
        expect(lab.page.locator(".cw-offer:visible").last).to_contain_text("Resume 2 moves")
        expect(
            lab.page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab", has_text="A New Dawn")
        ).to_have_count(1)
        assert lab.errors == []
