"""Where a group of figures can go, and by which way."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..core.grid import Area, Cell, cells
from ..core.offers import Bar, OnMap
from ..core.state import Seat
from ..core.sums import Sum
from . import hooks
from .board import FACE_DOWN, Board
from .book import rule
from .components import ARMY, CARD_EFFECTS
from .pieces import STACKING, crowded, figures_on, shut_water
from .state import MOVED, MOVING, READY, Player, State

SPEED = rule(
    "move.speed",
    "Moving",
    "Each figure may take as many orthogonal steps as your travel speed, which starts at 2. A move "
    "to a far square goes by a shortest way that meets no enemy, hut or village. To go another "
    "way, move in stages.",
)
WATER = rule(
    "move.water",
    "Water",
    "Figures cannot enter water without a tech. Some techs let them cross it, and better ones let "
    "them stay on it. A move, or a stage of one, must end where the figures may stay.",
)
CITIES = rule(
    "move.cities",
    "City centres",
    "Your figures may pass through your own city centres, but not stay in them. Anyone may enter "
    "a city's outskirts.",
)
SCOUTS = rule(
    "move.scouts",
    "Where scouts cannot go",
    "A scout, even with an escort, cannot enter a square with a hut, a village, an enemy figure or "
    "an enemy city.",
)


class Group(NamedTuple):
    """Figures of one square that would move together. Those `moving` have already set out."""

    armies: int
    scouts: int
    steps: int
    moving: bool = False


def travel_speed(player: Player) -> Sum:
    powers = [(card.name, speed) for card, speed in player.powers[hooks.SPEED]]
    return Sum([max([("base", 2), *powers], key=lambda term: term[1])])


def groups(player: Player, origin: Cell, singly: bool = False) -> list[Group]:
    """Every group that could leave a square, or `singly` just enough to reach all that any can."""
    here = figures_on(player, origin)
    if len(here) == 1 and here[0].status != MOVED:  # by far the commonest case
        army, onward = int(here[0].kind == ARMY), here[0].status == MOVING
        steps = player.steps_left if onward else hooks.best(player, hooks.SPEED, 2)
        return [Group(army, 1 - army, steps, onward)]
    ready = [figure.kind for figure in here if figure.status == READY]
    armies, speed = ready.count(ARMY), hooks.best(player, hooks.SPEED, 2)
    if singly:
        sizes = [(1, 0) if armies else (0, 1)] if ready else []
    else:
        scouts = len(ready) - armies
        sizes = [(a, s) for a in range(armies, -1, -1) for s in range(scouts, -1, -1) if a or s]
    found = [Group(a, s, speed) for a, s in sizes]
    if moving := [figure.kind for figure in here if figure.status == MOVING]:
        armies = moving.count(ARMY)
        found.append(Group(armies, len(moving) - armies, player.steps_left, True))
    return found


class Country:
    """The map as one seat's figures meet it. They may also enter the squares of `welcome`."""

    def __init__(self, state: State, seat: Seat, welcome: Area = 0) -> None:
        self.board = board = state.map
        self.player = player = state.players[seat]
        powers, enemies, towns = player.powers, state.enemies(seat), state.cities & ~player.cities
        shut = shut_water(state, player)
        self.held_fast, self.full = state.held_fast, crowded(player)
        self.enter = board.revealed & ~(0 if powers[hooks.CROSS_WATER] else shut)
        self.through = ~state.held_fast
        obstacles = enemies | towns | state.huts | state.villages
        if not powers[hooks.PASS_OVER]:
            self.through &= ~obstacles
        self.in_passing = (shut | obstacles) & self.through
        sieges = towns & ~welcome if powers[hooks.NO_SIEGES] else 0
        wild = state.villages | (0 if powers[hooks.SCOUTS_EXPLORE] else state.huts)
        ground: list[Bar] = [
            (board.hidden, FACE_DOWN, "{cell} is face down. Discover it from a square beside it."),
            (shut, WATER, "{cell} is water, and your figures cannot stay on water."),
            (player.cities, CITIES, "A figure cannot stay in your city on {cell}."),
        ]
        self.army_bars = [*ground, (sieges, CARD_EFFECTS, "Your government forbids that attack.")]
        self.scout_bars = [
            *ground,
            (wild, SCOUTS, "A scout cannot explore {cell}."),
            ((enemies | towns) & ~welcome, SCOUTS, "A scout cannot attack {cell}."),
        ]


class Ways:
    """The squares that a group can reach from `origin`, and the bars to all the others.

    `vacated` is where the group really stands, when `origin` is only supposed.
    """

    def __init__(self, country: Country, origin: Cell, group: Group, vacated: Area = 0) -> None:
        self._country, self._start, self._group = country, 1 << origin, group
        start, size = 1 << origin, group.armies + group.scouts
        full = (country.full if size == 1 else crowded(country.player, size)) & ~(start | vacated)
        enter, stride = country.enter & ~full, country.board.stride
        self._board, self._layers = country.board, []
        seen, edge = start, start & ~country.held_fast
        for _ in range(group.steps):
            self._layers.append(edge)
            edge = (edge << 1 | edge >> 1 | edge << stride | edge >> stride) & enter & ~seen
            seen |= edge
            edge &= country.through
        self.in_passing = seen & country.in_passing & ~start
        self.bars: list[Bar] = [
            (start, SPEED, "The figures are already on {cell}."),
            (-(country.held_fast >> origin & 1), CARD_EFFECTS, "No figure may leave that square."),
            *(country.scout_bars if group.scouts else country.army_bars),
            (full, STACKING, "That would be too many figures on {cell}."),
            (~seen, SPEED, "No clear way leads to {cell} within the steps left."),
        ]

    @property
    def reach(self) -> Area:
        return OnMap(self._board, (), self.bars).area

    def path(self, to: Cell) -> tuple[Cell, ...]:
        """The squares of a shortest way, without the origin."""
        beside, layers, path = self._board.beside, self._layers, [to]
        far = next(n for n, layer in enumerate(layers) if beside(layer) >> to & 1)
        for layer in layers[far:0:-1]:
            path.append((beside(1 << path[-1]) & layer).bit_length() - 1)
        return tuple(path[::-1])

    def lookouts(self) -> dict[Cell, Cell]:
        """The face-down squares that can be discovered in passing, and from which square."""
        board = self._board
        found: dict[Cell, Cell] = {}
        squares = self.in_passing and self.in_passing & board.beside(board.hidden)
        for far, square in sorted([(len(self.path(cell)), cell) for cell in cells(squares)]):
            after = self._group._replace(steps=self._group.steps - far - 1)
            if Ways(self._country, square, after, self._start).reach:
                seen = board.beside(1 << square) & board.hidden & ~board.beside(self._start)
                found = dict.fromkeys(cells(seen), square) | found
        return found


def in_range(state: State, seat: Seat, steps: int | None) -> Area:
    """The squares within range of the seat's figures and cities; with None, all of them."""
    board, player = state.map, state.players[seat]
    if steps is None:
        return board.revealed
    return _within(board, player.armies | player.scouts | player.cities, steps)


@lru_cache(maxsize=256)
def _within(board: Board, start: Area, steps: int) -> Area:
    """Cached, as each rival asks it again before every step of a walk."""
    return board.within(start, steps, board.revealed)
