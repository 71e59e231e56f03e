"""How many turns a seat needs for each victory, if it heads for that one.

The weights are fitted to the winners of games between bots by `tests/benchmarks/forecast.py`.
"""

from __future__ import annotations

from math import ceil, fsum, sqrt

from civwidgets.bots.classic.judging.forces import SAFE, force, lead
from civwidgets.bots.classic.judging.goals import missing_rows
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.classic.rules.map.pieces import stacking_limit
from civwidgets.classic.rules.turn.research import trade_needed
from civwidgets.core.engine.grid import cells
from civwidgets.core.engine.state import Seat

from .means import Means

# For each of the terms of `work_left`. They give the turns that follow the seat's next.
WEIGHTS = {
    "culture": (0.35, 0.21, 0.35),
    "tech": (0.88, 0.03),
    "economic": (0.69, 0.16, 0.3),
    # Set by hand, at one unit a turn. Those who did conquer say little of a seat with no army.
    "military": (1.0, 0.5),
}
_GROWTH = 4  # of the trade or the culture of a turn, that even a poor seat can count on adding


def _culture(means: Means) -> list[float]:
    """The culture that is lacking, that in turns of devotion, and the trade in turns of income."""
    culture, trade = means.track_left
    lacking = max(0, culture - means.culture)
    return [
        sqrt(lacking),
        lacking / (means.full_devotion + _GROWTH),
        max(0, trade - means.trade) / (means.income + _GROWTH),
    ]


def _tech(means: Means) -> list[float]:
    """The techs after the next, and the turns to wait for trade."""
    state, seat = means.state, means.seat
    rows = zip(state.box.levels, missing_rows(means.player), strict=True)
    costs = [trade_needed(state, seat, level) for level, missing in rows for _ in range(missing)]
    if not costs:
        return [0, 0]
    rate = means.income + _GROWTH
    waits = [max(0, cost - means.coins - means.income) / rate for cost in costs[1:]]
    return [len(waits) + ceil(max(0, costs[0] - means.trade) / rate), fsum(waits)]


def _economic(means: Means) -> list[float]:
    """The coins that are lacking, and those for which its techs have no room."""
    box, coming = means.state.box, len(means.coins_to_come())
    needed = box.numbers.coins_to_win - means.coins
    room = sum([means.room_on(it) for it in means.player.techs if box.techs[it].holds_coins])
    lacking = max(0, needed - coming)
    return [sqrt(lacking), lacking / (1 + coming), max(0, needed - max(room, coming))]


def _military(means: Means) -> list[float]:
    """For the easiest capital: the moves before the attack, and the strength that is lacking."""
    state, player, board = means.state, means.player, means.state.map
    speed, found = int(travel_speed(player)), []
    own = force(state, means.seat, stacking_limit(player))
    starts = [board.place_of(cell) for cell in cells(player.armies or player.cities)]
    for rival in state.rivals(means.seat):
        capital = cells(state.players[rival].capital)[0]
        row, column = board.place_of(capital)
        steps = min(abs(row - r) + abs(column - c) for r, c in starts)
        lacking = max(0, SAFE - lead(own, force(state, rival, city=capital)))
        found.append([max(0, ceil(steps / speed) - 1), lacking])
    return min(found, key=lambda terms: _weigh("military", terms))


def work_left(state: State, seat: Seat) -> dict[str, list[float]]:
    """The terms of each clock. A government that forbids attacks on cities closes that way."""
    means = Means(state, seat)
    found = {"culture": _culture(means), "tech": _tech(means), "economic": _economic(means)}
    if not means.player.powers[hooks.NO_SIEGES]:
        found["military"] = _military(means)
    return found


def _weigh(way: str, terms: list[float]) -> float:
    return fsum([weight * term for weight, term in zip(WEIGHTS[way], terms, strict=True)])


def clocks(state: State, seat: Seat) -> dict[str, float]:
    """See `Clocks`. Nobody wins a learning game."""
    if state.learning:
        return {}
    found = {way: 1 + _weigh(way, terms) for way, terms in work_left(state, seat).items()}
    reached = state.players[seat].victory
    return {**found, reached: 0} if reached else found
