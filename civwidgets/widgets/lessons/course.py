"""`cw.lessons` and `cw.lesson`: sets of lessons that can open on a table.

Widgets are imported only when one is shown, so that a script can mark a class with none.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.sharing import finding
from civwidgets.table.hosting.host import Host
from civwidgets.teach.course import LessonSet, Path, gather
from civwidgets.teach.lessons import codes, making, puzzles

if TYPE_CHECKING:
    from .lesson_board import LessonBoard


class Lessons(LessonSet):
    """Lessons in order, by id. In a cell it shows as a table of contents, with your progress."""

    def open(self, id: str | None = None) -> LessonBoard:
        """A lesson on a table, from which Next goes on through this set. By default, the first."""
        from .lesson_board import LessonBoard

        return LessonBoard(self, self[next(iter(self)) if id is None else id])

    def _repr_mimebundle_(self, **kwargs: Any) -> object:
        from .contents import Contents

        return Contents(self)._repr_mimebundle_(**kwargs)


def lessons(source: Path | Iterable[object] | None = None, *, title: str | None = None) -> Lessons:
    """The course, or another set of lessons: a mapping by id that shows as a table of contents.

    >>> import civwidgets as cw
    >>> cw.lessons()["dawn/focus-row"].title
    'The focus row'

    `source` is "dawn" or "classic" for that game's part; "battles" or "probability" for an example
    class; the path of a set's file; a line from `share`; or a list of ids and of lessons that
    `cw.lesson` made.
    """
    return Lessons(*gather(source, title))


def lesson(source: object, **fields: Any) -> LessonBoard:
    """A lesson on a table: one of the course by its id, or a new one from a game's position.

    >>> import civwidgets as cw
    >>> first = cw.lesson("dawn/focus-row")
    >>> first.solved
    False
    >>> first.show_solution()
    >>> first.solved
    True
    >>> first.close()

    A line from a lesson's `share`, or a link or a file with one, opens that lesson.

    For a game or a board, give a `goal` such as ``"you.cities >= 2"``, and any of `title`,
    `text`, `task`, `hints`, `solution` and the other fields in docs/teaching.md.

    A `question` and its `answer` can take the goal's place.

    Or give a `turn` from its review, as in ``cw.lesson(game, turn=review.mistakes[0])``. That makes
    a puzzle, whose goal is what the better plan achieves.
    """
    game = None if hasattr(source, "attempt") else getattr(source, "game", source)
    if isinstance(game, Game) and "turn" in fields:
        source = puzzles.from_game(game, fields.pop("turn"), fields)
    elif isinstance(game, Game):
        made, host = making.from_game(game, fields), Host.of(game)
        source = codes.kept_private(made) if host and host.is_contested else made
    elif fields:
        raise CivError(f"{next(iter(fields))}= is for a new lesson, made from a game or a board.")
    if finding.is_code(source) or (
        isinstance(source, str | os.PathLike) and os.path.isfile(source)
    ):
        return lessons(str(source)).open()
    if isinstance(source, str):
        return lessons().open(source)
    return lessons([source]).open()
