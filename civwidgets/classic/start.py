"""The Start of Turn phase: new cities, scouts' gathering, governments and great people."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce
from operator import or_

from ..core.actions import Action, Words
from ..core.grid import Cell, area_of, cells
from ..core.offers import STOP, Bar, Checked, Choice, Offer, OnMap, or_stop
from ..core.rules import Refusal
from ..core.state import Seat
from ..core.steps import Auto, Decision, step
from . import hooks
from .abilities import PhasePart, report
from .board import FACE_DOWN
from .book import rule
from .catalog import GOVERNMENTS
from .components import ARMY, SCOUT
from .exploring import RELICS
from .government import govern, government_choice
from .great_people import GREAT_PEOPLE, place_from_reserve, placing
from .paths import WATER
from .pieces import (
    STACKING,
    add_figure,
    city_name,
    city_of,
    crowded,
    figures_on,
    gatherers,
    outskirts_of,
    refresh,
    remove_figure,
    shut_water,
)
from .state import MOVED, MOVING, READY, Player, State, unique
from .yields import icons_at, log_outskirts, outposts

START = rule(
    "turn.start",
    "The Start of Turn phase",
    "What your cards give by themselves at the Start of Turn comes first. Then, in any order, you "
    "may build cities, change government, direct your scouts' gathering, place great people and "
    "play cards.",
)
FOUNDING = rule(
    "founding.scout",
    "Building a city",
    "Give up a scout to build a city on its square. You may have 2 cities, or 3 with Irrigation. "
    "Your other figures there step aside. The city collects trade and acts this turn.",
)
FIRST_FIGURES = rule(
    "setup.figures",
    "The first figures",
    "Your army and scout start in your capital's outskirts, together or apart, and on land.",
)
ON_LAND = rule("founding.land", "A city needs land", "A city cannot be built on water.")
ROOM = rule(
    "founding.room",
    "A city needs eight squares",
    "All eight squares around a new city must be on the map and face up.",
)
NEIGHBOURS = rule(
    "founding.neighbours",
    "A city needs peace",
    "No hut, village, city-state or enemy figure may be next to a new city, even diagonally.",
)
DISTANCE = rule(
    "founding.distance",
    "Distance between cities",
    "A new city must be at least 3 squares from every other, counting diagonals, so that no "
    "outskirts overlap.",
)
GATHERING = rule(
    "cities.gathering",
    "Scouts' gathering",
    "A scout that is on the map when the turn begins sends its square's icons, but no combat "
    "bonus, to one of your cities for as long as it stays there. The square's own city loses "
    "them. Until you say otherwise, it sends them to the city of yours whose outskirts it is in, "
    "or else to your capital.",
)


def city_limit(player: Player) -> int:
    return hooks.best(player, hooks.CITY_LIMIT, 2)


def site_bars(state: State, seat: Seat) -> list[Bar]:
    """Where the seat could not build a city, even with a scout there."""
    board, powers = state.map, state.players[seat].powers
    wild = state.villages if powers[hooks.FOUND_BY_HUTS] else state.villages | state.huts
    neighbour = "village, or has a hut" if powers[hooks.FOUND_BY_HUTS] else "hut or village"
    relics, rings = state.landmarks & ~state.outposts, map(board.around, cells(state.outposts))
    return [
        (board.hidden, FACE_DOWN, "{cell} is face down."),
        (board.water, ON_LAND, "{cell} is water, and a city must stand on land."),
        (board.block(board.hidden), ROOM, "{cell} is next to a face-down tile."),
        (~board.inside(board.revealed), ROOM, "{cell} is on the edge of the map."),
        (board.block(wild) | state.huts, NEIGHBOURS, f"{{cell}} is by a {neighbour}."),
        (board.block(relics), RELICS, "{cell} is by a relic."),
        (reduce(or_, rings, 0), NEIGHBOURS, "{cell} is next to a city-state."),
        (board.block(state.enemies(seat)), NEIGHBOURS, "{cell} is next to an enemy figure."),
        (board.block(board.block(state.cities)), DISTANCE, "{cell} is too near another city."),
    ]


def gather_by_default(state: State, seat: Seat) -> None:
    player = state.players[seat]
    capital = player.capital.bit_length() - 1
    usual = {
        square: city_of(state, square) if player.outskirts >> square & 1 else capital
        for square in cells(gatherers(player))
    }
    chosen = {square: to for square, to in player.gathers.items() if player.cities >> to & 1}
    player.gathers = {square: chosen.get(square, to) for square, to in usual.items()}


@step("classic.wake")
class Wake(Auto[State]):
    """The abilities that work by themselves at the start of a seat's turn."""

    seat: Seat

    def run(self, state: State) -> None:
        hooks.happen(state, self.seat, hooks.TURN_START)


