"""Where a group of figures can go, and by which way."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.model.components import ARMY, CARD_EFFECTS, SCOUT
from civwidgets.classic.model.square_map import FACE_DOWN, SquareMap, everywhere_if
from civwidgets.classic.model.state import MOVED, MOVING, READY, Figure, Player, State
from civwidgets.classic.rules import hooks
from civwidgets.core.content.cards import Effects
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.offers import Exclusion
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum
from civwidgets.core.text.names import count

from .barriers import barred_by
from .exploring import RELICS
from .pieces import STACKING, crowded, stacking_limit

SPEED = Rule(
    "move.speed",
    "Moving",
    "Each figure may take as many orthogonal steps as your travel speed, which starts at 2. A move "
    "to a far square goes by a shortest way that meets no enemy, hut or village. To go another "
    "way, move in stages.",
)
WATER = Rule(
    "move.water",
    "Water",
    "Figures cannot enter water without a tech. Some techs let them cross it, and better ones let "
    "them stay on it. A move, or a stage of one, must end where the figures may stay.",
)
NOT_ON_WATER = "{cell} is water, and your figures cannot stay on it."
CITIES = Rule(
    "move.cities",
    "City centres",
    "Your figures may pass through your own city centres, but not stay in them. Anyone may enter "
    "a city's outskirts.",
)
SCOUTS = Rule(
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


_group = cache(Group)
_KIND_AND_STATUS = attrgetter("kind", "status")


@lru_cache(maxsize=1024)
def _speeds(box: Box, powers: Effects) -> tuple[Sum, int]:
    """The travel speed, and that of an army that moves alone."""
    best = [
        ("base", box.numbers.speed),
        *((card.name, speed) for card, speed in powers[hooks.SPEED]),
    ]
    terms = [max(best, key=lambda term: term[1])]
    terms += [(card.name, more) for card, more in powers[hooks.EXTRA_SPEED]]
    alone = sum(more for _, more in powers[hooks.LONE_ARMY_SPEED])
    for card, factor in powers[hooks.SPEED_FACTOR]:
        terms.append((card.name, Sum(terms) * (factor - 1)))
        alone *= factor
    return Sum(terms), Sum(terms) + alone


def travel_speed(player: Player) -> Sum:
    """The steps for each figure. An army that moves alone may have more."""
    return _speeds(player.box, player.powers)[0]


def groups(player: Player, origin: Cell) -> Sequence[Group]:
    """Every group that could leave a square."""
    here = player.on(origin)
    if len(here) == 1 and here[0].status == READY:  # as it mostly is
        return _lone_figures(player.box, player.powers)[here[0].kind]
    found = _groups(
        tuple(map(_KIND_AND_STATUS, here)), _speeds(player.box, player.powers), player.steps_left
    )
    if len(here) <= 2:
        return found
    limit = stacking_limit(player)  # which may have fallen since they met
    return [group for group in found if group.moving or group.armies + group.scouts <= limit]


@lru_cache(maxsize=512)
def _groups(
    here: tuple[tuple[str, str], ...], speeds: tuple[int, int], steps_left: int
) -> tuple[Group, ...]:
    armies, scouts = here.count((ARMY, READY)), here.count((SCOUT, READY))
    sizes = [(a, s) for a in range(armies, -1, -1) for s in range(scouts, -1, -1) if a or s]
    speed, alone = speeds
    found = [_group(a, s, int(alone if (a, s) == (1, 0) else speed)) for a, s in sizes]
    armies, scouts = here.count((ARMY, MOVING)), here.count((SCOUT, MOVING))
    if armies or scouts:
        found.append(_group(armies, scouts, steps_left, True))
    return tuple(found)


@lru_cache(maxsize=1024)
def _lone_figures(box: Box, powers: Effects) -> Mapping[str, tuple[Group]]:
    speed, alone = _speeds(box, powers)
    return {ARMY: (_group(1, 0, int(alone)),), SCOUT: (_group(0, 1, int(speed)),)}


def lone_groups(player: Player) -> dict[Cell, tuple[Group, ...]]:
    """For each square, just enough of its `groups` to reach all that any can."""
    alone, armies, scouts = _lone_figures(player.box, player.powers), 0, 0
    found: dict[Cell, tuple[Group, ...]] = {}
    for figure in player.figures:  # a square's armies come before its scouts
        status = figure.status
        if status == READY:
            if not found.get(figure.square):
                found[figure.square] = alone[figure.kind]
        elif status == MOVING:
            found.setdefault(marching := figure.square, ())
            if figure.kind == ARMY:
                armies += 1
            else:
                scouts += 1
    if armies or scouts:
        found[marching] += (_group(armies, scouts, player.steps_left, True),)
    return found


def closed_by(state: State) -> str:
    """The card that keeps rivals out of `state.closed`, with its owner."""
    for seat, player in enumerate(state.players):
        for card, _ in player.powers[hooks.CLOSED_OUTSKIRTS]:
            return f"{state.name(seat)}'s {card.name}"
    return ""


class Surroundings(NamedTuple):
    """All that decides where one seat's figures can go, but for their own squares."""

    board: SquareMap
    powers: Effects
    own_cities: Area
    rival_cities: Area
    enemies: Area
    huts: Area
    villages: Area
    held_fast: Area
    guarded: Area
    closed: Area
    closed_by: str
    welcome: Area  # rivals' cities that they may enter peacefully


