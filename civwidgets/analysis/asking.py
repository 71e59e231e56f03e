"""Who asks a question about a position, and so what the answer may rest on."""

from __future__ import annotations

from ..core.errors import CivError
from ..core.game import Game, View
from ..core.names import quote
from ..core.position import find_seat


def view_for(game: object, seat: object = None) -> View:
    """A seat's view of a game, a board or a view.

    By default it is the seat to move, a board's viewer, or the view's own.
    """
    if isinstance(game, View):
        if seat is None or find_seat(game._node.state, seat, game._rules.vocabulary) == game.seat:
            return game
        raise CivError("A view answers for its own seat only. Leave seat out, or pass the game.")
    played = getattr(game, "game", game)
    if not isinstance(played, Game):
        raise CivError(f"That takes a Game, a Board or a view, not {quote(game)}.")
    with played._lock:
        if seat is None:
            seat = getattr(game, "viewer", played.to_move)
        return View(played, played._node.state.turn if seat is None else played._seat(seat))
