"""The bots' time in one game. It is processor time, so a busy machine costs a bot nothing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from time import process_time
from typing import NamedTuple

from civwidgets.core.engine.state import Seat


class Limits(NamedTuple):
    """What a bot is allowed, in seconds, and how long a game may go on."""

    move: float
    game: float
    loading: float
    rounds: int

    def overrun(self, loading: bool, running_low: bool) -> str:
        """The cause of a forfeit on time."""
        if loading:
            return f"It took more than {self.loading:g} s to load."
        if running_low:
            return f"It ran over its time of {self.game:g} s for the whole game."
        return f"It ran over its time of {self.move:g} s for one move."


class OutOfTime(BaseException):
    """Not an Exception, so that it passes through most of a bot's own handlers."""


class Clock:
    """It notices an overrun once the bot returns. Its subclasses stop a bot that does not."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._left = [limits.game, limits.game]
        self._deadline: float | None = None
        self._waited = 0.0

    def now(self) -> float:
        """Seconds of work, and of any waiting that has been charged."""
        return process_time() + self._waited

    def charge(self, seconds: float) -> None:
        """Count time in which the bot waited, and so used no processor."""
        self._waited += seconds

    @property
    def is_up(self) -> bool:
        """Whether a bot is thinking, and should have finished."""
        deadline = self._deadline
        return deadline is not None and self.now() >= deadline

    def is_running_low(self, seat: Seat) -> bool:
        """Whether it has less time left for the game than a move may take."""
        return self._left[seat] < self._limits.move

    def set_alarm(self, seconds: float) -> None:
        """A bot begins to think, and has so long. With 0 it has finished."""

    @contextmanager
    def running(self, seat: Seat, loading: bool = False) -> Iterator[None]:
        """Time one move, or the loading of a bot. It raises OutOfTime."""
        allowed = self._limits.loading if loading else min(self._limits.move, self._left[seat])
        began = self.now()
        self.set_alarm(allowed)
        self._deadline = began + allowed
        try:
            yield
        finally:
            self._deadline = None
            self.set_alarm(0)
            used = self.now() - began
            if not loading:
                self._left[seat] -= used
            if used >= allowed:
                raise OutOfTime
