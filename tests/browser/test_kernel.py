"""Nobody loses a game when the kernel goes, and the table docks beside the cells."""

from playwright.sync_api import expect

import civwidgets as cw
from tests.browser.lab import open_lab
from tests.browser.table import Table

START = """
import civwidgets as cw
board = cw.play("dawn", ["Rome", "Egypt"], bots={"Egypt": "greedy"}, pace=0.05)
"""


def test_save_resume_and_open_outlive_the_kernel(tmp_path):
    with open_lab([START + "board"]) as lab:
        table = Table(lab)
        table.click_move("cw.Action('focus science')")
        ply, position = table.wait_for_person(), table.ask("board.game.to_dict()")
        link = table.root.get_by_role("link", name="Save")
        expect(link).to_have_attribute("download", f"dawn-move-{ply}.civ.json")

        lab.shut_down_kernel()
        with lab.page.expect_download() as download:
            link.click()
        download.value.save_as(tmp_path / "kept.civ.json")
        assert cw.load(tmp_path / "kept.civ.json").to_dict() == position

        lab.start_kernel()
        lab.run_all()
        table = Table(lab)
        table.button("Resume").click()
        table.wait_until(lambda: table.ask("board.game.to_dict()") == position)

        lab.run_all()
        table = Table(lab)
        table.button("New game").click()
        with lab.page.expect_file_chooser() as chooser:
            table.root.locator(".cw-open").click()
        chooser.value.set_files(tmp_path / "kept.civ.json")
        expect(table.notice).to_contain_text("Opened kept.civ.json")
        assert table.ask("board.game.to_dict()") == position
        table.click_move("cw.Action('focus science')")
        assert table.wait_for_person() > ply + 1  # the bot is back in its seat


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
        expect(lab.page.locator(".cw-offer").last).to_contain_text("Resume 2 moves")
        expect(
            lab.page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab", has_text="A New Dawn")
        ).to_have_count(1)
        assert lab.errors == []
