from playwright.sync_api import expect

from tests.browser.lab import open_lab
from tests.browser.table import Table

CELL = """
import civwidgets as cw
board = cw.play("dawn", ["Rome", "Egypt"], seed=1, bots={"Egypt": "greedy"}, pace=0.01)
adviser = cw.bot("greedy", seed=0)
board
"""


def test_a_whole_game_of_a_new_dawn_by_real_clicks():
    with open_lab([CELL]) as lab:
        table, played = Table(lab), []
        while table.wait_for_person() < 1000 and table.ask("board.game.to_move") is not None:
            played.append(table.click_move("adviser.choose(board.game)"))

        winner = table.ask("board.game.players[board.game.result.winners[0]].name")
        expect(table.prompt).to_contain_text("Game over")
        expect(table.prompt).to_contain_text(winner)
        assert {"focus", "place", "build", "upgrade"} <= {move.split()[0] for move in played}
        assert lab.errors == []
