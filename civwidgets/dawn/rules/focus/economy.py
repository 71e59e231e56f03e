"""The economy card: moving caravans to city-states and rival cities."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import CELL, DONE, Action, Words
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.offers import STOP, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Decision, step
from civwidgets.core.text.names import count
from civwidgets.dawn.events.pieces import CaravanArrived, CaravanMoved, Withdrawn
from civwidgets.dawn.model.components import SLOTS
from civwidgets.dawn.model.hexmap import HexMap
from civwidgets.dawn.model.state import Diplomacy, Player, State, Use
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.conflict.barbarians import defeat_barbarian
from civwidgets.dawn.rules.diplomacy import TakeDiplomacy, held_from, in_order, take_city_state_card
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import target
from civwidgets.dawn.rules.map.distance import InRange, out_of_range
from civwidgets.dawn.rules.trade import GainTrade, Resolving, last_moves, spending

MOVING = Rule(
    "economy.move",
    "Moving caravans",
    "Your economy card moves each of your caravans once, up to the card's number of steps. One "
    "that is on the card sets out from your capital or a mature city, and one that does not arrive "
    "anywhere waits on the map for your next economy card. A caravan that came back to the card "
    "cannot move again that turn. It may take two steps out and back, to arrive or to defeat a "
    "barbarian where it began; by our ruling it does not otherwise stop where it could set out.",
)
CARAVAN_TERRAIN = Rule(
    "economy.terrain",
    "Where caravans can go",
    "A caravan cannot enter water, terrain more difficult than the card's slot, or a barbarian's "
    "space. Other players' pieces do not stop it. It may pass through a city-state or rival city, "
    "but to stop there is to arrive. No caravan, whatever its card, enters a city-state while a "
    "barbarian is there.",
)
ARRIVING = Rule(
    "economy.arrive",
    "When a caravan arrives",
    "A caravan that arrives goes back to its card and brings you {caravan_trade:trade token} and "
    "a diplomacy card. From a city-state the tokens go on your card of its type. From a rival "
    "city, or a city-state that a rival has conquered, they go where you like and you choose the "
    "card.",
)
ONE_VISIT = Rule(
    "economy.one-visit",
    "One caravan to a place",
    "In one turn, only one of your caravans can arrive at each city or city-state.",
)
CARAVANS = Rule(
    "economy.caravans",
    "How many caravans",
    "Your best economy card says how many caravans you have: {caravans_by_level}. Our ruling: if "
    "that falls below the number on the map, you recall the rest.",
)

_GOES = "{who}'s caravan goes from {spaces[0]} to {spaces[1]}."
_OUT_AND_BACK = "{who}'s caravan steps out of {path[0]} and back."

_SETTING_OUT = "Caravans set out from {cell}. Choose where this one goes."
_VISITED = "A caravan of yours arrived at {cell} this turn, and only one may."
_BESIEGED = (
    "{cell} is a city-state with a barbarian on it. No caravan may enter until that has gone, "
    "even one that can defeat barbarians."
)
_ALREADY_THERE = "The caravan is already on {cell}."

_SEND: Words = ("send",)
_NO_CARAVAN = Offer(("move",), MOVING.refuse("You have no caravan there that can still move."))
_NONE_AT_HOME = Offer(
    ("send",), CARAVANS.refuse("You have no caravan left to send from your card.")
)


def usable_caravans(state: State, player: Player) -> int:
    """How many the best economy card of the row allows, on the map or not."""
    most = 0
    for card in player.row:
        if (caravans := state.box.focus[card.card].caravans) > most:
            most = caravans
    return most


def lift_caravan(player: Player, cell: Cell) -> None:
    """Take one of the player's caravans off a space, where there must be one."""
    at = player.caravans.index(cell)
    player.caravans = player.caravans[:at] + player.caravans[at + 1 :]


def starts(state: State, seat: Seat) -> Area:
    """Where a caravan on the card can set out from."""
    player = state.players[seat]
    area = player.capital | spaces.mature_cities(state, seat)
    for _, more in state.effects(player)[hooks.CARAVAN_STARTS]:
        area |= more(player)
    return area


def destinations(state: State, seat: Seat) -> Area:
    """Where stopping is arriving."""
    return (spaces.all_cities(state) | state.map.city_state_area) & ~state.players[seat].spaces


