"""The fourth city action: starting a building program."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.content.kinds import CityMarker
from civwidgets.classic.model.events import Built, Taken
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.city_actions import (
    CityAction,
    action_exclusions,
    ready_cities,
    take_action,
)
from civwidgets.classic.rules.map.pieces import set_token
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.grid import Cell, area_of
from civwidgets.core.engine.offers import Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import step

from .words import WISDOM

MARKER = "building-program"

PROGRAMS = Rule(
    "wisdom.programs",
    "Building programs",
    "As its action, a city may start a building program: `program c2`. The next time that it "
    "produces, in any turn, the production of its outskirts is doubled, and the marker is "
    "discarded, even for a free item. What scouts gather and city-states give is doubled too, but "
    "not production from cards or trade. A city holds one such marker.",
)


@step("wisdom.start-program")
class StartProgram(CityAction):
    kind = "program"

    def describe(self, state: State) -> str:
        return f"{state.name(self.seat)}'s building program in {state.map.names[self.city]}"

    def run(self, state: State) -> None:
        set_token(state, self.seat, self.city, MARKER, True)
        says, name = "{who} starts a building program in {space}.", state.map.names[self.city]
        state.tell(Built(self.seat, PROGRAMS, says, MARKER, name))

    def conflict(self, state: State) -> str | None:
        stands = state.players[self.seat].cities >> self.city & 1
        return None if stands else f"{self.describe(state)} is waiting"


def _offers(state: State, seat: Seat) -> Sequence[Offer]:
    player = state.players[seat]
    begun = area_of(city for city, marker in player.tokens if marker == MARKER)
    exclusions = [
        *action_exclusions(player, StartProgram.kind),
        (begun, PROGRAMS, "{cell} already has one."),
    ]
    return [OnMap(state.map, ("program",), exclusions)]


def _tidy(state: State, seat: Seat, words: Words) -> Words:
    cities = state.map.named(ready_cities(state.players[seat]))
    return (*words, *cities) if len(words) == len(cities) == 1 else words


def _start(state: State, seat: Seat, action: Action) -> None:
    take_action(state, StartProgram(seat, state.map.index[action.words[1]]))


def _label(state: State, action: Action) -> str:
    return f"Start a building program in {action.words[1]}"


PROGRAM = hooks.Verb("program", _offers, _start, _label, _tidy)


def _double(state: State, seat: Seat, city: Cell, production: int) -> int:
    return production * (2 if (city, MARKER) in state.players[seat].tokens else 1)


def _finish(state: State, seat: Seat, city: Cell) -> None:
    if (city, MARKER) in state.players[seat].tokens:
        set_token(state, seat, city, MARKER, False)
        says = "{who} uses up the building program in {space}."
        state.tell(Taken(seat, PROGRAMS, says, MARKER, state.map.names[city], seat))


CARDS = (
    CityMarker(
        "Building Program",
        "The production of this city's outskirts is doubled. It is discarded when the city next "
        "takes an action to produce.",
        needs=(WISDOM,),
        hooks=[hooks.OUTSKIRTS_PRODUCTION(_double), hooks.PRODUCED_IN(_finish)],
        source="rulebook",
    ),
)
