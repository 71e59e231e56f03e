"""Who can mark the last victory card within a turn. The learned chance cannot see that."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from civwidgets.bots.dawn.agendas import turns_left
from civwidgets.bots.dawn.evaluation import EVALUATION
from civwidgets.bots.dawn.greedy import TurnPlanner
from civwidgets.bots.dawn.outlook import Outlook
from civwidgets.bots.search.planner import Horizon, Prospect
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.rounds import Round, Turn
from civwidgets.dawn.rules.turn import AfterResolving, ChooseFocus, Reset
from civwidgets.dawn.rules.victory import TIE_BREAKS
from civwidgets.dawn.ruleset import DAWN

from .timing import has_finished, next_turn, plays_this_round

_IN_REACH = 7.0  # of the bot's `turns_left`. With more work left, no one turn has done it.
_WIDTHS = (5, 2)  # moves tried at the first decisions of a card
# A rough share of the wins that outlast the rivals' turns before them.
_LASTS_ON_THE_MAP, _LASTS_OFF_IT = 0.6, 0.95


class Finish(NamedTuple):
    """A seat's `chance` to end a turn with every card marked, and ahead in the tie-break."""

    seat: Seat
    chance: float
    score: tuple[int, ...]  # for the tie-break
    moves: tuple[Action, ...] = ()
    completed: tuple[str, ...] = ()  # all its agendas by then

    def spaces(self, state: State) -> tuple[str, ...]:
        """Those that its moves name."""
        words = [move.words[-1] for move in self.moves]
        return tuple(dict.fromkeys(word for word in words if word in state.map.index))


def _score(state: State, seat: Seat) -> tuple[int, ...]:
    return tuple(measure(state.players[seat]) for measure in TIE_BREAKS.values())


def leaders(state: State) -> list[Seat]:
    """Those who would win if the round ended now."""
    scores = {seat: _score(state, seat) for seat in state.seats if has_finished(state, seat)}
    return [seat for seat, score in scores.items() if score == max(scores.values())]


class _Finisher(TurnPlanner):
    """Plays a turn for a win alone, so that a plan's value is its chance."""

    def __init__(self, seat: Seat, against: Seat | None) -> None:
        super().__init__(DAWN, seat, EVALUATION)
        self._against = against
        self._best_win = Finish(seat, 0, ())

    def evaluate(self, state: State) -> float:
        ahead = leaders(state)
        if self.seat not in ahead or self._against in ahead:
            return 0
        if (score := _score(state, self.seat)) > self._best_win.score:
            self._best_win = Finish(self.seat, 1, score, (), state.players[self.seat].completed)
        return 1

    def beginning_with(self, state: State, move: Action) -> Finish:
        return self._finish(self.plan(state, move, _WIDTHS))

    def going_on(self, state: State) -> Finish:
        return self._finish(self._best(self._resumed(state), _WIDTHS))

    def _finish(self, plan: Prospect) -> Finish:
        return self._best_win._replace(chance=min(1.0, plan.value), moves=plan.moves)


def finish_next_turn(state: State, seat: Seat, against: Seat | None = None) -> Finish | None:
    """By the likeliest card. A win that is shared with the seat that it is `against` is none."""
    turn = next_turn(state, seat)
    if turn is None or turns_left(Outlook(turn, seat)) > _IN_REACH:
        return None
    choice = turn.steps[-1]
    assert isinstance(choice, ChooseFocus)
    turn.steps = [Horizon(seat), choice]
    cards = [move for move in choice.actions(turn) if move.verb in ("focus", "use")]
    found = [_Finisher(seat, against).beginning_with(turn, move) for move in cards]
    return max(found, key=lambda it: (it.chance, not it.spaces(state), it.score))


def _finish_this_turn(state: State) -> Finish | None:
    """With the card that is being resolved."""
    seat = next((it.seat for it in state.steps if isinstance(it, AfterResolving | Reset)), None)
    if seat is None or turns_left(Outlook(state, seat)) > _IN_REACH:
        return None
    turn = state.copy()
    turn.steps = [Horizon(seat) if isinstance(it, Turn | Round) else it for it in turn.steps]
    return _Finisher(seat, None).going_on(turn)


def _finishes(state: State) -> Iterator[tuple[int, Finish]]:
    """Each with the rounds that pass before it."""
    for seat in leaders(state):
        yield 0, Finish(seat, 1, _score(state, seat))
    if finish := _finish_this_turn(state):
        yield 0, finish
    for seat in state.seats:
        if finish := finish_next_turn(state, seat):
            if state.steps[-1] != ChooseFocus(seat):
                lasts = _LASTS_ON_THE_MAP if finish.spaces(state) else _LASTS_OFF_IT
                finish = finish._replace(chance=lasts * finish.chance)
            yield (0 if plays_this_round(state, seat) else 1), finish


def with_endings(state: State, learned: Sequence[float]) -> tuple[float, ...]:
    """The wins that are in sight take their shares, and the `learned` chances divide the rest."""

    def precedence(entry: tuple[int, Finish]) -> tuple[int, tuple[int, ...]]:
        return -entry[0], entry[1].score

    shares, left = [0.0] * len(learned), 1.0
    for _, level in groupby(sorted(_finishes(state), key=precedence, reverse=True), precedence):
        chances = {it.seat: it.chance for it in sorted(it for _, it in level) if it.chance}
        taken = left * max(chances.values(), default=0)
        for seat, chance in chances.items():
            shares[seat] += taken * chance / sum(chances.values())
        left -= taken
    return tuple(share + left * chance for share, chance in zip(shares, learned, strict=True))
