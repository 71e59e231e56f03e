"""Shares games out to a user's executor or Dask client."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote

Task = TypeVar("Task")
Played = TypeVar("Played")

_IN_FLIGHT = 2_000  # games handed to an executor at a time, however many are asked for


class StopError(Exception):
    """Its argument is the game that stops the run, or what is wrong with the executor."""


def read_executor(executor: Any) -> Executor:
    """A user's executor, or that of their Dask client."""
    if hasattr(executor, "get_executor") and not isinstance(executor, type):  # a Dask client
        if executor.status in ("closing", "closed"):
            raise CivError("The Dask client is closed. Make a new one, or leave out executor=.")
        executor = executor.get_executor(pure=False)
    if not isinstance(executor, Executor):
        raise CivError(
            "executor must be a concurrent.futures executor, such as ProcessPoolExecutor(), "
            f"or a Dask client, not {quote(executor)}."
        )
    return executor


def share_out(
    pool: Executor,
    job: Callable[[Task], Played],
    tasks: Iterable[Task],
    keep: Callable[[Played], None],
) -> None:
    """`keep` gets each game that is played, even if the run is stopped, and may get one twice."""
    futures: set[Future[Played]] = set()
    ended: SimpleQueue[Future[Played]] = SimpleQueue()

    def collect() -> None:
        future = ended.get()
        keep(_result(future))
        futures.remove(future)

    try:
        for task in tasks:
            if len(futures) == _IN_FLIGHT:
                collect()
            try:
                futures.add(future := pool.submit(job, task))
            except Exception as error:  # each kind of executor has its own way to be closed
                raise StopError(f"The executor takes no more work: {error}.") from None
            future.add_done_callback(ended.put)
        while futures:
            collect()
    finally:
        # The executor is the user's, so it stays open, but with none of our games waiting.
        for future in futures:
            future.cancel()
        for future in futures:
            if future.done() and not future.cancelled() and future.exception() is None:
                with suppress(StopError):  # the run is stopping already
                    keep(future.result())


def _result(future: Future[Played]) -> Played:
    try:
        return future.result()
    except CivError as error:
        raise StopError(str(error)) from None
    except Exception as error:  # each kind of executor has its own way to lose a worker
        raise StopError(f"The executor could not play a game: {error!r}.") from None
