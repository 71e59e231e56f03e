"""Where figures go. Each order spends steps, so a Movement phase always ends."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from civwidgets.classic.model.components import ARMY
from civwidgets.classic.model.state import MOVED
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import icons_at
from civwidgets.classic.rules.map.paths import (
    Group,
    groups,
    reach_of,
    travel_speed,
)
from civwidgets.classic.rules.map.pieces import armies_on, figures_out, shut_water, stacking_limit
from civwidgets.core.engine.grid import Area, Cell, area_of, cells

from . import settling
from .judging.forces import BARBARIANS, SAFE, defenders, force, lead
from .judging.goals import MILITARY
from .judging.outlook import Outlook
from .judging.routes import Routes
from .judging.worth import can_mint, coin_worth, icons_worth, item_worth

# What is left of a prize's worth for each turn of walking. With one rate for every distance, a
# step towards a prize is never a reason to turn back.
_PATIENCE = 0.55
_DETOUR = 8  # a prize worth a risk, or a delay to a campaign
_RELIC = 14


class Order(NamedTuple):
    """A move to `to`, or its discovery if it is face down."""

    origin: Cell
    to: Cell
    group: Group


class ArmyPlanner:
    """Works out the orders for one seat in one position."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.state, self.board, self.player = (
            outlook,
            outlook.state,
            outlook.board,
            outlook.player,
        )
        self.enemies = outlook.state.enemies(outlook.seat)
        self.towns = outlook.state.cities & ~outlook.player.centres
        self.closed = outlook.state.closed & ~outlook.player.outskirts
        self.hostile = self.enemies | self.towns | outlook.state.villages

    @cached_property
    def plans(self) -> dict[Cell, Cell]:
        """Where each scout that is to settle is going."""
        return settling.plans(self.outlook)

    @cached_property
    def peril(self) -> Area:
        """Where a rival's army could attack a lone one of this seat's, and would win."""
        state, own, area = self.state, force(self.state, self.outlook.seat), 0
        for rival in state.rivals(self.outlook.seat):
            other = state.players[rival]
            if other.armies and lead(force(state, rival), own) >= SAFE:
                steps = travel_speed(other)
                area |= self.board.within(other.armies, steps, self.board.revealed)
        return area

    def orders(self) -> Iterator[Order]:
        """Figures that have set out come first, as they stop for good when another moves.

        Then come those farthest from the cities, which might stand in the others' way.
        """
        squares = sorted({f.square for f in self.player.figures if f.status != MOVED})
        squares.sort(key=lambda square: -self.outlook.apart(square, self.player.cities))
        parties = [(at, group) for at in squares for group in self._parties(at)]
        for origin, group in sorted(parties, key=lambda party: not party[1].moving):
            to = self._scout(origin, group) if group.scouts else self._army(origin, group)
            if to is not None:
                yield Order(origin, to, group)

    def retreat_worth(self, origin: Cell, to: Cell) -> float:
        """Of a move, when figures must leave a rival's outskirts: a quiet square towards home."""
        risk = (50 if self.hostile >> to & 1 else 0) + (3 if self.peril >> to & 1 else 0)
        urgency = 1000 if self.closed >> origin & 1 else 0
        return urgency - risk - self.outlook.apart(to, self.player.cities)

    def _parties(self, origin: Cell) -> list[Group]:
        """Scouts go alone. Armies go together in war, and otherwise spread out."""
        found = groups(self.player, origin)
        ready = [group for group in found if not group.moving]
        most = max([group.armies for group in ready], default=0)
        together = most if self.outlook.prey is not None or self.outlook.danger else 1
        sizes = (together, 0), (0, 1)
        return [group for group in found if group.moving or group[:2] in sizes]

    def _towards(self, origin: Cell, group: Group, goal: Cell) -> Cell | None:
        """The next stage of the way: a square to move to, or one to discover."""
        board, reach = self.board, reach_of(self.state, self.outlook.seat, origin, group).area
        if reach >> goal & 1:
            return goal
        near = board.beside(1 << origin) & board.hidden
        if near >> goal & 1:
            return goal
        if board.hidden >> goal & 1:
            routes = Routes(self.outlook, board.beside(1 << goal) & board.revealed & ~board.water)
        else:
            routes = Routes(self.outlook, 1 << goal)
        if not routes.seen >> origin & 1 or self.towns >> goal & 1:
            routes = Routes(self.outlook, 1 << goal, hopeful=True)
        here, best = routes.steps(origin), routes.nearest(reach & ~self.hostile | near)
        if not best or routes.steps(best.bit_length() - 1) >= here:
            return None
        return (best & self.state.huts or best & ~self.peril or best).bit_length() - 1

    def _scout(self, origin: Cell, group: Group) -> Cell | None:
        goal = self.plans.get(origin)
        if self.player.powers[hooks.SCOUTS_EXPLORE] and not (
            goal is not None and settling.legal_sites(self.outlook) >> goal & 1
        ):
            huts = reach_of(self.state, self.outlook.seat, origin, group).area & self.state.huts
            if huts and goal is not None:
                huts &= self.board.around(goal)
            if huts:
                return huts.bit_length() - 1
        if goal is None:
            goal = origin if group.moving else self._pasture(origin)
        return None if goal == origin else self._towards(origin, group, goal)

    def _pasture(self, origin: Cell) -> Cell:
        """The best square near by for a figure to gather from."""
        outlook, board = self.outlook, self.board
        taken = board.block(self.state.cities) | self.hostile | self.state.huts | self.peril
        taken |= shut_water(self.state, self.player) | self.player.scouts & ~(1 << origin)
        taken |= self.closed | self.state.guarded | self.state.outposts & self._others(origin)
        if self.player.powers[hooks.ARMIES_GATHER]:
            taken |= self._others(origin)
        worths = {origin: 0.0}
        for steps, layer in enumerate(Routes(outlook, 1 << origin).layers[: 3 * outlook.speed]):
            for cell in cells(layer & ~taken):
                worths[cell] = icons_worth(outlook, icons_at(self.state, cell)) - 0.15 * steps
        return max(worths, key=worths.__getitem__)

    def _others(self, origin: Cell) -> Area:
        return (self.player.armies | self.player.scouts) & ~(1 << origin)

    def _landmark(self, cell: Cell) -> float:
        """A relic pays once, and a city-state for as long as it is held."""
        if not self.state.outposts >> cell & 1:
            return _RELIC
        return icons_worth(self.outlook, icons_at(self.state, cell)) * self.outlook.horizon / 2

    def _prize(self, cell: Cell, armies: int) -> float:
        """The worth of attacking a square; 0 if the battle would not be won."""
        outlook, state = self.outlook, self.state
        seat = state.occupant(cell, outlook.seat)
        intruder = 6 if self.board.block(self.player.cities | self.player.scouts) >> cell & 1 else 0
        if seat is not None and not state.players[seat].armies >> cell & 1:
            return 4 + intruder  # scouts alone
        if state.villages >> cell & 1 and self.player.powers[hooks.VILLAGES_YIELD]:
            return 12
        enemy = defenders(state, outlook.seat, cell)
        margin = lead(force(state, outlook.seat, armies), enemy)
        coin = coin_worth(outlook) if can_mint(outlook, outlook.mints.by_battle) else 0
        coin += outlook.hints.battle_prizes.get(state.word(outlook.seat), 0)
        if enemy is BARBARIANS:  # they play first, and so can be trumped
            in_the_way = 6 if self.board.block(area_of(self.plans.values())) >> cell & 1 else 0
            urgent = in_the_way or coin
            return 6 + coin + in_the_way if margin >= (0 if urgent else SAFE / 2) else 0
        if self.towns >> cell & 1:
            owner = state.owner(cell)
            if self.player.powers[hooks.NO_SIEGES] or owner is None:
                return 0
            if not (state.players[owner].capital | state.players[owner].annex) >> cell & 1:
                return 25 if margin >= SAFE else 0
            last_chance = max(outlook.rival_progress.values()) > 0.9
            return 200 if margin >= (-SAFE if last_chance else SAFE / 2) else 0
        held = self._landmark(cell) if state.outposts >> cell & 1 else 0
        return 2 + coin + intruder + held if margin >= SAFE else 0

    def _army(self, origin: Cell, group: Group) -> Cell | None:
        outlook, board, state = self.outlook, self.board, self.state
        routes, worths = Routes(outlook, 1 << origin), dict[Cell, float]()
        wanted = board.block(area_of(self.plans.values()))
        others = self.player.armies & ~(1 << origin)
        shore = board.beside(board.hidden) & ~(self.hostile | state.huts | state.cities)
        shore &= ~shut_water(state, self.player)
        landmarks = state.landmarks & ~(self.hostile | self._others(origin))
        landmarks &= ~shut_water(state, self.player)
        seen = {known.square: known.face for known in state.known if outlook.seat in known.seats}
        for steps, layer in enumerate(routes.layers[: 4 * outlook.speed + 1]):
            discount = _PATIENCE ** (steps / outlook.speed)
            for cell in cells(
                layer & (self.hostile | state.huts | shore | landmarks) & ~self.closed
            ):
                if state.huts >> cell & 1:
                    worth = 15.0 if wanted >> cell & 1 else 7.0
                    worth += item_worth(outlook, seen[cell]) - 2 if cell in seen else 0
                    if steps > group.steps and others and outlook.apart(cell, others) < steps:
                        worth /= 2
                elif self.hostile >> cell & 1:
                    worth = self._prize(cell, group.armies) if steps <= 2 * outlook.speed else 0
                elif landmarks >> cell & 1:
                    worth = self._landmark(cell)
                else:
                    worth = 7.5 if self.player.powers[hooks.DISCOVERED] else 3.5
                    cell = (board.beside(1 << cell) & board.hidden).bit_length() - 1
                if worth < _DETOUR and self.peril >> cell & 1:
                    continue
                worths[cell] = max(worth * discount, worths.get(cell, 0))
        ranked = sorted([c for c in worths if worths[c]], key=worths.__getitem__, reverse=True)
        if outlook.prey is not None and not (ranked and worths[ranked[0]] > _DETOUR * _PATIENCE):
            return self._campaign(origin, group, outlook.prey)
        for goal in ranked[: 1 if group.moving else 3]:  # once on its way, it does not turn back
            if goal == origin:
                return None
            if (to := self._towards(origin, group, goal)) is not None:
                return to
        return self._home(origin, group)

    def _home(self, origin: Cell, group: Group) -> Cell | None:
        """An army with nothing to do guards a city, or gathers if it may."""
        if self.player.powers[hooks.ARMIES_GATHER] and not (group.moving or self.outlook.danger):
            pasture = self._pasture(origin)
            return None if pasture == origin else self._towards(origin, group, pasture)
        if group.moving or self.player.outskirts >> origin & 1:
            return None
        posts = self.player.outskirts & ~(self.hostile | self.board.water | self.player.armies)
        post = Routes(self.outlook, 1 << origin).nearest(posts)
        return self._towards(origin, group, post.bit_length() - 1) if post else None

    def _campaign(self, origin: Cell, group: Group, prey: Cell) -> Cell | None:
        """Armies join the largest stack, which sets out for the capital when it is complete."""
        player, routes = self.player, Routes(self.outlook, 1 << prey, hopeful=True)
        van = max(cells(player.armies), key=lambda c: (armies_on(player, c), -routes.steps(c)))
        size, armies = armies_on(player, van), figures_out(player, ARMY)
        complete = size >= min(stack_wanted(self.outlook), armies) or self._prize(prey, size) > 0
        if origin != van and (not complete or size < stack_wanted(self.outlook)):
            room = stacking_limit(player) - size
            return self._towards(origin, group, van) if group.armies <= room else None
        if origin == van and (group.armies < size or not complete):
            return None
        ready = self._prize(prey, group.armies) > 0
        if not ready and (
            self.outlook.goal != MILITARY or routes.steps(origin) <= self.outlook.speed
        ):
            return None
        to = self._towards(origin, group, prey)
        if to == prey and not ready:
            return None
        return to


def stack_wanted(outlook: Outlook) -> int:
    """The armies that it takes to bring every unit to a battle, as far as they may stack."""
    return max(2, min(stacking_limit(outlook.player), 4, len(outlook.player.units) // 2))


def frontier(outlook: Outlook) -> Area:
    """What is left for armies to explore within a few turns of the cities."""
    board, state = outlook.board, outlook.state
    near = board.within(outlook.player.cities, 3 * outlook.speed, board.spaces)
    return near & (state.huts | board.hidden | state.landmarks & ~(state.outposts | board.water))
