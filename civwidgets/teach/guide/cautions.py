"""When the coach speaks up. It looks only for plain faults, so that a click stays quick."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from civwidgets.analysis.coach.defences import best_defence
from civwidgets.analysis.coach.words import dangers
from civwidgets.analysis.coach.words.grammar import clauses
from civwidgets.analysis.coach.words.story import Story
from civwidgets.analysis.forecast.threats import Threat, threats
from civwidgets.core.engine.actions import Action
from civwidgets.core.game import View

from .advice import Caution, adviser

_LIKELY = 0.3  # a threat's chance
_TRIES = 30  # runs of moves in which to look for a defence


def caution(view: View, move: Action) -> Caution | None:
    """Why the view's seat should think again before this legal move, if it should."""
    game = adviser(view.name)
    return (_undefended(view, move) if game.commits(move) else None) or game.fault(view, move)


def _to_the_game(view: View) -> list[Threat]:
    grave = (it for it in threats(view) if it.kind == "game")
    return [it for it in grave if it.chance >= _LIKELY and not it.next_turn]


def _undefended(view: View, move: Action) -> Caution | None:
    grave = _to_the_game(view)
    if not grave:
        return None
    played = Story(view, [move])
    if played.may_win or any(dangers.lessens(played, it) for it in grave):
        return None
    defence = best_defence(view, grave, _TRIES)
    if defence is None or defence.moves[0] == move or _keeps_a_defence(view, played, grave):
        return None
    text = f"{grave[0].text} You could still {clauses(defence.account.deeds[:2])}."
    return Caution(text, grave[0].rule, grave[0].spaces[::-1])


def _keeps_a_defence(view: View, played: Story, grave: Sequence[Threat]) -> bool:
    if not played.next_moves:
        return False
    game = view.sample(Random(0))
    game.play(played.moves[0])
    return best_defence(game.view(view.seat), grave, _TRIES) is not None
