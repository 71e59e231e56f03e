"""What the coach makes of a turn that has been tried again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from civwidgets.analysis.coach.review import Turn
from civwidgets.core.engine.actions import Action

from .findings import graded

_SLIGHT = 0.015  # a smaller loss is none
_CLEAR = 0.04  # two poor plans that are nearer than this may differ only by the search's noise


class Verdict(NamedTuple):
    title: str
    text: str
    sound: bool  # whether it is as good as the better plan
    loss: float
    turn: Turn  # the new one or, for the same moves, the old


def plan_loss(turn: Turn) -> float:
    """What the plan that is tried again cost. The turn's own loss may count other choices too."""
    return turn.better.chance - turn.played.chance if turn.better else 0.0


def verdict_on(first: Turn, again: Turn, moves: Sequence[Action]) -> Verdict:
    """`again` is the judgement of the seat's new `moves`."""
    before = plan_loss(first)
    if tuple(moves) == first.played.moves:
        text = "That is what was played in the game."
        return Verdict("The same again", text, False, before, first)
    if not again.grade:
        text = f"That is {'nearly ' if again.loss > _SLIGHT else ''}as good as the coach's plan."
        return Verdict("Well played", text, True, again.loss, again)
    title = "No better than before"
    if again.loss < before - _CLEAR:
        title = f"Better, but {graded(again)}"
    elif again.loss > before + _CLEAR:
        title = "Worse than before"
    return Verdict(title, again.told(again.seat), False, again.loss, again)
