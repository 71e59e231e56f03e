"""Has a seat's turns judged in the background, a piece at a time."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from civwidgets.analysis.coach.review import Review
from civwidgets.table.controls import Handler
from civwidgets.table.timing import Background, live


class Judging:
    """Each piece is a job of its own, so clicks are answered in between even with no threads."""

    def __init__(self, guard: Callable[[Handler], None], on_done: Handler) -> None:
        """`guard` repaints after each piece."""
        self._guard, self._on_done = guard, on_done
        self._job = Background()

    def start(self, review: Review) -> None:
        """Go on from wherever this review has got to, and leave any other."""
        if live():
            self._job.start(review.step, lambda more: self._guard(partial(self._did, review, more)))
            return
        while review.step():
            pass
        self._on_done()

    def _did(self, review: Review, more: Callable[[], bool]) -> None:
        if more():
            self.start(review)
        else:
            self._on_done()

    def stop(self) -> None:
        """Begin no further piece."""
        self._job.cancel()
