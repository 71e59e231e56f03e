"""What Copy offers at a lesson's table: the lesson itself."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from civwidgets.table.panels.pages.sharing import Copy, Sharing
from civwidgets.teach.lessons.lesson import has_solution

if TYPE_CHECKING:
    from .screen import LessonScreen

_SECRETS = " It holds every seat's cards and the draws to come."


class LessonSharing(Sharing):
    _screen: LessonScreen

    def copies(self) -> list[Copy]:
        attempt = self._screen.attempt
        secrets = _SECRETS if self._screen.game.engine.rules.has_secrets else ""
        about = f"The task alone, with no hints and no solution.{secrets}"
        bare = Copy("Without answers", about, partial(attempt.share, True))
        if not has_solution(attempt.lesson):
            return [bare]
        about = f"From its start, with its hints and its solution on request.{secrets}"
        return [Copy("This lesson", about, partial(attempt.share, False)), bare]
