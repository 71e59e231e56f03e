"""What went well: the sound turns that raised a seat's chance to win the most."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from civwidgets.analysis.coach.review import Review, Turn
from civwidgets.core import registry
from civwidgets.core.engine.state import Seat

from .findings import Findings
from .lapses import lapses
from .subject import Subject

_LEAST_RISE = 0.03
_MOST_TURNS, _MOST_DEEDS = 3, 2


class Success(NamedTuple):
    """The chances are the chart's: as the turn began, and as the seat's next did."""

    turn: Turn
    before: float
    after: float
    deeds: str  # such as "built a city on e4"
    wins: bool  # whether it is the winner's last turn


def successes(
    subject: Subject, review: Review, found: Findings, seat: Seat, viewer: Seat
) -> list[Success]:
    """In the order of play. A winner's last turn is among them, however sure the win was."""
    chances = dict(zip(review.plies, review.chances[seat], strict=True))
    rounds = dict(zip(review.plies, review.rounds, strict=True))
    following = dict(pairwise(review.plies))
    sound = {turn.round: turn for turn in found.turns if not turn.grade}
    result = subject.line[-1].state.result
    last = found.turns[-1] if found.turns and result and seat in result.winners else None
    earned = []
    for start, end in pairwise(dict.fromkeys([*review.starts[seat], review.plies[-1]])):
        if turn := sound.get(rounds[start]):
            # Neither luck nor a rival's slip afterwards is the turn's doing.
            luck = sum(it.swing for it in found.luck if start <= it.ply < end and it.swing > 0)
            rise = min(chances[following[start]], chances[end] - luck) - chances[start]
            if rise >= _LEAST_RISE or turn is last:
                earned.append((turn is last, rise, start, end, turn))
    made: list[Success] = []
    for wins, _, start, end, turn in sorted(earned, key=lambda it: it[:2], reverse=True):
        if not wins and lapses(subject, turn):
            continue
        deeds = _deeds(subject, seat, viewer, range(start + 1, following[start] + 1))
        if deeds or wins:
            made.append(Success(turn, chances[start], chances[end], deeds or turn.title, wins))
        if len(made) == _MOST_TURNS:
            break
    return sorted(made, key=lambda it: it.turn.ply)


def _deeds(subject: Subject, seat: Seat, viewer: Seat, plies: Sequence[int]) -> str:
    """The weightiest, in the words of the table's news, which call the viewer "you"."""
    game = subject.game()
    game.goto(plies[-1])
    entries = [entry.seen_by(seat) for ply in plies for entry in subject.line[ply].news]
    news = registry.parts(game.name).table(game.view(seat), viewer).headlines(entries)
    own = [it for it in news if it.seat == seat and it.deed and not (it.hurts or it.befell)]
    chief = sorted(own, key=lambda it: -it.weight)[:_MOST_DEEDS]
    return "; ".join(it.deed for it in own if it in chief)
