"""The facts about one seat's position that its choices share."""

from __future__ import annotations

from functools import cached_property, lru_cache

from civwidgets.bots.classic.hints import hints_for
from civwidgets.classic.content.box import Box
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.classic.rules.map.pieces import armies_on, stacking_limit
from civwidgets.classic.rules.turn.research import has_place, trade_needed
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.state import Seat

from .forces import SAFE, force, lead
from .goals import MILITARY, choose_goal, missing_rows, progress
from .mints import mints_in

_FIRST_WAR = 6  # until this turn, even a conqueror builds


@lru_cache(maxsize=64)
def _most_cities(box: Box) -> int:
    """That any player can come to have."""
    limits = (dict(tech.hooks).get(hooks.CITY_LIMIT, 0) for tech in box.techs.values())
    return max([box.numbers.city_limit, *limits])


class Outlook:
    """Each fact is worked out when it is first wanted, so the state must not change meanwhile."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.state, self.seat = state, seat
        self.player, self.board = state.players[seat], state.map
        self.box, self.hints = state.box, hints_for(state.box)
        self.mints = mints_in(state.box)
        self.coins_to_win = state.box.numbers.coins_to_win
        self.capital = self.player.capital.bit_length() - 1

    @cached_property
    def most_cities(self) -> int:
        """That the seat can come to have."""
        return hooks.best(self.player, hooks.CITY_LIMIT, _most_cities(self.box))

    @cached_property
    def goal(self) -> str:
        """The victory that the seat is heading for."""
        return choose_goal(self.state, self.seat)

    @cached_property
    def income(self) -> int:
        """The trade that it would collect now."""
        return yields.income_total(self.state, self.seat)

    @cached_property
    def coins(self) -> int:
        """Its coins, with those on the map."""
        return yields.coins(self.state, self.seat)

    @cached_property
    def production(self) -> dict[Cell, int]:
        """What each of its cities could spend."""
        cities = cells(self.player.cities)
        return {city: yields.production_total(self.state, self.seat, city) for city in cities}

    @cached_property
    def speed(self) -> int:
        """The steps that its figures take in a turn."""
        return int(travel_speed(self.player))

    @cached_property
    def horizon(self) -> float:
        """For how many turns' worth a lasting gain counts."""
        return max(1.5, 6 - 5 * max(progress(self.state, self.seat).values()))

    @cached_property
    def rival_progress(self) -> dict[Seat, float]:
        """How near each rival is to a peaceful victory."""
        return {r: max(progress(self.state, r).values()) for r in self.state.rivals(self.seat)}

    @cached_property
    def research_cost(self) -> int:
        """The trade that this turn's research needs. If none is in reach, all that is held."""
        player, missing = self.player, missing_rows(self.player)
        costs = {
            n: trade_needed(self.state, self.seat, n)
            for n in self.box.levels
            if has_place(player, n)
        }
        able = [cost for n, cost in costs.items() if cost <= player.trade and missing[n - 1]]
        return max(able, default=player.trade)

    @property
    def spare_trade(self) -> int:
        """What research would sweep away."""
        return self.player.trade - self.research_cost

    @cached_property
    def danger(self) -> dict[Cell, float]:
        """The cities that armies within two moves might take, with the attacker's lead."""
        state, found = self.state, dict[Cell, float]()
        for rival in state.rivals(self.seat):
            other = state.players[rival]
            steps = 2 * travel_speed(other)
            near = self.board.within(other.armies, steps, self.board.spaces)
            for city in cells(near & self.player.cities):
                coming = other.armies & self.board.within(1 << city, steps, self.board.spaces)
                armies = min(stacking_limit(other), sum(armies_on(other, c) for c in cells(coming)))
                margin = lead(force(state, rival, armies), force(state, self.seat, city=city))
                if margin > -2 * SAFE:
                    found[city] = max(margin, found.get(city, margin))
        return found

    @cached_property
    def prey(self) -> Cell | None:
        """The capital to march on: for a conqueror the likeliest, for others one ripe to fall."""
        state = self.state
        if self.player.powers[hooks.NO_SIEGES] or state.learning:
            return None
        own, odds = force(state, self.seat, min(4, stacking_limit(self.player))), {}
        for rival in state.rivals(self.seat):
            capital = state.players[rival].capital.bit_length() - 1
            margin = lead(own, force(state, rival, city=capital))
            if margin > SAFE or (self.goal == MILITARY and state.round >= _FIRST_WAR):
                odds[capital] = margin - 2 * self.apart(capital, self.player.armies)
        return max(odds, key=odds.__getitem__, default=None)

    def apart(self, cell: Cell, area: Area) -> int:
        """The steps, over anything, to the nearest square of an area, or else to the capital."""
        row, column = self.board.place_of(cell)
        places = map(self.board.place_of, cells(area or self.player.capital))
        return min(abs(row - r) + abs(column - c) for r, c in places)

    def cell(self, name: str) -> Cell:
        """The square that a move calls this."""
        return self.board.index[name]
