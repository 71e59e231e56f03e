"""The greedy bot: it makes the most of the turn in hand, and looks no further."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from civwidgets.bots.search.planner import Horizon, Planner, Prospect, best_move
from civwidgets.bots.search.terms import Evaluation
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision
from civwidgets.core.game import View
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict.combat import AttackRoll
from civwidgets.dawn.rules.conflict.conquest import Plunder, win_attack
from civwidgets.dawn.rules.map.map_building import ChooseTile, LayTile
from civwidgets.dawn.rules.rounds import Round, Turn
from civwidgets.dawn.rules.trade import GainTrade
from civwidgets.dawn.rules.turn import ChooseFocus

from .evaluation import EVALUATION
from .odds import lead, odds_with
from .outlook import Outlook
from .shortlists import shortlist
from .tiles import choose_tile, lay_tile

_WIDTH = 5  # moves tried for the decision in hand
_AFTER_FOCUS = (2,)  # and for what each focus card would do
_PATIENCE = 30  # rounds; most games are over by then


class TurnPlanner(Planner[State]):
    def __init__(
        self, rules: Ruleset[State], seat: Seat, evaluation: Evaluation[State, Outlook]
    ) -> None:
        super().__init__(rules, seat)
        self.evaluation = evaluation

    def evaluate(self, state: State) -> float:
        return self.evaluation(state, self.seat)

    def stops_at(self, step: Decision[State]) -> bool:
        return type(step) in (Horizon, ChooseFocus)

    def shortlist(self, state: State, legal: Sequence[Action], width: int) -> Sequence[Action]:
        return shortlist(Outlook(state, state.steps[-1].seat), legal, width)

    def outcomes(self, state: State) -> Sequence[tuple[float, State]]:
        """An attack is won or lost. Any other roll or draw is left out."""
        lost = state.copy()
        step = lost.steps.pop()
        if not isinstance(step, AttackRoll):
            return [(1, lost)]
        odds, won = odds_with(lead(state, step.fight, step.use)), lost.copy()
        win_attack(won, step.fight)
        return [(odds, won), (1 - odds, lost)]


def choose(
    view: View,
    actions: Sequence[Action],
    rng: Random,
    evaluation: Evaluation[State, Outlook] = EVALUATION,
) -> Action:
    """The move that ends this turn best. `rng` breaks ties."""
    state: State = view.sample(rng).engine.node.state.copy()
    step = state.steps[-1]
    if isinstance(step, ChooseTile):
        return choose_tile(state.box, actions)
    if isinstance(step, LayTile):
        return lay_tile(state, view.seat, step.side, actions)
    state.steps = [Horizon(view.seat) if type(s) in (Turn, Round) else s for s in state.steps]
    if isinstance(step, GainTrade | Plunder):  # the rest of the turn hardly bears on these
        state.steps.insert(-1, Horizon(view.seat))
    planner = TurnPlanner(view.engine.rules, view.seat, evaluation)
    if isinstance(step, ChooseFocus):
        return best_move(
            _abilities(planner, state, actions) or _cards(planner, state, actions), rng
        )
    moves = planner.shortlist(state, actions, _WIDTH)
    if len(moves) == 1:
        return moves[0]
    return best_move([planner.plan(state, move) for move in moves], rng)


def _abilities(planner: TurnPlanner, state: State, actions: Sequence[Action]) -> list[Prospect]:
    """The plans for those turn-start abilities that would do some good."""
    plans = [planner.plan(state, move, (_WIDTH,)) for move in actions if move.verb == "use"]
    return [plan for plan in plans if _acts(plan) and plan.value > planner.evaluate(state)]


def _cards(planner: TurnPlanner, state: State, actions: Sequence[Action]) -> list[Prospect]:
    """The plans for the focus cards, without those that would be resolved for no effect."""
    row, step = state.players[planner.seat].row, state.steps[-1]
    plans = [planner.plan(state, move, _AFTER_FOCUS) for move in actions if move.verb == "focus"]

    def advances_dial(plan: Prospect) -> bool:
        return state.box.focus[row[step.place(state, plan.moves[0])].card].type == "science"

    useful = [plan for plan in plans if _acts(plan) or advances_dial(plan)] or plans
    # One turn's view takes every conquest for good, so two bots can retake the same city for
    # ever. In a game that drags on, every other turn goes to the card that has waited longest.
    if state.round > _PATIENCE and state.round % 2:
        return [max(useful, key=lambda plan: step.place(state, plan.moves[0]))]
    return useful


def _acts(plan: Prospect) -> bool:
    return any(move != DONE for move in plan.moves[1:])
