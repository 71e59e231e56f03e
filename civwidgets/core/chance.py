"""Where the outcomes of one move come from: the user's list first, then the seed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any

from .errors import CivError
from .names import count, join, quote
from .state import BaseState
from .steps import Chance

Outcome = tuple[str, str]  # the stream, and what came up
Loaded = Mapping[tuple[str, int], str]  # a lesson's outcomes, by stream and count


def pick(seed: int, stream: str, number: int, size: int) -> int:
    """A hash, not a generator: the same on every Python, with no state to copy."""
    digest = blake2b(f"{seed}/{stream}/{number}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) % size


class Dice:
    __slots__ = ("ask", "loaded", "outcomes", "rigged", "seed")

    def __init__(
        self, seed: int, ask: bool = False, rigged: Sequence[str] = (), loaded: Loaded | None = None
    ) -> None:
        self.seed, self.ask, self.rigged, self.loaded = seed, ask, rigged, loaded
        self.outcomes: tuple[Outcome, ...] = ()

    def resolve(self, state: BaseState, step: Chance[Any]) -> str | None:
        """The step's outcome, or None if its seat must be asked."""
        possible = step.outcomes(state)
        certain = len(set(possible)) == 1
        if self.rigged and self.rigged[0] in possible:
            outcome, self.rigged = self.rigged[0], self.rigged[1:]
        elif certain:
            outcome = possible[0]
        elif self.rigged:
            raise CivError(
                f"{quote(self.rigged[0])} cannot come up here ({step.prompt(state)}). "
                f"It can be {join(dict.fromkeys(possible), 'or')}."
            )
        elif self.ask and step.on_the_table(state):
            return None
        else:
            number = state.draws.get(step.stream, 0)
            outcome = possible[pick(self.seed, step.stream, number, len(possible))]
            if self.loaded and self.loaded.get((step.stream, number)) in possible:
                outcome = self.loaded[step.stream, number]
        self.outcomes += ((step.stream, outcome),)
        return outcome

    def check_all_used(self, spare: int = 0) -> None:
        if len(self.rigged) > spare:
            used = count(len(self.outcomes), "roll or draw", "rolls or draws")
            raise CivError(
                f"This move made {used}, so it has no use for {join(map(quote, self.rigged))}."
            )
