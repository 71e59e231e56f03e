"""Where a group of figures can go, and by which way."""

from __future__ import annotations

from typing import NamedTuple

from ..core.grid import Area, Cell
from ..core.offers import Bar
from ..core.state import Seat
from ..core.sums import Sum
from . import hooks
from .board import FACE_DOWN
from .book import rule
from .components import ARMY, CARD_EFFECTS
from .pieces import STACKING, crowded, figures_on, shut_water
from .state import MOVING, READY, Player, State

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


class Ways:
    """The squares that a group can reach from `origin`, and the bars to all the others.

    It may also enter the squares of `welcome`, whatever stands there.
    """

    def __init__(
        self, state: State, seat: Seat, origin: Cell, group: Group, welcome: Area = 0
    ) -> None:
        board, player = state.map, state.players[seat]
        powers, start = player.powers, 1 << origin
        enemies, towns = state.enemies(seat), state.cities & ~player.cities
        full = crowded(player, group.armies + group.scouts) & ~start
        shut = shut_water(state, player)
        barred: list[Bar] = []
        if group.scouts:
            huts = 0 if powers[hooks.SCOUTS_EXPLORE] else state.huts
            barred.append((huts | state.villages, SCOUTS, "A scout cannot explore {cell}."))
            barred.append(((enemies | towns) & ~welcome, SCOUTS, "A scout cannot attack {cell}."))
        if powers[hooks.NO_SIEGES]:
            barred.append(
                (towns & ~welcome, CARD_EFFECTS, "Your government forbids attacks on cities.")
            )

        enter = board.revealed & ~full & ~(0 if powers[hooks.CROSS_WATER] else shut)
        through = ~state.held_fast
        if not powers[hooks.PASS_OVER]:
            through &= ~(enemies | towns | state.huts | state.villages)
        self._board, self._layers = board, []
        seen, edge = start, start & ~state.held_fast
        for _ in range(group.steps):
            self._layers.append(edge)
            edge = board.beside(edge) & enter & ~seen
            seen |= edge
            edge &= through

        self.bars: list[Bar] = [
            (start, SPEED, "The figures are already on {cell}."),
            (-(state.held_fast >> origin & 1), CARD_EFFECTS, "No figure may leave that square."),
            (
                board.hidden,
                FACE_DOWN,
                "{cell} is face down. Discover it from the square beside it.",
            ),
            (shut, WATER, "{cell} is water, and your figures cannot stay on water."),
            (player.cities, CITIES, "A figure cannot stay in your city on {cell}."),
            *barred,
            (full, STACKING, "That would be too many figures on {cell}."),
            (~seen, SPEED, "No clear way leads to {cell} within the steps left."),
        ]
        for area, _, _ in self.bars:
            seen &= ~area
        self.reach = seen

    def path(self, to: Cell) -> tuple[Cell, ...]:
        """The squares of a shortest way, without the origin."""
        beside, layers, path = self._board.beside, self._layers, [to]
        far = next(n for n, layer in enumerate(layers) if beside(layer) >> to & 1)
        for layer in layers[far:0:-1]:
            path.append((beside(1 << path[-1]) & layer).bit_length() - 1)
        return tuple(path[::-1])


def in_range(state: State, seat: Seat, steps: int | None) -> Area:
    """The squares within range of the seat's figures and cities; with None, all of them."""
    board, player = state.map, state.players[seat]
    if steps is None:
        return board.revealed
    return board.within(player.armies | player.scouts | player.cities, steps, board.revealed)
