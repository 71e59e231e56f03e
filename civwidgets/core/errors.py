"""The errors that a user can cause."""

from __future__ import annotations

import os
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .content.rules import Refusal

_PACKAGE = str(Path(__file__).parents[1]) + os.sep


class CivError(ValueError):
    """Bad input. The message names the cause, and the game is as it was.

    It is a `ValueError`. An unknown name in brackets is also a `KeyError`, and a number out of
    range an `IndexError`.
    """

    def __str__(self) -> str:
        return str(self.args[0]) if self.args else ""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this: the user's own line and the cause, without our frames."""
        frames = traceback.extract_tb(self.__traceback__)
        theirs = [
            frame.line
            for frame in frames
            if frame.line
            and not frame.filename.startswith(_PACKAGE)
            and not frame.filename.endswith(("contextlib.py", "traitlets.py"))
        ]
        name = "IllegalAction" if isinstance(self, IllegalAction) else "CivError"
        return [*(f"----> {line}" for line in theirs[-1:]), f"\x1b[31m{name}\x1b[0m: {self}"]


class IllegalAction(CivError):
    """A move that cannot be read or played. ``reason`` says why; ``rule`` is the rule's id."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(str(refusal))
        self._refusal = refusal
        self.reason = refusal.reason
        self.rule = refusal.rule

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._refusal,)


class UnknownNameError(CivError, KeyError):
    """Also a KeyError, so that ``in`` and ``get`` work on our mappings."""


class ReadOnlyError(CivError):
    def __init__(self, message: str = "") -> None:
        super().__init__(
            message
            or "The position is read-only here. Change it inside `with game.edit() as position:`."
        )


def worded(error: Exception) -> str:
    """Our own errors explain themselves; any other is shown with its type."""
    return str(error) if isinstance(error, CivError) else repr(error)
