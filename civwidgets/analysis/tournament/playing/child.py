"""The process in which bots run. It plays the games that it is sent, and may die in any of them.

Ending a process is the only way to stop every kind of endless loop, and it leaves nothing behind.
"""

from __future__ import annotations

import faulthandler
import os
import pickle
import signal
import sys
import threading
import time

from civwidgets.core import registry
from civwidgets.core.errors import worded

from .clock import Clock
from .referee import Match, referee

READY = b"ready for games\n"
_OUT_OF_TIME = 124  # an exit code, as that of the `timeout` command
_TICK = 0.25  # seconds; even a very busy machine gives a running bot some time in so long
_IDLE_SHARE = 0.01  # of a tick; a bot that works for less is waiting
_GRACE = 10  # seconds on the wall, where no alarm goes by processor time
_IDLE_TICKS = 40  # with no game to play, after which the process ends


class _DeadlyClock(Clock):
    """Its alarm needs no Python to run, so it also stops one long call such as `9**9**9`."""

    def set_alarm(self, seconds: float) -> None:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, seconds)
        elif seconds:  # Windows has no alarm by processor time, so this leaves room for load
            faulthandler.dump_traceback_later(10 * seconds + _GRACE, file=2, exit=True)
        else:
            faulthandler.cancel_dump_traceback_later()


def ran_out_of_time(exit_code: int) -> bool:
    """Whether the process was ended by its watch or its alarm. That of `faulthandler` gives 1."""
    return exit_code in (_OUT_OF_TIME, 1 if sys.platform == "win32" else -signal.SIGPROF)


def _work_of_other_threads() -> float:
    return time.process_time() - time.thread_time()


class _Child:
    def __init__(self) -> None:
        # The pipes move aside, so that a bot's `print` and `input` cannot touch them.
        self._matches, self._reports = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        for stream in range(3):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # an interrupt is for the parent to act on
        if sys.platform != "win32":
            signal.signal(signal.SIGPROF, signal.SIG_DFL)
            # A bot's own process must not hold the pipe open, or our death would go unseen.
            os.register_at_fork(after_in_child=self._reports.close)
        self._clock: Clock | None = None
        self._sent = 0
        self._sending = threading.Lock()

    def _send(self, message: object) -> None:
        with self._sending:
            self._sent += 1
            self._reports.write(pickle.dumps(message))
            self._reports.flush()

    def _watch(self) -> None:
        """Charge a bot that sleeps or waits. Ticks are counted, so a suspended machine is free."""
        idle = 0
        while True:
            sent, worked = self._sent, _work_of_other_threads()
            time.sleep(_TICK)
            with self._sending:  # so that the blame cannot pass to the other seat meanwhile
                clock = self._clock
                idle = 0 if clock else idle + 1
                if idle == _IDLE_TICKS:
                    os._exit(0)
                worked = _work_of_other_threads() - worked
                if clock and sent == self._sent and worked < _IDLE_SHARE * _TICK:
                    clock.charge(_TICK)
                if clock and clock.is_up:
                    os._exit(_OUT_OF_TIME)

    def serve(self) -> None:
        threading.Thread(target=self._watch, daemon=True).start()
        self._reports.write(b"\n" + READY)
        self._reports.flush()
        # A thread that a bot has left running would go on into other bots' games.
        while threading.active_count() == 2 and self._matches.peek(1):
            match: Match = pickle.load(self._matches)
            self._clock = _DeadlyClock(match.limits)
            try:
                registry.parts(match.setting.game).greedy  # noqa: B018 - imported on no bot's time
                self._send(referee(match, self._clock, self._send))
            except Exception as error:
                self._send(worded(error))
            self._clock = None


def main() -> None:
    """Play until the parent closes the pipe."""
    try:
        _Child().serve()
    finally:
        os._exit(0)  # without waiting for a bot's threads
