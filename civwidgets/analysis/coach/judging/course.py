"""The course of a game, as far as whoever asked for its review may know it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.game import Game, View, earlier_views, game_from
from civwidgets.core.history.record import Record
from civwidgets.core.history.seen import Past, from_start
from civwidgets.core.history.tree import History


class Course:
    """`states[n]` is the position at ply n, and `path[n]` is the move that led to it."""

    def __init__(self, source: Game | View) -> None:
        self.name, self.rules, self._options = (
            source.name,
            source.engine.rules,
            source.engine.options,
        )
        self.path: Sequence[Past]
        self._views: list[View] = []
        if isinstance(source, View) and self.rules.has_secrets:
            self.path, self._views = from_start(source.engine.past), list(earlier_views(source))
            self.states: list[Any] = [view.engine.node.state for view in self._views]
            self.seats = tuple(seat for seat in self.states[-1].seats if seat == source.seat)
        else:
            last: Any = source.engine.past if isinstance(source, View) else source.engine.node
            self.path = self._nodes = last.path()
            self.states = [node.state for node in self._nodes]
            self.seats = tuple(self.states[-1].seats)

    def view(self, ply: int, seat: Seat) -> View:
        """What one of its `seats` knew then."""
        if self._views:
            return self._views[ply]
        record = Record(self.rules, self._options, 0, False, History(self._nodes[ply]))
        return View(game_from(record), seat)

    def chooser(self, ply: int) -> Seat | None:
        """Who chose the move that was made at this ply. Nobody chooses a die or an edit."""
        seat = self.path[ply + 1].seat
        return None if seat is None or isinstance(self.states[ply].steps[-1], Chance) else seat
