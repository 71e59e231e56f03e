"""Losses that outlast the two turns of a line, so that its ending shows too little of them."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.bots.classic.cards import harms, terrain_loss
from civwidgets.bots.classic.plans.research import DECLINE, has_reason_to_save
from civwidgets.bots.classic.plans.stance import Stance
from civwidgets.bots.search.strategy import Line
from civwidgets.classic.effects.common import Cancels
from civwidgets.classic.effects.events import ChangesTerrain, Sabotages
from civwidgets.classic.rules.abilities.pending import pending
from civwidgets.classic.rules.abilities.using import Resolve, Respond
from civwidgets.classic.rules.turn.research import Research
from civwidgets.core.engine.actions import PASS, Action

_TERM = "lasting loss"
_MARGIN = 0.5  # points


def _spoils_a_square(outlook: Stance) -> bool:
    """Whether the card that is waiting would leave one of the seat's squares poorer for good."""
    waiting = pending(outlook.state)
    if not isinstance(waiting, Resolve) or not harms(outlook):
        return False
    play = waiting.play
    phrase = outlook.box.powers[play.card].does[play.nth]
    if isinstance(phrase, ChangesTerrain):
        return terrain_loss(outlook.state, outlook.cell(play.targets[0]), phrase.new) > 0
    return isinstance(phrase, Sabotages)


def _cancels(outlook: Stance, move: Action) -> bool:
    is_card = move.verb in ("use", "play")
    return is_card and bool(outlook.box.powers[move.words[1]].phrase(Cancels))


def _behind(line: Line, others: Sequence[Line]) -> Line:
    """Just below each of the others, unless it comes nearer to winning outright."""
    outcome = line.terms.get("victory", 0)
    values = [other.value for other in others if other.terms.get("victory", 0) >= outcome]
    if not values or line.value <= min(values) - _MARGIN:
        return line
    return line._replace(terms={**line.terms, _TERM: min(values) - _MARGIN - line.value})


def with_lasting_losses(outlook: Stance, lines: Sequence[Line]) -> list[Line]:
    """A tech beats none with nothing to save for, and saving a square beats keeping a card."""
    step, firsts = outlook.state.steps[-1], [line.moves[0][1] for line in lines]
    if isinstance(step, Research) and not has_reason_to_save(outlook):
        idle, sound = DECLINE, [it for it in firsts if it.verb == "research" and it != DECLINE]
    elif isinstance(step, Respond) and _spoils_a_square(outlook):
        idle, sound = PASS, [move for move in firsts if _cancels(outlook, move)]
    else:
        return list(lines)
    begun = list(zip(firsts, lines, strict=True))
    better = [line for first, line in begun if first in sound]
    return [_behind(line, better) if first == idle else line for first, line in begun]
