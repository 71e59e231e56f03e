"""What Copy offers at a lesson's table: the lesson itself."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from civwidgets.table.panels.pages.sharing import Copy, Sharing
from civwidgets.teach.lessons.lesson import has_solution

if TYPE_CHECKING:
    from .screen import LessonScreen


class LessonSharing(Sharing):
    _screen: LessonScreen

    def copies(self) -> list[Copy]:
        attempt = self._screen.attempt
        about = "The task alone, with no hints and no solution."
        bare = Copy("Without answers", about, partial(attempt.share, True))
        if not has_solution(attempt.lesson):
            return [bare]
        about = "From its start, with its hints and its solution on request."
        return [Copy("This lesson", about, partial(attempt.share, False)), bare]
