"""The tree of positions. Nodes never change, so copies of a game share them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from .actions import Action
from .chance import Outcome
from .log import Entry
from .state import Seat
from .steps import Decision

EDIT = Action("edit")
SETUP = Action("setup")


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """A position, and the move (or `SETUP` or `EDIT`) that led to it."""

    parent: Node | None
    seat: Seat | None
    move: Action
    outcomes: tuple[Outcome, ...]
    state: Any
    legal: tuple[Action, ...]
    pinned: bool = False  # a replay would not give this position, so a save must store it
    stale: bool = False  # a loaded move that no longer replays; `state` is an ancestor's
    note: str = ""  # free text that went with the move

    @property
    def decision(self) -> Decision[Any] | None:
        return self.state.steps[-1] if self.legal else None

    @property
    def news(self) -> list[Entry]:
        news: list[Entry] = self.state.news
        return news

    def path(self) -> list[Node]:
        """The nodes from the root to this one."""
        path = [self]
        while parent := path[-1].parent:
            path.append(parent)
        return path[::-1]

    def move_seen_by(self, seat: Seat | None) -> str:
        asked = self.parent.decision if self.parent and self.seat is not None else None
        if asked and asked.sealed and seat != self.seat:
            return f"{self.move.verb} ?"
        return self.move


class Note(NamedTuple):
    comment: str = ""
    arrows: tuple[tuple[str, str], ...] = ()


class History:
    """The tree, one `line` through it from the root to a leaf, and the `ply` on that line."""

    __slots__ = ("children", "line", "notes", "ply")

    def __init__(self, root: Node) -> None:
        self.children: dict[Node, tuple[Node, ...]] = {}
        self.notes: dict[Node, Note] = {}
        self.line = [root]
        self.ply = 0

    def copy(self) -> History:
        twin = History.__new__(History)
        twin.children, twin.notes = self.children.copy(), self.notes.copy()
        twin.line, twin.ply = self.line.copy(), self.ply
        return twin

    def add(self, node: Node) -> None:
        """Go on to a new child of the current node, or to its twin if that was played before."""
        here = self.line[self.ply]
        known = self.children.get(here, ())
        if not known and here is self.line[-1]:
            self.children[here] = (node,)
            self.line.append(node)
            self.ply += 1
            return
        for child in known:
            same = child.move == node.move and child.outcomes == node.outcomes
            same = same and child.note == node.note
            if same and not (child.pinned or child.stale):
                node = child
                break
        else:
            self.children[here] = (*known, node)
        self.enter(node)

    def enter(self, child: Node) -> None:
        """Step to a child of the current node. The line goes on by the first moves played."""
        after = self.ply + 1
        if after == len(self.line) or self.line[after] is not child:
            tail = [child]
            while following := self.children.get(tail[-1]):
                tail.append(following[0])
            self.line[after:] = tail
        self.ply = after

    def nodes(self) -> list[Node]:
        """Every node, each after its parent and its elder siblings."""
        found, waiting = [], [self.line[0]]
        while waiting:
            found.append(waiting.pop())
            waiting += reversed(self.children.get(found[-1], ()))
        return found
