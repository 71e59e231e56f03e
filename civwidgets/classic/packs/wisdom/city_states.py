"""The 5 city-states."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Find, Landmark
from civwidgets.classic.content.numbered import Number, named
from civwidgets.classic.model.components import ANY, Icons
from civwidgets.classic.model.events import Built, Taken
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city.yields import outposts
from civwidgets.classic.rules.map.pieces import set_site
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance, step

from .words import WISDOM

_FIND = "city-state"

CITY_STATES = Rule(
    "wisdom.city-states",
    "City-states",
    "Some huts and villages turn out to be city-states, whose icons replace their squares'. While "
    "a figure of yours stands on one, it is part of your capital's outskirts, and the capital may "
    "place its new figures there: name the capital as the square, and then the city-state. Armies "
    "defend there with +4 combat bonus. Nothing can be built on it.",
)
ABSORBING = Rule(
    "wisdom.absorb",
    "A city on a city-state",
    "No city may be built next to a city-state. One built on it destroys it, and gives 3 culture. "
    "So does one that the Zulu find in a hut next to their new city.",
)


class CityState(Landmark):
    """It is part of the capital of whoever stands on it."""

    kind = "city-state"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CityStateFind(Find):
    """The face of a hut or village that turns out to be a city-state."""

    ruins: int = named(Number("gain_culture", "Culture for destroying one", 0, 30))


def _unfounded(state: State) -> list[str]:
    gone = {*state.sites.values(), *state.discards}
    return [word for word in state.box.of_kind(CityState) if word not in gone]


def _destroy(state: State, seat: Seat, cell: Cell) -> None:
    culture = state.box.deck(CityStateFind)[_FIND].ruins
    state.players[seat].culture += culture
    says, name = (
        "{who} destroys the city-state on {space}, for {culture} culture.",
        state.map.names[cell],
    )
    state.tell(Taken(seat, ABSORBING, says, CityState.kind, name, None, culture))


def _found(state: State, seat: Seat, cell: Cell, back: str) -> None:
    if state.phase == "start":  # only a new city turns a marker over then
        _destroy(state, seat, cell)
    elif _unfounded(state):
        state.push(DrawCityState(seat, cell))


@step("wisdom.draw-city-state")
class DrawCityState(Chance[State]):
    square: Cell
    rule = CITY_STATES
    stream = "city-state"

    def prompt(self, state: State) -> str:
        return "draw a city-state"

    def outcomes(self, state: State) -> Sequence[str]:
        return _unfounded(state)

    def settle(self, state: State, outcome: str) -> None:
        set_site(state, self.square, outcome)
        says, name = "{who} finds the {piece:title} on {space}.", state.map.names[self.square]
        state.tell(Built(self.seat, CITY_STATES, says, outcome, name))

    def conflict(self, state: State) -> str | None:
        taken = (state.cities | state.huts | state.villages) >> self.square & 1
        return "a city-state is being drawn" if taken or not _unfounded(state) else None


def absorb(state: State, seat: Seat, city: Cell) -> None:
    """Destroy the city-state under a new city, if there is one."""
    if state.outposts >> city & 1:
        set_site(state, city, None)
        _destroy(state, seat, city)


def garrisons(state: State, seat: Seat, city: Cell, kind: str) -> Area:
    """The city-states on which the capital may place a new figure."""
    player = state.players[seat]
    return outposts(state, player) if player.capital >> city & 1 else 0


def quotes(box: Box) -> Iterator[tuple[str, str]]:
    """The parts of the rules that follow these cards' values."""
    first, *others = {card.defence for card in box.deck(CityState).with_others.values()}
    yield CITY_STATES.id, "with its own combat" if others else f"with +{first} combat"
    yield ABSORBING.id, f"gives {box.deck(CityStateFind)[_FIND].ruins} culture"


_KINDS = {
    "Trading": Icons(trade=3),
    "Cultured": Icons(culture=3),
    "Wealthy": Icons(production=1, coins=1),
    "Martial": Icons(culture=1, combat=2),
    "Fertile": Icons(trade=1, production=1, resource=ANY),
}

CARDS = (
    *(
        CityState(
            f"{name} City-State",
            "For the capital of whoever stands here: {icons}. +{defence} combat bonus to defend "
            "it.",
            needs=(WISDOM,),
            icons=icons,
            outpost=True,
            defence=4,
            source="one source",
            note="The name is ours.",
            ruling="the capital may harvest any market resource here." if icons.resource else "",
        )
        for name, icons in _KINDS.items()
    ),
    CityStateFind(
        "City-State",
        "A random city-state comes to this square. {huts:there} such {huts:if|1|hut|huts} and "
        "{villages:village}. {gain_culture:if|3||A city built on it gains {gain_culture} culture.}",
        needs=(WISDOM,),
        effect=_found,
        ruins=3,
        source="rulebook",
        note="How many are huts rests on one source.",
    ),
)
