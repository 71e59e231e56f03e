"""Targets and effects that cards of several kinds share."""

from __future__ import annotations

from collections.abc import Callable

from ...core.grid import Area, Cell, area_of, cells
from ...core.state import Seat
from ..abilities import cancel, report
from ..catalog import BUILDINGS, Ability, Aim, Targets, title
from ..cities import ready_cities
from ..components import CARD_EFFECTS
from ..culture import Advance
from ..hooks import Reaction
from ..pieces import set_site
from ..state import Boost, Play, State

Effect = Callable[[State, Play], None]


def square(state: State, play: Play, nth: int = 0) -> Cell:
    return state.map.index[play.targets[nth]]


def squares(state: State, area: Area) -> Targets:
    """These squares as targets, each belonging to the city that it is part of."""
    names = state.map.names
    found: dict[str, Seat | None] = {names[cell]: None for cell in cells(area)}
    for seat, player in enumerate(state.players):
        found |= {names[cell]: seat for cell in cells(area & (player.cities | player.outskirts))}
    return found


def _rivals(state: State, play: Play) -> Targets:
    return {state.word(seat): seat for seat in state.rivals(play.seat)}


RIVAL = Aim("another player", _rivals)


def tell(state: State, seat: Seat, deed: str, cause: str, *where: Cell) -> None:
    report(state, seat, f"{deed} ({title(cause)})", CARD_EFFECTS, *where)


def gains(cause: str, *, culture: int = 0, trade: int = 0) -> Reaction:
    def react(state: State, seat: Seat) -> None:
        state.players[seat].culture += culture
        state.players[seat].gain_trade(trade)
        tell(state, seat, f"gains {culture} culture" if culture else f"gains {trade} trade", cause)

    return react


def free_advance(cause: str) -> Reaction:
    return lambda state, seat: state.push(Advance(seat, f"free ({title(cause)})"))


def more_production(amount: int, cost: tuple[int, str] | None = None) -> Ability:
    def cities(state: State, play: Play) -> Targets:
        return squares(state, ready_cities(state.players[play.seat]))

    def effect(state: State, play: Play) -> None:
        player, city = state.players[play.seat], square(state, play)
        player.boosts = (*player.boosts, Boost(city, play.card, amount, play.paid))
        tell(state, play.seat, f"adds {amount} production in {play.targets[0]}", play.card, city)

    return Ability(("city",), effect, (Aim("a city of yours that can still act", cities),), cost)


def cancels(*when: str, cost: tuple[int, str] | None = None) -> Ability:
    return Ability(when, cancel, cost=cost)


def buildings(state: State) -> Area:
    """The squares with a building. Walls are one, in their city's centre."""
    walls = sum(player.walls for player in state.players)
    return walls | area_of([cell for cell, site in state.sites.items() if site in BUILDINGS])


def destroy_building(state: State, seat: Seat, cell: Cell, cause: str) -> None:
    what = title(state.sites[cell]) if cell in state.sites else "walls"
    tell(state, seat, f"destroys the {what} on {state.map.names[cell]}", cause, cell)
    for player in state.players:
        player.walls &= ~(1 << cell)
    set_site(state, cell, None)
