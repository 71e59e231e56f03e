"""What a move would do, as far as that is certain. It stops short of every die and draw."""

from __future__ import annotations

from typing import Any, NamedTuple, TypeVar

from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.events import Event
from civwidgets.core.engine.runner import answer
from civwidgets.core.engine.steps import Auto, Chance
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.focus.science import AdvanceDial, Upgrade
from civwidgets.dawn.rules.rounds import Round, Turn
from civwidgets.dawn.rules.upkeep import review
from civwidgets.dawn.rules.victory import CheckVictory

E = TypeVar("E", bound=Event)


class Outlook(NamedTuple):
    """The position after a move, up to the next choice, die or turn."""

    state: State

    @property
    def step(self) -> Any:
        """What would come next."""
        return self.state.steps[-1]

    @property
    def ends_turn(self) -> bool:
        """Whether the player in turn would have nothing more to do."""
        return isinstance(self.step, Turn | Round)

    def events(self, kind: type[E]) -> list[E]:
        """Those of one kind that would happen on the way."""
        return [entry.event for entry in self.state.news if isinstance(entry.event, kind)]


def look_ahead(state: State, move: Action) -> Outlook:
    """Make a legal move on a copy, with all that follows from it unasked."""
    after = state.copy()
    answer(after, move)
    while True:
        step = after.steps[-1]
        if after.changed:
            seats, after.changed = after.changed, 0
            review(after, seats)
        elif isinstance(step, Chance | Turn | Round | CheckVictory):
            return Outlook(after)
        elif isinstance(step, Auto):
            after.steps.pop().run(after)
        elif len(legal := step.actions(after)) == 1:
            answer(after, legal[0], forced=True)
        else:
            return Outlook(after)


def turn_of_dial(state: State, step: AdvanceDial) -> tuple[int, list[int]]:
    """Where the tech dial would stop, and the level of each card that it would give."""
    after = state.copy()
    after.steps.clear()
    step.finish(after, forced=False)
    levels = [it.level for it in reversed(after.steps) if isinstance(it, Upgrade)]
    return after.players[step.seat].tech, levels
