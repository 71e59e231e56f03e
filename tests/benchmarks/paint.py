"""Time from a click to changed pixels, beside a bare canvas in the same JupyterLab.

    python -m tests.benchmarks.paint [--clicks 30]

The table shows a game in progress, and each click plays a move. The bare canvas has
the table's bitmap size and redraws as many cells, each a hexagon with an icon and a label, in one
message. The page itself times from mouse-down to the first frame in which the clicked spot
differs. The two take turns, and each figure is a median.
"""

import argparse
from statistics import median

from tests.browser.lab import open_lab
from tests.browser.table import Table

TABLE = """
import civwidgets as cw

game, bot = cw.Game({game}, seed=1), cw.bot("greedy", seed=0)

def timed_move():
    moves = [move for move in game.legal_actions() if move.verb == {verb!r}]
    return next((move for move in moves if game[move.words[-1]].owner is None), None)

while game.state.round < {round} or not timed_move():
    game.play(bot.choose(game))
board, move = cw.Board(game), timed_move()
board
"""
# The move that is timed, and the round from which to look for it.
GAMES = {
    "dawn": {"game": "'dawn', 4", "verb": "place", "round": 14},
    "classic": {"game": "'classic', 4", "verb": "move", "round": 10},
    "largest": {"game": "'classic', 5, expansions=['fame', 'wisdom']", "verb": "move", "round": 7},
}

BARE = """
import faicons, numpy as np
from ipycanvas import Canvas, Path2D, hold_canvas

size = board._layout._panels['map']._canvas.widget
bare = Canvas(width=size.width, height=size.height, layout={"width": "480px", "height": "auto"})
names = list(game.state.map)
centres = np.array([board.locate(name) for name in names]) * (size.width, size.height)
angles = np.arange(6) * np.pi / 3
hexagons = centres[:, None] + 36 * np.stack([np.sin(angles), np.cos(angles)], axis=1)
icon = Path2D(faicons.metadata()["tree"]["svg"]["solid"]["path"])
shades = np.random.default_rng(0)

def repaint(*_):
    with hold_canvas():
        bare.clear()
        bare.fill_styled_polygons(hexagons, shades.integers(80, 255, (len(names), 3)))
        for x, y in centres.tolist():
            bare.set_transform(0.05, 0, 0, 0.05, x - 11, y - 13)
            bare.fill(icon)
        bare.reset_transform()
        for name, (x, y) in zip(names, centres.tolist()):
            bare.fill_text(name, x, y + 24)

bare.on_mouse_down(repaint)
repaint()
bare
"""

# Resolves with the milliseconds from the next mouse-down until the spot changes.
WATCH = """(canvas, [x, y]) => {
    const spot = () => canvas.getContext('2d')
        .getImageData(x * canvas.width - 8, y * canvas.height - 8, 16, 16).data.join();
    const before = spot();
    window.painted = new Promise(done => canvas.addEventListener('mousedown', event => {
        const look = () => spot() === before
            ? requestAnimationFrame(look) : done(performance.now() - event.timeStamp);
        look();
    }, {once: true, capture: true}));
}"""


def timed_click(page, canvas, x, y):
    canvas.scroll_into_view_if_needed()
    page.wait_for_timeout(700)  # let the last repaint and its autosave finish
    canvas.evaluate(WATCH, [x, y])
    box = canvas.bounding_box()
    page.mouse.click(box["x"] + x * box["width"], box["y"] + y * box["height"])
    return page.evaluate("window.painted")


def measure(name, clicks):
    with open_lab([TABLE.format(**GAMES[name]), BARE]) as lab:
        table = Table(lab)
        bare = lab.page.locator("canvas").nth(1)
        spot = table.ask("board.locate(move.words[-1])")
        ply, ours, theirs = table.ask("game.ply"), [], []
        for _ in range(clicks):
            lab.run(
                "board.screen.side.do_sit(game.to_move); board.screen.paint()"
            )  # lift any curtain
            lab.run("for word in move.words[1:-1]: board.click(word)")
            ours.append(timed_click(lab.page, table.canvas, *spot))
            assert table.ask(f"game.moves[{ply}] == move")
            lab.run(f"game.goto({ply}); board.selected = None")
            theirs.append(timed_click(lab.page, bare, *spot))
        return table.ask("len(names)"), median(ours), median(theirs)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clicks", type=int, default=30)
    clicks = parser.parse_args().clicks
    print(f"{'':10}{'cells':>6}{'table ms':>10}{'bare ms':>9}{'ratio':>7}")
    for name in GAMES:
        cells, ours, theirs = measure(name, clicks)
        print(f"{name:10}{cells:6}{ours:10.0f}{theirs:9.0f}{ours / theirs:7.2f}")


if __name__ == "__main__":
    main()
