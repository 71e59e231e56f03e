"""The tree of variations as a short list of rows, with only what one seat may know."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, groupby
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

from civwidgets.core.engine.state import Seat
from civwidgets.core.history.tree import History, Node

_NEAR = 6  # moves on either side of the current one that are never folded
_LATELY = 30  # moves; a screen that is further behind has jumped, and is not told each one
_SHORTEST_FOLD = 3
_DEEPEST = 5  # indents
_COMMENT = 40  # letters
_SPACE = "\N{NO-BREAK SPACE}"


class Positions:
    """Numbers the positions that a page is told of, so that its intents can name one."""

    def __init__(self) -> None:
        self._numbers: WeakKeyDictionary[Node, int] = WeakKeyDictionary()
        self._nodes: WeakValueDictionary[int, Node] = WeakValueDictionary()
        self._unused = count(1)

    def number(self, node: Node) -> int:
        """Always the same for one position, and never that of another."""
        if node not in self._numbers:
            self._numbers[node] = next(self._unused)
            self._nodes[self._numbers[node]] = node
        return self._numbers[node]

    def line_to(self, node: Node) -> list[int]:
        """The numbers of a position and of the few before it, latest first."""
        line = [self.number(node)]
        while node.parent and len(line) <= _LATELY:
            node = node.parent
            line.append(self.number(node))
        return line

    def find(self, number: int, history: History) -> Node | None:
        """None if the position has been deleted from this history since."""
        node = self._nodes.get(number)
        return node if node and node in history else None


class Row(NamedTuple):
    text: str
    position: int  # where a click goes


class _Place(NamedTuple):
    node: Node
    ply: int
    depth: int
    opens: bool  # a variation


def _walk(history: History) -> Iterator[_Place]:
    """As in a chess book: a move, then the other moves tried in its place, and then its sequel."""
    root = _Place(history.line[0], 0, 0, False)
    waiting = [(root, False), (root, True)]  # True to list a place, False to go on from it
    while waiting:
        place, listing = waiting.pop()
        if listing:
            yield place
        elif children := history.children.get(place.node):
            main = _Place(children[0], place.ply + 1, place.depth, False)
            waiting.append((main, False))
            for child in reversed(children[1:]):
                other = _Place(child, main.ply, place.depth + 1, True)
                waiting += [(other, False), (other, True)]
            waiting.append((main, True))


def rows(history: History, viewer: Seat, positions: Positions) -> list[Row]:
    """A row for each move. Long runs far from the current one are folded into a single row."""
    near = set(history.line[max(0, history.ply - _NEAR) : history.ply + _NEAR + 1])

    def plain(place: _Place) -> bool:
        node = place.node
        if node in near or node.parent is None or node.seat is None or node not in history.children:
            return False
        return len(history.children[node.parent]) == 1 and not any(history.notes.get(node, ()))

    found = []
    for (folded, depth), group in groupby(_walk(history), lambda at: (plain(at), at.depth)):
        run, indent = list(group), f"│{_SPACE * 2}" * min(depth, _DEEPEST)
        if folded and len(run) >= _SHORTEST_FOLD:
            text = f"{indent}⋯ moves {run[0].ply} to {run[-1].ply}"
            found.append(Row(text, positions.number(run[len(run) // 2].node)))
            continue
        for place in run:
            lead = f"{indent[:-3]}├{_SPACE * 2}" if place.opens else indent
            text = lead + _describe(history, place, viewer)
            found.append(Row(text, positions.number(place.node)))
    return found


def _describe(history: History, place: _Place, viewer: Seat) -> str:
    node = place.node
    who = "" if node.seat is None else f"{node.state.name(node.seat)}: "
    text = f"{place.ply}. {who}{node.move_seen_by(viewer)}" if node.parent else "Start"
    dice = [str(die) for entry in node.news if (die := entry.seen_by(viewer).die)]
    if dice and node.move.verb != "roll":
        text += f" [{', '.join(dice)}]"
    if note := history.notes.get(node):
        comment = " ".join(note.comment.split())
        comment = comment[: _COMMENT - 1] + "…" if len(comment) > _COMMENT else comment
        if note.arrows:
            text += " ↗"
        if comment:
            text += f" “{comment}”"
    return text
