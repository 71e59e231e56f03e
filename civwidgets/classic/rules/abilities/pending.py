"""Something announced waits on the stack, where a response can cancel it."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass

from civwidgets.classic.model.events import Cancelled
from civwidgets.classic.model.state import Play, State
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto

RESPONSES = Rule(
    "cards.responses",
    "Responding out of turn",
    "Before a culture event, a resource ability, a city action or a figure's step takes effect, "
    "each rival in turn may respond or `pass`. A rival is asked if, for all the others know, they "
    "could respond. A response can be answered too. What is cancelled stays spent and used.",
)


@dataclass(frozen=True, eq=False, repr=False)
class Pending(Auto[State]):
    """Something announced, which waits under the rivals' responses and can be cancelled."""

    seat: Seat

    @abstractmethod
    def describe(self, state: State) -> str:
        """As it follows "respond to", such as "Rome's harvest of silk"."""

    def cancelled(self, state: State) -> None:
        """What happens in its place."""


def pending(state: State) -> Pending:
    """What the responses now being asked for would answer."""
    found: Pending = next(s for s in reversed(state.steps) if Pending in type(s).__mro__)
    return found


def withdraw(state: State) -> Pending:
    """Take the pending step off the stack, with the questions about it."""
    found: Pending = pending(state)
    at = max(n for n, waiting in enumerate(state.steps) if waiting is found)
    del state.steps[at:]
    return found


def cancel(state: State, play: Play) -> None:
    """Stop what is pending by this play. What was paid for it stays spent."""
    found = withdraw(state)
    says = "{card:title} cancels {stopped}."
    state.tell(Cancelled(play.seat, RESPONSES, says, play.card, (found.seat,), stopped=found))
    found.cancelled(state)
