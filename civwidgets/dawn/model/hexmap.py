"""The printed map: terrain and icons on a hex grid. Nothing here changes during play."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import Area, Cell, Grid, area_of, cell_name, cells

from .components import Difficulties

Axial = tuple[int, int]  # q grows to the east, r downwards

_MARGIN = 2  # unused bits between the rows, so that a shift never wraps from one to the next

WATER = "water"
NATURAL = "natural wonder"
LANDS = ("grassland", "hills", "forest", "desert", "mountain")
TERRAINS = (*LANDS, WATER, NATURAL)
DIRECTIONS = ("north-east", "east", "south-east", "south-west", "west", "north-west")

TERRAIN = Rule(
    "map.terrain",
    "Terrain and difficulty",
    "Each space has a difficulty: grassland {grassland}, hills {hills}, forest {forest}, desert "
    "{desert}, mountain {mountain}. A focus card reaches terrain up to its slot's number. A "
    "natural wonder has no terrain type and difficulty {natural_wonder}, and a city-state stands "
    "on grassland. Water has difficulty 1, but is closed unless a card opens it. When cards change "
    "a difficulty, take the lowest value that any sets, then subtract.",
)


def by_terrain(difficulties: Difficulties) -> dict[str, int]:
    """The difficulty of each of the `TERRAINS`."""
    return {**dict(zip((*LANDS, NATURAL), difficulties, strict=True)), WATER: 1}


class Print(NamedTuple):
    """What is printed on one space."""

    terrain: str
    resource: str | None = None
    barbarian: str | None = None
    capital: bool = False
    seat: int | None = None  # whose capital starts here
    city_state: str | None = None
    natural_wonder: str | None = None


Rows = tuple[tuple[Print | None, ...], ...]


class HexMap(Grid):
    """Rows of hexes, every second row half a space to the right. None is off the map."""

    def __init__(self, rows: Rows, difficulties: Difficulties) -> None:
        self.rows, self.difficulties = rows, difficulties
        self.difficulty_of = hard = by_terrain(difficulties)
        self.stride = stride = max(map(len, rows), default=0) + _MARGIN
        self.steps = (1 - stride, 1, stride, stride - 1, -1, -stride)  # as in DIRECTIONS
        self.places = {
            row * stride + column - row // 2: (column, row)
            for row, line in enumerate(rows)
            for column in range(len(line))
        }
        super().__init__({cell: cell_name(*place) for cell, place in self.places.items()})
        self.prints = {cell: found for cell, (x, y) in self.places.items() if (found := rows[y][x])}
        self.spaces = area_of(self.prints)
        self.terrain = {t: self._where(lambda p, t=t: p.terrain == t) for t in TERRAINS}  # type: ignore[misc]
        self.water = self.terrain[WATER]
        self.land = self.spaces & ~self.water
        self.up_to = [  # the land of each difficulty or less
            self.land & sum(area for t, area in self.terrain.items() if hard[t] <= limit)
            for limit in range(6)
        ]
        self.around = {cell: self.beside(1 << cell) for cell in self.prints}
        self.edge = area_of(cell for cell, area in self.around.items() if area.bit_count() < 6)
        self.coast = self.edge | self.beside(self.water)
        self.city_states = self._icons(lambda p: p.city_state)
        self.natural_wonders = self._icons(lambda p: p.natural_wonder)
        self.camps = {letter: cell for cell, letter in self._icons(lambda p: p.barbarian).items()}
        self.city_state_area = area_of(self.city_states)

    def _where(self, test: Callable[[Print], bool]) -> Area:
        return area_of(cell for cell, found in self.prints.items() if test(found))

    def _icons(self, icon: Callable[[Print], str | None]) -> dict[Cell, str]:
        return {cell: name for cell, found in self.prints.items() if (name := icon(found))}

    def touching(self, area: Area) -> Area:
        """The bits next to any in `area`, on the map or not."""
        east, row = area << 1, self.stride
        pairs = area | east
        return east | area >> 1 | pairs << row - 1 | pairs >> row

    def beside(self, area: Area) -> Area:
        """The spaces next to any in `area`."""
        return self.touching(area) & self.spaces

    def within(self, area: Area, distance: int) -> Area:
        """By plain distance, so not even a gap in the map is in the way."""
        if distance > _MARGIN:
            return self._within_far(area, distance)
        for _ in range(distance):
            area |= self.touching(area)
        return area & self.spaces

    def _within_far(self, area: Area, distance: int) -> Area:
        """A shift this far could wrap from one row to the next, so each space's are measured."""
        near = 0
        for cell in cells(area):
            near |= _disc(self, cell, distance)
        return near

    def rings(self, start: Area, through: Area, steps: int) -> list[Area]:
        """The spaces first reached after 0, 1, ... `steps` steps from `start`.

        A count may end on any space, but goes on only from those in `through`.
        """
        rings, unseen, front = [start], self.spaces & ~start, start
        while front and len(rings) <= steps:
            ring = self.touching(front) & unseen
            unseen ^= ring
            rings.append(ring)
            front = ring & through
        return rings

    def reach(self, start: Area, through: Area, steps: int) -> Area:
        """The spaces within `steps` steps of `start`, counted as in `rings`."""
        row, through = self.stride, through & self.spaces
        reached = inside = start
        for _ in range(steps):
            pairs = inside | inside << 1  # `touching`, written out, as most moves come here
            reached = pairs | inside >> 1 | pairs << row - 1 | pairs >> row
            wider = start | reached & through
            if wider == inside:
                break
            inside = wider
        return reached & self.spaces

    def way(self, starts: Area, through: Area, end: Cell) -> list[Cell]:
        """A shortest path to `end` from one of `starts`, counted as in `rings`. There must be one.

        Where several starts are as near, it is the first in reading order.
        """
        fronts, unseen = [], self.spaces
        ring = front = 1 << end  # it is counted back from the end
        while front and not ring & starts:
            fronts.append(front)
            unseen ^= ring
            ring = self.touching(front) & unseen
            front = ring & through
        path = [cells(ring & starts)[0]]
        for front in reversed(fronts):
            path.append((self.around[path[-1]] & front).bit_length() - 1)
        return path

    def step(self, cell: Cell, direction: int) -> Cell | None:
        """The next space in one of the six directions, or None off the map."""
        after = cell + self.steps[direction]
        return after if after in self.prints else None

    def difficulty(self, cell: Cell) -> int:
        """As printed, before any card lowers it."""
        return self.difficulty_of[self.prints[cell].terrain]

    def describe(self, cell: Cell) -> str:
        if cell not in self.prints:
            return "off the map"
        terrain = self.prints[cell].terrain
        return f"{'a ' if terrain in ('mountain', NATURAL) else ''}{terrain}" + (
            "" if terrain == WATER else f" (difficulty {self.difficulty(cell)})"
        )

    def reprinted(self, changes: Mapping[Cell, Print | None]) -> HexMap:
        """The same frame, so the same cells, with some spaces printed anew or taken off."""
        rows = [list(line) for line in self.rows]
        for cell, found in changes.items():
            column, row = self.places[cell]
            rows[row][column] = found
        return hex_map(tuple(map(tuple, rows)), self.difficulties)

    def cropped(self) -> HexMap:
        """Without the empty frame around the spaces."""
        places = self.places
        return from_axial(
            {(places[c][0] - places[c][1] // 2, places[c][1]): p for c, p in self.prints.items()},
            self.difficulties,
        )


@lru_cache(maxsize=4096)
def _disc(board: HexMap, centre: Cell, distance: int) -> Area:
    column, row = board.places[centre]
    offsets = (
        (cell, x - y // 2 - (column - row // 2), y - row) for cell, (x, y) in board.places.items()
    )
    return board.spaces & area_of(
        cell for cell, q, r in offsets if max(abs(q), abs(r), abs(q + r)) <= distance
    )


@lru_cache(maxsize=32)
def hex_map(rows: Rows, difficulties: Difficulties) -> HexMap:
    """The map with these rows. Equal rows usually give the same object, which caches rely on."""
    return HexMap(rows, difficulties)


def from_axial(prints: Mapping[Axial, Print], difficulties: Difficulties) -> HexMap:
    """The map of these spaces, in the smallest frame that holds them."""
    top = min(r for _, r in prints)
    columns = {(q + (r - top) // 2, r - top): found for (q, r), found in prints.items()}
    left, right = min(x for x, _ in columns), max(x for x, _ in columns)
    rows = range(max(y for _, y in columns) + 1)
    lines = tuple(tuple(columns.get((x, y)) for x in range(left, right + 1)) for y in rows)
    return hex_map(lines, difficulties)
