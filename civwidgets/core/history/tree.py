"""The tree of positions. A node's position never changes, so copies of a game share them."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.chance import Outcome
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision
from civwidgets.core.text.log import Entry

EDIT = Action("edit")
SETUP = Action("setup")


@dataclass(slots=True, weakref_slot=True, eq=False, repr=False)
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
    saved: str = ""  # its position as a save has it, since a table saves after every move
    seen: dict[Seat, Any] | None = None  # what each seat saw of it: see `seen_by`

    @property
    def round(self) -> int:
        """The round that it is in."""
        number: int = self.state.round
        return number

    @property
    def to_move(self) -> Seat | None:
        """The seat that must choose, or None once the game is over."""
        return self.state.steps[-1].seat if self.legal else None

    def state_to_change(self) -> Any:
        """A state like this one, with an empty log, which the caller may change."""
        return self.state.copy()

    def has_state(self) -> bool:
        """Whether it is keeping its state. See `PlayedNode` for one that may not be."""
        return True

    def keep_state(self) -> None:
        """Keep the state from now on."""

    @property
    def decision(self) -> Decision[Any] | None:
        """What is being asked, or None once the game is over."""
        return self.state.steps[-1] if self.legal else None

    @property
    def news(self) -> list[Entry]:
        """Its move's lines of the log, secrets included."""
        news: list[Entry] = self.state.news
        return news

    def path(self) -> list[Node]:
        """The nodes from the root to this one."""
        path = [self]
        while parent := path[-1].parent:
            path.append(parent)
        return path[::-1]

    @property
    def forced(self) -> bool:
        """Whether its move was the only legal one, and was asked for only to guard a secret."""
        return self.parent is not None and self.seat is not None and len(self.parent.legal) == 1

    def move_seen_by(self, seat: Seat | None) -> str:
        """Its move, or only the verb if that is another seat's secret."""
        asked = self.parent.decision if self.parent and self.seat is not None else None
        if asked and asked.seals(self.move) and seat != self.seat:
            return f"{self.move.verb} ?"
        return self.move


class Note(NamedTuple):
    comment: str = ""
    arrows: tuple[tuple[str, str], ...] = ()


class History:
    """The tree, one `line` through it from the root to a leaf, and the `ply` on that line.

    Each change is worked out first and then made in one statement, which no interrupt can split.
    """

    __slots__ = ("children", "line", "notes", "ply")

    def __init__(self, root: Node) -> None:
        self.children: dict[Node, tuple[Node, ...]] = {}
        self.notes: dict[Node, Note] = {}
        self.line = [root]
        self.ply = 0

    def copy(self) -> History:
        """Another tree of the same nodes, at the same place."""
        twin = History.__new__(History)
        twin.children, twin.notes = self.children.copy(), self.notes.copy()
        twin.line, twin.ply = self.line.copy(), self.ply
        return twin

    def __contains__(self, node: Node) -> bool:
        return node in self.children.get(node.parent, ()) if node.parent else node is self.line[0]

    def add(self, node: Node) -> None:
        """Go to a new child of any node, or to its twin if that was played before."""
        parent, line = node.parent, self.line
        assert parent is not None
        if parent is line[-1]:
            after, only = len(line), (node,)
            self.children[parent], line[after:], self.ply = only, only, after
            return
        known = self.children.get(parent, ())
        for child in known:
            same = child.move == node.move and child.outcomes == node.outcomes
            if same and child.note == node.note and not (child.pinned or child.stale):
                self.go(child)
                return
        start, way = self._way_to(node)
        ply = start + len(way) - 1
        self.children[parent], line[start:], self.ply = (*known, node), way, ply

    def go(self, node: Node) -> None:
        """Step to any node of the tree. The line stays as it is if the node is on it."""
        start, way = self._way_to(node)
        ply = start + len(way) - 1
        if way:
            self.line[start:], self.ply = way + self._first_children(node), ply
        else:
            self.ply = ply

    def _way_to(self, node: Node) -> tuple[int, list[Node]]:
        """How much of the line leads to a node, and the nodes that then lead on to it."""
        line, after = self.line, self.ply + 1
        if node.parent is line[self.ply]:
            return (after + 1, []) if line[after : after + 1] == [node] else (after, [node])
        path = node.path()
        shared = sum(a is b for a, b in zip(path, line, strict=False))
        return shared, path[shared:]

    def _first_children(self, node: Node) -> list[Node]:
        tail = []
        while following := self.children.get(node):
            tail.append(node := following[0])
        return tail

    def on_main_line(self) -> bool:
        """Whether the way to the current node takes the first child at every fork."""
        steps = pairwise(self.line[: self.ply + 1])
        return all(self.children[parent][0] is child for parent, child in steps)

    def promote(self) -> None:
        """Put the way to the current node first at every fork."""
        forks = {
            parent: (child, *(other for other in self.children[parent] if other is not child))
            for parent, child in pairwise(self.line[: self.ply + 1])
        }
        self.children |= forks

    def delete(self) -> None:
        """Drop the current node and all after it, and step back."""
        parent, node = self.line[self.ply - 1 : self.ply + 1]
        doomed = set(self.nodes(node))
        children = {key: value for key, value in self.children.items() if key not in doomed}
        notes = {key: value for key, value in self.notes.items() if key not in doomed}
        line = self.line[: self.ply]
        if others := tuple(other for other in children.pop(parent) if other is not node):
            children[parent] = others
            line += [others[0], *self._first_children(others[0])]
        self.children, self.notes, self.line, self.ply = children, notes, line, self.ply - 1

    def nodes(self, start: Node | None = None) -> list[Node]:
        """Every node from `start` on, each after its parent and its elder siblings."""
        found, waiting = [], [start or self.line[0]]
        while waiting:
            found.append(waiting.pop())
            waiting += reversed(self.children.get(found[-1], ()))
        return found
