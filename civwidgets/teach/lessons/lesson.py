"""A lesson, as data. `docs/teaching.md` describes each field."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from civwidgets.core.text import html

from .fingerprint import fingerprint

DIFFICULTIES = ("easy", "medium", "hard")
OPPONENTS = ("quiet", "greedy", "perfect")


@dataclass(frozen=True)
class Mistake:
    """A refused move that the lesson offers, `after` so many moves of its solution."""

    move: str
    ask: str
    after: int = 0


@dataclass(frozen=True)
class DeadEnd:
    when: str
    say: str


@dataclass(frozen=True, kw_only=True, repr=False)
class Lesson:
    id: str
    title: str
    chapter: str = ""
    difficulty: str | None = None  # only a puzzle has one
    text: str = ""
    task: str = ""
    success: str = ""
    rules: tuple[str, ...] = ()

    # The position: a new game or a save, and then the steps of `setup`.
    options: dict[str, Any] = field(default_factory=dict)
    save: dict[str, Any] | None = None
    setup: tuple[list[Any], ...] = ()
    you: str | None = None
    chance: dict[str, list[Any]] = field(default_factory=dict)
    opponent: str = "quiet"
    replies: tuple[str, ...] = ()

    goal: tuple[str, ...]
    within: str = "turn"
    dead_ends: tuple[DeadEnd, ...] = ()

    hints: tuple[str, ...] = ()
    solution: tuple[str, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    panels: tuple[str, ...] = ("cards", "events")
    height: int = 270  # pixels of map, so that a lesson fits a laptop's window
    arrows: tuple[tuple[str, str], ...] = ()

    @property
    def _game(self) -> str:
        return self.id.partition("/")[0]

    @cached_property
    def _fingerprint(self) -> str:
        return fingerprint(self)

    @property
    def _task(self) -> str:
        return self.task or f"Make this true: {' and '.join(self.goal)}."

    def __repr__(self) -> str:
        return f"{self.title} ({self.id}): {self.text} {self._task}"

    def _repr_html_(self) -> str:
        return html.passage(self.title, self.id, f"{self.text} {self._task}")
