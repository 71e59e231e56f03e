"""Who asks a question about a position, and so what the answer may rest on."""

from __future__ import annotations

from ..core.errors import CivError
from ..core.game import View, game_of
from ..core.position import find_seat


def view_for(game: object, seat: object = None) -> View:
    """A seat's view of a game, a board or a view.

    By default it is the seat to move, a board's viewer, or the view's own.
    """
    played = game_of(game, "That")
    if isinstance(played, View):
        state, own = played._node.state, played.seat
        if seat is None or find_seat(state, seat, played._rules.vocabulary) == own:
            return played
        raise CivError("A view answers for its own seat only. Leave seat out, or pass the game.")
    with played._lock:
        if seat is None:
            seat = getattr(game, "viewer", played.to_move)
        return View(played, played._node.state.turn if seat is None else played._seat(seat))
