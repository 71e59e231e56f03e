"""The tree of variations as a short list of rows, with only what one seat may know."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from civwidgets.core.engine.state import Seat
from civwidgets.core.history.tree import History, Node

_NEAR = 6  # moves on either side of the current one that are never folded
_SHORTEST_FOLD = 3
_DEEPEST = 5  # indents
_COMMENT = 40  # letters
_SPACE = "\N{NO-BREAK SPACE}"


class Row(NamedTuple):
    text: str
    node: Node  # where a click goes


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


def rows(history: History, viewer: Seat) -> list[Row]:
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
            found.append(Row(text, run[len(run) // 2].node))
            continue
        for place in run:
            lead = f"{indent[:-3]}├{_SPACE * 2}" if place.opens else indent
            found.append(Row(lead + _describe(history, place, viewer), place.node))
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
        text += " ↗" * bool(note.arrows) + f" “{comment}”" * bool(comment)
    return text
