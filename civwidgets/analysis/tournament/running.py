"""Plays the games that a tournament still lacks, here or on an executor."""

from __future__ import annotations

import sys
import uuid
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from civwidgets.analysis.progress import progress_bar
from civwidgets.analysis.simulation.executors import StopError, read_executor, share_out
from civwidgets.analysis.simulation.trials import Setting
from civwidgets.core.text.names import flag

from .entrants import Field
from .playing.browser import play_here
from .playing.clock import Limits
from .playing.copies import CannotPlayError
from .playing.processes import end_run, play_apart
from .playing.referee import Match, Outcome
from .schedule import Schedule

IN_BROWSER = sys.platform == "emscripten"


class Plan(NamedTuple):
    """All that decides a tournament's games."""

    field: Field
    setting: Setting
    limits: Limits
    schedule: Schedule

    def match(self, number: int) -> Match:
        """One game, with only its own two bots."""
        deal, seated = self.schedule.fixture(number)
        entrants = tuple(self.field.entrants[bot] for bot in seated)
        return Match(number, deal, entrants, self.setting, self.limits)


def play_the_rest(
    plan: Plan, played: dict[int, Outcome], executor: object, progress: object
) -> None:
    """Add each game to `played` as it ends, so that an interrupt loses none."""
    pool = None if executor is None else read_executor(executor)
    run, total, hidden = uuid.uuid4().hex, plan.schedule.games, not flag(progress, "progress")
    job: Callable[[Match], Outcome] = play_here if IN_BROWSER else partial(play_apart, run)
    matches = (plan.match(number) for number in range(total) if number not in played)

    with progress_bar(total=total, initial=len(played), unit="game", disable=hidden) as bar:

        def keep(outcome: Outcome) -> None:
            moves = tuple(map(sys.intern, outcome.trial.moves))  # the same few, in every game
            played[outcome.number] = outcome._replace(trial=outcome.trial._replace(moves=moves))
            bar.update(len(played) - bar.n)

        try:
            if pool is None:
                for match in matches:
                    keep(job(match))
            else:
                share_out(pool, job, matches, keep)
        except CannotPlayError as error:
            raise StopError(str(error)) from None
        finally:
            end_run(run)
