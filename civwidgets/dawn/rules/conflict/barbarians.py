"""Barbarians: how they move, raid, fall and return."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.offers import Offer, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Roll, shared, step
from civwidgets.dawn.model.hexmap import DIRECTIONS
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.focus.row import RowDecision, row_choice
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import vacate, weaken
from civwidgets.dawn.rules.trade import add_trade, trade_on

MOVING = Rule(
    "barbarians.move",
    "How barbarians move",
    "One die sends every barbarian one step: 1 is north-east, and 2 to 6 follow clockwise. A "
    "barbarian crosses water until it reaches land. At the edge of the map it turns round, so one "
    "that meets the edge out on the water comes back to where it began. By our ruling they move in "
    "letter order, and one that is blocked both ways stays.",
)
RAIDING = Rule(
    "barbarians.raid",
    "When a barbarian arrives",
    "It destroys any caravan, unreinforced control token or ordinary city on the space, and any "
    "caravan on water that it crossed. A reinforced token becomes unreinforced and sends it back. "
    "At a capital, the owner discards 2 trade tokens from focus cards, and the barbarian stays "
    "there.",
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


def defeat_barbarian(state: State, seat: Seat, letter: str) -> None:
    state.barbarians = {other: at for other, at in state.barbarians.items() if other != letter}
    state.log(seat, f"Barbarian {letter} is defeated.", DEFEATING)
    for _, reward in state.effects(state.players[seat])[hooks.BARBARIAN_DEFEATED]:
        state.push(reward(seat))


def _protected(state: State) -> Area:
    area = 0
    for seat, player in enumerate(state.players):
        for _, more in state.effects(player)[hooks.BARBARIAN_PROOF]:
            area |= more(state, seat)
    return area


def landing(state: State, start: Cell, direction: int) -> Cell:
    """Where a barbarian on `start` ends up when this direction (0 to 5) is rolled."""
    return _route(state, start, direction)[0][-1]


def _route(state: State, start: Cell, direction: int) -> tuple[list[Cell], bool]:
    """The water that it crosses and then where it ends up, and whether it turns back."""
    board, protected = state.map, _protected(state)
    at, turned = start, False
    crossed: list[Cell] = []
    while True:
        ahead = board.step(at, direction)
        if ahead is None or (protected >> ahead & 1 and ahead != start):
            if turned:
                return [*crossed, start], turned
            direction, turned = (direction + 3) % 6, True
        elif board.water >> ahead & 1:
            at = ahead
            crossed.append(at)
        else:
            return [*crossed, ahead], turned


def _march(state: State, letter: str, direction: int) -> None:
    start = state.barbarians[letter]
    route, turned = _route(state, start, direction)
    end = route[-1]
    trip = (state.map.names[start], state.map.names[end])
    if end == start:
        state.log(
            None, f"Barbarian {letter} finds no way on, and stays on {trip[0]}.", MOVING, trip[:1]
        )
    else:
        way = f"goes from {trip[0]} to {trip[1]}{', over water' * (len(route) > 1)}"
        state.log(None, f"Barbarian {letter} {'must turn back, and ' * turned}{way}.", MOVING, trip)
    for cell in route:
        _destroy_caravans(state, cell)
    if end == start:
        return
    owner = state.owner(end)
    if owner is not None:
        whose, piece = f"{state.name(owner)}'s", spaces.piece_at(state, end)
        if state.reinforced >> end & 1:
            weaken(state, end)
            text = f"{whose} token loses its reinforcement and drives the barbarian back."
            state.log(None, text, RAIDING, trip[::-1])
            return
        if piece == "capital":
            state.log(None, f"It raids {whose} capital.", RAIDING)
            state.push(Raid(owner, 2))
        else:
            state.log(None, f"It destroys {whose} {piece}.", RAIDING, trip[1:])
            vacate(state, end)
    state.barbarians = {**state.barbarians, letter: end}


def _destroy_caravans(state: State, cell: Cell) -> None:
    for seat, player in enumerate(state.players):
        if cell in player.caravans:
            state.players[seat].caravans = tuple(at for at in player.caravans if at != cell)
            state.log(None, f"It destroys {state.name(seat)}'s caravan.", RAIDING)


def spawn(state: State) -> None:
    blocked = spaces.occupied(state)
    for letter, camp in sorted(state.map.camps.items()):
        if letter in state.barbarians:
            continue
        name = state.map.names[camp]
        if blocked >> camp & 1:
            state.log(None, f"Barbarian {letter} cannot return, as {name} is taken.", SPAWNING)
        else:
            state.barbarians = {**state.barbarians, letter: camp}
            state.log(None, f"Barbarian {letter} returns on {name}.", SPAWNING, (name,))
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
        who = f"Barbarian {self.only} shares a space and heads" if self.only else "Barbarians head"
        why = CROWDING if self.only else MOVING
        state.log(None, f"{who} {DIRECTIONS[die - 1]}.", why, die=die)
        state.push(shared(SpreadBarbarians))
        for letter in sorted(state.barbarians):
            if self.only in (None, letter):
                _march(state, letter, die - 1)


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
        card = state.title(player.row[place].card)
        text = f"{state.name(self.seat)} discards a trade token from {card}."
        state.log(self.seat, text, RAIDING)
        if self.left > 1:
            state.push(Raid(self.seat, self.left - 1))
