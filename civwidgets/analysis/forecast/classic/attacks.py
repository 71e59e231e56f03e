"""What a rival's figures could do to a seat in their next Movement phase."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.analysis.odds.chances import percent
from civwidgets.classic.model.changes import ready_figures
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.map.paths import Group, Reach, groups, movement_map, travel_speed
from civwidgets.classic.rules.map.pieces import armies_on, city_of, crowded, stacking_limit
from civwidgets.classic.rules.military.battle import ATTACKING, RAZING
from civwidgets.classic.rules.turn.victory import MILITARY_VICTORY
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count

from . import fights
from .timing import is_over

# The least chance that is worth a warning, by what is at stake.
_WORTH_TELLING = {"game": 0.05, "city": 0.2, "siege": 0.5, "army": 0.5}
_RULES = {"game": MILITARY_VICTORY, "city": RAZING, "army": ATTACKING}


class _March(NamedTuple):
    origin: Cell
    group: Group
    area: Area


class Raider:
    """One rival's figures, all ready to move, as `seat` sees them."""

    def __init__(self, state: State, seat: Seat, rival: Seat) -> None:
        self.state = state = state.copy()
        self.seat, self.rival, self.name = seat, rival, state.name(rival)
        self.own, self.player = state.players[seat], state.players[rival]
        ready_figures(self.player)
        if is_over(state, rival, "move"):
            state.held_fast = 0
        self.ground = movement_map(state, rival)
        marches = [
            _March(origin, group, self._reach(origin, group))
            for origin in cells(self.player.occupied)
            for group in groups(self.player, origin)
            if not (group.armies and group.scouts)
        ]
        self.marches = sorted(marches, key=lambda march: -march.group.armies)

    def _reach(self, origin: Cell, group: Group) -> Area:
        full = crowded(self.player, group.armies + group.scouts)
        return Reach(self.ground, origin, group, full).area

    def threats(self) -> Iterator[Threat]:
        """Any capital's fall ends the game, so a third player's counts too."""
        state, own = self.state, self.own
        for owner in state.rivals(self.rival):
            player = state.players[owner]
            yield from self._attack("game", owner, player.whole(player.capital))
        for city in cells(own.cities & ~own.capital):
            yield from self._attack("city", self.seat, 1 << city)
        for square in cells(own.armies):
            yield from self._attack("army", self.seat, 1 << square)
        yield from self._scouts()
        yield from self._blockades()

    @cached_property
    def easiest_battle(self) -> float:
        """The rival's best chance against any village or armies that it can reach."""
        state, chances = self.state, [0.0]
        for owner in state.rivals(self.rival):
            for cell in cells(state.players[owner].armies):
                if march := self._strongest(1 << cell):
                    chances.append(self._chance(march.group.armies, owner, cell))
        if march := self._strongest(state.villages):
            attack = fights.attackers(state, self.rival, march.group.armies)
            chances.append(fights.chance(state, attack, fights.barbarians(state)))
        return max(chances)

    def _strongest(self, target: Area) -> _March | None:
        """The group with the most armies that can get there."""
        return next((march for march in self.marches if march.area & target), None)

    def _chance(self, armies: int, owner: Seat, cell: Cell) -> float:
        state = self.state
        attack = fights.attackers(state, self.rival, armies)
        return fights.chance(state, attack, fights.defenders(state, owner, cell))

    def _attack(self, kind: str, owner: Seat, target: Area) -> Iterator[Threat]:
        state, names = self.state, self.state.map.names
        if state.battle and target >> state.fight.square & 1:
            return
        march, chance = self._strongest(target), 0.0
        if march and march.group.armies:
            cell = cells(march.area & target)[0]
            chance = self._chance(march.group.armies, owner, cell)
            if chance:
                armies = count(march.group.armies, "army", "armies")
                how = f"can attack {{}} with {armies} from {names[march.origin]}"
                yield _battle(state, self.seat, self.rival, owner, cell, how, chance, march.origin)
        if kind == "game" and owner == self.seat and chance < _WORTH_TELLING["siege"]:
            yield from self._siege(target)

    def _siege(self, capital: Area) -> Iterator[Threat]:
        """Armies join by ending one move on the same square, and attack together in the next."""
        state, board, speed = self.state, self.state.map, int(travel_speed(self.player))
        taken = state.cities | state.enemies(self.rival) | state.villages
        near = board.within(capital, speed, board.revealed) & ~taken
        lone = [march for march in self.marches if march.group.armies == 1]
        gathered: Counter[Cell] = Counter()
        for march in lone:
            for camp in cells((march.area | 1 << march.origin) & near):
                gathered[camp] += armies_on(self.player, march.origin)
        for camp, number in gathered.most_common():
            armies = min(number, stacking_limit(self.player))
            if goal := Reach(self.ground, camp, Group(armies, 0, speed), 0).area & capital:
                cell = cells(goal)[0]
                break
        else:
            return
        if chance := self._chance(armies, self.seat, cell):
            origins = [it.origin for it in lone if (it.area | 1 << it.origin) >> camp & 1]
            yield Threat(
                kind="siege",
                text=f"In two moves {self.name} can attack your capital on {board.names[cell]} "
                f"with {count(armies, 'army', 'armies')}: {percent(chance)} to take it.",
                what=f"{self.name}'s march on your capital",
                chance=chance,
                rule=MILITARY_VICTORY.id,
                rival=self.rival,
                target=board.named(self.own.capital)[0],
                spaces=tuple(board.names[it] for it in (*origins, cell)),
                faint=chance < _WORTH_TELLING["siege"],
            )

    def _scouts(self) -> Iterator[Threat]:
        for square in cells(self.own.scouts & ~self.own.armies):
            if march := self._strongest(1 << square):
                text = "can kill your scout on {}, which has no army with it"
                what = "attack on your scout"
                yield self._unopposed("scout", text, what, ATTACKING.id, march, square)

    def _blockades(self) -> Iterator[Threat]:
        """Of a wonder, and of a coin once the seat is half way to an economic victory."""
        state, own = self.state, self.own
        racing = 2 * yields.coins(state, self.seat) >= state.box.numbers.coins_to_win
        for square in cells(own.outskirts & (state.built | state.map.coins) & ~state.occupied):
            if state.sites.get(square) in own.wonders:
                kind, prize = "wonder", state.title(state.sites[square]).removeprefix("The ")
            elif racing and yields.icons_at(state, square).coins:
                kind, prize = "coin", "coin"
            else:
                continue
            if march := self._strongest(1 << square):
                text, what = f"can blockade your {prize} on {{}}", f"blockade of your {prize}"
                yield self._unopposed(kind, text, what, yields.BLOCKADE.id, march, square)

    def _unopposed(
        self, kind: str, text: str, what: str, rule: str, march: _March, square: Cell
    ) -> Threat:
        names = self.state.map.names
        return Threat(
            kind=kind,
            text=f"{self.name} {text.replace('{}', names[square])}.",
            what=f"{self.name}'s {what}",
            chance=1.0,
            rule=rule,
            rival=self.rival,
            target=names[square],
            spaces=(names[march.origin], names[square]),
        )