def movement_map(state: State, seat: Seat, welcome: Area = 0) -> MovementMap:
    """The map as the seat's figures meet it. It seldom changes during a phase, so it is cached."""
    player = state.players[seat]
    closed = state.closed and state.closed & ~player.outskirts
    return _movement_map(
        state.map,
        player.powers,
        player.centres,
        state.cities ^ player.centres,
        state.enemies(seat),
        state.huts,
        state.villages,
        state.held_fast,
        state.guarded,
        closed,
        closed_by(state) if closed else "",
        welcome,
    )


@lru_cache(maxsize=16)
def _movement_map(*surroundings: Any) -> MovementMap:
    return MovementMap(Surroundings(*surroundings))


class MovementMap:
    """Which squares one seat's figures may enter, pass through and stop on."""

    def __init__(self, around: Surroundings) -> None:
        board, powers = around.board, around.powers
        self.around, self.board = around, board
        self._shut = shut = 0 if powers[hooks.STOP_ON_WATER] else board.water
        hostile = around.enemies | around.rival_cities
        obstacles = hostile | around.huts | around.villages
        self.enter = board.revealed if powers[hooks.CROSS_WATER] else board.revealed & ~shut
        self.scouts_enter, self.held_fast = self.enter & ~around.guarded, around.held_fast
        self.through = board.frame & ~(
            around.held_fast | (0 if powers[hooks.PASS_OVER] else obstacles)
        )
        self.in_passing = (shut | obstacles | around.closed) & self.through
        self._sieges = around.rival_cities & ~around.welcome if powers[hooks.NO_SIEGES] else 0
        self._wild = around.villages | (0 if powers[hooks.SCOUTS_EXPLORE] else around.huts)
        self._hostile = hostile & ~around.welcome
        # The squares that `exclusions` leaves.
        free = board.revealed & ~(shut | around.own_cities | around.closed)
        self.army_stops = free & ~self._sieges
        self.scout_stops = free & ~(self._wild | self._hostile)

    def exclusions(self, group: Group, seen: Area) -> list[Exclusion]:
        """Where such a group could not stop. `seen` are the squares that it can get to."""
        around = self.around
        wet = "stay on it" if around.powers[hooks.CROSS_WATER] else "enter it without a tech"
        exclusions: list[Exclusion] = [
            (
                self.board.hidden,
                FACE_DOWN,
                "{cell} is face down. Discover it from a square beside it.",
            ),
            (self._shut, WATER, f"{{cell}} is water, and your figures cannot {wet}."),
            (around.own_cities & seen, CITIES, "A figure cannot stay in your city on {cell}."),
            (around.closed, CARD_EFFECTS, f"{around.closed_by} lets no rival stop on {{cell}}."),
        ]
        if not group.scouts:
            for card, _ in around.powers[hooks.NO_SIEGES]:
                forbids = f"Your government, {card.name}, forbids attacks on cities."
                exclusions.append((self._sieges, CARD_EFFECTS, forbids))
            return exclusions
        exclusions.append(
            (around.villages, SCOUTS, "A scout cannot explore the village on {cell}.")
        )
        exclusions.append((self._wild, SCOUTS, "A scout cannot explore the hut on {cell}."))
        exclusions.append((self._hostile, SCOUTS, "A scout cannot attack {cell}."))
        if not group.armies:
            reason = "{cell} has a relic, so a scout may enter only with an army."
            exclusions.append((around.guarded, RELICS, reason))
        return exclusions


