"""Where armies go for a plan: to a capital together, or each to its own prey."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from math import ceil

from civwidgets.bots.classic.judging.clocks import Clocks
from civwidgets.bots.classic.judging.forces import SAFE, defenders, force, lead
from civwidgets.bots.classic.judging.routes import Routes
from civwidgets.bots.classic.marching import ArmyPlanner, Order
from civwidgets.classic.model.components import ARMY
from civwidgets.classic.model.state import MOVED
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import icons_at
from civwidgets.classic.rules.map.paths import Group, groups, reach_of, travel_speed
from civwidgets.classic.rules.map.pieces import armies_on, city_of, shut_water
from civwidgets.core.engine.grid import Area, Cell, cells

from .stance import Stance


def blockade_worth(outlook: Stance, cell: Cell) -> float:
    """What a rival loses in a turn while an army stands on this square of theirs."""
    owner = outlook.state.owner(cell)
    if owner is None or owner == outlook.seat or outlook.state.cities >> cell & 1:
        return 0
    icons, wonder = icons_at(outlook.state, cell), outlook.state.survey.wonders >> cell & 1
    loss = icons.trade + 0.5 * icons.production + 0.7 * icons.culture + 0.8 * icons.combat
    loss += (1 if icons.resource else 0) + (2 if wonder else 0)
    return loss + icons.coins * (1 + 12 * outlook.rival_progress[owner] ** 2)


class Marshal(ArmyPlanner):
    """Scouts, and armies that only explore, go where the greedy bot would send them."""

    outlook: Stance

    def orders(self) -> Iterator[Order]:
        if self.outlook.plan.attacks:
            yield from self._assaults()
        yield from super().orders()

    def _reach(self, origin: Cell, group: Group) -> Area:
        return reach_of(self.state, self.outlook.seat, origin, group).area

    def _assaults(self) -> Iterator[Order]:
        """On a capital that is likely to fall, and then on another city that is sure to."""
        outlook, found = self.outlook, []
        if not self.board.within(self.player.armies, outlook.speed + 1, -1) & self.towns:
            return
        for origin in cells(self.player.armies):
            for group in groups(self.player, origin):
                for cell in cells(0 if group.scouts else self._reach(origin, group) & self.towns):
                    if (worth := self._assault(cell, group.armies)) > 0:
                        found.append((worth, Order(origin, cell, group)))
        yield from (order for _, order in sorted(found, reverse=True))

    def _assault(self, cell: Cell, armies: int) -> float:
        outlook, state = self.outlook, self.state
        owner = state.owner(cell)
        if owner is None:
            return 0
        siege = outlook.siege(owner, city_of(state, cell))
        margin = siege.margin(armies)
        if not state.players[owner].capital >> siege.city & 1:
            sooner = outlook.prey is not None and self._due <= 1 and outlook.arming_turns < 0.5
            return 10 + margin if margin >= 1.5 * SAFE and not sooner else 0
        left = min(Clocks(state, rival).peaceful_turns for rival in state.rivals(outlook.seat))
        needed = 2.0
        if left < min(1.5, outlook.peaceful_turns):  # there may be no other chance
            needed = -4
        elif left < 3 or siege.margin(armies, recruits=2, defenders=2) < margin:
            needed = 0.5  # waiting would make it worse
        return 100 + margin if margin >= needed else 0

    def assault_margin(self, origin: Cell, centre: Cell) -> float:
        """The expected lead of all the armies on a square, in an attack on a rival's city."""
        owner = self.state.owner(centre)
        assert owner is not None
        siege = self.outlook.siege(owner, city_of(self.state, centre))
        return siege.margin(armies_on(self.player, origin))

    def battle_lead(self, origin: Cell, cell: Cell) -> float:
        """The same, in an attack on a village or on figures."""
        own = force(self.state, self.outlook.seat, armies_on(self.player, origin))
        return lead(own, defenders(self.state, self.outlook.seat, cell))

    def bars_the_way(self, cell: Cell) -> bool:
        """Whether an army there would stand between a city and those who are about to attack it."""
        for city, threat in self.outlook.threats.items():
            armies = self.state.players[threat.siege.seat].armies
            between = self.outlook.apart(cell, armies) < self.outlook.apart(city, armies)
            if threat.strike.turns <= 1 and between and self.board.sides[city] >> cell & 1:
                return True
        return False

    def _parties(self, origin: Cell) -> list[Group]:
        found = groups(self.player, origin)
        most = max([group.armies for group in found if not group.moving], default=0)
        together = self.outlook.prey is not None and self._due <= 3
        sizes = (most if together else 1, 0), (0, 1)
        return [group for group in found if group.moving or group[:2] in sizes]

    def _prize(self, cell: Cell, armies: int) -> float:
        outlook, state = self.outlook, self.state
        if self.towns >> cell & 1 or (self.enemies >> cell & 1 and not outlook.plan.attacks):
            return 0
        worth = super()._prize(cell, armies)
        if worth and self.enemies >> cell & 1:
            worth += 3 + 6 * icons_at(state, cell).coins
        return worth

    def _army(self, origin: Cell, group: Group) -> Cell | None:
        if self.outlook.prey is not None and self._rally is not None:
            return self._muster(origin, group, self._rally)
        raiding = self.outlook.plan.raids and self._is_raiding()
        to = (self._raid(origin, group) if raiding else None) or super()._army(origin, group)
        end = origin if to is None or self.board.hidden >> to & 1 else to
        if not (self.outlook.plan.defends and (self.peril & ~self.hostile) >> end & 1):
            return to
        # A beaten army takes with it the units that would defend the cities.
        safe = self._reach(origin, group) & ~(self.peril | self.hostile)
        if not self.peril >> origin & 1:
            return None
        return min(cells(safe), key=lambda it: self.outlook.apart(it, 1 << end), default=to)

    @cached_property
    def peril(self) -> Area:
        state, own, area = self.state, force(self.state, self.outlook.seat), 0
        for rival in state.rivals(self.outlook.seat):
            other = state.players[rival]
            for cell in cells(other.armies):
                near = self.board.within(1 << cell, travel_speed(other), self.board.revealed)
                if lead(force(state, rival, armies_on(other, cell)), own) >= SAFE:
                    area |= near
        return area

    def _campaign(self, origin: Cell, group: Group, prey: Cell) -> Cell | None:
        """With no way to the capital in sight, an army just gets as near as it can."""
        return self._advance(origin, group, prey)

    def _home(self, origin: Cell, group: Group) -> Cell | None:
        if self.outlook.plan.raids and not self.player.powers[hooks.ARMIES_GATHER]:
            return self._raid(origin, group)
        return super()._home(origin, group)

    def _is_raiding(self) -> bool:
        """Whether hindering the leader has become more pressing than exploring."""
        outlook = self.outlook
        lead = outlook.rival_progress[outlook.leader]
        return (outlook.plan.raiders > 0 and self.state.round > 2) or lead > 0.7

    def _raid(self, origin: Cell, group: Group) -> Cell | None:
        """A battle that pays, or else the leader's best square. Its own square means "stay"."""
        outlook, reach = self.outlook, self._reach(origin, group)
        prizes = {cell: self._prize(cell, group.armies) for cell in cells(reach & self.hostile)}
        leader = self.state.players[outlook.leader]
        free = leader.outskirts & self._standing_room & ~self._others(origin)
        for cell in cells(free):
            turns = ceil(outlook.apart(cell, 1 << origin) / outlook.speed)
            late = 0 if reach >> cell & 1 or cell == origin else max(1, turns - 1)
            if late <= 1 or outlook.plan.raiders or not self._is_raiding():
                prizes[cell] = blockade_worth(outlook, cell) * 0.6**late
        goal = max(prizes, key=prizes.__getitem__, default=None)
        if goal is None or not prizes[goal]:
            return None
        return goal if goal == origin or reach >> goal & 1 else self._advance(origin, group, goal)

    @cached_property
    def _standing_room(self) -> Area:
        barred = self.hostile | self.closed | self.state.cities
        return self.board.revealed & ~(barred | shut_water(self.state, self.player))

    def _advance(self, origin: Cell, group: Group, goal: Cell) -> Cell | None:
        """The next stage of the straightest way, which may lead through face-down tiles."""
        routes, reach = Routes(self.outlook, 1 << goal, hopeful=True), self._reach(origin, group)
        unseen = self.board.beside(1 << origin) & self.board.hidden
        best = routes.nearest(reach & ~self.hostile | unseen)
        if best and routes.steps(best.bit_length() - 1) < routes.steps(origin):
            best = best & self.state.huts or best & self.player.armies or best
            return (best & ~self.peril or best).bit_length() - 1
        if group.moving:
            return None
        in_the_way = routes.nearest(reach & self.hostile & ~self.towns)
        for cell in cells(in_the_way):
            enemy = defenders(self.state, self.outlook.seat, cell)
            if lead(force(self.state, self.outlook.seat, group.armies), enemy) >= 0:
                return cell
        return None

    @cached_property
    def _arrivals(self) -> dict[Cell, int]:
        """For each square within a move of the capital, the moves for the stack to get there."""
        outlook, speed = self.outlook, self.outlook.speed
        ring = 0
        for layer in Routes(outlook, 1 << outlook.target.city).layers[1 : speed + 1]:
            ring |= layer & self._standing_room & ~self.state.huts
        armies = [figure for figure in self.player.figures if figure.kind == ARMY]
        moves: dict[Cell, list[int]] = {cell: [] for cell in cells(ring)}
        for figure in armies:
            routes = Routes(outlook, 1 << figure.square, hopeful=True)
            for steps, layer in enumerate(routes.layers):
                late = 1 if figure.status == MOVED and steps else 0
                for cell in cells(layer & ring):
                    moves[cell].append(max(1, ceil(steps / speed) + late))
        wanted = min(outlook.stack, len(armies))
        found = {cell: sorted(each)[:wanted] for cell, each in moves.items() if each}
        most = max(map(len, found.values()), default=0)
        return {cell: each[-1] for cell, each in found.items() if len(each) == most}

    @cached_property
    def _rally(self) -> Cell | None:
        """Where the armies meet: as soon as they can, and on a square that hurts the rival."""
        outlook = self.outlook

        def merit(cell: Cell) -> tuple[float, float]:
            there = len(self.player.on(cell))
            near = outlook.apart(cell, self.player.cities)
            return -self._arrivals[cell], blockade_worth(outlook, cell) + 0.5 * there - 0.3 * near

        return max(self._arrivals, key=merit, default=None)

    @cached_property
    def _due(self) -> int:
        """The moves, with this one, until the armies should be together."""
        outlook = self.outlook
        unbuilt = outlook.marching_turns if len(outlook.marches) < outlook.stack else 0
        soonest = min(self._arrivals.values(), default=1)
        return max(soonest, round(unbuilt), round(0.7 * outlook.arming_turns))

    def _muster(self, origin: Cell, group: Group, rally: Cell) -> Cell | None:
        """An army with time in hand takes what lies by the way."""
        outlook, state, reach = self.outlook, self.state, self._reach(origin, group)
        routes = Routes(outlook, 1 << rally, hopeful=True)
        spare = (self._due - 1) * outlook.speed - (1 if self.board.hidden else 0)
        prizes = {}
        for cell in cells(reach & (state.huts | self.hostile) & ~self.towns):
            worth = 5.0 if state.huts >> cell & 1 else self._spoil(cell, group.armies)
            in_time = routes.steps(cell) <= max(spare, routes.steps(origin) - group.steps)
            if worth and (in_time or (worth > 10 and outlook.arming_turns > 1.5)):
                prizes[cell] = worth - 0.1 * routes.steps(cell)
        if prizes:
            return max(prizes, key=prizes.__getitem__)
        if self.player.cities.bit_count() == 1 and self._due > 3:  # it clears a site for a city
            wanted = [self.board.block(1 << site) for site in self.plans.values()]
            for cell in [c for area in wanted for c in cells(area & state.huts)][:1]:
                return self._towards(origin, group, cell)
        if origin == rally:
            return None
        return rally if reach >> rally & 1 else self._advance(origin, group, rally)

    def _spoil(self, cell: Cell, armies: int) -> float:
        """Of a battle on the way. Beating armies kills the units that would defend the capital."""
        outlook, state = self.outlook, self.state
        owner = state.occupant(cell, outlook.seat)
        if owner is not None and not state.players[owner].armies >> cell & 1:
            return 7
        enemy = defenders(state, outlook.seat, cell)
        margin = lead(force(state, outlook.seat, armies), enemy)
        if owner == outlook.target.owner:
            return 12 if margin >= SAFE and enemy.units else 0
        return 4 if margin >= 2 * SAFE and outlook.arms.strength >= 2.6 else 0
