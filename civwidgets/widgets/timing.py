"""Work for later, on the kernel's event loop. A plain script has no loop, and does it at once."""

from __future__ import annotations

import asyncio
from collections.abc import Callable


def live() -> bool:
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
        return self._handle is not None

    def set(self, delay: float) -> None:
        self.cancel()
        if live():
            self._handle = asyncio.get_running_loop().call_later(delay, self.flush)
        else:
            self._call()

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle = None

    def flush(self) -> None:
        """Make the pending call now, if there is one."""
        if self.pending:
            self.cancel()
            self._call()
