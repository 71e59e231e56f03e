"""The course of a game, as far as whoever asked for its review may know it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.game import Game, View, earlier_views, game_from
from civwidgets.core.history.record import Record
from civwidgets.core.history.seen import Past, from_start
from civwidgets.core.history.tree import History, Node


def _whose_turn(state: Any) -> Seat | None:
    """Where a turn has phases, all the seats share it."""
    return None if hasattr(state, "phase") else state.turn


class Course:
    """`states[n]` is the position at ply n, and `path[n]` is the move that led to it.

    `seats` are those whose views can be had.
    """

    def __init__(self, source: Game | View) -> None:
        engine = source.engine
        self.name, self.rules, self._options = source.name, engine.rules, engine.options
        self.path: Sequence[Past]
        self._views: list[View] = []
        if isinstance(source, View) and self.rules.has_secrets:
            self.path, self._views = from_start(source.engine.past), list(earlier_views(source))
            self.states: list[Any] = [view.engine.node.state for view in self._views]
            self.seats = tuple(seat for seat in self.states[-1].seats if seat == source.seat)
        else:
            last: Any = source.engine.past if isinstance(source, View) else engine.node
            self.path = self._nodes = last.path()
            self.states = [node.state for node in self._nodes]
            self.seats = tuple(self.states[-1].seats)

    @cached_property
    def turn_starts(self) -> list[int]:
        """The plies at which a turn begins, and the last one. There are none during setup.

        In between, a standing would count costs that are paid without the gains that are to come.
        """
        plies, before = [], None
        for ply, state in enumerate(self.states):
            turn = state.round, _whose_turn(state)
            if state.round and (turn != before or ply == len(self.states) - 1):
                plies.append(ply)
            before = turn
        return plies

    def starts_of(self, seat: Seat) -> dict[int, int]:
        """By round, the ply at which the seat's own turn begins."""
        found: dict[int, int] = {}
        for ply in self.turn_starts:
            if _whose_turn(self.states[ply]) in (None, seat):
                found.setdefault(self.states[ply].round, ply)
        return found

    def view(self, ply: int, seat: Seat) -> View:
        """What one of its `seats` knew then."""
        return self._views[ply] if self._views else self.view_at(self._nodes[ply], seat)

    def view_at(self, node: Node, seat: Seat) -> View:
        """A seat's view of any position under this game's rules."""
        return View(game_from(Record(self.rules, self._options, 0, False, History(node))), seat)

    def chooser(self, ply: int) -> Seat | None:
        """Who chose the move that was made at this ply. Nobody chooses a die or an edit."""
        seat = self.path[ply + 1].seat
        return None if seat is None or isinstance(self.states[ply].steps[-1], Chance) else seat