def _staying(board: HexMap, start: Area, through: Area, steps: int, worth_returning: Area) -> Area:
    """The starts at which a trip cannot end: all but those worth a step out and back."""
    if steps > 1 and (again := start & worth_returning):
        return start ^ again & board.touching(through)
    return start


class Caravan(NamedTuple):
    """One that can still move, and the steps that it has taken."""

    cell: Cell
    steps: int = 0


@step("dawn.economy")
class Economy(Auto[State]):
    seat: Seat
    use: Use

    def run(self, state: State) -> None:
        player = state.players[self.seat]
        home = max(0, usable_caravans(state, player) - len(player.caravans) - state.returned)
        waiting = tuple([Caravan(cell) for cell in player.caravans])
        shared = sum([steps for _, steps in state.effects(player)[hooks.SHARED_STEPS]])
        state.push(MoveCaravans(self.seat, self.use, home, waiting, shared))


@step("dawn.move-caravans")
class MoveCaravans(Resolving):
    """`home` caravans are on the card. `shared` steps go to whichever caravan needs them."""

    home: int
    waiting: tuple[Caravan, ...]
    shared: int
    extra: int = 0
    rule = MOVING
    gain = "+1 step each"

    def prompt(self, state: State) -> str:
        steps = state.box.focus[self.use.card].distance + self.extra
        shared = f", and {self.shared} more to share" if self.shared else ""
        ways = {"send out": self.home, "move": self.waiting}
        verb = " or ".join(way for way, caravans in ways.items() if caravans)
        left = count(self.home + len(self.waiting), "caravan")
        return f"{verb} a caravan, up to {count(steps, 'step')}{shared} ({left} left)"

    def _ground(self, state: State) -> tuple[Area, Area, Area, Area]:
        """The land that is too difficult, the water that is closed, the barbarians that cannot be
        defeated, and the spaces that a caravan can pass through."""
        board, card = state.map, state.box.focus[self.use.card]
        easy = spaces.within(state, self.seat, self.use.slot, "economy") | board.water
        water = 0 if card.crosses_water else board.water
        held = barbarians = spaces.barbarians(state)
        if card.defeats_barbarians:
            held &= spaces.free_city_states(state)
        # A caravan that defeats a barbarian pauses there, so that the move names its way.
        return ~easy, water, held, easy & ~(water | barbarians)

    def _own_steps(self, state: State, taken: int) -> int:
        return max(0, state.box.focus[self.use.card].distance + self.extra - taken)

    def _trips(self, state: State) -> list[tuple[Words, Area, int]]:
        """For each caravan that can move: how its moves begin, where it starts, and its steps."""
        trips = []
        if self.home:
            steps = self._own_steps(state, 0) + self.shared
            trips.append((_SEND, starts(state, self.seat), steps))
        for cell, taken in dict(self.waiting[::-1]).items():
            steps = self._own_steps(state, taken) + self.shared
            trips.append((("move", state.map.names[cell]), 1 << cell, steps))
        return trips

    def _worth_returning(self, state: State) -> Area:
        """A barbarian may camp on the capital, and a rival may build a city under a caravan."""
        area = destinations(state, self.seat) if self.waiting else 0
        if state.box.focus[self.use.card].defeats_barbarians:
            area |= spaces.barbarians(state)
        return area

    def offers(self, state: State) -> Sequence[Offer]:
        board, slot, returning = state.map, self.use.slot, self._worth_returning(state)
        hard, water, held, through = self._ground(state)
        closed = [
            (water, CARAVAN_TERRAIN, "{cell} is water, which this card's caravans cannot enter."),
            (hard, CARAVAN_TERRAIN, f"{{cell}} is {{terrain}}, and your card is in slot {slot}."),
            (held & spaces.free_city_states(state), CARAVAN_TERRAIN, _BESIEGED),
            (held, CARAVAN_TERRAIN, "There is a barbarian on {cell}."),
            (state.visited, ONE_VISIT, _VISITED),
        ]
        offers: list[Offer] = []
        for prefix, start, steps in self._trips(state):
            here = _SETTING_OUT if prefix == _SEND else _ALREADY_THERE
            staying = _staying(board, start, through, steps, returning), MOVING, here
            near = board.reach(start, through, steps)
            why_far = partial(self._why_far, state, prefix, start, steps)
            offers.append(InRange(board, prefix, [staying, *closed], near, why_far))
        offers += spending(
            state, self.seat, self.use.place, "" if offers else "No caravan can move."
        )
        return *offers, _NONE_AT_HOME, _NO_CARAVAN, STOP

    def _why_far(self, state: State, prefix: Words, start: Area, steps: int, end: Cell) -> Refusal:
        board, player = state.map, state.players[self.seat]
        hard, water, held, through = self._ground(state)
        if board.reach(start, board.spaces & ~(hard | water | held), steps) >> end & 1:
            return MOVING.refuse(
                f"A barbarian is in the way to {board.names[end]}. Move onto it first, to defeat "
                "it, and then go on."
            )
        if prefix != _SEND:
            whence = f"the caravan on {prefix[1]}"
        elif board.reach(player.cities, through, steps) >> end & 1:
            return spaces.MATURE.refuse(
                f"{board.names[end]} is out of reach, as a caravan sets out only from your capital "
                "or a mature city."
            )
        else:
            whence = "your capital" if start == player.capital else "where a caravan can set out"
        return MOVING.refuse(
            out_of_range(state, end, start, whence, steps, through, slot=self.use.slot)
        )

    def actions(self, state: State) -> Sequence[Action]:
        if not (self.home or self.waiting):
            return (DONE,)
        board, returning = state.map, self._worth_returning(state)
        hard, water, held, through = self._ground(state)
        ends = ~(hard | water | held | state.visited)
        moves: list[Action] = []
        for prefix, start, steps in self._trips(state):
            staying = _staying(board, start, through, steps, returning)
            moves += board.actions(prefix, board.reach(start, through, steps) & ends & ~staying)
        moves += last_moves(state, self.seat, self.use.place)
        return moves

    def surely_a_choice(self, state: State) -> bool:
        """Whether the next caravan can take a single step."""
        board, player = state.map, state.players[self.seat]
        cell, taken = self.waiting[0] if self.waiting else (player.capital.bit_length() - 1, 0)
        if not (self.home or self.waiting) or not self._own_steps(state, taken):
            return False
        closed = spaces.barbarians(state) | state.visited | player.cities
        return bool(board.around[cell] & board.up_to[min(self.use.slot, SLOTS)] & ~closed)

    def tidy(self, state: State, words: Words) -> Words:
        """`move e5` will do when only one caravan can be meant."""
        if len(words) == 2 and words[0] == "move" and CELL.fullmatch(words[1]):
            names = {state.map.names[caravan.cell] for caravan in self.waiting}
            if not names:
                return "send", words[1]
            if len(names) == 1 and not self.home and words[1] not in names:
                return "move", *names, words[1]
        return super().tidy(state, words)

    def apply(self, state: State, action: Action) -> None:
        if action.verb == "spend":
            state.push(
                MoveCaravans(
                    self.seat, self.use, self.home, self.waiting, self.shared, self.extra + 1
                )
            )
            self.spend(state, action)
            return
        board, seat, player = state.map, self.seat, state.players[self.seat]
        end, waiting, home, taken = target(state, action), list(self.waiting), self.home, 0
        origin = None
        if action.verb == "send":
            home -= 1
        else:
            origin = board.index[action.words[1]]
            mover = min([caravan for caravan in waiting if caravan.cell == origin])
            waiting.remove(mover)
            lift_caravan(player, origin)
            taken = mover.steps
        barbarian = spaces.barbarian_at(state, end)
        # The length of the way matters only to shared steps, and to a caravan that may go on.
        needs_way = state.logged or self.shared or barbarian
        steps = self._travel(state, origin, end) if needs_way else 0

        borrowed = max(0, steps - self._own_steps(state, taken))
        arrives = destinations(state, seat) >> end & 1
        if barbarian and not arrives:
            waiting.append(Caravan(end, taken + steps - borrowed))
        if home or waiting:
            rest = tuple(sorted(waiting))
            state.push(MoveCaravans(seat, self.use, home, rest, self.shared - borrowed, self.extra))
        if arrives:
            _arrive(state, seat, end)
        else:
            player.caravans = tuple(sorted((*player.caravans, end)))
        if barbarian:
            defeat_barbarian(state, seat, barbarian)

    def _travel(self, state: State, origin: Cell | None, end: Cell) -> int:
        """Tell of a caravan's way from a space or, for None, from the card. Count its steps."""
        board, through = state.map, self._ground(state)[-1]
        start = starts(state, self.seat) if origin is None else 1 << origin
        path = board.way(start, through, end)
        says = _GOES if len(path) > 1 else _OUT_AND_BACK
        if len(path) == 1:
            path = [end, cells(board.around[end] & through)[0], end]
        names = tuple([board.names[cell] for cell in path])
        state.tell(CaravanMoved(self.seat, MOVING, says, "caravan", names, origin is None))
        return len(path) - 1

    def finish(self, state: State, forced: bool) -> None:
        if forced:
            self.idle(state, f"has no caravan that can move, with the card in slot {self.use.slot}")

    def label(self, state: State, action: Action) -> str:
        if action.verb == "send":
            return f"Send a caravan to {action.words[1]}"
        if action.verb == "move" and action.words[1] == action.words[2]:
            return f"Move the caravan out of {action.words[1]} and back"
        if action.verb == "move":
            return f"Move the caravan from {action.words[1]} to {action.words[2]}"
        return super().label(state, action)

    def conflict(self, state: State) -> str | None:
        player = state.players[self.seat]
        gone = Counter(caravan.cell for caravan in self.waiting) - Counter(player.caravans)
        if gone or self.home + len(player.caravans) > usable_caravans(state, player):
            return "caravans are on the move"
        return super().conflict(state)


