"""Small tables of the 2010 game, set up at a phase."""

from tests.widgets import page

MAP = """
G F  Mi D G G  G G G
F G@ Fw G G G@ F G {third}
D Mn G  G G G  M G G
G G  G  G G G  G G G
"""


def table(play, phase, rome=None, china=None, egypt=None, figures=(), **options):
    """Rome is to move. Each player is given as fields to set. Egypt plays only if it is given."""
    players = ["Rome", "China"] if egypt is None else ["Rome", "China", "Egypt"]
    layout = MAP.format(third="G" if egypt is None else "G@")
    board = play(players, "classic", map=layout, **options)
    with board.game.edit() as position:
        for player, fields in zip(position.players, (rome, china, egypt), strict=False):
            for field, value in (fields or {}).items():
                setattr(player, field, value)
        for figure in figures:
            position.place(*figure)
        position.begin(phase, "Rome")
    return board


def by_hand(board, move):
    """Make a move as its button would. A phase is ended even if a city has not acted."""
    ply = board.game.ply
    page.send(board, {"do": "play", "move": move, "ply": ply})
    if move == "done" and "Go ahead" in page.buttons(board, "cw-notice"):
        page.press(board, "Go ahead")
    assert board.game.ply > ply, page.text(board, "cw-notice")


def stage(board):
    return page.text(board, "cw-at-stage")
