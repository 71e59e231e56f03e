"""How much of a game the people at a board may be shown."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import Game, View, game_of
from civwidgets.core.text.notation import judge


def judge_in_view(view: View, move: object) -> Action | Refusal:
    """Read a move of the seat whose view this is, with no help from what it cannot see."""
    engine = view.engine
    return judge(engine.rules, replace(engine.dealt(Random(0)), legal=engine.node.legal), move)


def covered(onlookers: View, seat: Seat, moves: Sequence[Action]) -> View:
    """A seat's view with its own secrets face down too, in which it has only these moves."""
    engine = onlookers.engine
    view = View.__new__(View)
    node = replace(engine.node, legal=tuple(moves))
    object.__setattr__(view, "engine", engine._replace(seat=seat, node=node))
    return view


def side_of(thing: object) -> Seat | None:
    """The side that a board or a lesson shows, which is `ONLOOKER` behind the curtain."""
    return getattr(getattr(thing, "board", thing), "_side", None)


def keeps_secrets(game: Game) -> bool:
    """Whether it has secrets that still matter, whichever position is being looked at.

    They do until both the main line and the current line have been played to the end.
    """
    history = game.engine.history
    if not game.engine.rules.has_secrets:
        return False
    main = history.line[0]
    while following := history.children.get(main):
        main = following[0]
    return not (main.state.result and history.line[-1].state.result)


def in_sight(thing: object, asker: str) -> Game | View:
    """A game or a view itself. For a board or a lesson, its side while the game keeps secrets."""
    game = game_of(thing, asker)
    if isinstance(game, View):
        return game
    with game.engine.lock:
        side = side_of(thing)
        return View(game, side) if side is not None and keeps_secrets(game) else game
