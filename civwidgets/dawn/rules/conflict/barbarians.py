"""Barbarians: how they move, raid, fall and return."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.events import Removed
from civwidgets.core.engine.grid import Area, Cell, area_of
from civwidgets.core.engine.offers import Offer, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Roll, shared, step
from civwidgets.dawn.events.contest import DirectionRolled, Raided
from civwidgets.dawn.events.holdings import TradeLost
from civwidgets.dawn.events.pieces import (
    BarbarianDefeated,
    BarbarianMoved,
    BarbarianReturned,
    Destroyed,
    DrivenBack,
)
from civwidgets.dawn.model.hexmap import DIRECTIONS, HexMap
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.focus.row import RowDecision, row_choice
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import vacate
from civwidgets.dawn.rules.trade import add_trade, trade_on

MOVING = Rule(
    "barbarians.move",
    "How barbarians move",
    "One die sends every barbarian one step, the way that its number points on the direction "
    "token. Unless you turn the token, 1 is north-east; 2 to 6 follow clockwise. A "
    "barbarian crosses water until it reaches land. At the edge of the map it turns round, so one "
    "that meets the edge out on the water comes back to where it began. By our ruling they move in "
    "letter order, and one that is blocked both ways stays.",
)
RAIDING = Rule(
    "barbarians.raid",
    "When a barbarian arrives",
    "It destroys any caravan, unreinforced control token or ordinary city on the space, and any "
    "caravan on water that it crossed. A reinforced token becomes unreinforced and sends it back. "
    "At a capital, the owner discards {barbarian_plunder:trade token} from focus cards, and the "
    "barbarian stays there.",
)
CROWDING = Rule(
    "barbarians.crowd",
    "Two barbarians on a space",
    "After they move, roll again for one of any barbarians that share a space, until none do. By "
    "our ruling it is the one with the later letter.",
)
SPAWNING = Rule(
    "barbarians.spawn",
    "Barbarians return",
    "Each defeated barbarian returns to the space with its letter, if that is empty or holds only "
    "caravans, which are destroyed. Otherwise it waits for the next time.",
)
DEFEATING = Rule(
    "barbarians.defeat",
    "Defeating a barbarian",
    "It leaves the map until barbarians next spawn. Winning an attack on one gives you a trade "
    "token, on any focus card.",
)


_STAYS = "Barbarian {letter} finds no way on, and stays on {path[0]}."
_GOES = {  # by whether it turned back, and whether it crossed water
    (False, False): "Barbarian {letter} goes from {spaces[0]} to {spaces[1]}.",
    (False, True): "Barbarian {letter} goes from {spaces[0]} to {spaces[1]}, over water.",
    (True, False): "Barbarian {letter} must turn back, and goes from {spaces[0]} to {spaces[1]}.",
    (True, True): "Barbarian {letter} must turn back, and goes from {spaces[0]} to {spaces[1]}, "
    "over water.",
}
_DESTROYS = "It destroys {owner:name}'s {piece}."


def defeat_barbarian(state: State, seat: Seat, letter: str) -> None:
    """Take it off the map, and queue any card's reward. An attack's trade token is not given."""
    says, name = "Barbarian {letter} is defeated.", state.map.names[state.barbarians[letter]]
    state.tell(BarbarianDefeated(seat, DEFEATING, says, "barbarian", name, None, letter))
    state.barbarians = {other: at for other, at in state.barbarians.items() if other != letter}
    for _, reward in state.effects(state.players[seat])[hooks.BARBARIAN_DEFEATED]:
        state.push(reward(seat))


def _protected(state: State) -> Area:
    area = 0
    for seat, player in enumerate(state.players):
        for _, more in state.effects(player)[hooks.BARBARIAN_PROOF]:
            area |= more(state, seat)
    return area


def heading(state: State, die: int) -> int:
    """The direction, from 0 to 5 as in `DIRECTIONS`, in which a die sends barbarians."""
    return (DIRECTIONS.index(state.barbarian_direction) + die - 1) % len(DIRECTIONS)


def landing(state: State, start: Cell, direction: int) -> Cell:
    """Where a barbarian on `start` ends up when this direction (0 to 5) is rolled."""
    return _route(state.map, _protected(state), start, direction)[0][-1]


def turning_point(state: State, start: Cell, direction: int) -> str:
    """What turns that barbarian round, if anything: "the edge" or "a protected space"."""
    return _route(state.map, _protected(state), start, direction)[1]


def _route(board: HexMap, protected: Area, start: Cell, direction: int) -> tuple[list[Cell], str]:
    """The water that it crosses and then where it ends up, and its `turning_point`."""
    at, turned = start, ""
    crossed: list[Cell] = []
    while True:
        ahead = board.step(at, direction)
        if ahead is None or (protected >> ahead & 1 and ahead != start):
            if turned:
                return [*crossed, start], turned
            direction = (direction + 3) % 6
            turned = "the edge" if ahead is None else "a protected space"
        elif board.water >> ahead & 1:
            at = ahead
            crossed.append(at)
        else:
            return [*crossed, ahead], turned


@lru_cache(maxsize=2048)
def _trip(
    board: HexMap, protected: Area, start: Cell, direction: int
) -> tuple[tuple[Cell, ...], Area, tuple[str, ...], str, str]:
    """A `_route`, its area, the names of the whole path, its sentence, and its `turning_point`."""
    route, turned = _route(board, protected, start, direction)
    says = _STAYS if route[-1] == start else _GOES[bool(turned), len(route) > 1]
    path = tuple([board.names[at] for at in (start, *route)])
    return tuple(route), area_of(route), path, says, turned


def _march(state: State, letters: Iterable[str], direction: int) -> None:
    state.barbarians = places = state.barbarians.copy()
    protected, in_the_way = _protected(state), spaces.controlled(state) | spaces.caravans(state)
    for letter in letters:
        start = places[letter]
        route, area, path, says, turned = _trip(state.map, 0, start, direction)
        if area & protected:  # it seldom does, and the open route is the same in every game
            route, area, path, says, turned = _trip(state.map, protected, start, direction)
        if state.logged:
            state.tell(
                BarbarianMoved(None, MOVING, says, "barbarian", path, letter, turned_at=turned)
            )
        if area & in_the_way:
            for cell in route:
                _destroy_caravans(state, cell)
            if route[-1] == start or not _raid(state, letter, path, route[-1]):
                continue
            protected = _protected(state)  # the wonder that protects may just have been lost
        places[letter] = route[-1]


def _raid(state: State, letter: str, path: tuple[str, ...], cell: Cell) -> bool:
    """Deal with any piece where a trip ends, and say whether the barbarian stays there."""
    owner, name = state.owner(cell), path[-1]
    if owner is None:
        return True
    if state.reinforced >> cell & 1:
        state.reinforced ^= 1 << cell
        says = "{owner:name}'s token loses its reinforcement and drives the barbarian back."
        state.tell(DrivenBack(None, RAIDING, says, "barbarian", path[::-1], letter, owner))
        return False
    piece = spaces.piece_at(state, cell) or ""
    if piece == "capital":
        state.tell(Raided(None, RAIDING, "It raids {owner:name}'s capital.", name, owner))
        state.push(Raid(owner, state.box.components.barbarian_plunder))
    else:
        state.tell(Removed(None, RAIDING, _DESTROYS, piece, name, owner))
        vacate(state, cell)
    return True


def _destroy_caravans(state: State, cell: Cell) -> None:
    for seat, player in enumerate(state.players):
        if cell in player.caravans:
            name, number = state.map.names[cell], player.caravans.count(cell)
            player.caravans = tuple([at for at in player.caravans if at != cell])
            state.tell(Destroyed(None, RAIDING, _DESTROYS, "caravan", name, seat, number))


def spawn(state: State) -> None:
    """Put each defeated barbarian back on its camp, unless more than caravans are there."""
    if state.map.camps.keys() <= state.barbarians.keys():
        return
    blocked = spaces.occupied(state)
    for letter, camp in sorted(state.map.camps.items()):
        if letter in state.barbarians:
            continue
        name = state.map.names[camp]
        if blocked >> camp & 1:
            state.log(None, f"Barbarian {letter} cannot return, as {name} is taken.", SPAWNING)
        else:
            state.barbarians = {**state.barbarians, letter: camp}
            says = "Barbarian {letter} returns on {space}."
            state.tell(BarbarianReturned(None, SPAWNING, says, "barbarian", name, letter))
            _destroy_caravans(state, camp)


@step("dawn.move-barbarians")
class MoveBarbarians(Roll[State]):
    """All of them, or `only` one that shares its space."""

    only: str | None = None
    rule = MOVING
    stream = "barbarians"

    def prompt(self, state: State) -> str:
        return (
            f"roll the direction for {f'barbarian {self.only}' if self.only else 'the barbarians'}"
        )

    def settle(self, state: State, outcome: str) -> None:
        die = int(outcome)
        direction = heading(state, die)
        if self.only:
            says = "Barbarian {letter} shares a space and heads {direction}."
            state.tell(DirectionRolled(None, CROWDING, says, die, DIRECTIONS[direction], self.only))
        else:
            says = "Barbarians head {direction}."
            state.tell(DirectionRolled(None, MOVING, says, die, DIRECTIONS[direction]))
        state.push(shared(SpreadBarbarians))
        letters = sorted(state.barbarians)
        if self.only is not None:
            letters = [letter for letter in letters if letter == self.only]
        _march(state, letters, direction)


@step("dawn.spread-barbarians")
class SpreadBarbarians(Auto[State]):
    def run(self, state: State) -> None:
        places = list(state.barbarians.values())
        if len(set(places)) == len(places):
            return
        for letter, at in sorted(state.barbarians.items(), reverse=True):
            if places.count(at) > 1 and self._can_spread(state, at):
                state.push(MoveBarbarians(0, letter))
                return

    def _can_spread(self, state: State, start: Cell) -> bool:
        """Whether rolling again can end: some run of rolls must lead to a free space."""
        seen, waiting = {start}, [start]
        while waiting:
            at = waiting.pop()
            ends = {landing(state, at, direction) for direction in range(6)} - seen
            if not ends.issubset(state.barbarians.values()):
                return True
            seen |= ends
            waiting += ends
        return False


@step("dawn.raid")
class Raid(RowDecision):
    left: int
    rule = RAIDING

    def prompt(self, state: State) -> str:
        return f"discard a trade token to the barbarians at your capital ({self.left} left)"

    def offers(self, state: State) -> Sequence[Offer]:
        return or_stop([row_choice(state, state.players[self.seat], ("discard",), trade_on)])

    def apply(self, state: State, action: Action) -> None:
        player, place = state.players[self.seat], self.place(state, action)
        add_trade(player, place, -1)
        says = "{who} discards a trade token from {card:title}."
        state.tell(TradeLost(self.seat, RAIDING, says, "trade", card=player.row[place].card))
        if self.left > 1:
            state.push(Raid(self.seat, self.left - 1))
