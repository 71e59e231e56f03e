"""Building a city: where it may stand, who builds it, and where figures go beside it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import or_

from civwidgets.classic.model.changes import change
from civwidgets.classic.model.components import ARMY, SCOUT
from civwidgets.classic.model.events import Built
from civwidgets.classic.model.square_map import FACE_DOWN
from civwidgets.classic.model.state import MOVED, MOVING, READY, Player, State, unique
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.exploring import RELICS
from civwidgets.classic.rules.map.paths import NOT_ON_WATER, WATER
from civwidgets.classic.rules.map.pieces import (
    STACKING,
    add_figure,
    city_of,
    crowded,
    figures_on,
    gatherers,
    outskirts_of,
    remove_figure,
    shut_water,
)
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.grid import Cell, area_of, cells
from civwidgets.core.engine.offers import Choice, Exclusion, Offer, OnMap, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step

from .yields import log_outskirts

FOUNDING = Rule(
    "founding.scout",
    "Building a city",
    "Give up a scout to build a city on its square. You may have 2 cities, or 3 with Irrigation. "
    "Your other figures there step aside. The city collects trade and acts this turn.",
)

FIRST_FIGURES = Rule(
    "setup.figures",
    "The first figures",
    "Your army and scout start in your capital's outskirts, together or apart, and on land.",
)

ON_LAND = Rule("founding.land", "A city needs land", "A city cannot be built on water.")

ROOM = Rule(
    "founding.room",
    "A city needs eight squares",
    "All eight squares around a new city must be on the map and face up.",
)

NEIGHBOURS = Rule(
    "founding.neighbours",
    "A city needs peace",
    "No hut, village, city-state or enemy figure may be next to a new city, even diagonally.",
)

DISTANCE = Rule(
    "founding.distance",
    "Distance between cities",
    "A new city must be at least 3 squares from every other, counting diagonals, so that no "
    "outskirts overlap.",
)

_TOO_NEAR = "{cell} is too near another city: they must be 3 squares apart."


def city_limit(player: Player) -> int:
    """The most cities that the player may have, with the capital."""
    return hooks.best(player, hooks.CITY_LIMIT, player.box.numbers.city_limit)


def site_exclusions(state: State, seat: Seat) -> list[Exclusion]:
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
        (board.block(board.block(state.cities)), DISTANCE, _TOO_NEAR),
    ]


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
        change(state, seat, cities=player.cities | 1 << cell)
        ordered = [state.map.index[key[7:]] for key in player.used if key.startswith("gather/")]
        unordered = state.map.around(cell) & ~area_of(ordered)
        player.gathers = {
            square: cell if unordered >> square & 1 else to
            for square, to in player.gathers.items()
            if square != cell
        }
        says, name = "{who} builds a city on {space}.", state.map.names[cell]
        figure, leave = action.words[1], player.powers[hooks.ARMIES_FOUND]
        card = leave[0][0].id if leave and figure == ARMY else ""
        state.tell(Built(seat, FOUNDING, says, "city", name, replaced=figure, allowed_by=card))
        log_outskirts(state, seat, cell)
        for _, react in player.powers[hooks.FOUNDED]:
            react(state, seat, cell)
        step_aside(state, seat, cell)

    def conflict(self, state: State) -> str | None:
        barred = any(area >> self.square & 1 for area, _, _ in site_exclusions(state, self.seat))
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
        exclusions: list[Exclusion] = [
            (
                ~outskirts_of(state, player, 1 << self.city),
                cited,
                "{cell} is not next to the city.",
            ),
            (shut_water(state, player), WATER, NOT_ON_WATER),
            (taken, cited, "{cell} is not free."),
            (crowded(player), STACKING, "There is no room for another figure on {cell}."),
        ]
        return or_stop([OnMap(board, ("place", self.kind), exclusions)])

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
        says = "{who} places its {piece} on {space}."
        state.tell(Built(self.seat, cited, says, self.kind, action.words[2]))