@step("classic.start-turn")
class StartTurn(PhasePart):
    rule = START

    def prompt(self, state: State) -> str:
        return "take any start-of-turn actions"

    def own_offers(self, state: State, explain: bool) -> list[Offer]:
        seat, board, player = self.seat, state.map, state.players[self.seat]
        offers: list[Offer] = []
        settlers = player.scouts | (player.armies if player.powers[hooks.ARMIES_FOUND] else 0)
        full = player.cities.bit_count() >= city_limit(player)
        if explain or (settlers & ~player.outskirts and not full):
            who = "scout or army" if player.powers[hooks.ARMIES_FOUND] else "scout"
            bars: list[Bar] = [
                *site_bars(state, seat),
                (~settlers, FOUNDING, f"You have no {who} on {{cell}}."),
                (-full, FOUNDING, f"You may have only {city_limit(player)} cities."),
            ]
            offers.append(OnMap(board, ("found",), bars))
        offers.append(government_choice(player))
        for square, now in sorted(player.gathers.items()):
            name = board.names[square]
            if not (gatherers(player) & ~state.outposts) >> square & 1:
                continue
            icons = icons_at(state, square)
            bare = not (icons.trade or icons.production or icons.culture or icons.resource)
            bars = [
                (~player.cities, GATHERING, "{cell} is not one of your city centres."),
                (1 << now, GATHERING, "That square already goes to {cell}."),
                (-bare, GATHERING, "That square has nothing to send."),
                (-(f"gather/{name}" in player.used), GATHERING, "That figure has its orders."),
            ]
            offers.append(OnMap(board, ("gather", name), bars))
        if player.reserve:
            filled = [board.index[key[6:]] for key in player.used if key.startswith("place/")]
            offers += [placing(state, seat, p, area_of(filled)) for p in unique(player.reserve)]
        if explain:
            offers += [
                Checked(("gather",), (), partial(_no_gatherer, state, player)),
                Offer(("place",), GREAT_PEOPLE.refuse("You have no such great person in reserve.")),
            ]
        return [*offers, STOP]

    def tidy(self, state: State, words: Words) -> Words:
        if words[0] == "gather" and len(words) == 3:
            return (*words[:2], city_name(state, words[2]))
        return super().tidy(state, words)

    def act(self, state: State, action: Action) -> None:
        seat, player, index = self.seat, state.players[self.seat], state.map.index
        verb, first, *rest = action.words
        state.push(self)
        if verb == "found":
            state.push(Settle(seat, index[first]))
        elif verb == "govern":
            govern(state, seat, first)
        elif verb == "place":
            player.use_up(f"place/{rest[0]}")
            place_from_reserve(state, seat, first, index[rest[0]])
        else:
            player.use_up(f"gather/{first}")
            player.gathers = {**player.gathers, index[first]: index[rest[0]]}
            deed = f"has the figure on {first} gather for {rest[0]}"
            report(state, seat, deed, GATHERING, index[first], index[rest[0]])

    def label(self, state: State, action: Action) -> str:
        if action.verb == "found":
            return f"Build a city on {action.words[1]}"
        if action.verb == "govern":
            return f"Change to {GOVERNMENTS[action.words[1]].name}"
        if action.verb == "gather":
            return "Send {} to {}".format(*action.words[1:])
        return super().label(state, action)