def too_far(board: SquareMap, start: Area, steps: int) -> list[Exclusion]:
    """The squares that so many steps would not reach, even with nothing in the way."""
    beyond, with_diagonals = ~board.within(start, steps, board.spaces), start
    for _ in range(steps):
        with_diagonals = board.block(with_diagonals)
    reason = f"{{cell}} is too far for {count(steps, 'step')}"
    return [
        (beyond & with_diagonals, SPEED, f"{reason}, as no step is diagonal."),
        (beyond, SPEED, f"{reason}."),
    ]


def reach_of(state: State, seat: Seat, origin: Cell, group: Group, welcome: Area = 0) -> Reach:
    """Where a group of the seat's can go from a square."""
    full = crowded(state.players[seat], group.armies + group.scouts)
    return cached_reach(movement_map(state, seat, welcome), origin, group, full)


class Reach:
    """The `area` that a group can move to from `origin`, and the exclusions to all other squares.

    `full` are the squares with no room for it. `vacated` is where it really stands, when `origin`
    is only supposed.
    """

    __slots__ = (
        "_crowded",
        "_ground",
        "_group",
        "_layers",
        "_start",
        "area",
        "in_passing",
        "moves",
        "seen",
    )

    def __init__(
        self, ground: MovementMap, origin: Cell, group: Group, full: Area, vacated: Area = 0
    ) -> None:
        self._ground, self._group, self._crowded = ground, group, full
        self._start = start = 1 << origin
        barred = start | full & ~vacated if full else start
        enter = ground.enter if group.armies else ground.scouts_enter
        left = enter = enter ^ enter & barred
        through, stride = ground.through, ground.board.stride
        edge, layers = 0 if ground.held_fast & start else start, []
        for _ in range(group.steps):
            layers.append(edge)
            edge = (edge << 1 | edge >> 1 | edge << stride | edge >> stride) & left
            left ^= edge
            edge &= through
        self._layers = layers
        self.moves: Sequence[Action] | None = None  # kept here by the first to list them
        self.seen = seen = enter ^ left
        self.in_passing = seen & ground.in_passing
        self.area = seen & (ground.scout_stops if group.scouts else ground.army_stops)

    @property
    def exclusions(self) -> list[Exclusion]:
        """The reasons against the squares outside `area`."""
        ground, start = self._ground, self._start
        held = everywhere_if(ground.around.held_fast & start)
        return [
            (start, SPEED, "The figures are already on {cell}."),
            (held, CARD_EFFECTS, "No figure may leave that square."),
            *ground.exclusions(self._group, self.seen),
            *too_far(ground.board, start, self._group.steps),
            (self._crowded, STACKING, "That would be too many figures on {cell}."),
            *self._obstacles(),
            (~self.seen, SPEED, "No clear way leads to {cell} within the steps left."),
        ]

    def _obstacles(self) -> list[Exclusion]:
        """The squares that are near enough, with what bars each of the shortest ways there."""
        barred = barred_by(self._ground.board, self._start, self._layers, ~self.seen)
        return [(area, *self._explain(obstacles)) for obstacles, area in barred.items()]

    def _explain(self, obstacles: Sequence[Cell]) -> tuple[Rule, str]:
        found = [self._obstacle(cell) for cell in obstacles]
        rules = {rule for rule, _, _ in found}
        if rules == {WATER}:
            return WATER, "Water is in the way to {cell}."
        if rules == {STACKING}:
            return (
                STACKING,
                "The way to {cell} leads through a square where they would be too many.",
            )
        if len(found) == 1:
            rule, what, does = found[0]
            return rule, f"The {what}, on the way to {{cell}}, {does}."
        each = "; ".join(f"the {what} {does}" for _, what, does in found)
        return SPEED, f"Every shortest way to {{cell}} is barred: {each}."

    def _obstacle(self, cell: Cell) -> tuple[Rule, str, str]:
        """Why the group cannot go through a square: the rule, what is there, and what that does."""
        ground, around = self._ground, self._ground.around
        unguarded = ground.enter if self._group.armies else ground.scouts_enter
        ends = "would end the move"
        kinds = (
            (ground.board.hidden, FACE_DOWN, "face-down tile", "must be discovered first"),
            (~ground.enter, WATER, "water", "cannot be crossed without a tech"),
            (~unguarded, RELICS, "relic", "keeps out a scout with no army"),
            (self._crowded, STACKING, "figures", "leave no room"),
            (around.held_fast, CARD_EFFECTS, "card's effect", "lets no figure leave"),
            (around.huts, SPEED, "hut", ends),
            (around.villages, SPEED, "village", ends),
            (around.rival_cities, SPEED, "city", ends),
            (around.enemies, SPEED, "enemy", ends),
        )
        _, rule, what, does = next(kind for kind in kinds if kind[0] >> cell & 1)
        return rule, f"{what} on {ground.board.names[cell]}", does

    def path(self, to: Cell) -> tuple[Cell, ...]:
        """The squares of a shortest way, without the origin."""
        sides, layers, far = self._ground.board.sides, self._layers, 0
        while not layers[far] & sides[to]:
            far += 1
        path: tuple[Cell, ...] = (to,)
        for layer in layers[far:0:-1]:
            path = ((sides[path[0]] & layer).bit_length() - 1, *path)
        return path

    def lookouts(self) -> dict[Cell, Cell]:
        """The face-down squares that can be discovered in passing, and from which square."""
        board = self._ground.board
        found: dict[Cell, Cell] = {}
        squares = self.in_passing & board.frontier
        if not squares:
            return found
        armies, scouts, steps, moving = self._group
        for far, square in sorted([(len(self.path(cell)), cell) for cell in cells(squares)]):
            after = _group(armies, scouts, steps - far - 1, moving)
            if Reach(self._ground, square, after, self._crowded, self._start).area:
                seen = board.beside(1 << square) & board.hidden & ~board.beside(self._start)
                found = dict.fromkeys(cells(seen), square) | found
        return found


