"""Time from a click to changed pixels, beside a bare canvas in the same JupyterLab.

    python -m tests.benchmarks.paint [--clicks 30] [dawn classic largest]

The table shows a game in progress, and each click plays a move. The bare canvas has
the table's bitmap size and redraws as many cells, each a hexagon with an icon and a label, in one
message. The page itself times from mouse-down to the first frame in which the clicked spot
of the canvas differs. The two take turns, each with its cell active and the pointer at rest,
and each figure is a median.

Then each message to the kernel is held up for 150 ms, and the page also times the first frame in
which the clicked space has its ring.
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
board, move, ply = cw.Board(game), timed_move(), game.ply

def make_ready():  # all but the last click, with no curtain
    game.goto(ply)
    board.selected = None
    board.screen.side.do_sit(game.to_move)
    board.screen.choices.picker.picked = ()
    for word in board.screen.choices.paths[move][:-1]:
        board.click(word)
    board.screen.paint()

make_ready()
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

size = board._display.canvas.widget
bare = Canvas(width=size.width, height=size.height, layout={"width": "480px", "height": "auto"})
bare.add_class("bare")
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

# Each promise gives the milliseconds from the next mouse-down until the page shows something.
WATCH = """(canvas, [x, y]) => {
    const spot = () => canvas.getContext('2d')
        .getImageData(x * canvas.width - 8, y * canvas.height - 8, 16, 16).data.join();
    const until = shows => new Promise(done => addEventListener('pointerdown', event => {
        const look = () => shows() || performance.now() - event.timeStamp > 10_000
            ? done(performance.now() - event.timeStamp) : requestAnimationFrame(look);
        requestAnimationFrame(look);
    }, {once: true, capture: true}));
    const before = spot();
    window.painted = until(() => spot() !== before);
    if (window.latency) window.ringed = until(() => document.querySelector('.cw-pressed'));
}"""
# As in play. JupyterLab takes longer to change its active cell than either takes to paint.
ACTIVATE = """canvas => {
    const cell = canvas.closest('.jp-Cell'), notebook = jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = notebook.widgets.findIndex(it => it.node === cell);
    (cell.querySelector('.cw-layer') ?? canvas).focus({preventScroll: true});
}"""
SLOW_DOWN = """milliseconds => {
    const send = WebSocket.prototype.send;
    window.latency = milliseconds;
    WebSocket.prototype.send = function (data) {
        setTimeout(() => send.call(this, data), latency);
    };
}"""
LATENCY = 150


def timed_click(page, canvas, x, y):
    canvas.evaluate(ACTIVATE)
    page.wait_for_timeout(400)  # let the last repaint, its autosave and any glide finish
    box = canvas.bounding_box()
    page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
    page.wait_for_timeout(400)  # a hand comes to rest before it clicks
    canvas.evaluate(WATCH, [x, y])
    page.mouse.down()
    page.mouse.up()
    return page.evaluate("window.painted")


def timed_move(table, spot):
    table.lab.run("make_ready()")
    table.bring_into_view()
    taken = timed_click(table.page, table.canvas, *spot)
    assert table.ask("game.ply > ply and game.moves[ply] == move")
    return taken


def measure(name, clicks):
    code = TABLE.format(**GAMES[name])
    with open_lab([code, BARE], run=False, timeout=180) as lab:
        lab.command("notebook:run-cell-and-select-next")
        table, bare = Table(lab), lab.page.locator("canvas.bare")
        spot = table.ask("board.locate(board.screen.choices.paths[move][-1])")
        timed_move(table, spot)  # by now the page has asked for any finer bitmap that it wants
        lab.page.locator(".jp-Cell .jp-InputPrompt").nth(1).click()
        lab.command("notebook:run-cell")

        ours, theirs, slow, ringed = [], [], [], []
        for _ in range(clicks):
            ours.append(timed_move(table, spot))
            bare.scroll_into_view_if_needed()
            theirs.append(timed_click(lab.page, bare, *spot))
        assert table.ask("(bare.width, bare.height) == (size.width, size.height)")

        lab.page.evaluate(SLOW_DOWN, LATENCY)
        for _ in range(max(clicks // 3, 1)):
            slow.append(timed_move(table, spot))
            ringed.append(lab.page.evaluate("window.ringed"))
        return table.ask("len(names)"), *map(median, (ours, theirs, ringed, slow))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(GAMES), help=", ".join(GAMES))
    parser.add_argument("--clicks", type=int, default=30)
    arguments = parser.parse_args()
    print(f"{'':42}{f'with {LATENCY} ms of latency':>24}")
    print(f"{'':10}{'cells':>6}{'table ms':>10}{'bare ms':>9}{'ratio':>7}", end="")
    print(f"{'ring ms':>14}{'paint ms':>10}")
    for name in arguments.games:
        cells, ours, theirs, ringed, slow = measure(name, arguments.clicks)
        print(f"{name:10}{cells:6}{ours:10.0f}{theirs:9.0f}{ours / theirs:7.2f}", end="")
        print(f"{ringed:14.0f}{slow:10.0f}")


if __name__ == "__main__":
    main()
