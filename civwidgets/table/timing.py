"""Work for later, on the kernel's event loop. A plain script has no loop, and does it at once."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

_THREADS = sys.platform != "emscripten"
_TO_PAINT = 0.1  # seconds


def live() -> bool:
    """Whether an event loop is running, as in a kernel."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


class Later:
    """One pending call. Setting it again replaces the one before."""

    def __init__(self, call: Callable[[], None]) -> None:
        self._call = call
        self._handle: asyncio.TimerHandle | None = None

    @property
    def pending(self) -> bool:
        """Whether the call is still to come."""
        return self._handle is not None

    def set(self, delay: float) -> None:
        """Make the call after so many seconds, or at once where there is no loop."""
        self.cancel()
        if live():
            self._handle = asyncio.get_running_loop().call_later(delay, self.flush)
        else:
            self._call()

    def cancel(self) -> None:
        """Drop the pending call, if there is one."""
        if self._handle:
            self._handle.cancel()
        self._handle = None

    def flush(self) -> None:
        """Make the pending call now, if there is one."""
        if self.pending:
            self.cancel()
            self._call()


class Background:
    """One long calculation on another thread, so that clicks are still answered.

    It must read nothing that can change. Starting another drops the result of the one before.
    In JupyterLite, which has no threads, clicks wait for it.
    """

    def __init__(self, pause: float = _TO_PAINT) -> None:
        """With no threads, it first leaves the table so many seconds to paint and hear clicks."""
        self._pause = pause
        self._future: asyncio.Future[Any] | None = None

    @property
    def pending(self) -> bool:
        """Whether a result is still to come."""
        return self._future is not None

    def start(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
        """`then` runs on the loop. It is given a function that returns the result, or raises."""
        self.cancel()
        if not live():
            then(work)
            return

        def done(future: asyncio.Future[T]) -> None:
            if future is self._future:
                self._future = None
                then(future.result)

        loop = asyncio.get_running_loop()
        if _THREADS:
            self._future = loop.run_in_executor(None, work)
        else:
            self._future = loop.create_task(_once_painted(work, self._pause))
        self._future.add_done_callback(done)

    def cancel(self) -> None:
        """Drop the result. A thread that has begun still runs to its end."""
        future, self._future = self._future, None
        if future and not future.cancel():
            future.exception()  # or asyncio would report that nobody looked


async def _once_painted(work: Callable[[], T], pause: float) -> T:
    """The table first shows that it is thinking."""
    await asyncio.sleep(pause)
    return work()
