"""Takes the manual's pictures in JupyterLab: ``python -m docs.take_pictures [name ...]``.

It needs the `test` extra and Chromium. Look at each picture before you commit it.
"""

import sys
from pathlib import Path

from tests.browser.lab import Lab, open_lab
from tests.browser.table import TOKENS, Table, table_of

IMAGES = Path(__file__).parent / "images"
UNTIL = """
game, bot = cw.Game({game}), cw.bot("greedy", seed=0)
while not (game.state.round >= {round} and game.to_move == 0 and {ready}):
    game.play(bot.choose(game))
board = cw.Board(game, "greedy", autosave=False)
"""
DAWN = UNTIL.format(
    game='"dawn", ["Rome", "Egypt", "Japan"], seed=2',
    round=11,
    ready='"focus military" in game.legal_actions()',
)
FIVE = UNTIL.format(
    game='"classic", 5, expansions=["fame", "wisdom"], seed=1',
    round=6,
    ready='game.state.phase == "city"',
)
BATTLE = """
hands = "artillery 2, mounted 2, infantry 3", "artillery 1, infantry 2, mounted 3"
game = cw.battle("classic", *hands, seed=1)
while game.to_move != 0:
    game.play(game.legal_actions()[0])
board = cw.Board(game, "greedy", autosave=False)
"""
LAPSE = """
game, bot = cw.Game("dawn", ["Rome", "Egypt"], seed=1), cw.bot("greedy", seed=0)
while not game.result:
    lapse = (game.state.round, game.to_move) == (6, 0) and "reset industry" in game.legal_actions()
    game.play("reset industry" if lapse else bot.choose(game))
board = cw.Board(game, "greedy", autosave=False)
"""


def dawn(lab: Lab) -> Table:
    table = table_of(lab, f"{DAWN}board.click('military')")
    lab.page.mouse.move(*table.spot("j9"))
    return table


def analysis(lab: Lab) -> Table:
    table = table_of(lab, f"{DAWN}board.overlay = 'threats'")
    table.press("Hint")
    table.root.locator(".cw-best").wait_for()
    lab.page.mouse.move(0, 0)
    return table


def classic(lab: Lab) -> Table:
    table = table_of(lab, FIVE)
    lab.page.wait_for_timeout(1000)  # the camera goes to the cities
    table.press("j5", "Granary")
    lab.page.wait_for_timeout(1000)
    lab.page.mouse.move(*table.spot("k6"))
    return table


def five_players(lab: Lab) -> Table:
    table = table_of(lab, FIVE)
    table.press("Whole map")
    lab.page.mouse.move(0, 0)
    return table


def battle(lab: Lab) -> Table:
    table = table_of(lab, BATTLE)
    table.root.locator("[data-marks~=movable]").first.click()
    table.wait_answered()
    table.root.locator(".cw-front").first.hover()
    return table


def review(lab: Lab) -> Table:
    table = table_of(lab, LAPSE)
    table.press("Review the game")
    table.button("Try again").wait_for()
    lab.page.mouse.move(0, 0)
    return table


def lesson(lab: Lab) -> Table:
    lab.set_cells([f"import civwidgets as cw\nlesson = cw.lesson({TOKENS!r})\nlesson"])
    lab.run_all()
    table = Table(lab, "lesson.board").bring_into_view()
    table.play_card("Early Empire")
    table.click_space("c3")
    return table


PICTURES = {
    "table": dawn,
    "analysis": analysis,
    "classic": classic,
    "five-players": five_players,
    "battle": battle,
    "review": review,
    "lesson": lesson,
}

if __name__ == "__main__":
    with open_lab([""], run=False, timeout=90) as lab:
        for name in sys.argv[1:] or PICTURES:
            lab.page.mouse.move(0, 0)
            table = PICTURES[name](lab)
            lab.page.wait_for_timeout(3000)  # for the camera, the odds and the tooltip
            lab.page.screenshot(path=IMAGES / f"{name}.png", clip=table.root.bounding_box())
