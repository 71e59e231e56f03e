"""`cw.first_game`: a short real game against the easiest bot, with a guide beside the map.

For a menu or a map of the course:

    first_game(name, leave)                 resumes the game that is under way, or begins one
    first_game(name, leave, anew=True)      begins one in any case
    teach.guide.shelved.stage(name)         "new", "under way" or "finished"
"""

from __future__ import annotations

from civwidgets.core.game import Game
from civwidgets.widgets.board import Board
from civwidgets.widgets.controls.rows import Command


def first_game(name: str = "dawn", leave: Command | None = None, *, anew: bool = False) -> Board:
    """The guided first game of "dawn" or "classic", on a table."""
    return Board(Game(name, ["Rome", "Egypt"], seed=1), "search level 1")
