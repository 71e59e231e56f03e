"""A rival that has marked every victory card, or could in its next turn."""

from __future__ import annotations

from collections.abc import Iterator

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.analysis.odds.chances import percent
from civwidgets.bots.dawn.agendas import turns_left
from civwidgets.bots.dawn.evaluation import EVALUATION
from civwidgets.bots.dawn.greedy import TurnPlanner
from civwidgets.bots.dawn.outlook import Outlook
from civwidgets.bots.search.planner import Horizon
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import join
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.turn import ChooseFocus
from civwidgets.dawn.rules.victory import TIE_BREAKS, WINNING

from .timing import has_finished, next_turn

_IN_REACH = 7.0  # of the bot's `turns_left`. With more work left, no one turn has done it.
_WIDTHS = (5, 2)  # moves tried at the first decisions of a card
_WORTH_TELLING = 0.05


def _would_win(state: State, seat: Seat, rival: Seat) -> bool:
    """Whether the rival would win if the round ended now, and `seat` would not."""
    scores = {
        each: [measure(state.players[each]) for measure in TIE_BREAKS.values()]
        for each in state.seats
        if has_finished(state, each)
    }
    best = max(scores.values(), default=None)
    return rival in scores and scores[rival] == best != scores.get(seat)


class _Finisher(TurnPlanner):
    """Plays the rival's turn for a win alone, so that a plan's value is its chance."""

    def __init__(self, rules: Ruleset[State], seat: Seat, rival: Seat) -> None:
        super().__init__(rules, rival, EVALUATION)
        self._asker = seat
        self.completed: tuple[str, ...] = ()  # the agendas of the latest win that it has seen

    def evaluate(self, state: State) -> float:
        if not _would_win(state, self._asker, self.seat):
            return 0
        self.completed = state.players[self.seat].completed
        return 1


def victories(rules: Ruleset[State], state: State, seat: Seat, rival: Seat) -> Iterator[Threat]:
    """At most one: the likeliest way."""
    if _would_win(state, seat, rival):
        text = "has marked every victory card, and wins when this round ends."
        yield _victory(state, rival, text, 1.0, ())
        return
    turn = next_turn(state, rival)
    if turn is None or turns_left(Outlook(turn, rival)) > _IN_REACH:
        return
    choice = turn.steps[-1]
    assert isinstance(choice, ChooseFocus)
    turn.steps, found = [Horizon(rival), choice], []
    for move in choice.actions(turn):
        if move.verb in ("focus", "use"):
            planner = _Finisher(rules, seat, rival)
            found.append((planner.plan(turn, move, _WIDTHS), planner.completed))
    plan, completed = max(found, key=lambda it: it[0].value)
    if plan.value >= _WORTH_TELLING:
        verb, word = plan.moves[0].words
        card = (
            f"its {word} card"
            if verb == "focus" and word not in state.box.focus
            else state.title(word)
        )
        agendas = join(it for it in completed if it not in state.players[rival].completed)
        deed = f"completing {agendas}" if agendas else "taking the lead in the tie-break"
        odds = "" if plan.value > 0.999 else f" ({percent(plan.value)})"
        words = [move.words[-1] for move in plan.moves if move.words[-1] in state.map.index]
        text = f"can win by {deed} with {card}{odds}."
        yield _victory(state, rival, text, min(1.0, plan.value), tuple(dict.fromkeys(words)))


def _victory(
    state: State, rival: Seat, text: str, chance: float, spaces: tuple[str, ...]
) -> Threat:
    return Threat(
        kind="game",
        text=f"{state.name(rival)} {text}",
        what=f"{state.name(rival)}'s victory",
        chance=chance,
        rule=WINNING.id,
        rival=rival,
        target="agendas",
        spaces=spaces,
    )
