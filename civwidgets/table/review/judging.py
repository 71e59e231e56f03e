"""Has a seat's turns judged in the background, a piece at a time."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from civwidgets.analysis.coach.review import Review
from civwidgets.table.controls import Handler
from civwidgets.table.timing import Background, live

_PAUSE = 0.02  # seconds; there may be hundreds of pieces
_NOTCHES = 25  # of the progress bar


class Judging:
    """Each piece is a job of its own, so clicks are answered in between even with no threads."""

    def __init__(self, guard: Callable[[Handler], None], on_done: Handler) -> None:
        """`guard` runs a handler, and repaints."""
        self._guard, self._on_done = guard, on_done
        self._job = Background(_PAUSE)
        self._painted: object = None

    def start(self, review: Review) -> None:
        """Go on from wherever this review has got to, and leave any other."""
        if live():
            self._job.start(review.step, partial(self._did, review))
            return
        while review.step():
            pass
        self._on_done()

    def _did(self, review: Review, more: Callable[[], bool]) -> None:
        """Most pieces change nothing in sight, and need no frame."""
        try:
            if not more():
                self._guard(self._on_done)
                return
        except Exception:
            self._guard(more)  # which shows the error
            return
        (done, of), (turns, luck) = review.progress, review.so_far
        in_sight = _NOTCHES * done // of, sum(bool(it.grade) for it in turns), len(luck)
        self.start(review)
        if in_sight != self._painted:
            self._painted = in_sight
            self._guard(lambda: None)

    def stop(self) -> None:
        """Begin no further piece."""
        self._job.cancel()
