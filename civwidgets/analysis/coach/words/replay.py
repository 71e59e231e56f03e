"""Plays a few moves from a seat's view, to see what they do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from civwidgets.bots.search.planner import UNROLLED
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import PASS, Action
from civwidgets.core.engine.events import Event
from civwidgets.core.engine.runner import advance
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance, S
from civwidgets.core.game import View

E = TypeVar("E", bound=Event)


def stage(state: Any) -> tuple[int, str]:
    """The round and, in a game that has them, the phase."""
    return state.round, getattr(state, "phase", "")


@dataclass(frozen=True)
class Replay(Generic[S]):
    """The states are of a made-up deal, so what the seat cannot see in them must not be told."""

    rules: Ruleset[S]
    seat: Seat
    steps: tuple[tuple[S, Action], ...]  # each move, with the state that it is made in
    events: tuple[Event, ...]
    after: S
    next_moves: Sequence[Action] = ()  # with which the seat could go on, and still foresee it

    @property
    def before(self) -> S:
        """The state in which the first move is made."""
        return self.steps[0][0]

    def own(self, kind: type[E]) -> list[E]:
        """The seat's own events of a kind."""
        return [it for it in self.events if isinstance(it, kind) and it.seat == self.seat]


def events_in(state: Any, seat: Seat) -> list[Event]:
    """Those of the move that led to this state, as the seat saw them."""
    return [event for entry in state.news if (event := entry.seen_by(seat).event)]


def replay(view: View, moves: Sequence[Action], far_enough: Callable[[Any], bool]) -> Replay[Any]:
    """As far as a die, a draw, another seat's choice or the next phase. Nobody responds."""
    rules, seat, node = view.engine.rules, view.seat, view.engine.dealt(Random(0))
    state, legal = node.state, view.legal_actions()
    steps, events = [], []
    for move in moves:
        if move not in legal or state.steps[-1].seat != seat or isinstance(state.steps[-1], Chance):
            break
        steps.append((state, move))
        state, legal = advance(rules, state, move, UNROLLED)
        events += events_in(state, seat)
        while PASS in legal and state.steps[-1].response and state.steps[-1].seat != seat:
            state, legal = advance(rules, state, PASS, UNROLLED)
            events += events_in(state, seat)
        if stage(state) != stage(node.state) or far_enough(state):
            break
    asked = None if state.result or stage(state) != stage(node.state) else state.steps[-1]
    goes_on = asked is not None and asked.seat == seat and not isinstance(asked, Chance)
    return Replay(rules, seat, tuple(steps), tuple(events), state, legal if goes_on else ())
