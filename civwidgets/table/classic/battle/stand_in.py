"""The bot to which a person can leave the rest of a battle."""

from __future__ import annotations

from civwidgets.bots.classic.greedy import choose_for
from civwidgets.bots.classic.judging.outlook import Outlook
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.military.fronts import BattleTurn, fighters
from civwidgets.core.engine.actions import Action
from civwidgets.core.game import View
from civwidgets.table.controls import Button, intent

_FREE = ("deploy", "attack", "done")  # the verbs that spend nothing


def offer(state: State) -> Button | None:
    """The button that calls it, while the seat to move has units to play."""
    turn = state.steps[-1]
    if not isinstance(turn, BattleTurn) or not state.fight.sides[turn.side].hand:
        return None
    call, rival = intent("call_stand_in"), 1 - turn.side
    if state.fight.sides[rival].hand or fighters(state, rival):
        tip = "A bot plays the rest of these units. It uses no ability, resource or card."
        return Button("Play it for me", call, tip)
    tip = "No enemy is left, so each unit opens a front. No ability, resource or card is used."
    return Button("Play the rest", call, tip, primary=True)


def move(view: View) -> Action | None:
    """Its move on a battle turn. Any other question is left to the person."""
    node = view.engine.node
    if not isinstance(node.decision, BattleTurn):
        return None
    free = [action for action in node.legal if action.verb in _FREE]
    return choose_for(Outlook(node.state, view.seat), free)
