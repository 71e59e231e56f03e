"""Plain waste in a turn. It may cost too little for a grade, but it earns no praise."""

from __future__ import annotations

from civwidgets.analysis.coach.review import Turn
from civwidgets.analysis.coach.words.grammar import clauses, past
from civwidgets.analysis.coach.words.story import Phrase, Story
from civwidgets.core.engine.actions import DONE, Action

from .subject import Subject

_WASTEFUL = ("leave", "waste")  # the verbs of the coach's costs


def lapses(subject: Subject, turn: Turn) -> str:
    """Such as "left your city on f2 idle", or nothing."""
    game, line = subject.game(), subject.line
    found: list[Phrase] = []
    for ply, node in enumerate(line[1:]):
        forgoes = node.move == DONE or node.move.endswith(" nothing")
        if forgoes and (node.seat, line[ply].round) == (turn.seat, turn.round):
            game.goto(ply)
            costs = Story(game.view(turn.seat), [Action(node.move)]).account.costs
            found += [it for it in costs if it.verb in _WASTEFUL and it.name]
    return clauses(found, past) if found else ""
