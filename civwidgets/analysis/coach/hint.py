"""What was best? A few plans for the turn, ranked by the search bot, with its reasons."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, overload

from civwidgets.analysis.asking import view_for
from civwidgets.analysis.forecast.threats import GRAVE, Threat, threats
from civwidgets.bots.search.strategy import Opening, read_limit, searcher
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.engine.steps import Chance
from civwidgets.core.errors import CivError, IllegalAction
from civwidgets.core.game import View, read_seed
from civwidgets.core.history.sight import judge_in_view
from civwidgets.core.text import html
from civwidgets.core.text.names import item_at, items_in, join, several

from .centring import centred
from .defences import best_defence
from .plans import HEAD, cells
from .plans import Plan as Plan
from .variety import PLANS, Advice, different_plans

_CANDIDATES = 7
_DEFENCES = 150  # that are tried
_THREATS, _UNANSWERED = 3, 2  # that are shown


class Hint(Sequence[Plan]):
    """Made by `cw.hint`: the plans, the best first. A first move works as an index too.

    `threats` are those to the game, a city or a wonder, the worst first. `defence` is the plan
    that does the most against them, if any does, and `warning` names those that no plan stops.
    """

    def __init__(self, view: View, advice: Advice, threats: Sequence[Threat]) -> None:
        self._view, self._advice, self._plans = view, advice, tuple(advice.plans)
        self.threats, self.defence = tuple(threats), advice.defence
        self.warning = _warning(advice)

    @overload
    def __getitem__(self, index: int | str) -> Plan: ...
    @overload
    def __getitem__(self, index: slice) -> Hint: ...
    def __getitem__(self, index: int | str | slice) -> Plan | Hint:
        if isinstance(index, slice):
            some = self._advice._replace(plans=items_in(self._plans, index))
            return Hint(self._view, some, self.threats)
        if not isinstance(index, str):
            return item_at(self._plans, index, "a plan")
        move = _read(self._view, index)
        for plan in self._plans:
            if plan.move == move:
                return plan
        raise CivError(f"No plan here begins with {move!r}. Name it: cw.hint(game, {move!r}).")

    def __iter__(self) -> Iterator[Plan]:
        return iter(self._plans)

    def __len__(self) -> int:
        return len(self._plans)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hint) and self._plans == other._plans

    def __repr__(self) -> str:
        warnings = [f"Threat: {threat.text}" for threat in self.threats[:_THREATS]]
        if self.warning:
            warnings.append(self.warning)
        plans = [f"{n}. {plan!r}" for n, plan in enumerate(self, 1)]
        return "\n".join([self._view.prompt, *warnings, *plans])

    def _repr_html_(self) -> str:
        rows = [(n, *cells(plan)) for n, plan in enumerate(self, 1)]
        warnings = [html.passage("Threat", "", threat.text) for threat in self.threats[:_THREATS]]
        if self.warning:
            warnings.append(html.passage("No defence", "", self.warning))
        return "".join([*warnings, html.table(rows, ("", *HEAD), self._view.prompt)])


def _warning(advice: Advice) -> str:
    unanswered = advice.unanswered
    worst = [it for it in unanswered if it.kind == "game"] or unanswered[:_UNANSWERED]
    if not worst:
        return "The game looks lost: no plan was found with a real chance." if advice.lost else ""
    return f"No move was found that stops {join(dict.fromkeys(it.what for it in worst), 'or')}."


def hint(
    game: Any,
    move: str | Sequence[str] | None = None,
    *,
    seed: int | None = 0,
    seconds: float | None = None,
    positions: int | None = None,
) -> Hint:
    """A few plans for the seat to move, the best first, from what that seat may know.

    >>> import civwidgets as cw
    >>> game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    >>> plans = cw.hint(game, "focus military", positions=300)
    >>> plans[0].score, plans["focus military"].score <= 0
    (0.0, True)

    A `move` that you name, or a list of them, is scored beside the others. It takes about a
    second, or else `seconds` or `positions`. Without `seconds`, the answer is always the same.
    """
    limit, seed = read_limit(seconds, positions), read_seed(seed)
    view = _asker(game)
    asked = [] if move is None else [move] if isinstance(move, str) else several(move, "move")
    named = [_read(view, each) for each in asked]
    search, budget = searcher(view.name), limit.budget(view.name)
    moves = list(dict.fromkeys([*search.candidates(view, Random(seed))[:_CANDIDATES], *named]))
    if len(moves) == 1:  # something to measure it against
        moves += [other for other in view.legal_actions() if other not in moves][: PLANS - 1]
    openings: list[Opening] = [(move,) for move in moves]
    dangers = threats(view)
    defence = best_defence(view, dangers, _DEFENCES)
    if defence and defence.moves not in openings:
        openings.append(defence.moves)
    lines = search.lines(view, openings, budget, seed)
    if not any(threat.kind == "game" for threat in dangers):  # else the search is the better judge
        lines = centred(view, lines)
    advice = different_plans(view, lines, named, dangers)
    return Hint(view, advice, [it for it in dangers if it.kind in (*GRAVE, "wonder")])


def _asker(game: object) -> View:
    view = view_for(game)
    decision = view.engine.node.decision
    if decision is None:
        raise CivError("The game is over, so there is nothing to hint at. Try cw.review(game).")
    if isinstance(decision, Chance):
        raise CivError(f"There is no choice to make until the roll or draw is in. {view.prompt}.")
    if view.seat == ONLOOKER:
        raise CivError("The curtain is down. Lift it first, or ask cw.hint(board.game).")
    if decision.seat != view.seat:  # a board's viewer, too, is told no other seat's secrets
        name = view.engine.node.state.name
        raise CivError(f"A hint is for the seat to move, which is {name(decision.seat)}.")
    return view


def _read(view: View, move: object) -> Action:
    verdict = judge_in_view(view, move)
    if isinstance(verdict, Refusal):
        raise IllegalAction(verdict)
    return verdict
