"""Growing a capital into a metropolis."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.numbered import BY_HOOK, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.model.changes import change, reprint
from civwidgets.classic.model.events import Built
from civwidgets.classic.model.square_map import Print, everywhere_if
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city.founding import step_aside
from civwidgets.classic.rules.map.pieces import set_site
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.offers import Exclusion, Offer, OnMap, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step

AGRICULTURE = "agriculture"

METROPOLIS = Rule(
    "fame.metropolis",
    "Metropolises",
    "A metropolis is a capital with two centre squares and the ten around them as its outskirts. "
    "It gives 2 culture for the city when devoted to the arts, and 2 more combat bonus in "
    "defence. Moves call it by either square.",
)
GROWING = Rule(
    "fame.growing",
    "Growing a metropolis",
    "When you learn Agriculture, your capital must take a square beside it that has no enemy "
    "figure. All the squares around that one must be face up, and hold no hut, village, relic, "
    "city-state or part of another city. Your figures step aside, what stood there is replaced, "
    "and water becomes land. If no square will do, it grows at the first Start of Turn when one "
    "does.",
)


def grow(state: State, seat: Seat) -> None:
    """Ask for the capital's second square, unless it has one."""
    if not state.players[seat].annex:
        state.push(Grow(seat))


@printed
class Bonus:
    """An amount for the capital, once it is a metropolis."""

    amount: int = named(BY_HOOK)

    def __call__(self, state: State, seat: Seat, city: Cell) -> int:
        player = state.players[seat]
        return self.amount if player.annex and player.capital >> city & 1 else 0


def extend(state: State, seat: Seat, cell: Cell) -> None:
    """Make this square the capital's second centre, with no check that it may be."""
    set_site(state, cell, None, replacing=True)
    if state.map.water >> cell & 1:
        reprint(state, state.map.reprinted({cell: Print("grassland")}))
    change(state, seat, annex=1 << cell)


@step("fame.grow")
class Grow(Decision[State]):
    rule = GROWING

    def prompt(self, state: State) -> str:
        return "grow your capital into a metropolis: choose its second square"

    def offers(self, state: State) -> Sequence[Offer]:
        board, player = state.map, state.players[self.seat]
        wild = state.huts | state.villages | state.landmarks
        others = board.block(state.cities & ~player.capital)
        exclusions: list[Exclusion] = [
            (everywhere_if(player.annex), GROWING, "Your capital has already grown."),
            (~board.beside(player.capital), GROWING, "{cell} shares no side with your capital."),
            (state.enemies(self.seat), GROWING, "An enemy figure is on {cell}."),
            (~board.inside(board.revealed), GROWING, "Not all around {cell} is a face-up square."),
            (board.block(others), GROWING, "{cell} is too near another city."),
            (board.block(wild), GROWING, "{cell} is by a hut, village, relic or city-state."),
        ]
        return or_stop([OnMap(board, ("grow",), exclusions)])

    def apply(self, state: State, action: Action) -> None:
        cell = state.map.index[action.words[1]]
        says, old = "{who} grows a metropolis onto {space}.", state.sites.get(cell)
        extend(state, self.seat, cell)
        state.tell(Built(self.seat, METROPOLIS, says, "metropolis", action.words[1], old))
        step_aside(state, self.seat, cell)

    def label(self, state: State, action: Action) -> str:
        return f"Grow onto {action.words[-1]}"


def quotes(box: Box) -> Iterator[tuple[str, str]]:
    """The parts of the rule that follow Agriculture's values."""
    values = box.every_card[AGRICULTURE].values
    yield METROPOLIS.id, f"gives {1 + values['city_culture']} culture"
    yield METROPOLIS.id, f"and {values['city_defence']} more combat"


def problems(state: State) -> Iterator[str]:
    """The players who have a metropolis without its tech."""
    for seat, player in enumerate(state.players):
        if player.annex and AGRICULTURE not in player.techs:
            yield f"{state.name(seat)} has a metropolis, and so must know Agriculture."
