"""How many turns a seat needs to mark every victory card.

The weights are fitted to the winners of games between bots by `tests/benchmarks/forecast.py`.
"""

from __future__ import annotations

from math import fsum, sqrt

from civwidgets.bots.dawn.agendas import turns_left
from civwidgets.bots.dawn.outlook import Outlook
from civwidgets.bots.dawn.planning.timing import has_finished
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.state import State

# For each of the terms of `work_left`. They give the turns that follow the seat's next.
WEIGHTS = {"agendas": (0.47, 0.11)}


def work_left(state: State, seat: Seat) -> dict[str, list[float]]:
    """The terms of the one clock: the work on the agendas, and how much a weak row slows that."""
    player = state.players[seat]
    work = max(0, turns_left(Outlook(state, seat)))
    top = max(card.level for card in state.box.focus.values())
    upgrades = sum([top - state.box.focus[card.card].level for card in player.row])
    return {"agendas": [work, upgrades * sqrt(work)]}


def clocks(state: State, seat: Seat) -> dict[str, float]:
    """See `Clocks`."""
    if has_finished(state, seat):
        return {"agendas": 0}
    terms = zip(WEIGHTS["agendas"], work_left(state, seat)["agendas"], strict=True)
    return {"agendas": 1 + fsum([weight * term for weight, term in terms])}
