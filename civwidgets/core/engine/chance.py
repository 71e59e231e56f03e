"""Where the outcomes of one move come from: the user's list first, then the seed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import count, join, quote

from .state import BaseState, Seat
from .steps import Chance

Outcome = tuple[str, str]  # the stream, and what came up
Loaded = Mapping[tuple[str, int], str]  # a lesson's outcomes, by stream and count


def pick(seed: int, stream: str, number: int, size: int) -> int:
    """A hash, not a generator: the same on every Python, with no state to copy."""
    digest = blake2b(f"{seed}/{stream}/{number}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) % size


class Dice:
    __slots__ = ("ask", "loaded", "mover", "outcomes", "rigged", "seed")

    def __init__(
        self, seed: int, ask: bool = False, rigged: Sequence[str] = (), loaded: Loaded | None = None
    ) -> None:
        self.seed, self.ask, self.rigged, self.loaded = seed, ask, rigged, loaded
        self.outcomes: tuple[Outcome, ...] = ()
        self.mover: Seat | None = None  # whose move it is that rolls or draws

    def resolve(self, state: BaseState, step: Chance[Any]) -> str | None:
        """The step's outcome, or None if its seat must be asked."""
        possible = step.outcomes(state)
        if self.rigged:
            outcome = self._next_rigged(state, step, possible)
        elif self.ask and step.on_the_table(state) and not step.is_certain(state):
            return None
        elif possible[0] == possible[-1] and len(set(possible)) == 1:
            outcome = possible[0]
        else:
            number = state.draws.get(step.stream, 0)
            outcome = possible[pick(self.seed, step.stream, number, len(possible))]
            if self.loaded and (fixed := self.loaded.get((step.stream, number))):
                fixed = step.outcome_called(state, fixed)
                outcome = fixed if fixed in possible else outcome
        self.outcomes += ((step.stream, outcome),)
        return outcome

    def _next_rigged(self, state: BaseState, step: Chance[Any], possible: Sequence[str]) -> str:
        """It may be anything that the drawing seat, or else the mover, cannot rule out."""
        wanted, mover = self.rigged[0], step.seat if self.mover is None else self.mover
        if wanted not in possible:
            wanted = step.outcome_called(state, wanted)
        if wanted not in possible:
            seat = next((s for s in (step.seat, mover) if wanted in step.options(state, s)), None)
            if seat is not None:
                step.arrange(state, wanted, seat, self.seed)
            elif step.is_certain(state) or len(step.options(state, mover)) == 1:
                return possible[0]  # and `wanted` is for a later one
            else:
                raise CivError(
                    f"{quote(wanted)} cannot come up here ({step.prompt(state)}). "
                    f"It can be {join(step.options(state, mover), 'or')}."
                )
        self.rigged = self.rigged[1:]
        return wanted

    def check_all_used(self, spare: int = 0) -> None:
        """Raise if more than `spare` of the rigged outcomes are left over."""
        if len(self.rigged) > spare:
            used = count(len(self.outcomes), "roll or draw", "rolls or draws")
            raise CivError(
                f"This move made {used}, so it has no use for {join(map(quote, self.rigged))}."
            )
