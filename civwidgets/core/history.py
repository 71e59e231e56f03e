"""The tree of positions. Nodes never change, so copies of a game share them."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise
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
        """Step to a child of the current node. The line goes on by each first child."""
        after = self.ply + 1
        if after == len(self.line) or self.line[after] is not child:
            tail = [child]
            while following := self.children.get(tail[-1]):
                tail.append(following[0])
            self.line[after:] = tail
        self.ply = after

    def go(self, node: Node) -> None:
        """Step to any node of the tree. The line stays as it is if the node is on it."""
        path = node.path()
        shared = sum(a is b for a, b in zip(path, self.line, strict=False))
        self.ply = shared - 1
        if shared < len(path):
            self.line[shared:] = path[shared:-1]
            self.ply = len(path) - 2
            self.enter(node)

    def on_main_line(self) -> bool:
        steps = pairwise(self.line[: self.ply + 1])
        return all(self.children[parent][0] is child for parent, child in steps)

    def promote(self) -> None:
        """Put the way to the current node first at every fork."""
        for parent, child in pairwise(self.line[: self.ply + 1]):
            others = (other for other in self.children[parent] if other is not child)
            self.children[parent] = (child, *others)

    def delete(self) -> None:
        """Drop the current node and all after it, and step back."""
        parent, node = self.line[self.ply - 1 : self.ply + 1]
        doomed = self.nodes(node)
        self.ply -= 1
        del self.line[self.ply + 1 :]
        if others := tuple(other for other in self.children[parent] if other is not node):
            self.children[parent] = others
            self.enter(others[0])
            self.ply -= 1
        else:
            del self.children[parent]
        for gone in doomed:
            self.children.pop(gone, None)
            self.notes.pop(gone, None)

    def nodes(self, start: Node | None = None) -> list[Node]:
        """Every node from `start` on, each after its parent and its elder siblings."""
        found, waiting = [], [start or self.line[0]]
        while waiting:
            found.append(waiting.pop())
            waiting += reversed(self.children.get(found[-1], ()))
        return found
