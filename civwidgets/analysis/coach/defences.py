"""Looks for moves that stop a threat. The search bot tries few moves, and often misses those."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from math import fsum
from typing import Any

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Area, area_of
from civwidgets.core.game import View

from .words import dangers
from .words.story import Story

_STAKES = {"game": 20, "city": 1, "wonder": 1}
_LONGEST = 7  # moves
_NEAR = 2  # spaces, within which a move that does nothing yet may be the start of a defence
_FAR = 6  # and beyond which all are alike
_LATER_OF_A_KIND = 0.4  # how much less promising that makes a move, where one more move is 1
_NOISE = 0.01

Moves = tuple[Action, ...]


def _danger(story: Story, threats: Sequence[Threat]) -> float:
    """What is still at stake after the moves."""
    new = [it for it in dangers.pressing(story.threats or ()) if dangers.is_new(it, threats)]
    standing = [_STAKES[it.kind] * dangers.odds_after(story, it) for it in threats]
    return fsum([*standing, *(_STAKES[it.kind] * it.chance for it in new if it.kind == "game")])


class _Compass:
    """Tells how near a move comes to the spaces of the worst threats."""

    def __init__(self, board: Any, threats: Sequence[Threat]) -> None:
        worst = [it for it in threats if _STAKES[it.kind] == _STAKES[threats[0].kind]]
        aim: Area = area_of(board.index[space] for it in worst for space in it.spaces)
        self._board, self._steps = board, dict[str, int]()
        ring = reached = aim
        for steps in range(_FAR):
            self._steps |= dict.fromkeys(board.named(ring), steps)
            ring = board.beside(ring) & ~reached
            reached |= ring

    def distances(self, move: Action) -> list[int]:
        """Of the spaces that it names, the nearest first."""
        return sorted(self._steps.get(it, _FAR) for it in move.words if it in self._board.index)

    def ranked(self, moves: Sequence[Action]) -> Iterator[tuple[int, Action]]:
        """Each with the number of nearer moves that differ from it only in their spaces."""
        met: Counter[tuple[str, ...]] = Counter()
        for move in sorted(moves, key=self.distances):
            kind = tuple(word for word in move.words if word not in self._board.index)
            yield met[kind], move
            met[kind] += 1


def best_defence(view: View, threats: Sequence[Threat], tries: int) -> Story | None:
    """Of so many `tries`, the moves that do the most against the `threats`, if any do much."""
    if not (threats := dangers.pressing(threats)):
        return None
    if not any(it.spaces for it in threats if it.kind == threats[0].kind):
        # Few moves bear on what happens off the map.
        tries //= 3
    state = view.engine.node.state
    compass, tried = _Compass(state.map, threats), set[Moves]()
    # Each entry has the danger before its last move, how unpromising it is, and its moves.
    waiting: list[tuple[float, float, Moves, type]] = []

    def go_on(moves: Moves, legal: Sequence[Action], danger: float, cost: float, at: type) -> None:
        for rank, move in compass.ranked(legal):
            heappush(waiting, (danger, cost + 1 + _LATER_OF_A_KIND * rank, (*moves, move), at))

    best, least = None, fsum(_STAKES[it.kind] * it.chance for it in threats)
    go_on((), view.legal_actions(), least, 0, type(state.steps[-1]))
    while waiting and len(tried) < tries and least > _NOISE:
        before, cost, moves, asked = heappop(waiting)
        if (in_any_order := tuple(sorted(moves))) in tried:
            continue
        tried.add(in_any_order)
        story = Story(view, moves)
        if story.loses:
            continue
        danger = _danger(story, threats)
        if danger < least - _NOISE and any(dangers.lessens(story, it) for it in threats):
            best, least = story, danger
        if not story.next_moves or len(moves) == _LONGEST or danger > before + _NOISE:
            continue
        asks = type(story.account.after.steps[-1])
        if danger < before - _NOISE:
            go_on(moves, story.next_moves, before, cost - 1, asks)
        elif asks is not asked or min(compass.distances(moves[-1]), default=_FAR) <= _NEAR:
            go_on(moves, story.next_moves, before, cost, asks)
    return best
