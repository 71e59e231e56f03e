"""The moves so far as one seat saw them, with no position and nothing that it may not know."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from civwidgets.core.engine.state import Seat
from civwidgets.core.text.log import Entry

from .tree import Node


class Past(Protocol):
    """The latest move, and by its `parent` those before it. In a game with no secrets, a node."""

    @property
    def parent(self) -> Past | None:
        """The move before, or None for setup."""

    @property
    def seat(self) -> Seat | None:
        """Who moved, or None for setup and for an edit."""

    @property
    def move(self) -> str:
        """Its notation, as far as it was shown."""

    @property
    def news(self) -> Sequence[Entry]:
        """Its lines of the log."""

    @property
    def round(self) -> int:
        """The round that it led to."""

    @property
    def forced(self) -> bool:
        """Whether it is known to have been the only legal move."""


@dataclass(slots=True, weakref_slot=True, eq=False, repr=False)
class Seen:
    """One move, as one seat saw it."""

    parent: Seen | None
    seat: Seat | None
    move: str
    news: Sequence[Entry]
    round: int
    forced: bool  # whether it was this seat's own move, and its only legal one


def seen_by(node: Node, seat: Seat) -> Seen:
    """Each node keeps what is made here, so a view costs only the moves since the last one."""
    unseen: list[Node] = []
    at: Node | None = node
    while at and not (at.seen and seat in at.seen):
        unseen.append(at)
        at = at.parent
    last: Seen | None = at.seen[seat] if at and at.seen else None
    for at in reversed(unseen):
        news = tuple([entry.seen_by(seat) for entry in at.news])
        forced = at.seat == seat and at.forced
        last = Seen(last, at.seat, at.move_seen_by(seat), news, at.round, forced)
        at.seen = {**(at.seen or {}), seat: last}
    assert last is not None
    return last


def from_start(past: Past) -> list[Past]:
    """Setup, and then each move up to this one."""
    path = [past]
    while parent := path[-1].parent:
        path.append(parent)
    return path[::-1]
