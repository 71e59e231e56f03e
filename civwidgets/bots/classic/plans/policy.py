"""The move that a plan calls for at first thought. What it has no view on is left to greedy."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.bots.classic import greedy
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.abilities.using import Acting, Target
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.map.movement import ChooseGroup, Move
from civwidgets.classic.rules.military.fronts import BattleTurn
from civwidgets.classic.rules.military.loot import Loot
from civwidgets.classic.rules.turn.research import FreeTech, Research
from civwidgets.core.engine.actions import DONE, Action, act

from .armies import Marshal
from .building import AT_ONCE
from .cards import PlannedHand
from .research import plan_worth, research_worths
from .stance import Plan, Stance

_CARD = 2 * AT_ONCE  # cards come first, as most of them make the phase's own moves better


def card_worths(hand: PlannedHand, step: Acting, legal: Sequence[Action]) -> dict[Action, float]:
    """Of each `use` and `play`. One that is worth more than 0 outranks any other move."""
    when = step.timing(hand.state) or ""
    worths = {move: hand.worth(move, when) for move in legal if move.verb in ("use", "play")}
    if type(step) is ManageCities:
        worths |= {move: 0 for move in worths if hand.planner.wastes_the_last_coin(move)}
    return {move: worth + _CARD if worth > 0 else worth - 1 for move, worth in worths.items()}


def _march(hand: PlannedHand, legal: Sequence[Action]) -> Action:
    outlook, allowed = hand.outlook, set(legal)
    names, hidden = outlook.board.names, outlook.board.hidden
    for origin, to, _ in Marshal(outlook).orders():
        move = act("discover" if hidden >> to & 1 else "move", names[origin], names[to])
        if move in allowed:
            return move
    if DONE not in allowed:
        return greedy.choose_for(outlook, legal)
    verbs = outlook.hints.verbs
    spare = [move for move in legal if move.verb in verbs]
    return greedy.best_of([*spare, DONE], lambda move: verbs[move.verb](hand.planner, move))


def _send(outlook: Stance, step: ChooseGroup, legal: Sequence[Action]) -> Action:
    for origin, to, group in Marshal(outlook).orders():
        words = ("onward",) if group.moving else (str(group.armies), str(group.scouts))
        if (origin, to) == (step.origin, step.to) and act("send", *words) in legal:
            return act("send", *words)
    unescorted = [move for move in legal if move.words[-1] == "0"]
    return (unescorted or legal)[0]


def _act(outlook: Stance, step: Acting, legal: Sequence[Action]) -> Action:
    hand = PlannedHand(outlook)
    cards = card_worths(hand, step, legal)
    if cards and max(cards.values()) > 0:
        return max(cards, key=cards.__getitem__)
    if type(step) is Move:
        return _march(hand, legal)
    if type(step) is ManageCities:
        worths = {DONE: 0.0, **hand.planner.worths(legal)}
    elif type(step) is Research:
        worths = research_worths(outlook, legal)
    else:
        return greedy.choose_for(outlook, [move for move in legal if move not in cards] or legal)
    return max(worths, key=worths.__getitem__)


def first_thought(state: State, legal: Sequence[Action], plan: Plan) -> Action:
    """For the seat to move. It reads nothing that that seat could not see."""
    if len(legal) == 1:
        return legal[0]
    step = state.steps[-1]
    outlook = Stance(state, step.seat, plan)
    if isinstance(step, Acting) and not isinstance(step, BattleTurn):
        return _act(outlook, step, legal)
    if isinstance(step, ChooseGroup):
        return _send(outlook, step, legal)
    if isinstance(step, Target):
        hand = PlannedHand(outlook)
        return greedy.best_of(legal, lambda move: hand.target_worth(step.play, move.words[1]))
    move = greedy.choose_for(outlook, legal)
    techs = [it for it in legal if len(it.words) == 2 and it.words[1] in state.box.techs]
    if move in techs and isinstance(step, FreeTech | Loot):
        return max(techs, key=lambda it: plan_worth(outlook, it.words[1]))
    return move
