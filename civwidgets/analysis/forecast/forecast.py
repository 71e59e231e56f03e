"""`cw.forecast`: each seat's chance to win, its victory clocks, and the threats to one seat."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from civwidgets.analysis.asking import acting_seat, view_for
from civwidgets.analysis.by_seat import BySeat
from civwidgets.analysis.odds.chances import percent
from civwidgets.bots.search.strategy import searcher
from civwidgets.core import registry
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View
from civwidgets.core.history.position import Named
from civwidgets.core.text import html
from civwidgets.core.text.names import count

from .threats import Threat, in_brief, threats

# For each way to win that is open to a seat: the turns that it needs, counting this one.
Clocks = Callable[[Any, Seat], Mapping[str, float]]


def about(turns: int) -> str:
    """A clock in words, such as "about 6 turns"."""
    return f"about {count(turns, 'turn')}" if turns else "reached"


def can_be_won(view: View) -> bool:
    """Whether the game has a winner, or is to have one. A learning game never does."""
    return bool(view.result.winners) if view.result else not view.engine.options.get("learning")


class Forecast:
    """Made by `cw.forecast`. `wins` has each player's chance, by seat or by name."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._state = state = view.engine.node.state
        self._names = [state.name(seat) for seat in state.seats]
        self.wins: BySeat[float] = self._by_seat(
            searcher(view.name).WINS.chances(state)
            if can_be_won(view)
            else [0.0] * len(state.seats)
        )

    def _by_seat(self, values: Any) -> BySeat[Any]:
        aliases = self._view.engine.rules.vocabulary_in(self._state)
        return BySeat("player", dict(zip(self._names, values, strict=True)), aliases)

    @cached_property
    def turns(self) -> BySeat[Mapping[str, int]]:
        """For each player and each way to win, about how many turns it needs, the nearest first.

        1 is its present or its next turn, and 0 a victory that is reached. A way that is closed is
        left out, and in setup they all are.
        """
        return self._by_seat([Named("open victory", self._clocks(it)) for it in self._state.seats])

    def _clocks(self, seat: Seat) -> dict[str, int]:
        state = self._state
        if state.result:
            return {state.result.kind: 0} if seat in state.result.winners else {}
        found = registry.parts(self._view.name).clocks(state, seat) if state.round else {}
        nearest_first = sorted(found.items(), key=lambda clock: clock[1])
        return {way: max(1, round(turns)) if turns else 0 for way, turns in nearest_first}

    @cached_property
    def threats(self) -> tuple[Threat, ...]:
        """What the next moves of the rivals could do to the seat that asked, the worst first."""
        return threats(self._view)

    def _rows(self) -> list[tuple[str, str, str]]:
        rows = []
        for name, chance in self.wins.items():
            clocks = [f"{way} {turns}" for way, turns in self.turns[name].items()]
            rows.append((name, win_percent(chance, self._view), ", ".join(clocks)))
        return rows

    def _warning(self) -> str:
        name = self._names[acting_seat(self._view)]
        return f"Threats to {name}:" if self.threats else f"Nothing threatens {name}."

    def __repr__(self) -> str:
        width = max(map(len, self._names))
        lines = [
            f"{name:{width}}  wins {chance:>4}" + (f"  turns to go: {clocks}" if clocks else "")
            for name, chance, clocks in self._rows()
        ]
        if not self._state.result:
            lines += [self._warning(), *(f"  {text}" for _, text in in_brief(self.threats))]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        players = html.table(self._rows(), ("", "wins", "turns to go"))
        if self._state.result:
            return players
        return players + html.table(in_brief(self.threats), title=self._warning())


def win_percent(chance: float, view: View) -> str:
    """Nothing shows as certain until the game is over."""
    decided = view.result or not can_be_won(view)
    return percent(chance if decided else min(0.999, max(0.001, chance)))


def forecast(game: Any, seat: Seat | str | None = None) -> Forecast:
    """Who is likely to win, how soon, and what threatens a seat.

    >>> import civwidgets as cw
    >>> forecast = cw.forecast(cw.Game("dawn", ["Rome", "Egypt"], seed=1))
    >>> round(forecast.wins["Rome"] + forecast.wins["Egypt"], 6)
    1.0
    >>> list(forecast.turns["Rome"]), forecast.threats
    (['agendas'], ())

    `game` is a game, a board or a view. The answer rests only on what `seat` knows: by default
    the seat to move, or a board's viewer. It is of this moment, and does not follow later moves.
    """
    return Forecast(view_for(game, seat))
