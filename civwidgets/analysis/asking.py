"""Who asks a question about a position, and so what the answer may rest on."""

from __future__ import annotations

from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import View, game_of
from civwidgets.core.history.position import find_seat
from civwidgets.core.history.sight import side_of


def view_for(game: object, seat: object = None) -> View:
    """A seat's view of a game, a board or a view.

    By default it is the seat to move, a board's viewer, or the view's own. Behind a board's
    curtain it is an onlooker.
    """
    played = game_of(game, "That")
    if isinstance(played, View):
        state, own = played.engine.node.state, played.seat
        if seat is None or find_seat(state, seat, played.engine.rules.vocabulary_in(state)) == own:
            return played
        raise CivError("A view answers for its own seat only. Leave seat out, or pass the game.")
    with played.engine.lock:
        if seat is not None:
            return played.view(played.engine.seat_of(seat))
        seats = side_of(game), played.to_move, played.engine.node.state.turn
        return View(played, next(each for each in seats if each is not None))


def acting_seat(view: View) -> Seat:
    """Whose reach and threats a view shows. An onlooker has none, so gets the seat to move's."""
    return (view.to_move or 0) if view.seat == ONLOOKER else view.seat