def battle_in_hand(state: State, seat: Seat) -> Iterator[Threat]:
    """A rival's attack on the seat, or on any capital, that is being fought now."""
    if not state.battle or any(side.barbarian for side in state.fight.sides):
        return
    battle = state.fight
    rival, owner = (side.seat for side in battle.sides)
    if rival != seat and (owner == seat or battle.target == "capital"):
        chance = fights.chance_of_battle(state)
        yield _battle(state, seat, rival, owner, battle.square, "is attacking {}", chance)


def _battle(
    state: State,
    seat: Seat,
    rival: Seat,
    owner: Seat,
    cell: Cell,
    how: str,
    chance: float,
    *origin: Cell,
) -> Threat:
    """`how` tells what the rival does, with {} for the prize."""
    player, names, target = state.players[owner], state.map.names, cell
    if player.centres >> cell & 1:
        target = city_of(state, cell)
        capital = player.capital >> target & 1
        kind, prize = ("game", "capital") if capital else ("city", "city")
        gain = "take it and win the game" if capital and not state.learning else "take it"
    else:
        kind, prize, gain = "army", "army" if armies_on(player, cell) == 1 else "armies", "win"
    whose = "your" if owner == seat else f"{state.name(owner)}'s"
    deed = how.replace("{}", f"{whose} {prize} on {names[cell]}")
    which = "" if kind == "game" else f" on {names[cell]}"
    return Threat(
        kind=kind,
        text=f"{state.name(rival)} {deed}: {percent(chance)} to {gain}.",
        what=f"{state.name(rival)}'s attack on {whose} {prize}{which}",
        chance=chance,
        rule=_RULES[kind].id,
        rival=rival,
        target=names[target],
        spaces=tuple(names[it] for it in (*origin, cell)),
        faint=chance < _WORTH_TELLING[kind],
    )