def _arrive(state: State, seat: Seat, cell: Cell) -> None:
    state.visited |= 1 << cell
    state.returned += 1
    host, name = state.owner(cell), state.map.names[cell]
    trade = state.box.components.caravan_trade
    if host is None:
        city_state = state.box.city_states[state.map.city_states[cell]]
        says = "It arrives at {card:title} and goes back to its card."
        state.tell(CaravanArrived(seat, ARRIVING, says, "caravan", name, seat, None, city_state.id))
        take_city_state_card(state, seat, city_state.id)
        state.push(GainTrade(seat, seat, trade, city_state.type))
    else:
        says = "It arrives at {host:name}'s city and goes back to its card."
        state.tell(CaravanArrived(seat, ARRIVING, says, "caravan", name, seat, host, ""))
        held = tuple([card.card for card in held_from(state.players[seat], host)])
        after = AfterArrival(seat, cell, held)
        state.push(GainTrade(seat, seat, trade), TakeDiplomacy(seat, host), after)


@step("dawn.after-arrival")
class AfterArrival(Auto[State]):
    """Comes after the diplomacy card, so that one just taken counts. So do the host's cards that
    were `held` on arrival, even if one has since made way for another."""

    seat: Seat
    cell: Cell
    held: tuple[str, ...] = ()

    def run(self, state: State) -> None:
        player, host = state.players[self.seat], state.owner(self.cell)
        if host is not None and self.held:
            before = [Diplomacy(card, host) for card in state.box.diplomacy if card in self.held]
            player = replace(player, diplomacy=in_order(list({*player.diplomacy, *before})))
        for _, react in state.effects(player)[hooks.ARRIVAL]:
            react(state, self.seat, self.cell)


@step("dawn.recall-caravan")
class RecallCaravan(Decision[State]):
    rule = CARAVANS

    def prompt(self, state: State) -> str:
        return "recall a caravan that your economy card no longer allows"

    def offers(self, state: State) -> Sequence[Offer]:
        player = state.players[self.seat]
        if len(player.caravans) <= usable_caravans(state, player):
            return [STOP]
        others = ~area_of(player.caravans)
        return [
            OnMap(state.map, ("recall",), [(others, CARAVANS, "You have no caravan on {cell}.")])
        ]

    def apply(self, state: State, action: Action) -> None:
        lift_caravan(state.players[self.seat], target(state, action))
        says = "{who} recalls the caravan on {space}."
        state.tell(Withdrawn(self.seat, CARAVANS, says, "caravan", action.words[-1], self.seat))
        state.changed |= 1 << self.seat
