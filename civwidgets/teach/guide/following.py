"""Where the learner did as the guide said, so that the review does not say the opposite."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from civwidgets.core.engine.actions import Action

from .advice import Aim


class Choice(NamedTuple):
    """One of the learner's, with the aim that was on show."""

    ply: int
    round: int
    aim: Aim
    move: Action
    faulty: bool  # whether the coach would have asked about it


def advised(choices: Sequence[Choice]) -> set[int]:
    """The plies of the moves that an aim pointed at, and all those of a turn that met its aims.

    The aims of a turn may be met in any order.
    """
    plies: set[int] = set()
    for _, group in groupby(choices, key=lambda it: it.round):
        turn = list(group)
        sound = [it for it in turn if not it.faulty]
        plies.update(it.ply for it in sound if any(_parts_met(it.aim, [it.move])))
        moves = [it.move for it in turn]
        if sound == turn and all(all(_parts_met(it.aim, moves)) for it in turn):
            plies.update(range(turn[0].ply, turn[-1].ply + 1))
    return plies


def _parts_met(aim: Aim, moves: Sequence[Action]) -> list[bool]:
    """For its card and for its spaces, if it has them: whether one of the moves names it."""
    named = {word for move in moves if aim.verb in ("", move.verb) for word in move.words[1:]}
    parts = [aim.card in named] if aim.card else []
    if aim.spaces and not aim.waits:
        parts.append(not named.isdisjoint(aim.spaces))
    return parts
