"""A way to play on, with its chance and its reasons."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from civwidgets.analysis.odds.chances import percent
from civwidgets.bots.search.strategy import Line
from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.core.history.position import Named
from civwidgets.core.text import html

from .words.story import Story

HEAD = ("plan", "wins", "why", "moves")


@dataclass(frozen=True, repr=False)
class Plan:
    """What to do (`title`), why (`text`), and the seat's `chance` to win if it plays so.

    `score` is 0 for the best plan and below that for the others. `terms` say where it gains and
    loses against the average of the plans, the greatest first.
    """

    moves: tuple[Action, ...]
    labels: tuple[str, ...]
    score: float
    terms: Mapping[str, float]
    chance: float
    title: str
    text: str
    spaces: tuple[str, ...]  # that it acts on
    arrows: tuple[tuple[str, str], ...]  # from and to, for its marches and attacks

    @property
    def move(self) -> Action:
        """The move to make now."""
        return self.moves[0]

    def __repr__(self) -> str:
        title, chance, text, moves = cells(self)
        return f"{title} (wins {chance})\n   {text}\n   Moves: {moves}"

    def _repr_html_(self) -> str:
        return html.table([cells(self)], HEAD)


def cells(plan: Plan) -> tuple[str, str, str, str]:
    """A plan as a row under `HEAD`."""
    moves = [plan.move, *(move for move in plan.moves[1:] if move not in (DONE, PASS))]
    return plan.title, estimate(plan.chance), plan.text, ", ".join(moves)


def plan_of(line: Line, lines: Sequence[Line], told: Story, title: str, text: str) -> Plan:
    """One of the `lines`, which come the best first."""
    names = dict.fromkeys(name for other in lines for name in other.terms)
    gains = {n: line.terms.get(n, 0) - fmean([o.terms.get(n, 0) for o in lines]) for n in names}
    ranked = sorted(gains.items(), key=lambda item: -abs(item[1]))
    deeds = told.account.deeds
    return Plan(
        moves_of(line),
        tuple(state.steps[-1].label(state, move) for state, move in line.moves),
        min(0.0, line.value - lines[0].value),
        Named("term", {name: gain for name, gain in ranked if abs(gain) > 1e-9}),
        line.chance,
        title,
        text,
        tuple(dict.fromkeys(space for deed in deeds for space in deed.spaces)),
        tuple(dict.fromkeys(deed.arrow for deed in deeds if deed.arrow)),
    )


def moves_of(line: Line) -> tuple[Action, ...]:
    """Without their states."""
    return tuple(move for _, move in line.moves)


def estimate(chance: float) -> str:
    """A chance to win in percent. While the game goes on, none shows as certain."""
    return percent(min(0.999, max(0.001, chance)))
