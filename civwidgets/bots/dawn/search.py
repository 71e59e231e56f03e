"""The search bot for A New Dawn. Its parts are in `judging` and `planning`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from math import exp
from random import Random

from civwidgets.bots.search.planner import UNROLLED
from civwidgets.bots.search.strategy import Budget, Level, Line, Opening
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.playout import Playout
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.focus.military import Military
from civwidgets.dawn.rules.map.control import target
from civwidgets.dawn.rules.turn import ChooseFocus

from . import greedy
from .evaluation import EVALUATION
from .features import WINS as WINS
from .ideas import IDEAS as IDEAS
from .planning.beam import Beam, lead_of
from .planning.choices import choices
from .planning.turns import Moves, first_way
from .tables import training_table as training_table

LEVELS = (Level(0, 1), Level(20, 0.45), Level(100, 0.2), Level(560, 0.08), Level(2800))

_POINTS = 30  # in a line's terms, for a lead of 1 in the seats' scores
_POSITIONS_A_SECOND = 4400  # about; it only sets how far a timed search looks
_ROUNDS_FROM = (40, 140, 400, 1200, 3000)  # the positions that each further round is worth
_WIDE, _NARROW = (5, 2, 2), (2,)  # moves tried at the first turn's decisions
_WIDE_FROM = 400  # positions
_ATTACK_SHARE, _SMALL_SHARE = 0.2, 0.05  # of a turn's budget, for what the plan did not foresee


def _beam(view: View, rng: Random) -> Beam:
    sample = view.sample(rng)
    return _beam_from(view, sample.engine.node.state, Dice(sample.seed))


def _beam_from(view: View, state: State, dice: Dice) -> Beam:
    return Beam(Playout(view.engine.rules, state, UNROLLED), view.seat, dice)


def _reach(budget: Budget, players: int) -> tuple[Sequence[int], int]:
    """The widths for the first turn, and the rounds to look at."""
    positions = budget.amount * _POSITIONS_A_SECOND if budget.timed else budget.amount
    positions *= 3 / (1 + players)  # each rival's replies take their share
    rounds = len([least for least in _ROUNDS_FROM if positions >= least])
    return _WIDE if positions >= _WIDE_FROM else _NARROW, rounds


def candidates(view: View, rng: Random) -> Sequence[Action]:
    """The moves that are worth a search, less those that only begin another's plan elsewhere."""
    state, moves = view.engine.node.state, _shortlist(view, rng)
    if len(moves) == 1 or isinstance(state.steps[-1], ChooseFocus):
        return moves
    distinct, ends = [], []
    for move in moves:
        states = [(odds, end.state) for odds, end in first_way(state, [move]).outcomes]
        end = [(odds, it.players, it.reinforced, it.barbarians, it.wonders) for odds, it in states]
        if end not in ends:
            distinct.append(move)
            ends.append(end)
    return distinct


def _shortlist(view: View, rng: Random) -> Sequence[Action]:
    """In setup and in a fight there is only one move."""
    state, legal = view.engine.node.state, view.legal_actions()
    if not state.round:
        return [greedy.choose(view, legal, rng)]
    if isinstance(state.steps[-1], ChooseFocus):
        # A card's effect can be declined, or is a gain, so it is never better to give it up.
        cards = [move for move in legal if move.verb == "focus"]
        return cards[::-1] + [move for move in legal if move.verb == "use"]
    return choices(state, legal, _WIDE[0])


def decide(view: View, budget: Budget, rng: Random) -> Moves:
    """The moves of the best turn as far as they can be foreseen, each with its position."""
    moves, state = _shortlist(view, rng), view.engine.node.state
    if len(moves) == 1:
        return ((state, moves[0]),)
    beam, openings = _beam(view, rng), [[move] for move in moves]
    if isinstance(step := state.steps[-1], ChooseFocus):
        return beam.best(openings, *_reach(budget, len(state.players)), budget).moves
    budget = budget.part(_ATTACK_SHARE if isinstance(step, Military) else _SMALL_SHARE)
    plan = beam.best(openings, _NARROW, _reach(budget, len(state.players))[1], budget).moves
    # The choice of a card deserves a whole budget.
    return tuple(takewhile(lambda made: not isinstance(made[0].steps[-1], ChooseFocus), plan))


def lines(view: View, openings: Sequence[Opening], budget: Budget, seed: int) -> list[Line]:
    """The best line after each opening. They share the budget, and meet the same draws."""
    state = view.engine.node.state
    widths, rounds = _reach(budget.part(1 / max(1, len(openings))), len(state.players))
    found, shift = list[Line](), 0.0
    for number, opening in enumerate(openings):
        part, rng = budget.part(1 / (len(openings) - number)), Random(seed)
        if state.round:
            beam, moves, firsts = _beam(view, rng), None, [opening]
        else:
            (beam, moves), firsts = _past_setup(view, opening, rng), [()]
        end = beam.best(firsts, widths, max(1, rounds), part)
        terms = {name: _POINTS * size for name, size in beam.terms(end).items()}
        if not state.round:  # each opening leads to a start of its own
            terms["the start"] = _POINTS * beam.root.worth
        elif not found:
            shift = _shift(beam, state)
        found.append(Line(moves or end.moves, terms, 1 / (1 + exp(-end.worth - shift))))
    return found


def _shift(beam: Beam, state: State) -> float:
    """How much better the learned weights think the seat's position than the search does."""
    own_scores = beam.scores(WINS.all_features(state))
    return lead_of(WINS.scores(state), beam.seat) - lead_of(own_scores, beam.seat)


def _past_setup(view: View, opening: Opening, rng: Random) -> tuple[Beam, Moves]:
    """A choice in setup is worth what the first turns then come to."""
    game, moves = view.sample(rng), list[tuple[State, Action]]()
    for move in opening:
        if game.to_move != view.seat or game.state.round or move not in game.legal_actions():
            break
        moves.append((game.engine.node.state, move))
        game.play(move)
    while (seat := game.to_move) is not None and (seat != view.seat or not game.state.round):
        game.play(greedy.choose(game.view(seat), game.legal_actions(), rng))
    return _beam_from(view, game.engine.node.state, Dice(game.seed)), tuple(moves)


def standing(state: State, seat: Seat) -> dict[str, float]:
    """The seat's evaluation by term, with no looking ahead."""
    return EVALUATION.by_term(state, seat)


def careless(view: View, rng: Random) -> Action:
    """One of the higher cards, put to some use with no plan. It attacks no player."""
    state, moves = view.engine.node.state, _shortlist(view, rng)
    if isinstance(state.steps[-1], ChooseFocus):
        return rng.choice(moves[:3])
    if isinstance(state.steps[-1], Military):
        peaceful = [
            move
            for move in moves
            if move.verb != "attack" or state.owner(target(state, move)) is None
        ]
        return peaceful[0] if peaceful else DONE
    return rng.choice([move for move in moves if move != DONE][:3] or moves)
