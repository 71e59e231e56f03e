"""Judges a game a piece at a time."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from random import Random
from threading import Lock

from civwidgets.analysis.coach.plans import lines_for, plan_of
from civwidgets.bots.search.strategy import Budget, searcher
from civwidgets.core.engine.events import Fought
from civwidgets.core.engine.state import Seat

from .course import Course
from .runs import Run, runs
from .verdicts import Stroke, Turn


def judge_turn(course: Course, played: Sequence[Run]) -> Turn:
    """By its first run."""
    run, search = played[0], searcher(course.name)
    view = course.view(run.plies[0], run.seat)
    others = [[move] for move in search.candidates(view, Random(0))[:4]]
    lines = lines_for(view, [run.moves, *others], Budget(search.LEVELS[-1].positions / 8), 0)
    own, best = lines[0], max(lines, key=lambda line: line.value)
    plan, state = plan_of(view, own, [best, own]), view.engine.node.state
    return Turn(
        seat=run.seat,
        round=run.round,
        ply=run.plies[0],
        end=run.end,
        title=plan.title.lower(),
        text=f"{state.name(run.seat)} played {run.moves[0]}.",
        to_seat=f"You played {run.moves[0]}.",
        best=best.chance,
        chance=own.chance,
        played=plan,
        better=None if best is own else plan_of(view, best, [best, own]),
        rule=state.steps[-1].rule.id,
    )


class Work:
    """`found` may be read at any time, from any thread."""

    def __init__(self, course: Course, seats: Sequence[Seat]) -> None:
        self._course, self._lock = course, Lock()
        turns = [list(it) for s in seats for _, it in groupby(runs(course, s), lambda r: r.round)]
        self._jobs = sorted(turns, key=lambda turn: turn[0].plies)
        self.found: tuple[tuple[Turn, ...], tuple[Stroke, ...]] = (), ()
        self.progress = 0, len(self._jobs)

    def step(self) -> bool:
        """Do one piece, and give whether more is left."""
        with self._lock:
            done, of = self.progress
            if done < of:
                job, (turns, luck) = self._jobs[done], self.found
                self.found = (*turns, judge_turn(self._course, job)), (*luck, *self._luck(job))
                self.progress = done + 1, of
            return done + 1 < of

    def _luck(self, job: Sequence[Run]) -> list[Stroke]:
        course, found, wins = self._course, [], searcher(self._course.name).WINS
        for run in job:
            for entry in course.path[run.end].news:
                if isinstance(entry.event, Fought):
                    old, new = (wins.chances(course.states[n]) for n in (run.plies[0], run.end))
                    swing = new[run.seat] - old[run.seat]
                    found.append(
                        Stroke(
                            seat=run.seat,
                            round=run.round,
                            ply=run.plies[-1],
                            end=run.end,
                            title="good luck: won a fight" if swing > 0 else "bad luck: a fight",
                            text=entry.text,
                            to_seat=entry.text,
                            swing=swing,
                            spaces=(entry.event.space,),
                        )
                    )
        return found
