"""What the coach makes of a turn that has been tried again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from civwidgets.analysis.coach.review import Turn
from civwidgets.core.engine.actions import Action

from .findings import graded

_SLIGHT = 0.015  # a loss that differs by less is no better and no worse


class Verdict(NamedTuple):
    title: str
    text: str
    sound: bool  # whether it is as good as the better plan
    chance: float
    turn: Turn  # the new one or, for the same moves, the old


def verdict_on(first: Turn, again: Turn, moves: Sequence[Action]) -> Verdict:
    """It compares plans, as a turn's loss may also count choices that were not made anew."""
    assert first.better is not None
    played, best = first.played, first.better.chance
    if tuple(moves) == played.moves:
        text = "That is what was played in the game."
        return Verdict("The same again", text, False, played.chance, first)
    chance = max(0.0, best - again.loss)
    if not again.grade:
        return Verdict("Well played", "That is as good as the coach's plan.", True, chance, again)
    title = "No better than before"
    if chance > played.chance + _SLIGHT:
        title = f"Better, but {graded(again)}"
    elif chance < played.chance - _SLIGHT:
        title = "Worse than before"
    return Verdict(title, again.told(again.seat), False, chance, again)