cached_reach = lru_cache(maxsize=64)(Reach)


def within_a_walk(state: State, seat: Seat) -> Area:
    """The squares that the seat's figures could still get to this turn, if nothing were between."""
    player = state.players[seat]
    ready = area_of([figure.square for figure in player.figures if figure.status == READY])
    near = within(state.map, ready, _speeds(player.box, player.powers)[1])
    return near | within(state.map, player.marching, player.steps_left)


def lone_walks(
    state: State, seat: Seat, goals: Area
) -> dict[tuple[Cell, Cell, str], tuple[Group, Reach]]:
    """For each of these city centres, square and kind of figure: a lone figure that can get there
    peacefully, and how."""
    player, found = state.players[seat], {}
    near = within(state.map, goals, max(_speeds(player.box, player.powers)[1], player.steps_left))
    for origin in {f.square for f in player.figures if f.status != MOVED and near >> f.square & 1}:
        # The last of each kind is the one that is already moving, or else the smallest group's.
        steps = {
            kind: group
            for group in groups(player, origin)
            for kind, number in ((ARMY, group.armies), (SCOUT, group.scouts))
            if number
        }
        for kind, group in steps.items():
            alone = Group(int(kind == ARMY), int(kind == SCOUT), group.steps, group.moving)
            walks = [alone]
            if group.moving and Figure(origin, kind) in player.figures:
                speed = _speeds(player.box, player.powers)[kind == ARMY]
                walks.insert(0, alone._replace(steps=int(speed), moving=False))
            for walk in walks:
                ways = reach_of(state, seat, origin, walk, goals)
                for city in cells((ways.area | ways.seen & player.centres) & goals):
                    found[city, origin, kind] = walk, ways
    return found


def in_range(state: State, seat: Seat, steps: int | None) -> Area:
    """The squares within range of the seat's figures and cities; with None, all of them."""
    board, player = state.map, state.players[seat]
    if steps is None:
        return board.revealed
    return within(board, player.occupied | player.centres, steps)


@lru_cache(maxsize=256)
def within(board: SquareMap, start: Area, steps: int) -> Area:
    """Over face-up squares. Cached, as each rival asks it again before every step of a walk."""
    return board.within(start, steps, board.revealed)
