"""Plays a game in this very process, for JupyterLite, which can start no other."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any

from civwidgets.core.errors import _PACKAGE

from .clock import Clock, OutOfTime
from .referee import Match, Outcome, referee

_TOOL = 4  # one of the ids that Python does not set aside for a debugger or a profiler


def play_here(match: Match) -> Outcome:
    """It needs Python 3.12, as every Pyodide that runs this package has."""
    clock = Clock(match.limits)
    with _watching(clock):
        return referee(match, clock, interrupts=(KeyboardInterrupt,))


@contextmanager
def _watching(clock: Clock) -> Iterator[None]:
    """Once time is up, each line of a bot raises, so even its handlers cannot go on.

    A trace function would not do, as Python removes one that has raised.
    """
    monitoring: Any = vars(sys)["monitoring"]
    events = monitoring.events
    ours = (_PACKAGE, contextmanager.__code__.co_filename)  # which must run to stop the clock

    def check(code: CodeType, *where: int) -> object:
        if code.co_filename.startswith(ours):
            return monitoring.DISABLE
        if clock.is_up:
            raise OutOfTime
        return None

    monitoring.use_tool_id(_TOOL, "civwidgets")
    try:
        for event in events.LINE, events.JUMP:
            monitoring.register_callback(_TOOL, event, check)
        monitoring.set_events(_TOOL, events.LINE | events.JUMP)
        yield
    finally:
        monitoring.set_events(_TOOL, 0)
        monitoring.free_tool_id(_TOOL)
