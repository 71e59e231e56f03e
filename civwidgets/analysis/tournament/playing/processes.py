"""Hands a game to a child process, and puts the game together if a bot ends that process."""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from civwidgets.analysis.simulation.trials import trial_of

from . import child
from .copies import CannotPlayError
from .referee import Match, Outcome, Progress

# Not by PYTHONPATH, which cannot hold a colon. A Mac has one for each slash in a folder's name.
_START = f"""
import sys
sys.path[:], sys.argv[1:] = sys.argv[1:], []
from {child.__name__} import main
main()
"""
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # so that a bot finds a set in the same order everywhere
    "OMP_NUM_THREADS": "1",  # a library's idle threads would spin on a bot's time
    "OPENBLAS_NUM_THREADS": "1",
    "MPLBACKEND": "agg",  # a bot's plot opens no window
}


class _Process:
    """Not one of `multiprocessing`, which a Dask worker may not start."""

    def __init__(self) -> None:
        try:
            self._popen = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, *map(os.path.abspath, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env={**os.environ, **_ENVIRONMENT},
                start_new_session=True,
            )
        except OSError as error:
            raise CannotPlayError(f"No process can be started for the bots: {error}.") from None
        assert self._popen.stdin is not None
        assert self._popen.stdout is not None
        self._matches, self._reports = self._popen.stdin, self._popen.stdout
        self._ready = False
        self.ended = False

    def _wait_until_ready(self) -> None:
        said = b""
        while (line := self._reports.readline()) != child.READY:
            if not line:
                last = said.decode(errors="replace").strip()[-300:]
                raise CannotPlayError(f"The process for the bots did not start: {last}")
            said += line
        self._ready = True

    def play(self, match: Match) -> Outcome | None:
        """None if the process had gone before any bot ran."""
        if not self._ready:
            self._wait_until_ready()
        steps: list[Progress] = []
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            self._matches.write(pickle.dumps(match))
            self._matches.flush()
            while isinstance(message := pickle.load(self._reports), Progress):
                steps.append(message)
            if isinstance(message, Outcome):
                return message
            raise CannotPlayError(f"Game {match.number} could not be played. {message}")
        with suppress(subprocess.TimeoutExpired):
            self._popen.wait(5)  # for its own exit code
        self.end()
        return _lost(match, steps, self._popen.returncode) if steps else None

    def is_gone(self) -> bool:
        """Whether it has ended. If so, it is cleared away."""
        if self._popen.poll() is not None:
            self.end()
        return self.ended

    def end(self) -> None:
        """End it, with any process that a bot has started."""
        if self.ended:
            return
        self.ended = True
        with suppress(OSError):
            if sys.platform == "win32":
                self._popen.kill()
            else:
                os.killpg(self._popen.pid, signal.SIGKILL)
        self._popen.wait()
        self._reports.close()
        with suppress(OSError):
            self._matches.close()


def _lost(match: Match, steps: list[Progress], code: int) -> Outcome:
    """The game up to the end of its process, forfeited by the bot that was running."""
    game, last = match.setting.start(match.deal), steps[-1]
    for step in steps:
        if step.last_move:
            game.play(step.last_move)
    if child.ran_out_of_time(code):
        cause = match.limits.overrun(last.loading, last.running_low)
    else:
        how = f"signal {-code}" if code < 0 else f"exit code {code}"
        cause = f"It ended the process that it ran in, with {how}."
    return Outcome(match.number, trial_of(game, match.deal, cause), last.seat)


# Processes that wait for another game, as starting one takes longer than most games. They are
# kept by their parent, since a forked worker inherits this, and by the run that they belong to.
_waiting: dict[tuple[int, str], list[_Process]] = {}
_lock = threading.Lock()


def play_apart(run: str, match: Match) -> Outcome:
    """Play one game of a run, from any thread of any process."""
    key = os.getpid(), run
    with _lock:
        waiting = _waiting.get(key)
        kept = waiting.pop() if waiting else None
    if not kept:
        _clear_away()
    process = kept or _Process()
    try:
        outcome = process.play(match)
    except BaseException:
        process.end()
        raise
    if outcome is None:
        if not kept:
            raise CannotPlayError("The process for the bots ended before a game began.")
        return play_apart(run, match)
    if not process.ended:
        with _lock:
            _waiting.setdefault(key, []).append(process)
    return outcome


def _clear_away() -> None:
    """A worker is never told that a run is over, and its processes end by themselves."""
    with _lock:
        for key, waiting in list(_waiting.items()):
            if key[0] == os.getpid() and all(process.is_gone() for process in waiting):
                del _waiting[key]


def end_run(run: str) -> None:
    """End the processes that wait for another game of this run."""
    with _lock:
        waiting = _waiting.pop((os.getpid(), run), [])
    for process in waiting:
        process.end()
