"""What an agenda can count. A bot knows an agenda by its measure, and not by its name."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass

from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count
from civwidgets.dawn.model.kinds import Agenda
from civwidgets.dawn.model.state import State

from .map.spaces import mature_cities


class Measure(ABC):
    """Something that a player has more or less of. `kind` says what, in a word or two."""

    kind: str

    @abstractmethod
    def of(self, state: State, seat: Seat) -> int:
        """How much of it the seat has now."""


class Cities(Measure):
    """With the capital and conquered city-states."""

    kind = "cities"

    def of(self, state: State, seat: Seat) -> int:
        return state.players[seat].cities.bit_count()


class MatureCities(Measure):
    """Those that are mature at this moment."""

    kind = "mature cities"

    def of(self, state: State, seat: Seat) -> int:
        return mature_cities(state, seat).bit_count()


class Coast(Measure):
    """Friendly spaces next to water or the edge of the map."""

    kind = "coast"

    def of(self, state: State, seat: Seat) -> int:
        player = state.players[seat]
        return ((player.cities | player.tokens) & state.map.coast).bit_count()


class Tech(Measure):
    """The furthest that the tech dial has been."""

    kind = "tech"

    def of(self, state: State, seat: Seat) -> int:
        player = state.players[seat]
        return state.box.components.tech_dial.end if player.reached_24 else player.tech


class NaturalWonders(Measure):
    """The tokens held."""

    kind = "natural wonders"

    def of(self, state: State, seat: Seat) -> int:
        return len(state.players[seat].natural_wonders)


@dataclass(frozen=True)
class Conquests(Measure):
    """The city-states held or, for a player who has ever beaten a capital, `for_a_capital`."""

    for_a_capital: int
    kind = "conquests"

    def of(self, state: State, seat: Seat) -> int:
        player = state.players[seat]
        if player.beat_capital:
            return self.for_a_capital
        return ((player.cities | player.tokens) & state.map.city_state_area).bit_count()


@dataclass(frozen=True)
class Wonders(Measure):
    """The world wonders of one type."""

    type: str

    @property
    def kind(self) -> str:  # type: ignore[override]
        """Such as "culture wonders"."""
        return f"{self.type} wonders"

    def of(self, state: State, seat: Seat) -> int:
        held = state.players[seat].wonders
        if not held:
            return 0
        return [state.box.wonders[wonder].type for wonder in held].count(self.type)


def short_text(agenda: Agenda) -> str:
    """What an agenda takes, in a few words."""
    if isinstance(agenda.measure, Tech):
        return f"tech {agenda.needed}"
    if isinstance(agenda.measure, Coast):
        return f"{count(agenda.needed, 'space')} by water or the edge"
    if isinstance(agenda.measure, Conquests) and agenda.measure.for_a_capital >= agenda.needed:
        return f"beat a capital or hold {count(agenda.needed, 'city-state')}"
    kind = agenda.measure.kind
    return count(agenda.needed, kind.replace("cities", "city").removesuffix("s"), kind)


def as_a_goal(state: State, name: str) -> str:
    """The agenda of this name as a table lists it, such as "goal “8 cities”"."""
    agendas = {it.name: it for card in state.box.victory.values() for it in card.agendas}
    return f"goal “{short_text(agendas[name])}”"