def _no_gatherer(state: State, player: Player, words: Words) -> Refusal:
    if words[0] in state.map.named(outposts(state, player)):
        return GATHERING.refuse(f"{words[0]} always counts for your capital while you hold it.")
    who = "figure" if player.powers[hooks.ARMIES_GATHER] else "scout"
    return GATHERING.refuse(f"No {who} of yours began the turn on {words[0]}.")


@step("classic.settle")
class Settle(Decision[State]):
    """Which figure is given up. There is a choice only where armies may build cities too."""

    square: Cell
    rule = FOUNDING

    def prompt(self, state: State) -> str:
        return f"choose the figure that builds the city on {state.map.names[self.square]}"

    def offers(self, state: State) -> Sequence[Offer]:
        player = state.players[self.seat]
        able = (SCOUT, ARMY) if player.powers[hooks.ARMIES_FOUND] else (SCOUT,)
        kinds = [figure.kind for figure in figures_on(player, self.square) if figure.kind in able]
        return or_stop([Choice(("settle",), unique(kinds))])

    def apply(self, state: State, action: Action) -> None:
        seat, player, cell = self.seat, state.players[self.seat], self.square
        remove_figure(state, seat, action.words[1], cell)
        player.cities |= 1 << cell
        refresh(state)
        ordered = [state.map.index[key[7:]] for key in player.used if key.startswith("gather/")]
        unordered = state.map.around(cell) & ~area_of(ordered)
        player.gathers = {
            square: cell if unordered >> square & 1 else to
            for square, to in player.gathers.items()
            if square != cell
        }
        report(state, seat, f"builds a city on {state.map.names[cell]}", FOUNDING, cell)
        log_outskirts(state, seat, cell)
        for _, react in player.powers[hooks.FOUNDED]:
            react(state, seat, cell)
        step_aside(state, seat, cell)

    def conflict(self, state: State) -> str | None:
        barred = any(area >> self.square & 1 for area, _, _ in site_bars(state, self.seat))
        return "a city is being built" if barred else None


def step_aside(state: State, seat: Seat, centre: Cell) -> None:
    """Have the seat's figures leave a square that has become a city's centre."""
    for figure in figures_on(state.players[seat], centre):
        remove_figure(state, seat, figure.kind, centre)
        status = READY if figure.status == READY else MOVED
        state.push(PlaceFigure(seat, figure.kind, centre, status))
    if not any(figure.status == MOVING for figure in state.players[seat].figures):
        state.players[seat].steps_left = 0


@step("classic.place-figure")
class PlaceFigure(Decision[State]):
    """A figure goes in a city's outskirts: in setup, or to make way for the city."""

    kind: str
    city: Cell
    status: str = READY
    rule = FOUNDING

    def prompt(self, state: State) -> str:
        return f"place your {self.kind} next to {state.map.names[self.city]}"

    def offers(self, state: State) -> Sequence[Offer]:
        board, player = state.map, state.players[self.seat]
        taken = state.huts | state.villages | state.enemies(self.seat) | state.cities
        cited = FOUNDING if state.round else FIRST_FIGURES
        bars: list[Bar] = [
            (
                ~outskirts_of(state, player, 1 << self.city),
                cited,
                "{cell} is not next to the city.",
            ),
            (shut_water(state, player), WATER, "{cell} is water."),
            (taken, cited, "{cell} is not free."),
            (crowded(player), STACKING, "There is no room for another figure on {cell}."),
        ]
        return or_stop([OnMap(board, ("place", self.kind), bars)])

    def tidy(self, state: State, words: Words) -> Words:
        short = len(words) == 2 and words[0] == "place" and words[1] != self.kind
        return ("place", self.kind, words[1]) if short else words

    def apply(self, state: State, action: Action) -> None:
        cell = state.map.index[action.words[2]]
        add_figure(state, self.seat, self.kind, cell, self.status)
        player = state.players[self.seat]
        if state.round and gatherers(player) >> cell & 1:
            player.gathers = {**player.gathers, cell: city_of(state, self.city)}
        cited = FOUNDING if state.round else FIRST_FIGURES
        report(state, self.seat, f"places its {self.kind} on {action.words[2]}", cited, cell)
